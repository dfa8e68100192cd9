"""Setting up a table for friends: the usual set-up, with who may come and what is allowed."""

from brick_tui.server.lobby.seats import planned_seat
from brick_tui.server.lobby.table_file import Options
from brick_tui.server.screens.arrivals import Arrivals
from brick_tui.table.clock import USUAL_LIMITS, say_duration
from brick_tui.ui.screens.setup import Plan, SetupScreen
from brick_tui.ui.widgets.form import Row, stepped


class OpenTableScreen(SetupScreen):
    heading = "Open a table"
    hosting = True

    def __init__(self, arrivals: Arrivals) -> None:
        super().__init__()
        self._arrivals = arrivals
        self._options = Options(listed=True)

    def more_rows(self) -> list[Row]:
        options = self._options
        return [
            Row(
                "listed",
                "Open to",
                "anyone here" if options.listed else "those you invite",
                "Whether the lobby lists this table, or only its link or code gets in.",
            ),
            Row(
                "time_limit",
                "Time limit",
                f"{say_duration(options.time_limit)} a move" if options.time_limit else "no limit",
                "When it is up, the others may hand that seat to a bot or end the game.",
            ),
            Row("hints", "Hints", _allowed(options.hints), "Whether players may ask for a hint."),
            Row("undo", "Undo", _allowed(options.undo), "Whether players may take a move back."),
        ]

    def step_more(self, id: str, by: int) -> None:
        now = getattr(self._options, id)
        value = stepped(USUAL_LIMITS, now, by) if id == "time_limit" else not now
        self._options = self._options.model_copy(update={id: value})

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


def _allowed(on: bool) -> str:
    return "allowed" if on else "off"
