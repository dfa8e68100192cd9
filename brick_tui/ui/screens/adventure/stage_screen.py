"""The table of one stage, with its scenery, its tips and its goals."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from brick_tui.adventure import Journey, Stage
from brick_tui.adventure.goals import Standing
from brick_tui.core.engine import Event
from brick_tui.core.errors import SaveError
from brick_tui.table import Chair
from brick_tui.ui.games.view import Staging
from brick_tui.ui.screens.adventure.stars import Next, StarsScreen
from brick_tui.ui.screens.table import TableScreen
from brick_tui.ui.screens.table.goals import Goal
from brick_tui.ui.widgets.text import Line, heading

_TIP_MOVES = {"creep": 7}  # in a game whose tips share the story's panel


class StageScreen(TableScreen):
    offers_to_finish = False  # it could cost a goal

    def __init__(
        self,
        chair: Chair,
        journey: Journey,
        stage: Stage,
        then: Callable[[Next], object],
        on_leave: Callable[[], object] | None = None,
        note: str = "",
    ) -> None:
        """`then` hears what the player wants next, once this screen has closed."""
        is_helpful = stage.number == 1 or self.app.settings.helping_cursor
        staging = Staging(stage.scenery, is_helpful, stage.boss)
        super().__init__(chair, on_leave, note=note, staging=staging)
        self._journey = journey
        self._stage = stage
        self._then = then
        self._stars_before = journey.profile.stars
        self._happened: list[Event] = []
        self._rounds: list[str] = []
        """The game's round after each move, which says what tip is due."""
        self._standings: list[Standing] = []
        if chair.alone:
            journey.watch(stage, self.table)

    def _catch_up(self) -> None:
        log, known = self.match.log, len(self._rounds)
        for step in log.steps(known):
            self._happened += step.events
            self._rounds.append(self.match.engine.stage(step.after))
        if not self._standings or len(self._rounds) > known:
            self._standings = self._stage.standings(self.match, self._happened)

    def rewound(self) -> None:
        super().rewound()
        self._happened, self._rounds, self._standings = [], [], []

    def goals(self) -> Sequence[Goal]:
        """As they stood before the moves that are still being shown."""
        if not (self._standings and self.playback.running):
            self._catch_up()
        return [
            Goal(words, progress, met and not is_limit, is_limit and not met)
            for words, met, progress, is_limit in self._standings[1:]
        ]

    def advice(self) -> tuple[str, str]:
        """Each round has a tip, and the last one stays, unless it is in the story's way."""
        shown = self._rounds[: self.view.scene.shown] or [""]
        tips, most = self._stage.tips[: len(set(shown))], _TIP_MOVES.get(self.match.game.key)
        if most and (len(tips) < len(set(shown)) or shown.count(shown[-1]) > most):
            return "", ""
        return "".join(tips[-1:]), "Tip"

    def help(self, keys: list[Line]) -> tuple[str, list[Line]]:
        stars = [Line(f"{one.words} {one.progress}", label="* ") for one in self._standings]
        tips = [Line(tip, label="· ") for tip in self._stage.tips]
        title, lines = super().help(keys)
        return title, [heading("Stars"), *stars, *tips, Line(), *lines]

    def show_result(self) -> None:
        if self.chair.seats and not self.chair.alone:  # sooner than the lobby would
            with suppress(SaveError):  # the next screen says so
                self._journey.award(self._stage, self.match)
        stars = StarsScreen(
            self.match, self._journey, self._stage, self._stars_before, self.chair.alone
        )
        self.ask(stars, self._go_on)

    async def _go_on(self, wish: Next) -> None:
        await self.leave(lambda: self._then(wish))
