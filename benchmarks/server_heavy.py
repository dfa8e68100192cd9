"""How long a table waits while another plays the heaviest rules that are valid."""

import asyncio
import json
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any

from benchmarks.server_clients import ENTER, Host, Terminal, hosting
from brick_tui.server.ssh.asyncssh_private import transport_of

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
CASES: dict[str, tuple[dict[str, Any], str]] = {
    "creep": (CREEP, "me bot:hard"),
    "creep-options": (CREEP_OPTIONS, "me bot:hard bot:normal bot:easy bot:random bot:hard"),
    "warriors": (WARRIORS, "me bot:hard"),
}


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
    settings, seats = CASES[name]
    lines = (f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
    (host.rulesets / f"heavy-{name}.toml").write_text("".join(lines))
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
        print(f"  beside {name}, {how}: {slowest} (its move {moves})")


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


async def heavy(seconds: float, speed: str) -> None:
    async with hosting(speed) as host:
        host.rulesets.mkdir()
        other = await host.connect(await host.new_player(), None)
        await other.send(b"open creep me bot:easy\n", b'Type "roll"')
        alone = await slowest_answer(host, other, asyncio.sleep(seconds), seconds)
        print(f"A table's slowest answer: {alone}, alone")
        for first, again in ((b"", "rulesets"), (b"open creep me bot:easy\n", "rules")):
            slowest = await slowest_answer(host, other, never_read(host, first, again), seconds)
            print(f"  beside a client that asks for {again} and never reads: {slowest}")
        for name in CASES:
            await measure(host, other, name, seconds)
