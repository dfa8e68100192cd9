"""The rules of Warriors of Brick."""

from collections.abc import Mapping, Sequence
from typing import Any

from brick_tui.core.dice import Die
from brick_tui.core.engine import (
    AGREED,
    NOBODY,
    OVER,
    RESIGNED,
    Engine,
    Events,
    Outcome,
    Position,
    best_seats,
)
from brick_tui.core.errors import IllegalMove
from brick_tui.games.warriors import position, rewards
from brick_tui.games.warriors.camp import Camp, read_figure
from brick_tui.games.warriors.ranks import BASIC, Rank, ranks_in_play
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.state import (
    BOOST,
    CAMP,
    DECLARE,
    DONE,
    PICK,
    ROLL,
    STRIKE,
    BattleEnded,
    Clashed,
    Declared,
    Fainted,
    Picked,
    Purse,
    RecruitsLeft,
    Side,
    State,
    with_side,
)

_SCORED = {"battles": "battles_won", "gold": "gold", "knockouts": "knockout_points"}
_REASONS = {
    "battles": "the most battles won",
    "gold": "the most gold in the purse",
    "knockouts": "the most knockout points",
}


def damage_of(faces: Sequence[Any], boosted: bool) -> int:
    """The attack dice added, times the last die if the attack was boosted."""
    total: int = sum(faces[:-1]) * faces[-1] if boosted else sum(faces)
    return total


