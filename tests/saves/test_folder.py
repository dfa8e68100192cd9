"""Finding saves, and keeping them safe from damage, full disks and each other."""

import os
import shutil

import pytest

from brick_tui import Match, SaveError
from brick_tui.match import savefile
from brick_tui.storage.home import Home
from brick_tui.storage.saves import SaveFolder, paths
from brick_tui.storage.saves.manage import SaveManager
from tests.saves.games import edit, game, play, play_state, store, won


def stored_in_order(folder, *matches):
    return [store(folder, match) for match in matches]


def test_the_folder_holds_only_saves_and_subfolders(folder, home):
    path = store(folder, won())
    assert [item for item in home.saves.iterdir() if not item.is_dir()] == [path]
    assert list(home.root.rglob("*.json")) == [path]


def test_a_write_holds_the_match_as_it_was_when_prepared(folder):
    match = game()
    slot = folder.new(match)
    write, history = slot.prepare(match), match.history
    play(match, 5)
    write()
    assert Match.load(slot.path).history == history


def test_latest_is_the_last_played_that_is_unfinished(folder):
    assert folder.latest() is None
    with pytest.raises(SaveError, match="no saved game"):
        folder.open()
    _, running, finished = stored_in_order(folder, game(), game(), won())
    assert folder.latest()[0] == running
    assert folder.open().slot.path == running
    assert folder.latest(finished_too=True)[0] == finished
    assert folder.read()[0].outcome is not None


def test_with_only_finished_games_the_last_one_opens(folder):
    path = store(folder, won())
    assert folder.latest() is None
    assert folder.open().slot.path == path


def test_a_save_is_found_by_name_title_or_path(folder, tmp_path, monkeypatch):
    match = game()
    match.title = "../Rainy Sunday"
    path = store(folder, match)
    for name in (path, str(path), path.name, path.stem, path.stem.upper(), "../rainy  sunday"):
        assert folder.find(name) == path
    monkeypatch.chdir(tmp_path)
    match.save("mine.JSON")
    assert folder.find("mine.JSON") == tmp_path / "mine.JSON"
    with pytest.raises(SaveError, match=f'Did you mean "{path.stem}"'):
        folder.find(path.stem[:-1])
    store(folder, match)
    with pytest.raises(SaveError, match="Several games"):
        folder.find(match.title)
    for nonsense in ("", "a\0b", "x" * 9000, "~nobody-at-all/x", str(tmp_path)):
        with pytest.raises(SaveError):
            folder.open(nonsense)


def test_a_save_from_elsewhere_is_played_in_place_without_litter(folder, tmp_path):
    path = tmp_path / "stick" / "game.json"
    path.parent.mkdir()
    game().save(path)
    match, slot, _ = folder.open(path)
    slot.prepare(play(match, 3))()
    assert Match.load(path).history == match.history
    assert list(path.parent.iterdir()) == [path]
    path.write_text("{")
    assert folder.read(path)[0].history == match.history


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "fini', bytes(300), b"[]"])
@pytest.mark.parametrize("named", [True, False])
def test_a_damaged_save_goes_on_from_its_backup_and_is_never_written(folder, damage, named):
    match = game()
    _, path = stored_in_order(folder, game(moves=3), match)
    path.write_bytes(damage)
    for _ in range(2):  # the second time finds the moves made the first time
        opened, slot, notices = folder.open(path if named else None)
        assert play_state(opened) == play_state(match)
        assert "backup" in notices[0] and path.name in notices[0]
        slot.prepare(play(opened, 4))()
        slot.close()
        play(match, 4)
        named = True
    assert path.read_bytes() == damage


def test_a_save_repaired_and_damaged_again_goes_on_from_its_newer_backup(folder):
    path = store(folder, game())
    whole = path.read_bytes()
    for contents, moves in ((b"{", 1), (whole, 5)):
        path.write_bytes(contents)
        match, slot, _ = folder.open(path)
        slot.prepare(play(match, moves))()
        slot.close()
    path.write_text("{")
    assert len(folder.read(path)[0].history) == 25


def test_the_backup_of_a_game_that_once_had_the_same_path_is_not_used(folder):
    path = store(folder, game())
    path.write_bytes(savefile.encode(game("warriors"))[:500])
    with pytest.raises(SaveError, match="no backup that opens"):
        folder.open(path)


def test_damage_to_the_id_does_not_disown_the_backup(folder):
    match = game()
    match.id = "a" * 16
    path = store(folder, match)
    path.write_text(path.read_text().replace(match.id, "b" + "a" * 15)[:500])
    assert folder.read(path)[0].id == match.id


def test_a_recovered_game_that_is_finished_does_not_come_back(folder):
    store(folder, game()).write_text("{")
    match, slot, _ = folder.open()
    match.play("resign 1")
    slot.prepare(match)()
    assert folder.latest() is None


def test_passing_over_a_hopeless_save_is_never_silent(folder):
    older, lost = stored_in_order(folder, game(), game())
    lost.write_text("{")
    folder.paths.backup(lost).write_text("{")
    assert folder.latest()[0] == older
    _, slot, notices = folder.open()
    assert slot.path == older
    assert f"{lost} is damaged" in notices[0] and older.name in notices[1]
    older.unlink()
    with pytest.raises(SaveError, match="no backup that opens"):
        folder.open()


