"""One move's look ahead on the engine, at what options offer besides a plain walk."""

from collections import Counter
from collections.abc import Iterator
from heapq import nsmallest
from itertools import islice
from random import Random

from brick_tui.core.dice import Face
from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.bots import aims
from brick_tui.games.creep.bots.distances import distances_of, nearest
from brick_tui.games.creep.bots.forecast import Hand, attacks, hand_of
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.notation import REPAIR, REROLL, WALK, Move
from brick_tui.games.creep.odds import damage
from brick_tui.games.creep.settings import CREEPER_FACE, MAX_BLOCKS
from brick_tui.games.creep.state import State

WALKS_TRIED = 24
WORTH_A_THROW = 0.04  # attacks
CHARGE_KEPT = 0.3  # of a charge that cannot be delivered this turn, nearer a rival than home
THREAT = 0.3  # of an attack: a creeper within one die of home


class Opportunities:
    """Made for one choice. Values are in blocks."""

    def __init__(self, engine: CreepEngine, state: State) -> None:
        self._engine, self._state = engine, state
        self._distances = distances = distances_of(engine)
        self._targets = engine.targets(state)
        self._to_target = distances.by_square(self._targets)
        self._to_home = distances.by_square(aims.houses_of(engine, aims.guarded(engine, state)))
        self._hit = damage(engine.rules.dice, 0, MAX_BLOCKS).expected

    def best(self, random: Random) -> Move | None:
        """A repair or a walk to a special square that leaves things better, or else a re-roll."""
        engine, state = self._engine, self._state
        moves = list(self._candidates(random))
        random.shuffle(moves)  # so that no corner of the map is favoured among equals
        worths = {move: self._worth(engine.spend(state, move)) for move in moves}
        if worths and max(worths.values()) > self._worth(state):
            return max(worths, key=worths.__getitem__)
        return self.reroll(self._attacks(state, hand_of(state.dice)))

    def reroll(self, attacks_now: int) -> Move | None:
        """The re-roll that promises most attacks, if that is more than there are now."""
        state, faces = self._state, self._engine.rules.dice.action_faces
        if not (dice := self._engine.reroll.dice(state)):
            return None
        distances, spawns = self._nearest(state)

        def promise(die: Face) -> float:
            kept = without(state.dice, die)
            return sum(
                times * attacks(hand_of((*kept, face)), distances, spawns)
                for face, times in Counter(faces).items()
            ) / len(faces)

        die = max(hand_of(dice), key=promise)
        return Move(REROLL, die) if promise(die) > attacks_now + WORTH_A_THROW else None

    def _candidates(self, random: Random) -> Iterator[Move]:
        engine, state = self._engine, self._state
        if aims.will_repair(engine, state):
            yield from (Move(REPAIR, die) for die in engine.repair.dice(state))
        squares = engine.squares
        prizes = squares.charging | squares.treasure & ~state.taken
        prizes |= squares.sinks * aims.will_sink(engine, state)
        if prizes:
            yield from islice(self._walks_to(prizes, random), WALKS_TRIED)

    def _walks_to(self, prizes: int, random: Random) -> Iterator[Move]:
        squares, rings = self._engine.squares, self._distances.rings(self._targets)
        reached = self._engine.legal(self._state).reached
        for kind in (squares.treasure, squares.charging, squares.sinks):
            for die, creepers in reached.items():
                for start, goals in creepers.items():
                    if goals & prizes & kind:
                        ends = nearest(rings, goals & prizes & kind)[1]
                        yield Move(WALK, die, start, 1 << random.choice([*squares_in(ends)]))

    def _nearest(self, state: State) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The least distances to a target: of creepers, and of squares to summon on."""
        most, far = len(self._state.dice), self._to_target.__getitem__
        creepers = nsmallest(most, map(far, squares_in(state.creepers)))
        spawns = nsmallest(most, map(far, squares_in(self._engine.summon_squares(state))))
        return tuple(creepers), tuple(spawns)

    def _attacks(self, state: State, hand: Hand) -> int:
        distances, spawns = self._nearest(state)
        return attacks(hand, distances, spawns[: hand.count(CREEPER_FACE)])

    def _worth(self, state: State) -> float:
        hand, to_home = hand_of(state.dice), self._to_home
        worth = state.blocks[state.seat] * aims.block_worth(self._engine)
        worth += self._hit * self._attacks(state, hand)
        for square, charge in state.charges:
            if attacks(hand, (self._to_target[square],), ()):
                worth += charge
            else:
                is_ours = self._to_target[square] < to_home[square]
                worth += charge * CHARGE_KEPT * (1 if is_ours else -1)
        near = self._distances.longest
        threats = sum([to_home[square] <= near for square in squares_in(state.creepers)])
        return worth - THREAT * self._hit * threats


def without(dice: Hand, die: Face) -> Hand:
    spent = dice.index(die)
    return dice[:spent] + dice[spent + 1 :]
