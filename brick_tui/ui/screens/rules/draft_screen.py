"""The part of the editor that keeps a draft safe: undo, saving, leaving and quitting."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType

from brick_tui.core.background import in_thread
from brick_tui.core.errors import RulesetError
from brick_tui.rulesets.values import EXTENDS
from brick_tui.ui.screens import navigation
from brick_tui.ui.screens.base import LOADING
from brick_tui.ui.screens.dialogs import Choose, Offer, Tell
from brick_tui.ui.screens.lab import LabScreen, WishScreen
from brick_tui.ui.screens.undo_screen import UndoScreen

_KEEP = "Keep it"


class DraftScreen(UndoScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s,ctrl+s", "save", "save", tooltip="Save this house rule"),
        Binding("p", "play", "play", tooltip="Play these rules now, saved or not"),
        Binding("l", "lab", "lab", tooltip="Have bots play these rules, and measure them"),
        Binding("w", "wish", "wish", tooltip="Wish for a fairer or shorter game"),
    ]
    _is_dropped = False

    def action_play(self) -> None:
        self.go(navigation.SetUp(self.draft.playable()))

    def action_lab(self) -> None:
        rules = self.draft.playable()
        self.ask(LabScreen(rules, self.draft.parent, self._extends, _KEEP), self._take)

    def action_wish(self) -> None:
        self.ask(WishScreen(self.draft.playable(), self._extends, _KEEP), self._take)

    @property
    def _extends(self) -> str:
        return str(self.draft.stated.get(EXTENDS, ""))

    def _take(self, changes: Mapping[str, object]) -> None:
        self.change(partial(self.draft.change, changes))

    def action_save(self) -> None:
        self._save()

    @work(group=LOADING)
    async def _save(self, then_leave: bool = False) -> None:
        meant = self.draft.path
        path = await in_thread(self.draft.save)
        if meant and path != meant:
            text = (
                f"{meant.name} was changed somewhere else, in a way that does not go with your "
                f"changes. It is left as it is, and yours are saved as {path.name}."
            )
            await self.app.push_screen_wait(Tell("Saved as another house rule", text))
        self.show()
        self.say(f"Saved as {self.app.home.show(path)}")
        if then_leave:
            self.close(True)

    def action_back(self) -> None:
        if not self.draft.unsaved:
            self.close(True)
            return
        offers: list[Offer[Callable[[], object]]] = [
            Offer("Save and leave", partial(self._save, then_leave=True)),
            Offer("Keep editing", lambda: None),
            Offer("Leave without saving", self._drop),
        ]
        self.ask(Choose("Not saved yet", offers), lambda chosen: chosen())

    def _drop(self) -> None:
        self._is_dropped = True
        self.close(True)

    async def unsaved(self) -> str:
        if not self.draft.edited:
            return ""
        return (
            f"{self.draft.nearest.name} has changes that are not saved. If you quit, the last "
            'playable ones are kept as another house rule, marked "(unsaved)".'
        )

    def on_unmount(self) -> None:
        # A signal or a lost connection leaves no time to ask.
        try:
            if not self._is_dropped:
                self.draft.rescue()
        except RulesetError as error:
            self.app.lost.append(f"The changes to {self.draft.nearest.name} are lost. {error}")
