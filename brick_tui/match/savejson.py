"""The JSON of a save: laid out for people to read, and parsed within limits."""

import json
import re
from collections.abc import Mapping
from typing import Any

from brick_tui.core.text import quote
from brick_tui.match.log import MAX_MOVES
from brick_tui.match.saveformat import FORMAT, MAX_SAVED_MOVES, NewerFormat, PastLimit, Unreadable

MAX_BYTES = 32_000_000
MAX_NESTING = 20
MAX_VALUES = 20_000  # besides the moves
MAX_DIGITS = 100

_MAX_MARKS = 3 * MAX_SAVED_MOVES  # commas and brackets, which names and notes may hold too
_TOO_DEEP = f"it is nested deeper than the limit of {MAX_NESTING} levels"
_TOO_MANY = f"it holds more than the limit of {MAX_VALUES:,} values besides its moves"

_OPENING = re.compile(r'\{\s*"format":\s*([0-9]{1,9}),')
_SPARE_COMMA = re.compile(r",\s*[]}]")
_MOVE_LISTS = ("moves", "undone")
_SPREAD = ("players", "rules", "position", "notes", "earlier", *_MOVE_LISTS)
_one_line = json.JSONEncoder(ensure_ascii=False).encode


def lay_out(data: Mapping[str, Any], indent: str = "") -> str:
    """A line for each key, and for each item of the long ones."""
    inner = f"{indent}  "
    lines = (f'{inner}"{key}": {_value(key, value, inner)}' for key, value in data.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def _value(key: str, value: Any, indent: str) -> str:
    if key not in _SPREAD or not value or not isinstance(value, dict | list):
        return _one_line(value)
    if isinstance(value, dict):
        return lay_out(value, indent) if len(indent) == 2 else _one_line(value)
    between = f",\n{indent}  "
    if key in _MOVE_LISTS:  # json's own `indent` would leave its fast encoder
        items = json.dumps(value, separators=(between, ": "))[1:-1]
    else:
        items = between.join(map(_one_line, value))
    return f"[\n{indent}  {items}\n{indent}]"


def parse(text: str) -> dict[str, Any]:
    """The data of a save in a format that this version knows. Raises `Unreadable`."""
    if not text.strip():
        raise Unreadable("it is empty")
    if opening := _OPENING.match(text):  # a newer format may have other limits
        _check_format(int(opening[1]))
    if text.count(",") + text.count("[") > _MAX_MARKS:  # before the parser spends seconds on them
        raise PastLimit(
            f"it holds far more than the limit of {MAX_MOVES:,} moves "
            f"and {MAX_VALUES:,} other values, nested {MAX_NESTING} deep"
        )
    try:
        data = _Parser().decode(text)
    except RecursionError:
        raise PastLimit(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise Unreadable(_syntax_problem(error)) from None
    if not isinstance(data, dict) or "format" not in data:
        raise Unreadable('it has no "format" number, so it may not be a Brick TUI save')
    if type(data["format"]) is not int:
        raise Unreadable('its "format" is not a whole number')
    _check_format(data["format"])
    _check_size(data)
    return data


def _check_format(number: int) -> None:
    if number > FORMAT:
        raise NewerFormat(
            f"it is in format {number}, from a newer Brick TUI, "
            f"and this version reads up to format {FORMAT}"
        )


class _Parser(json.JSONDecoder):
    def __init__(self) -> None:
        super().__init__(
            object_pairs_hook=self._table,
            parse_int=self._number,
            parse_float=self._number,
            parse_constant=self._number,
        )
        self._values = 0

    def _count(self, values: int) -> None:
        self._values += values
        if self._values > 2 * MAX_VALUES:  # a number in a table is counted twice
            raise PastLimit(_TOO_MANY)

    def _table(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        self._count(len(pairs) or 1)
        table: dict[str, Any] = {}
        for key, value in pairs:
            if key in table:  # json would quietly keep the last
                raise Unreadable(f"the key {quote(key)} is given twice")
            table[key] = value
        return table

    def _number(self, word: str) -> float:
        self._count(1)
        if len(word) > MAX_DIGITS:
            raise PastLimit(f"it holds a number longer than the limit of {MAX_DIGITS} digits")
        digits = word.removesuffix(".0")  # some tools write 8 as 8.0
        return int(digits) if digits.lstrip("-").isdigit() else float(word)


def _syntax_problem(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    line = error.doc[error.pos - error.colno + 1 :][:1000].partition("\n")[0]
    if any(mark in line for mark in "“”‘’"):
        return f"line {error.lineno} has curly quotes, where JSON needs straight ones"
    if rest.startswith(("//", "/*", "#")):
        return f"line {error.lineno} has a comment, which JSON does not allow"
    if _SPARE_COMMA.search(error.doc, max(0, error.pos - 100), error.pos + 100):
        return f"a comma near line {error.lineno} has nothing after it"
    if not rest or (error.msg.startswith("Unterminated") and "\n" not in rest):
        return f"it is cut short at line {error.lineno}"
    return f"it is not JSON at line {error.lineno}, from {quote(rest, 20)}"


def _check_size(data: dict[str, Any]) -> None:
    moves = values = 0
    level: list[Any] = [data]
    for _ in range(MAX_NESTING):
        below: list[Any] = []
        for item in level:
            if isinstance(item, list):
                below += item
            elif isinstance(item, dict):
                for key, value in item.items():
                    if key in _MOVE_LISTS and _is_list_of_text(value):
                        moves += len(value)
                    else:
                        below.append(value)
        values += len(below)
        if values > MAX_VALUES:
            raise PastLimit(_TOO_MANY)
        check_moves(moves)
        if not below:
            return
        level = below
    raise PastLimit(_TOO_DEEP)


def _is_list_of_text(value: object) -> bool:
    return isinstance(value, list) and set(map(type, value)) <= {str}


def check_moves(moves: int) -> None:
    if moves > MAX_SAVED_MOVES:
        raise PastLimit(f"it holds more than the limit of {MAX_MOVES:,} moves")
