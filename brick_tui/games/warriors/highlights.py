"""A few things worth remembering from a game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from brick_tui.core.engine import Event
from brick_tui.core.game import Highlight
from brick_tui.core.players import Player
from brick_tui.core.text import count
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.squad import figure_name
from brick_tui.games.warriors.state import Clashed, Exploded, Promoted, Recruited

MOST = 4
NARROW = 3  # the most health with which an escape is worth telling


def highlights(
    engine: WarriorsEngine, events: Sequence[Event], players: Sequence[Player]
) -> list[Highlight]:
    clashes = [event for event in events if isinstance(event, Clashed)]
    return [*_from_clashes(engine, clashes, players), *_from_totals(events)][:MOST]


def _from_clashes(
    engine: WarriorsEngine, clashes: list[Clashed], players: Sequence[Player]
) -> Iterator[Highlight]:
    def figure(clash: Clashed, seat: int) -> str:
        return figure_name(engine.rules, players, seat, clash.numbers[seat])

    hits = [(clash, seat) for clash in clashes for seat in (0, 1) if clash.dealt[seat]]
    if hits:
        clash, seat = max(hits, key=lambda hit: hit[0].dealt[hit[1]])
        yield Highlight("Biggest hit", seat, f"{figure(clash, seat)} dealt {clash.dealt[seat]}")
    knockouts = [(clash, seat) for clash, seat in hits if not clash.health[1 - seat]]
    tally = Counter((seat, figure(clash, seat)) for clash, seat in knockouts)
    for (seat, name), felled in tally.most_common(1):
        yield Highlight("Best figure", seat, f"{name} made {count(felled, 'knockout')}")
    if escapes := [(clash, seat) for clash, seat in knockouts if 0 < clash.health[seat] <= NARROW]:
        clash, seat = min(escapes, key=lambda escape: escape[0].health[escape[1]])
        text = f"{figure(clash, seat)} won a duel with {clash.health[seat]} health left"
        yield Highlight("Closest call", seat, text)


def _from_totals(events: Sequence[Event]) -> Iterator[Highlight]:
    criticals, spent = Counter[int](), Counter[int]()
    for event in events:
        if isinstance(event, Exploded):
            criticals[event.seat] += event.dice
        elif isinstance(event, Promoted | Recruited):
            spent[event.seat] += event.gold
    if criticals[0] != criticals[1]:
        seat, most = criticals.most_common(1)[0]
        text = count(most, "critical hit")
        yield Highlight("Luckiest dice", seat, text)
    if spent[0] != spent[1]:
        seat, most = spent.most_common(1)[0]
        yield Highlight("Big spender", seat, f"{most} gold spent in camp")
