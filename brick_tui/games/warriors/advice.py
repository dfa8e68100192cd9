"""Hints, and exact odds in words. Odds suppose no boost beyond those named or already paid for."""

from random import Random

from brick_tui.core.game import Hint
from brick_tui.core.text import percent
from brick_tui.games.warriors.bots.hard import hard
from brick_tui.games.warriors.bots.normal import as_picked, strongest
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.odds import Fighter, TooLarge, duel_odds, expected_damage, fighter_of
from brick_tui.games.warriors.state import BOOST, CAMP, DECLARE, DONE, PICK, RECRUIT, Side, State


def odds(engine: WarriorsEngine, state: State, move: str) -> str:
    if state.awaiting not in (PICK, DECLARE):
        return ""
    try:
        if state.awaiting == PICK:
            return _pick_odds(engine, state, move)
        mine, theirs = _duel(engine, state, move, move == BOOST)
        hit, win = expected_damage(mine, theirs), duel_odds(mine, theirs).win
        return f"hits {hit:.1f}, wins the duel {percent(win)}"
    except TooLarge:
        return "too many ways to count"


def _pick_odds(engine: WarriorsEngine, state: State, move: str) -> str:
    rival = "in this duel" if state.sides[1 - state.seat].active else "against their strongest"
    # Both figures often faint, so an even duel would look bad without the chance of losing.
    win, _, lose = map(percent, duel_odds(*_duel(engine, state, move, False)))
    boosted = _win(engine, state, move, engine.can_boost(_side_after(state, move)))
    return f"wins {win}, loses {lose} {rival}" + f"; boosted, wins {boosted}" * (boosted != win)


def _side_after(state: State, move: str) -> Side:
    side = state.sides[state.seat]
    return side._replace(active=int(move.split()[1])) if state.awaiting == PICK else side


def _duel(engine: WarriorsEngine, state: State, move: str, boost: bool) -> tuple[Fighter, Fighter]:
    enemy = as_picked(engine, state.sides[1 - state.seat])
    return fighter_of(engine, _side_after(state, move), boost), fighter_of(engine, enemy)


def _win(engine: WarriorsEngine, state: State, move: str, boost: bool) -> str:
    return percent(duel_odds(*_duel(engine, state, move, boost)).win)


def hint(engine: WarriorsEngine, state: State, random: Random) -> Hint:
    move = hard(engine, state, random)
    if state.awaiting == CAMP:
        return Hint(move, _why_trade(engine, state, move))
    try:
        why = (_why_pick if state.awaiting == PICK else _why_declare)(engine, state, move)
    except TooLarge:
        why = "It is a rule of thumb, as this duel is too long to count."
    return Hint(move, why)


def _why_pick(engine: WarriorsEngine, state: State, move: str) -> str:
    side = _side_after(state, move)
    if len(engine.pickable(side)) == 1:
        return "No other figure can fight."
    best = side._replace(active=strongest(engine, side))
    if fighter_of(engine, side) != fighter_of(engine, best):
        return "It keeps your strongest figure for a later duel."
    return f"{_pick_odds(engine, state, move).capitalize()}."


def _why_declare(engine: WarriorsEngine, state: State, move: str) -> str:
    plain, boosted = (_win(engine, state, move, boost) for boost in (False, True))
    if move != BOOST:
        return f"A boost would turn {plain} into {boosted}, but can do more later."
    if plain == boosted:
        return "A bigger hit now helps in the rest of the battle."
    return f"It lifts your chance in this duel from {plain} to {boosted}."


def _why_trade(engine: WarriorsEngine, state: State, move: str) -> str:
    if move == RECRUIT:
        return "One more figure makes the next battle easier to win."
    if move != DONE:
        offer = engine.camp.read_offer(state.sides[state.seat], state.round == 1, move)
        return f"It gets {engine.ranks[offer.rank].health} health, and can boost."
    if engine.rules.rules.victory == "gold":
        return "Gold wins this game, and nothing here would pay for itself."
    return "Saving up will do more than anything on offer now."
