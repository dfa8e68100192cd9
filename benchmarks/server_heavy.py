"""How long a table waits while another plays the heaviest rules that are valid."""

import asyncio
import json
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.server_clients import ENTER, Host, Terminal, hosting
from brick_tui import RulesetError, load_ruleset
from brick_tui.server.ssh.asyncssh_private import transport_of
from brick_tui.twists.tables import MAX_TWISTS

ASK_SECONDS = 0.02
KEY_SECONDS = 0.1
_CREEPERS = [".." + "S" * 20 + "...."] * 9
_EDGES = ["A" + "." * 11 + "EE" + "." * 11 + "B", "D" + "." * 11 + "FF" + "." * 11 + "C"]
CREEP = {
    "extends": "creep",
    "board.map": "\n".join(
        [_EDGES[0], *["." * 26] * 3, *(row for one in _CREEPERS for row in (one, "." * 26))]
        + ["." * 26] * 3
        + [_EDGES[1]]
    ),
    "dice.action_count": 12,
    "dice.action_faces": list(range(31, 51)),
    "dice.damage_faces": list(range(1, 101)),
    "setup.blocks": 1000,
    "setup.creepers": 200,
    "rules.must_use_all_steps": False,
    "rules.leftover_steps_add_damage": True,
}
CREEP_OPTIONS = CREEP | {
    "board.map": str(CREEP["board.map"])
    .replace("S....", "S~$+.")
    .replace("." * 26, "O" + "." * 24 + "O", 1),
    "dice.action_faces": ["C", *range(31, 51)],
    "dice.defence_faces": list(range(100)),
    "dice.again_on_matching": 2,
    "rules.movement": "no-u-turn",
    "rules.diagonals": True,
    "rules.jump": True,
    "rules.exact_attack": True,
    "rules.teams": [[1, 3, 5], [2, 4, 6]],
    "actions.reroll.per_turn": 20,
    "actions.repair.faces": [31, 32],
    **{
        f"squares.{effect}.{key}": value
        for effect, symbol in {"sink": "~", "treasure": "$", "charge": "+", "portal": "O"}.items()
        for key, value in {"effect": effect, "symbol": symbol}.items()
    },
}
WARRIORS = {
    "extends": "warriors-long",
    "dice.attack_faces": list(range(100)),
    "dice.multiplier_faces": list(range(1, 101)),
    "dice.explode_on": list(range(50, 100)),
    "setup.squad": 100,
    "setup.gold": 1_000_000,
    "setup.tokens": 1000,
    "setup.tribute": 1000,
    "limits.gold": 1_000_000,
    "limits.tokens": 1000,
    "limits.tribute": 1000,
    "limits.squad": 100,
    "rules.opening_camp": True,
    "rules.blows": "higher",
    **{f"actions.{action}.tokens": 1 for action in ("guard", "heal", "swap", "reroll")},
    **{f"actions.{action}.amount": 100 for action in ("guard", "heal")},
    **{f"ranks.r{rank}.promoted_from": ["basic"] for rank in range(9)},
    **{
        f"ranks.{rank}.{key}": value
        for rank in ("basic", "upgraded", "superb", *(f"r{rank}" for rank in range(9)))
        for key, value in {
            "health": 1000,
            "attack_dice": 10,
            "boost_extra_dice": 10,
            "can_boost": True,
        }.items()
    },
}
_SQUARE_TESTS = [f"it.near.creeper + it.from.house > {n} - 9" for n in range(2)]
_COUNTERS = {"counters.heat.on": "creeper", "counters.cats.on": "player", "squares.ice.symbol": "i"}


class Case(NamedTuple):
    settings: dict[str, Any]
    seats: str = "me bot:hard"
    twists: Sequence[dict[str, Any]] = ()
    """They are repeated until the rules can take no more."""


CASES = {
    "creep": Case(CREEP),
    "creep-options": Case(CREEP_OPTIONS, "me bot:hard bot:normal bot:easy bot:random bot:hard"),
    "warriors": Case(WARRIORS),
    "creep-twists": Case(
        CREEP | _COUNTERS,
        twists=[
            {"when": "walk", "for": "each creeper", "do": ["it.heat += 1", "advance it"]},
            {
                "when": "walk",
                "for": "each square",
                "if": _SQUARE_TESTS,
                "do": "paint it ice",
                "say": "Frost on {it}.",
            },
        ],
    ),
    "creep-actions": Case(
        CREEP | _COUNTERS,
        twists=[
            {"forbid": "land", "if": "here.near.creeper + here.from.house == 99"},
            {
                "when": "action",
                "once": "turn",
                "for": "chosen square",
                "if": _SQUARE_TESTS,
                "do": "me.cats += 1",
            },
        ],
    ),
    "warriors-twists": Case(
        WARRIORS | {"counters.luck.on": "figure"},
        twists=[
            {
                "when": "turn",
                "for": "each figure",
                "do": ["it.luck += 1", "it.health -= it.luck % 2"] * 4,
                "say": "{it} shivers.",
            }
        ],
    ),
}


