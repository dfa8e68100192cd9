"""The small pictures that squares, cards and counters choose from, as drawn in pictures.txt."""

from pathlib import Path
from typing import NamedTuple

_INKS = {
    "r": "red", "o": "orange", "y": "yellow", "g": "green", "G": "green_dark", "b": "blue",
    "c": "sky", "i": "pink", "w": "white", "W": "white_dark", "k": "black", "s": "stone",
    "S": "stone_dark", "n": "wood", "N": "wood_dark",
}  # fmt: skip


class Icon(NamedTuple):
    colour: str
    mark: str
    """Up to three ASCII characters, for where there is only one row."""
    large: tuple[str, ...]
    small: tuple[str, ...]
    letters: tuple[str, ...]

    def inks(self, colour: str = "") -> dict[str, str]:
        """The colour of each letter of its pixels. Any other letter is see-through."""
        colour = colour or self.colour
        return _INKS | {"a": colour, "A": f"{colour}_dark"}


def _read(block: str) -> tuple[str, Icon]:
    heading, *rows = block.splitlines()
    name, colour, mark = heading.split()
    large = tuple(row[:7] for row in rows)
    small = tuple(row[9:14] for row in rows[:4])
    return name, Icon(colour, mark, large, small, tuple(row[16:].ljust(5) for row in rows[:2]))


_SHEET = Path(__file__).with_suffix(".txt").read_text(encoding="ascii")
PICTURES = dict(map(_read, _SHEET.split("\n\n")[1:]))
