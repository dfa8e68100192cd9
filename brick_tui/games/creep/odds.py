"""What an attack can be expected to do."""

from collections.abc import Sequence
from typing import NamedTuple


class Damage(NamedTuple):
    expected: float
    """The mean number of blocks destroyed."""
    flatten: float
    """The chance that none is left."""


def damage(faces: Sequence[int], bonus: int, blocks: int) -> Damage:
    results = [min(face + bonus, blocks) for face in faces]
    return Damage(sum(results) / len(faces), results.count(blocks) / len(faces))
