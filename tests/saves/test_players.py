"""Remembered players have every promise that a save has."""

import json
import subprocess
import sys
import unicodedata
from dataclasses import replace

import pytest

from brick_tui import Match, SaveError
from brick_tui.core.players import Look, Player
from brick_tui.match import AdventureStage
from brick_tui.storage.players import Players
from brick_tui.storage.saves.careers import Tally, careers, forget, remembered_results
from brick_tui.storage.saves.results import Result, Results, Seat, head_to_head
from tests.saves.games import game, store, won

PIP = Look("Pip", "pink", "grin", "wizard", "tan", "robe", "staff", "gold")


def stage(name="Zoë"):
    match = game(moves=0, players=[name, "bot:easy"])
    match.adventure = AdventureStage("valley", "First steps")
    return match


def finish(players, stars, match=None):
    players.finish_stage(["Zoë"], ("valley", "First steps"), (match or stage()).id, stars)


def progress(home):
    return Players(home).get("Zoë").stage("valley", "First steps")


def test_a_name_keeps_its_looks_in_any_case_or_unicode_form(home):
    Players(home).remember("Zoë", colour="green", figures=[PIP])
    Players(home).remember(unicodedata.normalize("NFD", "ZOË"), house="castle")
    dressed = Players(home).dressed([Player("zoë"), Player("Zoë", "easy"), Player("Ben")])
    assert dressed == [
        Player("zoë", None, (PIP,), "green", "castle"),
        Player("Zoë", "easy"),
        Player("Ben"),
    ]
    assert [profile.name for profile in Players(home).all()] == ["Zoë"]
    forget(home, "zoë")
    assert Players(home).all() == []
    Players(home).remember("Zoë")
    assert [(profile.name, profile.colour) for profile in Players(home).all()] == [("Zoë", "")]


def test_a_save_keeps_looks_rivals_and_its_stage(path):
    match = stage()
    one, other = match.players
    match.players = (
        replace(one, figures=(PIP, Look(hat="not-drawn-yet")), colour="green", house="castle"),
        replace(other, rival="granny-flint"),
    )
    match.save(path)
    loaded = Match.load(path)
    assert (loaded.players, loaded.adventure) == (match.players, match.adventure)
    assert loaded.rematch().adventure is loaded.fork(0).adventure is None


def test_a_stage_keeps_its_best_stars_and_counts_each_loss_once(home, folder):
    players, lost = Players(home), stage()
    players.begin_stage(["Zoë"], lost, store(folder, lost))
    assert folder.read(progress(home).save)[0].id == lost.id
    for match in (lost, lost, stage()):
        finish(players, 0, match)
    assert (progress(home).losses, progress(home).save) == (2, "")
    for stars in (3, 1):
        finish(players, stars)
    assert (progress(home).losses, players.get("Zoë").stars) == (0, 3)


def test_a_change_on_a_full_disk_holds_and_is_retried_with_the_next_save(home, folder, full_disk):
    with full_disk(), pytest.raises(SaveError, match="stars could not be saved"):
        finish(Players(home), 2)
    assert Players(home).unsaved and progress(home).stars == 2 and not home.players.exists()
    store(folder, game())
    assert not Players(home).unsaved and progress(home).stars == 2


def test_windows_that_write_at_once_lose_nothing(home):
    program = (
        "import sys\n"
        "from brick_tui.storage.home import find_home\n"
        "from brick_tui.storage import locks, players\n"
        "locks._WAIT_SECONDS, Players = 60, players.Players\n"
        "for n in range(8): Players(find_home()).remember(f'{sys.argv[1]}{n}', colour='red')"
    )
    windows = [subprocess.Popen([sys.executable, "-c", program, name]) for name in "AB"]
    assert [window.wait() for window in windows] == [0, 0]
    assert len(Players(home).all()) == 16


