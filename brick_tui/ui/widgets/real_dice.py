"""Typing or clicking the faces of dice that were rolled on a real table."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message
from textual.reactive import var
from textual.widgets import Input

from brick_tui.core.dice import Die
from brick_tui.core.notation import ROLL
from brick_tui.core.text import count
from brick_tui.ui.widgets.buttons import Button, ButtonRow

_OOPS = "oops"  # the button that takes the last face back


class _Faces(Input):
    """Takes faces, after the word "roll" if wished. Other letters stay free for the table."""

    letters = ""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        if character is None or not character.isprintable():
            return False
        typed = (self.value + character).lower().lstrip()
        return character.upper() in f"0123456789 ,{self.letters}" or ROLL.startswith(typed)

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and not self.check_consume_key(event.key, event.character):
            event.prevent_default()


class RealDice(Horizontal):
    DEFAULT_CSS = """
    RealDice { dock: bottom; height: 1; padding: 0 1; display: none; }
    RealDice > Input { width: 26; margin-right: 2; }
    """
    dice = var[Sequence[Die]]((), always_update=True, init=False)
    """Those that are due. With none, it hides."""

    @dataclass
    class Rolled(Message):
        move: str

    def __init__(self) -> None:
        super().__init__()
        self.field = _Faces(placeholder="faces, then Enter", max_length=120, select_on_focus=False)
        self.field.cursor_blink = False
        self._buttons = ButtonRow()

    def compose(self) -> ComposeResult:
        yield self.field
        yield self._buttons

    def watch_dice(self, dice: Sequence[Die]) -> None:
        self.display, self.field.value = bool(dice), ""
        self.field.letters = "".join(f for die in dice for f in die.faces if isinstance(f, str))
        self.on_input_changed()

    @property
    def _words(self) -> list[str]:
        words = self.field.value.lower().replace(",", " ").strip().removeprefix(ROLL).split()
        one_letter_each = all(len(str(face)) == 1 for die in self.dice for face in die.faces)
        return list("".join(words)) if one_letter_each else words

    @property
    def move(self) -> str:
        return " ".join([ROLL, *self._words])

    def prompt(self) -> str:
        kinds = [die.kind for die in self.dice]
        parts = [count(kinds.count(k), f"{k} die", f"{k} dice") for k in dict.fromkeys(kinds)]
        return f"roll {', then '.join(parts)}, and type what shows."

    def on_input_changed(self) -> None:
        due = self.dice[min(len(self._words), len(self.dice) - 1) :][:1]
        faces = [str(face) for die in due for face in die.distinct_faces]
        oops = [Button(_OOPS, "Oops")] * bool(self._words)
        self._buttons.buttons = (*(Button(face, face) for face in faces), *oops)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.post_message(self.Rolled(self.move))

    def on_button_row_pointed(self, message: ButtonRow.Pointed) -> None:
        message.stop()
        self._buttons.cursor = message.move

    def on_button_row_pressed(self, message: ButtonRow.Pressed) -> None:
        message.stop()
        words = [*self._words, message.move] if message.move != _OOPS else self._words[:-1]
        self.field.value = " ".join(words).upper()
        self.field.focus().action_end()
        if len(self._words) == len(self.dice):
            self.post_message(self.Rolled(self.move))
