"""The hard bot's move under rules with twists, and a reason that the engine bears out."""

from random import Random
from typing import Any

from brick_tui.bots import twisted
from brick_tui.bots.practice import practised
from brick_tui.bots.search import Search
from brick_tui.core.engine import Engine, Event
from brick_tui.core.game import Hint
from brick_tui.core.text import count, listing
from brick_tui.games import GAMES
from brick_tui.twists import CHOOSE, PASS, USE, Acted


def hint(engine: Engine[Any], state: Any, random: Random) -> Hint:
    move, search = twisted.hard(engine, state, random), practised(engine)
    events: list[Event] = []
    after = engine.choose(state, move, events)
    if (outcome := engine.outcome(after)) and state.seat in outcome.winners:
        return Hint(
            move, "It wins the game for everyone." if outcome.together else "It wins the game."
        )
    if state.awaiting == CHOOSE or move.startswith(USE):
        return Hint(move, _why_twist(search, state, move, after))
    if len(engine.some_choices(state, 2)) == 1:
        return Hint(move, "It is the only move that the rules allow.")
    acted = next((event for event in events if isinstance(event, Acted)), None)
    if acted and (gain := _gain(search, state, after)):
        return Hint(move, f"With {acted.title}, it {gain}.")
    uses = search.uses(state)
    if uses and [move] == search.guide.candidates(engine, state, random, search.together)[:1]:
        titles = dict.fromkeys(o.title for o in search.twists.offers(state) if o.move in uses)
        return Hint(move, f"{listing([*titles][:3], 'or')} would gain too little just now.")
    if (
        not search.together
        and (usual := GAMES[engine.rules.game].hint(engine, state, random)).move == move
    ):
        return usual
    if search.together:
        return Hint(move, "You all win or lose together, and this keeps everyone safest.")
    return Hint(move, "With these twists, it should leave you best placed.")


def _why_twist(search: Search, state: Any, move: str, after: Any) -> str:
    question, gain = search.twists.question(state), _gain(search, state, after)
    title = (question or next(o for o in search.twists.offers(state) if o.move == move)).title
    if move == PASS:
        assert question
        if not question.bots:
            return f"Only the players can tell whether {title} applies."
        return f"{title} would cost more here than it gives."
    if gain:
        return f"{title} {gain}."
    if move.startswith(USE):
        return f"{title} now should pay off in the turns to come."
    return f"That is where {title} should do most good."


def _gain(search: Search, state: Any, after: Any) -> str:
    """What a move has surely done to the things that are fought over."""
    engine, guide = search.engine, search.guide
    if engine.stage(after) != engine.stage(state):
        return ""  # the rules themselves may have changed them
    team = range(engine.seats) if search.together else engine.teams[engine.side_of(state.seat)]
    before, now = guide.holdings(engine, state), guide.holdings(engine, after)
    gained = sum(now[seat] - before[seat] for seat in team)
    taken = sum(before) - sum(now) + gained
    if taken > max(gained, 0):
        return f"takes {count(taken, *guide.unit)} from the other side"
    return f"gains {count(gained, *guide.unit)} for your side" if gained > 0 else ""
