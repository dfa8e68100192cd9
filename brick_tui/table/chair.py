"""One screen's place at a table, and all that it may do there."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from brick_tui.bots import ask_hint, bot_seed
from brick_tui.core.engine import NOBODY, GameState
from brick_tui.core.errors import IllegalMove
from brick_tui.core.game import Hint
from brick_tui.core.notation import AGREE, RESIGN, ROLL, is_ending, is_roll, spell
from brick_tui.core.players import Look
from brick_tui.core.text import capital, clean, count, listing
from brick_tui.table.bot_moves import STAND_IN
from brick_tui.table.clock import say_duration
from brick_tui.table.table import Routine, Table
from brick_tui.table.updates import Changed, Notice, Said
from brick_tui.twists import CHANCE

MAX_CHAT = 200


class UndoPlan(NamedTuple):
    moves: int
    past_roll: bool
    """If so, the player is asked first, and the game's record notes it."""


def _resignation(seat: int) -> str:
    return f"{RESIGN} {seat + 1}"


class Chair:
    """Acts for `seats`: every person's by default, and none for someone who only watches.

    A refused action raises `IllegalMove` with the reason, and changes nothing.
    """

    def __init__(self, table: Table, seats: Iterable[int] | None = None, name: str = "") -> None:
        self.table = table
        self.match = table.match
        self.seats = table.people if seats is None else frozenset(seats)
        self.name = name
        self.alone = seats is None
        """Whether this is the only screen at the table."""
        self.skips_forced = False
        """Whether the screen makes a move that has no alternative, so that undo must pass it."""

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
        if is_roll(move) and match.state.awaiting != CHANCE:
            return "Roll the dice" if move == ROLL else capital(move)
        return match.game.say_move(match.engine, match.state, move, match.players)

    def _still_playing(self) -> list[int]:
        """The people who have not resigned."""
        moves = self.match.history
        return [seat for seat in sorted(self.table.people) if _resignation(seat) not in moves]

    async def play(self, move: str, version: int | None = None) -> None:
        """Make a move. `version` is the table's version when the move was chosen."""
        await self.come_back()
        async with self.table.changing():
            self._check_turn()
            if version is not None and version != self.table.version:
                raise IllegalMove("The game has moved on since you chose that move.")
            if is_ending(spell(move)):
                raise IllegalMove('To stop the game, use "resign" or "end".')
            self.table.play_run(move)

    def roll_on(self) -> None:
        """Roll this chair's dice as they fall due, until it has a decision or the round ends."""
        self._check_turn()
        if self.match.manual_dice:
            raise IllegalMove("With real dice, each roll must be typed.")
        if not self.match.engine.dice_due(self.match.state):
            raise IllegalMove("You have a decision to make first.")
        engine = self.match.engine
        stage = engine.stage(self.match.state)
        self.play_on(
            lambda state: ROLL if engine.dice_due(state) and engine.stage(state) == stage else None
        )

    def play_on(self, routine: Routine) -> None:
        """Have the table move for this chair, until `routine` has no move or one is undone."""
        self.table.play_on(self.seats, routine)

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

    def _is_own(self, state: GameState, move: str) -> bool:
        """Whether this chair chose the move, as it does not choose what the program rolls."""
        if is_ending(move):
            return not self._follows_resignation(move)
        if is_roll(move):
            return self.match.manual_dice and self._acts_in(state)
        is_forced = self.skips_forced and len(self.match.engine.some_choices(state, 2)) == 1
        return self._acts_in(state) and not is_forced

    def _follows_resignation(self, ending: str) -> bool:
        """Whether the table made this ending itself, as the last person had resigned."""
        by_people = {_resignation(seat) for seat in self.table.people}
        return bool(by_people) and ending not in by_people and not self._still_playing()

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
        if is_ending(move):
            return self._follows_resignation(move)
        is_other_person = state.seat in self.table.people - self.seats
        return not self._is_own(state, move) and not is_other_person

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
            self.table.play(_resignation(self.resigning_seat))
            if not self._still_playing():
                self._end_without_people()

    def _end_without_people(self) -> None:
        """People's bot partners give up with them, and any other bots are scored as they stand."""
        match, people = self.match, self.table.people
        teams = [range(len(match.players))] if match.rules.cooperative else match.engine.teams
        sides = (team for team in teams if not people.isdisjoint(team))
        partners = [seat for team in sides for seat in team if seat not in people]
        for ending in (*map(_resignation, partners), AGREE):
            if match.outcome is None and ending not in match.history:
                self.table.play(ending)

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
