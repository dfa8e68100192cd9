"""Working with pictures that are written as rows of letters."""

from collections.abc import Sequence
from functools import lru_cache

Sprite = tuple[str, ...]

_MIRRORED = str.maketrans("/\\()[]<>{}", "\\/)(][><}{")


def sprite(drawing: str) -> Sprite:
    return tuple(drawing.split())


@lru_cache(maxsize=128)
def scaled(rows: Sprite, factor: int) -> Sprite:
    return tuple("".join(c * factor for c in row) for row in rows for _ in range(factor))


def mirrored(rows: Sequence[str]) -> Sprite:
    width = max(map(len, rows))
    return tuple(row.ljust(width)[::-1].translate(_MIRRORED) for row in rows)


def phase(progress: float, start: float, end: float) -> float:
    """How far one part of an animation has come, from 0 to 1."""
    return max(0.0, min(1.0, (progress - start) / (end - start)))


def scatter(number: int, spread: int) -> int:
    """A number below `spread` that looks random, but is the same in every frame."""
    return ((number + 1) * 2654435761 >> 11) % spread
