"""What an attack can be expected to do."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from brick_tui.games.creep.settings import DiceSection


class Damage(NamedTuple):
    expected: float
    """The mean number of blocks destroyed."""
    flatten: float
    """The chance that none is left."""


@lru_cache(maxsize=32)
def margins(faces: tuple[int, ...], defence: tuple[int, ...]) -> Counter[int]:
    """In how many ways a damage die comes to each number, less any defence die."""
    return Counter(face - parry for face in faces for parry in defence or (0,))


def outcome(ways: Counter[int], bonus: int, blocks: int) -> Damage:
    destroyed = flattened = 0
    for margin, times in ways.items():
        lost = min(max(0, margin + bonus), blocks)
        destroyed += lost * times
        flattened += times * (lost == blocks)
    return Damage(destroyed / ways.total(), flattened / ways.total())


def damage(dice: DiceSection, bonus: int, blocks: int) -> Damage:
    return outcome(margins(dice.damage_faces, dice.defence_faces), bonus, blocks)


def can_hurt(dice: DiceSection, bonus: int) -> bool:
    return max(dice.damage_faces) + bonus > min(dice.defence_faces or (0,))
