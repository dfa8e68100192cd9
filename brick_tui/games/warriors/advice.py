"""Hints, and exact odds in words. Odds count no token but those named or already paid."""

from random import Random

from brick_tui.core.game import Hint
from brick_tui.core.text import percent
from brick_tui.games.warriors.bots.hard import hard
from brick_tui.games.warriors.bots.picks import as_picked, kinds, strongest
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.hit_chances import TooLarge
from brick_tui.games.warriors.odds import Duel, duel_odds, duel_of, expected_damage, keeping
from brick_tui.games.warriors.ranks import Rank
from brick_tui.games.warriors.state import (
    BOOST,
    CAMP,
    DECIDE,
    DECLARE,
    DONE,
    GUARD,
    HEAL,
    KEEP,
    PICK,
    REROLL,
    STRIKE,
    SWAP,
    State,
)
from brick_tui.games.warriors.victory import conditions
from brick_tui.twists import USE

_IN_A_DUEL = ("round", "turn", "declare", "attack", "turn-end")

# Why a move helps, where the odds of this duel do not show it.
_PURPOSES = {
    PICK: "All things counted, it should do best in this duel.",
    BOOST: "A bigger hit now helps in the rest of the battle.",
    GUARD: "The health that it saves helps in the rest of the battle.",
    HEAL: "The health that it gives back helps in the rest of the battle.",
    SWAP: "It saves this figure for a later duel.",
    STRIKE: "Your tokens can do more later.",
    REROLL: "A new roll should do better, and that is worth the price.",
    KEEP: "A new roll would not gain enough to be worth the price.",
}


def _twists_the_duel(engine: WarriorsEngine) -> bool:
    """Then no count of the dice is exact."""
    return any(
        twist.forbid == BOOST
        or (twist.when in _IN_A_DUEL and (twist.do or twist.draw or twist.cost))
        for twist in engine.rules.twists.values()
    )


def odds(engine: WarriorsEngine, state: State, move: str) -> str:
    is_a_duel = state.awaiting in (PICK, DECLARE, DECIDE) and not move.startswith(USE)
    if not is_a_duel or _twists_the_duel(engine):
        return ""
    try:
        if state.awaiting == PICK:
            return _pick_odds(engine, state, move)
        duel = duel_after(engine, state, move)
        return f"hits {expected_damage(duel):.1f}, wins the duel {_win(duel)}"
    except TooLarge:
        return "too many ways to count"


def duel_after(engine: WarriorsEngine, state: State, move: str) -> Duel:
    me, enemy = state.sides[state.seat], state.sides[1 - state.seat]
    if state.awaiting == PICK:
        me = me._replace(active=int(move.split()[1]))
    elif state.awaiting == DECLARE:
        me = engine.actions.declare(me, state.seat, move, None)
    duel = duel_of(engine, state, me, as_picked(engine, enemy, me))
    return keeping(duel, state.throw.hit) if state.throw and move == KEEP else duel


def _win(duel: Duel) -> str:
    return percent(duel_odds(duel).win)


def _pick_odds(engine: WarriorsEngine, state: State, move: str) -> str:
    if PICK in engine.twists.bans and not state.sides[1 - state.seat].active:
        return ""  # their strongest may not be allowed
    rival = "in this duel" if state.sides[1 - state.seat].active else "against their strongest"
    duel = duel_after(engine, state, move)
    # Both figures often faint, so an even duel would look bad without the chance of losing.
    win, _, lose = map(percent, duel_odds(duel))
    can_boost = engine.can_boost(state.sides[state.seat]._replace(active=int(move.split()[1])))
    one = duel.one._replace(now=duel.one.now._replace(boosted=can_boost))
    boosted = _win(duel._replace(one=one))
    return f"wins {win}, loses {lose} {rival}" + f"; boosted, wins {boosted}" * (boosted != win)


def hint(engine: WarriorsEngine, state: State, random: Random) -> Hint:
    move = hard(engine, state, random)
    if state.awaiting == CAMP:
        return Hint(move, _why_trade(engine, state, move))
    explain = _why_pick if state.awaiting == PICK else _why_spend
    try:
        why = "" if _twists_the_duel(engine) else explain(engine, state, move)
    except TooLarge:
        why = ""
    return Hint(move, why or _PURPOSES[move.split()[0]])


def _why_pick(engine: WarriorsEngine, state: State, move: str) -> str:
    side, enemy = state.sides[state.seat], state.sides[1 - state.seat]
    number, pickable = int(move.split()[1]), engine.picks(state)
    if len(pickable) == 1:
        return "No other figure can fight."
    if len(kinds(side, pickable)) == 1:
        return "Your figures are all alike, so any of them will do."
    if enemy.active and (
        edge := _edge(engine.ranks[side.ranks[number - 1]], engine.fighter(enemy))
    ):
        return edge
    if len(kinds(side, [number, strongest(engine, side, enemy, pickable)])) > 1:
        return "It keeps your strongest figure for a later duel."
    rival = "for this duel" if enemy.active else "against their strongest"
    chance = _win(duel_after(engine, state, move))
    return f"It is your best figure {rival}, and wins {chance}."


def _edge(rank: Rank, foe: Rank) -> str:
    if bonus := rank.bonus[foe.index]:
        return f"It deals {bonus} more to {foe.a_noun}."
    return ""


def _why_spend(engine: WarriorsEngine, state: State, move: str) -> str:
    thrifty = KEEP if state.awaiting == DECIDE else STRIKE
    other = move
    if move == thrifty:
        other = REROLL if move == KEEP else engine.choices(state)[0]
    if other.startswith(USE):
        return ""
    plain, paid = (duel_odds(duel_after(engine, state, each)).win for each in (thrifty, other))
    before, after = percent(plain), percent(paid)
    if paid <= plain or before == after:
        return ""
    if move != thrifty:
        return f"It lifts your chance in this duel from {before} to {after}."
    if other in (BOOST, REROLL):
        what = "A boost" if other == BOOST else "A re-roll"
        return f"{what} would turn {before} into {after}, but can do more later."
    return ""


def _why_trade(engine: WarriorsEngine, state: State, move: str) -> str:
    side, enemy = state.sides[state.seat], state.sides[1 - state.seat]
    if move == DONE:
        if engine.rules.rules.victory == "gold":
            return "Gold wins this game, and nothing here would pay for itself."
        if "gold" in conditions(engine.rules.rules):
            return "Gold breaks a tie, and nothing here is worth more."
        return "Saving up will do more than anything on offer now."
    offer = engine.camp.read_offer(side, state.round == 1, move)
    rank = engine.ranks[offer.rank]
    foe = engine.ranks[max(enemy.ranks, key=rank.bonus.__getitem__)]
    if edge := _edge(rank, foe):
        return edge
    if offer.recruits and len(engine.camp.recruits) > 1:
        return "It adds the most against the army that they can field."
    if offer.recruits:
        return "One more figure makes the next battle easier to win."
    was = engine.ranks[side.ranks[offer.number - 1]]
    if rank.health <= was.health:
        return "It will do more against their squad than it does now."
    boosts = ", and can boost" if rank.boost_dice and not was.boost_dice else ""
    return f"It gets {rank.health} health{boosts}."
