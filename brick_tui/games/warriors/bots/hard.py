"""The hard bot: it takes the move after which it is likeliest to win the whole game."""

from random import Random

from brick_tui.games.warriors.bots.campaign import Campaign
from brick_tui.games.warriors.bots.duels import Duels
from brick_tui.games.warriors.bots.normal import as_picked, normal
from brick_tui.games.warriors.bots.shopping import baskets, shopped
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.odds import TooLarge
from brick_tui.games.warriors.state import BOOST, CAMP, PICK, STRIKE, Side, State

MOST_FIGURES = 6  # considered for one pick
MARGIN = 1e-6  # a smaller gain is no reason to differ from the normal bot


def hard(engine: WarriorsEngine, state: State, random: Random) -> str:
    usual = normal(engine, state, random)
    try:
        chances = _chances(engine, state)
    except TooLarge:
        return usual
    return max(chances, key=lambda move: chances[move] + MARGIN * (move == usual), default=usual)


def _chances(engine: WarriorsEngine, state: State) -> dict[str, float]:
    """For each move worth a thought, the chance of winning the game after it."""
    me, enemy = state.sides[state.seat], state.sides[1 - state.seat]
    campaign = Campaign(engine, state)
    if state.awaiting == CAMP:
        if campaign.victory == "knockouts" and campaign.battles_left > 1.5:
            return {}  # a lead in points snowballs in ways that the estimate misses: just build up
        if state.seat == state.lead:
            enemy = shopped(engine, enemy, state.round == 1, campaign.battles_left)
        chances: dict[str, float] = {}
        for first, side in baskets(engine, me, state.round == 1):
            chances[first] = max(chances.get(first, 0.0), campaign.chance(side, enemy))
        return chances
    duels = Duels(campaign)
    if state.awaiting != PICK:
        without, *boosting = duels.chances(me, enemy)
        return {STRIKE: without, BOOST: max(boosting)}
    if len(numbers := _candidates(engine, me)) == 1:
        return {f"{PICK} {numbers[0]}": 0.0}
    enemy = as_picked(engine, enemy)
    return {
        f"{PICK} {number}": max(duels.chances(me._replace(active=number), enemy))
        for number in numbers
    }


def _candidates(engine: WarriorsEngine, side: Side) -> list[int]:
    """One figure of each kind or, of very many kinds, the weakest and the strongest."""
    kinds = {(side.ranks[n - 1], side.health[n - 1]): n for n in reversed(engine.pickable(side))}
    numbers = [kinds[kind] for kind in sorted(kinds)]
    half = MOST_FIGURES // 2
    return numbers if len(numbers) <= MOST_FIGURES else numbers[:half] + numbers[-half:]
