"""A short real game against an easy bot, with a coach above the story."""

from brick_tui.core.background import Runner
from brick_tui.games import GAMES
from brick_tui.match import Match
from brick_tui.rulesets import load_ruleset, with_settings
from brick_tui.storage.home import BUNDLED_RULESETS
from brick_tui.table import Chair, Table
from brick_tui.ui.games import GAME_UIS, setup_of
from brick_tui.ui.screens.dialogs import Choose, Offer
from brick_tui.ui.screens.navigation import SetUp
from brick_tui.ui.screens.table import TableScreen


class ChooseLesson(Choose[str]):
    def __init__(self) -> None:
        games = [Offer(GAMES[key].title, key) for key in GAME_UIS]
        super().__init__("Tutorial", games, "Which game would you like to learn?")


class TutorialScreen(TableScreen):
    rematch_label = "Play for real"

    def __init__(self, game: str, runner: Runner) -> None:
        setup = setup_of(game)
        # By its path, so that a house rule of the same name cannot change the lesson.
        self._real_rules = load_ruleset(BUNDLED_RULESETS / f"{setup.first_ruleset}.toml")
        rules = with_settings(self._real_rules, {"name": "Tutorial", **setup.lesson.settings})
        match = Match.new(rules, ["Red", "bot:easy"], seed=setup.lesson.seed)
        super().__init__(Chair(Table(match, runner=runner)), on_rematch=self._play_for_real)

    def _play_for_real(self) -> None:
        self.close()
        self.go(SetUp(self._real_rules))

    def advice(self) -> tuple[str, str]:
        return self.view.coach(), "Coach"
