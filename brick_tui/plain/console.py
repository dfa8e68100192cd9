"""Where plain mode reads and writes."""

import unicodedata
from collections.abc import Iterable
from typing import Protocol, runtime_checkable

from brick_tui.core.notation import MAX_MOVE_LENGTH
from brick_tui.core.text import clean

_PUNCTUATION = str.maketrans("‘’“”–—×·", "''\"\"--x.")


class Console(Protocol):
    async def read_line(self) -> str | None:
        """The next line without its ending, or `None` at the end of input."""

    def write_line(self, text: str) -> None: ...


@runtime_checkable
class HasBell(Protocol):
    def ring(self) -> None: ...


def ring(console: Console) -> None:
    """Say that it is this person's move, if their console has a way to."""
    if isinstance(console, HasBell):
        console.ring()


def to_ascii(text: str) -> str:
    """Accents are dropped, and other letters outside ASCII become question marks."""
    parts = unicodedata.normalize("NFKD", text.translate(_PUNCTUATION))
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return bare.encode("ascii", "replace").decode()


class AsciiConsole:
    def __init__(self, console: Console) -> None:
        self._console = console

    async def read_line(self) -> str | None:
        return await self._console.read_line()

    def write_line(self, text: str) -> None:
        self._console.write_line(to_ascii(text))

    def ring(self) -> None:
        ring(self._console)


def write_lines(console: Console, lines: Iterable[str]) -> None:
    for line in lines:
        for part in line.splitlines() or [""]:
            console.write_line(part)


async def read(console: Console) -> str | None:
    """The next line that is short enough to mean something, made harmless."""
    while (line := await console.read_line()) is not None:
        if len(line) <= MAX_MOVE_LENGTH:
            return clean(line)
        console.write_line(f"That line is too long: the limit is {MAX_MOVE_LENGTH} characters.")
    return None


async def ask(console: Console, question: str) -> str | None:
    console.write_line(question)
    return await read(console)
