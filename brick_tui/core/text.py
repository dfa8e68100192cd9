"""Small tools for wording, and for keeping users' text harmless."""

import unicodedata
from collections.abc import Iterable

# Controls, invisible formatting (which can reverse a line) and halves of surrogate pairs.
_UNPRINTABLE = frozenset({"Cc", "Cf", "Cs"})
_NON_JOINER = "\u200c"  # invisible, but part of ordinary Persian spelling


def clean(text: str) -> str:
    """One line of printable text, which cannot steer a terminal."""
    line = " ".join(text.split())
    if line.isascii() and line.isprintable():
        return line
    kept = (c for c in line if c == _NON_JOINER or unicodedata.category(c) not in _UNPRINTABLE)
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def fold(text: str) -> str:
    """What is equal for two names that differ only in case, or in how Unicode spells an accent."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold())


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
