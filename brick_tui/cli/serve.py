"""`brick-tui serve`: host games for SSH clients and browsers."""

import argparse
import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from brick_tui.server.access import DEFAULT_PORT, LOOPBACK, Access, bracketed, is_loopback
from brick_tui.server.limits import describe_limits, read_limits

if TYPE_CHECKING:
    from brick_tui.server.server import Server

NOT_ENCRYPTED = "The link is not encrypted, so it is for a home network. Beyond one, use HTTPS."
ONE_ADDRESS = "Until you name your proxy with --proxy, all browsers share one address's limits."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default=LOOPBACK,
        metavar="H",
        help=f"the address to listen on (default {LOOPBACK}, this computer only); "
        "any other needs --invite, --authorized-keys or --open",
    )
    parser.add_argument(
        "--port",
        type=int,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"the port (default {DEFAULT_PORT}; 0 picks a free one)",
    )
    parser.add_argument(
        "--web-port", type=int, metavar="N", help="also serve browsers, on this port (0 picks one)"
    )
    parser.add_argument(
        "--public-url", default="", metavar="URL", help="where browsers reach your proxy or tunnel"
    )
    parser.add_argument(
        "--proxy",
        action="append",
        default=[],
        metavar="ADDRESS",
        help="believe this proxy's X-Forwarded-For",
    )
    parser.add_argument(
        "--invite", action="store_true", help="let in only those who have the link or the command"
    )
    parser.add_argument(
        "--new-link", action="store_true", help="replace the secret, so that old links stop working"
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
    access = Access(
        options.host,
        options.port,
        keys,
        options.open,
        options.no_guests,
        options.invite,
        options.web_port,
        options.public_url,
        tuple(options.proxy),
        options.new_link,
    )
    limits = read_limits(options.limit)

    # asyncssh names old ciphers as it loads, which is nothing that a host can act on.
    warnings.filterwarnings("ignore", module="asyncssh")
    from brick_tui.server.process import serve
    from brick_tui.storage.home import find_home

    serve(find_home(), access, limits, _announce)
    return 0


def _announce(server: "Server") -> None:
    access, links = server.access, server.context.links
    if access.authorized_keys:
        who = f"only the keys in {access.authorized_keys}"
    elif access.invited:
        who = "anyone who has the command above"
    else:
        who = "anyone, with or without a key" if access.guests else "anyone with a key"
    if is_loopback(access.host):
        who += ", from this computer"
    lines = [f"Listening on {bracketed(access.host)}:{server.port}"]
    if link := links.link():
        lines.append(f"Link:     {link}")
        who += f"; any browser{' with the link' * access.browsers_need_link}"
    lines += [
        f"To play:  {links.ssh_command()}",
        f"Lets in:  {who}",
        f"Host key: {server.fingerprint}",
        f"Files:    {server.folder}",
    ]
    if access.public_url:
        lines.append(f"Web port: {links.web_port}")
        lines += [] if access.proxies else [ONE_ADDRESS]
    if link.startswith("http:"):
        lines.append(NOT_ENCRYPTED)
    print(*lines, "Ctrl+C stops the server.", sep="\n", flush=True)
