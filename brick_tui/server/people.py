"""Who a visitor is: their key, their browser or a guest's code. Never the name that they type."""

from dataclasses import dataclass
from hashlib import sha256

from brick_tui.core.players import person_name
from brick_tui.core.text import clean
from brick_tui.server.codes import GUEST_CODE_LENGTH, in_groups, new_code, read_code

MAX_NAME = 24
NAMELESS = "Guest"
HOST_ID = "host"
GUEST, KEY, BROWSER = "guest-", "key-", "web-"  # how ids begin


@dataclass(frozen=True)
class Person:
    id: str
    """A hash of their key or code. It names their folder, and owns their seats."""
    name: str
    guest_code: str = ""

    @classmethod
    def with_key(cls, public_data: bytes, name: str) -> "Person":
        return cls(KEY + _digest(public_data), tidy_name(name))

    @classmethod
    def in_browser(cls, token: str, name: str) -> "Person":
        return cls(BROWSER + _digest(token.encode()), tidy_name(name))

    @classmethod
    def host(cls, name: str) -> "Person":
        return cls(HOST_ID, tidy_name(name))

    @classmethod
    def guest(cls, name: str, code: str = "") -> "Person":
        code = read_code(code) or new_code(GUEST_CODE_LENGTH)
        return cls(GUEST + _digest(code.encode()), tidy_name(name), in_groups(code))


def _digest(secret: bytes) -> str:
    return sha256(secret).hexdigest()[:32]


def tidy_name(typed: str) -> str:
    name = clean(person_name(typed)[:MAX_NAME]) or NAMELESS
    return name[0].upper() + name[1:] if name.isascii() else name
