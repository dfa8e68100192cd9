"""A JSON Schema for ruleset files, which gives text editors completion and help."""

from typing import Any

from brick_tui.core.game import Game
from brick_tui.games import GAMES
from brick_tui.rulesets.lookup import SHIPPED
from brick_tui.rulesets.outline import Kind, Setting, outline
from brick_tui.rulesets.values import EXTENDS, TWIST_TABLES
from brick_tui.twists.words import PICKS

Schema = dict[str, Any]

_DRAFT = "http://json-schema.org/draft-07/schema#"
_NOT_FOR_TABLES = ("maxLength", "maxProperties", "propertyNames")  # a removal is an entry too
_EXTENDS = {
    "type": "string",
    "description": "The rules to build on: a ruleset's name, or a path from this file.",
}


def json_schema(game: str | None = None) -> Schema:
    """For one game, or for any. No setting is required, since a parent may state it."""
    if game:
        return {"$schema": _DRAFT, **_game_schema(GAMES[game])}
    games = {key: _game_schema(game) for key, game in GAMES.items()}
    shared = next(iter(games.values()))["properties"]
    return {
        "$schema": _DRAFT,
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


def _game_schema(game: Game) -> Schema:
    root: Schema = _schema_of(outline(game.rules)) | {"title": game.title}
    root["properties"][EXTENDS] = _EXTENDS | {"examples": _shipped(game.key)}
    words, tables = game.words, root["properties"]
    periods = [*words.periods, "game"]
    vocabulary = {
        "when": ["", *(moment.name for moment in words.moments if not moment.ban)],
        "forbid": ["", *(moment.name for moment in words.moments if moment.ban)],
        "for": ["", *(f"{how} {kind.name}" for kind in words.kinds for how in PICKS)],
        "once": ["", *periods],
        "lasts": periods,
        "on": words.counter_places,
    }
    for table in TWIST_TABLES:
        [entry] = tables[table]["patternProperties"].values()
        for name, schema in entry["anyOf"][0]["properties"].items():
            schema |= {"enum": vocabulary[name]} if name in vocabulary else {}
    return root


def _schema_of(setting: Setting) -> Schema:
    schema = {word: value for word, value in setting.schema.items() if not word.startswith("x-")}
    if setting.follows or setting.is_table or setting.default == "":
        schema.pop("default", None)
    if setting.kind is Kind.TABLE:
        schema.pop("required", None)
        inner = filter(None, map(setting.inner, setting.names))
        schema["properties"] = {each.name: _schema_of(each) for each in inner}
    elif setting.kind is Kind.ENTRIES:
        removal = {"const": False, "description": "Removes the parent's."}
        entry = {"anyOf": [_schema_of(setting.entry), removal]}
        patterns = schema.get("patternProperties", ())
        schema["patternProperties"] = dict.fromkeys(patterns or ["."], entry)
        schema["additionalProperties"] = False
        schema = {word: schema[word] for word in schema if word not in _NOT_FOR_TABLES}
    elif "x-one-or-more" in setting.schema:
        schema["type"] = ["string", "array"]
    elif "items" in schema:
        schema["items"] = _schema_of(setting.item)
    elif "anyOf" in schema:  # a face's letter may be in either case
        schema["anyOf"] = [
            {"enum": [side["const"], side["const"].lower()]} if "const" in side else side
            for side in schema["anyOf"]
        ]
    return schema
