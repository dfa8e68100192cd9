"""How long each thing that happens in a move takes to show."""

from collections.abc import Iterator

from brick_tui import twists
from brick_tui.core.dice import Die
from brick_tui.core.engine import Event, Rolled
from brick_tui.games.warriors import state as events
from brick_tui.match import Step

_SECONDS: dict[type[Event], float] = {
    events.Picked: 0.4,
    events.Declared: 0.6,
    events.Guarded: 0.6,
    events.Healed: 0.9,
    events.Swapped: 0.8,
    Rolled: 0.45,
    events.Exploded: 0.6,
    events.Totalled: 0.3,
    events.Rerolled: 0.5,
    events.Clashed: 0.65,
    events.Fainted: 0.9,
    events.Recovered: 0.7,
    events.BattleEnded: 0.8,
    events.Rewarded: 1.6,
    events.Promoted: 1.0,
    events.Recruited: 0.7,
}


def _seconds(event: Event) -> float:
    match event:
        case events.Clashed(first=int()):
            return 1.1
        case events.Declared(boosted=False) | Rolled(dice=[Die(kind=twists.TWIST)]):
            return 0.0
    return _SECONDS.get(type(event), 0.0)


def timeline(step: Step) -> Iterator[tuple[Event, float, float]]:
    """Each event, with the second at which it starts and ends.

    Events of one kind share their time, and one that takes none goes with the one before it.
    """
    spans: dict[type[Event], tuple[float, float]] = {}
    span, end = (0.0, 0.0), 0.0
    for event in step.events:
        if seconds := _seconds(event):
            span = spans.setdefault(type(event), (end, end + seconds))
            end = max(end, span[1])
        yield event, *span


def duration(step: Step) -> float:
    return max((end for _, _, end in timeline(step)), default=0.0)


def so_far(step: Step, progress: float) -> Iterator[tuple[Event, float]]:
    """The events that have begun when a move has come so far, and how far each has come."""
    if progress == 1:
        yield from ((event, 1.0) for event in step.events)
        return
    now = progress * duration(step)
    for event, start, end in timeline(step):
        if now >= start:
            yield event, 1.0 if now >= end else (now - start) / (end - start)
