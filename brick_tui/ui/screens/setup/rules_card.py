"""What some rules are like: their description, and a picture of the table as it starts."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual import work
from textual.reactive import reactive

from brick_tui.core.background import in_thread
from brick_tui.core.players import Player
from brick_tui.core.rules import Rules
from brick_tui.match import Match
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.panels import panel
from brick_tui.ui.games import preview
from brick_tui.ui.widgets.picture import Picture

LOWEST_PICTURE = 9


class Card(NamedTuple):
    heading: str = ""
    words: str = ""
    match: Match | None = None


class RulesCard(Picture):
    """It shows as much as it has room for."""

    paper = "panel"
    card = reactive(Card())

    @work(exclusive=True, description="")
    async def show(self, rules: Rules, players: Sequence[Player]) -> None:
        match = await in_thread(partial(Match.new, rules, players))
        self.card = Card(rules.name, rules.description, match)

    def draw(self, canvas: Canvas) -> None:
        heading, words, match = self.card
        if canvas.area.height < 4 or not heading:
            return
        inside = panel(canvas, canvas.area, heading)
        picture = inside.split_y(canvas.paragraph(inside, words))[1]
        if match and picture.height >= LOWEST_PICTURE:
            preview(canvas, picture, match)
