"""The moves of Warriors of Brick. `course.py` has what happens between them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from brick_tui.core import notation
from brick_tui.core.dice import Die
from brick_tui.core.engine import AGREED, OVER, RESIGNED, Engine, Events, Outcome, Position
from brick_tui.core.errors import IllegalMove
from brick_tui.games.warriors import attack_dice, decided, position, victory
from brick_tui.games.warriors.course import Course
from brick_tui.games.warriors.ranks import Rank
from brick_tui.games.warriors.settings import MAX_SQUAD, WarriorsRules
from brick_tui.games.warriors.squad import read_standing, standing
from brick_tui.games.warriors.state import (
    BOOST,
    CAMP,
    DECIDE,
    DECLARE,
    DONE,
    KEEP,
    PICK,
    REROLL,
    ROLL,
    STRIKE,
    Kept,
    Picked,
    Rerolled,
    Side,
    State,
    figure_id,
    paying,
    with_side,
)
from brick_tui.games.warriors.vocabulary.rolls import reads_dice
from brick_tui.twists import USE, WON, Twists

_PICKS = [f"{PICK} {number}" for number in range(MAX_SQUAD + 1)]
_PICKED = {move: number for number, move in enumerate(_PICKS)}


@lru_cache(maxsize=4096)
def _spell(move: str) -> str:
    """Without capitals: here a lone letter is a rank's name."""
    return notation.spell(move).lower()


