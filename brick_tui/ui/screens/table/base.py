"""What the live table and the replay viewer have in common: a match on show."""

from collections.abc import Callable, Sequence
from functools import partial

from brick_tui.match import Match
from brick_tui.ui.games import VIEWS
from brick_tui.ui.kit import Canvas, Key, Line, Page, Reader, Rect, title_bar
from brick_tui.ui.screens.rulebook import rulebook_lines
from brick_tui.ui.screens.table.playback import Playback
from brick_tui.ui.screens.table.story import Story

FOOTER_ROWS = 3


class MatchScreen(Page):
    def __init__(self, match: Match) -> None:
        self.match = match
        self.view = VIEWS[match.game.key](match)
        self.story = Story(match)
        self.playback = Playback(self, self.view, self.caught_up)

    def caught_up(self) -> None:
        """Every move has been shown."""

    def draw_match(self, canvas: Canvas, status: str) -> None:
        match, scene = self.match, self.playback.scene
        facts = [match.engine.stage(scene.state), match.game.goal(match.rules), status]
        title_bar(canvas, match.title or match.rules.name, " · ".join(filter(None, facts)))
        area = canvas.area.split_y(1)[1].split_y(-FOOTER_ROWS)[0]
        if area.height > 31:
            area = area.split_y(1)[1].inset(area.width > 100)
        self.draw_story(canvas, self.view.draw(canvas, area, scene))

    def draw_story(self, canvas: Canvas, area: Rect) -> None:
        self.story.draw(canvas, area, self.playback.scene.shown)
        canvas.zone(area, self._read_story)

    def reading_keys(self) -> list[Key]:
        keys = [Key("l", "read the whole story", self._read_story, False)]
        for name, (title, lines) in self.view.reading(self.playback.scene).items():
            label = f"read the whole {title.lower()}"
            keys.append(Key(name, label, partial(self._read, title, lines), False))
        return keys

    def _read(self, title: str, lines: Callable[[], list[str]]) -> None:
        self.app.open_page(Reader(title, [Line(text) for text in lines()]))

    def _read_story(self) -> None:
        lines = self.story.lines(self.playback.scene.shown)
        reader = Reader("The story so far", lines)
        reader.view.scroll(100 * len(lines))
        self.app.open_page(reader)

    def help_page(self, keys: Sequence[Line]) -> Page:
        lines = [*keys, Line(), *rulebook_lines(self.match.rules)]
        return Reader(f"{self.match.rules.name}: keys and rules", lines)
