"""The JSON of a save: laid out for people to read, and parsed within limits."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from brick_tui.core.files import PastLimit, parse_json
from brick_tui.match.log import MAX_MOVES
from brick_tui.match.saveformat import FORMAT, MAX_SAVED_MOVES, NewerFormat, Unreadable

MAX_BYTES = 32_000_000
MAX_NESTING = 20
MAX_VALUES = 100_000  # besides the moves
OPENING_BYTES = 1024

_MAX_MARKS = 3 * MAX_SAVED_MOVES  # commas and brackets, which names and notes may hold too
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


def opening(contents: bytes) -> dict[str, Any]:
    """The keys before the players, from a save's first bytes. Empty if it is laid out anew."""
    head, found, _ = contents[:OPENING_BYTES].partition(b',\n  "players"')
    with suppress(ValueError):
        if found and head.startswith(b'{\n  "format"'):
            return dict(parse_json(head + b"}"))
    return {}


def parse(contents: bytes) -> dict[str, Any]:
    """The data of a save in a format that this version knows. Raises `ValueError`."""
    _check_format(opening(contents))  # a newer format may have other limits
    if sum(map(contents.count, b",[")) > _MAX_MARKS:  # before the parser spends seconds on them
        raise PastLimit(
            f"it holds far more than the limit of {MAX_MOVES:,} moves "
            f"and {MAX_VALUES:,} other values, nested {MAX_NESTING} deep"
        )
    try:
        data = parse_json(contents)
    except PastLimit:
        raise
    except ValueError as error:
        raise Unreadable(str(error)) from None
    if not isinstance(data, dict) or "format" not in data:
        raise Unreadable('it has no "format" number, so it may not be a Brick TUI save')
    _check_format(data)
    _check_size(data)
    return data


def _check_format(data: Mapping[str, Any]) -> None:
    if type(number := data.get("format", FORMAT)) is not int:
        raise Unreadable('its "format" is not a whole number')
    if number > FORMAT:
        raise NewerFormat(
            f"it is in format {number}, from a newer Brick TUI, "
            f"and this version reads up to format {FORMAT}"
        )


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
            raise PastLimit(f"it holds more than the limit of {MAX_VALUES:,} values besides moves")
        check_moves(moves)
        if not below:
            return
        level = below
    raise PastLimit(f"it is nested deeper than the limit of {MAX_NESTING} levels")


def _is_list_of_text(value: object) -> bool:
    return isinstance(value, list) and set(map(type, value)) <= {str}


def check_moves(moves: int) -> None:
    if moves > MAX_SAVED_MOVES:
        raise PastLimit(f"it holds more than the limit of {MAX_MOVES:,} moves")
