import signal
from itertools import count
from random import Random

import pytest
from textual import events

from brick_tui import Match
from brick_tui.adventure import Adventures, Journey
from brick_tui.storage.players import Players
from brick_tui.ui.games import new_parts
from brick_tui.ui.screens.adventure.stars import StarsScreen
from brick_tui.ui.screens.navigation import OpenAdventure
from brick_tui.ui.screens.result import Unhurried
from tests.adventure.helpers import PAIR, QUEST, next_move, write
from tests.terminal import ENTER, Terminal
from tests.ui.helpers import before_snapshot, drive, make_app


@pytest.fixture(autouse=True)
def known_dice(monkeypatch):
    monkeypatch.setattr("brick_tui.match.record.new_seed", lambda: 3)


async def play_well(user):
    table, random = user.page, Random(1)
    while not table.match.outcome:
        table.view.point_at(next_move(table.match, random))
        await user.press("enter")
        await user.settle()
    await user.until(lambda: isinstance(user.page, StarsScreen))


def journey(home):
    return Journey(home, Adventures(home).load(), "Ann")


@pytest.mark.slow
@pytest.mark.posix
def test_the_first_stages_are_played_and_a_killed_one_is_resumed(home):
    async def script(user):
        user.send("a", *"Ann", "enter")
        for name in ("1. Knock, Knock", "2. The Pile"):
            await user.until(name)
            await user.press("enter")
            await user.until("Tip")
            await play_well(user)
            assert "Ann wins" in user.screen
            await user.click("Next stage")

    drive(make_app(), script)
    stars = journey(home).stars
    assert stars >= 2
    with Terminal() as terminal:
        terminal.until("Adventure")
        terminal.send("a" + ENTER * 2)
        terminal.until("Ann rolls")
        name = journey(home).progress(journey(home).adventure.stages[2]).save
        save = home.saves / f"{name}.json"
        terminal.until(lambda: save.exists() and Match.load(save).history)
        terminal.process.kill(signal.SIGKILL)
    rolled = Match.load(save).history

    async def resumed(user):
        await user.press("c")
        await user.until("choose a")
        assert (user.page.match.title, user.page.match.history) == ("Last House Standing", rolled)
        await user.press("q")
        await user.until("Go on")
        assert f"Ann · {stars} of 72 stars" in user.screen
        await user.press("enter")
        await user.until("choose a")
        assert user.page.match.history == rolled

    drive(make_app(), resumed)


def test_a_lost_stage_is_retried_at_once_and_the_third_loss_brings_a_head_start(home):
    async def script(user):
        await user.press("right", "enter")
        assert "not open yet" in user.screen
        await user.press("left", "enter")
        for _ in range(3):
            await user.until("roll the dice")
            assert user.page.match.position()["blocks"][0] == 20
            await user.press("m")
            await user.click("Resign")
            await user.press("y")
            await user.until("Nib wins")
            offered = "help to have 5 extra blocks" in user.screen
            await user.press("enter")
        await user.until("roll the dice")
        assert offered and user.page.match.position()["blocks"][0] == 25
        await user.settle()
        assert len(list(home.saves.glob("*.json"))) <= 1

    drive(make_app(OpenAdventure(player="Ann")), script)


def test_ones_own_adventure_is_chosen_played_and_ended(home):
    write(home, "\n".join(write(home).read_text().splitlines()[:10]))

    async def script(user):
        await user.press("a")
        await user.click("Quest")
        await user.until("[/x] Go!")
        await user.click("Play")
        await user.until("Mind the door.")
        await play_well(user)
        assert "/99)" in user.screen and "2 of 3 stars" in user.screen
        await user.press("enter")
        await user.until("Home for tea.")

    drive(make_app(OpenAdventure(player="Ann")), script)


def give_stars(home, stages, stars=1):
    for stage in Adventures(home).load().stages[:stages]:
        Players(home).finish_stage(["Ann"], (stage.adventure, stage.name), "", stars)


