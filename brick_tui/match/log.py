"""The moves of a game and the state after each: playing them, and taking them back."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from brick_tui.core.dice import DiceStream, Die, Face, read_faces
from brick_tui.core.engine import NOBODY, Engine, Event, Events, Resigned, Rolled
from brick_tui.core.errors import IllegalMove
from brick_tui.core.notation import AGREE, RESIGN, ROLL, is_ending, is_roll

MAX_MOVES = 200_000
RETOLD_MOVES = 32  # about as many as the story shows to someone who sits down
_NOT_CHOICES = (ROLL, RESIGN, AGREE)


@dataclass(frozen=True)
class Step:
    """One move, with all that a view needs to show it."""

    index: int
    seat: int
    move: str
    before: Any
    after: Any
    events: tuple[Event, ...]


class Note(NamedTuple):
    """A line in the game's record, such as that a roll was taken back."""

    after_move: int
    text: str


class Log:
    def __init__(self, engine: Engine[Any], dice: DiceStream, manual_dice: bool) -> None:
        self.engine = engine
        self.dice = dice
        self.manual_dice = manual_dice
        self.moves: list[str] = []
        self.states: list[Any] = [engine.start()]
        """`states[i]` comes before `moves[i]`."""
        self.undone: list[str] = []
        """Moves taken back, with the next to redo last."""
        self.earlier: list[str] = []
        """Moves made under an older revision of the engine, which led to `states[0]`."""
        self.inherited = 0
        """How many of `moves` a fork took from its parent, whose seed rolled them."""
        # Each screen at a table asks for the same few, and twists can make one dear to replay.
        self._recent_steps = deque[Step](maxlen=2 * RETOLD_MOVES if engine.twisted else 8)

    def play(self, move: str, events: Events = None) -> None:
        state = self.states[-1]
        if state.seat == NOBODY:
            raise IllegalMove("The game is over.")
        if move != ROLL:
            if not isinstance(move, str):
                raise IllegalMove('A move is text, such as "roll".')
            move = self.engine.spell(move)
        if len(self.moves) + len(self.earlier) >= MAX_MOVES and not is_ending(move):
            raise IllegalMove(
                f"This game has reached the limit of {MAX_MOVES:,} moves. End it by agreement."
            )
        if move == ROLL and not self.manual_dice:
            faces = self.dice.roll(state.seat, dice := self._dice_due(state))
            if events is not None:
                events.append(Rolled(state.seat, dice, tuple(faces)))
            self.states.append(self.engine.roll(state, faces, events))
            self.moves.append(_spell_roll(*faces))
        elif not move.startswith(_NOT_CHOICES):
            self.states.append(self.engine.choose(state, move, events))
            self.moves.append(move)
        elif is_roll(move) and not self.manual_dice:
            self._dice_due(state)
            raise IllegalMove('The program rolls the dice in this game, so just say "roll".')
        else:
            self.append(move, events)
        if self.undone:
            if self.undone[-1] == self.moves[-1]:
                self.undone.pop()
            else:
                self.undone.clear()

    def play_step(self, move: str) -> Step:
        """As `play` and then `step`, without making the move twice."""
        index, before, events = len(self.moves), self.states[-1], list[Event]()
        self.play(move, events)
        step = Step(index, before.seat, self.moves[-1], before, self.states[-1], tuple(events))
        self._recent_steps.append(step)
        return step

    def append(self, move: str, events: Events = None) -> None:
        """Add a move in standard spelling, taking a roll's faces as given."""
        state = self.states[-1]
        self.states.append(self._apply(state, move, events))
        self.moves.append(move)
        if is_roll(move):
            self.dice.advance(state.seat, self.engine.dice_due(state))

    def _dice_due(self, state: Any) -> tuple[Die, ...]:
        dice = self.engine.dice_due(state)
        if not dice:
            example = self.engine.some_choices(state, 1)[0]
            raise IllegalMove(f'No dice are due. Make a move, like "{example}".')
        return dice

    def _apply(self, state: Any, move: str, events: Events) -> Any:
        if state.seat == NOBODY:
            raise IllegalMove("The game is over.")
        verb, _, rest = move.partition(" ")
        if verb == ROLL:
            dice = self._dice_due(state)
            faces = read_faces(dice, rest.split())
            if events is not None:
                events.append(Rolled(state.seat, dice, tuple(faces)))
            return self.engine.roll(state, faces, events)
        if verb == RESIGN:
            numbers = [str(seat + 1) for seat in range(self.engine.seats)]
            if rest not in numbers:
                raise IllegalMove(f'Give the number of the player who resigns, like "{RESIGN} 1".')
            if events is not None:
                events.append(Resigned(numbers.index(rest)))
            return self.engine.resign(state, numbers.index(rest), events)
        if move == AGREE:
            return self.engine.stop(state)
        return self.engine.choose(state, move, events)

    def undo(self) -> None:
        if not self.moves:
            raise IllegalMove("There is no move to take back.")
        self.states.pop()
        self.undone.append(self.moves.pop())
        self.inherited = min(self.inherited, len(self.moves))
        if is_roll(self.undone[-1]):
            state = self.states[-1]
            self.dice.advance(state.seat, self.engine.dice_due(state), by=-1)

    def redo(self) -> None:
        if not self.undone:
            raise IllegalMove("There is no move to redo.")
        move = self.undone[-1]
        self.play(ROLL if is_roll(move) and not self.manual_dice else move)

    def step(self, index: int) -> Step:
        index %= len(self.moves)
        before, move = self.states[index], self.moves[index]
        for step in tuple(self._recent_steps):
            if step.index == index and step.before is before and step.move == move:
                return step
        events: list[Event] = []
        after = self._apply(before, move, events)
        self._recent_steps.append(
            step := Step(index, before.seat, move, before, after, tuple(events))
        )
        return step

    def steps(self, start: int = 0, stop: int | None = None) -> Iterator[Step]:
        return map(self.step, range(len(self.moves))[start:stop])


@lru_cache(maxsize=4096)
def _spell_roll(*faces: Face) -> str:
    return " ".join([ROLL, *map(str, faces)])
