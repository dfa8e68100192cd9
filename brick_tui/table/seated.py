"""Which seats one screen acts for."""

from collections.abc import Iterable

from brick_tui.core.engine import NOBODY, GameState
from brick_tui.core.errors import IllegalMove
from brick_tui.core.notation import AGREE, RESIGN, ROLL, is_ending, is_roll
from brick_tui.table.table import Table


class Seated:
    def __init__(self, table: Table, seats: Iterable[int] | None = None, name: str = "") -> None:
        self.table = table
        self.match = table.match
        self.seats = table.people if seats is None else frozenset(seats)
        self.name = name
        self.alone = seats is None
        """Whether this is the only screen at the table."""

    @property
    def to_act(self) -> bool:
        """Whether the game waits for this chair."""
        return self._acts_in(self.match.state) and not self.table.busy

    def _acts_in(self, state: GameState) -> bool:
        if state.seat in self.table.people or state.seat == NOBODY:
            return state.seat in self.seats
        # A bot has no hands, so people roll its real dice for it.
        may_roll = self.match.manual_dice and (self.alone or bool(self.seats))
        return may_roll and bool(self.match.engine.dice_due(state))

    def _check_turn(self) -> None:
        seat = self.match.state.seat
        if seat == NOBODY:
            raise IllegalMove("The game is over.")
        if not self._acts_in(self.match.state):
            raise IllegalMove(f"It is {self.match.players[seat].name}'s move.")

    def in_words(self, move: str) -> str:
        """A move that is legal now, as an order: "Send the creeper on f6 to g8"."""
        match = self.match
        if is_ending(move):
            return "End the game" if move == AGREE else "Resign"
        if is_roll(move):
            return "Roll the dice" if move == ROLL else move.capitalize().replace(" c", " C")
        return match.game.say_move(match.engine, match.state, move, match.players)

    def _still_playing(self) -> list[int]:
        """The people who have not resigned."""
        moves = self.match.history
        return [seat for seat in sorted(self.table.people) if f"{RESIGN} {seat + 1}" not in moves]
