"""One way that a game could go on the real engine, on imagined dice."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self

from brick_tui.core.dice import Die, Face
from brick_tui.core.engine import NOBODY, Engine
from brick_tui.games import GAMES
from brick_tui.twists import PLAYER, TABLE, TWIST, WON, Phrasebook, twists_of
from brick_tui.twists.checks import work

WIN = 3.0  # in the units of `Guide.worths`, where a twist gives it
EARNED_WIN = 0.3  # one by the game's own rules, which the worths have all but shown already
QUICK_STEPS = 1200  # the most for a move without playing on, which only heavy twists come near
HEAVY = 400  # the work of twists that may double the cost of a step


@lru_cache(32)
def _weight_of(book: Phrasebook) -> float:
    return 1 + sum(work(book, twist) for twist in book.rules.twists.values()) / HEAVY


@lru_cache(256)
def _middle_two(faces: tuple[Face, ...]) -> tuple[Face, Face]:
    in_order = sorted(faces, key=lambda face: (isinstance(face, int), face))
    return in_order[(len(faces) - 1) // 2], in_order[len(faces) // 2]


class Lesson(NamedTuple):
    """What a use gains on average, beyond what a glance shows."""

    soon: float = 0.0
    """In the next few turns, which playing on shows too."""
    later: float = 0.0
    usual: float = 0.0
    """All that it gains where it gains anything, before what it spends."""


class Knowledge(NamedTuple):
    lessons: dict[str, Lesson]
    prices: dict[str, float]
    """What one more of a counter is worth to whoever has it."""
    together: bool = False
    """Games mostly end with everyone or nobody winning."""


class Judge:
    """What states are worth, and how many more steps may be spent on finding out."""

    def __init__(self, engine: Engine[Any], known: Knowledge) -> None:
        self.engine, self.twists = engine, twists_of(engine)
        self.known, self.together = known, known.together
        self.guide = GAMES[engine.rules.game].guide
        self.allow(QUICK_STEPS)

    def allow(self, steps: float) -> None:
        """Set a limit of so many steps of the cheapest game, or fewer of a dearer one."""
        self.steps_left = steps / self.guide.step_cost / _weight_of(self.twists.book)

    @property
    def is_spent(self) -> bool:
        return self.steps_left <= 0

    def lead(self, worths: Sequence[float], seat: int) -> float:
        """A team's worth less its rivals', or everybody's where all play together."""
        if self.together:
            return sum(worths) / len(worths)
        if len(worths) == 2:
            return worths[seat] - worths[1 - seat]
        team = self.engine.teams[self.engine.side_of(seat)]
        ours = sum([worths[one] for one in team])
        return ours / len(team) - (sum(worths) - ours) / max(1, len(worths) - len(team))

    def owners(self, on: str, thing: int) -> Sequence[int]:
        """The seats to which a counter on this thing matters."""
        if on == PLAYER:
            return (thing,)
        if on != TABLE and (side := self.twists.words.sort(on).side):
            return (side(thing),)
        return range(self.engine.seats * self.together)

    def _worths(self, state: Any) -> Sequence[float]:
        worths, prices = self.guide.worths(self.engine, state), self.known.prices
        counters = self.twists.rules.counters
        for holder, held in state.memory.counts.items() if prices else ():
            for key, amount in held.items():
                if key in prices:
                    for seat in self.owners(*holder):
                        worths[seat] += prices[key] * (amount - counters[key].start)
        return worths

    def value(self, state: Any, seat: int) -> float:
        engine = self.engine
        value = self.lead(self._worths(state), seat)
        if state.seat != NOBODY or not (outcome := engine.outcome(state)):
            return value
        if len(outcome.winners) == engine.seats and not outcome.together:
            return value
        prize = WIN if state.ending == WON or self.together else EARNED_WIN
        return value + prize if seat in outcome.winners else value - prize


class Line:
    """A face depends only on whose die it is in which turn, so lines with one seed share dice."""

    def __init__(self, judge: Judge, state: Any, seed: int, middling: bool = False) -> None:
        """With `middling`, the game's own dice show neither high faces nor low ones."""
        self.judge, self.state, self.seat = judge, state, state.seat
        self.seed, self._middling, self.turns = seed, middling, 0
        self._rolled: dict[tuple[int, str], int] = {}
        self._wiped, self._acted = 0.0, state.memory.acted

    @property
    def value(self) -> float:
        """To the seat that was to move at first."""
        return self._wiped + self.judge.value(self.state, self.seat)

    @property
    def is_twisted(self) -> bool:
        """Whether any twist has acted in it."""
        return self.state.memory.acted is not self._acted

    def next_turn(self) -> None:
        self.turns += 1
        self._rolled.clear()

    def play(self, move: str) -> Self:
        self._go(self.judge.engine.choose(self.state, move))
        return self

    def roll(self, dice: tuple[Die, ...]) -> None:
        seat, shown = self.state.seat, []
        for kind, faces, _ in dice:
            number = self._rolled[seat, kind] = self._rolled.get((seat, kind), 0) + 1
            if self._middling and kind != TWIST:
                shown.append(_middle_two(faces)[(self.seed + seat) % 2])
            else:
                # Unlike that of text, the hash of whole numbers is the same in every process.
                mixed = hash((self.seed, self.turns, seat, len(kind), number, 0)) >> 20
                shown.append(faces[mixed % len(faces)])
        self._go(self.judge.engine.roll(self.state, shown))

    def _go(self, after: Any) -> None:
        judge = self.judge
        judge.steps_left -= 1
        if wiped := judge.guide.wiped(judge.engine, self.state, after):
            self._wiped += judge.lead(wiped, self.seat)
        self.state = after