@pytest.mark.slow
def test_500_presses_of_enter_do_not_get_past_the_fourth_stage(home, monkeypatch):
    monkeypatch.setattr("brick_tui.match.record.new_seed", count().__next__)

    async def script(user):
        for _ in range(500):
            await user.press("enter")
            await user.settle()

    drive(make_app(OpenAdventure(player="Ann")), script)
    ann = journey(home)
    stuck_at = ann.adventure.stages[ann.furthest]
    assert stuck_at.number <= 4 and ann.progress(stuck_at).losses


def test_the_cursor_helps_after_the_first_stage_only_if_the_settings_say_so(home):
    give_stars(home, 1)

    async def script(user):
        helps = []
        for key, setting in (("left", False), ("right", False), ("x", True)):
            user.app.settings.helping_cursor = setting
            await user.press(key, "enter")
            await user.until("roll the dice")
            helps.append(user.page.view.staging.helpful_cursor)
            await user.press("q")
            await user.until("Stars:")
        assert helps == [True, False, True]

    drive(make_app(OpenAdventure(player="Ann")), script)


def test_keys_pressed_too_soon_do_not_restart_a_lost_stage(home, monkeypatch):
    async def script(user):
        await user.press("enter")
        await user.until("roll the dice")
        await user.press("m")
        await user.click("Resign")
        monkeypatch.setattr(Unhurried, "pause", 1000)
        await user.press("y")
        await user.until("Nib wins")
        await user.press("enter", "r", "enter")
        assert isinstance(user.page, StarsScreen)

    drive(make_app(OpenAdventure(player="Ann")), script)


def test_by_finger_a_pasted_adventure_is_won_by_two_and_a_new_part_is_tried_on(home, monkeypatch):
    give_stars(home, 1, stars=next(n for n in range(1, 9) if new_parts(n, n + 1)))

    async def script(user):
        await user.click("adventures")
        await user.click("Import")
        user.app.post_message(events.Paste(PAIR))
        await user.handled()
        await user.click("    Import   ")
        await user.until("1. Doubles")
        await user.click("  Play  ")
        await user.click("Someone here")
        await user.type("Ben")
        await user.click("OK")
        await user.until("Cheer {once}")
        await play_well(user)
        assert "Ann and Ben win together" in user.screen and "New for your" in user.screen
        await user.click("Try it on")
        await user.press("escape")
        await user.until("Next stage")
        await user.settle()

    drive(make_app(OpenAdventure(player="Ann")), script)
    assert Players(home).get("Ben").stars == 3 and Players(home).get("Ann").figures


def test_an_adventure_is_exported_and_deleted_from_the_map(home):
    write(home)

    async def script(user):
        await user.press("a")
        await user.click("Export")
        await user.until('name = "Quest"')
        await user.press("escape", "a")
        await user.click("Delete")
        await user.press("y")
        await user.until("The Baseplate Road")

    drive(make_app(OpenAdventure(Adventures(home).load("quest"), "Ann")), script)
    assert [path.name for path in home.adventures.iterdir()] == ["quest.toml.deleted"]


def test_a_star_that_could_not_be_saved_comes_with_a_warning(home):
    write(home, QUEST)

    async def script(user):
        await user.press("enter")
        await user.until("Mind the door.")
        home.players.unlink()
        home.players.mkdir()
        await play_well(user)
        assert "stars could not be" in user.screen
        home.players.rmdir()

    drive(make_app(OpenAdventure(Adventures(home).load("quest"), "Ann")), script)


@pytest.mark.parametrize(
    ("name", "size", "look"),
    [("usual", (80, 24), {}), ("large", (150, 46), {}), ("ascii", (80, 24), {"unicode": False})],
)
def test_snapshot_of_the_map(name, size, look, home, snap_compare):
    ann = journey(home)
    for number, stage in enumerate(ann.adventure.stages[:11]):
        Players(home).finish_stage(["Ann"], (stage.adventure, stage.name), "", 3 - number % 3)
    app = make_app(OpenAdventure(player="Ann"), **look)
    assert snap_compare(app, terminal_size=size, run_before=before_snapshot())
