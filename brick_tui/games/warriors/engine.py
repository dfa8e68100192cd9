"""The order of play in Warriors of Brick. Each mechanism has a file of its own."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from brick_tui.core import notation
from brick_tui.core.dice import Die
from brick_tui.core.engine import AGREED, NOBODY, OVER, RESIGNED, Engine, Events, Outcome, Position
from brick_tui.core.errors import IllegalMove
from brick_tui.games.warriors import attack_dice, decided, position, rewards, victory
from brick_tui.games.warriors.actions import Actions
from brick_tui.games.warriors.camp import Camp
from brick_tui.games.warriors.damage import Blows
from brick_tui.games.warriors.ranks import Rank, ranks_of
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.squad import read_standing, standing
from brick_tui.games.warriors.state import (
    CAMP,
    DECIDE,
    DECLARE,
    DONE,
    KEEP,
    PICK,
    REROLL,
    ROLL,
    STRIKE,
    BattleEnded,
    Kept,
    Picked,
    Purse,
    RecruitsLeft,
    Rerolled,
    Side,
    State,
    paying,
    with_side,
)


@lru_cache(maxsize=4096)
def _spell(move: str) -> str:
    """Without capitals: here a lone letter is a rank's name."""
    return notation.spell(move).lower()


class WarriorsEngine(Engine[State]):
    revision = 1
    spell = staticmethod(_spell)
    rules: WarriorsRules

    def __init__(self, rules: WarriorsRules, seats: int, first: int, clockwise: bool) -> None:
        super().__init__(rules, seats, first, clockwise)
        self.ranks = ranks_of(rules)
        self.actions = Actions(rules, self.ranks)
        self.blows = Blows(rules, self.ranks)
        self.camp = Camp(self.ranks, rules.limits.squad)
        self.opening_sides = (self._opening_side(0), self._opening_side(1))
        self.reroll_tokens = rules.actions.reroll.tokens
        self._one_roll_each = not (self.reroll_tokens or rules.dice.explode_on)

    def _opening_side(self, seat: int) -> Side:
        figures, *holdings = self.rules.start(seat)
        ranks = tuple(map(list(self.rules.ranks).index, figures))
        return self._rested(ranks, Purse(*holdings))

    def _rested(self, ranks: tuple[int, ...], purse: Purse) -> Side:
        return Side(ranks, tuple([self.ranks[rank].health for rank in ranks]), purse)

    def start(self) -> State:
        state = State(awaiting=PICK, seat=self.first, sides=self.opening_sides, lead=self.first)
        return self._camp_from(state, self.first) if self.rules.rules.opening_camp else state

    def fighter(self, side: Side) -> Rank:
        """The rank of the figure that the side has picked."""
        return self.ranks[side.ranks[side.active - 1]]

    def can_boost(self, side: Side) -> bool:
        rank = self.fighter(side)
        return bool(rank.boost_dice) and side.purse.tokens >= rank.boost_tokens

    def dice_due(self, state: State) -> tuple[Die, ...]:
        if state.awaiting != ROLL:
            return ()
        side = state.sides[state.seat]
        rank = self.ranks[side.ranks[side.active - 1]]
        if state.throw and state.throw.extra:
            return rank.strike_dice[:1] * state.throw.extra
        return rank.boost_dice if side.boosted else rank.strike_dice

    def pickable(self, side: Side) -> list[int]:
        if side.survivor and not self.rules.rules.swap_between_rounds:
            return [side.survivor]
        return standing(side)

    def choices(self, state: State) -> list[str]:
        awaiting = state.awaiting
        if awaiting == ROLL:
            return [ROLL]
        if awaiting == PICK:
            return [f"{PICK} {number}" for number in self.pickable(state.sides[state.seat])]
        if awaiting == DECLARE:
            return [*self.actions.legal(state.sides[state.seat]), STRIKE]
        if awaiting == CAMP:
            return [*self.camp.trades(state.sides[state.seat], state.round == 1), DONE]
        return [KEEP, REROLL] if awaiting == DECIDE else []

    def choose(self, state: State, move: str, events: Events = None) -> State:
        if state.awaiting == PICK:
            return self._pick(state, move, events)
        if state.awaiting == DECLARE:
            return self._declare(state, move, events)
        if state.awaiting == CAMP:
            return self._trade(state, move, events)
        if state.awaiting == DECIDE:
            return self._decide(state, move, events)
        raise IllegalMove("There is nothing to choose: roll the dice.")

    def _pick(self, state: State, move: str, events: Events) -> State:
        seat = state.seat
        side = state.sides[seat]
        verb, _, word = move.partition(" ")
        if verb != PICK or not word:
            raise IllegalMove(f'Pick a figure first, like "{PICK} {self.pickable(side)[0]}".')
        number = read_standing(side, word)
        if side.survivor and number not in self.pickable(side):
            raise IllegalMove(f"Figure {side.survivor} survived, and these rules keep it fighting.")
        if events is not None:
            events.append(Picked(seat, number, side.ranks[number - 1]))
        side = Side(side.ranks, side.health, side.purse, active=number)
        sides = with_side(state.sides, seat, side)
        if seat == state.lead:
            return state.then(PICK, 1 - seat, sides)
        return self._begin_turn(state, sides)

    def _begin_turn(self, state: State, sides: tuple[Side, Side]) -> State:
        awaiting, seat = ROLL, state.lead
        if self.actions.legal(sides[seat]):
            awaiting = DECLARE
        elif self.actions.legal(sides[1 - seat]):
            awaiting, seat = DECLARE, 1 - seat
        return state.then(awaiting, seat, sides)

    def _declare(self, state: State, move: str, events: Events) -> State:
        seat, lead = state.seat, state.lead
        side = self.actions.declare(state.sides[seat], seat, move, events)
        sides = with_side(state.sides, seat, side)
        if seat == lead and self.actions.legal(sides[1 - seat]):
            return state.then(DECLARE, 1 - seat, sides)
        return state.then(ROLL, lead, sides)

    def roll(self, state: State, faces: Sequence[Any], events: Events = None) -> State:
        side = state.sides[state.seat]
        if self._one_roll_each:
            hit = attack_dice.damage_of(faces, True) if side.boosted else sum(faces)
            return self._attack(state, hit, events)
        rank, throw = self.fighter(side), state.throw or attack_dice.FRESH
        throw = attack_dice.thrown(rank, side.boosted, throw, faces, state.seat, events)
        if throw.extra or (not throw.rerolled and 0 < self.reroll_tokens <= side.purse.tokens):
            awaiting = ROLL if throw.extra else DECIDE
            return state.then(awaiting, state.seat, state.sides, state.hit, throw)
        return self._attack(state, throw.hit, events)

    def _decide(self, state: State, move: str, events: Events) -> State:
        assert state.throw
        seat = state.seat
        if move == KEEP:
            if events is not None:
                events.append(Kept(seat, state.throw.hit))
            return self._attack(state, state.throw.hit, events)
        if move != REROLL:
            raise IllegalMove(f'Say "{KEEP}" or "{REROLL}" first.')
        if events is not None:
            events.append(Rerolled(seat, self.reroll_tokens))
        sides = with_side(state.sides, seat, paying(state.sides[seat], self.reroll_tokens))
        return state._replace(awaiting=ROLL, sides=sides, throw=attack_dice.AFRESH)

    def _attack(self, state: State, hit: int, events: Events) -> State:
        """Go on from a side's final roll."""
        seat, lead = state.seat, state.lead
        if seat == lead:
            return state.then(ROLL, 1 - seat, state.sides, hit)
        hits = (state.hit, hit) if seat else (hit, state.hit)
        one, two = sides = self.blows.land(state.sides, hits, lead, events)
        if one.health[one.active - 1] and two.health[two.active - 1]:
            return self._begin_turn(state, sides)
        return self._end_round(state, sides, events)

    def _end_round(self, state: State, fought: tuple[Side, Side], events: Events) -> State:
        sides = rewards.after_round(self.rules, self.ranks, fought, events)
        lead = 1 - state.lead
        unbeaten = any(sides[0].health), any(sides[1].health)
        if all(unbeaten):
            return self._camp_from(
                state._replace(sides=sides, round=state.round + 1, lead=lead), lead
            )
        winner = unbeaten.index(True) if any(unbeaten) else None
        if events is not None:
            events.append(BattleEnded(state.battle, winner))
        sides = (
            self._after_battle(0, sides[0], winner == 0, events),
            self._after_battle(1, sides[1], winner == 1, events),
        )
        if victory.is_last_battle(self.rules.rules, state.battle, sides[0].purse, sides[1].purse):
            return _ended(state._replace(sides=sides), self.rules.rules.end)
        state = state._replace(sides=sides, battle=state.battle + 1, round=1, lead=lead)
        return self._camp_from(state, lead)

    def _after_battle(self, seat: int, side: Side, won: bool, events: Events) -> Side:
        """A side once it is paid and healed, and its recruits have left."""
        purse = rewards.after_battle(self.rules, seat, side.purse, won, events)
        ranks = side.ranks[: self.places_kept(seat)]
        if events is not None and ranks != side.ranks:
            events.append(RecruitsLeft(seat, len(side.ranks) - len(ranks)))
        return self._rested(ranks, purse)

    def places_kept(self, seat: int) -> int:
        """The figures numbered up to this stay from one battle to the next."""
        if self.rules.rules.recruits_stay:
            return self.camp.squad_limit
        return len(self.opening_sides[seat].ranks)

    def _camp_from(self, state: State, seat: int) -> State:
        """Stay with this side while it can afford something, else move on."""
        if self.camp.trades(state.sides[seat], state.round == 1):
            return state.then(CAMP, seat, state.sides)
        return self._camp_after(state, seat)

    def _camp_after(self, state: State, seat: int) -> State:
        if seat == state.lead:
            return self._camp_from(state, 1 - seat)
        return state.then(PICK, state.lead, state.sides)

    def _trade(self, state: State, move: str, events: Events) -> State:
        if move == DONE:
            return self._camp_after(state, state.seat)
        side = state.sides[state.seat]
        offer = self.camp.read_offer(side, state.round == 1, move)
        side = self.camp.buy(side, state.seat, offer, events)
        sides = with_side(state.sides, state.seat, side)
        return self._camp_from(state.then(CAMP, state.seat, sides), state.seat)

    def resign(self, state: State, seat: int, events: Events = None) -> State:
        return _ended(state._replace(resigned=(seat,)), RESIGNED)

    def stop(self, state: State) -> State:
        return _ended(state, AGREED)

    def outcome(self, state: State) -> Outcome | None:
        return victory.outcome(self.rules.rules, state) if state.awaiting == OVER else None

    def is_decided(self, state: State) -> bool:
        return state.awaiting != OVER and decided.is_decided(self.rules, self.camp, state)

    def scores(self, state: State) -> Sequence[int]:
        return [victory.score(side.purse, self.rules.rules.victory) for side in state.sides]

    def stage(self, state: State) -> str:
        play = self.rules.rules
        out_of = f" of {play.battles}" if play.end == "battles" else ""
        return f"battle {state.battle}{out_of}, round {state.round}"

    def position(self, state: State) -> Position:
        return position.write(self.ranks, state)

    def restore(self, position_data: Mapping[str, Any], /) -> State:
        state = position.read(self.rules, self.ranks, position_data)
        if state.awaiting == DECLARE and not self.actions.legal(state.sides[state.seat]):
            raise ValueError("the position asks a side with nothing to declare to declare")
        return state


def _ended(state: State, ending: str) -> State:
    return state._replace(awaiting=OVER, seat=NOBODY, hit=0, throw=None, ending=ending)
