"""Who a visitor is: their key, or a guest's code. Never the name that they type."""

from dataclasses import dataclass
from hashlib import sha256

from brick_tui.core.players import person_name
from brick_tui.core.text import clean
from brick_tui.server.codes import GUEST_CODE_LENGTH, in_groups, new_code, read_code

MAX_NAME = 24


@dataclass(frozen=True)
class Person:
    id: str
    """A hash of their key or code. It names their folder, and owns their seats."""
    name: str
    guest_code: str = ""

    @classmethod
    def with_key(cls, public_data: bytes, name: str) -> "Person":
        return cls(f"key-{sha256(public_data).hexdigest()[:32]}", tidy_name(name))

    @classmethod
    def guest(cls, name: str, code: str = "") -> "Person":
        code = read_code(code) or new_code(GUEST_CODE_LENGTH)
        person = f"guest-{sha256(code.encode()).hexdigest()[:32]}"
        return cls(person, tidy_name(name), in_groups(code))


def tidy_name(typed: str) -> str:
    name = clean(person_name(typed)[:MAX_NAME]) or "Guest"
    return name[0].upper() + name[1:] if name.isascii() else name
