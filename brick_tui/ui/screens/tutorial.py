"""A short real game against an easy bot, with a coach in place of the story."""

from functools import partial

from brick_tui.core.background import Runner
from brick_tui.games import GAMES
from brick_tui.match import Match
from brick_tui.rulesets import load_ruleset, with_settings
from brick_tui.storage.home import BUNDLED_RULESETS
from brick_tui.table import Chair, Table
from brick_tui.ui.games import VIEWS
from brick_tui.ui.kit import Canvas, Choose, Option, Rect, panel, wrap
from brick_tui.ui.screens.table import TableScreen


class ChooseLesson(Choose):
    def __init__(self) -> None:
        options = [Option(GAMES[key].title, partial(self._begin, key)) for key in VIEWS]
        super().__init__("Tutorial", options, "Which game would you like to learn?")

    def _begin(self, game: str) -> None:
        self.app.open_page(TutorialScreen(game, self.app.runner))


class TutorialScreen(TableScreen):
    rematch_label = "Play for real"

    def __init__(self, game: str, runner: Runner) -> None:
        view = VIEWS[game]
        # By its path, so that a house rule of the same name cannot change the lesson.
        self.real_rules = load_ruleset(BUNDLED_RULESETS / f"{view.first_ruleset}.toml")
        rules = with_settings(self.real_rules, {"name": "Tutorial", **view.lesson.settings})
        match = Match.new(rules, ["Red", "bot:easy"], seed=view.lesson.seed)
        super().__init__(Chair(Table(match, runner=runner)), on_rematch=self._play_for_real)

    def _play_for_real(self) -> None:
        self.close()
        self.app.set_up(self.real_rules)

    def draw_story(self, canvas: Canvas, area: Rect) -> None:
        advice = self.view.coach(self.playback.scene)
        coach, story = area.split_y(len(wrap(advice, area.width - 2)) + 2)
        if story.height < 4:
            coach = area
        else:
            super().draw_story(canvas, story)
        canvas.paragraph(panel(canvas, coach, "Coach", "green"), advice, bold=True)
