"""What the search is told of Warriors of Brick."""

from functools import lru_cache
from random import Random
from statistics import fmean

from brick_tui.core.guide import Guide
from brick_tui.games.warriors.bots.normal import normal
from brick_tui.games.warriors.bots.picks import kinds
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import (
    BOOST,
    CAMP,
    DECIDE,
    DECLARE,
    DONE,
    PICK,
    ROLL,
    STRIKE,
    Side,
    State,
    Swing,
)
from brick_tui.games.warriors.strength import strength_of
from brick_tui.games.warriors.victory import score
from brick_tui.twists import USE

MOST_CANDIDATES = 6
BLOW = 0.06  # what the damage of an average strike is worth
TOKEN = 1.3 * BLOW
UNSPENT = 0.15  # of what gold could buy: what it does buy shows up by playing on
BATTLE = 2 * BLOW  # for winning one, besides the margin, which says far more of how it went


class _Scales:
    """Worth is health times damage, which a duel costs both figures in equal amounts."""

    def __init__(self, engine: WarriorsEngine) -> None:
        self.strength = strength = strength_of(engine)
        self.victory, self.side = engine.rules.rules.victory, lru_cache(512)(self._side)
        self.unit = BLOW / strength.blow**2
        self.blows = [value.strike.mean * self.unit for value in strength.usual.values]
        self.dice = [len(rank.strike_dice) for rank in engine.ranks]
        self.multiplier = fmean(engine.rules.dice.multiplier_faces)
        self.overkill = strength.usual.overkill
        self.coin = UNSPENT * max(strength.gold_worth * self.unit, BLOW / 100)
        self.point = sum(map(self.squad, engine.opening_sides)) / 2 / strength.battle_score

    def squad(self, side: Side) -> float:
        worth, blows, overkill = 0.0, self.blows, self.overkill
        for rank, health in zip(side.ranks, side.health, strict=True):
            if health:
                worth += (health + overkill) * blows[rank]
        return worth

    def _side(self, seat: int, side: Side, later: float) -> float:
        """With so many battles to come after this one."""
        purse = side.purse
        held = TOKEN * (purse.tokens + side.guarded) + purse.gold * self.coin
        lasting = self.strength.lasting(seat, side) * self.unit * min(later, 2) / 2
        return self.squad(side) + score(purse, self.victory) * self.point + held + lasting

    def wind_up(self, side: Side, swing: Swing, enemy: Side) -> float:
        """What the coming blow should gain over a plain strike."""
        if not (side.boosted or swing.missed or swing.extra_dice):
            return 0.0
        rank, health = side.ranks[side.active - 1], enemy.health[enemy.active - 1]
        plain = self.strength.usual.values[rank].strike.mean
        blow = plain * (1 + swing.extra_dice / self.dice[rank]) * (not swing.missed)
        blow *= self.multiplier if side.boosted else 1
        most = health + self.overkill
        return (min(blow, most) - min(plain, most)) * self.blows[enemy.ranks[enemy.active - 1]]


_scales = lru_cache(16)(_Scales)


def worths(engine: WarriorsEngine, state: State) -> list[float]:
    scales, (one, two) = _scales(engine), state.sides
    later = scales.strength.stats.battles_left(state.battle, one.purse, two.purse) - 1
    found = [scales.side(0, one, later), scales.side(1, two, later)]
    if state.awaiting in (DECLARE, ROLL):
        found[0] += scales.wind_up(one, state.swings[0], two)
        found[1] += scales.wind_up(two, state.swings[1], one)
    return found


def wiped(engine: WarriorsEngine, before: State, after: State) -> list[float]:
    """A battle counts by its margin, as if the loser's squad stayed down and nobody healed."""
    (one, two), (red, blue) = before.sides, after.sides
    if red.active or blue.active or after.round > before.round or not (one.active or two.active):
        return []
    lost = []
    for was, now, old, new in zip(
        before.sides, after.sides, worths(engine, before), worths(engine, after), strict=True
    ):
        has_won = now.purse.battles_won > was.purse.battles_won
        lost.append(old - new + (BATTLE if has_won else -_scales(engine).squad(was)))
    return lost


def lingers(engine: WarriorsEngine, first: State, state: State) -> bool:
    at = engine.twists.at
    return (
        first.awaiting == DECLARE
        and ("attack" in at or "turn-end" in at)
        and state.awaiting in (DECLARE, ROLL, DECIDE)
        and (state.turn, state.round) == (first.turn, first.round)
    )


def displaced(engine: WarriorsEngine, state: State, random: Random) -> str:
    if state.awaiting == CAMP and (purchase := normal(engine, state, random)) != DONE:
        return purchase if allows(engine, state, purchase) else ""
    return STRIKE if lingers(engine, state, state) else ""


def detours(engine: WarriorsEngine, state: State, random: Random, together: bool) -> list[str]:
    return candidates(engine, state, random, together) if lingers(engine, state, state) else []


def allows(engine: WarriorsEngine, state: State, move: str) -> bool:
    if move == BOOST and BOOST in engine.twists.bans:
        return move in engine.declarations(state)
    return not move.startswith(USE)


def candidates(engine: WarriorsEngine, state: State, random: Random, together: bool) -> list[str]:
    """Figures that look alike may differ in their counters."""
    if state.awaiting == PICK:
        numbers = engine.picks(state)
        numbers = [*dict.fromkeys(kinds(state.sides[state.seat], numbers)[::-1] + numbers)]
        return [f"{PICK} {number}" for number in numbers[:MOST_CANDIDATES]]
    if state.awaiting == CAMP:
        return [DONE]  # the game's own bots see further here than playing on would
    if state.awaiting == DECIDE:
        return engine.choices(state)
    moves = [move for move in reversed(engine.choices(state)) if not move.startswith(USE)]
    if len(moves) > MOST_CANDIDATES:
        moves[1:] = random.sample(moves[1:], MOST_CANDIDATES - 1)
    return moves


GUIDE = Guide(
    worths=worths,
    wiped=wiped,
    lingers=lingers,
    displaced=displaced,
    holdings=lambda _, state: [sum(side.health) for side in state.sides],
    unit=("health", "health"),
    allows=allows,
    detours=detours,
    candidates=candidates,
    turns=3,
    doubt=BLOW,
    step_cost=1,
)
