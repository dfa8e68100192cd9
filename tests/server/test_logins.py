"""The key list, and the clients and names that must get in."""

import asyncio
import os
import shutil
from asyncio.subprocess import PIPE, STDOUT
from base64 import b64encode
from contextlib import suppress
from hashlib import sha256

import asyncssh
import pytest
from asyncssh.packet import Boolean, String
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from brick_tui.server.access import LOOPBACK
from brick_tui.server.errors import HostingError
from brick_tui.server.people import Person
from brick_tui.server.ssh.key_list import KeyList
from tests.server.helpers import (
    PATIENCE,
    Client,
    asynchronous,
    connect,
    needs_ssh,
    new_key,
    plain,
    real_ssh,
    server_process,
    serving,
)

KEY, OTHER = new_key().convert_to_public(), new_key().convert_to_public()


def listed(key, form="openssh"):
    return key.export_public_key(form).decode().strip()


class UntouchedKey(asyncssh.SSHKeyPair):
    """Signs as a FIDO key does when nobody touches it."""

    def __init__(self):
        kind, self._key = b"sk-ssh-ed25519@openssh.com", Ed25519PrivateKey.generate()
        public = String(kind) + String(self._key.public_key().public_bytes_raw()) + String("ssh:")
        super().__init__(kind, kind, [kind], [kind], public, None)
        self.line = f"{kind.decode()} {b64encode(public).decode()}"

    def sign(self, data):
        flags_and_count = bytes(5)
        signed = sha256(b"ssh:").digest() + flags_and_count + sha256(data).digest()
        return String(self.algorithm) + String(self._key.sign(signed)) + flags_and_count


def lets_in(keys, key):
    return keys.current().validate(key, LOOPBACK, LOOPBACK) is not None


@pytest.fixture
def key_list(tmp_path):
    def write(*lines, **options):
        (tmp_path / "friends").write_text("\n".join(lines), **{"encoding": "utf-8", **options})
        return KeyList(tmp_path / "friends")

    return write


@pytest.mark.parametrize("form", ["openssh", "rfc4716"])
@pytest.mark.parametrize(
    ("options", "result"),
    [
        ("", "in"),
        ('FROM="127.0.0.0/8,::1"', "in"),
        ('No-Port-Forwarding,environment="A=b c,d",from="127.0.*"', "in"),
        ('From="192.0.2.1"', "out"),
        ('environment="A=b c",fRoM="*,!127.0.0.1"', "out"),
        ('from="*",From="192.0.2.1"', "out"),
        ('from="*,!localhost"', "skipped"),
        ('from="*,!127.0.0.1/8"', "skipped"),
        ('from="127.0.0.１"', "skipped"),
        ("from", "skipped"),
        ('form="192.0.2.1"', "skipped"),
        ('from="*" from="192.0.2.1"', "skipped"),
        ('environment="A=b c",Expiry-Time="20200101"', "skipped"),
        ('Command="backup"', "skipped"),
        ('principals="ann"', "skipped"),
        ("Cert-Authority", "skipped"),
        ("verify-required", "skipped"),
        ("@revoked", "skipped"),
    ],
)
def test_a_restriction_is_honoured_or_its_line_is_skipped(key_list, caplog, options, result, form):
    keys = key_list(listed(OTHER), f"{options} {listed(KEY, form)}")
    assert lets_in(keys, KEY) == (result == "in")
    assert [message[:6] for message in caplog.messages] == ["Line 2"] * (result == "skipped")


def test_keys_in_any_form_can_be_joined_into_a_list(key_list, caplog):
    body = listed(KEY, "rfc4716").split("\n", 1)[1]
    putty = f'---- BEGIN SSH2 PUBLIC KEY ----\nComment: "Zoë\'s \\\nkey"\n{body}'
    mailed = f"\ufeff{listed(OTHER)} not,cert-authority".replace(" ", "\xa0")
    keys = key_list(putty, mailed, "cut short", newline="\r\n")
    assert lets_in(keys, KEY) and lets_in(keys, OTHER)
    assert [message[:6] for message in caplog.messages] == ["Line 7"]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("", "lists no key"),
        (f"# gone\u2028{listed(KEY)}", "lists no key"),
        (new_key().export_private_key().decode(), "private"),
        ("PuTTY-User-Key-File-3: ssh-ed25519", "private"),
    ],
    ids=["empty", "comment", "private", "putty"],
)
def test_an_unusable_key_list_stops_the_start(key_list, text, answer):
    with pytest.raises(HostingError, match=answer):
        key_list(text)


@pytest.mark.parametrize(
    ("options", "allowed"), [("No-Pty", False), ("restrict", False), ("restrict,pty", True)]
)
@asynchronous
async def test_a_key_can_be_kept_to_plain_mode(home, key_list, options, allowed):
    key = new_key()
    access = {"authorized_keys": key_list(f"{options} {listed(key)}").path}
    async with serving(home, access) as server:
        await plain(server, "ann", key)
        with suppress(asyncssh.ChannelOpenError):
            await plain(server, "ann", key, term_type="dumb")
        assert any(session.has_terminal for session in server.visits) == allowed


