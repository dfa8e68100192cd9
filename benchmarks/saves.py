"""What saving, loading and browsing cost as games and folders grow: python -m benchmarks.saves"""

import asyncio
import os
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from brick_tui import Match, SaveError, load_ruleset
from brick_tui.match.savejson import MAX_BYTES
from brick_tui.rulesets import with_settings
from brick_tui.storage.home import Home
from brick_tui.storage.saves import SaveFolder
from brick_tui.ui.app import BrickApp
from brick_tui.ui.environment import Environment
from brick_tui.ui.screens.navigation import OpenSaves
from tests.ui.helpers import User

ROUNDS = 41
# A ruleset, the setting that makes it longer, and that setting's usual value.
CAMPAIGNS = (("warriors", "rules.winnings", 1000), ("creep-rounds", "rules.rounds", 10))


def seconds(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def medians(jobs: Iterable[Callable[[], object]]) -> list[float]:
    """The jobs take turns, so that a busy moment slows them all alike."""
    jobs = list(jobs)
    rounds = [[seconds(job) for job in jobs] for _ in range(ROUNDS)]
    return [median(times) for times in zip(*rounds, strict=True)]


def campaign(name: str, setting: str, value: int) -> Match:
    """A random game, one move from its end."""
    match = Match.new(with_settings(load_ruleset(name), {setting: value}), ["Red", "Blue"], seed=1)
    random = Random(1)
    while match.outcome is None:
        match.play(random.choice(match.legal_moves()))
    match.log.undo()
    return match


def mover(folder: SaveFolder, match: Match) -> Callable[[], None]:
    slot = folder.new(match)

    def move_and_save() -> None:
        match.log.undo()
        match.log.redo()
        slot.prepare(match)()

    return move_and_save


def bare_write(path: Path, contents: bytes) -> None:
    """The least that any safe save must do."""
    temporary = path.with_suffix(".new")
    with temporary.open("wb") as file:
        file.write(contents)
        file.flush()
        os.fsync(file.fileno())
    temporary.replace(path)


def time_campaign(root: Path, name: str, setting: str, usual: int) -> None:
    folder = SaveFolder(Home(root))
    matches = [campaign(name, setting, value) for value in (usual, 10 * usual)]
    paths = [root / f"{length}.json" for length in ("usual", "long")]
    for match, path in zip(matches, paths, strict=True):
        match.save(path)
    bare_writes = [partial(bare_write, root / "bare", path.read_bytes()) for path in paths]
    *saving, bare, bare_long = medians([*(mover(folder, match) for match in matches), *bare_writes])
    loading = medians(partial(Match.load, path) for path in paths)
    short, long = (len(match.history) for match in matches)
    print(f"{name}: {short:,} moves, and {long:,} ({long / short:.1f}x)")
    for label, (first, second) in (("a move and its autosave", saving), ("loading", loading)):
        print(f"  {label:<24}{first * 1e3:7.2f} ms {second * 1e3:7.2f} ms {second / first:5.1f}x")
    print(f"  autosave to a bare write{saving[0] / bare:7.1f}x   {saving[1] / bare_long:7.1f}x")


async def open_browser(home: Home) -> float:
    """From opening the page until every row in view is read and drawn."""
    app = BrickApp(Environment(home))
    async with app.run_test(size=(80, 24)) as pilot:
        user = User(pilot)
        await user.settle()  # the menu's own reading
        started = time.perf_counter()
        app.post_message(OpenSaves())
        await user.until("battle")
        await user.settle()
        return time.perf_counter() - started


def time_browser(root: Path) -> None:
    campaign(*CAMPAIGNS[0]).save(root / "game.json")
    text = (root / "game.json").read_text("utf-8")
    homes = {saves: Home(root / str(saves)) for saves in (10, 1000)}
    for saves, home in homes.items():
        home.saves.mkdir(parents=True)
        for number in range(saves):
            (home.saves / f"game-{number}.json").write_text(text, "utf-8")
    rounds = [[asyncio.run(open_browser(home)) for home in homes.values()] for _ in range(ROUNDS)]
    few, many = (median(times) for times in zip(*rounds, strict=True))
    print(f"browser: 10 saves {few * 1e3:.1f} ms, 1,000 {many * 1e3:.1f} ms, {many / few:.2f}x")


def time_refusals(path: Path) -> None:
    def refuse() -> None:
        try:
            Match.load(path)
        except SaveError:
            return
        raise AssertionError("a file past a limit was opened")

    too_much = {
        "size": " " * MAX_BYTES,
        "nesting": "[" * 500_000,
        "moves": "[" + f'"roll{" 1" * 20}",' * 599_000 + '"roll 1"]',
        "values": "[" + "[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]," * 37_000 + "[]]",
    }
    times = []
    for limit, moves in too_much.items():
        path.write_text(f'{{"format": 1, "moves": {moves}}}')
        times.append(f"{limit} {seconds(refuse) * 1e3:.0f} ms")
    print(f"refusals past a limit: {', '.join(times)}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for settings in CAMPAIGNS:
            time_campaign(root, *settings)
        time_refusals(root / "too-much.json")
        time_browser(root)


if __name__ == "__main__":
    main()
