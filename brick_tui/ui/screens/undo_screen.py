"""A screen that changes a draft of a house rule, in steps that can be taken back."""

from collections import deque
from collections.abc import Callable
from typing import Any, ClassVar

from textual.binding import Binding, BindingType

from brick_tui.rulesets.draft import Draft
from brick_tui.ui.screens.base import BrickScreen

MAX_UNDO = 1000


class UndoScreen(BrickScreen[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u", "undo", "undo", tooltip="Take back the last change")
    ]

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft
        self._earlier: deque[dict[str, Any]] = deque(maxlen=MAX_UNDO)

    def show(self) -> None:
        """Bring the screen into line with the draft."""
        raise NotImplementedError

    def change(self, action: Callable[[], object]) -> None:
        """Do something to the draft, as one step that can be undone."""
        before = self.draft.stated
        try:
            action()
        finally:
            self.changed_from(before)

    def changed_from(self, before: dict[str, Any]) -> None:
        if [*self.draft.stated.items()] != [*before.items()]:
            self._earlier.append(before)
        self.show()

    def action_undo(self) -> None:
        if self._earlier:
            self.draft.restore(self._earlier.pop())
            self.show()
        else:
            self.say("There is nothing to undo.")

    def action_back(self) -> None:
        self.close(True)
