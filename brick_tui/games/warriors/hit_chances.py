"""The exact chance of each roll, and of each damage that it deals."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import lru_cache
from operator import add, mul
from typing import NamedTuple

from brick_tui.core.dice import Die
from brick_tui.games.warriors.damage import through
from brick_tui.games.warriors.ranks import Rank

Chances = tuple[tuple[int, float], ...]
"""Each amount, and its chance."""

UNCAPPED = 10**9


class TooLarge(Exception):
    """An exact answer would take too long."""


class Attack(NamedTuple):
    """One figure's part in one turn."""

    rank: Rank
    boosted: bool = False
    guard: int = 0
    rolled: int | None = None
    """Its hit, if that is known already."""


def face_chances(die: Die) -> Chances:
    return tuple((int(face), n / len(die.faces)) for face, n in Counter(die.faces).items())


def combined(
    one: Chances, two: Chances, operation: Callable[[int, int], int], most: int = UNCAPPED
) -> Chances:
    after = defaultdict[int, float](float)
    for first, chance in one:
        for second, odds in two:
            amount = operation(first, second)
            after[amount if amount < most else most] += chance * odds
    return tuple(after.items())


@lru_cache(64)
def attack_die(rank: Rank) -> Chances:
    """What one attack die adds, with the die that it earns if it explodes."""
    faces = face_chances(rank.strike_dice[0])
    exploding = tuple(face for face in faces if face[0] in rank.explodes_on)
    after = defaultdict[int, float](float, combined(exploding, faces, add))
    for face, chance in faces:
        if face not in rank.explodes_on:
            after[face] += chance
    return tuple(after.items())


@lru_cache(512)
def roll_chances(rank: Rank, boosted: bool, most: int, effort: int) -> Chances:
    """Each hit that a roll can make, up to `most`. Empty if that takes more than the effort."""
    dice = rank.boosted_dice if boosted else rank.strike_dice
    totals: Chances = ((0, 1.0),)
    for number, die in enumerate(dice, 1):
        multiplies = boosted and number == len(dice)
        faces = face_chances(die) if multiplies else attack_die(rank)
        if (effort := effort - len(totals) * len(faces)) < 0:
            return ()
        totals = combined(totals, faces, mul if multiplies else add, most)
    return totals


def _hits(attack: Attack, most: int, effort: int) -> Chances:
    if attack.rolled is not None:
        return ((attack.rolled, 1.0),)
    if hits := roll_chances(attack.rank, attack.boosted, most, effort):
        return hits
    raise TooLarge


@lru_cache(256)
def contest(one: Attack, two: Attack, effort: int) -> dict[tuple[int, int], float]:
    """The chance of each pair of damages, where only the higher hit lands. Raises `TooLarge`."""
    mine, theirs = _hits(one, UNCAPPED, effort), _hits(two, UNCAPPED, effort)
    if len(mine) * len(theirs) > effort // 2:
        raise TooLarge
    dealt = defaultdict[tuple[int, int], float](float)
    guards = one.guard, two.guard
    for hit, chance in mine:
        for other, odds in theirs:
            dealt[through(True, one.rank, two.rank, hit, other, guards)] += chance * odds
    return dealt


@lru_cache(2048)
def damage_chances(
    only_higher: bool, attack: Attack, target: Attack, health: int, effort: int
) -> Chances:
    """Each damage that an attack can do to a target with this health. Raises `TooLarge`."""
    damages = defaultdict[int, float](float)
    if only_higher:
        for (damage, _), chance in contest(attack, target, effort).items():
            damages[min(damage, health)] += chance
    else:
        for hit, chance in _hits(attack, health + target.rank.armour + target.guard, effort):
            damage, _ = through(False, attack.rank, target.rank, hit, 0, (0, target.guard))
            damages[min(damage, health)] += chance
    return tuple(damages.items())
