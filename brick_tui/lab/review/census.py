"""What can simply be counted in a game: the faces rolled, and who hurt whom."""

from collections import Counter
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from brick_tui.core.dice import Die, Face, read_faces
from brick_tui.core.engine import Engine, Event
from brick_tui.core.measures import Harm
from brick_tui.core.notation import is_ending, is_roll
from brick_tui.lab.playout import measures_of
from brick_tui.lab.review.passages import Passage
from brick_tui.lab.work import Job, Work
from brick_tui.match import Match
from brick_tui.twists import TWIST

_MOVES_A_JOB = 2000


class Faces(NamedTuple):
    """All that one seat rolled with one kind of die."""

    seat: int
    die: Die
    rolled: dict[Face, int]

    @property
    def total(self) -> int:
        return sum(self.rolled.values())

    def expected(self, face: Face) -> float:
        return self.total * self.die.faces.count(face) / len(self.die.faces)

    @property
    def averages(self) -> tuple[float, float] | None:
        """Rolled and expected, if every face is a number."""
        if not all(isinstance(face, int) for face in self.rolled):
            return None
        rolled = sum(int(face) * times for face, times in self.rolled.items()) / self.total
        return rolled, fmean(map(int, self.die.faces))


class Grief(NamedTuple):
    attacker: int
    victim: int
    attacks: int
    amount: int
    out_of_spite: int
    """The part of the amount that was done when the attacker could no longer win."""


def take_census(match: Match) -> Work[tuple[list[Faces], list[Grief]]]:
    moves, states = match.log.moves, match.log.states
    rolled: Counter[tuple[int, Die, Face]] = Counter()
    harms: Counter[Harm] = Counter()
    for start in range(0, len(moves), _MOVES_A_JOB):
        stop = start + _MOVES_A_JOB
        passage = Passage(start, moves[start:stop], states[start : stop + 1])
        more_rolled, more_harms = yield Job(
            partial(_count, match.engine, passage), start / len(moves)
        )
        rolled += more_rolled
        harms += more_harms
    faces = [
        Faces(seat, die, {face: rolled[seat, die, face] for face in die.distinct_faces})
        for seat, die in sorted({key[:2] for key in rolled}, key=lambda key: (key[1].kind, key[0]))
    ]
    return faces, [_grief(harms, *pair) for pair in sorted({harm[:2] for harm in harms})]


def _count(
    engine: Engine[Any], passage: Passage
) -> tuple[Counter[tuple[int, Die, Face]], Counter[Harm]]:
    rolled: Counter[tuple[int, Die, Face]] = Counter()
    events: list[Event] = []
    for move, before in zip(passage.moves, passage.states, strict=False):
        if is_roll(move):
            dice = engine.dice_due(before)
            faces = read_faces(dice, move.split()[1:])
            rolled.update(
                (before.seat, *pair)
                for pair in zip(dice, faces, strict=True)
                if pair[0].kind != TWIST
            )
            engine.roll(before, faces, events)
        elif not is_ending(move):
            engine.choose(before, move, events)
    return rolled, Counter(filter(None, map(measures_of(engine).harm, events)))


def _grief(harms: Counter[Harm], attacker: int, victim: int) -> Grief:
    done = [harm for harm in harms.elements() if harm[:2] == (attacker, victim)]
    spite = sum(harm.amount for harm in done if harm.out_of_spite)
    return Grief(attacker, victim, len(done), sum(harm.amount for harm in done), spite)
