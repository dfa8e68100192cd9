"""The chosen save: a picture of its table, its last move, and how it stands."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.reactive import reactive
from textual.widgets import Static

from brick_tui.ui.games import preview
from brick_tui.ui.screens.saves.catalogue import Known
from brick_tui.ui.widgets.bars import Heading
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.text import literal


class SaveCard(Vertical):
    DEFAULT_CSS = """
    SaveCard { background: $panel; }
    SaveCard > Drawing, SaveCard > Static { margin: 0 1; }
    SaveCard > #told { height: 3; margin: 1 1 0 1; }
    """
    known: reactive[Known | None] = reactive(None, init=False)

    def compose(self) -> ComposeResult:
        yield from (Heading(""), Drawing(paper="panel"), Static(id="told"), Static(id="status"))

    def watch_known(self, known: Known | None) -> None:
        if known is None:
            return
        (summary, story), heading = known, self.query_one(Heading)
        match, problem = summary.match, summary.problem
        heading.title = match.rules.name if match else "This save does not open"
        heading.colour = "raised" if match else "red"
        self.query_one(Drawing).show(lambda on: preview(on, on.area, match) if match else None)
        told = self.query_one("#told", Static)
        told.display = not problem
        told.update(literal(" ".join(story or ()), "dim"))
        status = literal(summary.status, "accent_text", bold=True)
        self.query_one("#status", Static).update(literal(problem, "bad") if problem else status)
