"""Nothing is lost to a disk that is full for a while, and nobody is told "saved" too soon."""

import os
import shutil
import signal

import psutil
import pytest

from brick_tui import Match, SaveError
from brick_tui.core import files
from brick_tui.server.errors import HostingError
from brick_tui.server.people import Person
from brick_tui.storage.home import Home
from brick_tui.storage.players import Players
from tests.server.helpers import (
    asynchronous,
    new_key,
    plain,
    screen,
    server_process,
    serving,
    two_at_a_table,
    until,
)


class Disk:
    """Refuses to write the files whose paths hold `refused`."""

    refused = None


@pytest.fixture
def disk(monkeypatch):
    disk, write = Disk(), files.write_bytes

    def write_if_room(path, *arguments, **options):
        if disk.refused is not None and disk.refused in path.as_posix():
            raise OSError(28, "No space left on device")
        write(path, *arguments, **options)

    monkeypatch.setattr(files, "write_bytes", write_if_room)
    monkeypatch.setattr("brick_tui.table.autosave.RETRY_SECONDS", 0.05)
    monkeypatch.setattr("brick_tui.server.lobby.tables.ROUND_SECONDS", 0.05)
    return disk


def as_after_a_kill(home, folder):
    shutil.copytree(home.root, folder, ignore=shutil.ignore_patterns("*.tmp", "*lock"))
    return Home(folder)


def saved_moves(folder):
    return [Match.load(path).history for path in folder.glob("saves/*.json")]


@pytest.mark.parametrize("refused", ["/", "table.json", "/saves/"])
@asynchronous
async def test_a_table_and_its_seats_are_stored_once_there_is_room(home, tmp_path, disk, refused):
    keys = new_key(), new_key()
    async with serving(home) as server:
        disk.refused = refused
        ann, bob, code = await two_at_a_table(server, "warriors", keys)
        await ann.ask("pick 2", "Waiting for Bob")
        assert "no space" in ann.text and "no space" in bob.text
        disk.refused = None
        await bob.expect("being saved again")
        await server.flush()
        copy = as_after_a_kill(home, tmp_path / "copy")
    async with serving(copy) as server:
        await (await plain(server, "cat")).ask(f"join {code}", "You are watching")
        await (await plain(server, "bob", keys[1])).ask("join", "Bob: ")


@asynchronous
async def test_no_move_is_stored_for_a_seat_that_is_not(home, disk):
    async with serving(home) as server:
        ann, bob = await plain(server), await plain(server, "bob")
        code = await ann.open("warriors friend me")
        disk.refused = "table.json"
        await bob.ask(f"join {code}\npick 2\nmoves", "(?s)Waiting for Ann.*pick 1")
        assert saved_moves(server.folder / "tables" / code) == [[]]
        disk.refused = None


@asynchronous
async def test_stopping_with_moves_unsaved_tells_the_players_and_the_host(home, disk):
    with pytest.raises(HostingError, match=r"unsaved(.|\n)*table \w{5}: .*no space"):
        async with serving(home) as server:
            ann, _, _ = await two_at_a_table(server, "warriors")
            elsewhere = await plain(server, "cat")
            disk.refused = "/"
            await ann.ask("pick 2", "Warning")
    assert "not everything is saved" in await ann.ended()
    assert "are saved" not in ann.text
    assert "Your games are saved" in await elsewhere.ended()


@asynchronous
async def test_a_solo_game_is_saved_after_its_player_has_gone(home, disk):
    key = new_key()
    async with serving(home) as server:
        ann = await plain(server, "ann", key)
        await ann.ask("solo\nnew\nwarriors\nMum\nKid\n\npick 2\nmoves", "pick 1, pick 2")
        disk.refused = "/"
        ann.type("pick 3\nquit\nquit\nquit\n")
        assert "not everything is saved" in await ann.ended()
        await ann.process.wait_closed()
        assert ann.process.exit_status == 1
        assert "no space" in await server.flush()
        disk.refused = None
        own = server.context.home_of(Person.with_key(key.public_data, "").id).root
        await until(lambda: saved_moves(own) == [["pick 2", "pick 3"]])


