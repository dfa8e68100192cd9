"""The table of one stage, with its tips and its goals."""

from collections.abc import Callable

from brick_tui.adventure import Journey, Stage
from brick_tui.core.engine import Event
from brick_tui.table import Chair
from brick_tui.ui.screens.adventure.stars import Next, StarsScreen
from brick_tui.ui.screens.table import TableScreen
from brick_tui.ui.widgets.text import Line, heading


class StageScreen(TableScreen):
    def __init__(
        self, chair: Chair, journey: Journey, stage: Stage, then: Callable[[Next], object]
    ) -> None:
        """`then` hears what the player wants next, once this screen has closed."""
        super().__init__(chair)
        self._journey = journey
        self._stage = stage
        self._then = then
        self._stars_before = journey.profile.stars
        self._happened: list[Event] = []
        self._parts: list[str] = []
        """The game's round after each move, which says what tip is due."""
        self._reached: set[str] | None = None
        journey.watch(stage, self.table)

    def _catch_up(self) -> list[Event]:
        log, stage = self.match.log, self.match.engine.stage
        for step in log.steps(len(self._parts)):
            self._happened += step.events
            self._parts.append(stage(step.after))
        return self._happened

    def rewound(self) -> None:
        super().rewound()
        self._happened, self._parts = [], []

    def advice(self) -> tuple[str, str]:
        self._catch_up()
        rounds = max(1, len(set(self._parts[: self.view.scene.shown])))
        return "".join(self._stage.tips[rounds - 1 : rounds]), "Tip"

    def update(self) -> None:
        super().update()
        if not self.playback.running:
            standings = self._stage.standings(self.match, self._catch_up())
            before, self._reached = self._reached, {one.words for one in standings if one.is_safe}
            if before is not None and (new := self._reached - before) and not self.match.outcome:
                self.say(f"Goal reached: {min(new)}! Win, and the star is yours.")

    def help(self, keys: list[Line]) -> tuple[str, list[Line]]:
        stars = [
            Line(one.words + ("" if one.amount is None else f" (so far: {one.amount})"), label="* ")
            for one in self._stage.standings(self.match, self._catch_up())
        ]
        tips = [Line(tip, label="· ") for tip in self._stage.tips]
        title, lines = super().help(keys)
        return title, [heading("Stars"), *stars, *tips, Line(), *lines]

    def show_result(self) -> None:
        self.ask(
            StarsScreen(self.match, self._journey, self._stage, self._stars_before), self._go_on
        )

    async def _go_on(self, wish: Next) -> None:
        await self.leave(lambda: self._then(wish))
