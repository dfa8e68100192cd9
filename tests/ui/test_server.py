"""How the server's own screens look."""

import itertools

import pytest

from brick_tui import load_ruleset
from brick_tui.server.context import ServerContext, Visit
from brick_tui.server.limits import Limits
from brick_tui.server.lobby.seats import bot_seat, own_seat
from brick_tui.server.lobby.table_file import Options, Seat
from brick_tui.server.people import Person
from brick_tui.server.screens.lobby import LobbyScreen
from brick_tui.server.ssh.access import LOOPBACK, Access
from tests.ui.helpers import before_snapshot, drive, make_app

KIM = Person.guest("Kim", "BCDF-GHJK-MNPQ-RSTV")
LONG = Person.guest("積木の戦士たちのとても長い名前です、本当に長い名前")


@pytest.fixture
def enter_lobby(home, monkeypatch):
    numbers = itertools.count(2)
    monkeypatch.setattr("brick_tui.server.lobby.tables.new_code", lambda _: f"K7MQ{next(numbers)}")

    async def enter(user):
        context = ServerContext(home, Access(), Limits())
        creep, warriors = load_ruleset("creep"), load_ruleset("warriors-quick")
        four = [own_seat(KIM), own_seat(LONG), bot_seat("hard"), Seat()]
        context.lobby.open(KIM, warriors, [own_seat(KIM), own_seat(LONG)], Options(hints=True))
        context.lobby.open(KIM, creep, four, Options(listed=True))
        context.lobby.open(LONG, creep, [own_seat(LONG), Seat()], Options(listed=True))
        user.app.open_page(LobbyScreen(Visit(context, KIM, LOOPBACK)))
        await user.until("1 waiting for you")

    return enter


async def to_waiting_room(user):
    await user.press("down", "enter")
    await user.until(KIM.guest_code)
    await user.press("enter", "t", *"Where is everyone?", "enter")
    await user.until("Kim: Where is everyone?")


def test_lobby(snap_compare, enter_lobby):
    assert snap_compare(make_app(), run_before=before_snapshot(enter_lobby))


@pytest.mark.parametrize("look", [{}, {"colours": 0, "unicode": False}], ids=["colour", "ascii"])
def test_waiting_room(snap_compare, enter_lobby, look):
    async def script(user):
        await enter_lobby(user)
        await to_waiting_room(user)

    assert snap_compare(make_app(**look), run_before=before_snapshot(script))


def test_a_seat_can_be_given_up(enter_lobby):
    async def script(user):
        await enter_lobby(user)
        await to_waiting_room(user)
        await user.click("Hard bot")
        await user.until("That seat is taken")
        await user.click("give up seat")
        await user.until("2 seats free")

    drive(make_app(), script)
