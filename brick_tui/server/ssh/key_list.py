"""The list of keys that may enter: OpenSSH's `authorized_keys`, with PuTTY's keys too."""

import logging
import re
from collections.abc import Iterator
from ipaddress import ip_network
from pathlib import Path

import asyncssh

from brick_tui.core import files
from brick_tui.core.text import quote
from brick_tui.server.errors import HostingError

MAX_LIST_BYTES = 4_000_000
# They grant, refuse or narrow something that no visitor gets in any case.
WITHOUT_EFFECT = frozenset(
    {"environment", "permitopen", "permitlisten", "tunnel"}
    | {
        no + what
        for no in ("", "no-")
        for what in ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
    }
)
OWN_KEY = "own-key"  # an option of ours, since asyncssh tells a key's options and not the key
ALLOWS_TERMINAL = {"pty": True, "no-pty": False, "restrict": False}

_PRIVATE_KEY = re.compile(r"PRIVATE KEY ?----|PuTTY-User-Key-File")
_BLOCK_BEGINS = re.compile(r"-{4,5} ?BEGIN [A-Z0-9 ]*PUBLIC KEY ?-{4,5}$")
_BLOCK_ENDS = re.compile(r"-{4,5} ?END ")
_OPTION = re.compile(r'([\w-]+)(?:=("(?:[^"\\]|\\.)*"|[^\s,"]*))?(,|[ \t]+)')
_ADDRESS_PATTERN = re.compile(r"[0-9.*?]+|[0-9a-f.*?]*:[0-9a-f.*?:]*")

log = logging.getLogger(__name__)


class _Unusable(Exception):
    """Why an entry is skipped."""


class KeyList:
    """Read again whenever the file changes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = self._read_stamp()
        self._keys: asyncssh.SSHAuthorizedKeys | None = self._read()

    def current(self) -> asyncssh.SSHAuthorizedKeys | None:
        if (stamp := self._read_stamp()) != self._stamp:
            self._stamp = stamp
            try:
                self._keys = self._read()
            except HostingError as error:
                self._keys = None
                log.warning("%s Until then, nobody can enter.", error)
        return self._keys

    def _read_stamp(self) -> tuple[int, int, int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_ctime_ns, status.st_mtime_ns, status.st_size

    def _read(self) -> asyncssh.SSHAuthorizedKeys:
        try:
            text = files.read_text(self.path, MAX_LIST_BYTES)
        except (OSError, ValueError) as error:
            raise HostingError(
                f"The key list {self.path} cannot be read: {files.why(error)}. Check its path."
            ) from None
        if _PRIVATE_KEY.search(text):
            raise HostingError(f"{self.path} holds a private key. List .pub files there instead.")
        usable = []
        for number, entry in _entries(text):
            try:
                usable.append(_standard_line(entry))
            except _Unusable as problem:
                log.warning("Line %d of %s is skipped: %s.", number, self.path, problem)
        if not usable:
            raise HostingError(
                f"{self.path} lists no key. Add each player's public key, one to a line, "
                "as in their ~/.ssh/id_ed25519.pub."
            )
        return asyncssh.import_authorized_keys("\n".join(usable))


def _entries(text: str) -> Iterator[tuple[int, str]]:
    """Each line, or block of lines from BEGIN to END, with the number of its first."""
    # Files that were joined can each bring a byte order mark, and mail brings no-break spaces.
    text = text.replace("\ufeff", "").replace("\xa0", " ")
    lines = [line.strip() for line in re.split(r"\r\n?|\n", text)]
    ends = (index for index, line in enumerate(lines) if _BLOCK_ENDS.match(line))
    index = end = 0
    while index < len(lines):
        first = index
        if lines[first] and not lines[first].startswith("#"):
            if _BLOCK_BEGINS.search(lines[first]):
                end = end if end > first else next((at for at in ends if at > first), first)
                index = end
            yield first + 1, "\n".join(lines[first : index + 1])
        index += 1


def _standard_line(entry: str) -> str:
    """The key, after only such options as asyncssh enforces, in the case that it needs."""
    options: list[tuple[str, str]] = []
    key = _key_in(entry)
    position = 0
    while key is None and (found := _OPTION.match(entry, position)):
        options.append((found[1].lower(), (found[2] or "").strip('"')))
        position = found.end()
        if found[3] != ",":
            key = _key_in(entry[position:])
            break
    if key is None:
        raise _Unusable("it is not a public key")
    kept, terminal = [f"{OWN_KEY}={key.public_data.hex()}"], True
    for name, value in options:
        if name == "from":
            kept.append(f'from="{_addresses(value.lower())}"')
        elif name == "no-touch-required":
            kept.append(name)
        elif name in ALLOWS_TERMINAL:
            terminal = ALLOWS_TERMINAL[name]
        elif name not in WITHOUT_EFFECT:
            raise _Unusable(f"this server cannot honour the option {quote(name)}")
    kept += [] if terminal else ["no-pty"]
    return f"{','.join(kept)} {key.export_public_key().decode().strip()}"


def _key_in(text: str) -> asyncssh.SSHKey | None:
    # asyncssh looks through every line for a key, and would pass over the options on the first.
    if "\n" in text and not _BLOCK_BEGINS.match(text.partition("\n")[0]):
        return None
    try:
        key = asyncssh.import_public_key(text.encode("ascii", "replace"))
    except ValueError:
        return None
    key.set_comment(None)
    return key


def _addresses(patterns: str) -> str:
    """Names are never looked up, so one that should keep somebody out would not."""
    for pattern in patterns.split(","):
        bare = pattern.removeprefix("!")
        try:
            ip_network(bare)
        except ValueError:
            if not _ADDRESS_PATTERN.fullmatch(bare) or not set(bare) & set("*?"):
                raise _Unusable(
                    f'"from" takes addresses, like 192.0.2.7 or 192.0.2.0/24, not {quote(bare)}'
                ) from None
    return patterns
