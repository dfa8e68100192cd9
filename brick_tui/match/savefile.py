"""A record as JSON text, and back."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TypeVar

from brick_tui.core import files
from brick_tui.core.errors import SaveError
from brick_tui.core.players import Look, Player
from brick_tui.games.validation import parse_rules
from brick_tui.match.log import Note
from brick_tui.match.record import Record

FORMAT = 1
MAX_BYTES = 16_000_000

RecordT = TypeVar("RecordT", bound=Record)


def encode(record: Record) -> str:
    log = record.log
    document = {
        "format": FORMAT,
        "id": record.id,
        "title": record.title,
        "started": record.started,
        "players": [asdict(player) for player in record.players],
        "rules": record.rules.model_dump(mode="json"),
        "first": record.engine.first,
        "clockwise": record.engine.clockwise,
        "manual_dice": log.manual_dice,
        "seed": str(record.seed),
        "streams": log.dice.streams,
        "engine_revision": record.engine.revision,
        "position": record.engine.position(record.state),
        "notes": [note._asdict() for note in record.notes],
        "inherited": log.inherited,
        "moves": log.moves,
        "undone": log.undone,
    }
    return json.dumps(document)


def decode(kind: type[RecordT], text: str) -> RecordT:
    data = json.loads(text)
    players = [
        Player(p["name"], p["bot"], tuple(Look(**look) for look in p["figures"]))
        for p in data["players"]
    ]
    record = kind.begin(
        parse_rules(data["rules"]),
        players,
        int(data["seed"]),
        data["first"],
        data["clockwise"],
        data["manual_dice"],
        data["streams"],
    )
    record.id, record.title, record.started = data["id"], data["title"], data["started"]
    record.notes = [Note(**note) for note in data["notes"]]
    for move in data["moves"]:
        record.log.append(move)
    record.log.undone, record.log.inherited = data["undone"], data["inherited"]
    return record


def read(kind: type[RecordT], path: Path) -> RecordT:
    try:
        return decode(kind, files.read_text(path, MAX_BYTES))
    except (OSError, ValueError, KeyError) as error:
        raise SaveError(f"{path} cannot be opened: {error}") from None


def write(record: Record, path: Path) -> None:
    try:
        files.write_text(path, encode(record))
    except OSError as error:
        raise SaveError(f"{path} cannot be written: {error.strerror}") from None
