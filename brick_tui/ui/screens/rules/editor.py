"""The editor for a house rule: each setting with its help, checked as it is typed."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from brick_tui.core.errors import RulesetError
from brick_tui.core.rules import Rules
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.outline import Kind, Setting
from brick_tui.ui.kit import (
    Canvas,
    Choose,
    Key,
    ListView,
    Option,
    Page,
    Rect,
    TextField,
    frame,
    message_line,
    panel,
    soft,
)
from brick_tui.ui.screens.rules import typing_in
from brick_tui.ui.screens.rules.explanation import Explanation, draw_verdict
from brick_tui.ui.screens.rules.painter import PainterScreen

if TYPE_CHECKING:
    from brick_tui.ui.app import BrickApp

TABS_WIDTH = 16
LABEL_WIDTH = 28
MAX_WIDTH = 120
MAX_TYPED = 1000


def open_lab(app: "BrickApp", rules: Rules, parent: Rules | None) -> None:
    from brick_tui.ui.screens.lab import LabScreen

    app.open_page(LabScreen(rules, parent))


def _title(table: str) -> str:
    return table.rpartition(".")[2].replace("_", " ").capitalize() or "Name"


class EditorScreen(Page):
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.settings = [each for each in draft.settings.values() if each.kind is not Kind.LIST]
        self.tables = list(dict.fromkeys(setting.table for setting in self.settings))
        self.cursor = ListView(len(self.settings))
        self.cursor.select(len(self._in_table("")))  # the first rule, past the name
        self.field: TextField | None = None
        self.explanation = Explanation(draft)
        self._before_typing: object = None
        self._dropped = False

    def closed(self) -> None:
        # Ctrl+C or a lost connection leaves no time to ask.
        if not self._dropped:
            with suppress(RulesetError):
                self.draft.rescue()

    @property
    def setting(self) -> Setting:
        return self.settings[self.cursor.index]

    def _in_table(self, table: str) -> list[Setting]:
        return [setting for setting in self.settings if setting.table == table]

    def typed(self, key: str) -> bool:
        kind = self.setting.kind
        starts = key.isdecimal() or (kind is Kind.FACES and key in ("c", "C"))
        if self.field is None and starts and kind in (Kind.NUMBER, Kind.FACES):
            self._begin_typing(replace=True)
        if self.field is None or not self.field.typed(key):
            return False
        self.draft.set(self.setting.key, typing_in.from_keys(self.setting, self.field.text))
        return True

    def keys(self) -> list[Key]:
        if self.field:
            return [
                Key("enter tab", "done", self._end_typing),
                Key("up", "", partial(self._go, self.cursor.index - 1)),
                Key("down", "", partial(self._go, self.cursor.index + 1)),
                Key("escape", "put it back", self._cancel_typing),
            ]
        setting, draft = self.setting, self.draft
        keys = [
            Key("enter space", "paint" if setting.kind is Kind.MAP else "change", self._change),
            Key("s ctrl+s", "save", self._save),
            Key("p", "play this now", lambda: self.app.set_up(draft.playable())),
            Key("l", "lab", lambda: open_lab(self.app, draft.playable(), draft.parent)),
            Key("tab pagedown", "next group", partial(self._turn, 1), False),
            Key("shift+tab pageup", "", partial(self._turn, -1)),
            Key("escape", "back", self._leave),
        ]
        if draft.differs(setting.key):
            reset = partial(draft.reset, setting.key)
            keys.append(Key("r delete", "reset", reset))
        if setting.kind in typing_in.STEPPED:
            keys.append(Key("left -", "less", partial(self._step, self.cursor.index, -1), False))
            keys.append(Key("right +", "more", partial(self._step, self.cursor.index, 1), False))
        return [*keys, *self.cursor.keys()]

    def _go(self, index: int) -> bool:
        """Move to a setting, unless what is being typed is not allowed."""
        if arrived := self._end_typing():
            self.cursor.select(index)
        return arrived

    def _turn(self, by: int) -> None:
        at = self.tables.index(self.setting.table)
        self._open_table(self.tables[(at + by) % len(self.tables)])

    def _open_table(self, table: str) -> None:
        self._go(self.settings.index(self._in_table(table)[0]))

    def _click(self, index: int) -> None:
        if index != self.cursor.index:
            self._go(index)
        elif self.field is None:
            self._change()

    def _step(self, index: int, by: int) -> None:
        if self._go(index):
            key = self.setting.key
            self.draft.set(key, typing_in.step(self.setting, self.draft.values[key], by))

    def _change(self) -> None:
        setting = self.setting
        if setting.kind is Kind.MAP:
            self.app.open_page(PainterScreen(self.draft, setting))
        elif setting.kind in typing_in.TYPED:
            self._begin_typing(replace=setting.kind is Kind.NUMBER)
        else:
            self._step(self.cursor.index, 1)

    def _begin_typing(self, replace: bool) -> None:
        self._before_typing = value = self.draft.values[self.setting.key]
        self.field = TextField(typing_in.shown(self.setting, value), MAX_TYPED, replace)

    def _end_typing(self) -> bool:
        if self.field and not self.draft.allows(self.setting.key):
            self.say("That is not allowed. Fix it, or press Esc to put it back.", warning=True)
            return False
        self.field = None
        return True

    def _cancel_typing(self) -> None:
        self.draft.set(self.setting.key, self._before_typing)
        self.field = None

    def _save(self) -> None:
        self.say(f"Saved as {self.app.home.show(self.draft.save())}")

    def _save_and_close(self) -> None:
        self.draft.save()
        self.close()

    def _drop(self) -> None:
        self._dropped = True
        self.close()

    def _leave(self) -> None:
        if not self.draft.unsaved:
            self.close()
            return
        options = [
            Option("Save and leave", self._save_and_close),
            Option("Keep editing", lambda: None),
            Option("Leave without saving", self._drop),
        ]
        self.app.open_page(Choose("Not saved yet", options))

    def draw(self, canvas: Canvas) -> None:
        draft = self.draft
        note = "not saved" if draft.unsaved else "saved"
        body = frame(canvas, self, f"House rule · {draft.values['name']}", note)
        body = body.centred(MAX_WIDTH, body.height)
        tabs, page = body.split_x(TABS_WIDTH, gap=1)
        self._draw_tabs(canvas, tabs)
        settings = self._in_table(self.setting.table)
        top, bottom = page.split_y(len(settings) + 1, gap=1)
        rows = panel(canvas, top, _title(self.setting.table))._replace(x=top.x, width=top.width)
        for row, setting in enumerate(settings):
            self._draw_setting(canvas, rows.row(row), setting)
        canvas.zone(body, scroll=lambda by: self._go(self.cursor.index + by))
        self.explanation.draw(canvas, bottom, self.setting)
        if self.setting.kind is Kind.MAP:
            canvas.zone(bottom, self._change)
        if self.message is None:
            draw_verdict(canvas, canvas.area.row(-2).inset(1), draft)
        message_line(canvas, self.message)

    def _draw_tabs(self, canvas: Canvas, area: Rect) -> None:
        rows = 2 if area.height >= 2 * len(self.tables) - 1 else 1
        for index, table in enumerate(self.tables):
            place, is_open = area.row(index * rows), table == self.setting.table
            ink = "white" if is_open else "text"
            canvas.fill(place, "bar" if is_open else "raised")
            canvas.line(place, f"{'›' if is_open else ' '} {_title(table)}", ink, bold=is_open)
            marks = {self._mark(setting) for setting in self._in_table(table)}
            canvas.line(place.inset(1), "!" if "!" in marks else max(marks), ink, align="right")
            canvas.zone(place, partial(self._open_table, table))

    def _mark(self, setting: Setting) -> str:
        if any(problem.key == setting.key for problem in self.draft.problems):
            return "!"
        return "*" if setting.table and self.draft.differs(setting.key) else ""

    def _draw_setting(self, canvas: Canvas, area: Rect, setting: Setting) -> None:
        index, mark = self.settings.index(setting), self._mark(setting)
        ink = "black" if index == self.cursor.index else "text"
        if index == self.cursor.index:
            canvas.fill(area, "accent")
            canvas.line(area, "›", ink, bold=True)
        canvas.zone(area, partial(self._click, index))
        label, value = area.inset(2).split_x(LABEL_WIDTH if setting.table else LABEL_WIDTH // 2)
        after = canvas.line(label, _title(setting.name), ink)
        canvas.text(after + 1, area.y, mark, soft(ink, "bad" if mark == "!" else "good"), bold=True)
        if self.field and index == self.cursor.index:
            self.field.draw(canvas, value)
            return
        text = typing_in.shown(setting, self.draft.values[setting.key])
        if setting.kind not in typing_in.STEPPED:
            canvas.line(value, text, ink, bold=True)
            return
        value = value._replace(width=19)
        canvas.line(value.inset(2), text, ink, bold=True, align="centre")
        for by, arrow, x in ((-1, "«", value.x), (1, "»", value.right - 1)):
            canvas.text(x, area.y, arrow, soft(ink, "accent_text"), bold=True)
            canvas.zone(Rect(x - 1, area.y, 3, 1), partial(self._step, index, by))
