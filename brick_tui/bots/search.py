"""Trying moves on the real engine. It knows no game and no twist, and counts its work in steps."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from math import inf
from random import Random
from typing import Any, NamedTuple

from brick_tui.bots.goals import goals_of
from brick_tui.core.dice import Die, Face
from brick_tui.core.engine import NOBODY, Engine
from brick_tui.core.game import Strategy
from brick_tui.games import GAMES
from brick_tui.twists import CHANCE, CHOOSE, PASS, USE, Phrasebook, twists_of
from brick_tui.twists.checks import work

WIN = 3.0  # in the units of `Guide.worths`
TRIFLE = 1e-4
KEEN = 0.7  # of an action's usual gain: what may be missing now, for it still to be used
MOST_TARGETS = 8  # glanced at for one `choose`
MOST_STEPS_A_TURN = 40  # so that playing on ends, even where a turn never does
HEAVY = 400  # the work of twists that may double the cost of a step
RESTLESS = 0.02  # the chance to leave off using actions, which could undo each other for ever


class Lesson(NamedTuple):
    """What practice has shown of one `use`, on average. With none, a use is worth a try."""

    gain: float = TRIFLE
    """In the long run."""
    at_once: float = 0.0
    soon: float = 0.0
    """What a glance shows, and what playing on does. Both miss what is saved up or used up."""

    is_steady: bool = False
    """Every glance showed the same, so no more are needed."""

    def unseen(self, seen: float) -> float:
        return min(self.gain, KEEN * self.gain) - seen


def name_of(use: str) -> str:
    return use.split()[1]


@lru_cache(32)
def _weight_of(book: Phrasebook) -> float:
    return 1 + sum(work(book, twist) for twist in book.rules.twists.values()) / HEAVY


@lru_cache(32)
def _has_taboos(book: Phrasebook) -> bool:
    return not all(entry.bots for entry in (*book.rules.twists.values(), *book.rules.cards.values()))


class ImaginedDice:
    """A face depends only on whose die it is in which turn, so that two lines of play share it."""

    def __init__(self, seed: int) -> None:
        self._seed, self._turn = seed, 0
        self._rolled: dict[tuple[int, str], int] = {}

    def next_turn(self) -> None:
        self._turn += 1
        self._rolled.clear()

    def roll(self, seat: int, dice: tuple[Die, ...]) -> list[Face]:
        faces = []
        for die in dice:
            number = self._rolled[seat, die.kind] = self._rolled.get((seat, die.kind), 0) + 1
            # Unlike that of text, the hash of whole numbers is the same in every process.
            mixed = hash((self._seed, self._turn, seat, len(die.kind), number, 0)) >> 20
            faces.append(die.faces[mixed % len(die.faces)])
        return faces


class Search:
    def __init__(self, engine: Engine[Any], lessons: Mapping[str, Lesson], together: bool) -> None:
        game = GAMES[engine.rules.game]
        self.engine, self.lessons, self.together = engine, lessons, together
        self.twists, self.guide, self.policy = (
            twists_of(engine),
            game.character.guide,
            game.bots["normal"],
        )
        self._starts_turn, self._goals = game.measures.starts_turn, goals_of(self.twists.book)
        self._steps_left = inf

    def allow(self, steps: float) -> None:
        """Set a limit of so many steps of the cheapest game, or fewer of a dearer one."""
        self._steps_left = steps / self.guide.step_cost / _weight_of(self.twists.book)

    @property
    def is_spent(self) -> bool:
        return self._steps_left <= 0

    def value(self, state: Any, seat: int) -> float:
        engine = self.engine
        worths = self._goals.added_to(self.guide.worths(engine, state), state)
        if self.together:
            value = sum(worths) / len(worths)
        else:
            team = engine.teams[engine.side_of(seat)]
            ours = sum([worths[one] for one in team])
            value = ours / len(team) - (sum(worths) - ours) / max(1, len(worths) - len(team))
        if state.seat != NOBODY or not (outcome := engine.outcome(state)):
            return value
        if seat not in outcome.winners:
            return value - WIN
        is_tie = len(outcome.winners) == engine.seats and not outcome.together
        return value if is_tie else value + WIN

    def after(self, state: Any, move: str) -> Any:
        self._steps_left -= 1
        return self.engine.choose(state, move)

    def after_roll(self, state: Any, dice: ImaginedDice, due: tuple[Die, ...]) -> Any:
        self._steps_left -= 1
        return self.engine.roll(state, dice.roll(state.seat, due))

    def uses(self, state: Any) -> list[str]:
        """The `use` moves that a bot may make now."""
        twists = self.twists
        if state.awaiting == CHOOSE:
            moves = [move for move in self.engine.choices(state)[:1] if move.startswith(USE)]
        else:
            scene = twists.host.open_scene(state)
            moves = twists.usable(scene) if scene and scene.event in twists.at else []
        return twists.for_bots(state, moves) if moves and _has_taboos(twists.book) else moves

    def glance(self, state: Any, move: str, seed: int) -> float:
        """The mover's value once the twists that a move sets off are done, on one set of dice."""
        seat, state, dice = state.seat, self.after(state, move), None
        while state.awaiting in (CHOOSE, CHANCE):
            if state.awaiting == CHOOSE:
                moves = self.engine.choices(state)
                state = self.after(state, PASS if PASS in moves else moves[seed % len(moves)])
            else:
                dice = dice or ImaginedDice(seed)
                state = self.after_roll(state, dice, self.engine.dice_due(state))
        return self.value(state, seat)

    def ranked(self, state: Any, moves: list[str], random: Random, most: int) -> list[str]:
        """Up to `most` of the moves, the best at a glance first."""
        moves, seed = (
            moves if len(moves) <= most else random.sample(moves, most),
            random.getrandbits(30),
        )
        return (
            sorted(moves, key=lambda move: -self.glance(state, move, seed)) if moves[1:] else moves
        )

    def gain_at_once(self, state: Any, use: str, random: Random) -> float:
        """What a use gains before any die is rolled."""
        after = self.after(state, use)
        if after.awaiting == CHOOSE and PASS not in (targets := self.engine.choices(after)):
            after = self.after(after, self.ranked(after, targets, random, MOST_TARGETS // 2)[0])
        if after.awaiting == CHANCE:
            return 0.0
        without = self.after(state, PASS) if state.awaiting == CHOOSE else state
        return self.value(after, state.seat) - self.value(without, state.seat)

    def quick_move(
        self, state: Any, random: Random, policy: Strategy, shunned: Collection[str] = ()
    ) -> str:
        """A use that should pay, or else what the policy makes of the position."""
        is_asked = state.awaiting == CHOOSE
        if is_asked and PASS not in (targets := self.engine.choices(state)):
            return self.ranked(state, targets, random, MOST_TARGETS)[0]
        best, most = "", 0.0
        for use in self.uses(state):
            if (name := name_of(use)) not in shunned:
                lesson = self.lessons.get(name) or Lesson()
                gain = lesson.at_once if lesson.is_steady else self.gain_at_once(state, use, random)
                gain += lesson.unseen(lesson.at_once)
                if gain > most:
                    best, most = use, gain
        if best and (is_asked or most > WIN / 2 or random.random() > RESTLESS):
            return best
        return PASS if is_asked else self.ordinary_move(state, random, policy)

    def ordinary_move(self, state: Any, random: Random, policy: Strategy) -> str:
        """The policy's move, unless it is banned or another is far better at a glance."""
        engine, guide = self.engine, self.guide
        usual = policy(engine, state, random)
        if not guide.allows(engine, state, usual):
            moves = guide.candidates(engine, state, random, self.together)
            moves = moves or self.uses(state) or engine.some_choices(state, 1)
            return self.ranked(state, moves, random, MOST_TARGETS)[0]
        if not (detours := guide.detours(engine, state, random, self.together)):
            return usual
        seed = random.getrandbits(30)
        values = {move: self.glance(state, move, seed) for move in dict.fromkeys((usual, *detours))}
        values[usual] += 0 if self.together else guide.doubt
        return max(values, key=values.__getitem__)

    def play_on(
        self, state: Any, move: str, turns: int, seed: int, shunned: Collection[str] = ()
    ) -> tuple[float, int]:
        """The mover's value some turns after a move, and how often it made that use in all.

        Everybody plays as the normal bot does, but the mover leaves the `shunned` uses alone.
        If the search `is_spent` afterwards, the answer was cut short.
        """
        engine, seat, dice, random = self.engine, state.seat, ImaginedDice(seed), Random(seed)
        state, times = self.after(state, move), 1
        for _ in range(turns * MOST_STEPS_A_TURN):
            if state.seat == NOBODY or self.is_spent:
                break
            if due := engine.dice_due(state):
                if self._starts_turn(state):
                    dice.next_turn()
                    if not (turns := turns - 1):
                        break
                state = self.after_roll(state, dice, due)
            else:
                is_mover = state.seat == seat
                chosen = self.quick_move(state, random, self.policy, shunned if is_mover else ())
                times += is_mover and chosen.split()[:2] == move.split()[:2]
                state = self.after(state, chosen)
        return self.value(state, seat), times
