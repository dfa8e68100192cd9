"""What the screens away from the table ask of each game: previews, houses, figures and parts."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from textual.screen import Screen

from brick_tui.core.players import Look, Player
from brick_tui.core.rules import Rules
from brick_tui.match import Match
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect


class NewPart(NamedTuple):
    """A part for figures, which stars have just earned."""

    name: str
    draw: Callable[[Canvas, Rect, Player], None]
    """The player's first figure, wearing it."""
    try_on: Callable[[Player, int], Screen[tuple[Look, ...]]]
    """From a player and their stars, to the figure builder with the part already on."""


class GamePictures:
    house_styles: Sequence[str] = ()
    has_figures = False

    def draw_preview(self, canvas: Canvas, match: Match, state: Any) -> None:
        raise NotImplementedError

    def draw_winner(self, canvas: Canvas, area: Rect, match: Match, seat: int) -> None:
        """A seat's own house or figures, for the result."""
        raise NotImplementedError

    def draw_house(self, canvas: Canvas, area: Rect, colour: str, style: str) -> None:
        """For a game that has `house_styles`."""
        raise NotImplementedError

    def draw_figures(self, canvas: Canvas, area: Rect, player: Player, colour: str) -> None:
        """For a game that `has_figures`, as is all that follows."""
        raise NotImplementedError

    def draw_face(self, canvas: Canvas, area: Rect, look: Look) -> None:
        """A portrait, from 11 by 5."""
        raise NotImplementedError

    def figure_builder(
        self, rules: Rules, player: Player, seat: int, colour: str, stars: int
    ) -> Screen[tuple[Look, ...]]:
        raise NotImplementedError

    def new_parts(self, stars_before: int, stars: int) -> list[NewPart]:
        return []
