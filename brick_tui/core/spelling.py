"""Guessing which known name was meant, and only when the guess is a safe one."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from unicodedata import normalize

_ALIKE = 0.75
_ALL_BUT_EQUAL = 0.9
_NEGATIONS = ("no", "not", "non", "never", "dont", "un", "dis")


def closest(name: str, known: Iterable[str]) -> str:
    """The known name that this one misspells or shortens, or ""."""
    typed = _words(name)
    candidates = {each: _words(each) for each in known if not _negates(typed, _words(each))}
    scores = {each: _likeness(typed, words) for each, words in candidates.items()}
    if any(scores.values()):
        return max(scores, key=scores.__getitem__)
    longer = [each for each, words in candidates.items() if _shortens(typed, words)]
    return longer[0] if len(longer) == 1 else ""


def did_you_mean(guess: str) -> str:
    return f" Did you mean {guess}?" if guess else ""


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", normalize("NFKC", name[:100]))
    return re.findall(r"[^\s_.-]+", spaced.casefold())


def _ratio(one: str, other: str, enough: float) -> float:
    matcher = SequenceMatcher(None, one, other)
    if matcher.real_quick_ratio() < enough:
        return 0
    return ratio if (ratio := matcher.ratio()) >= enough else 0


def _word_likeness(typed: str, word: str) -> float:
    is_start = len(typed) > 2 and word.startswith(typed)
    is_shuffled = sorted(typed) == sorted(word)
    return _ratio(typed, word, _ALIKE) or _ALIKE * (is_start or is_shuffled)


def _likeness(typed: list[str], words: list[str]) -> float:
    """Every word must be close, so that `loser_tokens` is never taken for `winner_tokens`."""
    if len(typed) != len(words) or not typed:
        return _ratio("".join(typed), "".join(words), _ALL_BUT_EQUAL)
    if typed != words and sorted(typed) == sorted(words):
        return _ALL_BUT_EQUAL
    scores = list(map(_word_likeness, typed, words))
    return sum(scores) / len(scores) if all(scores) else 0


def _shortens(typed: list[str], words: list[str]) -> bool:
    return len("".join(typed)) > 2 and set(typed) < set(words)


def _negates(one: list[str], other: list[str]) -> bool:
    """Whether one is the other with a "no" or "un" put in."""
    longer, shorter = sorted(("".join(one), "".join(other)), key=len, reverse=True)
    is_prefixed = longer == f"in{shorter}"  # elsewhere, a lost "in" is only a slip
    return is_prefixed or any(longer.replace(no, "", 1) == shorter != longer for no in _NEGATIONS)
