"""The players' page."""

import pytest

from brick_tui.core.players import Player
from brick_tui.core.rivals import RIVALS
from brick_tui.storage.players import Players
from brick_tui.storage.saves import SaveFolder
from brick_tui.storage.settings import LastTable, SettingsFile
from brick_tui.ui.screens.navigation import OpenPlayers
from tests.saves.games import store, won
from tests.ui.helpers import before_snapshot, drive, make_app

HOSTILE = "[/x]積み木の王様 the Magnificent"


def family_in(home):
    folder = SaveFolder(home)
    store(folder, won(1, "warriors", ["Ann", HOSTILE]))
    for winner in (0, 0, 0, 1, 0, 0):
        store(folder, won(winner, players=["Ann", RIVALS["grub"].player]))
    Players(home).remember("Ann", colour="teal", house="castle")
    for stage in "abcd":
        Players(home).finish_stage(["Ann"], ("trip", stage), stage, 3)


@pytest.fixture
def family(home):
    family_in(home)


def medals(user):
    return user.screen.splitlines()[user.find("in a row")[1] - 1].replace("▀", " ").split()[:4]


async def scrolled_to(user, text):
    for _ in range(6):
        if text not in user.screen:
            await user.press("right")
    return user.screen.splitlines()[user.find(text)[1]]


@pytest.mark.parametrize("looks", [{}, {"colours": 0, "unicode": False}])
def test_each_name_shows_its_stars_wins_streaks_and_bests(family, looks):
    async def script(user):
        await user.press("p")
        assert medals(user) == ["12", "5", "2", "3"]
        assert f"1 of {len(RIVALS)} beaten" in user.screen
        x, y = user.find("Grub")
        assert "won 5 of 6" in user.screen.splitlines()[y + 1][x - 5 :]
        assert "won 0 of 1" in await scrolled_to(user, "Magnificent")
        assert "Best scores" in user.screen
        await user.press("j", *["left"] * 6)
        assert medals(user) == ["0", "1", "1", "1"]
        assert "[/x]" in user.screen and user.screen.isascii() == bool(looks)

    drive(make_app(**looks), script)


def test_a_new_player_chooses_a_house_and_builds_figures(home):
    async def script(user):
        assert "Nobody is here yet" in user.screen
        user.send("h", "n", *"bot:x", "enter")
        await user.until("A name cannot start with")
        user.send("ctrl+u", *"Bo", "enter", "h", "right", "up", "escape", "f", "s", "escape")
        await user.until(lambda: Players(home).get("Bo").looks)
        assert "› Bo" in user.screen
        assert (Players(home).get("Bo").colour, Players(home).get("Bo").house) == ("blue", "tent")

    drive(make_app(OpenPlayers()), script)


def test_forgetting_asks_first_and_leaves_no_trace_at_set_up(home, family):
    file = SettingsFile(home)
    file.settings.name, file.settings.table = "Ann", LastTable((Player("Ann"), Player("Bo")))
    file.save()

    async def script(user):
        await user.press("d", "enter")
        assert "› Ann" in user.screen
        await user.press("d", "y")
        assert "› [/x]" in user.screen and "Ann" not in user.screen
        await user.press("escape", "n")
        assert "Bo" in user.screen and "Ann" not in user.screen

    drive(make_app(OpenPlayers()), script)
    assert Players(home).get("Ann").stars == 0


def test_snapshot(family, snap_compare):
    assert snap_compare(make_app(OpenPlayers()), run_before=before_snapshot())


def test_a_house_is_kept_by_a_click_on_done(home):
    Players(home).remember("Ann")

    async def script(user):
        await user.press("h")
        for text in ("castle", "done"):
            await user.click(text)
        await user.settle()
        assert Players(home).get("Ann").house == "castle"

    drive(make_app(OpenPlayers()), script)