@asynchronous
async def test_a_player_is_the_key_that_they_sign_with(home, key_list, monkeypatch):
    """A client may offer its next key before the last one has been answered."""
    ann, bob = new_key(), new_key()
    send = asyncssh.SSHClientConnection.send_userauth_request

    async def also_offer_anns(connection, method, *fields, key=None, **options):
        await send(connection, method, *fields, key=key, **options)
        if key is not None:
            offer = Boolean(False), String(ann.algorithm), String(ann.public_data)
            connection._username = "ann"
            await send(connection, method, *offer)

    access = {"authorized_keys": key_list(listed(ann), listed(bob)).path}
    async with serving(home, access) as server:
        admitted = []
        monkeypatch.setattr(server.context, "check_room", admitted.append)
        monkeypatch.setattr(asyncssh.SSHClientConnection, "send_userauth_request", also_offer_anns)
        with suppress(asyncssh.Error):
            await plain(server, "bob", bob)
        assert Person.with_key(ann.public_data, "ann") not in admitted


@pytest.mark.parametrize(("options", "gets_in"), [("No-Touch-Required", True), ("", False)])
@asynchronous
async def test_a_security_key_needs_a_touch_unless_its_line_says_not(
    home, key_list, options, gets_in
):
    key = UntouchedKey()
    access = {"authorized_keys": key_list(f"{options} {key.line}").path}
    async with serving(home, access) as server:
        with suppress(asyncssh.PermissionDenied):
            await plain(server, "ann", key)
        assert server.visitors == [Person.with_key(key.public_data, "ann")] * gets_in


@asynchronous
async def test_by_invitation_ssh_needs_the_secret_which_is_no_part_of_a_name(home, caplog):
    caplog.set_level("INFO", "brick_tui")
    async with serving(home, {"invited": True}) as server:
        links = server.context.links
        name = links.ssh_command().split()[-1].removesuffix("@localhost")
        await plain(server, name.replace("NAME", "ann"), new_key())
        await plain(server, name.replace("NAME", "kim") + "+guest")
        assert [person.name for person in server.visitors] == ["Ann", "Kim"]
        secret = links.secret
        links.replace_secret()
        for stranger in ("", "ann", "guest", "ann+", name):
            with pytest.raises((asyncssh.DisconnectError, asyncssh.ChannelOpenError)):
                await plain(server, stranger, new_key())
    assert "by invitation" in caplog.text and secret not in caplog.text


@pytest.mark.slow
@asynchronous
async def test_a_channel_with_no_room_in_its_packets_stops_nobody_else(home):
    async with server_process() as server, asyncio.timeout(PATIENCE):
        connection = await connect(server, key=new_key())
        with pytest.raises(asyncssh.Error):
            await connection.create_process(max_pktsize=0)
        await plain(server)


@needs_ssh
@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("דנה+guest", "Brick TUI, דנה."),
        ("kim🙂", "Brick TUI, kim🙂."),
        ("علي2", "Brick TUI, علي2."),
        (os.fsdecode(b"zo\xeb") if os.name == "posix" else "x" * 1024, "plain letters"),
        ("x" * 1024, "plain letters"),
    ],
    ids=["hebrew", "emoji", "arabic", "latin-1", "long"],
)
@asynchronous
async def test_any_name_gets_in_or_is_told_what_to_type(home, tmp_path, name, answer):
    flags = ("-T", "-l", name)
    async with serving(home) as server, real_ssh(server, tmp_path, "kim", flags=flags) as kim:
        await kim.expect(answer)


@pytest.mark.skipif(not shutil.which("dbclient"), reason="Dropbear's client is not installed")
@asynchronous
async def test_dropbear_gets_in(home, tmp_path):
    async with serving(home) as server:
        process = await asyncio.create_subprocess_exec(
            *("dbclient", "-T", "-y", "-y", "-p", str(server.port), f"kim@{LOOPBACK}"),
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
            env={"PATH": os.environ["PATH"], "HOME": str(tmp_path)},
        )
        await Client(process).ask("quit", "Welcome to Brick TUI, Kim")
        assert await process.wait() == 0


@asynchronous
async def test_one_visitors_wrong_codes_do_not_shut_out_another_on_loopback(home):
    async with serving(home, wrong_codes=2) as server:
        kim, clumsy = await plain(server, "kim+guest"), await plain(server)
        code = await kim.open("creep")
        for _ in range(2):
            await clumsy.ask("join 22222", "No table has")
            await clumsy.ask("guest 2222222222222222", "No games are kept")
        await clumsy.ask(f"join {code}", "too many wrong codes")
        await (await plain(server, "bob")).ask(f"join {code}", "Waiting for Kim")
        guest_code = kim.text.partition("guest code, ")[2][:19]
        assert code in (await plain(server, f"kim+{guest_code}")).text


@pytest.mark.posix
@pytest.mark.slow
@asynchronous
async def test_a_service_user_needs_no_home_and_no_passwd_entry(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import pwd\npwd.getpwuid = {}.__getitem__\n")
    kept = {name: os.environ[name] for name in ("PATH", "BRICK_TUI_HOME")}
    async with server_process(env=kept | {"PYTHONPATH": str(tmp_path)}) as server:
        await (await plain(server)).ask("open warriors bot:hard me", "Hard bot sends in")
