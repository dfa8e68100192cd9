"""People's own bots, as docs/bots.md describes them."""

import io
import os
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, NoReturn

from brick_tui.bots.observation import Observation
from brick_tui.core import files
from brick_tui.core.engine import Engine
from brick_tui.core.errors import BotError, IllegalMove
from brick_tui.core.game import Strategy
from brick_tui.core.players import BOT_PREFIX, CUSTOM_BOT
from brick_tui.core.rivals import read_player_or_rival
from brick_tui.core.text import clean, quote

MAX_BYTES = 10_000_000


def load_custom_bots(players: Sequence[str]) -> dict[int, Strategy]:
    """By seat, the bot of each player given as `bot:FILE.py`. Raises `BotError`."""
    bots: dict[int, Strategy] = {}
    for seat, player in enumerate(players):
        if read_player_or_rival(player).bot == CUSTOM_BOT:
            name = os.path.expanduser(player[len(BOT_PREFIX) :].strip())  # noqa: PTH111 (no raise)
            path = Path(name).absolute()
            _bot_class(path)
            bots[seat] = CustomBot(path)
    return bots


@dataclass(frozen=True)
class CustomBot:
    """Holds only its path, so that each of the lab's processes can load it for itself."""

    path: Path

    def __call__(self, engine: Engine[Any], state: Any, random: Random) -> str:
        kind, name = _bot_class(self.path), clean(self.path.name)
        with _blaming(self.path):
            move = kind().choose(Observation(engine, state, random))
        if not isinstance(move, str):
            raise BotError(
                f"{name} chose {quote(repr(move))}. Return one of game.legal_moves() from choose."
            )
        try:
            engine.choose(state, engine.spell(move))
        except IllegalMove as error:
            raise BotError(f"{name} chose {quote(move)}, which is not allowed. {error}") from None
        return engine.spell(move)


def without_keyboard(bot: Strategy) -> Strategy:
    """For the app, whose keys a bot that calls `input()` would take, Ctrl+C among them."""

    def choose(engine: Engine[Any], state: Any, random: Random) -> str:
        keyboard, sys.stdin = sys.stdin, _NoKeyboard()
        try:
            return bot(engine, state, random)
        finally:
            sys.stdin = keyboard

    return choose


class _NoKeyboard(io.StringIO):
    def readline(self, *_: object) -> NoReturn:
        raise EOFError("a bot cannot read the keyboard at the full-screen table")


@cache
def _bot_class(path: Path) -> Any:
    try:
        source = files.read_text(path, MAX_BYTES)
    except (OSError, ValueError) as error:
        raise BotError(
            f"The bot {clean(str(path))} cannot be read: {files.why(error)}. Check its path."
        ) from None
    module = ModuleType(f"bot_{sha256(os.fsencode(path)).hexdigest()[:8]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses and pickle look for it there
    sys.path.append(str(path.parent))  # so that it can import the files beside it
    with _blaming(path):
        exec(compile(source, path, "exec"), vars(module))
    kind = getattr(module, "Bot", None)
    if not (isinstance(kind, type) and callable(getattr(kind, "choose", None))):
        raise BotError(f"{clean(path.name)} needs a class Bot, with a method choose(self, game).")
    return kind


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Turn whatever a bot raises into a message with the line of its file."""
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        cause = str(error)
        if isinstance(error, SyntaxError) and error.filename == str(path):
            lines, cause = [error.lineno], error.msg
        place = f" at line {lines[-1]}" if lines and lines[-1] else ""
        told = clean(f"{path.name} failed{place}: {type(error).__name__}: {cause[:200]}")
        raise BotError(f"{told.rstrip('.: ')}.") from None
