"""A guest's code: showing this visit's, and taking an earlier one."""

from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button

from brick_tui.server.context import Visit
from brick_tui.server.lobby import wording
from brick_tui.server.screens.bricks import CodeBricks, copy
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.dialogs import Ask, Dialog
from brick_tui.ui.widgets.choices import Brick, Bricks


def ask_for_guest_code(screen: BrickScreen[Any], visit: Visit, table: str = "") -> None:
    """With the right code they become that guest, and go on to `table`."""
    person = visit.person

    def come_back(_code: str) -> None:
        if visit.person != person:
            visit.wanted_table = table
            screen.app.exit()  # and the visit starts another app, as that guest

    text = (
        "Type the guest code of your earlier visit, like BCDF-GHJK-MNPQ-RSTV. If it is lost, "
        "press Esc: you can still watch that game, and sit down to a new one."
    )
    screen.ask(Ask("Welcome back", text, check=visit.return_as_guest), come_back)


class GuestScreen(Dialog[None]):
    DEFAULT_CSS = "GuestScreen CodeBricks { margin-bottom: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c", "copy", "copy the code", tooltip="Copy your guest code")
    ]
    width = 74

    def __init__(self, visit: Visit, may_swap: bool = True) -> None:
        super().__init__("Your guest code", wording.guest_reminder(visit.person))
        self._visit = visit
        self._person = visit.person
        self._may_swap = may_swap
        visit.has_seen_code = True

    def body(self) -> ComposeResult:
        yield CodeBricks(self._person.guest_code.split("-"), paper="panel")
        with Bricks():
            yield Brick("OK", "ok")
            yield Brick("Copy", "copy")
            if self._may_swap:
                yield Brick("Use an older code", "swap")

    @on(Button.Pressed, "#ok")
    def _dismiss(self) -> None:
        self.close()

    @on(Button.Pressed, "#copy")
    def action_copy(self) -> None:
        copy(self.app, self._person.guest_code)

    @on(Button.Pressed, "#swap")
    def _ask_for_code(self) -> None:
        ask_for_guest_code(self, self._visit)
