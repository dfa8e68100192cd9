"""The hard bot: it takes the move after which it is likeliest to win the whole game."""

from random import Random

from brick_tui.games.warriors.bots.campaign import Campaign
from brick_tui.games.warriors.bots.duels import Duels
from brick_tui.games.warriors.bots.normal import is_deadlocked, normal
from brick_tui.games.warriors.bots.picks import as_picked, kinds
from brick_tui.games.warriors.bots.rank_stats import rough_hits
from brick_tui.games.warriors.bots.shopping import Shopper, expected_enemy
from brick_tui.games.warriors.bots.tokens import gains, in_danger
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.hit_chances import TooLarge
from brick_tui.games.warriors.squad import standing
from brick_tui.games.warriors.state import (
    BOOST,
    CAMP,
    DECIDE,
    DECLARE,
    KEEP,
    PICK,
    REROLL,
    STRIKE,
    SWAP,
    Side,
    State,
    paying,
)

MOST_FIGURES = 6  # considered for one pick
MOST_SWAPS = 2
SMALL_SQUAD = 12  # up to this size, each way to shop is set against the answer that it would get
MARGIN = 1e-6  # a smaller gain is no reason to differ from the normal bot
DOUBT = 0.08  # nor is one within the error of the estimates, in log odds


def hard(engine: WarriorsEngine, state: State, random: Random) -> str:
    usual = normal(engine, state, random)
    if is_deadlocked(state):
        return usual
    try:
        chances = _chances(engine, state, usual)
    except TooLarge:
        return usual
    likely = chances.get(usual, 0.0)
    margin = MARGIN + DOUBT * likely * (1 - likely)
    return max(chances, key=lambda move: chances[move] + margin * (move == usual), default=usual)


def _chances(engine: WarriorsEngine, state: State, usual: str) -> dict[str, float]:
    """For each move worth a thought, the chance of winning the game after it."""
    me, enemy = state.sides[state.seat], state.sides[1 - state.seat]
    if state.awaiting == CAMP:
        return _trades(Campaign(engine, state), state, me)
    numbers = _candidates(me, engine.picks(state), usual) if state.awaiting == PICK else []
    if len(numbers) == 1:
        return {f"{PICK} {numbers[0]}": 0.0}
    if usual == KEEP and _is_good_roll(engine, state, me, enemy):
        return {}
    duels = Duels(Campaign(engine, state), state)
    if state.awaiting == DECLARE:
        return _declarations(duels, me, enemy)
    if state.awaiting == DECIDE:
        assert state.throw
        return {
            KEEP: max(duels.chances(me, enemy, True, state.throw.hit)),
            REROLL: max(duels.chances(paying(me, engine.reroll_tokens), enemy, True)),
        }
    picks = [me._replace(active=number) for number in numbers]
    return {
        f"{PICK} {side.active}": max(duels.chances(side, as_picked(engine, enemy, side)))
        for side in picks
    }


def _is_good_roll(engine: WarriorsEngine, state: State, me: Side, enemy: Side) -> bool:
    """Above average, for a figure that is not so near its end that it should gamble."""
    assert state.throw
    mean = sum(hit * chance for hit, chance in rough_hits(engine.fighter(me), me.boosted))
    return state.throw.hit > mean and not in_danger(engine, me, enemy)


def _trades(campaign: Campaign, state: State, me: Side) -> dict[str, float]:
    engine, seat, left = campaign.engine, state.seat, campaign.battles_left
    if campaign.victory == "knockouts" and left > 1.5:
        return {}  # a lead in points snowballs in ways that the estimate misses: just build up
    enemy = expected_enemy(engine, state, me, left)
    is_draft = campaign.stats.counters and state.round == 1 and len(me.ranks) <= SMALL_SQUAD
    chances: dict[str, float] = {}
    for first, side in Shopper(engine, seat, enemy, state.round == 1, left).baskets(me):
        if is_draft:
            enemy = expected_enemy(engine, state, side, left)
        chances[first] = max(chances.get(first, 0.0), campaign.chance(side, enemy))
    return chances


def _declarations(duels: Duels, me: Side, enemy: Side) -> dict[str, float]:
    engine = duels.engine
    others = _other_declarations(engine, me, enemy) if engine.actions.prices else []
    if not (others or engine.can_boost(me)):
        return {}
    without, *boosting = duels.chances(me, enemy)
    chances = {STRIKE: without} | ({BOOST: max(boosting)} if boosting else {})
    for move in others:
        chances[move] = max(duels.chances(engine.actions.declare(me, 0, move, None), enemy, True))
    return chances


def _other_declarations(engine: WarriorsEngine, me: Side, enemy: Side) -> list[str]:
    """Those that gain something, and a swap that takes a figure out of danger."""
    gained = gains(engine, me, enemy)
    moves = sorted(gained.keys() - {BOOST}, key=lambda move: (-gained[move], move))
    swaps = [move for move in moves if move.startswith(SWAP)][:MOST_SWAPS]
    rescue = f"{SWAP} {max(standing(me), key=lambda number: me.health[number - 1])}"
    if not swaps and in_danger(engine, me, enemy) and rescue in engine.actions.legal(me):
        swaps = [rescue]
    return [move for move in moves if not move.startswith(SWAP)] + swaps


def _candidates(side: Side, picks: list[int], usual: str) -> list[int]:
    """One figure of each kind or, of very many kinds, the first, the last and the usual one."""
    numbers = kinds(side, picks)
    half = MOST_FIGURES // 2
    return list(dict.fromkeys([*numbers[:half], *numbers[-half:], int(usual.split()[1])]))
