"""How one server process holds up: `python -m benchmarks.server [load] [heavy] [churn]`.

Each part starts a server of its own, and plays through real SSH connections.
"""

import argparse
import asyncio
import json
import statistics
import time

from benchmarks.server_clients import ENTER, PATIENCE, Host, Terminal, hosting
from benchmarks.server_heavy import heavy

RULESETS = ("creep-rounds rules.rounds=100", "warriors")  # too long to end during a run
MOVE_SECONDS = 5.0
STILL_SECONDS = 0.15
LONGEST_HOLD = 1.4  # an animation can show one frame for almost this long, as at a battle's end
MOST_KEYS_A_MOVE = 6
NEWCOMERS = 10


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
        await play_rounds(host, games, rounds, f"{tables} tables", lone)
        each = (host.megabytes - empty) / (2 * tables)
        arriving = asyncio.create_task(newcomers(host))
        await play_rounds(host, games, rounds, f"While {NEWCOMERS} more connect", lone)
        arriving.cancel()
        print(f"Memory for each player: {each:.2f} MB")
        for game in games:
            game.leave()


async def play_rounds(
    host: Host, games: list[Game], rounds: int, name: str, lone: list[float]
) -> None:
    times: list[float] = []
    began, worked = time.perf_counter(), host.seconds_worked

    async def play(game: Game, offset: float) -> None:
        for number in range(rounds):
            await asyncio.sleep(began + (number + offset) * MOVE_SECONDS - time.perf_counter())
            times.append(await game.move())

    await asyncio.gather(*(play(game, n / len(games)) for n, game in enumerate(games)))
    seconds = time.perf_counter() - began
    share = (host.seconds_worked - worked) / seconds
    print(describe(name, times))
    print(
        f"  {percentile(times, 95) / percentile(lone, 95):.2f}x a lone table; "
        f"{len(times) / seconds:.1f} moves a second, on {share:.0%} of a core"
    )


async def newcomers(host: Host) -> None:
    """A crowd connects at one moment and goes as far as the menu, in the middle of each round."""
    keys = [host.new_player() for _ in range(NEWCOMERS)]
    while True:
        await asyncio.sleep(MOVE_SECONDS / 2)
        began = time.perf_counter()
        terminals = await asyncio.gather(*map(host.reach_menu, keys))
        await asyncio.sleep(began + MOVE_SECONDS / 2 - time.perf_counter())
        for terminal in terminals:
            terminal.hang_up()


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
        print(f"Last fifth over second: {peaks[-1] / peaks[1]:.3f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["load", "heavy", "churn"])
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--rounds", type=int, default=6, help="moves at each loaded table")
    parser.add_argument("--lone-moves", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=15, help="for each heavy table")
    parser.add_argument("--connects", type=int, default=1000)
    parser.add_argument("--speed", default="normal", help="every player's animation setting")
    options = parser.parse_args()
    if "load" in options.parts:
        asyncio.run(load(options.tables, options.rounds, options.lone_moves, options.speed))
    if "heavy" in options.parts:
        asyncio.run(heavy(options.seconds, options.speed))
    if "churn" in options.parts:
        asyncio.run(churn(options.connects, options.speed))


if __name__ == "__main__":
    main()
