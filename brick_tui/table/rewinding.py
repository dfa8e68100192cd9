"""Taking one's moves back, and playing them again."""

from typing import NamedTuple

from brick_tui.core.engine import GameState
from brick_tui.core.errors import IllegalMove
from brick_tui.core.notation import AGREE, is_ending, is_roll
from brick_tui.core.text import count
from brick_tui.table.seated import Seated


class UndoPlan(NamedTuple):
    moves: int
    past_roll: bool
    """If so, the player is asked first, and the game's record notes it."""


class Rewinding(Seated):
    def _is_own(self, state: GameState, move: str) -> bool:
        """Whether this chair chose the move, as it does not choose what the program rolls."""
        chosen = self.match.manual_dice or not is_roll(move)
        return is_ending(move) or (chosen and self._acts_in(state))

    def _check_undo_allowed(self) -> None:
        if not self.table.allowed.undo or not (self.seats or self.alone):
            raise IllegalMove("Undo is off at this table.")
        if not self.alone and self.match.outcome is not None:
            raise IllegalMove("The game is over.")  # and its seed is out

    def plan_undo(self) -> UndoPlan:
        """How far `undo` would go: to just before this chair's last move."""
        self._check_undo_allowed()
        log = self.match.log
        for index in reversed(range(len(log.moves))):
            if is_ending(log.moves[index]) and not self.alone:
                break
            if log.moves[index] == AGREE and self.table.people and not self._still_playing():
                continue  # it followed the last person's resignation, and goes with that
            if self._is_own(log.states[index], log.moves[index]):
                return UndoPlan(len(log.moves) - index, any(map(is_roll, log.moves[index:])))
        raise IllegalMove("You have no move to take back.")

    async def undo(self, past_roll: bool = False) -> None:
        async with self.table.changing():
            plan = self.plan_undo()
            if plan.past_roll and not past_roll:
                raise IllegalMove("That would go back past a roll, which must be confirmed.")
            log = self.match.log
            seat = log.states[-1 - plan.moves].seat
            who = self.name or self.match.players[seat].name
            for _ in range(plan.moves):
                log.undo()
            text = f'{who} takes back "{self.in_words(log.undone[-1])}"'
            if plan.past_roll:
                text += f", going back {count(plan.moves, 'move')} and past a roll"
                self.match.note(f"{text}.")
            self.table.rewound(f"{text}.")

    async def redo(self) -> None:
        """Play again what was undone, up to this chair's next choice."""
        async with self.table.changing():
            self._check_undo_allowed()
            log = self.match.log
            if not log.undone or not self._is_own(self.match.state, log.undone[-1]):
                raise IllegalMove("You have no move to redo.")
            words = self.in_words(log.undone[-1])
            log.redo()
            while log.undone and self._follows_by_itself(log.undone[-1]):
                log.redo()
            self.table.rewound(f'"{words}" is played again.')

    def _follows_by_itself(self, move: str) -> bool:
        state = self.match.state
        if move == AGREE and self.table.people and not self._still_playing():
            return True
        is_other_person = state.seat in self.table.people - self.seats
        return not self._is_own(state, move) and not is_other_person
