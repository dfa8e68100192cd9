"""How one server process holds up: `python -m benchmarks.server [load] [browsers] [heavy] [churn]`.

Each part starts a server of its own, and plays through real connections.
"""

import argparse
import asyncio
import json
import random
import statistics
import time

from benchmarks.server_clients import ENTER, MENU, PATIENCE, Host, Player, Terminal, hosting
from benchmarks.server_heavy import heavy

RULESETS = ("creep-rounds rules.rounds=100", "warriors")  # too long to end during a run
MOVE_SECONDS = 5.0
STILL_SECONDS = 0.15
LONGEST_HOLD = 1.4  # an animation can show one frame for almost this long, as at a battle's end
MOST_KEYS_A_MOVE = 6
NEWCOMERS = 10
STOCK = ("creep", "warriors")  # a link leads straight to a seat only if the rules are unchanged
SETTLING_SECONDS = 6
RIGHT, DOWN = "\x1b[C", "\x1b[B"
# From the menu: the lobby, set-up, both tables, and each of its other entries.
PLACES = ["\r", "\rn", "n", "n\r", ["n", RIGHT, "\r"], "a", "a\r", "t", "l", "p", "r", "r\r", "s"]
WANDERING = ["\r", "\r", "\r", RIGHT, DOWN, DOWN, "\t", "e", "h", "r", "?"]


class Game:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.players: list[Player] = []
        self.screens: list[Terminal] = []

    async def open(self, ruleset: str, way: str = "ssh") -> "Game":
        """Someone opens the table and gives up their seat, and two players take theirs."""
        host = self._host
        opener = await host.connect(await host.new_player(), None)
        code = (await opener.send(f"open {ruleset}\n".encode(), rb"Table (\w+):"))[1].decode()
        await opener.send(b"stand\n", b"\n")
        self._saves = host.folder / "tables" / code / "saves"
        for _ in range(2):
            self.players.append(player := await host.new_player(way))
            if way == "ssh":
                terminal = await host.connect(player, None)
                terminal.write(f"join {code}\n".encode())
            else:
                terminal = await host.connect(player, table=code)
            async with asyncio.timeout(PATIENCE):
                while self._seated() < len(self.players):
                    await asyncio.sleep(0.01)
            terminal.hang_up()
        opener.hang_up()
        return self

    def _seated(self) -> int:
        seats = json.loads((self._saves.parent / "table.json").read_bytes())["seats"]
        return sum(bool(seat.get("owner")) for seat in seats)

    async def sit_down(self) -> None:
        self.screens = [await self._host.sit_down(player) for player in self.players]

    def leave(self) -> None:
        for screen in self.screens:
            screen.hang_up()

    def _saved(self) -> tuple[int, int | None]:
        save = json.loads(next(self._saves.glob("*.json")).read_bytes())
        return len(save["moves"]), save["position"]["seat"]

    async def still(self) -> None:
        """Wait for any animation to end, so that the next paint can only be the next move's."""
        async with asyncio.timeout(PATIENCE):
            for screen in self.screens:
                await screen.still_for(LONGEST_HOLD)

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
            mover.write(ENTER)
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
        await report_rounds(host, games, rounds, f"{tables} tables", lone)
        each = (host.megabytes - empty) / (2 * tables)
        arriving = asyncio.create_task(newcomers(host))
        await report_rounds(host, games, rounds, f"While {NEWCOMERS} more connect", lone)
        arriving.cancel()
        print(f"Memory for each player: {each:.2f} MB")
        for game in games:
            game.leave()


async def play_rounds(games: list[Game], rounds: int) -> list[float]:
    times: list[float] = []
    began = time.perf_counter()

    async def play(game: Game, offset: float) -> None:
        for number in range(rounds):
            await asyncio.sleep(began + (number + offset) * MOVE_SECONDS - time.perf_counter())
            times.append(await game.move())

    await asyncio.gather(*(play(game, n / len(games)) for n, game in enumerate(games)))
    return times


