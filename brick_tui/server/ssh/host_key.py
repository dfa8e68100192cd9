"""The server's own key."""

import stat
from pathlib import Path

import asyncssh

from brick_tui.core import files
from brick_tui.server.errors import HostingError


def host_key(path: Path) -> asyncssh.SSHKey:
    """The key by which visitors recognise this server, made the first time."""
    try:
        if not path.exists():
            made = asyncssh.generate_private_key("ssh-ed25519")
            files.write_bytes(path, made.export_private_key(), mode=0o600)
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
