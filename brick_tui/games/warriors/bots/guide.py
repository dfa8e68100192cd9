"""What the search is told of Warriors of Brick. Worth is counted in battles."""

from functools import lru_cache
from math import sqrt, tanh
from random import Random

from brick_tui.core.guide import Guide
from brick_tui.games.warriors.bots.picks import kinds
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.might import might_of
from brick_tui.games.warriors.state import BOOST, PICK, Side, State
from brick_tui.games.warriors.victory import score
from brick_tui.twists import USE

MOST_CANDIDATES = 6
LUCK = 2.0  # how many times more a battle's result scatters than its plain strikes would make it
TOKEN = 1.5  # strikes
UPKEEP = 0.5  # what a whole squad is worth in itself, which counts where both sides win together


class _Scales:
    def __init__(self, engine: WarriorsEngine) -> None:
        self.might = might = might_of(engine)
        self.blows = [value.strike.mean for value in might.usual.values]
        self.overkill = might.usual.overkill
        self.token = TOKEN * might.blow**2
        self.squad = max(1.0, sum(map(self.power, engine.opening_sides)) / 2)
        self.scatter = LUCK * (might.variance + might.blow**2 / 4)

    def power(self, side: Side) -> float:
        """Health times damage, over the standing figures, and something for the tokens."""
        power, blows, overkill = 0.0, self.blows, self.overkill
        for rank, health in zip(side.ranks, side.health, strict=True):
            if health:
                power += (health + overkill) * blows[rank]
        return power and power + self.token * (side.purse.tokens + side.boosted + side.guarded)


_scales = lru_cache(16)(_Scales)


def worths(engine: WarriorsEngine, state: State) -> tuple[float, float]:
    scales, (one, two), victory = _scales(engine), state.sides, engine.rules.rules.victory
    might, first, second = scales.might, scales.power(one), scales.power(two)
    lead = (score(one.purse, victory) - score(two.purse, victory)) / might.battle_score
    lead += tanh((first - second) / sqrt(scales.scatter * (first + second) + 1))
    later = might.stats.battles_left(state.battle, one.purse, two.purse) - 1
    if later > 0:
        kept = (one.purse.gold - two.purse.gold) * might.gold_worth / 2
        kept += (one.purse.tokens - two.purse.tokens) * scales.token
        if one.ranks != two.ranks:
            kept += (might.lasting(0, one) - might.lasting(1, two)) * min(later, 2)
        lead += kept / scales.squad
    upkeep = UPKEEP * (first + second) / (2 * scales.squad)
    return upkeep + lead / 2, upkeep - lead / 2


def allows(engine: WarriorsEngine, state: State, move: str) -> bool:
    if move == BOOST and BOOST in engine.twists.bans:
        return move in engine.declarations(state)
    return not move.startswith(USE)


def candidates(engine: WarriorsEngine, state: State, random: Random, together: bool) -> list[str]:
    """The thriftiest comes first. Figures that look alike may differ in their counters."""
    if state.awaiting == PICK:
        numbers = engine.picks(state)
        numbers = [*dict.fromkeys(kinds(state.sides[state.seat], numbers)[::-1] + numbers)]
        return [f"{PICK} {number}" for number in numbers[:MOST_CANDIDATES]]
    moves = [move for move in reversed(engine.choices(state)) if not move.startswith(USE)]
    if len(moves) > MOST_CANDIDATES:
        moves[1:] = random.sample(moves[1:], MOST_CANDIDATES - 1)
    return moves


GUIDE = Guide(
    worths=worths,
    holdings=lambda _, state: [sum(side.health) for side in state.sides],
    unit=("health", "health"),
    allows=allows,
    detours=lambda *_: [],
    candidates=candidates,
    turns=4,
    doubt=0.06,
    step_cost=1,
)