async def report_rounds(
    host: Host, games: list[Game], rounds: int, name: str, lone: list[float]
) -> None:
    began, worked = time.perf_counter(), host.seconds_worked
    times = await play_rounds(games, rounds)
    seconds = time.perf_counter() - began
    share = (host.seconds_worked - worked) / seconds
    print(describe(name, times))
    print(
        f"  {percentile(times, 95) / percentile(lone, 95):.2f}x a lone table; "
        f"{len(times) / seconds:.1f} moves a second, on {share:.0%} of a core"
    )


async def newcomers(host: Host) -> None:
    """A crowd connects at one moment and goes as far as the menu, in the middle of each round."""
    keys = [await host.new_player() for _ in range(NEWCOMERS)]
    while True:
        await asyncio.sleep(MOVE_SECONDS / 2)
        began = time.perf_counter()
        terminals = await asyncio.gather(*map(host.reach_menu, keys))
        await asyncio.sleep(began + MOVE_SECONDS / 2 - time.perf_counter())
        for terminal in terminals:
            terminal.hang_up()


async def browsers(tables: int, rounds: int, speed: str) -> None:
    """The same games for each way in, each on a server of its own."""
    costs = []
    for way in ("ssh", "browser"):
        async with hosting(speed) as host:
            games = [await Game(host).open(STOCK[n % 2], way) for n in range(tables + 2)]
            first, others = games[:2], games[2:]
            for game in first:  # which fill the caches
                await game.sit_down()
                await game.move()
            await asyncio.sleep(SETTLING_SECONDS)
            empty, worked = host.megabytes, host.seconds_worked
            for game in others:
                await game.sit_down()
            await play_rounds(others, rounds)
            used = (1000 * (host.seconds_worked - worked), host.megabytes - empty)
            costs.append([amount / (2 * tables) for amount in used])
            print("A player by {}: {:.0f} ms of processor, {:.2f} MB".format(way, *costs[-1]))
            for game in games:
                game.leave()
    ratios = [browser / ssh for ssh, browser in zip(*costs, strict=True)]
    print("Browser over SSH: {:.2f}x the processor, {:.2f}x the memory".format(*ratios))


async def churn(visits: int, speed: str) -> None:
    """Each visit has its own name and size, wanders about one part of the app, and is cut off."""
    chance = random.Random(1)
    async with hosting(speed) as host:
        players = [await host.new_player(way) for way in ("ssh", "browser") * 2]
        sizes = []
        for number in range(visits):
            size = chance.randint(80, 130), chance.randint(24, 44)
            terminal = await host.connect(chance.choice(players), size, f"player {number}")
            await terminal.send(b"", MENU)
            for key in (*PLACES[number % len(PLACES)], *chance.choices(WANDERING, k=10)):
                terminal.forget()
                terminal.write(key.encode())
                await terminal.paints_within(STILL_SECONDS)
            terminal.hang_up()
            sizes.append(host.megabytes)
        fifth = visits // 5
        peaks = [max(sizes[start : start + fifth]) for start in range(0, 5 * fifth, fifth)]
        listed = ", ".join(f"{peak:.1f}" for peak in peaks)
        print(f"Peak memory in each fifth of {visits} visits: {listed} MB")
        print(f"Last fifth over the one before: {peaks[-1] / peaks[-2]:.3f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["load", "browsers", "heavy", "churn"])
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--rounds", type=int, default=6, help="moves at each loaded table")
    parser.add_argument("--lone-moves", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=15, help="for each heavy table")
    parser.add_argument("--only", default="", help="the heavy tables with this in their name")
    parser.add_argument("--visits", type=int, default=650)
    parser.add_argument("--speed", default="normal", help="every player's animation setting")
    options = parser.parse_args()
    if "load" in options.parts:
        asyncio.run(load(options.tables, options.rounds, options.lone_moves, options.speed))
    if "browsers" in options.parts:
        asyncio.run(browsers(options.tables // 2, options.rounds, options.speed))
    if "heavy" in options.parts:
        asyncio.run(heavy(options.seconds, options.speed, options.only))
    if "churn" in options.parts:
        asyncio.run(churn(options.visits, options.speed))


if __name__ == "__main__":
    main()
