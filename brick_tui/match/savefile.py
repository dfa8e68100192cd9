"""A record as the text of a save, and back. docs/reference/files.md describes it."""

import json
import os
import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from brick_tui.core import files
from brick_tui.core.dice import DiceStream
from brick_tui.core.engine import NOBODY
from brick_tui.core.errors import BrickError, SaveError
from brick_tui.core.notation import is_roll
from brick_tui.core.players import BOT_LEVELS, CUSTOM_BOT, MAX_NAME, Player, slug
from brick_tui.core.rules import Rules
from brick_tui.core.text import clean, quote
from brick_tui.match import savejson, savereplay
from brick_tui.match.log import Log, Note
from brick_tui.match.record import AdventureStage, LastPlayed, Record
from brick_tui.match.saveformat import (
    FORMAT,
    MAX_FIGURES,
    MAX_NOTE,
    MAX_NOTES,
    MAX_TITLE,
    NewerFormat,
    Save,
    SavedFigure,
    Unreadable,
    checksum,
)
from brick_tui.match.savejson import MAX_BYTES
from brick_tui.match.saverules import dump_rules, read_rules

RecordT = TypeVar("RecordT", bound=Record)

CORRECTED = (
    "A rule has been corrected since this game was saved, so it goes on from its position, "
    "with the same dice to come. The moves before that cannot be replayed or undone."
)


def read(kind: type[RecordT], path: str | os.PathLike[str]) -> RecordT:
    try:
        return decode(kind, files.read_bytes(Path(path), MAX_BYTES))
    except (OSError, ValueError) as error:
        raise SaveError(explain(str(path), error)) from None


def write(record: Record, path: str | os.PathLike[str]) -> None:
    if record.last_played.moves != len(record.log.moves):
        record.last_played = played_now(record.last_played.order)._replace(
            moves=len(record.log.moves)
        )
    try:
        files.write_bytes(Path(path), encode(record))
    except (OSError, ValueError) as error:
        raise SaveError(f"{clean(str(path))} cannot be written: {files.why(error)}.") from None


