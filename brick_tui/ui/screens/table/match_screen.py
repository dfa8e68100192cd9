"""What the live table and the replay have in common: a match on show."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from brick_tui.match import Match
from brick_tui.ui.games import view_of
from brick_tui.ui.games.view import GameView, Staging
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.reader import ReaderScreen
from brick_tui.ui.screens.rulebook import rulebook_lines
from brick_tui.ui.screens.table.goals import Goal, GoalBar
from brick_tui.ui.screens.table.narrator import Narrator
from brick_tui.ui.screens.table.playback import Playback
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.prompt import Prompt
from brick_tui.ui.widgets.story import Story
from brick_tui.ui.widgets.text import Line


class MatchScreen(BrickScreen[None]):
    AUTO_FOCUS = "GameView"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("l", "read_story", "story", show=False, tooltip="Read the whole story")
    ]
    rows_below_message = 2

    def __init__(self, match: Match, staging: Staging | None = None) -> None:
        super().__init__()
        self.match = match
        self.narrator = Narrator(match, lambda: self.app.settings.remarks)
        self.title_bar = TitleBar(match.title or match.rules.name)
        self.story = Story()
        self.view = view_of(match.game.key)(match, self.story)
        self.view.staging = staging or Staging()
        if self.view.face:
            self.view.face.scenery = self.view.staging.scenery
        self._goal_bar = GoalBar()
        self.prompt = Prompt()
        self.playback = Playback(self, self.view, self.update)

    def compose(self) -> ComposeResult:
        yield self.title_bar
        if self.goals():
            self.view.rows_around += 1
            yield self._goal_bar
        yield self.view
        yield from self.controls()
        yield self.prompt
        yield KeyBar()

    def controls(self) -> ComposeResult:
        """What goes in the one row between the view and the prompt."""
        raise NotImplementedError

    @property
    def status(self) -> str:
        """A word or two for the title bar."""
        return ""

    def advice(self) -> tuple[str, str]:
        """Words to stand above the story, and who says them."""
        return "", ""

    def goals(self) -> Sequence[Goal]:
        return ()

    def update(self) -> None:
        """Give every widget what it should show now."""
        match, scene = self.match, self.view.scene
        facts = [match.engine.stage(scene.state), match.game.goal(match.rules), self.status]
        self.title_bar.note = " · ".join(filter(None, facts))
        self._goal_bar.goals = tuple(self.goals())
        self.story.show(self.narrator.latest_first(scene.shown), *self.advice())
        self.view.update_panels()
        self.refresh_bindings()

    async def on_goal_bar_opened(self) -> None:
        await self.app.run_action("help")

    def on_story_opened(self) -> None:
        self.action_read_story()

    def action_read_story(self) -> None:
        lines = self.narrator.lines(self.view.scene.shown)
        self.app.push_screen(ReaderScreen("The story so far", lines, at_end=True))

    def on_game_view_read(self, message: GameView.Read) -> None:
        self.app.push_screen(ReaderScreen(message.title, [Line(text) for text in message.lines]))

    def help(self, keys: list[Line]) -> tuple[str, list[Line]]:
        rules = self.match.rules
        return f"{rules.name}: keys and rules", [*keys, Line(), *rulebook_lines(rules)]
