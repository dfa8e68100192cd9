"""What some rules are like: their description, and a picture of the table as it starts."""

from collections.abc import Sequence
from functools import partial

from textual import work
from textual.containers import Vertical
from textual.widgets import Static

from brick_tui.core.background import in_thread
from brick_tui.core.players import Player
from brick_tui.core.rules import Rules
from brick_tui.match import Match
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.games import preview
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.text import literal

LOWEST_PICTURE = 9


class RulesCard(Vertical):
    DEFAULT_CLASSES = "panel"

    def __init__(self) -> None:
        # Held, since its work may end as the app does, when a query would find nothing.
        self._words, self._picture = Static(), Drawing(paper="panel")
        super().__init__(self._words, self._picture)

    def tell(self, heading: str, words: str, match: Match | None = None) -> None:
        def draw(canvas: Canvas) -> None:
            if match and canvas.area.height >= LOWEST_PICTURE:
                preview(canvas, canvas.area, match)

        self.workers.cancel_node(self)
        self.border_title = literal(heading)
        self._words.update(literal(words))
        self._picture.show(draw)

    @work(exclusive=True, description="")
    async def show(self, rules: Rules, players: Sequence[Player]) -> None:
        self.tell(
            rules.name, rules.description, await in_thread(partial(Match.new, rules, players))
        )