def played_now(after: int) -> LastPlayed:
    """The order is the time in microseconds, unless a clock that was wrong puts `after` later."""
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return LastPlayed(now, max(time.time_ns() // 1000, after + 1))


def explain(name: str, error: OSError | ValueError) -> str:
    """Why the save of this name cannot be read, in whole sentences."""
    name, cause = clean(name), files.why(error).rstrip(".")
    if isinstance(error, NewerFormat):
        return f"{name} cannot be opened: {cause}. Update Brick TUI to play it."
    if isinstance(error, Unreadable):
        return f"{name} is damaged: {cause}."
    return f"{name} cannot be opened: {cause}."


def encode(record: Record) -> bytes:
    return serialise(capture(record))


def capture(record: Record) -> dict[str, Any]:
    """The save's data, sharing nothing with the record, so that another thread can write it."""
    log, engine = record.log, record.engine
    return {
        "format": FORMAT,
        "finished": record.state.seat == NOBODY,
        "play_order": record.last_played.order,
        "played": record.last_played.time,
        "id": record.id,
        "title": clean(record.title)[:MAX_TITLE],
        "started": record.started,
        "players": [_capture_player(player) for player in record.players],
        "adventure": record.adventure._asdict() if record.adventure else None,
        "rules": dump_rules(record.rules),
        "first": engine.first,
        "clockwise": engine.clockwise,
        "manual_dice": log.manual_dice,
        "seed": str(record.seed),
        "streams": list(log.dice.streams),
        "engine_revision": engine.revision,
        "rolled": [dict(counts) for counts in log.dice.rolled],
        "position": engine.position(record.state),
        "notes": [
            {"after_move": note.after_move, "text": clean(note.text)[:MAX_NOTE]}
            for note in record.notes[-MAX_NOTES:]
        ],
        "earlier": _capture_earlier(log),
        "inherited": log.inherited,
        "moves": list(log.moves),
        "undone": list(log.undone),
    }


def _capture_player(player: Player) -> dict[str, Any]:
    chosen = {"colour": player.colour, "house": player.house, "rival": player.rival}
    return {
        "name": clean(player.name)[:MAX_NAME],
        "bot": player.bot if player.bot in (None, *BOT_LEVELS) else CUSTOM_BOT,
        **{key: value for key, value in chosen.items() if slug(value)},
        "figures": [
            SavedFigure.of(look).model_dump(exclude_defaults=True)
            for look in player.figures[:MAX_FIGURES]
        ],
    }


def _capture_earlier(log: Log) -> dict[str, Any] | None:
    if not log.earlier and log.states[0] == log.engine.start():
        return None
    dice = DiceStream(log.dice.seed, log.dice.streams)
    for counts, now in zip(dice.rolled, log.dice.rolled, strict=True):
        counts.update(now)
    for state, move in zip(log.states, log.moves, strict=False):
        if is_roll(move):
            dice.advance(state.seat, log.engine.dice_due(state), by=-1)
    position = log.engine.position(log.states[0])
    return {"position": position, "rolled": dice.rolled, "moves": list(log.earlier)}


def serialise(data: dict[str, Any]) -> bytes:
    """The file for captured data. Raises `ValueError` rather than write what would be refused."""
    earlier = data["earlier"]["moves"] if data["earlier"] else ()
    savejson.check_moves(len(earlier) + len(data["moves"]) + len(data["undone"]))
    return f"{savejson.lay_out({**data, 'checksum': checksum(data)})}\n".encode()


def decode(kind: type[RecordT], contents: bytes) -> RecordT:
    """The game in a save, with every move checked. Raises `Unreadable` or `PastLimit`."""
    return _replayed(kind, _validate(contents))


def glance(kind: type[RecordT], contents: bytes) -> RecordT:
    """The game as it stands, for a list: if the checksum vouches for it, nothing is replayed."""
    save = _validate(contents)
    if save.checksum is not None:
        with suppress(Unreadable):
            record = _set_up(kind, save)
            savereplay.jump_to_position(record.log, save)
            return record
    return _replayed(kind, save)


def _validate(contents: bytes) -> Save:
    data = savejson.parse(contents)
    try:
        save = Save.model_validate(data)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        key = quote(".".join(map(str, first["loc"])))
        problems = {"missing": "is missing", "extra_forbidden": "is not a key of a save"}
        problem = problems.get(first["type"], f"is wrong ({first['msg']})")
        raise Unreadable(f"{key} {problem}") from None
    if save.checksum is not None and save.checksum != checksum(data):
        raise Unreadable(
            "it has changed since it was saved "
            '(if you edited it on purpose, set its "checksum" to null)'
        )
    return save


def _replayed(kind: type[RecordT], save: Save) -> RecordT:
    record = _set_up(kind, save)
    same_engine = save.engine_revision == record.engine.revision
    try:
        savereplay.replay(record.log, save)
    except Unreadable:
        if same_engine:
            raise
        record = _set_up(kind, save)
        savereplay.jump_to_position(record.log, save)
        record.note(CORRECTED)
    else:
        try:
            savereplay.offer_redo(record.log, save)
        except Unreadable:
            if same_engine:
                raise
    if save.finished != (record.state.seat == NOBODY):
        raise Unreadable('"finished" does not match its position')
    return record


def _set_up(kind: type[RecordT], save: Save) -> RecordT:
    """The record before any move."""
    if sorted(save.streams) != list(range(len(save.players))):
        raise Unreadable("its streams of dice do not match its players")
    players = [
        Player(
            player.name,
            player.bot,
            tuple(figure.look() for figure in player.figures),
            player.colour,
            player.house,
            player.rival,
        )
        for player in save.players
    ]
    try:
        record = kind.begin(
            _read_rules(json.dumps(save.rules)),
            players,
            int(save.seed),
            save.first,
            save.clockwise,
            save.manual_dice,
            save.streams,
        )
    except BrickError as error:
        raise Unreadable(f"its game cannot be set up: {clean(str(error)[:300])}") from None
    record.id, record.title, record.started = save.id, save.title, save.started
    record.last_played = LastPlayed(save.played, save.play_order, len(save.moves))
    if save.adventure is not None:
        if save.adventure.seat >= len(players):
            raise Unreadable("its adventure belongs to a seat that it does not have")
        record.adventure = AdventureStage(**vars(save.adventure))
    record.notes = [Note(note.after_move, note.text) for note in save.notes]
    return record


@lru_cache(maxsize=16)
def _read_rules(text: str) -> Rules:
    """Most saves in a folder share a few rulesets, and checking one is slow."""
    return read_rules(json.loads(text))
