"""Choosing what a list holds, such as the ranks in a squad."""

from collections.abc import Mapping, Sequence

from textual.app import ComposeResult

from brick_tui.rulesets.outline import Setting
from brick_tui.ui.screens.dialogs import Dialog
from brick_tui.ui.screens.rules.controls import title_of
from brick_tui.ui.widgets.form import Form, Row

_DONE = "+done"


class ListPicker(Dialog[list[str]]):
    """The list keeps the order in which things were picked. Escape keeps it too."""

    DEFAULT_CSS = "ListPicker Form { max-height: 14; }"

    def __init__(self, setting: Setting, options: Mapping[str, str], picked: Sequence[str]) -> None:
        super().__init__(title_of(setting.name), setting.help)
        self._setting, self._offered, self._picked = setting, options, list(picked)
        self._repeats = "x-repeats" in setting.schema

    def body(self) -> ComposeResult:
        yield Form(self._rows(), 32)

    def _rows(self) -> list[Row]:
        return [
            *(Row(name, title, self._amount(name)) for name, title in self._offered.items()),
            Row(_DONE, "Done", steps=False),
        ]

    def _amount(self, option: str) -> str:
        if self._repeats:
            return str(self._picked.count(option))
        if option not in self._picked:
            return "no"
        return "yes" if self._setting.names_one_of else f"number {self._picked.index(option) + 1}"

    def on_form_stepped(self, message: Form.Stepped) -> None:
        picked, schema = self._picked, self._setting.schema
        if message.id in picked and (message.by < 0 or not self._repeats):
            del picked[len(picked) - 1 - picked[::-1].index(message.id)]
        elif (message.by > 0 or not self._repeats) and len(picked) < schema["maxItems"]:
            picked.append(message.id)
        self.query_one(Form).show_rows(self._rows())

    def on_form_entered(self) -> None:
        self.action_back()

    def action_back(self) -> None:
        self.close(self._picked)
