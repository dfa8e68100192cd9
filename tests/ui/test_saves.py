"""The Load screen."""

import os
import re
import shutil
import threading
import time
from datetime import datetime

import pytest

from brick_tui import Match
from brick_tui.storage.home import Home
from brick_tui.storage.saves import SaveFolder
from brick_tui.ui.screens.navigation import OpenSaves
from tests.saves.games import backdate, game, store, won
from tests.ui.helpers import before_snapshot, drive, make_app

LONG_AGO = datetime(2020, 3, 20, 12).timestamp()


def browser(**options):
    return make_app(OpenSaves(), **options)


def shelve(home, *matches):
    """Saves that are listed in this order."""
    paths = []
    for number, match in enumerate(matches):
        match.id = f"{number:08}"
        paths.append(store(SaveFolder(home), match))
        backdate(paths[-1], LONG_AGO - number * 86400)
        os.utime(paths[-1], (LONG_AGO - number * 86400,) * 2)
        backdate(SaveFolder(home).paths.backup(paths[-1]), LONG_AGO - number * 86400)
    return paths


def damage(path):
    before = path.stat()
    path.write_text("{")
    os.utime(path, (before.st_atime, before.st_mtime))


def last_words(match):
    return next(filter(None, map(match.tell, reversed(list(match.log.steps(-3))))))[0]


def page_name(user):
    return type(user.page).__name__


@pytest.fixture
def mixed(home):
    names = ["Bartholomew the Magnificent", "積み木の王様", "[bold]x[/", "bot:hard"]
    matches = [game(moves=45), game("warriors", 60), game(players=names), game(), game(), won()]
    paths = shelve(home, *matches)
    damage(paths[3])
    damage(paths[4])
    SaveFolder(home).paths.backup(paths[4]).unlink()
    return matches


def test_each_game_shows_its_players_score_and_last_move(mixed):
    async def script(user):
        await user.until("to move.")
        first, second = mixed[0].position()["blocks"]
        assert f"Red {first} · Blue {second}" in user.screen
        for match in mixed[:3]:
            await user.until(f"{match.engine.stage(match.state)} · {last_words(match)[:8]}")
        assert "damaged, but it has a backup" in user.screen
        await user.click("does not open")
        await user.until("This save does not open")
        await user.press("enter")
        assert page_name(user) == "SavesScreen" and user.page.message.startswith("!")

    drive(browser(), script)


@pytest.mark.parametrize("bots", [3, 5])
def test_every_name_and_score_can_be_read_with_many_bots(home, bots):
    shelve(home, game("creep-party", 0, ["Annabel", *["bot:normal"] * bots]))

    async def script(user):
        await user.until("to move.")
        rows = "\n".join(line[:43] for line in user.screen.splitlines())
        assert "Annabel" in rows and "…" not in rows
        assert len(re.findall(r"Normal( bot)? \d+", rows)) == bots

    drive(browser(), script)


def test_keys_typed_while_the_list_loads_all_act(home, monkeypatch):
    _, path = shelve(home, game("warriors"), game())
    entries = SaveFolder.entries
    monkeypatch.setattr(SaveFolder, "entries", lambda self: time.sleep(0.1) or entries(self))

    async def script(user):
        user.send("l", "j", "n", *"Ada", "enter", "c")
        await user.until("› Ada (copy)")
        assert Match.load(path).title == "Ada"

    drive(make_app(), script)


def test_playing_on_and_coming_back_shows_the_new_move(home):
    (path,) = shelve(home, game(moves=0))

    async def script(user):
        await user.press("enter")  # before the list has been read
        assert page_name(user) == "TableScreen"
        await user.page.chair.play("roll")
        await user.settle()
        user.page.close()
        await user.until(f"round 1 · {last_words(Match.load(path))[:15]}")

    drive(browser(), script)


def test_a_damaged_game_says_that_its_backup_is_played(home):
    damage(*shelve(home, game()))

    async def script(user):
        await user.press("enter")
        assert "backup" in user.screen
        await user.press("enter")
        assert user.page.chair.match.history == game().history

    drive(browser(), script)


