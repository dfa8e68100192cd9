"""Setting up a table for friends: the usual set-up, with who may come and what is allowed."""

from brick_tui.server.lobby.seats import planned_seat
from brick_tui.server.lobby.table_file import Options
from brick_tui.server.screens.arrivals import Arrivals
from brick_tui.table.clock import USUAL_LIMITS, say_duration
from brick_tui.ui.screens.setup import Plan, SetupScreen
from brick_tui.ui.screens.setup.rows import Control, control
from brick_tui.ui.widgets.form import stepped


class OpenTableScreen(SetupScreen):
    heading = "Open a table"
    hosting = True

    def __init__(self, arrivals: Arrivals) -> None:
        super().__init__()
        self._arrivals = arrivals
        self._options = Options(listed=True)

    def more_controls(self) -> list[Control]:
        options, limit = self._options, self._options.time_limit
        return [
            control(
                "Open to",
                "anyone here" if options.listed else "those you invite",
                "Whether the lobby lists this table, or only its link or code gets in.",
                lambda _: self._change(listed=not options.listed),
            ),
            control(
                "Time limit",
                f"{say_duration(limit)} a move" if limit else "no limit",
                "When it is up, the others may hand that seat to a bot or end the game.",
                lambda by: self._change(time_limit=stepped(USUAL_LIMITS, limit, by)),
            ),
            self._switch("hints", "ask for a hint"),
            self._switch("undo", "take a move back"),
        ]

    def _switch(self, key: str, what: str) -> Control:
        is_on = getattr(self._options, key)
        value, help = "allowed" if is_on else "off", f"Whether players may {what}."
        return control(key.title(), value, help, lambda _: self._change(**{key: not is_on}))

    def _change(self, **changes: object) -> None:
        self._options = self._options.model_copy(update=changes)

    @property
    def own_name(self) -> str:
        return self._arrivals.visit.person.name

    async def start(self, plan: Plan) -> None:
        visit = self._arrivals.visit
        seats = [planned_seat(player, visit.person) for player in plan.players]
        shared = visit.lobby.open(
            visit.person, plan.rules, seats, self._options, plan.first, plan.clockwise
        )
        attendance = await visit.go_to(shared)
        self.close()
        await self._arrivals.show(attendance, invite=True)
