"""Building figures: giving each a name and a colour."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from inspect import isawaitable

from brick_tui.core.players import FIGURE_COLOURS, MAX_NAME, Look
from brick_tui.core.text import clean
from brick_tui.ui.art.figures import draw_figure
from brick_tui.ui.kit import (
    SEAT_COLOURS,
    Ask,
    Canvas,
    Form,
    Key,
    Page,
    Rect,
    Row,
    frame,
    message_line,
    panel,
    stepped,
)

RANKS = ("basic", "upgraded", "superb")


class SquadScreen(Page):
    def __init__(
        self,
        player: str,
        seat: int,
        size: int,
        looks: Sequence[Look],
        keep: Callable[[tuple[Look, ...]], object] | None = None,
    ) -> None:
        self.player = player
        self.own_colour = SEAT_COLOURS[seat]
        self.size = size
        self.looks = [*looks, *[Look()] * (size - len(looks))]
        self.keep = keep
        self.form = Form(self._rows, label_width=24)

    def _rows(self) -> list[Row]:
        return [
            Row(
                f"{index + 1} {look.name or '(no name yet)'}",
                look.colour or self.own_colour,
                partial(self._paint, index),
                partial(self._ask_name, index),
            )
            for index, look in enumerate(self.looks[: self.size])
        ]

    async def _change(self, index: int, look: Look) -> None:
        self.looks[index] = look
        if self.keep and isawaitable(result := self.keep(tuple(self.looks))):
            await result
        self.app.settings.remember_squad(self.player, tuple(self.looks))
        self.app.save_settings()

    async def _paint(self, index: int, by: int) -> None:
        look = self.looks[index]
        colour = stepped(FIGURE_COLOURS, look.colour or self.own_colour, by)
        await self._change(index, replace(look, colour=colour))

    def _ask_name(self, index: int) -> None:
        async def rename(name: str) -> None:
            await self._change(index, replace(self.looks[index], name=clean(name)))

        title = f"Name figure {index + 1}"
        self.app.open_page(Ask(title, "", rename, self.looks[index].name, MAX_NAME))

    def keys(self) -> list[Key]:
        labels = {"choose": "name", "previous": "colour", "next": "colour"}
        keys = [key._replace(label=labels.get(key.label, key.label)) for key in self.form.keys()]
        return [*keys, Key("escape", "done", self.close)]

    def draw(self, canvas: Canvas) -> None:
        body = frame(canvas, self, f"Build {self.player}'s figures")
        stage, rows = body.centred(100, 34).split_y(9 if body.height < 30 else 16, gap=1)
        look = self.looks[self.form.cursor.index]
        colour = look.colour or self.own_colour
        inside = panel(canvas, stage, look.name or f"Figure {self.form.cursor.index + 1}", colour)
        width = inside.width // len(RANKS)
        for index, rank in enumerate(RANKS):
            place = Rect(inside.x + index * width, inside.y, width, inside.height)
            draw_figure(canvas, place.split_y(-1)[0], rank, colour)
            canvas.line(place.row(-1), rank, "dim", align="centre")
        self.form.draw(canvas, rows.centred(46, rows.height))
        message_line(canvas, self.message)
