"""How the server's own screens look and answer."""

import itertools

import pytest

from brick_tui import load_ruleset
from brick_tui.rulesets import Rulesets, with_settings
from brick_tui.server.access import LOOPBACK, Access
from brick_tui.server.context import ServerContext, Visit
from brick_tui.server.limits import Limits
from brick_tui.server.lobby.seats import bot_seat, own_seat
from brick_tui.server.lobby.table_file import Options, Seat
from brick_tui.server.people import Person
from brick_tui.server.screens.app import VisitorApp
from brick_tui.storage.players import Players
from brick_tui.table.clock import DAY
from brick_tui.ui.terminal.abilities import Terminal
from tests.ui.helpers import before_snapshot, drive

KIM = Person.guest("Kim", "BCDF-GHJK-MNPQ-RSTV")
LONG = Person.guest("積木の戦士たちのとても長い名前です、本当に長い名前")
MARKUP = Person.guest("[b]Bo[/")
THREE_A_SIDE = {"board.map": "A.E.B\n.SSS.\nD.F.C", "rules.teams": [[1, 3, 5], [2, 4, 6]]}


@pytest.fixture
def context(home, monkeypatch):
    numbers = itertools.count(2)
    monkeypatch.setattr("brick_tui.server.lobby.tables.new_code", lambda _: f"K7MQ{next(numbers)}")
    return ServerContext(home, Access(), Limits())


def app_for(context, **terminal):
    app = VisitorApp(Visit(context, KIM, LOOPBACK), Terminal(**terminal))
    app.settings.speed = "off"
    return app


async def enter_lobby(user):
    context = user.app.visit.context
    Players(context.home_of(KIM.id)).remember("Kim", colour="green")
    creep, warriors = load_ruleset("creep"), load_ruleset("warriors-quick")
    six = [own_seat(KIM), own_seat(LONG), bot_seat("hard"), Seat(), own_seat(MARKUP), Seat()]
    open_table, timed = context.lobby.open, Options(listed=True, time_limit=3 * DAY)
    open_table(KIM, warriors, [own_seat(KIM), own_seat(MARKUP)], Options(hints=True))
    open_table(KIM, with_settings(creep, THREE_A_SIDE), six, timed)
    open_table(LONG, creep, [own_seat(LONG), Seat()], Options(listed=True))
    user.app.screen.update_entries()
    await user.until("Your move")
    await user.click("Play with friends")
    await user.until("1 waiting for you")
    await user.press("j")


async def enter_waiting_room(user):
    await enter_lobby(user)
    await user.press("enter")
    await user.until(KIM.guest_code)
    user.send("enter", "t", *"Where is everyone?", "enter")
    await user.until("Kim: Where is everyone?")


def test_lobby(snap_compare, context):
    assert snap_compare(app_for(context), run_before=before_snapshot(enter_lobby))


@pytest.mark.parametrize("look", [{}, {"colours": 0, "unicode": False}], ids=["colour", "ascii"])
def test_waiting_room(snap_compare, context, look):
    assert snap_compare(app_for(context, **look), run_before=before_snapshot(enter_waiting_room))


@pytest.mark.slow
def test_a_seat_can_be_given_up(context):
    async def script(user):
        await enter_waiting_room(user)
        await user.click("Hard bot")
        await user.until("That seat is taken")
        await user.click("give up seat")
        await user.until("3 seats free")

    drive(app_for(context), script)


@pytest.mark.slow
def test_codes_are_copied_by_a_key_or_by_selecting_them(context):
    async def select(user, text):
        x, y = user.find(text)
        await user.drag((x, y), (x + len(text) - 1, y))
        return user.app.clipboard

    async def script(user):
        await enter_lobby(user)
        assert await select(user, "K7MQ3") == "K7MQ3"
        await user.press("k", "c")
        assert user.app.clipboard == "K7MQ2"
        await user.press("g")
        assert await select(user, KIM.guest_code) == KIM.guest_code
        await user.press("escape", "j", "enter")
        await user.until("Tell your friends")
        assert await select(user, "K7MQ3") == "K7MQ3"

    drive(app_for(context), script)


@pytest.mark.slow
def test_the_game_waits_for_a_line_of_chat_to_be_finished(context):
    async def script(user):
        await enter_waiting_room(user)
        await user.type("tjust a")
        other = await Visit(context, LONG, LOOPBACK).go_to(context.lobby.find("K7MQ3"))
        await other.sit()
        await other.sit()
        await user.until("Finish your line")
        user.send(*" quick word", "enter")
        await user.until("table K7MQ3")
        assert other.table.chat[-1].text == "just a quick word"
        assert other.table.match.players[0].colour == "green"

    drive(app_for(context), script)


def test_a_visitor_elsewhere_is_called_to_their_move(context):
    async def script(user):
        seats = [own_seat(MARKUP), own_seat(KIM)]
        shared = context.lobby.open(MARKUP, load_ruleset("warriors"), seats, Options())
        other = await Visit(context, MARKUP, LOOPBACK).go_to(shared)
        with context.lobby.listening(KIM, user.app.call_to_move):
            await other.chair.play("pick 1")
        await user.until("It is your move at table K7MQ2: [b]Bo[/ v Kim.")
        await user.click("Your move")
        await user.until("Your guest code")
        await user.press("enter")
        await user.until("Kim:  pick a figure")

    drive(app_for(context), script)


def test_a_link_leads_to_its_seat_once_the_house_rules_are_shown(context):
    app = app_for(context)
    app.visit.wanted_table, app.visit.has_seen_code = "k7mq2", True
    rules = with_settings(load_ruleset("creep"), {"seat.1.blocks": 40})

    async def script(user):
        await user.until("No table has the code")
        shared = context.lobby.open(MARKUP, rules, [own_seat(MARKUP), Seat()], Options())
        await Visit(context, MARKUP, LOOPBACK).go_to(shared)
        app.visit.wanted_table = shared.code
        app.arrivals.follow_link()
        await user.until("Creep & Grief (changed)")
        assert "40" in user.screen and shared.free_seats == [1]
        await user.click("Sit down")
        await user.until("t talk")
        assert shared.seats_of(KIM.id) == [1] and "Dice hash" not in user.screen
        await user.press("m")
        await user.click("Keep these rules")
        await user.settle()
        kept = [one.rules for one in Rulesets(app.home).listed() if not one.bundled]
        assert [one.starting_blocks(0) for one in kept] == [40]

    drive(app, script)


def test_a_guest_without_their_code_is_asked_whether_the_seat_is_theirs(context):
    app = app_for(context)
    app.visit.person = Person.guest("kim")

    async def script(user):
        seats = [own_seat(KIM), own_seat(MARKUP)]
        app.arrivals.go_to(context.lobby.open(KIM, load_ruleset("creep"), seats, Options()))
        await user.until("Is it yours?")
        await user.click("Yes, it is mine")
        user.send(*KIM.guest_code, "enter")
        await user.until(lambda: app.visit.wanted_table)

    drive(app, script)
    assert (app.visit.person.id, app.visit.wanted_table) == (KIM.id, "K7MQ2")


def test_a_table_is_opened_with_a_time_limit(context):
    async def script(user):
        user.send("enter", "n")
        await user.until("Open to")
        await user.click("no limit")
        await user.until("2 minutes")
        await user.press("s")
        await user.until("Your guest code")
        file = context.lobby.find("K7MQ2").file
        assert file.options == Options(listed=True, time_limit=120)
        assert [seat.owner for seat in file.seats] == [KIM.id, ""]

    drive(app_for(context), script)
