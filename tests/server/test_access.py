"""Who gets in, and what they are refused."""

import asyncio
import socket
import stat
import tempfile
from pathlib import Path

import asyncssh
import pytest
from asyncssh.packet import Boolean, String, UInt32

from brick_tui.cli import main
from brick_tui.server.access import LOOPBACK, Access
from brick_tui.server.errors import HostingError
from brick_tui.server.ssh.connection import Connection
from brick_tui.server.visit.admission import origin
from tests.server.helpers import (
    Client,
    asynchronous,
    connect,
    needs_ssh,
    new_key,
    plain,
    real_ssh,
    serving,
)

NO_KEY = {"password": "", "preferred_auth": "keyboard-interactive,password"}


@pytest.fixture
def never_serves(monkeypatch):
    """The command's checks run, but nothing listens."""
    served = []
    monkeypatch.setattr("brick_tui.server.process.serve", lambda *given: served.append(given[1]))
    return served


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "games.example", "127.0.0.1.x"])
def test_another_address_needs_a_key_list_or_open(never_serves, capsys, host):
    assert main(["serve", "--host", host]) == 1
    assert "--authorized-keys FILE" in capsys.readouterr().err
    assert never_serves == []
    assert main(["serve", "--host", host, "--open"]) == 0
    assert main(["serve", "--host", host, "--authorized-keys", "friends"]) == 0
    assert [access.guests for access in never_serves] == [True, False]


def test_the_default_is_loopback(never_serves):
    assert main(["serve"]) == 0
    assert never_serves == [Access("127.0.0.1", 2222)]


@pytest.mark.parametrize(
    ("flags", "answer"),
    [
        ("--port 70000", "65535"),
        ("--open --authorized-keys x", "only one of"),
        ("--web-port 70000", "65535"),
        ("--public-url https://games.example/", "add --web-port"),
        ("--web-port 0 --public-url games.example", "like https://"),
        ("--web-port 0 --proxy nginx", "like 127.0.0.1"),
        ("--limit tabels=3", "There is no limit"),
        ("--limit tables=0", "whole number"),
        ("--limit tables", "whole number"),
    ],
)
def test_bad_flags_are_explained(never_serves, capsys, flags, answer):
    assert main(["serve", *flags.split()]) == 1
    assert answer in capsys.readouterr().err


def test_a_port_in_use_is_explained(capsys):
    with socket.create_server((LOOPBACK, 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 1
    assert "already in use" in capsys.readouterr().err


@pytest.mark.posix
@asynchronous
async def test_the_host_key_is_private_and_never_replaced(home):
    path = home.root / "server" / "host_key"
    async with serving(home) as first:
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        assert stat.S_IMODE(path.parent.stat().st_mode) == 0o700
        with pytest.raises(HostingError, match="Another server"):
            await serving(home).__aenter__()
    path.chmod(0o644)
    async with serving(home) as second:
        assert second.fingerprint == first.fingerprint
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.write_text("spoilt")
    with pytest.raises(HostingError, match="damaged"):
        await serving(home).__aenter__()
    assert path.read_text() == "spoilt"


def listed(key):
    return key.export_public_key().decode().strip()


@asynchronous
async def test_only_listed_keys_get_in_and_the_list_can_change(home, tmp_path):
    friend, stranger, path = new_key(), new_key(), tmp_path / "friends"
    path.write_text(f"# friends\r\n{listed(friend)} Zoë\r\n", encoding="utf-16", newline="")
    async with serving(home, {"authorized_keys": path}) as server:
        await plain(server, "ann", friend)
        for name, key in [("ann", stranger), ("ann", None), ("guest", None), ("a+guest", None)]:
            with pytest.raises(asyncssh.PermissionDenied):
                await connect(server, name, key, password="")
        path.write_text(listed(stranger))
        await plain(server, "ann", stranger)
        with pytest.raises(asyncssh.PermissionDenied):
            await connect(server, "ann", friend)
        path.unlink()
        with pytest.raises(asyncssh.PermissionDenied):
            await connect(server, "ann", stranger)


@asynchronous
async def test_guests_can_be_refused(home):
    async with serving(home, {"no_guests": True}) as server:
        for name in ("kim", "guest", "kim+guest"):
            with pytest.raises(asyncssh.PermissionDenied):
                await connect(server, name, **NO_KEY)
        await (await plain(server)).ask("guest 2222222222222222", "does not let guests in")


@asynchronous
async def test_offering_a_key_without_holding_it_gives_no_seat(home):
    key = new_key()
    (pretence,) = asyncssh.load_keypairs([new_key()])
    pretence.public_data = key.public_data
    async with serving(home) as server:
        code = await (await plain(server, "ann", key)).open("creep")
        connection = await connect(server, "ann", pretence, password="")
        client = Client(await connection.create_process(encoding=None))
        await client.expect("(?s)You are a guest.*Lobby:")
        assert code not in client.text


@asynchronous
async def test_there_is_no_command_and_no_sftp(home, tmp_path):
    async with serving(home) as server, connect(server, key=new_key()) as connection:
        for terminal in (None, "xterm"):
            result = await connection.run(f"touch {tmp_path}/ran", term_type=terminal)
            assert (result.exit_status, result.stdout) == (1, "")
            assert "runs no commands" in result.stderr
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.start_sftp_client()
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.create_process(subsystem="other")
    assert not (tmp_path / "ran").exists()


@needs_ssh
@asynchronous
async def test_the_real_ssh_is_refused_a_command(home, tmp_path):
    flags = ("-o", "RemoteCommand=echo ran")
    async with serving(home) as server, real_ssh(server, tmp_path, "ann", flags=flags) as ann:
        assert (await ann.ended()).startswith("This server runs no commands")
        assert await ann.process.wait() == 1


@pytest.mark.posix
@asynchronous
async def test_nothing_is_forwarded(home):
    reached = []
    with tempfile.TemporaryDirectory() as folder, socket.socket() as reserved:
        path = str(Path(folder) / "socket")
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)  # the server could bind it
        reserved.bind((LOOPBACK, 0))
        async with (
            await asyncio.start_server(lambda *ends: reached.append(ends), LOOPBACK, 0) as ours,
            await asyncio.start_unix_server(lambda *ends: reached.append(ends), path),
            serving(home) as server,
            connect(server, key=new_key()) as connection,
        ):
            port = ours.sockets[0].getsockname()[1]
            with pytest.raises(asyncssh.ChannelOpenError):
                await connection.open_connection(LOOPBACK, port)
            with pytest.raises(asyncssh.ChannelOpenError):
                await connection.open_unix_connection(path)
            with pytest.raises(asyncssh.ChannelListenError):
                await connection.forward_remote_port(*reserved.getsockname(), LOOPBACK, port)
            with pytest.raises(asyncssh.ChannelListenError):
                await connection.forward_remote_path(path, path)

            request = (await connection.create_process()).channel._make_request
            cookie = Boolean(False), String("MIT-MAGIC-COOKIE-1"), String("00" * 16), UInt32(0)
            assert not await request(b"x11-req", *cookie)
            assert not await request(b"auth-agent-req@openssh.com")
    assert reached == []
    assert Connection.tun_requested(None, None) is Connection.tap_requested(None, None) is False


def test_an_ipv6_household_counts_as_one_address():
    assert origin("2001:db8::1") == origin("2001:db8::2:3") != origin("2001:db8:0:1::1")
    assert origin("::ffff:192.0.2.1") == origin("192.0.2.1") != origin("192.0.2.2")