def write_ruleset(path: Path, case: Case) -> int:
    """Returns how many twists it has."""
    text = "".join(f"{key} = {json.dumps(value)}\n" for key, value in case.settings.items())
    taken = 0
    for number, twist in zip(range(MAX_TWISTS), cycle(case.twists)):
        more = "".join(f"twists.t{number}.{key} = {json.dumps(it)}\n" for key, it in twist.items())
        path.write_text(text + more)
        try:
            load_ruleset(path)
        except RulesetError as error:
            if "steps for one move" not in str(error):
                raise
        else:
            text, taken = text + more, taken + 1
    path.write_text(text)
    return taken


async def type_lines(terminal: Terminal) -> None:
    """Each turn asks all that can be asked, and then follows the hint."""
    while True:
        lines = b"wait\nboard\nmoves\nodds\nnonsense\nhint\n"
        found = await terminal.send(lines, rb'Hint: [^\n]*?"([a-z][^"]*)"|The game is over')
        terminal.write((found[1] or b"") + b"\n")


async def press_keys(terminal: Terminal) -> None:
    while True:
        for key in (ENTER, b"\x1b[C", ENTER, b"\x1b[B", ENTER, b"h", ENTER):
            terminal.write(key)
            await asyncio.sleep(KEY_SECONDS)


async def slowest_answer(
    host: Host, other: Terminal, work: Awaitable[object], seconds: float
) -> str:
    """By the clock, and in the server's processor time, which other programs cannot stretch."""
    working = asyncio.ensure_future(work)
    slowest, dearest, until = 0.0, 0.0, time.perf_counter() + seconds
    while time.perf_counter() < until and not working.done():
        asked, worked = time.perf_counter(), host.seconds_worked
        await other.send(b"\n", re.escape(b"\n"))
        slowest = max(slowest, time.perf_counter() - asked)
        dearest = max(dearest, host.seconds_worked - worked)
        await asyncio.sleep(ASK_SECONDS)
    if not working.cancel():
        working.result()
    return f"{1000 * slowest:.0f} ms, and {1000 * dearest:.0f} ms of processor"


async def measure(host: Host, other: Terminal, name: str, seconds: float) -> None:
    seats = CASES[name].seats
    twists = write_ruleset(host.rulesets / f"heavy-{name}.toml", CASES[name])
    key = await host.new_player()
    terminal = await host.connect(key, None)

    async def in_plain_mode() -> None:
        opening = f"open heavy-{name} {seats} hints\n".encode()
        if not (await terminal.send(opening, rb'(Type "help")|toml.*'))[1]:
            raise RuntimeError(terminal.output.decode())
        await type_lines(terminal)

    async def on_screen() -> None:
        nonlocal terminal
        terminal = await host.sit_down(key)
        await press_keys(terminal)

    plays: dict[str, Callable[[], Awaitable[None]]] = {"plain": in_plain_mode, "screen": on_screen}
    for how, play in plays.items():
        slowest = await slowest_answer(host, other, play(), seconds)
        terminal.hang_up()
        save = max(host.folder.glob("tables/*/saves/*.json"), key=lambda path: path.stat().st_mtime)
        moves = len(json.loads(save.read_bytes())["moves"])
        print(f"  beside {name}, {how}: {slowest} ({twists} twists, move {moves})")


async def never_read(host: Host, first: bytes, again: str) -> None:
    """A plain client that types far ahead, and whose socket takes nothing."""
    terminal = await host.connect(await host.new_player(), None)
    await terminal.send(b"", b"Lobby")
    transport_of(terminal.connection).pause_reading()
    terminal.write(first + f"{again}\n".encode() * 5000)
    try:
        await asyncio.Future()
    finally:
        terminal.hang_up()


async def heavy(seconds: float, speed: str, only: str = "") -> None:
    async with hosting(speed) as host:
        host.rulesets.mkdir()
        other = await host.connect(await host.new_player(), None)
        await other.send(b"open creep me bot:easy\n", b'Type "roll"')
        alone = await slowest_answer(host, other, asyncio.sleep(seconds), seconds)
        print(f"A table's slowest answer: {alone}, alone")
        for first, again in ((b"", "rulesets"), (b"open creep me bot:easy\n", "rules")):
            slowest = await slowest_answer(host, other, never_read(host, first, again), seconds)
            print(f"  beside a client that asks for {again} and never reads: {slowest}")
        for name in filter(re.compile(only).search, CASES):
            await measure(host, other, name, seconds)
