"""Time limits, the bell, and players who go and come back."""

import json

import pytest

from tests.server.helpers import asynchronous, new_key, plain, serving, two_at_a_table, until

ENDLESS_FIGHT = "warriors ranks.basic.health=999 dice.attack_faces=[0,0,1] setup.tokens=0"


@asynchronous
async def test_a_seat_is_handed_to_a_bot_and_taken_back_across_restarts(home):
    keys = new_key(), new_key()
    async with serving(home) as server:
        ann, bob, code = await two_at_a_table(server, "warriors time=2d", keys)
        assert "2 days for each move" in bob.text
        await bob.ask("hand over", "Ann still has 2 days")
    path = server.folder / "tables" / code / "table.json"
    file = json.loads(path.read_text())
    path.write_text(json.dumps(file | {"waiting_since": file["waiting_since"] - 2 * 86_400}))

    async with serving(home) as server:
        bob = await plain(server, "bob", keys[1])
        assert "Ann's move, overdue" in bob.text
        await bob.ask("join", "Ann's time is up")
        await bob.ask("hand over", "(?s)bot plays for Ann.*Bob: ")
    async with serving(home) as server:
        bob = await plain(server, "bob", keys[1])
        await bob.ask("join\npick 1", "(?s)Ann rolls.*Bob: ")
        ann = await plain(server, "ann", keys[0])
        await ann.ask("join", "Waiting for Bob")
        await bob.expect("Ann takes over from the bot")
        await bob.ask("roll", "Waiting for Ann")


@asynchronous
async def test_an_abandoned_game_can_be_ended(home):
    async with serving(home) as server:
        _, bob, code = await two_at_a_table(server, "creep time=1m")
        server.context.lobby.find(code).table.clock.since -= 60
        await bob.ask("end", "(?s)Ann has run out of time.*Game over")


@asynchronous
async def test_the_clock_waits_for_the_game_to_begin(home):
    async with serving(home) as server:
        ann = await plain(server)
        await ann.ask("open creep time=5", "is not a time limit")
        code = await ann.open("creep time=5m")
        assert server.context.lobby.find(code).time_left is None


@pytest.mark.parametrize("bell", [True, False])
@asynchronous
async def test_the_bell_rings_when_it_becomes_ones_move(home, bell):
    async with serving(home) as server:
        ann, bob = await plain(server), await plain(server, "bob")
        code = await ann.open("warriors friend me")
        own = server.context.home_of(server.context.lobby.find(code).file.opener)
        own.root.mkdir(parents=True)
        own.settings.write_text(json.dumps({"bell": bell}))
        await ann.ask("quit\njoin", "Invite")
        await bob.ask(f"join {code}", "Bob: ")
        assert "\a" not in ann.text
        await bob.ask("pick 1", "Waiting for Ann")
        await ann.ask("moves", "pick 1, pick 2")
        assert ann.text.count("\a") == bell


@asynchronous
async def test_fighting_on_stops_when_the_link_drops(home, monkeypatch):
    monkeypatch.setattr("brick_tui.table.table.MOST_MOVES_UNASKED", 10**6)
    async with serving(home) as server:
        ann = await plain(server)
        shared = server.context.lobby.find(await ann.open(f"{ENDLESS_FIGHT} me bot:easy"))
        match = shared.table.match
        await ann.ask("pick 1\nfight on", "(?s)(Ann rolls.*){3}")
        await ann.drop()
        await until(lambda: shared.table is None)
        assert match.state.round == 1


@asynchronous
async def test_the_same_key_takes_over_its_solo_game(home):
    key = new_key()
    async with serving(home) as server:
        silent = await plain(server, "ann", key)
        await silent.ask("solo\nnew\nwarriors\nMum\nKid\n\npick 2\nmoves", "pick 1, pick 2")
        again = await plain(server, "ann", key)
        await again.ask("solo\ncontinue\npick 3\nquit", "The game is saved")
        await silent.expect("opened in another window")
    (save,) = server.folder.glob("players/*/saves/*.json")
    assert json.loads(save.read_text())["moves"] == ["pick 2", "pick 3"]
    assert "Warning" not in again.text
