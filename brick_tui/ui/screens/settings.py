"""Settings, each applied and stored as it is changed."""

from functools import partial

from brick_tui.storage.settings import CHOICES
from brick_tui.ui.art.dice import Shown, draw_dice
from brick_tui.ui.art.emblems import draw_creep_emblem, draw_warriors_emblem
from brick_tui.ui.kit import Canvas, Form, Key, Page, Row, frame, message_line, panel, stepped

_ROWS = {
    "theme": ("Theme", "The colours of the table."),
    "speed": ("Animation", "How fast things move. Any key skips an animation."),
    "characters": ("Characters", "Choose ascii if the pictures look broken."),
    "colours": ("Colours", "How many colours to use. On auto, the terminal is asked."),
}


class SettingsScreen(Page):
    def __init__(self) -> None:
        self.form = Form(self._rows)

    def _rows(self) -> list[Row]:
        return [
            Row(label, getattr(self.app.settings, name), partial(self._step, name), help=summary)
            for name, (label, summary) in _ROWS.items()
        ]

    def _step(self, name: str, by: int) -> None:
        settings = self.app.settings
        setattr(settings, name, stepped(CHOICES[name], getattr(settings, name), by))
        self.app.save_settings()

    def keys(self) -> list[Key]:
        return self.form.keys()

    def draw(self, canvas: Canvas) -> None:
        body = frame(canvas, self, "Settings").centred(78, 20)
        rows, rest = body.split_y(len(_ROWS) + 2)
        self.form.draw(canvas, rows.centred(40, len(_ROWS)))
        canvas.line(rest.row(0), self.form.row.help, "dim", align="centre")
        sample = panel(canvas, rest.row(3, 9), "How it looks")
        creep, rest = sample.split_x(24, gap=2)
        dice, warriors = rest.split_x(-28, gap=2)
        draw_creep_emblem(canvas, creep, "yellow")
        draw_dice(canvas, dice, [Shown(5), Shown("C")])
        draw_warriors_emblem(canvas, warriors, "red")
        message_line(canvas, self.message)
