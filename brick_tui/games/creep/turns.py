"""Whose turn comes next, how many dice it has, and the extra turn that matching dice earn."""

from collections.abc import Sequence

from brick_tui.core.changing import changing
from brick_tui.core.dice import Face
from brick_tui.core.engine import Events
from brick_tui.games.creep.settings import CreepRules
from brick_tui.games.creep.standing import ended
from brick_tui.games.creep.state import (
    ROLL,
    ExtraTurnBegan,
    ExtraTurnEarned,
    RoundBegan,
    State,
    Turn,
)

_FRESH = Turn()
_begun = changing(State, "awaiting", "seat", "round", "dice", "turn")


class Turns:
    def __init__(self, rules: CreepRules, seats: int, first: int, clockwise: bool) -> None:
        play, direction = rules.rules, 1 if clockwise else -1
        self._dice = rules.dice
        self._first = first
        self._skip_flat = play.end == "last-standing" and not play.blockless_keep_playing
        self.last_round = play.rounds if play.end == "rounds" else None
        self.following = [
            [(seat + direction * step) % seats for step in range(1, seats + 1)]
            for seat in range(seats)
        ]
        """By seat, all the seats in the order that they play after it."""
        self.after = [order[0] for order in self.following]
        self.places = [(seat - first) * direction % seats for seat in range(seats)]
        """By seat, how many players move before it in a round."""

    def dice_count(self, state: State) -> int:
        """How many action dice this turn has."""
        if state.turn.dice:
            return state.turn.dice
        if state.round == 1 and not state.turn.is_extra:
            counts, place = self._dice.opening_counts, self.places[state.mover]
            if place < len(counts):
                return counts[place]
        return self._dice.action_count

    def after_roll(self, state: State, faces: Sequence[Face], events: Events) -> Turn:
        needed = self._dice.again_on_matching
        if not needed or state.turn.is_extra:
            return state.turn
        face = max(faces, key=faces.count)
        if faces.count(face) < needed:
            return state.turn
        if events is not None:
            events.append(ExtraTurnEarned(state.seat, face, faces.count(face)))
        return state.turn._replace(earned_another=True)

    def takes_turns(self, state: State, seat: int) -> bool:
        return seat not in state.resigned and (not self._skip_flat or state.blocks[seat] > 0)

    def next_turn(self, state: State, events: Events) -> State:
        seat, number = state.seat, state.round
        if state.turn.earned_another and seat not in state.resigned:
            if events is not None:
                events.append(ExtraTurnBegan(seat))
            return state._replace(awaiting=ROLL, dice=(), turn=Turn(is_extra=True))
        while True:
            seat = self.after[seat]
            number += seat == self._first
            if self.takes_turns(state, seat):
                break
        if self.last_round and number > self.last_round:
            return ended(state, "rounds")
        if events is not None and number != state.round:
            events.append(RoundBegan(number))
        return _begun(state, ROLL, seat, number, (), _FRESH)
