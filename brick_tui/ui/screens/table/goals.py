"""The line under the title: a stage's goals, and what the twists keep on the table."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.widgets.rows import TextRows
from brick_tui.ui.widgets.text import literal

_GAP = 2
_SHORTEST_GOAL = 18


class Goal(NamedTuple):
    words: str
    progress: str = ""
    """Such as "2/4"."""
    met: bool = False
    lost: bool = False


def _shares(widths: Sequence[int], room: int) -> list[int]:
    """The longest are cut first, until all fit."""
    most = max(widths, default=0)
    while most > 1 and sum(min(width, most) + _GAP for width in widths) - _GAP > room:
        most -= 1
    return [min(width, most) for width in widths]


class GoalBar(TextRows):
    DEFAULT_CSS = "GoalBar { height: 1; padding: 0 1; background: $raised; }"
    goals = reactive[tuple[Goal, ...]](())
    notes = reactive[tuple[tuple[str, str], ...]](())
    """The name of each counter or card, and what it says."""

    class Opened(Message):
        pass

    def rows(self, width: int) -> list[Content]:
        room, gap = width, Content(" " * _GAP)
        notes = [f"{name} {text}" for name, text in self.notes]
        goals = [f"[ ] {goal.words} {goal.progress}".strip() for goal in self.goals]
        for_goals = min(sum(width_of(goal) + _GAP for goal in goals), _SHORTEST_GOAL * len(goals))
        note_widths = _shares([width_of(note) for note in notes], room - for_goals)
        right = gap.join(
            (literal(name, "accent_text", bold=True) + literal(f" {text}")).truncate(
                width, ellipsis=True
            )
            for (name, text), width in zip(self.notes, note_widths, strict=True)
        )
        room -= right.cell_length + _GAP * bool(right)
        widths = _shares([width_of(goal) for goal in goals], room)
        left = gap.join(map(self._goal, self.goals, widths))
        return [left.truncate(room + _GAP, pad=True) + right if goals and notes else left + right]

    @staticmethod
    def _goal(goal: Goal, width: int) -> Content:
        mark, ink = ("[*]", "accent_text") if goal.met else ("[x]" if goal.lost else "[ ]", "dim")
        progress = f" {goal.progress}" * bool(goal.progress)
        words = fit(goal.words, width - 4 - len(progress))
        return Content.assemble(
            literal(f"{mark} ", ink, bold=goal.met),
            literal(words, "dim" if goal.lost else "text"),
            literal(progress, ink, bold=True),
        )

    def on_click(self) -> None:
        self.post_message(self.Opened())
