"""Who may come in, and how many."""

from collections import Counter
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from pathlib import Path

from brick_tui.core.text import quote
from brick_tui.server.errors import HostingError, Refused
from brick_tui.server.limits import Allowance, Allowances, Limits

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 2222


def is_loopback(host: str) -> bool:
    """Judged without a look-up, so a name other than localhost never counts."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def origin(address: str) -> str:
    """What limits count as one address. An IPv6 household has a whole network of them."""
    parsed = ip_address(address.partition("%")[0])
    if isinstance(parsed, IPv6Address) and not parsed.is_loopback:
        return str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))
    return str(parsed)


@dataclass(frozen=True)
class Access:
    """Where the server listens, and for whom. An unsafe choice cannot be made by accident."""

    host: str = LOOPBACK
    port: int = DEFAULT_PORT
    authorized_keys: Path | None = None
    open: bool = False
    no_guests: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.port <= 65535:
            raise HostingError("A port is a number from 1 to 65535, or 0 for any free one.")
        if self.open and self.authorized_keys:
            raise HostingError("Give --authorized-keys or --open, but not both.")
        if not (is_loopback(self.host) or self.open or self.authorized_keys):
            raise HostingError(
                f"Other computers could reach {quote(self.host)}, so say who may enter: "
                "--authorized-keys FILE for the keys in a list, or --open for anyone."
            )

    @property
    def guests(self) -> bool:
        return not self.no_guests and self.authorized_keys is None


class Admission:
    """Counts connections. Loopback is no one address: tunnels and proxies arrive by it."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._inside: Counter[str] = Counter()
        self._logins = Allowances(limits.address_logins, 60)
        self._wrong_codes = Allowances(limits.wrong_codes, 60)

    def enter(self, origin: str) -> None:
        if self._inside.total() >= self._limits.connections:
            raise Refused("This server is full. Try again in a while.")
        if not is_loopback(origin) and self._inside[origin] >= self._limits.address_connections:
            raise Refused("There are too many connections from your address. Close one.")
        self.log_in(origin)
        self._inside[origin] += 1

    def log_in(self, origin: str) -> None:
        if not is_loopback(origin):
            if self._logins[origin].left < 1:
                raise Refused("There have been too many logins from your address. Wait a minute.")
            self._logins[origin].spend()

    def leave(self, origin: str) -> None:
        self._inside -= Counter([origin])

    def check_guessing(self, origin: str, person_id: str) -> None:
        if self._guesses(origin, person_id).left < 1:
            raise Refused("There have been too many wrong codes. Wait a minute, and try again.")

    def guessed_wrong(self, origin: str, person_id: str) -> None:
        self._guesses(origin, person_id).spend()

    def _guesses(self, origin: str, person_id: str) -> Allowance:
        return self._wrong_codes[person_id if is_loopback(origin) else origin]
