"""The server for clients with a terminal: the usual app, with a lobby added to its menu."""

from importlib import import_module
from pkgutil import walk_packages

from brick_tui import ui
from brick_tui.server.context import Visit
from brick_tui.server.screens.app import VisitorApp
from brick_tui.server.visit.driver import run_app
from brick_tui.server.visit.session import Session
from brick_tui.ui.terminal.abilities import terminal_of


def load_screens() -> None:
    """Import now what the app would when first asked, which would pause every other table."""
    for module in walk_packages(ui.__path__, f"{ui.__name__}."):
        if not module.name.endswith("_driver"):  # each is for one system's own terminal
            import_module(module.name)


async def visit_on_screen(visit: Visit, session: Session) -> None:
    # A guest who gives their code becomes someone else, with that guest's home and settings.
    person = None
    while person != visit.person and not session.ended.is_set():
        person = visit.person
        app = VisitorApp(visit, terminal_of(session.variables, session.takes_utf8))
        try:
            with visit.lobby.listening(person, app.call_to_move):
                await run_app(app, session, visit.context.starts)
        finally:
            visit.lost += await app.unsaved()
