"""What a host sends to friends: the link, the ssh command, and the secret in them."""

import re
import secrets
import string
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlencode

import ifaddr

from brick_tui.core import files
from brick_tui.server.access import EVERY_NETWORK, LOOPBACK, Access, bracketed
from brick_tui.server.errors import HostingError

# No punctuation, which a chat program may take for the end of a link.
ALPHABET = string.ascii_letters + string.digits
SECRET_LENGTH = 22  # 131 bits
_SECRET = re.compile(f"[{ALPHABET}]{{{SECRET_LENGTH}}}")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "hyper-v", "virtualbox")


class Links:
    def __init__(self, access: Access, secret_file: Path) -> None:
        self.port = access.port
        self.web_port = access.web_port
        self.secret = ""
        self._access = access
        self._file = secret_file

    def load_secret(self) -> None:
        """The same one as last time, so that links go on working."""
        with suppress(OSError, ValueError):
            self.secret = files.read_bytes(self._file, 1000).decode().strip()
        if self._access.new_link or not _SECRET.fullmatch(self.secret):
            self.replace_secret()

    def replace_secret(self) -> None:
        secret = "".join(secrets.choice(ALPHABET) for _ in range(SECRET_LENGTH))
        try:
            files.write_bytes(self._file, f"{secret}\n".encode(), mode=0o600)
        except OSError as error:
            raise HostingError(
                f"The link's secret cannot be kept in {self._file}: {files.why(error)}."
            ) from None
        self.secret = secret

    def is_secret(self, given: str) -> bool:
        return given.isascii() and bool(given) and secrets.compare_digest(given, self.secret)

    def link(self, table: str = "") -> str:
        if self.web_port is None:
            return ""
        key = self.secret if self._access.browsers_need_link else ""
        query = urlencode([pair for pair in (("key", key), ("table", table)) if pair[1]])
        page = self._access.public_url or f"http://{bracketed(self._address())}:{self.web_port}"
        return f"{page.rstrip('/')}/?{query}".removesuffix("?")

    def ssh_command(self) -> str:
        name = f"NAME+{self.secret}" if self._access.invited else "NAME"
        address = self._address()
        return f"ssh -p {self.port} {name}@{'localhost' if address == LOOPBACK else address}"

    def _address(self) -> str:
        host = self._access.host
        return network_address() if host in ("", EVERY_NETWORK, "::") else host


def network_address() -> str:
    """This computer's likeliest address on a home network, or loopback if it is on none."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), ip_address(one.ip))
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if isinstance(one.ip, str)  # the others are IPv6
    ]
    ranked = [
        (virtual, not str(address).startswith("192.168."), not address.is_private, str(address))
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local)
    ]
    return min(ranked)[-1] if ranked else LOOPBACK
