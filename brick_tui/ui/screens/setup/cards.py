"""The set-up screen's cards: the games to choose from, and who is at the table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.reactive import reactive

from brick_tui.core.players import Player
from brick_tui.games import GAMES
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.palette import ink_on
from brick_tui.ui.games import GAME_UIS, pictures_of, setup_of
from brick_tui.ui.screens.players.portraits import draw_label, draw_scene
from brick_tui.ui.screens.setup.rows import name_of
from brick_tui.ui.screens.setup.seats import is_person
from brick_tui.ui.widgets.picture import Picture


def _asks(card: Picture, action: str) -> Callable[[], object]:
    return partial(card.call_later, card.run_action, f"screen.{action}")


class GameCard(Picture):
    paper = "panel"
    chosen = reactive(False)

    def __init__(self, game: str, colour: str) -> None:
        super().__init__()
        self.game, self._colour = game, colour

    def draw(self, canvas: Canvas) -> None:
        (label, picture), blurb = canvas.area.split_y(1), setup_of(self.game).blurb
        draw_label(canvas, label, GAMES[self.game].title, self.chosen)
        if picture.height > 8:
            picture, words = picture.split_y(-2)
            canvas.paragraph(
                words.inset(1), blurb, "text" if self.chosen else "dim", align="centre"
            )
        if picture.height:
            GAME_UIS[self.game].draw_emblem(canvas, picture, self._colour)
        canvas.zone(canvas.area, _asks(self, f"game({self.game!r})"), tip=blurb)


class Sitter(NamedTuple):
    seat: int
    player: Player
    colour: str
    game: str
    tags: Sequence[str]
    starts: bool
    pointed: bool


class SeatCard(Picture):
    sitter: reactive[Sitter | None] = reactive(None)

    def watch_sitter(self) -> None:
        self.display = self.sitter is not None

    def draw(self, canvas: Canvas) -> None:
        if self.sitter is None:
            return
        seat, player, colour, game, tags, starts, pointed = self.sitter
        picture, plate = canvas.area.split_y(-1)
        draw_scene(canvas, picture, player, colour, pictures_of(game))
        for row, tag in [*enumerate(tags), *[(-1, " starts ")] * starts]:
            canvas.line(picture.row(row), tag, "text", "panel", align="centre")
        canvas.fill(plate, colour, " " if canvas.skin.colours else "─")
        label = "›" * pointed + name_of(player)
        canvas.line(plate, label, ink_on(colour), bold=True, align="centre")
        canvas.zone(canvas.area, _asks(self, f"sitter({seat})"), tip="Choose who sits here")
        if is_person(player):
            canvas.zone(picture, _asks(self, f"looks({seat})"), tip=f"Change {player.name}'s looks")
