"""Exact odds of a duel.

Once it is settled on which turns each side boosts, neither side's rolls affect the other's. So
each figure's fate is worked out alone, turn by turn, and a duel is a race between two fates.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ranks import Rank
from brick_tui.games.warriors.state import Side

# Work is bounded by counting multiplications, so that every machine gives the same answers.
FULL_EFFORT = 1_000_000
MAX_TURNS = 2000
NEGLIGIBLE = 1e-15  # blank faces let a duel last for ever, but not with a chance that shows


class Fighter(NamedTuple):
    rank: Rank
    health: int
    boosts: int = 0
    """It boosts on this many turns from now, and only strikes after them."""


class Odds(NamedTuple):
    win: float
    both: float
    """Both figures faint on the same turn."""
    lose: float


class Turn(NamedTuple):
    """What has become of a figure after one more turn under attack."""

    falls: float
    stands: float
    health: float
    """The mean of its health, counting 0 once it has fainted."""
    health_squared: float


Fate = tuple[Turn, ...]


class TooLarge(Exception):
    """An exact answer would take too long."""


def fighter_of(engine: WarriorsEngine, side: Side, more_boosts: int = 0) -> Fighter:
    """The figure that a side has picked, with any boost that it has already paid for."""
    return Fighter(engine.fighter(side), side.health[side.active - 1], side.boosted + more_boosts)


def expected_damage(attacker: Fighter, target: Fighter) -> float:
    """The health that the attacker's next roll takes, on average. Raises `TooLarge`."""
    hits = damage_chances(attacker.rank, attacker.boosts > 0, target.health)
    if not hits:
        raise TooLarge
    return sum(damage * chance for damage, chance in hits)


def duel_odds(one: Fighter, two: Fighter) -> Odds:
    """The odds from the first fighter's side. Raises `TooLarge`."""
    win = both = lose = 0.0
    for mine, theirs in zip(*fates(one, two, FULL_EFFORT), strict=False):
        win += mine.stands * theirs.falls
        both += mine.falls * theirs.falls
        lose += mine.falls * theirs.stands
    return Odds(win, both, lose)


def fates(one: Fighter, two: Fighter, effort: int) -> tuple[Fate, Fate]:
    """Each fighter's fate at the other's hands. The duel is over by the end of the shorter."""
    mine = _fate(one.health, two.rank, two.boosts, effort)
    theirs = _fate(two.health, one.rank, one.boosts, effort)
    shorter = min(mine, theirs, key=len)
    if not shorter or shorter[-1].stands > NEGLIGIBLE:
        raise TooLarge
    return mine, theirs


@lru_cache(1024)
def _fate(health: int, attacker: Rank, boosts: int, effort: int) -> Fate:
    """The turns until the figure has surely fainted, or as many as the effort allows."""
    turns: list[Turn] = []
    standing = {health: 1.0}
    while len(turns) < min(MAX_TURNS, effort // 100):
        hits = damage_chances(attacker, len(turns) < boosts, health)
        if not hits or (effort := effort - len(standing) * len(hits)) < 0:
            break
        falls, after = 0.0, defaultdict[int, float](float)
        for left, chance in standing.items():
            for damage, odds in hits:
                if damage < left:
                    after[left - damage] += chance * odds
                else:
                    falls += chance * odds
        standing = after
        turns.append(
            Turn(
                falls,
                sum(after.values()),
                sum(left * chance for left, chance in after.items()),
                sum(left * left * chance for left, chance in after.items()),
            )
        )
        if turns[-1].stands <= NEGLIGIBLE:
            break
    return tuple(turns)


@lru_cache(512)
def damage_chances(rank: Rank, boosted: bool, most: int) -> tuple[tuple[int, float], ...]:
    """Each damage that one roll can deal, up to `most`, and its chance. Empty if too large."""
    dice = rank.boost_dice if boosted else rank.strike_dice
    totals, effort = {0: 1.0}, FULL_EFFORT // 4
    for number, die in enumerate(dice, 1):
        faces = [(int(face), n / len(die.faces)) for face, n in Counter(die.faces).items()]
        if (effort := effort - len(totals) * len(faces)) < 0:
            return ()
        multiplies = boosted and number == len(dice)
        after = defaultdict[int, float](float)
        for total, chance in totals.items():
            for face, odds in faces:
                damage = total * face if multiplies else total + face
                after[damage if damage < most else most] += chance * odds
        totals = after
    return tuple(totals.items())
