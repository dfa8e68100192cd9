"""What is wrong with a map."""

from collections import Counter
from collections.abc import Iterator

from brick_tui.core.rules import Problem
from brick_tui.core.text import count, listing
from brick_tui.games.creep.board import GROUND, HOUSE_LETTERS, SPAWN, SPAWN_WITH_CREEPER, WALL
from brick_tui.games.creep.settings import FREE_SYMBOLS, LEGEND, SYMBOLS, CreepRules

KEY = "board.map"
_LOOKALIKES = {symbol.lower(): symbol for symbol in (WALL, *HOUSE_LETTERS)} | {
    "…": GROUND * 3,
    "·": GROUND,
    ",": GROUND,
}


def map_problems(rules: CreepRules) -> Iterator[Problem]:
    rows = rules.board.map.split("\n")[:-1]
    yield from _unknown_symbols(rows, rules)
    yield from _ragged_rows(rows)
    yield from _missing_parts(
        set(rules.board.map) - {each.symbol for each in rules.squares.values()}
    )


def _unknown_symbols(rows: list[str], rules: CreepRules) -> Iterator[Problem]:
    own = {square.symbol: name for name, square in rules.squares.items()}
    legend = ", ".join([LEGEND, *(f"{symbol} {name}" for symbol, name in own.items())])
    reported = {*SYMBOLS, *own}
    for index, row in enumerate(rows):
        for column, symbol in enumerate(row, 1):
            if symbol in reported:
                continue
            reported.add(symbol)
            guess = f' Did you mean "{_LOOKALIKES[symbol]}"?' if symbol in _LOOKALIKES else ""
            message = (
                f"Row {index + 1}, column {column} has {_name(symbol)}, which is no map symbol."
                f"{guess} Use {legend}."
            )
            if symbol in FREE_SYMBOLS and not guess:
                message += " A square of your own needs a [squares.NAME] with its symbol."
            yield Problem(KEY, message, ("squares",), index)


def _name(symbol: str) -> str:
    if symbol.isspace():
        return "a space"
    return f'"{symbol}"' if symbol.isprintable() else f"the character U+{ord(symbol):04X}"


def _ragged_rows(rows: list[str]) -> Iterator[Problem]:
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    for index, row in enumerate(rows):
        if len(row) != width:
            yield Problem(
                KEY,
                f"The map is ragged: row {index + 1} has {count(len(row), 'square')}, not {width}. "
                "Make every row the same length.",
                row=index,
            )


def _missing_parts(symbols: set[str]) -> Iterator[Problem]:
    houses = [letter for letter in HOUSE_LETTERS if {letter, letter.lower()} & symbols]
    if len(houses) < 2:
        yield Problem(
            KEY,
            f"The map has {f'only house {houses[0]}' if houses else 'no house'}. "
            f"Draw two to six, with the letters {listing(HOUSE_LETTERS)}.",
        )
    if not {SPAWN, SPAWN_WITH_CREEPER} & symbols:
        yield Problem(
            KEY, f"The map has no spawn square. Draw at least one {SPAWN} or {SPAWN_WITH_CREEPER}."
        )
