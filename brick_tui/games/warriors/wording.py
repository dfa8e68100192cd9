"""Figures, ranks and moves in the words that players use."""

from collections.abc import Sequence
from functools import partial

from brick_tui.core.players import Player
from brick_tui.core.text import count, listing
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ranks import Rank
from brick_tui.games.warriors.squad import figure_name
from brick_tui.games.warriors.state import (
    BOOST,
    CAMP,
    DECIDE,
    DONE,
    GUARD,
    HEAL,
    KEEP,
    PICK,
    ROLL,
    SWAP,
    State,
)


def amounts(gold: int = 0, tokens: int = 0, tribute: int = 0) -> list[str]:
    """Those that are not nothing."""
    parts = (
        (gold, f"{gold} gold"),
        (tokens, count(tokens, "token")),
        (tribute, f"{tribute} tribute"),
    )
    return [words for amount, words in parts if amount]


def traits(engine: WarriorsEngine, rank: Rank) -> list[str]:
    """What sets a rank apart, besides its health."""
    dice, faces = len(rank.strike_dice), rank.strike_dice[0].faces
    found = [f"{dice} dice"] if dice > 1 else []
    if faces != engine.rules.dice.attack_faces:
        low, high = min(faces), max(faces)
        found.append(f"rolls {low}" if low == high else f"rolls {low} to {high}")
    if rank.armour:
        found.append(f"armour {rank.armour}")
    found += [
        f"+{n} on {target.title}" for target in engine.ranks if (n := rank.bonus[target.index])
    ]
    if rank.strikes_first:
        found.append("strikes first")
    if rank.boost_dice:
        found.append("can boost")
    return found


def say_move(engine: WarriorsEngine, state: State, move: str, players: Sequence[Player]) -> str:
    if told := engine.twists.say_move(state, move, players):
        return told
    side, named = state.sides[state.seat], partial(figure_name, engine.rules, players, state.seat)
    verb, _, word = move.partition(" ")
    if verb == ROLL:
        return "Roll the dice" if len(engine.dice_due(state)) > 1 else "Roll the die"
    if verb == PICK:
        return f"Send in {named(int(word))}"
    if verb == DONE:
        return "Leave the camp"
    if state.awaiting == CAMP:
        offer = engine.camp.read_offer(side, state.round == 1, move)
        rank = engine.ranks[offer.rank]
        if offer.recruits:
            return f"Recruit {rank.a_noun}"
        return f"Promote {named(offer.number)} to {rank.status}"
    if state.awaiting == DECIDE:
        assert state.throw
        if move == KEEP:
            return f"Keep the {state.throw.hit}"
        return f"Roll again for {count(engine.reroll_tokens, 'token')}"
    figure = named(side.active)
    order = {
        BOOST: f"Boost {figure}",
        GUARD: f"Guard {figure}",
        HEAL: f"Heal {figure}",
        SWAP: f"Swap in {named(int(word)) if word else ''}",
    }.get(verb, f"Just strike with {figure}")
    price = listing(amounts(tokens=engine.actions.price(side, move)))
    return f"{order} for {price}" if price else order
