"""Rolling any die with ordinary ones, at exactly the same odds."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, groupby, product
from math import gcd
from typing import NamedTuple

from brick_tui.core.dice import Face


class Readings(NamedTuple):
    dice: int
    """How many ordinary dice stand for the one. They are read in order, as digits."""
    rolls: dict[str, Face | None]
    """The face for each roll, such as "35". None is to be rolled again."""

    @property
    def is_ordinary(self) -> bool:
        return all(str(face) == roll for roll, face in self.rolls.items())

    @property
    def spans(self) -> list[tuple[str, Face | None]]:
        runs = [(face, [*run]) for face, run in groupby(self.rolls, self.rolls.get)]
        return [(f"{run[0]}–{run[-1]}" if run[1:] else run[0], face) for face, run in runs]


def readings(faces: Sequence[Face]) -> Readings:
    times = Counter(faces)
    common = gcd(*times.values())
    sides = len(faces) // common
    dice = next(number for number in count(1) if 6**number >= sides)
    rolls = ["".join(digits) for digits in product("123456", repeat=dice)]
    left = Counter({face: n // common * (len(rolls) // sides) for face, n in times.items()})
    # On one die, a number is easiest to read if it stands for itself.
    own = {str(face): face for face in times if dice == 1 and str(face) in rolls}
    rest = (left - Counter(own.values())).elements()
    return Readings(dice, {roll: own[roll] if roll in own else next(rest, None) for roll in rolls})
