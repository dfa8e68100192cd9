"""Dice, and the counter-based stream that rolls them (described in docs/reference/files.md)."""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from struct import Struct
from typing import NamedTuple

from brick_tui.core.errors import IllegalMove
from brick_tui.core.text import count, listing, quote

Face = int | str

MAX_SEED_DIGITS = 100
_MOST_LISTED = 20
_ORDINARY_FACES = tuple("123456")
_first_8_bytes = Struct(">Q").unpack_from


class Die(NamedTuple):
    kind: str
    faces: tuple[Face, ...]
    advice: str = ""
    """A sentence for someone who types a face of an ordinary die that this one lacks."""

    @property
    def distinct_faces(self) -> list[Face]:
        return list(dict.fromkeys(self.faces))


def new_seed() -> int:
    return secrets.randbits(128)


def seed_hash(seed: int) -> str:
    """What a server publishes before a game, to prove afterwards that it kept to one seed."""
    return sha256(str(seed).encode()).hexdigest()


def read_faces(dice: Sequence[Die], words: Sequence[str]) -> list[Face]:
    """The faces that someone typed, checked against the dice that are due."""
    if len(words) != len(dice):
        example = " ".join(str(die.faces[-1]) for die in dice)
        raise IllegalMove(
            f"Roll {count(len(dice), 'die', 'dice')} and give "
            f'{"its face" if len(dice) == 1 else "each face"}, like "roll {example}".'
        )
    faces = []
    for die, word in zip(dice, words, strict=True):
        face = next((face for face in die.faces if str(face).lower() == word.lower()), None)
        if face is None:
            advice = f" {die.advice}" if die.advice and word in _ORDINARY_FACES else ""
            shown = die.distinct_faces
            shown[_MOST_LISTED:] = ["others"] * (len(shown) > _MOST_LISTED)
            raise IllegalMove(
                f"The {die.kind} die has no face {quote(word)}: "
                f"it shows {listing(shown, 'or')}.{advice}"
            )
        faces.append(face)
    return faces


class DiceStream:
    """Each face depends only on the seed, the seat's stream, the kind of die and its count.

    So undoing, reloading or asking for a hint cannot change a roll.
    """

    def __init__(self, seed: int, streams: Sequence[int]) -> None:
        self.seed = seed
        self.streams = tuple(streams)
        self.rolled: list[dict[str, int]] = [{} for _ in streams]
        self._prefixes = [f"{seed}:{stream}:" for stream in streams]

    def roll(self, seat: int, dice: Sequence[Die]) -> list[Face]:
        rolled, prefix = self.rolled[seat], self._prefixes[seat]
        result = []
        for kind, faces, _ in dice:
            number = rolled.get(kind, 0)
            rolled[kind] = number + 1
            digest = sha256(f"{prefix}{kind}:{number}".encode()).digest()
            result.append(faces[_first_8_bytes(digest)[0] % len(faces)])
        return result

    def advance(self, seat: int, dice: Sequence[Die], by: int = 1) -> None:
        """Count dice that were rolled some other way, or with `by=-1` take them back."""
        rolled = self.rolled[seat]
        for die in dice:
            rolled[die.kind] = rolled.get(die.kind, 0) + by
            if not rolled[die.kind]:
                del rolled[die.kind]
