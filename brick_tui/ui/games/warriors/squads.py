"""A match's figures as the panels show them: named, dressed, and with their ranks' looks."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from brick_tui.core.text import capital
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ranks import Rank
from brick_tui.games.warriors.state import Side
from brick_tui.match import Match
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.games.warriors.art.kits import YOUNG
from brick_tui.ui.games.warriors.art.outfit import look_of
from brick_tui.ui.games.warriors.art.stage import Figure

_USUAL_RANKS = ("basic", "upgraded", "superb")


def kit_of(rank: Rank, ranks: Sequence[Rank]) -> tuple[str, int]:
    """Of the ranks that share a look, the weakest dragon is a hatchling, and others wear stars."""
    alike = [
        other for other in ranks if (other.look == rank.look and other.enabled) or other is rank
    ]
    place = sorted(alike, key=lambda other: other.health).index(rank)
    if rank.look in YOUNG and len(alike) > 1:
        return (rank.look, place - 1) if place else (YOUNG[rank.look], 0)
    return rank.look, place


class Squads:
    def __init__(self, match: Match) -> None:
        assert isinstance(match.engine, WarriorsEngine)
        self.engine = match.engine
        self.players = match.players
        self.colours = seat_colours(match.players)
        self._kits = [kit_of(rank, self.engine.ranks) for rank in self.engine.ranks]
        self._squad = lru_cache(64)(self._make_squad)

    def figure(self, seat: int, number: int, rank_index: int) -> Figure:
        """At full health. One with no name of its own goes by its rank, if that says anything."""
        rank = self.engine.ranks[rank_index]
        look, title = look_of(self.players[seat], number, self.colours[seat]), capital(rank.title)
        name = look.name or (f"Figure {number}" if rank.title in _USUAL_RANKS else title)
        kit, stars = self._kits[rank_index]
        return Figure(number, name, look, title, kit, rank.health, rank.health, stars)

    def squad(self, seat: int, side: Side) -> tuple[Figure, ...]:
        return self._squad(seat, side.ranks, side.health)

    def _make_squad(
        self, seat: int, ranks: tuple[int, ...], health: tuple[int, ...]
    ) -> tuple[Figure, ...]:
        figures = [self.figure(seat, number, rank) for number, rank in enumerate(ranks, 1)]
        alike = Counter(figure.name for figure in figures)
        return tuple(
            f._replace(name=f"{f.name} {f.number}" if alike[f.name] > 1 else f.name, health=left)
            for f, left in zip(figures, health, strict=True)
        )
