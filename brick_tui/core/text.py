"""Small tools for wording, and for keeping users' text harmless."""

import re
import unicodedata
from collections.abc import Iterable

# Controls, invisible formatting (which can reverse a line) and halves of surrogate pairs.
_UNPRINTABLE = frozenset({"Cc", "Cf", "Cs"})
# Invisible, but part of ordinary spelling after a letter or an emoji outside ASCII: the joiners
# of Persian, Sinhala and family emoji, and the tags that spell a flag such as Scotland's.
_ONLY_TO_JOIN = dict.fromkeys([0x200C, 0x200D, *range(0xE0061, 0xE0080)])
_JOINING = re.compile(
    r"((?<=[^\0-\x9f\u200b-\u200d])[\u200c\u200d]"
    r"|(?<=\U0001f3f4)[\U000e0061-\U000e007a]{2,7}\U000e007f)"
)


def clean(text: str) -> str:
    """One line of printable text, which cannot steer a terminal."""
    line = " ".join(text.split())
    if line.isascii() and line.isprintable():
        return line
    pieces = _JOINING.split("".join(filter(_is_kept, line)))
    pieces[::2] = (piece.translate(_ONLY_TO_JOIN) for piece in pieces[::2])
    return unicodedata.normalize("NFC", " ".join("".join(pieces).split()))


def _is_kept(character: str) -> bool:
    return ord(character) in _ONLY_TO_JOIN or unicodedata.category(character) not in _UNPRINTABLE


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def fold(text: str) -> str:
    """What is equal for names that differ only in case, joiners, or how an accent is spelt."""
    letters = unicodedata.normalize("NFD", text).casefold().translate(_ONLY_TO_JOIN)
    return unicodedata.normalize("NFC", letters)


def quote(text: str, limit: int = 40) -> str:
    """Something that the user typed, made fit to repeat in a message."""
    return f'"{clean(text[:limit])}{"..." if len(text) > limit else ""}"'


def count(number: int, noun: str, plural: str = "") -> str:
    """ "1 block", "2 blocks"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listing(items: Iterable[object], last_word: str = "and") -> str:
    """ "A", "A and B", "A, B and C"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last_word} {words[-1]}"


def percent(chance: float) -> str:
    """Rounded, but never to "0%" or "100%" for what could go either way."""
    if 1e-9 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"
