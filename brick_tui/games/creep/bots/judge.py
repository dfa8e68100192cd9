"""What the hard bot thinks a position is worth, in blocks.

The weights were fitted to games against the normal bot. They are shares of an attack or of a
turn's steps, so that they carry over to other dice and maps.
"""

from collections.abc import Iterable
from itertools import islice

from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.bots.distances import atlas_of
from brick_tui.games.creep.bots.forecast import MOST_ATTACKS, Hand, attacks, forecast_of, siege
from brick_tui.games.creep.bots.normal import victims_in_order
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.odds import damage
from brick_tui.games.creep.settings import CREEPER_FACE
from brick_tui.games.creep.state import State

HOPE = 0.52  # of an attack: a creeper left at a rival's door, which may yet be driven off
DREAD = 0.22  # the same at home, on top of the attacks that it allows next turn
NEAR = 0.55  # of a turn's steps: a creeper farther off than this counts for neither
FEAR = 0.8  # of an attack suffered, as dice that cannot attack have other uses
STAYING_IN = 0.5  # attacks: what it is worth to have a last block rather than none
CROWD = 0.3  # what is left of hope when others move before this seat does again
FAVOUR = 0.15  # for the first choice of victim, against each other one


class Judge:
    """Made for one choice, from the point of view of the seat that makes it."""

    def __init__(self, engine: CreepEngine, state: State) -> None:
        atlas, dice = atlas_of(engine), engine.rules.dice
        self._engine, self._blocks = engine, state.blocks
        self._forecast = forecast_of(dice)
        self._mean = sum(dice.damage_faces) / len(dice.damage_faces)
        self._turn_steps = atlas.average * dice.action_count
        self.victims = victims_in_order(engine, state)
        targets = sum(engine.houses[victim] for victim in self.victims)
        home = engine.houses[state.seat]
        self.target_rings, self.to_target = atlas.rings(targets), atlas.distances(targets)
        self.home_rings, self.to_home = atlas.rings(home), atlas.distances(home)
        spawn = list(squares_in(engine.board.spawn))
        self._spawn_to_target = sorted((self.to_target[square], square) for square in spawn)
        self._spawn_to_home = sorted((self.to_home[square], square) for square in spawn)
        self._hits: dict[tuple[int, int], float] = {}
        self._best_hit = max((self.hit(victim, 0) for victim in self.victims), default=0.0)

        own = state.blocks[state.seat]
        last_round = not engine.last_standing and state.round == engine.rules.rules.rounds
        next_seat = (state.seat + (1 if engine.clockwise else -1)) % engine.seats
        is_safe = (last_round and next_seat == engine.first) or (engine.last_standing and not own)
        self._hope = 0.0 if last_round else HOPE * (CROWD if engine.seats > 2 else 1)
        self._dread = 0.0 if is_safe else DREAD
        # With no blocks in a game of rounds, there may be some by the end of this turn.
        self._siege = siege(dice.damage_faces, 0 if is_safe else own or round(self._mean))
        self._can_fall = engine.last_standing and not is_safe
        self._standing: dict[int, float] = {}

    def hit(self, victim: int, bonus: int) -> float:
        if (victim, bonus) not in self._hits:
            expected, flatten = damage(self._engine.rules.dice, bonus, self._blocks[victim])
            knockout = flatten * self._mean * STAYING_IN * self._engine.last_standing
            favour = 1 + FAVOUR * (len(self.victims) - 1) * (victim == self.victims[0])
            self._hits[victim, bonus] = favour * (expected + knockout)
        return self._hits[victim, bonus]

    def in_hand(self, hand: Hand, squares: Iterable[int], spawn: int) -> float:
        """What the unspent dice may yet destroy, with these spawn squares free."""
        if not hand:
            return 0.0
        distances = tuple(sorted(map(self.to_target.__getitem__, squares))[: len(hand)])
        spawns = _nearest(self._spawn_to_target, spawn, hand.count(CREEPER_FACE))
        return self._best_hit * attacks(hand, distances, spawns)

    def glance(self, squares: Iterable[int]) -> float:
        """What the creepers promise for later turns, each taken by itself."""
        known = self._standing
        return sum(known[square] if square in known else self._weigh(square) for square in squares)

    def _weigh(self, square: int) -> float:
        near = NEAR * self._turn_steps
        hope = self._hope * max(0.0, 1 - (self.to_target[square] - 1) / near)
        dread = self._dread * max(0.0, 1 - (self.to_home[square] - 1) / near)
        self._standing[square] = self._mean * (hope - dread)
        return self._standing[square]

    def look(self, squares: tuple[int, ...], spawn: int) -> float:
        """As `glance`, after the attacks that the next roll could make on this seat's house."""
        horizon = 1.5 * self._turn_steps
        threats = sorted(far for square in squares if (far := self.to_home[square]) <= horizon)
        spawns = _nearest(self._spawn_to_home, spawn, MOST_ATTACKS)
        chances = self._forecast.chances(tuple(threats[:MOST_ATTACKS]), spawns)
        later = self.glance(squares)
        at_stake = (later + STAYING_IN * self._mean) * self._can_fall
        return later - sum(
            chance * (FEAR * lost.expected + lost.flatten * at_stake)
            for chance, lost in zip(chances, self._siege, strict=True)
        )


def _nearest(by_distance: list[tuple[int, int]], free: int, most: int) -> tuple[int, ...]:
    """The least distances among the free squares."""
    return tuple(islice((far for far, square in by_distance if free >> square & 1), most))