class WarriorsEngine(Engine[State]):
    revision = 1
    rules: WarriorsRules

    def __init__(self, rules: WarriorsRules, seats: int, first: int, clockwise: bool) -> None:
        super().__init__(rules, seats, first, clockwise)
        self.ranks = ranks_in_play(rules)
        self.camp = Camp(self.ranks, rules.limits.squad)
        self.opening_sides = (self._opening_side(0), self._opening_side(1))

    def _opening_side(self, seat: int) -> Side:
        setup, extra = self.rules.setup, self.rules.head_start
        size, tokens, gold = setup.squad, setup.tokens, setup.gold
        if seat + 1 == extra.seat:
            size, tokens, gold = size + extra.figures, tokens + extra.tokens, gold + extra.gold
        purse = Purse(setup.reserve, tokens, setup.tribute, gold)
        return Side((BASIC,) * size, (self.ranks[BASIC].health,) * size, purse)

    def start(self) -> State:
        return State(PICK, self.first, 1, 1, self.first, self.opening_sides)

    def fighter(self, side: Side) -> Rank:
        """The rank of the figure that the side has picked."""
        return self.ranks[side.ranks[side.active - 1]]

    def can_boost(self, side: Side) -> bool:
        rank = self.ranks[side.ranks[side.active - 1]]
        return bool(rank.boost_dice) and side.purse.tokens >= rank.boost_tokens

    def dice_due(self, state: State) -> tuple[Die, ...]:
        if state.awaiting != ROLL:
            return ()
        side = state.sides[state.seat]
        rank = self.ranks[side.ranks[side.active - 1]]
        return rank.boost_dice if side.boosted else rank.strike_dice

    def pickable(self, side: Side) -> list[int]:
        if side.survivor and not self.rules.rules.swap_between_rounds:
            return [side.survivor]
        return [number for number, health in enumerate(side.health, 1) if health]

    def choices(self, state: State) -> list[str]:
        awaiting = state.awaiting
        if awaiting == ROLL:
            return [ROLL]
        if awaiting == PICK:
            return [f"{PICK} {number}" for number in self.pickable(state.sides[state.seat])]
        if awaiting == DECLARE:
            return [BOOST, STRIKE]
        if awaiting == CAMP:
            return [*self.camp.trades(state.sides[state.seat], state.round == 1), DONE]
        return []

    def choose(self, state: State, move: str, events: Events = None) -> State:
        if state.awaiting == PICK:
            return self._pick(state, move, events)
        if state.awaiting == DECLARE:
            return self._declare(state, move, events)
        if state.awaiting == CAMP:
            return self._trade(state, move, events)
        raise IllegalMove("There is nothing to choose: roll the dice.")

    def _pick(self, state: State, move: str, events: Events) -> State:
        seat = state.seat
        side = state.sides[seat]
        verb, _, word = move.partition(" ")
        if verb != PICK or not word:
            raise IllegalMove(f'Pick a figure first, like "{PICK} {self.pickable(side)[0]}".')
        number = read_figure(side, word)
        if not side.health[number - 1]:
            raise IllegalMove(f"Figure {number} has fainted. Pick one that is standing.")
        if number not in self.pickable(side):
            raise IllegalMove(f"Figure {side.survivor} survived, and these rules keep it fighting.")
        if events is not None:
            events.append(Picked(seat, number, side.ranks[number - 1]))
        sides = with_side(state.sides, seat, Side(side.ranks, side.health, side.purse, number))
        if seat == state.lead:
            return State(PICK, 1 - seat, state.battle, state.round, state.lead, sides)
        return self._begin_turn(state, sides)

    def _begin_turn(self, state: State, sides: tuple[Side, Side]) -> State:
        lead = state.lead
        for seat in (lead, 1 - lead):
            if self.can_boost(sides[seat]):
                return State(DECLARE, seat, state.battle, state.round, lead, sides)
        return State(ROLL, lead, state.battle, state.round, lead, sides)

    def _declare(self, state: State, move: str, events: Events) -> State:
        if move not in (BOOST, STRIKE):
            raise IllegalMove(f'Say "{BOOST}" or "{STRIKE}" first.')
        seat, lead, sides = state.seat, state.lead, state.sides
        price = 0
        if move == BOOST:
            side = sides[seat]
            price = self.fighter(side).boost_tokens
            purse = side.purse._replace(tokens=side.purse.tokens - price)
            sides = with_side(sides, seat, Side(side.ranks, side.health, purse, side.active, True))
        if events is not None:
            events.append(Declared(seat, move == BOOST, price))
        if seat == lead and self.can_boost(sides[1 - seat]):
            return State(DECLARE, 1 - seat, state.battle, state.round, lead, sides)
        return State(ROLL, lead, state.battle, state.round, lead, sides)

    def roll(self, state: State, faces: Sequence[Any], events: Events = None) -> State:
        _, seat, battle, round_number, lead, sides, lead_hit, _, _ = state
        hit = damage_of(faces, sides[seat].boosted)
        if seat == lead:
            return State(ROLL, 1 - seat, battle, round_number, lead, sides, hit)
        dealt = (lead_hit, hit) if seat else (hit, lead_hit)
        one, two = sides = _wounded(sides[0], dealt[1]), _wounded(sides[1], dealt[0])
        health = one.health[one.active - 1], two.health[two.active - 1]
        if events is not None:
            events.append(Clashed((one.active, two.active), dealt, health))
        if 0 in health:
            return self._end_round(state, sides, events)
        return self._begin_turn(state, sides)

    def _end_round(self, state: State, fought: tuple[Side, Side], events: Events) -> State:
        sides = self._after_round(0, fought, events), self._after_round(1, fought, events)
        lead = 1 - state.lead
        standing = [seat for seat in (0, 1) if any(sides[seat].health)]
        if len(standing) == 2:
            return self._camp_from(State(CAMP, lead, state.battle, state.round + 1, lead, sides))
        winner = standing[0] if standing else None
        if events is not None:
            events.append(BattleEnded(state.battle, winner))
        sides = (
            self._after_battle(0, sides[0], winner == 0, events),
            self._after_battle(1, sides[1], winner == 1, events),
        )
        if self.is_last_battle(state.battle, sides):
            return _ended(state._replace(sides=sides), self.rules.rules.end)
        return self._camp_from(State(CAMP, lead, state.battle + 1, 1, lead, sides))

    def _after_round(self, seat: int, sides: tuple[Side, Side], events: Events) -> Side:
        side, enemy = sides[seat], sides[1 - seat]
        purse = side.purse
        if not enemy.health[enemy.active - 1]:
            points = self.fighter(enemy).points
            if events is not None:
                tribute = self.rules.rewards.knockout_tribute
                events.append(Fainted(1 - seat, enemy.active, points, tribute))
            purse = rewards.after_knockout(self.rules, seat, purse, points, events)
        survivor = side.active if side.health[side.active - 1] else 0
        return Side(side.ranks, side.health, purse, 0, False, survivor)

    def _after_battle(self, seat: int, side: Side, won: bool, events: Events) -> Side:
        purse = rewards.after_battle(self.rules, seat, side.purse, won, events)
        ranks = side.ranks
        if not self.rules.rules.recruits_stay:
            ranks = ranks[: len(self.opening_sides[seat].ranks)]
        if events is not None and ranks != side.ranks:
            events.append(RecruitsLeft(seat, len(side.ranks) - len(ranks)))
        return Side(ranks, tuple([self.ranks[rank].health for rank in ranks]), purse)

    def is_last_battle(self, battle: int, paid_sides: tuple[Side, Side]) -> bool:
        play = self.rules.rules
        if play.end == "battles":
            return battle >= play.battles
        return any(side.purse.winnings >= play.winnings for side in paid_sides)

    def _camp_from(self, state: State) -> State:
        """Stay with this side while it can afford something, else move on."""
        if self.camp.trades(state.sides[state.seat], state.round == 1):
            return state
        return self._next_in_camp(state)

    def _next_in_camp(self, state: State) -> State:
        _, seat, battle, round_number, lead, sides, _, _, _ = state
        if seat == lead:
            return self._camp_from(State(CAMP, 1 - seat, battle, round_number, lead, sides))
        return State(PICK, lead, battle, round_number, lead, sides)

    def _trade(self, state: State, move: str, events: Events) -> State:
        if move == DONE:
            return self._next_in_camp(state)
        side = state.sides[state.seat]
        offer = self.camp.read_offer(side, state.round == 1, move)
        side = self.camp.buy(side, state.seat, offer, events)
        return self._camp_from(state._replace(sides=with_side(state.sides, state.seat, side)))

    def resign(self, state: State, seat: int, events: Events = None) -> State:
        return _ended(state._replace(resigned=(seat,)), RESIGNED)

    def stop(self, state: State) -> State:
        return _ended(state, AGREED)

    def outcome(self, state: State) -> Outcome | None:
        if state.awaiting != OVER:
            return None
        if state.resigned:
            return Outcome([1 - state.resigned[0]], "the other side resigned")
        reason = _REASONS[self.rules.rules.victory]
        if state.ending == AGREED:
            reason += " when the players agreed to stop"
        return Outcome(best_seats(self.scores(state), (0, 1)), reason)

    def scores(self, state: State) -> Sequence[int]:
        return [getattr(side.purse, _SCORED[self.rules.rules.victory]) for side in state.sides]

    def stage(self, state: State) -> str:
        play = self.rules.rules
        out_of = f" of {play.battles}" if play.end == "battles" else ""
        return f"battle {state.battle}{out_of}, round {state.round}"

    def position(self, state: State) -> Position:
        return position.write(state)

    def restore(self, position_data: Mapping[str, Any], /) -> State:
        state = position.read(self.rules, self.ranks, position_data)
        if state.awaiting == DECLARE and not self.can_boost(state.sides[state.seat]):
            raise ValueError("the position asks a side that cannot boost to declare")
        return state


def _wounded(side: Side, damage: int) -> Side:
    ranks, health, purse, active, _, _ = side
    wounded = list(health)
    left = health[active - 1] - damage
    wounded[active - 1] = left if left > 0 else 0
    return Side(ranks, tuple(wounded), purse, active)


def _ended(state: State, ending: str) -> State:
    return state._replace(awaiting=OVER, seat=NOBODY, hit=0, ending=ending)
