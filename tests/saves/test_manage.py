"""Rename, copy, delete, and the record of finished games."""

from contextlib import closing

import pytest

from brick_tui import Match, SaveError
from brick_tui.storage.saves import manage as shelf_module
from brick_tui.storage.saves.manage import SaveManager
from brick_tui.storage.saves.results import HeadToHead, Results, head_to_head, result_of
from tests.saves.games import game, play_state, store, won


@pytest.fixture
def manager(folder):
    return SaveManager(folder)


def winners(home):
    return [[seat.name for seat in result.seats if seat.won] for result in Results(home).all()]


def test_a_title_is_never_a_path_and_does_not_reorder_the_list(folder, manager, home):
    path = store(folder, game())
    later = store(folder, game())
    before = set(home.root.parent.rglob("*"))
    assert manager.rename(path, "../../\x1bup") == path
    assert Match.load(path).title == "../../up"
    assert set(home.root.parent.rglob("*")) == before
    assert [entry.path for entry in folder.entries()] == [later, path]
    with pytest.raises(SaveError, match="at most 100"):
        manager.rename(path, "x" * 101)


def test_a_copy_is_another_game_with_the_same_dice(folder, manager):
    match = game()
    copy = Match.load(manager.copy(manager.copy(store(folder, match))))
    assert (copy.title, play_state(copy)) == ("Creep & Grief (copy)", play_state(match))
    assert copy.id != match.id
    assert len(folder.entries()) == 3


def test_deletes_are_taken_back_in_turn_with_their_backups(folder, manager):
    match = game()
    whole, damaged = store(folder, game()), store(folder, match)
    contents = whole.read_bytes()
    damaged.write_text("{")
    manager.delete(whole)
    manager.delete(damaged)
    assert folder.entries() == []
    later = SaveManager(folder)
    assert [later.take_back(), later.take_back()] == [damaged, whole]
    assert whole.read_bytes() == contents
    assert folder.read(damaged)[0].id == match.id
    with pytest.raises(SaveError, match="no deleted game"):
        later.take_back()


def test_taking_back_never_replaces_another_save(folder, manager):
    path = store(folder, game())
    manager.delete(path)
    game("warriors").save(path)
    assert Match.load(manager.take_back()).game.key == "creep"
    assert Match.load(path).game.key == "warriors"


def test_the_trash_keeps_only_the_latest(folder, manager, monkeypatch):
    monkeypatch.setattr(shelf_module, "TRASH_KEPT", 2)
    paths = [store(folder, game(moves=0)) for _ in range(4)]
    for path in paths:
        manager.delete(path)
    assert [manager.take_back(), manager.take_back()] == [paths[3], paths[2]]
    assert list(folder.paths.trash.iterdir()) == []


def test_a_game_in_play_or_outside_the_folder_is_not_changed(folder, manager, path):
    game().save(path)
    playing = folder.open(store(folder, game()))
    for save, why in ((playing.slot.path, "another window"), (path, "in the saves folder")):
        with pytest.raises(SaveError, match=why):
            manager.delete(save)
        with pytest.raises(SaveError, match=why):
            manager.rename(save, "New")


def test_a_game_has_one_result_however_often_it_is_finished(folder, home):
    match = game()
    slot = folder.new(match)
    for loser, winner in ((1, "Blue"), (2, "Red"), (2, "Red")):
        match.play(f"resign {loser}")
        slot.prepare(match)()
        assert winners(home) == [[winner]]
        match.log.undo()
        slot.prepare(match)()


def test_tidying_and_looking_change_no_result(folder, manager, home):
    match = won()
    path = store(folder, match)
    copy, slot, _ = folder.open(manager.copy(path))
    slot.prepare(copy)()
    store(folder, match.fork(len(match.history)))
    manager.rename(path, "Old")
    manager.delete(path)
    assert winners(home) == [["Red"]]


def test_a_damaged_record_loses_only_its_damaged_lines(folder, home):
    store(folder, won(0, players=["Zoë", "Blue"]))
    before = home.record.read_bytes() + b'{"format": 2}\r\n\xff\n{"format": 1, "i'
    home.record.write_bytes(before)
    store(folder, won(1))
    assert winners(home) == [["Zoë"], ["Blue"]]
    assert home.record.read_bytes().startswith(before)


@pytest.mark.parametrize("later", ["look", "open", "finish"])
def test_a_result_that_could_not_be_recorded_is_added_by_a_later_run(folder, home, later):
    home.record.mkdir(parents=True)
    slot = folder.new(match := won())
    with pytest.raises(SaveError, match="result could not be added"), closing(slot):
        slot.prepare(match)()
    home.record.rmdir()
    {"look": Results(home).all, "open": folder.open, "finish": lambda: store(folder, won(1))}[
        later
    ]()
    assert match.id in home.record.read_text().splitlines()[0]
    Results(home).add(result_of(match))
    assert home.record.read_text().count(match.id) == 1


def test_a_conflict_copy_of_the_record_counts(folder, home):
    store(folder, won(0))
    home.record.rename(home.root / "record (conflicted copy).jsonl")
    store(folder, won(1))
    assert winners(home) == [["Red"], ["Blue"]]


def test_a_record_that_cannot_be_written_does_not_stop_the_save(folder, home):
    Results(home).path.mkdir(parents=True)
    match = won()
    slot = folder.new(match)
    with pytest.raises(SaveError, match="result could not be added"):
        slot.prepare(match)()
    assert Match.load(slot.path).outcome == match.outcome
    Results(home).path.rmdir()
    slot.prepare(match)()
    assert winners(home) == [["Red"]]


def test_head_to_head(folder, home):
    tie = game(moves=0)
    tie.play("agree to end")
    three = won(2, players=["blue", "Red", "Green"])
    for match in (three, won(0), won(0), won(1), tie, won(1, "warriors")):
        store(folder, match)
    assert head_to_head(Results(home).all()) == [
        HeadToHead("creep", ("Red", "Blue"), (2, 1), 1),
        HeadToHead("warriors", ("Blue", "Red"), (1, 0), 0),
        HeadToHead("creep", ("Green", "Blue"), (1, 0), 0),
        HeadToHead("creep", ("Green", "Red"), (1, 0), 0),
    ]
