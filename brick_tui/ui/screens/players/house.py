"""Choosing a player's colour, and the style of their house."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from brick_tui.core.players import Player
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import HOUSE_COLOURS, ink_on
from brick_tui.ui.games.pictures import GamePictures
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.players.portraits import draw_label, draw_scene
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.form import stepped
from brick_tui.ui.widgets.picture import Drawing


class HouseScreen(BrickScreen[Player]):
    """It stores nothing, and answers with the player as chosen. Escape means done."""

    DEFAULT_CSS = """
    HouseScreen > Drawing { margin: 0 1; }
    HouseScreen > #styles { height: 30%; min-height: 7; max-height: 11; }
    HouseScreen > #colours { height: 3; margin: 1 1 0 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "colour(-1)", show=False),
        Binding("right", "colour(1)", "colour", key_display="Left Right"),
        Binding("up,shift+tab", "style(-1)", show=False),
        Binding("down", "style(1)", "house", key_display="Up Down"),
        Binding("tab", "style(1)", show=False),
        Binding("enter,space,escape", "back", "done"),
    ]

    def __init__(self, player: Player, colour: str, art: GamePictures) -> None:
        """`colour` is the one they have until they choose."""
        super().__init__()
        self._player, self._usual_colour, self._art = player, colour, art

    def compose(self) -> ComposeResult:
        thing = "house" if self._art.house_styles else "colour"
        yield TitleBar(f"{self._player.name}'s {thing}")
        yield Drawing(self._draw_large)
        if self._art.house_styles:
            yield Drawing(self._draw_styles, id="styles")
        yield Drawing(self._draw_colours, id="colours")
        yield KeyBar()

    @property
    def _colour(self) -> str:
        return self._player.colour if self._player.colour in HOUSE_COLOURS else self._usual_colour

    @property
    def _house(self) -> str:
        styles = self._art.house_styles
        return self._player.house if self._player.house in styles else styles[0]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "style" or bool(self._art.house_styles)

    def action_colour(self, by: int) -> None:
        self._pick(colour=stepped(HOUSE_COLOURS, self._colour, by))

    def action_style(self, by: int) -> None:
        self._pick(house=stepped(self._art.house_styles, self._house, by))

    def _pick(self, colour: str = "", house: str = "") -> None:
        old = self._player
        self._player = replace(old, colour=colour or old.colour, house=house or old.house)
        for drawing in self.query(Drawing):
            drawing.redraw()

    def action_back(self) -> None:
        self.close(self._player)

    def _draw_large(self, canvas: Canvas) -> None:
        draw_scene(canvas, canvas.area, self._player, self._colour, self._art)

    def _draw_styles(self, canvas: Canvas) -> None:
        styles = self._art.house_styles
        for style, place in zip(styles, _shelf(canvas.area, len(styles), 26), strict=True):
            picture, label = place.split_y(-1)
            canvas.fill(picture, "panel")
            self._art.draw_house(canvas, picture, self._colour, style)
            draw_label(canvas, label, style, style == self._house)
            canvas.zone(place, partial(self._pick, house=style))

    def _draw_colours(self, canvas: Canvas) -> None:
        places = _shelf(canvas.area, len(HOUSE_COLOURS), 16)
        for colour, place in zip(HOUSE_COLOURS, places, strict=True):
            brick, label = place.split_y(-1)
            if canvas.skin.pixels:
                studs = (".aa" * brick.width)[: brick.width - 1]
                rows = [studs, *["a" * brick.width] * 2, "b" * brick.width]
                canvas.pixels(brick.x, 2 * brick.y, rows, {"a": colour, "b": f"{colour}_dark"})
            else:
                canvas.fill(brick.row(1), colour, "#", ink_on(colour))
            draw_label(canvas, label, colour, colour == self._colour)
            canvas.zone(place, partial(self._pick, colour=colour))


def _shelf(area: Rect, things: int, widest: int) -> list[Rect]:
    width = min(widest, (area.width + 1) // things)
    left = area.centred(width * things - 1, 1).x
    return [Rect(left + width * index, area.y, width - 1, area.height) for index in range(things)]
