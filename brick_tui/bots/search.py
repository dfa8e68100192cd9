"""Trying moves on the real engine. It knows no game and no twist, and counts its work in steps."""

from collections.abc import Collection, Iterator
from math import inf
from random import Random
from typing import Any

from brick_tui.bots.lines import Judge, Knowledge, Lesson, Line
from brick_tui.core.engine import NOBODY, Engine
from brick_tui.core.game import Strategy
from brick_tui.games import GAMES
from brick_tui.twists import CHANCE, CHOOSE, PASS, USE

TRIFLE = 1e-6  # the least gain for which to use something
MOST_TARGETS = 8  # glanced at for one `choose`
MOST_STEPS_A_TURN = 40  # so that playing on ends, even where a turn never does


def name_of(use: str) -> str:
    return use.split()[1]


class Search(Judge):
    def __init__(self, engine: Engine[Any], known: Knowledge) -> None:
        super().__init__(engine, known)
        game = GAMES[engine.rules.game]
        self.policy, self._starts_turn = game.bots["normal"], game.measures.starts_turn

    def lesson(self, use: str) -> Lesson:
        return self.known.lessons.get(name_of(use)) or Lesson()

    def entry(self, state: Any, use: str) -> Any:
        """The twist or card that a use names."""
        twists, waiting = self.twists, state.memory.waiting
        scripts = [twists.waiter(waiting)] if waiting else twists.scripts.values()
        return next(script.entry for script in scripts if name_of(script.use) == name_of(use))

    def uses(self, state: Any) -> list[str]:
        """The `use` moves that a bot may make now."""
        twists = self.twists
        if state.awaiting == CHOOSE:
            moves = [move for move in self.engine.choices(state)[:1] if move.startswith(USE)]
        else:
            scene = twists.host.open_scene(state)
            moves = twists.usable(scene) if scene and scene.event in twists.at else []
        return moves and twists.for_bots(state, moves)

    def glance(self, state: Any, move: str, seed: int) -> float:
        """The mover's value as soon as a move has had its effect, on middling dice."""
        return self._glanced(state, move, seed).value

    def _glanced(self, state: Any, move: str, seed: int) -> Line:
        return self._settled(Line(self, state, seed, middling=True).play(move), state)

    def _settled(self, line: Line, first: Any) -> Line:
        engine, guide = self.engine, self.guide
        for _ in range(MOST_STEPS_A_TURN):
            state = line.state
            if state.awaiting == CHOOSE:
                moves = engine.choices(state)
                line.play(PASS if PASS in moves else moves[line.seed % len(moves)])
            elif state.awaiting != CHANCE and not guide.lingers(engine, first, state):
                break
            elif due := engine.dice_due(state):
                line.roll(due)
            else:
                line.play(guide.candidates(engine, state, Random(0), self.together)[0])
        return line

    def ranked(self, state: Any, moves: list[str], random: Random, most: int) -> list[str]:
        """Up to `most` of the moves, the best at a glance first."""
        if len(moves) == 1:
            return moves
        some = moves if len(moves) <= most else random.sample(moves, most)
        seed = random.getrandbits(30)
        return sorted(some, key=lambda m: inf if self.is_spent else -self.glance(state, m, seed))

    def gains_at_once(self, state: Any, uses: list[str], random: Random) -> Iterator[float]:
        """What each use gains at a glance. That is nothing, where it hangs on a twist's die."""
        engine, seed = self.engine, random.getrandbits(30)
        other = PASS if state.awaiting == CHOOSE else self.guide.displaced(engine, state, random)
        before = self.value(state, state.seat)
        instead = self.glance(state, other, seed) if other else before
        for use in uses:
            line = Line(self, state, seed, middling=True).play(use)
            if line.state.awaiting == CHOOSE and PASS not in (moves := engine.choices(line.state)):
                line.play(self.ranked(line.state, moves, random, MOST_TARGETS // 2)[0])
            if (after := line.state).awaiting == CHANCE:
                yield 0.0
            elif (
                other not in ("", PASS)
                and after.seat == line.seat
                and other in engine.choices(after)
            ):
                yield line.value - before  # it has not taken the other move's place after all
            else:
                yield self._settled(line, state).value - instead

    def quick_move(
        self, state: Any, random: Random, policy: Strategy, shunned: Collection[str] = ()
    ) -> str:
        """The first use that should pay, or else what the policy makes of the position."""
        is_asked = state.awaiting == CHOOSE
        if is_asked and PASS not in (targets := self.engine.choices(state)):
            return self.ranked(state, targets, random, MOST_TARGETS)[0]
        uses = [use for use in self.uses(state) if name_of(use) not in shunned]
        uses.sort(key=lambda use: -self.lesson(use).usual)
        for use, seen in zip(uses, self.gains_at_once(state, uses, random), strict=False):
            if seen + self.lesson(use).soon + self.lesson(use).later > TRIFLE:
                return use
            if self.is_spent:
                break
        return PASS if is_asked else self.ordinary_move(state, random, policy)

    def ordinary_move(self, state: Any, random: Random, policy: Strategy) -> str:
        """The policy's move, unless it is banned or twists make another far better, twice over."""
        engine, guide = self.engine, self.guide
        detours = guide.detours(engine, state, random, self.together)
        if detours and self.together:  # the policy knows only how to win alone
            return self.ranked(state, detours, random, MOST_TARGETS)[0]
        usual = policy(engine, state, random)
        if not guide.allows(engine, state, usual):
            moves = guide.candidates(engine, state, random, self.together)
            moves = moves or self.uses(state) or engine.some_choices(state, 1)
            return self.ranked(state, moves, random, MOST_TARGETS)[0]
        seed = random.getrandbits(30)
        for trial in (seed, seed + 1):
            if not (detours := [move for move in detours if move != usual]) or self.is_spent:
                return usual
            lines = {m: self._glanced(state, m, trial) for m in (usual, *detours)}
            to_beat, is_twisted = lines[usual].value + guide.doubt, lines[usual].is_twisted
            better = (m for m in detours if is_twisted or lines[m].is_twisted)
            detours = sorted(
                (m for m in better if lines[m].value > to_beat), key=lambda m: -lines[m].value
            )
        return detours[0] if detours else usual

    def play_on(
        self, line: Line, turns: int, shunned: Collection[str] = (), until: str = ""
    ) -> list[str]:
        """Play so many more turns of a line, and give the choices of its seat.

        Everybody plays as the normal bot does, but that seat leaves the `shunned` uses alone. With
        `until`, it stops as soon as that use is on offer after them. If the search `is_spent`
        afterwards, the line was cut short.
        """
        random, chosen, last = Random(line.seed), [], line.turns + turns
        for _ in range((turns + 1) * MOST_STEPS_A_TURN):
            if (state := line.state).seat == NOBODY or self.is_spent:
                break
            if due := self.engine.dice_due(state):
                if self._starts_turn(state):
                    if line.turns >= last:
                        break
                    line.next_turn()
                line.roll(due)
                continue
            is_own = state.seat == line.seat
            if until and is_own and line.turns >= last and until in self.uses(state):
                break
            move = self.quick_move(state, random, self.policy, shunned if is_own else ())
            chosen += [move] * is_own
            line.play(move)
        return chosen
