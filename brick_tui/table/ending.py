"""Ending a game early, and going on without someone whose time is up."""

from brick_tui.core.errors import IllegalMove
from brick_tui.core.notation import AGREE, RESIGN
from brick_tui.core.text import listing
from brick_tui.table.clock import say_duration
from brick_tui.table.seated import Seated
from brick_tui.table.thinking import STAND_IN
from brick_tui.table.updates import Changed, Notice


class Ending(Seated):
    @property
    def resigning_seat(self) -> int:
        """Who `resign` would resign: whoever's move it is, if they sit here."""
        if self.match.outcome is not None:
            raise IllegalMove("The game is over.")
        seats = [seat for seat in self._still_playing() if seat in self.seats]
        if not seats:
            raise IllegalMove("You are only watching this game.")
        return int(self.match.state.seat) if self.match.state.seat in seats else seats[0]

    async def resign(self) -> None:
        await self.come_back()
        async with self.table.changing():
            self.table.play(f"{RESIGN} {self.resigning_seat + 1}")
            if self.match.outcome is None and not self._still_playing():
                self.table.play(AGREE)

    async def agree_to_end(self) -> None:
        """End the game as it stands, once every person in it has agreed.

        Nobody else need agree if it is decided, and never someone whose time is up.
        """
        await self.come_back()
        async with self.table.changing():
            table = self.table
            if not self.alone or self.match.outcome is not None:
                _ = self.resigning_seat  # refuses watchers, and a finished game
            table.agreed |= self.seats
            late = table.overdue_seat
            waiting = [seat for seat in self._still_playing() if seat not in {*table.agreed, late}]
            if table.decided or not waiting:
                if not table.decided and late is not None and late not in table.agreed:
                    self._record(f"{self.match.players[late].name} has run out of time.")
                table.play(AGREE)
                return
            names = listing(self.match.players[seat].name for seat in waiting)
            table.tell(Notice(f"{self.name} offers to end the game as it stands, if {names} will."))

    @property
    def may_finish(self) -> bool:
        """Whether the game is decided, and `agree_to_end` would end it at once."""
        return self.table.decided and (self.alone or self._is_playing)

    @property
    def may_hand_over(self) -> bool:
        """Whether someone else's time is up, so that this chair need not wait for them."""
        late = self.table.overdue_seat
        return late is not None and late not in self.seats and self._is_playing

    @property
    def _is_playing(self) -> bool:
        return not self.seats.isdisjoint(self._still_playing())

    @property
    def handed_over(self) -> bool:
        """Whether a bot is playing for this chair, until `come_back`."""
        return self.match.outcome is None and not self.seats.isdisjoint(self.table.handed_over)

    async def hand_over(self) -> None:
        """Let a bot play for the person whose time is up, until they come back."""
        async with self.table.changing():
            if not self.may_hand_over:
                raise IllegalMove(self._why_not_hand_over())
            seat = self.match.state.seat
            self.table.handed_over.add(seat)
            name = self.match.players[seat].name
            self._record(f"The {STAND_IN} bot plays for {name}, who has run out of time.")

    def _why_not_hand_over(self) -> str:
        _ = self.resigning_seat  # refuses watchers, and a finished game
        seat, left = self.match.state.seat, self.table.time_left
        if not self.table.clock.limit:
            return "This table has no time limit."
        if seat in self.seats or left is None:
            return "Nobody is keeping you waiting."
        return f"{self.match.players[seat].name} still has {say_duration(left)} for this move."

    async def come_back(self) -> None:
        """Take this chair's seats back from the bot, if it has them."""
        if not self.handed_over:
            return
        async with self.table.changing():
            for seat in sorted(self.seats & self.table.handed_over):
                self.table.handed_over.remove(seat)
                if seat == self.match.state.seat:
                    self.table.clock.restart()
                self._record(f"{self.match.players[seat].name} takes over from the bot.")

    def _record(self, text: str) -> None:
        self.match.note(text)
        self.table.tell(Notice(text))
        self.table.tell(Changed())
