"""The server's own key, and the list of keys that may enter."""

import logging
import os
import stat
from pathlib import Path

import asyncssh

from brick_tui.core import files
from brick_tui.server.errors import HostingError

MAX_LIST_BYTES = 4_000_000
# To skip one of these would let in a key that the list means to restrict.
UNSUPPORTED_OPTIONS = ("cert-authority", "expiry-time", "verify-required")

log = logging.getLogger(__name__)


def host_key(path: Path) -> asyncssh.SSHKey:
    """The key by which visitors recognise this server, made the first time."""
    try:
        if not path.exists():
            made = asyncssh.generate_private_key("ssh-ed25519")
            handle = os.open(draft := path.with_suffix(".new"), os.O_WRONLY | os.O_CREAT, 0o600)
            with os.fdopen(handle, "wb") as file:
                file.write(made.export_private_key())
                file.truncate()
                os.fsync(file.fileno())
            draft.replace(path)
        if stat.S_IMODE(path.stat().st_mode) & 0o077:
            path.chmod(0o600)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise HostingError(f"The host key {path} cannot be used: {error.strerror}.") from None
    except ValueError:
        raise HostingError(
            f"The host key {path} is damaged, or needs a passphrase. Restore it from a backup, "
            "or delete it to make a new one, which every player's ssh will warn about."
        ) from None


class KeyList:
    """An `authorized_keys` file, read again whenever it changes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = self._read_stamp()
        self._keys: asyncssh.SSHAuthorizedKeys | None = self._read()

    def allows(self, key: asyncssh.SSHKey, address: str) -> bool:
        if (stamp := self._read_stamp()) != self._stamp:
            self._stamp = stamp
            try:
                self._keys = self._read()
            except HostingError as error:
                self._keys = None
                log.warning("%s Until then, nobody can enter.", error)
        return self._keys is not None and self._keys.validate(key, address, address) is not None

    def _read_stamp(self) -> tuple[int, int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_ctime_ns, status.st_size

    def _read(self) -> asyncssh.SSHAuthorizedKeys:
        try:
            text = files.read_text(self.path, MAX_LIST_BYTES)
        except (OSError, ValueError) as error:
            raise HostingError(
                f"The key list {self.path} cannot be read: {files.why(error)}. Check its path."
            ) from None
        if "PRIVATE KEY-----" in text:
            raise HostingError(f"{self.path} holds a private key. List .pub files there instead.")
        text = text.encode("ascii", "replace").decode()  # or a comment's accent would spoil its key
        usable = []
        for number, line in enumerate(map(str.strip, text.splitlines()), 1):
            if not line or line.startswith("#"):
                continue
            if problem := _problem_with(line):
                log.warning("Line %d of %s is skipped: %s.", number, self.path, problem)
            else:
                usable.append(line)
        if not usable:
            raise HostingError(
                f"{self.path} lists no key. Add each player's public key, one to a line, "
                "as in their ~/.ssh/id_ed25519.pub."
            )
        return asyncssh.import_authorized_keys("\n".join(usable))


def _problem_with(line: str) -> str:
    options = line.split()[0].lower()
    for option in UNSUPPORTED_OPTIONS:
        if option in options or f",{option}" in line.lower():
            return f"this server does not support {option}"
    try:
        asyncssh.import_authorized_keys(line)
    except ValueError:
        return "it is not a public key"
    return ""
