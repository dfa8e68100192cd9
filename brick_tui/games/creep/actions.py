"""The uses of a die that move no creeper: a re-roll and a repair."""

from brick_tui.core.dice import Face
from brick_tui.core.engine import Events
from brick_tui.core.text import count, listing
from brick_tui.games.creep.settings import CreepRules
from brick_tui.games.creep.state import REROLL, Repaired, Rerolled, State


class Reroll:
    def __init__(self, rules: CreepRules) -> None:
        self.per_turn = rules.actions.reroll.per_turn

    def left(self, state: State) -> int:
        return self.per_turn - state.turn.rerolls_used

    def dice(self, state: State) -> list[Face]:
        """The different dice that can be thrown again."""
        return list(dict.fromkeys(state.dice)) if self.left(state) else []

    def refusal(self, state: State) -> str:
        if not self.per_turn:
            return "These rules have no re-rolls."
        return f"You have no re-roll left: a turn has {count(self.per_turn, 're-roll')}."

    def apply(self, state: State, die: Face, events: Events) -> State:
        if events is not None:
            events.append(Rerolled(state.seat, die))
        turn = state.turn._replace(rerolls_used=state.turn.rerolls_used + 1)
        return state._replace(awaiting=REROLL, turn=turn)


class Repair:
    def __init__(self, rules: CreepRules, seats: int) -> None:
        self.faces = list(dict.fromkeys(rules.actions.repair.faces))
        self.sizes = tuple(map(rules.starting_blocks, range(seats)))
        self._blocks = rules.actions.repair.blocks
        self._fewest = 1 if rules.rules.end == "last-standing" else 0

    def gain(self, state: State) -> int:
        """The blocks that a repair would add now, which is 0 if none is allowed."""
        held = state.blocks[state.seat]
        return max(0, min(self._blocks, self.sizes[state.seat] - held)) * (held >= self._fewest)

    def dice(self, state: State) -> list[Face]:
        """The different dice that can repair."""
        return [face for face in self.faces if face in state.dice and self.gain(state)]

    def refusal(self, state: State) -> str:
        if not self.faces:
            return "These rules have no repairs."
        if self.gain(state):
            return f"Only a die that shows {listing(self.faces, 'or')} can repair."
        if not state.blocks[state.seat]:
            return "Your house is flat, so there is nothing left to repair."
        size = count(self.sizes[state.seat], "block")
        return f"Your house needs no repair: repairs stop at its starting size, {size}."

    def apply(self, state: State, die: Face, events: Events) -> State:
        gained = self.gain(state)
        if events is not None:
            events.append(Repaired(state.seat, die, gained))
        return state.with_blocks(state.seat, state.blocks[state.seat] + gained)
