"""One screen's place at a table, and all that it may do there."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from brick_tui.bots import ask_hint, bot_seed
from brick_tui.core.errors import IllegalMove
from brick_tui.core.game import Hint
from brick_tui.core.notation import ROLL, is_ending, spell
from brick_tui.core.players import Look
from brick_tui.core.text import clean
from brick_tui.table.ending import Ending
from brick_tui.table.rewinding import Rewinding
from brick_tui.table.updates import Changed, Said

MAX_CHAT = 200


class Chair(Rewinding, Ending):
    """Acts for `seats`: every person's by default, and none for someone who only watches.

    A refused action raises `IllegalMove` with the reason, and changes nothing.
    """

    async def play(self, move: str, version: int | None = None) -> None:
        """Make a move. `version` is the table's version when the move was chosen."""
        await self.come_back()
        async with self.table.changing():
            self._check_turn()
            if version is not None and version != self.table.version:
                raise IllegalMove("The game has moved on since you chose that move.")
            if is_ending(spell(move)):
                raise IllegalMove('To stop the game, use "resign" or "end".')
            self.table.play(move)

    def roll_on(self) -> None:
        """Roll this chair's dice as they fall due, until it has a decision or the round ends."""
        self._check_turn()
        if self.match.manual_dice:
            raise IllegalMove("With real dice, each roll must be typed.")
        if not self.match.engine.dice_due(self.match.state):
            raise IllegalMove("You have a decision to make first.")
        self.keep_rolling()

    def keep_rolling(self) -> None:
        """As `roll_on`, when it may be someone else's move."""
        self.table.roll_on(self.seats)

    async def hint(self) -> Hint:
        if not self.table.allowed.hints:
            raise IllegalMove("Hints are off at this table.")
        self._check_turn()
        match = self.match
        if match.engine.dice_due(match.state):
            return Hint(ROLL, "The dice come first.")
        seed = bot_seed(match.seed, len(match.log.moves))
        return await self.table.runner(partial(ask_hint, match.engine, match.state, seed))

    async def dress(self, seat: int, figures: Sequence[Look]) -> None:
        """Name and colour a seat's figures."""
        async with self.table.changing():
            if seat not in self.seats:
                raise IllegalMove("You can only build your own figures.")
            looks = tuple(look.cleaned() for look in figures)
            players = list(self.match.players)
            players[seat] = replace(players[seat], figures=looks)
            self.match.players = tuple(players)
            self.table.tell(Changed())

    def say(self, text: str) -> None:
        if line := clean(text[:MAX_CHAT]):
            said = Said(self.name, line)
            self.table.chat.append(said)
            self.table.tell(said)
