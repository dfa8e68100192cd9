"""How one server process holds up: `python -m benchmarks.server [load] [churn]`.

Each part starts a server of its own on loopback, in an empty home, and plays through real SSH
connections with 80x24 terminals.
"""

import argparse
import asyncio
import json
import os
import re
import statistics
import sys
import tempfile
import time
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import asyncssh
import psutil

from brick_tui.server.people import Person
from brick_tui.server.ssh.access import LOOPBACK

RULESETS = ("creep-rounds rules.rounds=100", "warriors")  # too long to end during a run
MOVE_SECONDS = 5.0
PATIENCE = 60
STILL_SECONDS = 0.15
LONGEST_HOLD = 1.4  # an animation can show one frame for almost this long, as at a battle's end
MOST_KEYS_A_MOVE = 6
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
        self.channel.get_connection().abort()


class Host:
    def __init__(self, home: Path, pid: int, port: int, speed: str) -> None:
        self.folder = home / "server"
        self.process = psutil.Process(pid)
        self._port = port
        self._speed = speed

    @property
    def megabytes(self) -> float:
        return float(self.process.memory_info().rss) / MEGABYTE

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

    async def sit_down(self, key: asyncssh.SSHKey) -> Terminal:
        """Connect, and go from the menu to this player's game."""
        terminal = await self.connect(key, "xterm-256color")
        await terminal.send(b"", b"Play with friends")
        for _ in range(2):
            if (await terminal.send(ENTER, b"(Dice hash)|Join with a code"))[1]:
                return terminal
        raise RuntimeError("The player did not reach their table.")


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


class Game:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.keys = [host.new_player(), host.new_player()]
        self.screens: list[Terminal] = []

    async def open(self, ruleset: str) -> "Game":
        first, second = [await self._host.connect(key, None) for key in self.keys]
        code = (await first.send(f"open {ruleset}\n".encode(), rb"Table (\w+):"))[1]
        await second.send(b"join %s\n" % code, b"Waiting for")
        for terminal in (first, second):
            terminal.hang_up()
        self._saves = self._host.folder / "tables" / code.decode() / "saves"
        return self

    async def sit_down(self) -> None:
        self.screens = [await self._host.sit_down(key) for key in self.keys]

    def leave(self) -> None:
        for screen in self.screens:
            screen.hang_up()

    def _saved(self) -> tuple[int, int | None]:
        save = json.loads(next(self._saves.glob("*.json")).read_bytes())
        return len(save["moves"]), save["position"]["seat"]

    async def still(self) -> None:
        """Wait for any animation to end, so that the next paint can only be the next move's."""
        async with asyncio.timeout(PATIENCE):
            while True:
                painted = max(screen.last_paint for screen in self.screens)
                if time.perf_counter() - painted > LONGEST_HOLD:
                    return
                await asyncio.sleep(STILL_SECONDS)

    async def move(self) -> float:
        """Seconds from the key that makes a move, to the repaint on the opponent's screen."""
        await self.still()
        made, seat = self._saved()
        if seat is None:
            raise RuntimeError("A game ended too soon. Run the benchmark again.")
        mover, opponent = self.screens[seat], self.screens[1 - seat]
        for _ in range(MOST_KEYS_A_MOVE):  # in Creep, earlier keys only choose a die or a creeper
            mover.forget()
            opponent.forget()
            pressed = time.perf_counter()
            mover.channel.write(ENTER)
            await mover.paints_within(PATIENCE)
            if await opponent.paints_within(STILL_SECONDS) or self._saved()[0] > made:
                await opponent.paints_within(PATIENCE)
                if opponent.first_paint > pressed:
                    return opponent.first_paint - pressed
        raise RuntimeError("Enter made no move.")


def percentile(samples: list[float], rank: int) -> float:
    return 1000 * statistics.quantiles(samples, n=100, method="inclusive")[rank - 1]


def describe(name: str, samples: list[float]) -> str:
    return (
        f"{name}: {len(samples)} moves, median {percentile(samples, 50):.1f} ms, "
        f"95th percentile {percentile(samples, 95):.1f} ms, worst {1000 * max(samples):.0f} ms"
    )


async def load(tables: int, rounds: int, lone_moves: int, speed: str) -> None:
    async with hosting(speed) as host:
        lone = []
        for ruleset in RULESETS:
            game = await Game(host).open(ruleset)
            await game.sit_down()
            await game.move()  # the first one fills caches
            lone += [await game.move() for _ in range(lone_moves // len(RULESETS))]
            game.leave()
        print(describe("Lone table", lone))

        empty = host.megabytes
        games = [await Game(host).open(RULESETS[n % len(RULESETS)]) for n in range(tables)]
        for game in games:
            await game.sit_down()
        loaded: list[float] = []
        began, worked = time.perf_counter(), sum(host.process.cpu_times()[:2])

        async def play(game: Game, offset: float) -> None:
            for number in range(rounds):
                await asyncio.sleep(began + (number + offset) * MOVE_SECONDS - time.perf_counter())
                loaded.append(await game.move())

        await asyncio.gather(*(play(game, n / tables) for n, game in enumerate(games)))
        seconds = time.perf_counter() - began
        share = (sum(host.process.cpu_times()[:2]) - worked) / seconds
        print(describe(f"{tables} tables", loaded))
        print(f"  {len(loaded) / seconds:.1f} moves a second, on {share:.0%} of a core")
        ratio = percentile(loaded, 95) / percentile(lone, 95)
        print(f"Move to repaint, loaded over lone: {ratio:.2f}x (target: at most 3x)")
        each = (host.megabytes - empty) / (2 * tables)
        print(f"Memory for each player: {each:.2f} MB (target: under 5 MB)")
        for game in games:
            game.leave()


async def churn(connects: int, speed: str) -> None:
    """Each visit goes as far as its table, and then drops the connection."""
    async with hosting(speed) as host:
        games = [await Game(host).open(ruleset) for ruleset in RULESETS]
        keys = [key for game in games for key in game.keys]
        sizes = []
        for number in range(connects):
            (await host.sit_down(keys[number % len(keys)])).hang_up()
            sizes.append(host.megabytes)
        fifth = connects // 5
        peaks = [max(sizes[start : start + fifth]) for start in range(0, 5 * fifth, fifth)]
        listed = ", ".join(f"{peak:.1f}" for peak in peaks)
        print(f"Peak memory in each fifth of {connects} connects: {listed} MB")
        print(f"Last fifth over second: {peaks[-1] / peaks[1]:.3f}x (target: flat)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["load", "churn"], help="load, churn or both")
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--rounds", type=int, default=6, help="moves at each loaded table")
    parser.add_argument("--lone-moves", type=int, default=60)
    parser.add_argument("--connects", type=int, default=1000)
    parser.add_argument("--speed", default="normal", help="every player's animation setting")
    options = parser.parse_args()
    if "load" in options.parts:
        asyncio.run(load(options.tables, options.rounds, options.lone_moves, options.speed))
    if "churn" in options.parts:
        asyncio.run(churn(options.connects, options.speed))


if __name__ == "__main__":
    main()