def test_replay_and_review(home):
    shelve(home, game(), won())

    async def script(user):
        await user.press("r")
        assert page_name(user) == "ReplayScreen"
        await user.press("escape", "v")
        assert "once it is finished" in user.screen
        await user.press("down", "v")
        assert page_name(user) == "ReviewScreen"

    drive(browser(), script)


@pytest.mark.parametrize("confined", [False, True])
def test_rename_copy_delete_and_take_back_by_mouse(home, confined):
    _, path = shelve(home, game("warriors"), game())

    async def script(user):
        await user.until("Creep & Grief")
        await user.click("Creep & Grief")
        await user.click("n rename")
        await user.type("[b]ud/../x")
        await user.press("enter")
        await user.until("› [b]ud/../x")
        assert Match.load(path).title == "[b]ud/../x"
        await user.click("c copy")
        await user.until("› [b]ud/../x (copy)")
        await user.click("d delete")
        assert "2 saved games" in user.screen
        await user.click("take back a delete")
        await user.until("› [b]ud/../x (copy)")
        assert "3 saved games" in user.screen

    drive(browser(home=Home(home.root, confined)), script)


def test_with_no_saves_the_samples_are_offered_and_played_as_copies(home):
    async def script(user):
        await user.until("Creep: your attack")
        await user.press("d")
        assert "A sample cannot be deleted" in user.screen
        await user.press("end", "enter")
        assert page_name(user) == "ReplayScreen"
        await user.press("escape", "home", "enter")
        await user.settle()
        assert [Match.load(path).title for path in home.saves.glob("*.json")] == [
            "Creep: your attack"
        ]
        await user.press("enter")
        user.page.close()
        await user.until("1 saved game")
        assert "sample" not in user.screen

    drive(browser(), script)


def test_the_record_outlives_the_saves(home):
    for path in shelve(home, won(0), won(0), won(1)):
        path.unlink()

    async def script(user):
        await user.settle()
        await user.click("Record")
        await user.until("3 finished games")
        assert "Red  2" in user.screen and "1  Blue" in user.screen

    drive(browser(), script)


def test_only_the_saves_in_view_are_read_and_never_on_the_screens_thread(home, monkeypatch):
    (path,) = shelve(home, game())
    for number in range(999):
        shutil.copy(path, home.saves / f"{number}.json")
    summary, threads = SaveFolder.summary, []

    def spy(folder, entry):
        threads.append(threading.current_thread())
        return summary(folder, entry)

    monkeypatch.setattr(SaveFolder, "summary", spy)

    async def script(user):
        await user.until("to move.")
        await user.press("end")
        await user.until(lambda: "› …" not in user.screen and "2020" in user.screen)
        assert "1000 saved games" in user.screen
        assert len(threads) <= 12 and threading.main_thread() not in threads

    drive(browser(), script)


def test_ascii_without_colour(mixed):
    async def script(user):
        await user.until("to move.")
        for key in ["down"] * 5 + ["tab"] * 2:
            await user.press(key)
            await user.settle()
            assert user.screen.isascii()
        assert "Red  1 ####" in user.screen

    drive(browser(colours=0, unicode=False), script)


def test_snapshot_of_the_list(mixed, snap_compare):
    async def script(user):
        await user.until("to move.")

    assert snap_compare(browser(), run_before=before_snapshot(script))


def test_snapshot_of_the_record(home, snap_compare):
    tie = game(moves=0)
    tie.play("agree to end")
    shelve(home, won(0), won(0), won(1), tie, won(1, "warriors", ["Red", "bot:normal"]))

    async def script(user):
        await user.press("left")

    assert snap_compare(browser(), run_before=before_snapshot(script))


def test_the_card_reaches_as_near_the_edge_as_the_list():
    async def script(user):
        await user.settle()
        margin = user.page.query_one("SaveList").region.x
        assert user.page.query_one("SaveCard").region.right == 80 - margin

    drive(browser(), script)
