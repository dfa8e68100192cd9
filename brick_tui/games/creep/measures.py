"""What the lab and the review measure in Creep & Grief."""

from collections import Counter
from functools import lru_cache
from math import log, sqrt
from statistics import fmean

from brick_tui.core.engine import OVER
from brick_tui.core.measures import Features, Harm, Measures
from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.engine import CreepEngine, steps_of
from brick_tui.games.creep.state import MOVE, ROLL, Blasted, State


class CreepMeasures(Measures):
    loses_dice = True
    highlights = (Blasted,)
    weights = (1.2, 0.0, 1.0, 0.8, 0.5, -1.0, -0.5)

    def starts_turn(self, state: State) -> bool:
        return state.awaiting == ROLL

    def counts(self, verbs: Counter[str], last: State) -> dict[str, int]:
        return {"attacks": verbs["attack"]}

    def dice_lost(self, engine: CreepEngine, before: State, after: State) -> int:
        if after.awaiting == OVER and engine.last_standing:
            return 0  # the winner had no need of them
        if before.awaiting == ROLL:
            return engine.rules.dice.action_count
        return len(before.dice) - (before.awaiting == MOVE)

    def harm(self, engine: CreepEngine, before: State, after: State) -> Harm | None:
        if before.blast is None:
            return None
        victim = before.blast.victim
        is_out = engine.last_standing and not before.blocks[before.seat]
        return Harm(before.seat, victim, before.blocks[victim] - after.blocks[victim], is_out)

    def is_quiet(self, state: State) -> bool:
        return state.awaiting == ROLL

    def features(self, engine: CreepEngine, state: State) -> list[Features | None]:
        """Blocks (twice), the move, attacks on offer, a turn in hand, creepers near, the plot."""
        threats = _threats(engine)
        blocks, mover = state.blocks, state.seat
        exposure = [
            threats.on(seat, state.creepers) if blocks[seat] else 0.0
            for seat in range(engine.seats)
        ]
        on_offer = max(exposure[:mover] + exposure[mover + 1 :])
        spread = threats.blast * sqrt(_turns_left(engine, state))
        seats: list[Features | None] = []
        for seat, held in enumerate(blocks):
            if seat in state.resigned or (engine.last_standing and not held):
                seats.append(None)
                continue
            if engine.last_standing:
                # Blocks pass back and forth, so a house's chance is near its share of them.
                standing = log(held + threats.blast / 2), held / sum(blocks)
                blast_worth = threats.blast / (held + threats.blast)
            else:
                standing = held / spread, held / (spread + 3 * threats.blast)
                blast_worth = threats.blast / spread
            moving = blast_worth * (seat == mover)
            in_hand = not engine.last_standing and _place(engine, seat) >= _place(engine, mover)
            tempo = moving, moving * on_offer, in_hand * blast_worth
            seats.append((*standing, *tempo, exposure[seat] * blast_worth, threats.plots[seat]))
        return seats

    def effort(self, engine: CreepEngine) -> float:
        rules = engine.rules
        reach = max(map(steps_of, rules.dice.action_faces))
        creepers = min(rules.setup.creepers, engine.board.ground.bit_count())
        return max(1.0, sqrt(creepers / 12 * reach / 4 * rules.dice.action_count / 4))


def _place(engine: CreepEngine, seat: int) -> int:
    """How many players move before this one in a round."""
    return (seat - engine.first) * (1 if engine.clockwise else -1) % engine.seats


def _turns_left(engine: CreepEngine, state: State) -> int:
    """In a game of rounds, counting the turn to come."""
    rounds = engine.rules.rules.rounds - state.round + 1
    return max(1, rounds * engine.seats - _place(engine, state.seat))


class _Threats:
    """How likely a creeper is to hit each house within a turn, were it alone on the board."""

    def __init__(self, engine: CreepEngine) -> None:
        dice = engine.rules.dice
        self.blast = fmean(dice.damage_faces)
        steps = [face if isinstance(face, int) else 0 for face in dice.action_faces]
        longest = max(1, *steps)
        self._chances = [1.0]
        for distance in range(1, 2 * longest + 1):
            one = fmean(face >= distance for face in steps)
            two = fmean(first + second >= distance for first in steps for second in steps)
            pairs = dice.action_count // 2
            # An attack that takes two dice is worth half of one that takes one.
            self._chances.append(1 - ((1 - one) ** dice.action_count + (1 - two) ** pairs) / 2)
        self._rings: list[dict[int, int]] = []
        for house in engine.houses:
            rings: dict[int, int] = {}
            for square in squares_in(engine.board.ground):
                if distance := engine.movement.distance(square, house, 2 * longest, 0):
                    rings[distance] = rings.get(distance, 0) | 1 << square
            self._rings.append(rings)
        spawn = engine.board.spawn
        self.plots = [self.on(seat, spawn) / spawn.bit_count() for seat in range(engine.seats)]

    def on(self, seat: int, creepers: int) -> float:
        """The attacks to expect on a house, with less for each further creeper."""
        total = sum(
            self._chances[distance] * (creepers & ring).bit_count()
            for distance, ring in self._rings[seat].items()
        )
        return 3 * total / (3 + total)


_threats = lru_cache(maxsize=16)(_Threats)
