"""A server on loopback, in an empty home, and clients with 80x24 terminals."""

import asyncio
import json
import os
import re
import sys
import tempfile
import time
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import asyncssh
import psutil

from brick_tui.server.access import LOOPBACK
from brick_tui.server.people import Person

PATIENCE = 60
ENTER = b"\r"
MEGABYTE = 1e6


class Terminal(asyncssh.SSHClientSession[bytes]):
    """Notes when output comes, without the cost of emulating a screen."""

    def __init__(self) -> None:
        self.output = bytearray()
        self.painted = asyncio.Event()
        self.first_paint = self.last_paint = 0.0

    def connection_made(self, chan: asyncssh.SSHClientChannel[bytes]) -> None:
        self.channel = chan
        self._connection = chan.get_connection()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self.last_paint = time.perf_counter()
        if not self.painted.is_set():
            self.first_paint = self.last_paint
            self.painted.set()
        self.output += data

    def forget(self) -> None:
        self.output.clear()
        self.painted.clear()

    async def send(self, keys: bytes, expected: bytes) -> re.Match[bytes]:
        if keys:
            self.forget()
            self.channel.write(keys)
        async with asyncio.timeout(PATIENCE):
            while not (found := re.search(expected, bytes(self.output))):
                self.painted.clear()
                await self.painted.wait()
        return found

    async def paints_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.painted.wait(), seconds)
        return self.painted.is_set()

    def hang_up(self) -> None:
        self._connection.abort()


class Host:
    def __init__(self, home: Path, pid: int, port: int, speed: str) -> None:
        self.rulesets = home / "rulesets"
        self.folder = home / "server"
        self.process = psutil.Process(pid)
        self._port = port
        self._speed = speed

    @property
    def megabytes(self) -> float:
        return float(self.process.memory_info().rss) / MEGABYTE

    @property
    def seconds_worked(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def new_player(self) -> asyncssh.SSHKey:
        key = asyncssh.generate_private_key("ssh-ed25519")
        home = self.folder / "players" / Person.with_key(key.public_data, "").id
        home.mkdir(parents=True)
        (home / "settings.json").write_text(json.dumps({"speed": self._speed}))
        return key

    async def connect(self, key: asyncssh.SSHKey, term: str | None) -> Terminal:
        connection = await asyncssh.connect(
            LOOPBACK, self._port, username="player", client_keys=[key], config=None,
            known_hosts=None, agent_path=None, gss_host=None, x509_trusted_certs=None,
        )  # fmt: skip
        _, terminal = await connection.create_session(
            Terminal, term_type=term, term_size=(80, 24), encoding=None
        )
        return terminal

    async def reach_menu(self, key: asyncssh.SSHKey) -> Terminal:
        terminal = await self.connect(key, "xterm-256color")
        await terminal.send(b"", b"Play with friends")
        return terminal

    async def sit_down(self, key: asyncssh.SSHKey) -> Terminal:
        """Connect, and go from the menu to this player's game."""
        terminal = await self.reach_menu(key)
        if not (await terminal.send(ENTER, b"(Dice hash)|Join with a code"))[1]:
            await terminal.send(ENTER, b"Dice hash")
        return terminal


@asynccontextmanager
async def hosting(speed: str) -> AsyncIterator[Host]:
    with tempfile.TemporaryDirectory() as home, Path(home, "log").open("w+") as log:
        server = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "brick_tui", "serve", "--port=0", "--limit=connections=1000"),
            stdout=PIPE,
            stderr=log,
            env={**os.environ, "BRICK_TUI_HOME": home},
        )
        try:
            assert server.stdout
            port = int((await server.stdout.readline()).rpartition(b":")[2])
            yield Host(Path(home), server.pid, port, speed)
        finally:
            with suppress(ProcessLookupError):
                server.terminate()
            await server.communicate()
            if "Traceback" in (logged := Path(log.name).read_text()):
                sys.exit(logged[logged.index("Traceback") :])
