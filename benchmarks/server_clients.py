"""A server on loopback, in an empty home, and clients that come by SSH or as a browser does."""

import asyncio
import json
import os
import re
import sys
import tempfile
import time
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp
import asyncssh
import psutil
from yarl import URL

from brick_tui.server.access import LOOPBACK
from brick_tui.server.people import Person
from brick_tui.server.web.guards import COOKIE

PATIENCE = 60
ENTER = b"\r"
MEGABYTE = 1e6
MENU, AT_A_TABLE = b"Play with friends", rb"table [A-Z0-9]{5}"

Player = asyncssh.SSHKey | str
"""A key, or a browser's cookie."""


class Terminal(asyncssh.SSHClientSession[bytes]):
    """Notes when output comes, without the cost of emulating a screen."""

    write: Callable[[bytes], object]
    hang_up: Callable[[], object]

    def __init__(self) -> None:
        self.output = bytearray()
        self.painted = asyncio.Event()
        self.first_paint = self.last_paint = 0.0

    def connection_made(self, chan: asyncssh.SSHClientChannel[bytes]) -> None:
        self.connection = chan.get_connection()
        self.write, self.hang_up = chan.write, self.connection.abort

    def data_received(self, data: bytes, datatype: int | None = None) -> None:
        self.last_paint = time.perf_counter()
        if not self.painted.is_set():
            self.first_paint = self.last_paint
            self.painted.set()
        self.output += data

    def follow(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async def read() -> None:
            async with socket:
                async for message in socket:
                    if message.type is aiohttp.WSMsgType.BINARY:
                        self.data_received(message.data)

        self.write = lambda keys: asyncio.ensure_future(socket.send_json(["stdin", keys.decode()]))
        self.hang_up = asyncio.create_task(read()).cancel

    def forget(self) -> None:
        self.output.clear()
        self.painted.clear()

    async def send(self, keys: bytes, expected: bytes) -> re.Match[bytes]:
        if keys:
            self.forget()
            self.write(keys)
        while not (found := re.search(expected, bytes(self.output))):
            self.painted.clear()
            if not await self.paints_within(PATIENCE):
                shown = re.sub(r"\x1b\[[\d;]*.", "", self.output.decode(errors="ignore"))
                raise RuntimeError(f"No {expected!r} after {keys!r}, in: {shown[-1500:]}")
        return found

    async def paints_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.painted.wait(), seconds)
        return self.painted.is_set()

    async def still_for(self, seconds: float) -> None:
        while (left := self.last_paint + seconds - time.perf_counter()) > 0:
            await asyncio.sleep(left)


class Host:
    def __init__(self, home: Path, pid: int, port: int, link: URL, speed: str) -> None:
        self.rulesets = home / "rulesets"
        self.folder = home / "server"
        self.process = psutil.Process(pid)
        self.port, self.link = port, link
        self.http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )
        self._speed = speed

    @property
    def megabytes(self) -> float:
        return float(self.process.memory_info().rss) / MEGABYTE

    @property
    def seconds_worked(self) -> float:
        return sum(self.process.cpu_times()[:2])

    async def new_player(self, way: str = "ssh") -> Player:
        player: Player
        if way == "ssh":
            player = asyncssh.generate_private_key("ssh-ed25519")
            person = Person.with_key(player.public_data, "")
        else:
            async with self.http.get(self.link, allow_redirects=False) as answer:
                player = answer.cookies[COOKIE].value
            person = Person.in_browser(player.partition(".")[0], "")
        (home := self.folder / "players" / person.id).mkdir(parents=True)
        (home / "settings.json").write_text(json.dumps({"speed": self._speed}))
        return player

    async def connect(
        self,
        player: Player,
        size: tuple[int, int] | None = (80, 24),
        name: str = "player",
        table: str = "",
    ) -> Terminal:
        """Without a size, in plain mode. A browser can be given a table's link."""
        if isinstance(player, str):
            assert size
            query = {"width": size[0], "height": size[1], "name": name, "table": table}
            address = self.link.with_path("ws").with_query(query)
            origin, headers = str(self.link.origin()), {"Cookie": f"{COOKIE}={player}"}
            (terminal := Terminal()).follow(
                await self.http.ws_connect(address, origin=origin, headers=headers)
            )
            return terminal
        connection = await asyncssh.connect(
            LOOPBACK, self.port, username=name, client_keys=[player], config=None,
            known_hosts=None, agent_path=None, gss_host=None, x509_trusted_certs=None,
        )  # fmt: skip
        _, terminal = await connection.create_session(
            Terminal, term_type=size and "xterm-256color", term_size=size or (), encoding=None
        )
        return terminal

    async def reach_menu(self, player: Player) -> Terminal:
        terminal = await self.connect(player)
        await terminal.send(b"", MENU)
        return terminal

    async def sit_down(self, player: Player) -> Terminal:
        """Connect, and go from the menu to this player's game."""
        terminal = await self.reach_menu(player)
        if not (await terminal.send(ENTER, b"(%s)|Join with a code" % AT_A_TABLE))[1]:
            await terminal.send(ENTER, AT_A_TABLE)
        return terminal


@asynccontextmanager
async def hosting(speed: str) -> AsyncIterator[Host]:
    with tempfile.TemporaryDirectory() as home, Path(home, "log").open("w+") as log:
        flags = ("--port=0", "--web-port=0", "--limit=connections=1000")
        server = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "brick_tui", "serve", *flags),
            stdout=PIPE,
            stderr=log,
            env={**os.environ, "BRICK_TUI_HOME": home},
        )
        try:
            assert server.stdout
            port = int((await server.stdout.readline()).rpartition(b":")[2])
            link = URL((await server.stdout.readline()).split()[-1].decode())
            host = Host(Path(home), server.pid, port, link, speed)
            async with host.http:
                yield host
        finally:
            with suppress(ProcessLookupError):
                server.terminate()
            await server.communicate()
            if "Traceback" in (logged := Path(log.name).read_text()):
                sys.exit(re.split(r"\n\d{4}-", logged[logged.index("Traceback") :])[0])