@pytest.mark.posix
def test_strange_things_in_the_folder_stop_nothing(folder, home):
    (good,) = stored_in_order(folder, game())
    (home.saves / "folder.json").mkdir()
    os.mkfifo(home.saves / "pipe.json")
    (home.saves / "loop.json").symlink_to("loop.json")
    (home.saves / f"{'é' * 120}.json").write_text("x")
    (home.saves / "._hidden.json").write_text("x")
    assert folder.latest()[0] == good
    summaries = [folder.summary(entry) for entry in folder.entries()]
    assert [bool(summary.problem) for summary in summaries] == [True, True, True, False]


def test_a_newer_save_is_refused_though_it_has_a_backup(folder):
    path = store(folder, game())
    edit(path, format=7)
    with pytest.raises(SaveError, match=f"{path.name} .* format 7"):
        folder.open(path)


def test_opening_from_the_position_is_told(folder):
    path = store(folder, game())
    edit(path, engine_revision=0, moves=["an old move"])
    assert folder.open(path).notices == [savefile.CORRECTED]


def test_a_save_is_claimed_until_it_is_closed(folder):
    match = game()
    slot = folder.new(match)
    slot.prepare(match)()
    with pytest.raises(SaveError, match="open in another window"):
        folder.open(slot.path)
    assert folder.read(slot.path)[0].history == match.history
    slot.close()
    assert folder.open(slot.path).match.history == match.history


def test_a_file_changed_by_something_else_is_left_alone(folder):
    path = store(folder, game())
    match, slot, _ = folder.open(path)
    other = game("warriors")
    other.save(path)
    with pytest.raises(SaveError, match=r"Another program has changed .* now saved as"):
        slot.prepare(play(match, 1))()
    assert Match.load(slot.path).history == match.history
    slot.prepare(play(match, 1))()
    assert Match.load(slot.path).history == match.history
    assert Match.load(path).history == other.history


def test_two_new_slots_for_one_game_get_a_file_each(folder):
    match = game()
    slots = [folder.new(match), folder.new(match)]
    for slot in slots:
        slot.prepare(play(match, 1))()
    assert [len(Match.load(slot.path).history) for slot in slots] == [21, 22]


@pytest.mark.posix
def test_a_save_removed_during_play_is_written_again(folder, home):
    match, slot, _ = folder.open(store(folder, game()))
    shutil.rmtree(home.root)
    slot.prepare(match)()
    assert Match.load(slot.path).history == match.history


def test_a_full_disk_keeps_the_last_save_and_saving_resumes(folder, full_disk):
    match, slot, _ = folder.open(store(folder, game()))
    with full_disk(), pytest.raises(SaveError, match=r"could not be saved .* too large"):
        slot.prepare(play(match, 1))()
    assert len(Match.load(slot.path).history) == 20
    slot.prepare(play(match, 1))()
    assert Match.load(slot.path).history == match.history


@pytest.mark.parametrize("blocked", ["", "saves"])
def test_a_folder_that_cannot_be_made_is_a_warning(folder, home, blocked):
    obstacle = home.root / blocked
    obstacle.parent.mkdir(exist_ok=True)
    obstacle.touch()
    match = game()
    slot = folder.new(match)
    assert folder.latest() is None
    with pytest.raises(SaveError, match="could not be saved"):
        slot.prepare(match)()
    obstacle.unlink()
    slot.prepare(match)()
    with pytest.raises(SaveError, match="another window"):
        folder.open(slot.path)


@pytest.mark.posix
def test_a_visitor_gives_and_sees_no_path(home, path):
    folder = SaveFolder(Home(home.root, confined=True))
    game().save(path)
    own = store(folder, game())
    for outside in (path, str(path), str(own), "../../game.json", home.saves / "../../game.json"):
        with pytest.raises(SaveError, match=r"^You have no save of that name\.$"):
            folder.open(outside)
    own.write_text("{")
    opened = folder.open(own.stem)
    opened.slot.claim()
    with pytest.raises(SaveError) as in_use:
        SaveManager(folder).rename(own, "Mine")
    shutil.rmtree(home.saves)
    home.saves.touch()
    with pytest.raises(SaveError) as unwritable:
        opened.slot.prepare(opened.match)()
    assert "/" not in f"{opened.notices[0]}{in_use.value}{unwritable.value}"


def test_a_visitor_has_only_so_many_saves(home, monkeypatch):
    monkeypatch.setattr(paths, "MAX_VISITOR_SAVES", 2)
    folder = SaveFolder(Home(home.root, confined=True))
    manager = SaveManager(folder)
    manager.delete(store(folder, game()))
    first, second = store(folder, game()), store(folder, game())
    for one_more in (lambda: store(folder, game()), lambda: manager.copy(first), manager.take_back):
        with pytest.raises(SaveError, match="keeps 2 saves"):
            one_more()
    match, slot, _ = folder.open(second)
    slot.prepare(play(match, 1))()
    assert len(folder.entries()) == 2
