"""Typing the faces of dice that were rolled on a real table."""

from collections.abc import Sequence
from functools import partial

from brick_tui.core.dice import Die, Face
from brick_tui.core.notation import ROLL
from brick_tui.core.text import count
from brick_tui.ui.kit import Action, Canvas, Rect, TextField


class RealDice:
    def __init__(self, dice: Sequence[Die]) -> None:
        self.dice = dice
        self.field = TextField(limit=120)
        self._one_letter_each = all(len(str(face)) == 1 for die in dice for face in die.faces)

    @property
    def words(self) -> list[str]:
        words = self.field.text.replace(",", " ").split()
        return list("".join(words)) if self._one_letter_each else words

    @property
    def move(self) -> str:
        return " ".join([ROLL, *self.words])

    def typed(self, key: str) -> bool:
        # Other letters stay free for undo, hint and the rest.
        return (len(key) > 1 or key in "0123456789cC ,") and self.field.typed(key)

    def prompt(self) -> str:
        kinds = [die.kind for die in self.dice]
        parts = [count(kinds.count(k), f"{k} die", f"{k} dice") for k in dict.fromkeys(kinds)]
        return f"roll {', then '.join(parts)}, and type what shows."

    def _add(self, face: Face, submit: Action) -> object:
        self.field = TextField(" ".join([*self.words, str(face)]), limit=120)
        return submit() if len(self.words) == len(self.dice) else None

    def draw(self, canvas: Canvas, row: Rect, submit: Action) -> None:
        field, faces = row.split_x(26, gap=2)
        self.field.draw(canvas, field, "faces, then Enter")
        x = canvas.text(faces.x, row.y, "or click: ", "dim")
        for face in self.dice[min(len(self.words), len(self.dice) - 1)].distinct_faces:
            label = f" {face} " if canvas.skin.colours else f"[{face}]"
            if x + len(label) > faces.right:
                break
            canvas.zone(Rect(x, row.y, len(label), 1), partial(self._add, face, submit))
            x = canvas.text(x, row.y, label, "black", "die", True) + 1
