"""Seats, watchers, chat and the files of shared tables."""

import asyncio
import json
import re

import pytest

from brick_tui import load_ruleset
from brick_tui.server.errors import Refused
from brick_tui.server.lobby.attendance import Attendance
from brick_tui.server.lobby.seats import own_seat
from brick_tui.server.lobby.table_file import Options, Seat
from brick_tui.server.lobby.tables import ABANDONED_SECONDS
from brick_tui.server.people import Person
from tests.server.helpers import asynchronous, new_key, plain, serving, two_at_a_table, until


@asynchronous
async def test_each_acts_only_for_their_own_seat(home):
    async with serving(home) as server:
        ann, bob, code = await two_at_a_table(server)
        namesake = await plain(server, "ann")
        await namesake.ask(f"join {code}", "You are watching")
        for other in (bob, namesake):
            await other.ask("roll", "It is Ann's move")
        await namesake.ask("resign", "only watching")
        await namesake.ask("end", "only watching")
        await ann.ask("roll C C C C", "The program rolls")
        await ann.ask("resign 2", "To stop the game")
        assert server.context.lobby.find(code).table.match.history == []
        await ann.ask("roll", "Ann rolls")
        await namesake.expect("Ann rolls")
        await namesake.ask("say it's me", "says")
        await bob.expect(r"Ann \(watching\) says: it's me")


@pytest.mark.parametrize(
    ("words", "hint", "undo"),
    [("", "Hints are off", "Undo is off"), ("hints undo", "Hint: ", "Ann takes back")],
)
@asynchronous
async def test_hints_and_undo_are_off_unless_the_table_allows_them(home, words, hint, undo):
    async with serving(home) as server:
        ann, _, _ = await two_at_a_table(server, f"warriors {words}")
        await ann.ask("hint", hint)
        await ann.ask("pick 1", "Waiting for Bob")
        await ann.ask("undo", undo)
        assert not list(home.root.glob("server/players/*/saves/*"))


@asynchronous
async def test_only_listed_tables_are_shown_to_others(home):
    async with serving(home) as server:
        private = await (await plain(server)).open("creep")
        listed = await (await plain(server)).open("creep listed")
        stranger = await plain(server, "cat")
        assert listed in stranger.text
        assert private not in stranger.text
        await stranger.ask(f"watch  {private.lower()} ", "Seat 2: free")


@asynchronous
async def test_seats_are_filled_given_up_and_shared(home):
    async with serving(home) as server:
        ann, bob = await plain(server), await plain(server, "bob")
        code = await ann.open("creep me friend friend friend")
        await bob.ask(f"watch {code}", "Invite")
        await bob.ask("sit 1", "Seat 1 is not free")
        await bob.ask("sit 3", "Seat 3: Bob")
        await bob.ask("bot hard", "Only whoever opened")
        await ann.ask("stand", "Seat 1: free")
        await bob.ask("bot evil.py", "cannot be loaded")
        await bob.ask("bot easy", "Seat 1: Easy bot")
        await bob.ask("sit", "Seat 2: Bob; Seat 3: Bob 2")
        await bob.ask("bot", "Easy bot rolls")
        assert await bob.legal_moves() == ["roll"]
        await ann.expect("You are watching")


@asynchronous
async def test_a_table_that_everyone_has_given_up_is_removed(home):
    async with serving(home) as server:
        ann = await plain(server)
        code = await ann.open("creep")
        assert (server.folder / "tables" / code / "table.json").exists()
        await ann.ask("stand\nquit", "Lobby:")
        await ann.ask(f"join {code}", "No table has the code")
    assert list((server.folder / "tables").iterdir()) == []


