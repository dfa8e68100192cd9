"""The line under the title: a stage's goals, and what the twists keep on the table."""

from itertools import starmap
from typing import NamedTuple

from textual.content import Content
from textual.reactive import reactive

from brick_tui.ui.widgets.rows import TextRows
from brick_tui.ui.widgets.text import literal

_GAP = 2


class Goal(NamedTuple):
    words: str
    progress: str = ""
    """Such as "2/4"."""
    met: bool = False
    lost: bool = False


def _goal(goal: Goal) -> Content:
    """Its progress comes first, since its words may be cut short."""
    ink = "accent_text" if goal.met else "dim"
    mark = "*" if goal.met else "x" if goal.lost else goal.progress or " "
    return literal(f"[{mark}] ", ink, bold=True) + literal(
        goal.words, "dim" if goal.lost else "text"
    )


def _note(name: str, text: str) -> Content:
    return literal(name, "accent_text", bold=True) + literal(f" {text}")


class GoalBar(TextRows):
    DEFAULT_CSS = "GoalBar { height: 1; padding: 0 1; background: $raised; }"
    goals = reactive[tuple[Goal, ...]](())
    notes = reactive[tuple[tuple[str, str], ...]](())
    """The name of each counter or card, and what it says."""

    def rows(self, width: int) -> list[Content]:
        items = [*map(_goal, self.goals), *starmap(_note, self.notes)]
        most = max((item.cell_length for item in items), default=0)
        while most > 1 and sum(min(i.cell_length, most) + _GAP for i in items) - _GAP > width:
            most -= 1  # the longest are cut first, until all fit
        return [Content(" " * _GAP).join(item.truncate(most, ellipsis=True) for item in items)]

    async def on_click(self) -> None:
        await self.app.run_action("help")
