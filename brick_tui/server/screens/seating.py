"""The way to a shared table: its waiting room while seats are free, and then the game."""

from brick_tui.server.place import Place
from brick_tui.server.screens.guests import GuestScreen
from brick_tui.server.screens.waiting import WaitingScreen
from brick_tui.server.shared import SharedTable
from brick_tui.server.venue import Visit
from brick_tui.ui.app import BrickApp
from brick_tui.ui.kit import Tell
from brick_tui.ui.screens.table import TableScreen


async def go_to(app: BrickApp, visit: Visit, shared: SharedTable, sit: bool = False) -> None:
    show(app, visit, await visit.go_to(shared, sit))


def show(app: BrickApp, visit: Visit, place: Place) -> None:
    """The page that this opens leaves the place when it closes."""

    async def rematch() -> None:
        again = await place.rematch()
        app.close_page(game)
        show(app, visit, again)

    shared = place.shared
    if shared.started:
        on_rematch = rematch if place.seats else None
        game = TableScreen(place.chair, place.leave, on_rematch, f"table {shared.code}")
        app.open_page(game)
    else:
        app.open_page(WaitingScreen(place, lambda: show(app, visit, place)))
    if shared.notices:
        app.open_page(Tell("Before you play on", "\n\n".join(shared.notices)))
    if place.seats and visit.person.guest_code and not visit.has_seen_code:
        app.open_page(GuestScreen(visit, may_swap=False))