@asynchronous
async def test_two_who_reach_for_the_last_seat_do_not_both_get_it(home):
    async with serving(home) as server:
        lobby = server.context.lobby
        ann, bob, cat = (Person.guest(name) for name in ("Ann", "Bob", "Cat"))
        shared = lobby.open(ann, load_ruleset("creep"), [own_seat(ann), Seat()], Options())
        places = [Attendance(lobby, shared, person) for person in (bob, cat)]
        for place in places:
            await place.arrive()
        won, lost = await asyncio.gather(*(p.sit(1) for p in places), return_exceptions=True)
        assert won is None and isinstance(lost, Refused)
        assert [place.seats for place in places] == [[1], []]


@asynchronous
async def test_names_and_chat_stay_text(home):
    async with serving(home) as server:
        ann, other = await plain(server), await plain(server, "bot:hard [red]x[/")
        code = await ann.open("creep")
        await other.ask(f"join {code}", "Waiting for Ann")
        other.type("say \x1b]0;title\x07\x1b[2J[bold]hi\u202e\x9b31m\n")
        said = await ann.expect(r"Bot hard \[red\]x\[/ says: (.*)")
        assert said[1] == "]0;title[2J[bold]hi31m"
        assert server.context.lobby.find(code).table.people == {0, 1}


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("creep me bot:{folder}/mine.py", "cannot be loaded"),
        ("{folder}/secret.toml", "name"),
        ("../../../../secret", "name"),
        ("creep seed=7", "seed"),
        ("warriors me friend friend", "for 2 players"),
        ("creep frend", "is not a seat"),
        ("", "Name the rules"),
    ],
)
@asynchronous
async def test_what_cannot_be_opened(home, tmp_path, words, answer):
    (tmp_path / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    (tmp_path / "secret.toml").write_text('extends = "creep"\nname = "Hidden"\n')
    async with serving(home) as server:
        ann = await plain(server)
        reply = await ann.ask(f"open {words.format(folder=tmp_path)}", r"(?s)\n(.*)Lobby:")
        assert answer in reply[1]
        assert str(home.root) not in ann.text and "Hidden" not in ann.text
        assert not server.context.lobby.tables
    assert not (tmp_path / "ran").exists()


@asynchronous
async def test_tables_are_limited_and_spent_ones_make_room(home):
    async with serving(home, tables=2, player_tables=1) as server:
        lobby = server.context.lobby
        ann, bob, cat = [await plain(server, name) for name in ("ann", "bob", "cat")]
        waiting = await ann.open("creep")
        await ann.ask("quit\nopen creep", "You are at 1 unfinished table")
        finished = await bob.open("creep me bot:easy")
        await bob.ask(f"quit\njoin {waiting}", "You are at 1 unfinished table")
        await cat.ask("open creep", "no room for another table")

        await bob.ask("join\nresign\nyes\nquit", "(?s)Game over.*Lobby:")
        await until(lambda: lobby.find(finished).table is None)
        kept = await cat.open("creep")
        assert set(lobby.tables) == {waiting, kept}

        await bob.ask("open creep", "no room for another table")
        lobby.find(waiting).played -= ABANDONED_SECONDS + 1
        assert {await bob.open("creep"), kept} == set(lobby.tables)


@asynchronous
async def test_damaged_files_stop_no_other_table_and_are_left_alone(home, caplog):
    key, codes = new_key(), []
    async with serving(home) as server:
        ann = await plain(server, "ann", key)
        for _ in range(5):
            codes.append(await ann.open("creep me bot:easy"))
            await ann.ask("quit", "Lobby:")
    whole, bad_card, newer, bad_save, lost = (server.folder / "tables" / code for code in codes)
    (bad_card / "table.json").write_text("{")
    file = json.loads((newer / "table.json").read_text())
    (newer / "table.json").write_text(json.dumps(file | {"format": 4}))
    for path in (*bad_save.glob("saves/*.json"), *lost.rglob("*.json*")):
        if path.name != "table.json":
            path.write_text("nonsense")

    async with serving(home) as server:
        ann = await plain(server, "ann", key)
        assert set(re.findall(r"  (\w{5})  ", ann.text)) == {whole.name, bad_save.name, lost.name}
        await ann.ask(f"join {lost.name}", "does not open")
        await ann.ask(f"join {bad_save.name}", "backup")
        await ann.ask("roll", "Ann rolls")
        await ann.ask(f"quit\njoin {whole.name}", 'Type "roll"')
    assert str(home.root) not in ann.text
    assert (bad_card / "table.json").read_text() == "{"
    assert "format 4" in caplog.text and "is damaged" in caplog.text


@asynchronous
async def test_a_table_of_the_first_format_opens(home):
    key = new_key()
    async with serving(home) as server:
        code = await (await plain(server, "ann", key)).open("creep")
    owner = Person.with_key(key.public_data, "").id
    (server.folder / "tables" / code / "table.json").write_text(
        f"""{{"format": 1, "title": "Creep & Grief", "opener": "{owner}", "played": 1.5,
        "options": {{"listed": false, "hints": true, "undo": false}}, "handed_out": false,
        "seats": [{{"name": "Old", "bot": null, "owner": "{owner}"}},
                  {{"name": "Easy bot", "bot": "easy", "owner": ""}}],
        "standing": {{"turn": 0, "stage": "round 1", "verdict": ""}}}}"""
    )
    async with serving(home) as server:
        await (await plain(server, "ann", key)).ask("join\nhint", "(?s)Old v Easy bot.*Hint: ")


@asynchronous
async def test_a_game_that_cannot_be_saved_goes_on_and_is_saved_when_it_can_be(home, monkeypatch):
    def full(*arguments, **options):
        raise OSError(28, "No space left on device")

    async with serving(home) as server:
        ann, bob, code = await two_at_a_table(server, "warriors")
        with monkeypatch.context() as patch:
            patch.setattr("brick_tui.core.files.write_bytes", full)
            await ann.ask("pick 2", "Warning: .*no space")
            for client in (ann, bob):
                await client.ask("quit", "Lobby:")
            await bob.ask("join", "Bob: ")
    (save,) = (server.folder / "tables" / code).glob("saves/*.json")
    assert "pick 2" in save.read_text()


@asynchronous
async def test_a_guest_without_their_code_is_asked_whether_the_seat_is_theirs(home):
    async with serving(home) as server:
        kim = await plain(server, "kim+guest")
        guest_code = re.search(r"(\w{4}-){3}\w{4}", kim.text)[0]
        code = await kim.open("creep")
        await kim.drop()
        kim = await plain(server, "kim+guest")
        await kim.ask(f"join {code}", "(?s)Is it yours.*Seat 2: free")
        await kim.drop()
        await (await plain(server, "bob")).ask(f"join {code}", "Waiting for Kim")
        kim = await plain(server, "KIM")
        await kim.ask(f"join {code}", "(?s)Is it yours.*You are watching")
        await kim.ask("guest BCDF-GHJK-MNPQ-RSTV\nroll", "(?s)No games are kept.*It is Kim's move")
        await kim.ask(f"guest {guest_code}\nroll", "(?s)Welcome back.*Kim rolls")


@asynchronous
async def test_a_result_that_could_not_be_recorded_is_added_later(home, monkeypatch):
    monkeypatch.setattr("brick_tui.server.lobby.tables.ROUND_SECONDS", 0.01)
    key = new_key()
    async with serving(home) as server:
        own = server.context.home_of(Person.with_key(key.public_data, "").id)
        own.record.mkdir(parents=True)
        own.saves.mkdir()
        (own.saves / "unrecorded").touch()  # so that it cannot wait there either
        ann = await plain(server, "ann", key)
        code = await ann.open("creep me bot:easy")
        await ann.ask("resign\nyes\nquit", "(?s)Game over.*Lobby:")
        await until(lambda: server.context.lobby.find(code).copies.problems)
    own.record.rmdir()
    async with serving(home) as server:
        await until(lambda: server.context.lobby.find(code).file.handed_out)
    assert len(own.record.read_text().splitlines()) == len(list(own.saves.glob("*.json"))) == 1
