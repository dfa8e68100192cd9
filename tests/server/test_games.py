"""Whole games, and campaigns that wait, in plain text."""

import asyncio
import re
import signal
from hashlib import sha256

import psutil
import pytest

from brick_tui import Match
from brick_tui.core.players import Look, Player
from brick_tui.core.rivals import RIVALS
from brick_tui.server.people import Person
from brick_tui.storage.home import Home
from brick_tui.storage.players import Players
from tests.server.helpers import (
    QUICK_CREEP,
    QUICK_WARRIORS,
    asynchronous,
    needs_ssh,
    new_key,
    plain,
    real_ssh,
    server_process,
    serving,
    two_at_a_table,
    until,
)


def saved_match(home, code):
    (path,) = (home.root / "server" / "tables" / code / "saves").glob("*.json")
    return Match.load(path)


@needs_ssh
@pytest.mark.parametrize(
    "rules", [QUICK_CREEP, pytest.param(QUICK_WARRIORS, marks=pytest.mark.slow)]
)
@asynchronous
async def test_two_clients_play_a_whole_game_and_can_check_the_dice(home, tmp_path, rules):
    async with serving(home) as server, real_ssh(server, tmp_path, "bob", new_key()) as bob:
        ann = await plain(server)
        code = await ann.open(rules)
        promised = (await bob.ask(f"join {code}", r"seed is (\w{64})"))[1]
        await asyncio.gather(ann.play_out(), bob.play_out())
        bob.type("quit\nquit\n")
        assert await bob.process.wait() == 0

    match = saved_match(home, code)
    assert sha256(str(match.seed).encode()).hexdigest() == promised
    assert match.seed.bit_length() > 90
    for client in (ann, bob):
        before, _, after = client.text.partition(f"Game over. {match.verdict()}")
        assert str(match.seed) not in before
        assert f"seed was {match.seed}\n" in after
        assert "\x1b" not in client.text
    again = Match.new(match.rules, seed=match.seed)
    for move in match.history:
        again.play("roll" if move.startswith("roll") else move)
    assert again.history == match.history
    copies = list(home.root.glob("server/players/*/saves/*.json"))
    assert [Match.load(copy).history for copy in copies] == [match.history] * 2


@needs_ssh
@pytest.mark.slow
@asynchronous
async def test_a_newcomer_without_a_key_pipes_moves_against_a_bot(home, tmp_path):
    async with serving(home) as server, real_ssh(server, tmp_path, "kim") as kim:
        kim.type("open warriors me bot:easy\npick 2\nroll\n")
        kim.process.stdin.close()
        assert await kim.process.wait() == 0
        text = await kim.ended()
    history = saved_match(home, re.search(r"Table (\w+):", text)[1]).history
    assert [move.split()[0] for move in history[:3]] == ["pick", "pick", "roll"]
    assert history[0] == "pick 2"
    assert "Write down your guest code" in text.splitlines()[-1]


@asynchronous
async def test_a_dropped_player_finds_their_move_first_in_the_list(home):
    key = new_key()
    async with serving(home) as server:
        ann, bob, code = await two_at_a_table(server, keys=(key, None))
        await ann.ask("roll", "Ann: ")
        await ann.ask("quit", "Lobby:")
        later = await ann.open("warriors")
        await ann.drop()
        await bob.expect("Ann is away")

        back = await plain(server, "another-name", key)
        listed = re.findall(r"  (\w{5})  .*; (.*)\.", back.text)
        assert listed == [(code, "your move"), (later, "1 seat free")]
        await back.ask("join", f"Table {code}")
        await bob.expect("Ann is back")
        assert (await back.legal_moves())[0] in saved_match(home, code).legal_moves()


@pytest.mark.slow
@asynchronous
async def test_a_killed_server_goes_on_mid_turn_with_the_same_dice_and_host_key(home):
    keys = new_key(), new_key()
    async with server_process() as server:
        ann, _, code = await two_at_a_table(server, "warriors me friend", keys)
        host_key = ann.connection.get_server_host_key()
        await ann.ask("pick 3", "Waiting for Bob")
        await ann.ask("quit", "Lobby:")
        waiting = await ann.open("creep")
        await ann.ask("quit", "Lobby:")
        solo = await ann.open("creep me bot:hard")
        await ann.ask("roll", "Ann rolls")
        await ann.legal_moves()
        await ann.ask("hint", "Hints are off")
        before = saved_match(home, solo)
        workers = psutil.Process(server.pid).children()
        server.kill()
        await ann.ended()
    await until(lambda: not any(map(_is_alive, workers)))

    async with server_process() as server:
        ann, bob = await plain(server, "ann", keys[0]), await plain(server, "bob", keys[1])
        assert ann.connection.get_server_host_key() == host_key
        assert re.search(rf"{code} .*Bob's move", ann.text)
        assert re.search(rf"{waiting} .*1 seat free", ann.text)
        assert re.search(rf"{code} .*your move", bob.text)
        await bob.ask("join", "Bob: ")
        await bob.ask("pick 1", "Waiting for Ann")
        await bob.ask("moves", "roll")  # answered once the move is saved
        expected = saved_match(home, code)
        await ann.ask(f"join {code}", "Ann: ")
        await ann.ask("roll", "Waiting for Bob")
        await ann.ask("quit", "Lobby:")
        await ann.ask(f"join {solo}", "Ann: ")
        assert before.history and saved_match(home, solo).position() == before.position()
    expected.play("roll")
    assert saved_match(home, code).history == expected.history
    assert expected.history[:2] == ["pick 3", "pick 1"]


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.posix
@pytest.mark.slow
@asynchronous
async def test_a_signal_stops_the_server_with_a_word_to_each_player(home, ending):
    async with server_process() as server:
        ann = await plain(server)
        code = await ann.open("warriors me bot:easy")
        await ann.ask("pick 1", 'Type "roll"')
        workers = psutil.Process(server.pid).children()
        server.send_signal(ending)
        assert "The server is stopping" in await ann.ended()
        assert await server.wait() == 0
        assert b"Traceback" not in await server.stderr.read()
    assert workers
    await until(lambda: not any(map(_is_alive, workers)))
    assert len(saved_match(home, code).history) == 2


