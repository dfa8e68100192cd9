"""Connections, time, input and slow clients."""

import asyncio
import time

import asyncssh
import pytest

from brick_tui.server.access import LOOPBACK
from brick_tui.server.errors import Refused
from brick_tui.server.limits import Allowance, Allowances, Limits, describe_limits, read_limits
from brick_tui.server.visit import flow_control, pacing, session
from brick_tui.server.visit.admission import Admission
from tests.server.helpers import (
    asynchronous,
    connect,
    new_key,
    plain,
    serving,
    two_at_a_table,
    until,
)


def test_an_allowance_grows_back_to_its_most():
    now = 0.0
    allowance = Allowance(10, 2, lambda: now)
    assert allowance.spend(10) == 0
    assert allowance.spend(3) == 1.5
    now = 2.0
    assert allowance.left == 1
    now = 100.0
    assert allowance.left == 10


def test_allowances_forget_only_those_who_have_spent_nothing():
    allowances = Allowances(5, 3600)
    allowances["spender"].spend(5)
    for number in range(1000):
        allowances[str(number)]
    assert len(allowances._held) < 200
    assert allowances["spender"].left < 1


def test_every_limit_can_be_set_and_is_in_the_manual(pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "reference" / "server.md").read_text()
    for name, default, _ in describe_limits():
        assert getattr(read_limits([f"{name.upper()} = 7"]), name.replace("-", "_")) == 7
        assert f"| `{name}` | {default} |" in manual


def test_one_address_has_only_its_share():
    admission = Admission(Limits(address_connections=2, address_logins=3))
    for _ in range(2):
        admission.enter("192.0.2.1")
    with pytest.raises(Refused, match="connections from your address"):
        admission.enter("192.0.2.1")
    admission.leave("192.0.2.1")
    admission.enter("192.0.2.1")
    admission.leave("192.0.2.1")
    with pytest.raises(Refused, match="logins from your address"):
        admission.enter("192.0.2.1")
    for origin in ("192.0.2.2", *[LOOPBACK] * 10):
        admission.enter(origin)


@asynchronous
async def test_a_full_server_says_so_and_has_room_once_someone_leaves(home):
    async with serving(home, connections=2) as server:
        ann, bob = await plain(server), await plain(server)
        with pytest.raises(asyncssh.DisconnectError, match="server is full"):
            await connect(server, key=new_key())
        second_session = await ann.connection.run()
        assert second_session.exit_status == 1 and "server is full" in second_session.stderr
        await bob.drop()
        await until(lambda: len(server.visits) == 1)
        await plain(server)


@asynchronous
async def test_new_players_are_limited_but_old_ones_get_in(home):
    key = new_key()
    async with serving(home, players=1) as server:
        await (await plain(server, "ann", key)).ask("solo\nnew\ncreep\n\n\n\n\nquit", "is saved")
        with pytest.raises((asyncssh.DisconnectError, asyncssh.ChannelOpenError)):
            await plain(server, "bob")
        await plain(server, "ann", key)


@asynchronous
async def test_a_connection_that_never_plays_is_closed(home):
    async with serving(home, login_seconds=2) as server:
        reader, writer = await asyncio.open_connection(LOOPBACK, server.port)
        player, loiterer = await plain(server), await connect(server, key=new_key())
        assert (await reader.read()).startswith(b"SSH-2.0-BrickTUI")
        await loiterer.wait_closed()
        writer.close()
        await player.ask("tables", "Your games")


@asynchronous
async def test_an_idle_player_is_let_go_and_keeps_their_seat(home):
    key = new_key()
    async with serving(home, idle_seconds=2) as server:
        ann = await plain(server, "ann", key)
        code = await ann.open("creep")
        assert "idle for too long" in await ann.ended()
        assert code in (await plain(server, "ann", key)).text


def test_an_address_shares_its_wrong_codes_however_many_keys_it_has():
    admission = Admission(Limits(wrong_codes=2))
    for person in ("one", "two"):
        admission.guessed_wrong("192.0.2.1", person)
    admission.check_guessing("192.0.2.2", "one")
    with pytest.raises(Refused, match="too many wrong codes"):
        admission.check_guessing("192.0.2.1", "three")


@asynchronous
async def test_fast_input_is_slowed_and_none_is_lost(home):
    rate, lines = 20, 20 * session.BURST_SECONDS + 20
    async with serving(home, input_rate=rate) as server:
        began = time.monotonic()
        ann = await plain(server)
        await ann.ask("\n".join(f"word{number}" for number in range(lines)), f"word{lines - 1}")
        assert time.monotonic() - began >= 0.99
        assert ann.text.count("has no command") == lines


@asynchronous
async def test_an_endless_line_is_refused_and_read_no_faster_than_the_limit(home):
    async with serving(home) as server:
        began = time.monotonic()
        ann = await plain(server)
        await ann.ask("x" * (flow_control.BYTES_A_SECOND * 3 // 2), "line is too long")
        assert time.monotonic() - began >= 0.4


@asynchronous
async def test_a_stalled_watcher_holds_up_nobody_and_is_dropped(home, monkeypatch):
    monkeypatch.setattr(session, "MAX_UNSENT", 5000)
    async with serving(home) as server:
        ann, bob, code = await two_at_a_table(server)
        watcher = await plain(server, "cat", window=1024)
        await watcher.ask(f"watch {code}", "You are watching")
        watcher.process.channel.pause_reading()
        ann.type(f"say {'la' * 100}\n" * 400)
        await ann.ask("roll", "Ann rolls")
        await bob.expect("Ann rolls")
        await until(lambda: len(server.visits) == 2)


@asynchronous
async def test_a_client_that_stops_reading_its_socket_is_sent_no_more(home):
    async with serving(home) as server:
        ann = await plain(server)
        (session,) = server.visits
        socket = ann.connection._transport
        socket.pause_reading()
        ann.type("help\n" * 200 + "last\n")
        await until(lambda: session.behind)
        await (await plain(server)).ask("help\n" * 200 + "last", '"last"')
        socket.resume_reading()
        assert session._pacing.sent < 3 * pacing.LEAST_WINDOW
        await ann.expect('"last"')
        assert ann.text.count("tables: list") == 200
