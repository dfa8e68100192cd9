"""The lab from outside: its speed beside python-chess, on one core and two, and its memory."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from benchmarks.baseline import chess_moves_per_second

GAMES = {"creep": 12_000, "warriors": 2_000}
ROUNDS = 2


class Run(NamedTuple):
    moves_per_second: float
    peak_memory: int
    """Of the largest process, in the system's own unit."""


@contextmanager
def scratch_environment() -> Iterator[dict[str, str]]:
    with tempfile.TemporaryDirectory() as home:
        yield os.environ | {"BRICK_TUI_HOME": home}


def simulate(ruleset: str, games: int, jobs: int) -> Run:
    """Start-up and the side matches count in the time, but not in the moves."""
    flags = ["--games", str(games), "--jobs", str(jobs), "--seed", "1", "--json"]
    command = [sys.executable, "-m", "brick_tui", "simulate", ruleset, *flags]
    with scratch_environment() as environment:
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            assert process.stdout
            report = json.load(process.stdout)
            _, _, usage = os.wait4(process.pid, 0)
        return Run(report["moves"] / (time.perf_counter() - started), usage.ru_maxrss)


def main() -> None:
    chess = max(chess_moves_per_second() for _ in range(ROUNDS))
    print(f"python-chess: {chess:,.0f} random moves a second")
    for ruleset, games in GAMES.items():
        one, two = (max(simulate(ruleset, games, jobs) for _ in range(ROUNDS)) for jobs in (1, 2))
        few = simulate(ruleset, games // 20, 2)
        print(f"{ruleset}, {games:,} games: {one.moves_per_second:,.0f} moves a second on one core")
        for title, ratio in (
            ("one core / python-chess", one.moves_per_second / chess),
            ("two cores / one", two.moves_per_second / one.moves_per_second),
            ("memory / that of a 20th of the games", two.peak_memory / few.peak_memory),
        ):
            print(f"  {title:<38}{ratio:6.2f}")


if __name__ == "__main__":
    main()
