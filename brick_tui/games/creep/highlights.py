"""What is worth remembering of a game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from brick_tui.core.engine import Event
from brick_tui.core.game import Highlight
from brick_tui.core.players import Player
from brick_tui.core.text import count
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.state import Blasted, Defended, Repaired, Sank, Teleported, TreasureFound

MOST = 4


def highlights(
    engine: CreepEngine, events: Sequence[Event], players: Sequence[Player]
) -> list[Highlight]:
    """The biggest hit, then the rarer feats before the common ones."""
    blasts = [event for event in events if isinstance(event, Blasted) and event.destroyed]
    found = []
    if blasts:
        best = max(blasts, key=attrgetter("destroyed"))
        text = f"{count(best.destroyed, 'block')} off {players[best.victim].name}'s house"
        found.append(Highlight("Biggest hit", best.seat, text))
    for title, noun, words, amounts in _feats(events, blasts):
        totals = Counter[int]()
        for seat, amount in amounts:
            totals[seat] += amount
        for seat, total in (+totals).most_common(1):
            found.append(Highlight(title, seat, f"{count(total, noun)} {words}"))
    return found[:MOST]


def _feats(
    events: Sequence[Event], blasts: list[Blasted]
) -> Iterator[tuple[str, str, str, Iterable[tuple[int, int]]]]:
    """A title, what is counted, what was done with it, and each time by which seat how much."""
    spite = ((blast.seat, blast.destroyed) for blast in blasts if blast.by_griefer)
    yield "Worst griefer", "block", "destroyed out of spite", spite
    finds = ((event.seat, event.gained) for event in events if isinstance(event, TreasureFound))
    yield "Treasure hunter", "block", "found", finds
    saves = ((event.seat, event.saved) for event in events if isinstance(event, Defended))
    yield "Best defence", "block", "saved", saves
    repairs = ((event.seat, event.gained) for event in events if isinstance(event, Repaired))
    yield "Busiest builder", "block", "repaired", repairs
    trips = ((event.seat, 1) for event in events if isinstance(event, Teleported))
    yield "Portal hopper", "creeper", "sent through", trips
    sunk = ((event.seat, 1) for event in events if isinstance(event, Sank))
    yield "Creeper catcher", "creeper", "sunk", sunk
    yield "Master thief", "block", "stolen", ((blast.seat, blast.stolen) for blast in blasts)
    yield "Wrecker", "house", "flattened", ((blast.seat, not blast.left) for blast in blasts)
