"""The way to a shared table: its waiting room while seats are free, and then the game."""

from brick_tui.server.context import Visit
from brick_tui.server.lobby.attendance import Attendance
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.screens.guests import GuestScreen
from brick_tui.server.screens.waiting import WaitingScreen
from brick_tui.ui.app import BrickApp
from brick_tui.ui.kit import Tell
from brick_tui.ui.screens.table import TableScreen


async def go_to(app: BrickApp, visit: Visit, shared: SharedTable, sit: bool = False) -> None:
    show(app, visit, await visit.go_to(shared, sit))


def show(app: BrickApp, visit: Visit, attendance: Attendance) -> None:
    """The page that this opens leaves the attendance when it closes."""

    async def rematch() -> None:
        again = await attendance.rematch()
        app.close_page(game)
        show(app, visit, again)

    shared = attendance.shared
    if shared.started:
        on_rematch = rematch if attendance.seats else None
        game = TableScreen(attendance.chair, attendance.leave, on_rematch, f"table {shared.code}")
        app.open_page(game)
    else:
        app.open_page(WaitingScreen(attendance, lambda: show(app, visit, attendance)))
    if attendance.notices:
        app.open_page(Tell("Before you play on", "\n\n".join(attendance.notices)))
    if attendance.seats and visit.person.guest_code and not visit.has_seen_code:
        app.open_page(GuestScreen(visit, may_swap=False))
