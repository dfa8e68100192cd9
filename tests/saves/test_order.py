"""The order of saves is that of play, whatever has happened to file times and the clock."""

import json
import os
import time
import unicodedata

import pytest

from tests.saves.games import data_of, game, play, store

YEAR = 365 * 86400


def listed(folder):
    return [entry.path for entry in folder.entries()]


def set_clock(monkeypatch, years):
    now = time.time_ns()
    monkeypatch.setattr(time, "time_ns", lambda: now + years * YEAR * 10**9)


def test_file_times_do_not_matter(folder):
    paths = [store(folder, game()) for _ in range(3)]
    for years, path in zip((9, 0, -9), paths, strict=True):
        os.utime(path, (time.time() + years * YEAR,) * 2)
    assert listed(folder) == paths[::-1]
    assert folder.open().slot.path == paths[-1]


def test_the_last_move_decides_after_the_clock_is_set_back(folder, monkeypatch):
    set_clock(monkeypatch, 5)
    paths = [store(folder, game()) for _ in range(2)]
    set_clock(monkeypatch, -10)
    windows = [folder.open(path) for path in paths]
    for match, slot, _ in (windows[0], *[windows[1]] * 3, windows[0]):
        slot.prepare(play(match, 1))()
        assert listed(folder)[0] == slot.path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_save_that_an_editor_has_rewritten_keeps_its_place(folder, encoding):
    paths = [store(folder, game()) for _ in range(3)]
    folder.paths.backup(paths[1]).unlink()
    paths[1].write_text(json.dumps(data_of(paths[1]), sort_keys=True), encoding)
    assert listed(folder) == paths[::-1]


def test_a_damaged_save_keeps_the_place_of_its_backup(folder):
    paths = [store(folder, game()) for _ in range(3)]
    paths[1].write_text("{")
    assert listed(folder) == paths[::-1]


def test_a_game_saved_by_a_script_is_the_latest(folder, home):
    store(folder, game())
    game().save(home.saves / "script.json")
    assert listed(folder)[0].name == "script.json"


@pytest.mark.parametrize(
    ("ages", "order"),
    [((1, 3, 2), "acb"), ((0.001, 0.003, 0.002), "cba"), ((-YEAR, 3, 2), "cba")],
    ids=["left in place", "copied", "one dated ahead"],
)
def test_format_1_goes_by_file_times_only_if_they_can_be_believed(folder, home, ages, order):
    new, now = store(folder, game()), time.time()
    data = {key: value for key, value in data_of(new).items() if not key.startswith("play_")}
    del data["played"], data["adventure"]
    for day, name, age in zip((1, 2, 3), "abc", ages, strict=True):
        path = home.saves / f"{name}.json"
        started = f"2020-01-0{day}T12:00:00+00:00"
        path.write_text(json.dumps(data | {"format": 1, "started": started}, indent=2))
        os.utime(path, (now - age,) * 2)
    assert [path.stem for path in listed(folder)] == [new.stem, *order]


@pytest.mark.parametrize(("stored", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_a_save_is_found_in_either_unicode_form(folder, home, stored, typed):
    match = game()
    match.title = "Thé"
    path = store(folder, match).rename(home.saves / unicodedata.normalize(stored, "café.json"))
    for name in ("café", "CAFÉ.json", "thé", str(path)):
        assert folder.find(unicodedata.normalize(typed, name)).samefile(path)
