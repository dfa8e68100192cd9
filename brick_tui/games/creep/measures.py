"""What the lab and the review measure in Creep & Grief."""

from collections import Counter
from functools import lru_cache
from math import log, sqrt
from statistics import fmean

from brick_tui.core.engine import OVER, Event
from brick_tui.core.measures import Features, Harm, Measures
from brick_tui.games.creep.bans import bannable
from brick_tui.games.creep.engine import CreepEngine, steps_of
from brick_tui.games.creep.notation import ATTACK, REPAIR
from brick_tui.games.creep.odds import damage
from brick_tui.games.creep.settings import MAX_BLOCKS
from brick_tui.games.creep.state import (
    MOVE,
    REROLL,
    ROLL,
    Blasted,
    Repaired,
    State,
    TreasureFound,
)


class CreepMeasures(Measures):
    highlights = (Blasted, Repaired, TreasureFound)
    weights = (1.2, 0.0, 1.0, 0.8, 0.5, -1.0, -0.5)

    def starts_turn(self, state: State) -> bool:
        return state.awaiting == ROLL

    def counts(self, engine: CreepEngine, verbs: Counter[str], last: State) -> dict[str, int]:
        counts = {"attacks": verbs[ATTACK]}
        if engine.reroll.per_turn:
            counts["rerolls"] = verbs[REROLL]
        if engine.repair.faces:
            counts["repairs"] = verbs[REPAIR]
        if engine.squares.treasure:
            counts["treasures"] = last.taken.bit_count()
        return counts

    def loses_dice(self, engine: CreepEngine) -> bool:
        return not engine.twisted

    def dice_lost(self, engine: CreepEngine, before: State, after: State) -> int:
        if after.awaiting == OVER and after.ending != "rounds":
            return 0  # the winner had no need of them
        if before.awaiting == ROLL:
            return engine.turns.dice_count(before)
        return len(before.dice) - (before.awaiting == MOVE) + (before.awaiting == REROLL)

    def bans_in_force(self, engine: CreepEngine, state: State) -> set[str]:
        reached = engine.legal(state).unbanned if state.awaiting == MOVE else {}
        return engine.twists.banning(bannable(engine.twists, engine.houses, state, reached))

    def harm(self, event: Event) -> Harm | None:
        if isinstance(event, Blasted):
            return Harm(event.seat, event.victim, event.destroyed, event.by_griefer)
        return None

    def is_quiet(self, state: State) -> bool:
        return state.awaiting == ROLL

    def features(self, engine: CreepEngine, state: State) -> list[Features | None]:
        """Blocks (twice), the move, attacks on offer, a turn in hand, creepers near, the plot."""
        threats, standing, places = _threats(engine), engine.standing, engine.turns.places
        blocks, mover = state.blocks, state.seat
        exposure = [
            threats.on(seat, state.creepers, state.charges) if blocks[seat] else 0.0
            for seat in range(engine.seats)
        ]
        on_offer = max(exposure[seat] for seat in standing.rivals[mover])
        spread = threats.blast * sqrt(_turns_left(engine, state))
        seats: list[Features | None] = []
        for seat, team in enumerate(standing.team_of):
            if not _can_win(engine, state, seat):
                seats.append(None)
                continue
            held = sum([blocks[partner] for partner in team])
            if engine.last_standing:
                # Blocks pass back and forth, so a house's chance is near its share of them.
                wealth = log(held + threats.blast / 2), held / max(1, sum(blocks))
                blast_worth = threats.blast / (held + threats.blast)
            else:
                wealth = held / spread, held / (spread + 3 * threats.blast)
                blast_worth = threats.blast / spread
            if target := engine.rules.rules.target_blocks:
                wealth = wealth[0] - log(max(0, target - held) + threats.blast) / 2, wealth[1]
            moving = blast_worth * (mover in team)
            in_hand = not engine.last_standing and places[seat] >= places[mover]
            tempo = moving, moving * on_offer, in_hand * blast_worth
            seats.append((*wealth, *tempo, exposure[seat] * blast_worth, threats.plots[seat]))
        return seats

    def effort(self, engine: CreepEngine) -> float:
        rules = engine.rules
        reach = max(map(steps_of, rules.dice.action_faces))
        creepers = min(rules.setup.creepers, engine.board.ground.bit_count())
        size = sqrt(creepers / 12 * reach / 4 * rules.dice.action_count / 4)
        return super().effort(engine) * max(1.0, size)


def _can_win(engine: CreepEngine, state: State, seat: int) -> bool:
    team = engine.standing.team_of[seat]
    could_gain = engine.twisted or any(engine.standing.can_gain(state, one) for one in team)
    return seat not in state.resigned and could_gain


def _turns_left(engine: CreepEngine, state: State) -> int:
    """In a game of rounds, counting the turn to come."""
    rounds = engine.rules.rules.rounds - state.round + 1
    return max(1, rounds * engine.seats - engine.turns.places[state.seat])


class _Threats:
    """How likely a creeper is to hit each house within a turn, were it alone on the board."""

    def __init__(self, engine: CreepEngine) -> None:
        dice = engine.rules.dice
        self.blast = damage(dice, 0, MAX_BLOCKS).expected or 1.0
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
            unseen, rings = engine.board.ground, {}
            for distance, front in enumerate(engine.movement.fronts(house, unseen, 2 * longest)):
                if ring := front & unseen:
                    rings[distance] = ring
                    unseen ^= ring
            self._rings.append(rings)
        spawn = engine.board.spawn
        self.plots = [self.on(seat, spawn) / spawn.bit_count() for seat in range(engine.seats)]

    def on(self, seat: int, creepers: int, charges: tuple[tuple[int, int], ...] = ()) -> float:
        """The attacks to expect on a house, with less for each further creeper."""
        total = 0.0
        for distance, ring in self._rings[seat].items():
            attacks: float = (creepers & ring).bit_count()
            for square, charge in charges:
                attacks += (ring >> square & 1) * charge / self.blast
            total += self._chances[distance] * attacks
        return 3 * total / (3 + total)


_threats = lru_cache(maxsize=16)(_Threats)
