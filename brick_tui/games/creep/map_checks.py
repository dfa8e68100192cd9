"""Reading a map as people draw it, and saying what is wrong with one."""

from collections import Counter
from collections.abc import Iterator

from brick_tui.core.rules import Problem, Problems
from brick_tui.core.text import count, listing
from brick_tui.games.creep.board import (
    GROUND,
    HOUSE_LETTERS,
    MAX_SIDE,
    SPAWN,
    SPAWN_WITH_CREEPER,
    SPAWNER,
    WALL,
)

KEY = "board.map"
SYMBOLS = {
    GROUND: "ground",
    WALL: "wall",
    SPAWNER: "spawner",
    SPAWN: "spawn square",
    SPAWN_WITH_CREEPER: "spawn square with a creeper",
    **{letter: f"house {letter}" for letter in HOUSE_LETTERS},
}
FREE_SYMBOLS = "".join(s for s in map(chr, range(ord("!"), ord("~") + 1)) if s not in SYMBOLS)
LEGEND = (
    f"{GROUND} ground, {WALL} wall, {SPAWNER} spawner, {SPAWN} spawn square, "
    f"{SPAWN_WITH_CREEPER} spawn square with a creeper, "
    f"{HOUSE_LETTERS[0]} to {HOUSE_LETTERS[-1]} houses"
)
_LOOKALIKES = {symbol.lower(): symbol for symbol in (WALL, *HOUSE_LETTERS)} | {
    "…": GROUND * 3,
    "·": GROUND,
    ",": GROUND,
}

Rows = dict[int, str]
"""Each row, by the line of the drawing that it is on."""


def tidy_map(drawing: str) -> str:
    """The map without indents, trailing spaces or blank lines. Raises `Problems`."""
    lines = enumerate(drawing.replace("\r\n", "\n").split("\n"))
    rows = {number: line.strip() for number, line in lines if line.strip()}
    if problems := list(_size_problems(rows)):
        raise Problems(problems)
    return "".join(f"{row}\n" for row in rows.values())


def map_problems(drawing: str, own_symbols: str) -> Iterator[Problem]:
    rows = dict(enumerate(drawing.split("\n")[:-1]))
    yield from _unknown_symbols(rows, own_symbols)
    yield from _ragged_rows(rows)
    yield from _missing_parts(drawing)


def _size_problems(rows: Rows) -> Iterator[Problem]:
    width = max(map(len, rows.values()), default=0)
    if not rows:
        yield Problem(KEY, f"The map is empty. Draw one line for each row, with {LEGEND}.")
    elif max(width, len(rows)) > MAX_SIDE:
        yield Problem(
            KEY,
            f"The map is {count(width, 'square')} wide and {len(rows)} high. "
            f"The most is {MAX_SIDE} by {MAX_SIDE}.",
        )


def _unknown_symbols(rows: Rows, own_symbols: str) -> Iterator[Problem]:
    reported = {*SYMBOLS, *own_symbols}
    for number, (line, row) in enumerate(rows.items(), 1):
        for column, symbol in enumerate(row, 1):
            if symbol not in reported:
                reported.add(symbol)
                guess = f' Did you mean "{_LOOKALIKES[symbol]}"?' if symbol in _LOOKALIKES else ""
                message = f"Row {number}, column {column} has {_name(symbol)}, which is no map"
                yield Problem(KEY, f"{message} symbol.{guess} Use {LEGEND}.", row=line)


def _name(symbol: str) -> str:
    if symbol.isspace():
        return "a space"
    return f'"{symbol}"' if symbol.isprintable() else f"the character U+{ord(symbol):04X}"


def _ragged_rows(rows: Rows) -> Iterator[Problem]:
    [(width, _)] = Counter(map(len, rows.values())).most_common(1)
    for number, (line, row) in enumerate(rows.items(), 1):
        if len(row) != width:
            yield Problem(
                KEY,
                f"The map is ragged: row {number} has {count(len(row), 'square')}, not {width}. "
                "Make every row the same length.",
                row=line,
            )


def _missing_parts(symbols: str) -> Iterator[Problem]:
    houses = [letter for letter in HOUSE_LETTERS if letter in symbols.upper()]
    if len(houses) < 2:
        yield Problem(
            KEY,
            f"The map has {f'only house {houses[0]}' if houses else 'no house'}. "
            f"Draw two to six, with the letters {listing(HOUSE_LETTERS)}.",
        )
    if SPAWN not in symbols and SPAWN_WITH_CREEPER not in symbols:
        yield Problem(
            KEY, f"The map has no spawn square. Draw at least one {SPAWN} or {SPAWN_WITH_CREEPER}."
        )
