"""How many may come in, in all and from one address."""

from collections import Counter
from ipaddress import IPv6Address, ip_address, ip_network

from brick_tui.server.access import is_loopback
from brick_tui.server.errors import Refused
from brick_tui.server.limits import Allowance, Allowances, Limits

FULL = "This server is full. Try again in a while."


def origin(address: str) -> str:
    """What limits count as one address. An IPv6 household has a whole network of them."""
    parsed = ip_address(address.partition("%")[0])
    if isinstance(parsed, IPv6Address) and not parsed.is_loopback:
        return str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))
    return str(parsed)


class Admission:
    """Counts connections. Loopback is no one address: tunnels and proxies arrive by it."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._inside: Counter[str] = Counter()
        self._logins = Allowances(limits.address_logins, 60)
        self._wrong_codes = Allowances(limits.wrong_codes, 60)

    def enter(self, origin: str) -> None:
        if self._inside.total() >= self._limits.connections:
            raise Refused(FULL)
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
