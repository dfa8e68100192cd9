"""The server for clients with a terminal: the usual app, with a lobby added to its menu."""

from functools import partial
from importlib import import_module
from pkgutil import walk_packages

from brick_tui.core.text import count
from brick_tui.server.context import Visit
from brick_tui.server.lobby import wording
from brick_tui.server.screens.guests import GuestScreen
from brick_tui.server.screens.lobby import LobbyScreen
from brick_tui.server.screens.seating import go_to
from brick_tui.server.ssh.driver import run_app
from brick_tui.server.ssh.session import Session
from brick_tui.ui import screens
from brick_tui.ui.app import BrickApp
from brick_tui.ui.environment import Environment, MenuEntry
from brick_tui.ui.terminal.abilities import Terminal, colours_of


def load_screens() -> None:
    """Import now what the app would when first asked, which would pause every other table."""
    for module in walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)


async def visit_on_screen(visit: Visit, session: Session) -> None:
    # A guest who gives their code becomes someone else, with that guest's home and settings.
    person = None
    while person != visit.person and not session.ended.is_set():
        person = visit.person
        await _run(visit, session)


async def _run(visit: Visit, session: Session) -> None:
    environment = Environment(
        visit.home,
        Terminal(colours_of(session.variables), session.takes_utf8),
        visit.runner,
        visit.person.name,
        partial(menu_entries, visit),
        visit.context.upkeep.may_animate,
    )
    app = BrickApp(environment)
    try:
        await run_app(app, session, visit.context.starting)
    finally:
        await app.close_pages()


def menu_entries(visit: Visit, app: BrickApp) -> list[MenuEntry]:
    def open_lobby() -> None:
        app.open_page(LobbyScreen(visit))

    person = visit.person
    games = [shared for shared in visit.lobby.games_of(person) if not shared.over]
    awaiting = [shared for shared in games if shared.awaits(person)]
    note = f"You are at {count(len(games), 'table')}" if games else "Open a table, or join one"
    friends = MenuEntry("Play with friends", note, open_lobby)
    if len(awaiting) == 1:
        go = partial(go_to, app, visit, awaiting[0])
        return [MenuEntry("Your move", wording.players(awaiting[0]), go), friends]
    if awaiting:
        return [MenuEntry("Your move", f"In {len(awaiting)} games", open_lobby), friends]
    if person.guest_code:
        explain = partial(app.open_page, GuestScreen(visit))
        return [friends, MenuEntry("Guest code", "Been here before? Get your games back", explain)]
    return [friends]
