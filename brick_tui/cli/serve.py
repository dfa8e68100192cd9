"""`brick-tui serve`: host games over SSH."""

import argparse
import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from brick_tui.server.limits import describe_limits, read_limits
from brick_tui.server.access import DEFAULT_PORT, LOOPBACK, Access, is_loopback

if TYPE_CHECKING:
    from brick_tui.server.server import Server


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default=LOOPBACK,
        metavar="H",
        help=f"the address to listen on (default {LOOPBACK}, this computer only); "
        "any other needs --authorized-keys or --open",
    )
    parser.add_argument(
        "--port",
        type=int,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"the port (default {DEFAULT_PORT}; 0 picks a free one)",
    )
    parser.add_argument(
        "--authorized-keys", metavar="FILE", help="let in only the public keys in this file"
    )
    parser.add_argument("--open", action="store_true", help="let in anyone, with or without a key")
    parser.add_argument("--no-guests", action="store_true", help="refuse people without a key")
    parser.add_argument(
        "--limit", action="append", default=[], metavar="NAME=N", help="change one of the limits"
    )
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "limits:\n" + "\n".join(
        f"  {f'{name}={default}':<24}{meaning}" for name, default, meaning in describe_limits()
    )


def run(options: argparse.Namespace) -> int:
    listed = options.authorized_keys
    keys = None
    if listed is not None:
        keys = Path(os.path.expanduser(listed))  # noqa: PTH111 (never raises)
    access = Access(options.host, options.port, keys, options.open, options.no_guests)
    limits = read_limits(options.limit)

    # asyncssh names old ciphers as it loads, which is nothing that a host can act on.
    warnings.filterwarnings("ignore", module="asyncssh")
    from brick_tui.server.process import serve
    from brick_tui.storage.home import find_home

    serve(find_home(), access, limits, _announce)
    return 0


def _announce(server: "Server") -> None:
    access = server.access
    address = f"[{access.host}]" if ":" in access.host else access.host
    if access.authorized_keys:
        who = f"only the keys in {access.authorized_keys}"
    else:
        who = "anyone, with or without a key" if access.guests else "anyone with a key"
    if is_loopback(access.host):
        who += ", from this computer"
    if access.host in ("", "0.0.0.0", "::"):
        target = "THIS-COMPUTER"
    else:
        target = "localhost" if access.host == LOOPBACK else access.host
    print(
        f"Listening on {address}:{server.port}",
        f"To play:  ssh -p {server.port} NAME@{target}",
        f"Lets in:  {who}",
        f"Host key: {server.fingerprint}",
        f"Files:    {server.folder}",
        "Ctrl+C stops the server.",
        sep="\n",
        flush=True,
    )
