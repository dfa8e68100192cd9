"""Exact odds of a duel, in which no tokens are spent but on the boosts that are named.

Unless only the higher hit lands, neither side's rolls affect the other's. So each figure's fate is
worked out alone, turn by turn, and a duel is a race between two fates.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.hit_chances import Attack, TooLarge, contest, damage_chances
from brick_tui.games.warriors.state import DECIDE, Side, State

# Work is bounded by counting multiplications, so that every machine gives the same answers.
FULL_EFFORT = 400_000
MAX_TURNS = 2000
NEGLIGIBLE = 1e-15  # blank faces let a duel last for ever, but not with a chance that shows


class Fighter(NamedTuple):
    now: Attack
    health: int
    boosts: int = 0
    """It boosts on this many turns after this one, and only strikes after them."""

    def on_turn(self, turn: int) -> Attack:
        return Attack(self.now.rank, turn <= self.boosts) if turn else self.now


class Duel(NamedTuple):
    one: Fighter
    two: Fighter
    only_higher: bool
    first: int | None
    """0 if the first fighter's blows land first, 1 if the second's do."""


class Odds(NamedTuple):
    win: float
    both: float
    """Both figures faint on the same turn."""
    lose: float


class Survival(NamedTuple):
    """What has become of a figure after one more turn under attack."""

    falls: float
    stands: float
    health: float
    """The mean of its health, counting 0 once it has fainted."""
    health_squared: float


Fate = tuple[Survival, ...]


def duel_of(engine: WarriorsEngine, state: State, me: Side, enemy: Side) -> Duel:
    """The picked figures of the side to move and of its enemy, with what they have declared."""
    leads = state.seat == state.lead
    their_hit = state.hit if state.awaiting == DECIDE and not leads else None
    one, two = _fighter(engine, me, None), _fighter(engine, enemy, their_hit)
    first = engine.blows.first(one.now.rank, two.now.rank, int(not leads))
    return Duel(one, two, engine.blows.only_higher, first)


def _fighter(engine: WarriorsEngine, side: Side, rolled: int | None) -> Fighter:
    now = Attack(engine.fighter(side), side.boosted, side.guarded * engine.blows.guard, rolled)
    return Fighter(now, side.health[side.active - 1])


def keeping(duel: Duel, hit: int) -> Duel:
    return duel._replace(one=duel.one._replace(now=duel.one.now._replace(rolled=hit)))


def expected_damage(duel: Duel) -> float:
    """The health that the first fighter takes this turn, on average. Raises `TooLarge`."""
    one, two, only_higher, first = duel
    hits = damage_chances(only_higher, one.now, two.now, two.health, FULL_EFFORT // 4)
    mean = sum(damage * chance for damage, chance in hits)
    if first == 1 and not only_higher:
        taken = damage_chances(False, two.now, one.now, one.health, FULL_EFFORT // 4)
        mean *= sum(chance for damage, chance in taken if damage < one.health)
    return mean


@lru_cache(256)
def duel_odds(duel: Duel) -> Odds:
    """The odds from the first fighter's side. Raises `TooLarge`."""
    if duel.only_higher:
        win = _higher_hits_win(duel.one, duel.two)
        return Odds(win, 0.0, 1 - win)
    win = both = lose = 0.0
    for mine, theirs in zip(*fates(duel, FULL_EFFORT), strict=False):
        win += mine.stands * theirs.falls
        both += mine.falls * theirs.falls
        lose += mine.falls * theirs.stands
    if duel.first is None:
        return Odds(win, both, lose)
    return Odds(win, 0.0, lose + both) if duel.first else Odds(win + both, 0.0, lose)


def _higher_hits_win(one: Fighter, two: Fighter) -> float:
    """Where at most one figure is hurt in a turn, every pair of healths is worked out."""
    if one.boosts or two.boosts:
        raise TooLarge
    later = contest(one.on_turn(1), two.on_turn(1), FULL_EFFORT // 4)
    hurts = sum(chance for dealt, chance in later.items() if any(dealt))
    if not hurts or one.health * two.health * len(later) > FULL_EFFORT:
        raise TooLarge
    steps = [(*dealt, chance / hurts) for dealt, chance in later.items() if any(dealt)]
    wins = [[0.0] * (two.health + 1) for _ in range(one.health + 1)]

    def win(mine: int, theirs: int, steps: list[tuple[int, int, float]]) -> float:
        return sum(
            chance if dealt >= theirs else chance * wins[mine - taken][theirs - dealt]
            for dealt, taken, chance in steps
            if taken < mine
        )

    for mine in range(1, one.health + 1):
        for theirs in range(1, two.health + 1):
            wins[mine][theirs] = win(mine, theirs, steps)
    now = contest(one.now, two.now, FULL_EFFORT // 4)
    return win(one.health, two.health, [(*dealt, chance) for dealt, chance in now.items()])


def fates(duel: Duel, effort: int) -> tuple[Fate, Fate]:
    """Each fighter's fate at the other's hands. The duel is over by the end of the shorter."""
    mine = _fate_of(duel.one, duel.two, duel.only_higher, effort)
    theirs = _fate_of(duel.two, duel.one, duel.only_higher, effort)
    shorter = min(mine, theirs, key=len)
    if not shorter or shorter[-1].stands > NEGLIGIBLE:
        raise TooLarge
    return mine, theirs


def _fate_of(target: Fighter, attacker: Fighter, only_higher: bool, effort: int) -> Fate:
    """Leave out what makes no difference, so that more answers are found ready."""
    if not only_higher:
        target = Fighter(Attack(target.now.rank, guard=target.now.guard), target.health)
    return _fate(target, Fighter(attacker.now, 0, attacker.boosts), only_higher, effort)


@lru_cache(4096)
def _fate(target: Fighter, attacker: Fighter, only_higher: bool, effort: int) -> Fate:
    """The turns until the figure has surely fainted, or as many as the effort allows."""
    turns: list[Survival] = []
    standing, spare = {target.health: 1.0}, effort
    while (turn := len(turns)) < min(MAX_TURNS, spare // 100):
        if turn <= max(attacker.boosts, target.boosts) + 1:
            attack, defence = attacker.on_turn(turn), target.on_turn(turn)
            hits = damage_chances(only_higher, attack, defence, target.health, effort // 4)
        if (spare := spare - len(standing) * len(hits)) < 0:
            break
        falls, after = 0.0, defaultdict[int, float](float)
        for left, chance in standing.items():
            for damage, odds in hits:
                if damage < left:
                    after[left - damage] += chance * odds
                else:
                    falls += chance * odds
        standing = after
        stands = health = squared = 0.0
        for left, chance in after.items():
            stands += chance
            health += left * chance
            squared += left * left * chance
        turns.append(Survival(falls, stands, health, squared))
        if stands <= NEGLIGIBLE:
            break
    return tuple(turns)
