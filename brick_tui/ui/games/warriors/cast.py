"""A match's figures as the panels show them: named, dressed, and with their ranks' looks."""

from functools import lru_cache

from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import Side
from brick_tui.games.warriors.wording import figure_name
from brick_tui.match import Match
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.games.warriors.art.outfit import look_of
from brick_tui.ui.games.warriors.art.stage import Figure


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Cast:
    def __init__(self, match: Match) -> None:
        assert isinstance(match.engine, WarriorsEngine)
        self.engine = match.engine
        self.players = match.players
        self.colours = seat_colours(match.players)
        self._squad = lru_cache(64)(self._make_squad)

    def figure(self, seat: int, number: int, rank_index: int) -> Figure:
        """At full health."""
        player, rank = self.players[seat], self.engine.ranks[rank_index]
        look = look_of(player, number, self.colours[seat])
        name = look.name or capital(figure_name(player, number))
        return Figure(number, name, look, capital(rank.title), rank.look, rank.health, rank.health)

    def squad(self, seat: int, side: Side) -> tuple[Figure, ...]:
        return self._squad(seat, side.ranks, side.health)

    def _make_squad(
        self, seat: int, ranks: tuple[int, ...], health: tuple[int, ...]
    ) -> tuple[Figure, ...]:
        return tuple(
            self.figure(seat, index + 1, rank)._replace(health=health[index])
            for index, rank in enumerate(ranks)
        )
