"""The dice tray, which both games use."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.message import Message
from textual.reactive import reactive

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.dice import Shown, draw_dice
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.panels import panel
from brick_tui.ui.widgets.picture import Picture


class Tray(NamedTuple):
    dice: tuple[Shown, ...] = ()
    title: str = "Dice"
    note: str = ""
    colour: str = "raised"
    """Of the heading."""
    between: str = ""
    """A sign for each gap, such as "+x"."""
    caption: str = ""
    chosen: int | None = None
    choosing: bool = False
    """Whether the arrows move among the dice."""


class DiceTray(Picture):
    DEFAULT_CSS = "DiceTray { height: 6; }"
    tray = reactive(Tray())

    @dataclass
    class Clicked(Message):
        die: int | None
        """Its index, or `None` for the tray around the dice."""

    def __init__(self, tray: Tray | None = None) -> None:
        super().__init__()
        self.tray = tray or Tray()

    def draw(self, canvas: Canvas) -> None:
        tray = self.tray
        inside = panel(canvas, canvas.area, tray.title, tray.colour, tray.note)
        canvas.zone(canvas.area, partial(self.post_message, self.Clicked(None)))
        felt, below = inside.split_y(-1 if canvas.area.height >= 6 else inside.height)
        dice = [
            die._replace(colour="yellow") if index == tray.chosen else die
            for index, die in enumerate(tray.dice)
        ]
        places = draw_dice(canvas, felt, dice, tray.between) if dice else []
        for index, (die, place) in enumerate(zip(dice, places, strict=True)):
            self._mark(canvas, place, die, index == tray.chosen)
            canvas.zone(place, partial(self.post_message, self.Clicked(index)))
        if tray.caption and below.height:
            canvas.fill(below, "panel")
            canvas.line(below, tray.caption, bold=True, align="centre")

    def _mark(self, canvas: Canvas, place: Rect, die: Shown, chosen: bool) -> None:
        below = Rect(place.x, place.bottom, place.width, 1)
        if chosen and place.height == 1:
            canvas.line(place, f"{die.face:^{place.width}}", "black", "accent", True)
        elif chosen and self.tray.choosing:
            canvas.line(below, "↑".center(place.width), "black", "accent", True)
        elif chosen:
            canvas.line(below, "↑", "accent_text", bold=True, align="centre")
        elif die.spent and place.height > 1:
            canvas.line(below, "used", "dim", align="centre")
