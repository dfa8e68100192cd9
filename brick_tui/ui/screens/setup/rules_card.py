"""What some rules are like: their description, and a picture of the table as it starts."""

from collections.abc import Sequence
from functools import partial

from brick_tui.core.background import in_thread
from brick_tui.core.players import Player
from brick_tui.core.rules import Rules
from brick_tui.match import Match
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.panels import panel
from brick_tui.ui.games import preview
from brick_tui.ui.widgets.picture import Picture

LOWEST_PICTURE = 9


class RulesCard(Picture):
    """It shows as much as it has room for."""

    paper = "panel"
    _heading = _words = ""
    _match: Match | None = None

    def tell(self, heading: str, words: str) -> None:
        self._heading, self._words, self._match = heading, words, None
        self.redraw()

    async def show(self, rules: Rules, players: Sequence[Player]) -> None:
        match = await in_thread(partial(Match.new, rules, players))
        self.tell(rules.name, rules.description)
        self._match = match

    def draw(self, canvas: Canvas) -> None:
        if canvas.area.height < 4 or not self._heading:
            return
        inside = panel(canvas, canvas.area, self._heading)
        picture = inside.split_y(canvas.paragraph(inside, self._words))[1]
        if self._match and picture.height >= LOWEST_PICTURE:
            preview(canvas, picture, self._match)
