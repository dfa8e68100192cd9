"""Invite friends, as the menu has it. The server is not even loaded until the host says yes."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from brick_tui.core.background import in_thread
from brick_tui.storage.last_player import last_player
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.screens.base import LOADING, BrickScreen
from brick_tui.ui.screens.dialogs import Ask, Confirm
from brick_tui.ui.screens.players.people import check_name

if TYPE_CHECKING:
    from brick_tui.adventure import Stage
    from brick_tui.server.access import Access
    from brick_tui.server.screens.host import Host

WARNING = (
    "Friends play from a tablet, a phone or a computer on your network, with a link that you give "
    "them. They see your house rules, and none of your other files.\n\n"
    "This computer will listen on the network until you stop it or quit. The link is not "
    "encrypted, so use it at home, not on a café's Wi-Fi."
)


def invite(app: BaseApp, access: "Access | None" = None) -> None:
    def show(host: "Host") -> None:
        from brick_tui.server.screens.host import HostScreen

        app.push_screen(HostScreen(host))

    _as_host(app, "", access, show)


def share_stage(app: BaseApp, stage: "Stage", name: str, access: "Access | None" = None) -> None:
    _as_host(app, name, access, lambda host: host.arrivals.share_stage(stage, name))


def _as_host(
    app: BaseApp, name: str, access: "Access | None", then: Callable[["Host"], object]
) -> None:
    screen = app.screen
    assert isinstance(screen, BrickScreen)
    load = partial(screen.run_worker, group=LOADING, description="")

    async def begin(name: str) -> None:
        screen.say("Opening the door…")
        hosts: Any = await in_thread(partial(import_module, "brick_tui.server.screens.host"))
        app.hosting = host = await hosts.Host.start(app, name or "Host", access)
        screen.say("")
        await screen.attempt(partial(then, host))

    async def find_name() -> None:
        if known := name or await in_thread(partial(last_player, app.home, app.settings)):
            await begin(known)
        else:
            question = Ask("What is your name?", "Your friends will see it.", check=check_name)
            screen.ask(question, begin_as)

    def begin_as(typed: str) -> None:
        app.settings.name = typed  # the app saves its settings as it goes
        load(partial(begin, typed))

    if app.hosting is not None:
        load(partial(then, cast("Host", app.hosting)))
    else:
        question = Confirm("Invite friends?", WARNING, "Invite them", "Not now")
        screen.ask(question, lambda _: load(find_name))