class WarriorsEngine(Engine[State]):
    revision = 1
    spell = staticmethod(_spell)
    rules: WarriorsRules
    twists: Twists[State]

    def __init__(self, rules: WarriorsRules, seats: int, first: int, clockwise: bool) -> None:
        super().__init__(rules, seats, first, clockwise)
        self.course = course = Course(self, rules)
        self.ranks, self.twists = course.ranks, course.twists
        self.actions, self.blows, self.camp = course.actions, course.blows, course.camp
        self.opening_sides, self.places_kept = course.opening_sides, course.places_kept
        self.reroll_tokens = rules.actions.reroll.tokens
        self._one_roll_each = not (self.reroll_tokens or rules.dice.explode_on)
        self._dice_are_read = reads_dice(rules)

    def start(self, events: Events = None) -> State:
        state = State(awaiting=PICK, seat=self.first, sides=self.opening_sides, lead=self.first)
        return self.course.reach("start", state, events)

    def fighter(self, side: Side) -> Rank:
        """The rank of the figure that the side has picked."""
        return self.ranks[side.ranks[side.active - 1]]

    def can_boost(self, side: Side) -> bool:
        rank = self.fighter(side)
        return bool(rank.boost_dice) and side.purse.tokens >= rank.boost_tokens

    def dice_due(self, state: State) -> tuple[Die, ...]:
        if state.awaiting != ROLL:
            return self.twists.dice_due(state) if self.twisted and state.memory.waiting else ()
        side = state.sides[state.seat]
        rank = self.ranks[side.ranks[side.active - 1]]
        if state.throw and state.throw.extra:
            return rank.strike_dice[:1] * state.throw.extra
        dice = rank.boosted_dice if side.boosted else rank.strike_dice
        return dice[:1] * state.swings[state.seat].extra_dice + dice if self.twisted else dice

    def pickable(self, side: Side) -> list[int]:
        """Before any ban."""
        if side.survivor and not self.rules.rules.swap_between_rounds:
            return [side.survivor]
        return standing(side)

    def picks(self, state: State) -> list[int]:
        numbers = self.pickable(state.sides[state.seat])
        if PICK not in self.twists.bans:
            return numbers
        scene, allowed = self.course.scene(PICK, state, state.seat), []
        for number in numbers:
            scene.it = figure_id(state.seat, number)
            if not self.twists.is_banned(scene):
                allowed.append(number)
        return allowed or numbers

    def declarations(self, state: State) -> list[str]:
        return [*self.course.options(state), STRIKE]

    def trades(self, state: State) -> list[str]:
        return [*self.course.options(state), DONE]

    def choices(self, state: State) -> list[str]:
        awaiting = state.awaiting
        if awaiting == ROLL:
            return [ROLL]
        if awaiting == PICK:
            return [_PICKS[number] for number in self.picks(state)]
        if awaiting == DECLARE:
            return self.declarations(state)
        if awaiting == CAMP:
            return self.trades(state)
        if awaiting == DECIDE:
            return [KEEP, REROLL]
        return [] if awaiting == OVER else self.twists.choices(state)

    def choose(self, state: State, move: str, events: Events = None) -> State:
        if self.twisted:
            if state.memory.waiting:
                return self.twists.answer(state, move, events)
            if move.partition(" ")[0] == USE and (scene := self.course.open_scene(state)):
                return self.twists.use(scene, move, events)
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
        number = _PICKED.get(move, 0)
        if not (0 < number <= len(side.health) and side.health[number - 1]):
            verb, _, word = move.partition(" ")
            if verb == PICK and word:
                read_standing(side, word)
            raise IllegalMove(f'Pick a figure first, like "{PICK} {self.picks(state)[0]}".')
        if side.survivor and number not in self.pickable(side):
            raise IllegalMove(f"Figure {side.survivor} survived, and these rules keep it fighting.")
        if PICK in self.twists.bans:
            scene = self.course.scene(PICK, state, seat)
            scene.it = figure_id(seat, number)
            if (ban := self.twists.ban(scene)) and number not in self.picks(state):
                raise ban
        if events is not None:
            events.append(Picked(seat, number, side.ranks[number - 1]))
        sides = with_side(state.sides, seat, Side(side.ranks, side.health, side.purse, number))
        if seat == state.lead:
            return state.then(PICK, 1 - seat, sides)
        return self.course.begin_round(state, sides, events)

    def _declare(self, state: State, move: str, events: Events) -> State:
        seat, side = state.seat, state.sides[state.seat]
        if move != STRIKE and move not in (legal := self.course.options(state)):
            is_banned = move == BOOST and self.can_boost(side)
            ban = self.twists.ban(self.course.scene(BOOST, state, seat)) if is_banned else None
            raise ban or IllegalMove(self.actions.why_not(side, move, [*legal, STRIKE]))
        sides = with_side(state.sides, seat, self.actions.declare(side, seat, move, events))
        return self.course.declare_after(state.then(DECLARE, seat, sides), seat, events)

    def roll(self, state: State, faces: Sequence[Any], events: Events = None) -> State:
        side = state.sides[state.seat]
        if self.twisted:
            if state.memory.waiting:
                return self.twists.roll(state, faces, events)
            if self._dice_are_read:
                state = attack_dice.remembered(state, faces)
        if self._one_roll_each:
            hit = attack_dice.damage_of(faces, True) if side.boosted else sum(faces)
            if state.seat == state.lead:
                return state.then(ROLL, 1 - state.seat, state.sides, hit)
            return self.course.attack(state, hit, events)
        rank, throw = self.fighter(side), state.throw or attack_dice.FRESH
        throw = attack_dice.thrown(rank, side.boosted, throw, faces, state.seat, events)
        if throw.extra or (not throw.rerolled and 0 < self.reroll_tokens <= side.purse.tokens):
            awaiting = ROLL if throw.extra else DECIDE
            return state.then(awaiting, state.seat, state.sides, state.hit, throw)
        return self.course.attack(state, throw.hit, events)

    def _decide(self, state: State, move: str, events: Events) -> State:
        assert state.throw
        seat = state.seat
        if move == KEEP:
            if events is not None:
                events.append(Kept(seat, state.throw.hit))
            return self.course.attack(state, state.throw.hit, events)
        if move != REROLL:
            raise IllegalMove(f'Say "{KEEP}" or "{REROLL}" first.')
        if events is not None:
            events.append(Rerolled(seat, self.reroll_tokens))
        sides = with_side(state.sides, seat, paying(state.sides[seat], self.reroll_tokens))
        return state.then(ROLL, seat, sides, state.hit, attack_dice.AFRESH)

    def _trade(self, state: State, move: str, events: Events) -> State:
        seat, side = state.seat, state.sides[state.seat]
        if move == DONE:
            return self.course.camp_after(state, seat, events)
        offer = self.camp.read_offer(side, state.round == 1, move)
        sides = with_side(state.sides, seat, self.camp.buy(side, seat, offer, events))
        return self.course.camp_from(state.then(CAMP, seat, sides), seat, events)

    def resign(self, state: State, seat: int, events: Events = None) -> State:
        return self.course.won(state._replace(resigned=(seat,)), RESIGNED)

    def stop(self, state: State) -> State:
        return self.course.won(state, AGREED)

    def outcome(self, state: State) -> Outcome | None:
        if state.awaiting != OVER:
            return None
        if state.ending == WON:
            return self.twists.outcome(state)
        if state.ending in (AGREED, RESIGNED) and self.rules.one_team:
            return Outcome([], "giving up")
        return victory.outcome(self.rules.rules, state)

    def is_decided(self, state: State) -> bool:
        return state.awaiting != OVER and decided.is_decided(self.rules, self.camp, state)

    def scores(self, state: State) -> Sequence[int]:
        return [victory.score(side.purse, self.rules.rules.victory) for side in state.sides]

    def stage(self, state: State) -> str:
        play = self.rules.rules
        out_of = f" of {play.battles}" if play.end == "battles" else ""
        return f"battle {state.battle}{out_of}, round {state.round}"

    def position(self, state: State) -> Position:
        return position.write(self.rules, self.ranks, state) | self.twists.position(state)

    def restore(self, position_data: Mapping[str, Any], /) -> State:
        state = position.read(self.rules, self.ranks, position_data)
        state = self.twists.restored(state, position_data)
        if (state.ending == WON) != bool(state.memory.win):
            raise ValueError("the position does not say which twist ended the game")
        if state.awaiting == DECLARE and self.declarations(state) == [STRIKE]:
            raise ValueError("the position asks a side with nothing to declare to declare")
        return state
