"""Servers on loopback that a test starts for itself, and clients for them."""

import asyncio
import codecs
import functools
import re
import shutil
import sys
from asyncio.subprocess import DEVNULL, PIPE, STDOUT
from contextlib import asynccontextmanager, suppress

import asyncssh
import pyte
import pytest

from brick_tui.server.access import LOOPBACK, Access
from brick_tui.server.limits import Limits
from brick_tui.server.server import Server

PATIENCE = 60
QUICK_INPUT = 10_000
QUICK_CREEP = "creep-rounds rules.rounds=4"
QUICK_WARRIORS = "warriors-quick"

needs_ssh = pytest.mark.skipif(not shutil.which("ssh"), reason="the ssh program is not installed")


def asynchronous(test):
    @functools.wraps(test)
    def run(*arguments, **options):
        asyncio.run(asyncio.wait_for(test(*arguments, **options), 3 * PATIENCE))

    return run


async def until(condition, explain=lambda: ""):
    try:
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await asyncio.sleep(0.005)
    except TimeoutError:
        raise AssertionError(f"It never came about. {explain()}") from None


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def serving(home, access=None, **limits):
    """A server on this event loop."""
    limits = Limits(**{"input_rate": QUICK_INPUT, **limits})
    return Server(home, Access(port=0, **access or {}), limits).running()


@asynccontextmanager
async def server_process(*flags, **options):
    """The real command. The process gets the test's own home from its environment."""
    command = ("-m", "brick_tui", "serve", "--port", "0", f"--limit=input-rate={QUICK_INPUT}")
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        *command,
        *flags,
        **{"stdin": DEVNULL, "stdout": PIPE, "stderr": PIPE} | options,
    )
    try:
        line = (await process.stdout.readline()).decode()
        assert line.startswith(f"Listening on {LOOPBACK}:"), await process.stderr.read()
        process.port = int(line.rpartition(":")[2])
        if "--web-port" in flags:
            process.link = (await process.stdout.readline()).decode().split()[-1]
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


def connect(server, name="ann", key=None, **options):
    """Nothing of the user's own is read: no config, key, agent or known hosts."""
    usual = {"config": None, "known_hosts": None, "agent_path": None, "gss_host": None}
    return asyncssh.connect(
        LOOPBACK,
        server.port,
        username=name,
        client_keys=[key] if key else None,
        x509_trusted_certs=None,
        **usual | options,
    )


def ssh_command(server, folder, name, key=None):
    """The real ssh program, with a config, key and known hosts of its own."""
    settings = {
        "HostName": LOOPBACK,
        "Port": server.port,
        "User": name,
        "UserKnownHostsFile": f'"{folder / "known_hosts"}"',
        "GlobalKnownHostsFile": f'"{folder / "no_hosts"}"',
        "StrictHostKeyChecking": "accept-new",
        "IdentityAgent": "none",
        "IdentitiesOnly": "yes",
        "IdentityFile": f'"{folder / name}"' if key else "none",
        "PubkeyAuthentication": "yes" if key else "no",
        "LogLevel": "error",
    }
    if key:
        (folder / name).touch(0o600)
        key.write_private_key(folder / name)
    config = folder / f"{name}.config"
    config.write_text("".join(f"{setting} {value}\n" for setting, value in settings.items()))
    return ["ssh", "-F", str(config), "game"]


class Client:
    """Keeps all that a session prints, from either kind of client."""

    def __init__(self, process, connection=None):
        self.process = process
        self.connection = connection
        self.text = ""
        self._seen = 0
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        decode = codecs.getincrementaldecoder("utf-8")().decode
        with suppress(asyncssh.Error, OSError):
            while data := await self.process.stdout.read(65536):
                self.take(decode(data))

    def take(self, text):
        self.text += text

    def type(self, keys):
        self.process.stdin.write(keys.encode())

    async def expect(self, pattern):
        """The next match, after whatever was expected before."""
        search = re.compile(pattern).search
        await until(
            lambda: search(self.text, self._seen) or self._reading.done(),
            lambda: f"{pattern!r} is not in:\n{self.text[-3000:]}",
        )
        found = search(self.text, self._seen)
        assert found, f"The session ended without {pattern!r}:\n{self.text[-3000:]}"
        self._seen = found.end()
        return found

    async def ask(self, line, pattern):
        self.type(f"{line}\n")
        return await self.expect(pattern)

    async def open(self, words):
        return (await self.ask(f"open {words}", r"Table (\w+):"))[1]

    async def ended(self):
        await until(self._reading.done, lambda: self.text[-3000:])
        return self.text

    async def drop(self):
        self.connection.abort()
        await self.ended()

    async def legal_moves(self):
        """Waits for this player's turn. Gives none once the game is over."""
        self.type("wait\nmoves\nmoves zzz\n")
        start = self._seen
        end = await self.expect(r'No legal move has "zzz".*\n|(The game is over)')
        if end[1]:
            return []
        return self.text[start : end.start()].splitlines()[-1].split(", ")

    async def play_out(self, most_moves=3000):
        for _ in range(most_moves):
            if not (moves := await self.legal_moves()):
                return
            self.type(f"{moves[0]}\n")
        raise AssertionError("The game did not end.")


class Screen(Client):
    def __init__(self, process, connection=None, size=(80, 24)):
        self.terminal = pyte.Screen(*size)
        self._stream = pyte.Stream(self.terminal)
        self._shown = None
        super().__init__(process, connection)

    def take(self, text):
        super().take(text)
        self._stream.feed(text)
        self._shown = None

    def __str__(self):
        if self._shown is None:
            rows = (self.terminal.buffer[y] for y in range(self.terminal.lines))
            columns = range(self.terminal.columns)
            self._shown = "\n".join("".join(row[x].data for x in columns) for row in rows)
        return self._shown

    async def see(self, pattern):
        await until(lambda: re.search(pattern, str(self)), lambda: f"No {pattern!r} on:\n{self}")
        return re.search(pattern, str(self))

    async def press(self, keys, then):
        self.type(keys)
        return await self.see(then)

    async def click(self, text):
        await self.see(re.escape(text))
        y, row = next((y, row) for y, row in enumerate(str(self).split("\n"), 1) if text in row)
        x = row.index(text) + 1
        self.type(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")


async def plain(server, name="ann", key=None, **options):
    """A client without a terminal, in the lobby."""
    connection = await connect(server, name, key or (None if "+" in name else new_key()))
    process = await connection.create_process(encoding=None, stderr=asyncssh.STDOUT, **options)
    client = Client(process, connection)
    await client.expect("Lobby:")
    return client


async def screen(server, name="ann", key=None, size=(80, 24), term="xterm-256color", **options):
    """A client with a terminal, at the menu."""
    connection = await connect(server, name, key or (None if "+" in name else new_key()))
    process = await connection.create_process(
        term_type=term, term_size=size, encoding=None, **options
    )
    client = Screen(process, connection, size)
    await client.see("Play with friends")
    return client


@asynccontextmanager
async def real_ssh(server, folder, name, key=None, flags=("-T",), kind=Client):
    program, *rest = ssh_command(server, folder, name, key)
    process = await asyncio.create_subprocess_exec(
        program, *flags, *rest, stdin=PIPE, stdout=PIPE, stderr=STDOUT, start_new_session=True
    )
    try:
        yield kind(process)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def two_at_a_table(server, words="creep", keys=(None, None)):
    ann, bob = await plain(server, "ann", keys[0]), await plain(server, "bob", keys[1])
    code = await ann.open(words)
    await bob.ask(f"join {code}", "Waiting for Ann")
    await ann.expect('Type "help"')
    return ann, bob, code
