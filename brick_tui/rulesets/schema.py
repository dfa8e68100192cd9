"""A JSON Schema for ruleset files, which gives text editors completion and help."""

from copy import deepcopy
from typing import Any

from brick_tui.core.game import Game
from brick_tui.core.rule_settings import EXTENDS, Kind, settings_of
from brick_tui.games import GAMES
from brick_tui.rulesets.lookup import SHIPPED

Schema = dict[str, Any]

_EXTENDS = {
    "type": "string",
    "description": "The rules to build on: a ruleset's name, or a path from this file.",
    "examples": list(SHIPPED),
}


def json_schema() -> Schema:
    """No setting is required, since a house rule states only what differs from its parent."""
    games = {key: _game_schema(game) for key, game in GAMES.items()}
    shared = next(iter(games.values()))["properties"]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Brick TUI ruleset",
        "type": "object",
        "properties": {
            **{key: shared[key] for key in (EXTENDS, "format", "name", "description")},
            "game": {"enum": list(GAMES), "description": shared["game"]["description"]},
        },
        "anyOf": [{"$ref": f"#/definitions/{key}"} for key in games],
        "allOf": [
            {
                "if": {"required": [EXTENDS], "properties": {EXTENDS: {"enum": _shipped(key)}}},
                "then": {"$ref": f"#/definitions/{key}"},
            }
            for key in games
        ],
        "definitions": games,
    }


def _shipped(game: str) -> list[str]:
    return [name for name in SHIPPED if name.partition("-")[0] == game]


def _table() -> Schema:
    return {"type": "object", "additionalProperties": False, "properties": {}}


def _game_schema(game: Game) -> Schema:
    root: Schema = _table() | {"title": game.title}
    root["properties"][EXTENDS] = _EXTENDS
    for setting in settings_of(game.rules).values():
        table = root
        for name in filter(None, setting.table.split(".")):
            table = table["properties"].setdefault(name, _table())
        schema = {key: deepcopy(v) for key, v in setting.schema.items() if not key.startswith("x-")}
        if setting.kind is Kind.FACES:
            for face in schema["items"].get("anyOf", []):
                if letter := face.pop("const", ""):
                    face["enum"] = [letter, letter.lower()]
        table["properties"][setting.name] = schema
    return root