@pytest.mark.parametrize("damage", ["", '{"format": 1, "pla', "[]", "[" * 100_000], ids=range(4))
def test_a_damaged_file_goes_on_from_its_backup_and_is_kept(home, damage):
    players = Players(home)
    finish(players, 2)
    home.players.write_text(damage)
    assert "Its backup is used" in players.problem
    players.remember("Ben", colour="red")
    assert (players.problem, progress(home).stars) == ("", 2)
    assert (home.root / "players.json.old").read_text() == damage


def test_one_bad_byte_does_not_respell_a_name(home):
    finish(Players(home), 2)
    home.players.write_bytes(home.players.read_bytes().replace(b"valley", b"vall\xe9y"))
    Players(home).remember("Ben")
    assert progress(home).stars == 2


def test_a_missing_file_goes_on_from_its_backup(home):
    finish(Players(home), 2)
    home.players.unlink()
    Players(home).remember("Ben")
    assert (progress(home).stars, home.players.exists()) == (2, True)


@pytest.mark.parametrize(
    "copy",
    [
        "players (Zoë's conflicted copy 2025-01-01).json",
        "players.sync-conflict-20250101-120000-ABCDEFG.json",
        "players 2.json",
        "players-LAPTOP.json",
        "players.json.conflict1",
    ],
)
def test_a_conflict_copy_is_merged_once(home, copy):
    players = Players(home)
    finish(players, 3)
    players.remember("Ben", colour="red")
    theirs = home.players.read_bytes()
    home.players.write_text('{"format": 1, "players": []}')
    finish(players, 1)
    (home.root / copy).write_bytes(theirs)
    assert (progress(home).stars, players.get("Ben").colour) == (3, "red")
    forget(home, "Ben")
    players.remember("Ben")
    assert (progress(home).stars, players.get("Ben").colour) == (3, "")


def test_a_newer_file_is_never_written(home):
    home.root.mkdir()
    home.players.write_text('{"format": 9}')
    with pytest.raises(SaveError, match="format 9"):
        Players(home).remember("Ben", colour="red")
    assert home.players.read_text() == '{"format": 9}'


def test_a_stored_name_is_never_a_bot_to_load(home):
    home.root.mkdir()
    home.players.write_text(
        json.dumps({"format": 1, "players": [{"name": "\u200bBot:/x.py", "colour": "red"}]})
    )
    assert [profile.name for profile in Players(home).all()] == ["Bot /x.py"]


def test_a_career_follows_from_the_record(home, folder):
    rival = Player("Flint", "hard", rival="flint")
    for winner, other in ((0, rival), (0, "Ben"), (1, rival), (0, "bot:easy")):
        store(folder, won(winner, players=["Zoë", other]))
    found = careers(Results(home).all())
    assert list(found) == ["zoë", "ben"]
    zoe = found["zoë"]
    assert (zoe.total, zoe.streak, zoe.best_streak) == (Tally(4, 3, 1), 1, 2)
    assert zoe.rivals == {"flint": Tally(2, 1, 1)}
    assert zoe.opponents == {"Ben": Tally(1, 1, 0), "Easy bot": Tally(1, 1, 0)}
    assert list(zoe.bests) == [("creep", "Creep & Grief")]


def test_a_forgotten_name_starts_from_nothing(home, folder):
    store(folder, won(0, players=["Zoë", "Ben"]))
    forget(home, "ZOË")
    assert list(careers(remembered_results(home))) == ["ben"]
    store(folder, won(1, players=["Zoë", "Ben"]))
    found = careers(remembered_results(home))
    assert (found["zoë"].total, found["ben"].total) == (Tally(1, 0, 1), Tally(2, 1, 1))


def test_partners_are_not_opponents_at_a_table_of_six(home):
    seats = [Seat(name=n, score=1, won=i < 3, team=i // 3) for i, n in enumerate("ABCDEF")]
    Results(home).add(Result(format=1, id="1", game="creep", rules="Teams", seats=tuple(seats)))
    assert list(careers(Results(home).all())["a"].opponents) == ["D", "E", "F"]
    assert len(head_to_head(Results(home).all())) == 9