@asynchronous
async def test_a_finished_game_is_handed_out_once_there_is_room(home, disk):
    async with serving(home) as server:
        ann, _, code = await two_at_a_table(server, "warriors")
        shared = server.context.lobby.find(code)
        disk.refused = shared.file.seats[0].owner
        await ann.ask("resign\nyes\nquit", "(?s)Game over.*Lobby:")
        await until(lambda: shared.file.copied)
        await ann.ask("tables", "copy waiting")
    assert not shared.file.handed_out
    disk.refused = None
    async with serving(home) as server:
        await until(lambda: server.context.lobby.find(code).file.handed_out)
    copies = [saved_moves(own) for own in (server.folder / "players").iterdir()]
    assert copies == [[["resign 1"]]] * 2


@asynchronous
async def test_a_player_with_no_room_for_their_copy_is_told_and_gets_it_later(home, monkeypatch):
    key = new_key()
    with monkeypatch.context() as patch:
        patch.setattr("brick_tui.storage.saves.paths.MAX_VISITOR_SAVES", 1)
        async with serving(home) as server:
            own = server.context.home_of(Person.with_key(key.public_data, "").id)
            own.saves.mkdir(parents=True)
            (own.saves / "old.json").write_text("{}")
            ann = await plain(server, "ann", key)
            code = await ann.open("warriors me bot:easy")
            await ann.ask("resign\nyes\nquit", "(?s)Game over.*Lobby:")
            await until(lambda: server.context.lobby.find(code).copies.problems)
            await ann.ask("join", "copy of this game is not.*Delete one")
            (own.saves / "old.json").unlink()
            await plain(server, "ann", key)
            assert saved_moves(own.root) == [["resign 1"]]


@asynchronous
async def test_a_visitors_figures_are_saved_after_they_have_gone(home, disk):
    key = new_key()
    async with serving(home) as server:
        own = server.context.home_of(Person.with_key(key.public_data, "").id)
        ann = await plain(server, "ann", key)
        disk.refused = "/"
        with pytest.raises(SaveError):
            Players(own).remember("Ann", colour="pink")
        await ann.ask("quit", "not everything is saved")
        disk.refused = None
        await until(own.players.exists)


@asynchronous
async def test_a_setting_that_is_lost_at_a_stop_is_reported(home, disk):
    with pytest.raises(HostingError, match="no space"):
        async with serving(home) as server:
            ann = await screen(server)
            disk.refused = "/"
            await ann.press("s\x1b[C", "no space")
    assert "not everything is saved" in await ann.ended()


can_limit_files = pytest.mark.skipif(
    not hasattr(psutil, "RLIMIT_FSIZE"), reason="another process's files cannot be limited here"
)


def limit_files(server, size):
    psutil.Process(server.pid).rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))


@can_limit_files
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.slow
@asynchronous
async def test_a_signal_with_moves_unsaved_gives_a_warning_and_a_failing_exit(ending):
    async with server_process() as server:
        ann, _, code = await two_at_a_table(server, "warriors")
        limit_files(server, 0)
        await ann.ask("pick 2", "Warning")
        server.send_signal(ending)
        assert await server.wait() == 1
        assert f"table {code}" in (await server.stderr.read()).decode()


@can_limit_files
@pytest.mark.slow
@asynchronous
async def test_ctrl_c_at_a_terminal_asks_first(home):
    outer, inner = os.openpty()
    async with server_process(stdin=inner) as server:
        ann, bob, code = await two_at_a_table(server, "warriors")
        limit_files(server, 0)
        await ann.ask("pick 2", "Warning")
        server.send_signal(signal.SIGINT)
        await server.stderr.readuntil(b"Ctrl+C again")
        limit_files(server, psutil.RLIM_INFINITY)
        server.send_signal(signal.SIGINT)
        assert await server.wait() == 0
        assert "Your games are saved" in await bob.ended()
    os.close(outer)
    os.close(inner)
    assert saved_moves(home.root / "server" / "tables" / code) == [["pick 2"]]