@asynchronous
async def test_a_guest_gets_their_seat_back_with_their_code_after_a_restart(home):
    async with serving(home) as server:
        kim = await plain(server, "kim+guest")
        guest_code = re.search(r"guest code, ([\w-]+),", kim.text)[1]
        code = await kim.open("creep me bot:easy")
    files = [path for path in home.root.rglob("*") if path.is_file()]
    assert not any(guest_code[:9].encode() in path.read_bytes() for path in files)

    async with serving(home) as server:
        stranger = await plain(server, "kim+guest")
        assert code not in stranger.text
        await stranger.ask("guest 2222-2222-2222-2222", "No games are kept")
        await stranger.ask(f"guest {guest_code.lower().replace('-', ' ')}", f"{code} .*your move")
        direct = await plain(server, f"kim+{guest_code}")
        assert re.search(f"{code} .*your move", direct.text)


@asynchronous
async def test_solo_and_hot_seat_games_are_private(home):
    key = new_key()
    async with serving(home) as server:
        ann = await plain(server, "ann", key)
        ann.type("solo\nnew\nwarriors\nMum\nKid\n\npick 2\npick 3\nquit\nquit\nquit\n")
        await ann.ended()
        ann, namesake = await plain(server, "ann", key), await plain(server, "ann")
        await ann.ask("solo\ncontinue", "Mum v Kid")
        await namesake.ask("solo\ncontinue", "There is no")
        assert "Mum" not in namesake.text
    assert str(home.root) not in ann.text + namesake.text
    assert not home.saves.exists()


@asynchronous
async def test_the_hosts_house_rules_are_offered(home):
    home.rulesets.mkdir(parents=True)
    (home.rulesets / "ours.toml").write_text('extends = "creep"\nname = "Our way"\n')
    async with serving(home) as server:
        ann = await plain(server)
        await ann.ask("rulesets", "ours: ")
        await ann.ask("open ours", "Table .*: Our way")


@asynchronous
async def test_a_rematch_has_the_same_seats_and_a_new_seed(home):
    async with serving(home) as server:
        ann, bob, code = await two_at_a_table(server)
        await bob.ask("rematch", "Only the players of a finished game")
        await ann.ask("resign\nyes", "Bob wins")
        again = (await bob.ask("rematch", r"Table (\w+):"))[1]
        await ann.expect("Bob offers a rematch")
        await ann.ask("rematch", f"Table {again}:")
        await ann.expect("Waiting for Bob")
    first, second = saved_match(home, code), saved_match(home, again)
    assert [player.name for player in second.players] == ["Ann", "Bob"]
    assert first.seed != second.seed


@asynchronous
async def test_a_dumb_terminal_gets_plain_mode_with_echo_and_erasing(home):
    async with serving(home) as server:
        ann = await plain(server, term_type="dumb")
        ann.type("oops\x15helq\x7f\x1b[Ap\r")
        await ann.expect(r"helq\x08 \x08p\r\ntables: list your games")
        ann.type("\x04")
        assert "\x1b" not in await ann.ended()

        bob = await plain(server, "bob", term_type="dumb")
        bob.type("open creep\rwait\r")
        await bob.expect("Invite friends")
        bob.type("\x03")
        await bob.ended()


@asynchronous
async def test_six_play_in_teams_with_their_own_looks_and_rivals_across_a_restart(home):
    key = new_key()
    own = Home(home.root / "server" / "players" / Person.with_key(key.public_data, "").id)
    Players(own).remember("Bob", colour="pink", house="castle", figures=[Look("Pip", "green")])
    async with serving(home) as server:
        ann, bob = await plain(server), await plain(server, "bob", key)
        teams = "rules.teams=[[1, 3, 5], [2, 4, 6]]"
        code = await ann.open(f"creep-party {teams} me friend bot:grub bot:easy bot:nib")
        await bob.ask(f"join {code}", r"Seat 2: Bob \(team 2\).*Seat 6: free \(team 2\)")
        await ann.ask("bot moss", 'Type "roll"')
    async with serving(home) as server:
        bob = await plain(server, "bob", key)
        assert "Ann & Grub & Nib v Bob & Easy bot & Granny Moss" in bob.text
        await bob.ask("join", "Waiting for Ann")
    players = saved_match(home, code).players
    assert players[1] == Player("Bob", None, (Look("Pip", "green"),), "pink", "castle")
    assert players[2] == RIVALS["grub"].player


@asynchronous
async def test_an_adventure_is_played_under_ones_own_name_and_resumed(home):
    key = new_key()
    async with serving(home) as server:
        ann = await plain(server, "ann", key)
        await ann.ask("adventure ../../secret", "name")
        await ann.ask("adventure", "Ann has 0 of")
        await ann.ask("1", 'Type "help"')
        await ann.drop()
        await (await plain(server, "ann", key)).ask("adventure", "1. .*in progress")
