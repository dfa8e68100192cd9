"""Building a twist, a card or a counter, with its sentence beneath. It changes the draft."""

import asyncio
from functools import partial
from typing import Any, ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, Static

from brick_tui.core.background import in_thread
from brick_tui.core.text import count
from brick_tui.rulesets.builder import PICTURE, REMOVE, Builder, Choice, Slot, Typed
from brick_tui.rulesets.tryout import try_out
from brick_tui.ui.art.icons import draw_icon
from brick_tui.ui.screens.base import LOADING
from brick_tui.ui.screens.dialogs import Ask
from brick_tui.ui.screens.picture_picker import PicturePicker
from brick_tui.ui.screens.rules.menu_dialog import MenuDialog
from brick_tui.ui.screens.rules.slot_rows import SlotRows
from brick_tui.ui.screens.undo_screen import UndoScreen
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.text import literal
from brick_tui.ui.widgets.verdict import Verdict

TRIES = 20
_SECONDS_TO_TRY = 2.0
_SECONDS_OF_CALM = 0.5  # bots wait until the changes pause


class _AskOn(Ask):
    """For typing that has already begun."""

    def body(self) -> ComposeResult:
        for widget in super().body():
            if isinstance(widget, Input):
                widget.select_on_focus = False
            yield widget


class BuilderScreen(UndoScreen):
    DEFAULT_CSS = """
    BuilderScreen > VerticalScroll { height: 1fr; margin: 1 1 0 2; }
    BuilderScreen > #book { height: auto; max-height: 9; margin: 0 1; }
    BuilderScreen #book Drawing { width: 9; height: 4; }
    BuilderScreen #sentence { width: 1fr; padding-left: 1; }
    """
    AUTO_FOCUS = "SlotRows"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("delete,backspace", "take_out", "take out", tooltip="Take this part out"),
        Binding("escape", "back", "done"),
    ]

    def __init__(self, builder: Builder) -> None:
        super().__init__(builder.draft)
        self.builder = builder

    def compose(self) -> ComposeResult:
        yield TitleBar("")
        yield VerticalScroll(SlotRows(), can_focus=False)
        with Horizontal(id="book", classes="panel") as book:
            book.border_title = "In the rulebook"
            yield Drawing(paper="panel")
            yield Static(id="sentence")
        yield Verdict()
        yield KeyBar()

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        builder = self.builder
        self.query_one(TitleBar).title = builder.title
        self.query_one(SlotRows).rows = builder.rows()
        sentence = literal(f"{builder.title}. ", bold=True) + literal(builder.sentence)
        self.query_one("#sentence", Static).update(sentence)
        drawing, picture = self.query_one(Drawing), builder.picture
        drawing.display = bool(picture)
        drawing.show(lambda canvas: draw_icon(canvas, canvas.area, picture) if picture else None)
        self.query_one(Verdict).show(self.draft)
        self._try_out()

    @work(exclusive=True, group="tryout")
    async def _try_out(self) -> None:
        bar, rules = self.query_one(TitleBar), self.draft.rules
        bar.note = "bots are trying it" if rules else ""
        if rules:
            await asyncio.sleep(_SECONDS_OF_CALM)
            job = partial(try_out, rules, TRIES, _SECONDS_TO_TRY)
            bar.note = (await self.app.runner(job, slow=True)).about(self.builder.key)

    def on_slot_rows_opened(self, message: SlotRows.Opened) -> None:
        self._offer(message.slot)

    @work(group=LOADING, description="")
    async def _offer(self, slot: Slot) -> None:
        choices = await in_thread(partial(self.builder.choices, slot))
        if slot.question == PICTURE:
            picker = PicturePicker(self.builder.picture)
            self.ask(picker, lambda name: self._take(self.builder.data | {"picture": name}))
        elif not choices:
            self.say("Nothing else fits here.")
        elif len(choices) == 1 and isinstance(choices[0].result, Typed):
            self._chosen(choices[0])
        else:
            self.ask(MenuDialog(slot.question, choices, slot.english), self._chosen)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        rows = self.query(SlotRows)
        offered = (choice for each in rows if each.rows for choice in each.slot.choices())
        return action != "take_out" or any(choice.english == REMOVE for choice in offered)

    def action_take_out(self) -> None:
        for choice in self.builder.choices(self.query_one(SlotRows).slot):
            if choice.english == REMOVE:
                self._chosen(choice)

    def on_key(self, event: events.Key) -> None:
        slot: Slot = self.query_one(SlotRows).slot
        if slot.typed and event.key in set("0123456789"):
            self._type(slot.typed._replace(value=event.key), goes_on=True)

    def _chosen(self, choice: Choice) -> None:
        if isinstance(choice.result, Typed):
            self._type(choice.result)
            return
        old = self.builder.data
        self._take(choice.result)
        is_moved = any(
            old.get(each) != choice.result.get(each) for each in ("when", "forbid", "for")
        )
        if is_moved and (lost := _parts_in(old) - _parts_in(choice.result)) > 0:
            self.say(f"{count(lost, 'part')} had no meaning there, and went. Press u to undo.")

    def _type(self, typed: Typed, goes_on: bool = False) -> None:
        check = partial(self._take, typed)
        question = (_AskOn if goes_on else Ask)(
            "Type it", typed.question, typed.value, typed.limit, check
        )
        self.app.push_screen(question)

    def _take(self, result: dict[str, Any] | Typed, text: str = "") -> None:
        self.change(partial(self.builder.take, result, text))


def _parts_in(data: dict[str, Any]) -> int:
    fields = data.keys() - {"when", "forbid", "for", "once"}
    return sum(len(data[field]) if field in ("if", "do") else 1 for field in fields)
