"""What the hard bot thinks a position is worth, in blocks.

The weights were fitted to games against the normal bot. They are shares of an attack or of a
turn's steps, so that they carry over to other dice and maps.
"""

from itertools import islice

from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.bots import aims
from brick_tui.games.creep.bots.distances import distances_of, nearest
from brick_tui.games.creep.bots.forecast import MOST_ATTACKS, attacks, forecast_of, siege
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.odds import damage
from brick_tui.games.creep.settings import CREEPER_FACE, MAX_BLOCKS
from brick_tui.games.creep.state import State

HOPE = 0.52  # of an attack: a creeper left at a rival's door, which may yet be driven off
DREAD = 0.22  # the same at home, on top of the attacks that it allows next turn
NEAR = 0.55  # of a turn's steps: a creeper farther off than this counts for neither
FEAR = 0.8  # of an attack suffered, as dice that cannot attack have other uses
STAYING_IN = 0.5  # attacks: what it is worth to have a last block rather than none
CROWD = 0.3  # what is left of hope when others move before this seat does again
FAVOUR = 0.15  # for the first choice of victim, against each other one
RELAY = 1.5  # what hope is multiplied by, and dread divided by, when this side also moves next
WIN = 4  # attacks: what it is worth to reach the target


class Judge:
    """Made for one choice, from the point of view of the team that makes it."""

    def __init__(self, engine: CreepEngine, state: State) -> None:
        distances, dice, squares = distances_of(engine), engine.rules.dice, engine.squares
        self._engine, self._state = engine, state
        self._forecast = forecast_of(dice)
        # Where the defence die stops every plain attack, charges and spare steps still count.
        self._mean = damage(dice, 0, MAX_BLOCKS).expected or 0.1
        self._turn_steps = distances.average * dice.action_count
        self.victims, guarded = aims.victims_in_order(engine, state), aims.guarded(engine, state)
        self.targets = aims.houses_of(engine, self.victims)
        home = aims.houses_of(engine, guarded or [state.seat])
        self._target_rings = distances.landings(self.targets)
        self._home_rings = distances.landings(home)[::-1]
        self.to_target, self.to_home = distances.by_square(self.targets), distances.by_square(home)
        self.worth_entering = engine.board.ground
        if not aims.will_sink(engine, state):
            self.worth_entering &= ~squares.sinks
        self.has_prizes = bool(squares.treasure | squares.charging) or engine.movement.exact_attack
        spawn = list(squares_in(engine.board.spawn))
        self._spawn_to_target = sorted((self.to_target[square], square) for square in spawn)
        self._spawn_to_home = sorted((self.to_home[square], square) for square in spawn)
        self._hits: dict[tuple[int, int], float] = {}
        self._best_hit = max((self.hit(victim, 0) for victim in self.victims), default=0.0)

        self._hope, self._fear = _outlook(engine, state)
        self._fear *= bool(guarded) or not engine.last_standing
        self._weakest = min(guarded, key=state.blocks.__getitem__, default=state.seat)
        self._standing: dict[int, float] = {}
        self._good: dict[int, tuple[int, ...]] = {}

    def good_squares(self, squares: int) -> tuple[int, ...]:
        """Of some squares to end on, the one nearest to a target and the one farthest from home."""
        if squares not in self._good:
            nearest_target = squares_in(nearest(self._target_rings, squares)[1])
            farthest_from_home = squares_in(nearest(self._home_rings, squares)[1])
            forward = max(nearest_target, key=self.to_home.__getitem__)
            safe = min(farthest_from_home, key=self.to_target.__getitem__)
            self._good[squares] = (forward,) if forward == safe else (forward, safe)
        return self._good[squares]

    def _short_of_target(self, state: State) -> int:
        """The blocks that the team needs to win at once, or 0 where there is no target."""
        target, team = self._engine.rules.rules.target_blocks, self._engine.standing.team_of
        return target and max(0, target - sum(state.blocks[seat] for seat in team[state.seat]))

    def hit(self, victim: int, bonus: int) -> float:
        if (victim, bonus) not in self._hits:
            engine, state = self._engine, self._state
            expected, flatten = damage(engine.rules.dice, bonus, state.blocks[victim])
            knockout = flatten * self._mean * STAYING_IN * engine.last_standing
            steals = engine.rules.rules.steal and engine.standing.can_gain(state, state.seat)
            if steals and 0 < (short := self._short_of_target(state)) <= state.blocks[victim]:
                knockout += damage(engine.rules.dice, bonus, short).flatten * self._mean * WIN
            favour = 1 + FAVOUR * (len(self.victims) - 1) * (victim == self.victims[0])
            self._hits[victim, bonus] = favour * (expected + knockout)
        return self._hits[victim, bonus]

    def built(self, before: State, after: State) -> float:
        """What a repair or a treasure is worth."""
        gained = after.blocks[before.seat] - before.blocks[before.seat]
        if 0 < self._short_of_target(before) <= gained:
            return MAX_BLOCKS * WIN
        return gained * aims.block_worth(self._engine)

    def in_hand(self, state: State, squares: tuple[int, ...]) -> float:
        """What the unspent dice may yet destroy."""
        if not (hand := state.dice):
            return 0.0
        to_target, spawn = self.to_target, self._engine.summon_squares(state)
        distances = tuple(sorted(map(to_target.__getitem__, squares))[: len(hand)])
        spawns = _nearest(self._spawn_to_target, spawn, hand.count(CREEPER_FACE))
        worth = self._best_hit * attacks(hand, distances, spawns)
        if state.charges:
            worth += max(n * attacks(hand, (to_target[square],), ()) for square, n in state.charges)
        return worth

    def glance(self, state: State, squares: tuple[int, ...]) -> float:
        """What the creepers promise for later turns, each taken by itself."""
        known = self._standing
        worth = sum(known[square] if square in known else self._weigh(square) for square in squares)
        for square, charge in state.charges:
            worth += (known.get(square) or self._weigh(square)) * charge / self._mean
        return worth

    def _weigh(self, square: int) -> float:
        near = NEAR * self._turn_steps
        hope = self._hope * max(0.0, 1 - (self.to_target[square] - 1) / near)
        dread = self._fear * DREAD * max(0.0, 1 - (self.to_home[square] - 1) / near)
        self._standing[square] = self._mean * (hope - dread)
        return self._standing[square]

    def look(self, state: State, squares: tuple[int, ...]) -> float:
        """As `glance`, after the attacks that the next roll could make on this team's houses."""
        later = self.glance(state, squares)
        if not self._fear:
            return later
        horizon = 1.5 * self._turn_steps
        threats = sorted(far for square in squares if (far := self.to_home[square]) <= horizon)
        spawns = _nearest(self._spawn_to_home, self._engine.summon_squares(state), MOST_ATTACKS)
        chances = self._forecast.chances(tuple(threats[:MOST_ATTACKS]), spawns)
        at_stake = (later + STAYING_IN * self._mean) * self._engine.last_standing
        # With no blocks in a game of rounds, there may be some by the end of this turn.
        losses = siege(self._forecast.hits, state.blocks[self._weakest] or round(self._mean))
        loss = sum(
            chance * (FEAR * lost.expected + lost.flatten * at_stake)
            for chance, lost in zip(chances, losses, strict=True)
        )
        for square, charge in state.charges:
            if (far := self.to_home[square]) <= horizon:
                loss += FEAR * charge * (1 - self._forecast.chances((far,), ())[0])
        return later - self._fear * loss


def _outlook(engine: CreepEngine, state: State) -> tuple[float, float]:
    """From who moves next: the hope for a creeper at a rival's door, and the share of fear."""
    turns, team = engine.turns, engine.standing.team_of[state.seat]
    coming = [state.seat] * state.turn.earned_another
    seat = state.seat
    for _ in range(engine.seats):
        seat = turns.after[seat]
        if seat == engine.first and state.round == turns.last_round:
            break
        coming.append(seat)
    is_ours = [seat in team for seat in coming]
    fear = 0.0 if all(is_ours) else 1 / RELAY if is_ours[0] else 1.0
    if True not in is_ours:
        return 0.0, fear
    return HOPE * {0: RELAY, 1: 1}.get(is_ours.index(True), CROWD), fear


def _nearest(by_distance: list[tuple[int, int]], free: int, most: int) -> tuple[int, ...]:
    """The least distances among the free squares."""
    return tuple(islice((far for far, square in by_distance if free >> square & 1), most))
