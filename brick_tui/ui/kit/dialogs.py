"""Small pages that float over another and ask one thing."""

from collections.abc import Callable, Sequence
from functools import partial
from inspect import isawaitable
from typing import NamedTuple

from brick_tui.ui.art.canvas import Action, Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import width_of, wrap
from brick_tui.ui.kit.chrome import box, button, key_bar
from brick_tui.ui.kit.field import TextField
from brick_tui.ui.kit.lists import ListView, soft
from brick_tui.ui.kit.page import Key, Page

WIDTH = 58


class Dialog(Page):
    overlay = True

    def __init__(self, title: str, text: str = "") -> None:
        self.title = title
        self.text = text

    def draw_box(self, canvas: Canvas, rows: int, width: int = WIDTH) -> Rect:
        """Draw the box and its text. Returns up to `rows` of space below the text."""
        text_rows = len(wrap(self.text, width - 4)) + 1 if self.text else 0
        area = canvas.area.inset(1, 1).centred(width, text_rows + rows + 4)
        canvas.zone(canvas.area, self.close)
        canvas.zone(area, lambda: None)
        inside = box(canvas, area, self.title).inset(0, 1)
        words, rest = inside.split_y(min(text_rows, max(0, inside.height - min(rows, 4))))
        canvas.paragraph(words, self.text)
        key_bar(canvas, self)
        return rest

    def finish(self, action: Action | None) -> object:
        self.close()
        return action() if action else None


class Confirm(Dialog):
    """Yes or no. It starts on no, so that a stray Enter does no harm."""

    def __init__(
        self, title: str, text: str, on_yes: Action, yes: str = "Yes", no: str = "No"
    ) -> None:
        super().__init__(title, text)
        self.answers = [(yes, partial(self.finish, on_yes)), (no, partial(self.finish, None))]
        self.cursor = ListView(2, 1)

    def keys(self) -> list[Key]:
        return [
            Key("y", "yes", self.answers[0][1]),
            Key("n", "no", self.close),
            Key("left right up down tab", "", partial(self.cursor.cycle, 1)),
            Key("enter space", "choose", self.answers[self.cursor.index][1]),
        ]

    def draw(self, canvas: Canvas) -> None:
        row = self.draw_box(canvas, 1)
        for index, place in enumerate(row.split_x(row.width // 2 - 1, gap=2)):
            label, action = self.answers[index]
            hover = partial(self.cursor.select, index)
            button(canvas, place, label, action, index == self.cursor.index, hover)


class Tell(Dialog):
    """Something that the player must not miss."""

    def keys(self) -> list[Key]:
        return [Key("enter space", "OK", self.close)]

    def draw(self, canvas: Canvas) -> None:
        row = self.draw_box(canvas, 1, width=72).row(0)
        button(canvas, row.centred(12, 1), "OK", self.close, True)


class Ask(Dialog):
    """A line of text. It stays open, showing why, if `on_answer` raises a `BrickError`."""

    def __init__(
        self,
        title: str,
        text: str,
        on_answer: Callable[[str], object],
        value: str = "",
        limit: int = 100,
    ) -> None:
        super().__init__(title, text)
        self.on_answer = on_answer
        self.field = TextField(value, limit, replace=True)

    def typed(self, key: str) -> bool:
        return self.field.typed(key)

    def keys(self) -> list[Key]:
        return [Key("enter", "OK", self.answer)]

    async def answer(self) -> None:
        if isawaitable(result := self.on_answer(self.field.text.strip())):
            await result
        self.app.remove_page(self)

    def draw(self, canvas: Canvas) -> None:
        problem = self.message.text if self.message else ""
        problem_rows = len(wrap(problem, WIDTH - 4)) + 1 if problem else 0
        area = self.draw_box(canvas, 1 + problem_rows)
        self.field.draw(canvas, area)
        canvas.paragraph(area.split_y(2)[1], problem, "bad", bold=True)


class Option(NamedTuple):
    label: str
    action: Action
    note: str = ""


class Choose(Dialog):
    def __init__(self, title: str, options: Sequence[Option], text: str = "", at: int = 0) -> None:
        super().__init__(title, text)
        self.options = options
        self.cursor = ListView(len(options), at)

    def keys(self) -> list[Key]:
        return [Key("enter space", "choose", self.choose), *self.cursor.keys()]

    def choose(self) -> object:
        return self.finish(self.options[self.cursor.index].action)

    def draw(self, canvas: Canvas) -> None:
        def draw_option(area: Rect, index: int, ink: str) -> None:
            label, _, note = self.options[index]
            x = canvas.line(area, label, ink) + 2
            canvas.line(Rect(x, area.y, area.right - x, 1), note, soft(ink), align="right")

        widest = max(width_of(label + note) for label, _, note in self.options)
        area = self.draw_box(canvas, len(self.options), min(76, max(44, widest + 10)))
        self.cursor.draw(canvas, area, draw_option, self.choose, one_click=True)
