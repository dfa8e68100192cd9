"""Text as cells: measuring, fitting and wrapping it, and spelling it in ASCII."""

import re
import unicodedata
from functools import lru_cache

from rich.cells import get_character_cell_size

_ONE_CELL_EACH = re.compile("[ -~¡-¬®-˿‐-‧←-↓─-▟]*")
_ASCII = str.maketrans(
    "─━│┃╭╮╰╯┌┐└┘├┤┬┴┼█▀▄▌▐░▒▓▁▂▃▅▆▇·•×…←↑→↓‹›«»–—−‘’“”±╸╺▉▊▋▍▎▏▔★☆✓✗",
    '-=||+++++++++++++#"_||.:%__--=#.ox~<^>v<><>---\'\'""~--###|||"*ovx',
)


def _ascii(char: str) -> str:
    plain = unicodedata.normalize("NFKD", char.translate(_ASCII))[0]
    return plain if plain.isascii() else "?"


@lru_cache(maxsize=4096)
def cells(text: str, unicode: bool = True) -> tuple[str, ...]:
    """One string a cell. A wide character is followed by "", and control codes are dropped."""
    if _ONE_CELL_EACH.fullmatch(text):
        return tuple(text) if unicode or text.isascii() else tuple(map(_ascii, text))
    result: list[str] = []
    for char in text:
        category = unicodedata.category(char)
        # Terminals disagree on the width of what these join or restyle. Persian needs its U+200C.
        is_unsafe = category in ("Cc", "Cf", "Cs", "Zl", "Zp") or "\ufe00" <= char <= "\ufe0f"
        if is_unsafe and char != "\u200c":
            continue
        size = get_character_cell_size(char)
        if size and unicode:
            result += [char, ""][:size]
        elif size:
            result += _ascii(char).ljust(size, "?")
        elif result and unicode:
            result[-1 if result[-1] else -2] += char
    return tuple(result)


def width_of(text: str) -> int:
    return len(cells(text))


def fit(text: str, width: int) -> str:
    """The text, cut short with an ellipsis if it is wider than `width`."""
    parts = cells(text)
    if len(parts) <= width:
        return text
    if width < 1:
        return ""
    kept = width - 1 if parts[width - 1] else width - 2
    return "".join(parts[:kept]) + "…"


def centred(text: str, width: int) -> str:
    spare = width - width_of(text := fit(text, width))
    return " " * (spare // 2) + text + " " * (spare - spare // 2)


@lru_cache(maxsize=1024)
def wrap(text: str, width: int) -> tuple[str, ...]:
    """Lines of at most `width` cells, broken between words where possible."""
    width = max(2, width)
    lines: list[str] = []
    for paragraph in text.split("\n"):
        rest = cells(paragraph)
        while len(rest) > width:
            space = next((at for at in range(width, 0, -1) if rest[at] == " "), None)
            end = space or (width if rest[width] else width - 1)
            lines.append("".join(rest[:end]))
            rest = rest[end + bool(space) :]
        lines.append("".join(rest))
    return tuple(lines)
