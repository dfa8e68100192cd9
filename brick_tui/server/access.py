"""Where a server listens, and for whom."""

from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from pathlib import Path
from urllib.parse import urlsplit

from brick_tui.core.text import quote
from brick_tui.server.errors import HostingError

LOOPBACK = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
DEFAULT_PORT = 2222
DEFAULT_WEB_PORT = 8022


def is_loopback(host: str) -> bool:
    """Judged without a look-up, so a name other than localhost never counts."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


@dataclass(frozen=True)
class Access:
    """An unsafe choice cannot be made by accident."""

    host: str = LOOPBACK
    port: int = DEFAULT_PORT
    authorized_keys: Path | None = None
    open: bool = False
    no_guests: bool = False
    invited: bool = False
    """Whether SSH needs the link's secret too."""
    web_port: int | None = None
    public_url: str = ""
    proxies: tuple[str, ...] = ()
    """The addresses and networks whose word for a browser's address is taken."""
    new_link: bool = False
    any_port: bool = False
    """Whether a free port will do in place of one that is taken."""

    @classmethod
    def by_invitation(
        cls, host: str = EVERY_NETWORK, port: int = DEFAULT_PORT, web_port: int = DEFAULT_WEB_PORT
    ) -> "Access":
        return cls(host, port, invited=True, web_port=web_port, any_port=True)

    def __post_init__(self) -> None:
        if not all(0 <= port <= 65535 for port in (self.port, self.web_port or 0)):
            raise HostingError("A port is a number from 1 to 65535, or 0 for any free one.")
        choices = sum(map(bool, (self.open, self.authorized_keys, self.invited)))
        if choices > 1:
            raise HostingError("Give only one of --invite, --authorized-keys and --open.")
        if not (choices or is_loopback(self.host)):
            raise HostingError(
                f"Other computers could reach {quote(self.host)}, so say who may enter: "
                "--invite for those whom you send the link or the command, "
                "--authorized-keys FILE for the keys in a list, or --open for anyone."
            )
        if self.web_port is None and (self.public_url or self.proxies):
            raise HostingError("--public-url and --proxy are for browsers, so add --web-port N.")
        if self.public_url and not _is_page_address(self.public_url):
            raise HostingError(
                "--public-url needs an address like https://games.example.org/, "
                f"not {quote(self.public_url)}."
            )
        for proxy in self.proxies:
            try:
                ip_network(proxy)
            except ValueError:
                raise HostingError(
                    f"--proxy needs an address like 127.0.0.1 or 10.0.0.0/8, not {quote(proxy)}."
                ) from None

    @property
    def guests(self) -> bool:
        return not self.no_guests and self.authorized_keys is None

    @property
    def browsers_need_link(self) -> bool:
        return not (self.open and self.guests)


def _is_page_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_place = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return has_place and parts.scheme in ("http", "https") and not set(url) & set("?#@ ")
