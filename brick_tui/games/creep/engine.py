"""The rules of Creep & Grief."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from brick_tui.core.dice import Die, Face
from brick_tui.core.engine import (
    AGREED,
    NOBODY,
    OVER,
    RESIGNED,
    Engine,
    Events,
    Outcome,
    Position,
    best_seats,
)
from brick_tui.core.errors import IllegalMove
from brick_tui.core.text import count, listing
from brick_tui.games.creep import notation, position
from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.movement import MOVEMENTS
from brick_tui.games.creep.notation import SUMMON, WALK, Move
from brick_tui.games.creep.rules import CREEPER_FACE, CreepRules
from brick_tui.games.creep.state import (
    DAMAGE,
    MOVE,
    ROLL,
    Attacked,
    Blast,
    Blasted,
    DiceLost,
    RoundBegan,
    State,
    Summoned,
    Walked,
)

_REASONS = {
    "last-standing": "the last house standing",
    "rounds": "the most blocks after the last round",
    AGREED: "the most blocks when the players agreed to stop",
    RESIGNED: "the last house left after a resignation",
}


def steps_of(die: Face) -> int:
    """A creeper face that cannot summon counts as a 1."""
    return die if isinstance(die, int) else 1


class CreepEngine(Engine[State]):
    revision = 1
    rules: CreepRules

    def __init__(self, rules: CreepRules, seats: int, first: int, clockwise: bool) -> None:
        super().__init__(rules, seats, first, clockwise)
        self.board = board = Board(rules.board.map)
        self.movement = MOVEMENTS[rules.rules.movement](board, rules.rules.must_use_all_steps)
        self.letters = board.seat_letters(seats)
        self.houses = tuple(board.houses[letter] for letter in self.letters)
        self.last_standing = rules.rules.end == "last-standing"
        self._dice = {
            ROLL: (Die("action", rules.dice.action_faces),) * rules.dice.action_count,
            DAMAGE: (Die("damage", rules.dice.damage_faces),),
        }
        self.read_move = lru_cache(4096)(partial(notation.read_move, board))
        self._spell_summons = lru_cache(256)(partial(notation.spell_summons, board))
        self._spell_walks = lru_cache(16384)(partial(notation.spell_walks, board))

    def start(self) -> State:
        setup, head_start = self.rules.setup, self.rules.head_start
        blocks = tuple(
            setup.blocks + (head_start.blocks if seat + 1 == head_start.seat else 0)
            for seat in range(self.seats)
        )
        creepers = self.board.starting
        return State(
            ROLL, self.first, 1, (), creepers, setup.creepers - creepers.bit_count(), blocks
        )

    def dice_due(self, state: State) -> tuple[Die, ...]:
        return self._dice.get(state.awaiting, ())

    def summon_squares(self, state: State) -> int:
        """Where a creeper face can summon. While there is nowhere, it counts as a 1."""
        return self.board.spawn & ~state.creepers if state.pile else 0

    def victims(self, state: State) -> list[int]:
        """The seats whose houses can be attacked."""
        return [seat for seat, blocks in enumerate(state.blocks) if blocks and seat != state.seat]

    def choices(self, state: State) -> list[str]:
        if state.awaiting != MOVE:
            return [] if state.awaiting == OVER else [ROLL]
        moves: list[str] = []
        dice = dict.fromkeys(state.dice)
        if CREEPER_FACE in dice and (squares := self.summon_squares(state)):
            moves += self._spell_summons(squares)
            del dice[CREEPER_FACE]
        for die in dice:
            steps = steps_of(die)
            for start in squares_in(state.creepers):
                ends, entered = self.movement.reach(start, steps, state.creepers)
                moves += self._spell_walks(die, start, ends)
                if entered:
                    moves += [
                        notation.spell_attack(self.board, die, start, self.letters[victim])
                        for victim in self.victims(state)
                        if entered & self.houses[victim]
                    ]
        return moves

    def path(self, state: State, move: Move) -> tuple[int, ...]:
        """The squares that a legal move takes its creeper over."""
        if move.verb == SUMMON:
            return (move.start,)
        steps = steps_of(move.die)
        if move.verb != WALK or not self.movement.exact:
            steps = self.movement.distance(move.start, move.goal, steps, state.creepers)
        return self.movement.path(move.start, move.goal, steps, state.creepers)

    def choose(self, state: State, move: str, events: Events = None) -> State:
        parsed = self.read_move(move)
        if state.awaiting != MOVE:
            raise IllegalMove(
                f"Roll the {'damage die' if state.awaiting == DAMAGE else 'action dice'} first."
            )
        if parsed.die not in state.dice:
            wanted = "creeper face" if parsed.die == CREEPER_FACE else parsed.die
            raise IllegalMove(f"You have no {wanted} to spend: you hold {listing(state.dice)}.")
        spent = state.dice.index(parsed.die)
        dice = state.dice[:spent] + state.dice[spent + 1 :]
        if parsed.verb == SUMMON:
            return self._summon(state, parsed, dice, events)
        if parsed.die == CREEPER_FACE and self.summon_squares(state):
            raise IllegalMove("A creeper face must summon while a spawn square is free.")
        if not state.creepers >> parsed.start & 1:
            raise IllegalMove(f"There is no creeper on {self.board.names[parsed.start]}.")
        if parsed.verb == WALK:
            return self._walk(state, parsed, dice, events)
        return self._attack(state, parsed, dice, events)

    def _summon(self, state: State, move: Move, dice: tuple[Face, ...], events: Events) -> State:
        squares = self.summon_squares(state)
        if not squares:
            cause = "No spawn square is free" if state.pile else "The pile is empty"
            raise IllegalMove(f"{cause}, so the creeper face counts as a 1: walk or attack with C.")
        if not squares & move.goal:
            free = listing((self.board.names[square] for square in squares_in(squares)), "or")
            raise IllegalMove(
                f"{self.board.names[move.start]} is no free spawn square: use {free}."
            )
        if events is not None:
            events.append(Summoned(state.seat, move.start))
        return self._go_on(state, dice, state.creepers | move.goal, state.pile - 1, events)

    def _walk(self, state: State, move: Move, dice: tuple[Face, ...], events: Events) -> State:
        ends, _ = self.movement.reach(move.start, steps_of(move.die), state.creepers)
        if not ends & move.goal:
            raise IllegalMove(self._why_not_walk(state, move))
        if events is not None:
            events.append(Walked(state.seat, self.path(state, move)))
        creepers = state.creepers ^ 1 << move.start | move.goal
        return self._go_on(state, dice, creepers, state.pile, events)

    def _why_not_walk(self, state: State, move: Move) -> str:
        end = self.board.names[move.goal.bit_length() - 1]
        if move.goal == 1 << move.start:
            return "A walk must end on another square."
        if move.goal & state.creepers:
            return f"Another creeper is on {end}."
        if not move.goal & self.board.ground:
            return f"A creeper cannot stand on {end}: it is not open ground."
        amount = "exactly" if self.movement.exact else "at most"
        return (
            f"No way leads from {self.board.names[move.start]} to {end} "
            f"in {amount} {count(steps_of(move.die), 'step')}."
        )

    def _attack(self, state: State, move: Move, dice: tuple[Face, ...], events: Events) -> State:
        if move.goal not in self.houses:
            raise IllegalMove("Nobody lives in that house.")
        victim = self.houses.index(move.goal)
        if victim == state.seat:
            raise IllegalMove("You cannot attack your own house.")
        if not state.blocks[victim]:
            raise IllegalMove(f"House {self.letters[victim]} has no blocks left to destroy.")
        steps = steps_of(move.die)
        distance = self.movement.distance(move.start, move.goal, steps, state.creepers)
        if not distance:
            raise IllegalMove(
                f"The creeper on {self.board.names[move.start]} cannot step into house "
                f"{self.letters[victim]} within {count(steps, 'step')}."
            )
        bonus = steps - distance if self.rules.rules.leftover_steps_add_damage else 0
        if events is not None:
            events.append(Attacked(state.seat, self.path(state, move), victim, bonus))
        return State(
            DAMAGE,
            state.seat,
            state.round,
            dice,
            state.creepers ^ 1 << move.start,
            state.pile + 1,
            state.blocks,
            state.resigned,
            Blast(victim, bonus),
        )

    def roll(self, state: State, faces: Sequence[Face], events: Events = None) -> State:
        if state.blast is None:
            return self._go_on(state, tuple(faces), state.creepers, state.pile, events)
        victim, bonus = state.blast
        blocks = list(state.blocks)
        destroyed = min(int(faces[0]) + bonus, blocks[victim])
        stolen = destroyed if blocks[state.seat] or not self.last_standing else 0
        blocks[victim] -= destroyed
        blocks[state.seat] += stolen
        if events is not None:
            events.append(Blasted(state.seat, victim, destroyed, stolen, blocks[victim]))
        state = state._replace(blocks=tuple(blocks))
        if self._one_house_stands(state):
            return _ended(state, self.rules.rules.end)
        return self._go_on(state, state.dice, state.creepers, state.pile, events)

    def _one_house_stands(self, state: State) -> bool:
        return self.last_standing and state.blocks.count(0) == self.seats - 1

    def _go_on(
        self, state: State, dice: tuple[Face, ...], creepers: int, pile: int, events: Events
    ) -> State:
        """Carry on with these dice and creepers, or end the turn if no die can be used."""
        state = State(
            MOVE, state.seat, state.round, dice, creepers, pile, state.blocks, state.resigned
        )
        if dice and self._can_move(state):
            return state
        if dice and events is not None:
            events.append(DiceLost(state.seat, dice))
        return self._next_turn(state, events)

    def _can_move(self, state: State) -> bool:
        if CREEPER_FACE in state.dice and self.summon_squares(state):
            return True
        for die in state.dice:
            for start in squares_in(state.creepers):
                ends, entered = self.movement.reach(start, steps_of(die), state.creepers)
                if ends or any(entered & self.houses[seat] for seat in self.victims(state)):
                    return True
        return False

    def takes_turns(self, state: State, seat: int) -> bool:
        if seat in state.resigned:
            return False
        skip_blockless = self.last_standing and not self.rules.rules.blockless_keep_playing
        return bool(state.blocks[seat]) or not skip_blockless

    def _next_turn(self, state: State, events: Events) -> State:
        seat, round_number = state.seat, state.round
        while True:
            seat = (seat + (1 if self.clockwise else -1)) % self.seats
            round_number += seat == self.first
            if self.takes_turns(state, seat):
                break
        if not self.last_standing and round_number > self.rules.rules.rounds:
            return _ended(state, self.rules.rules.end)
        if events is not None and round_number != state.round:
            events.append(RoundBegan(round_number))
        return State(
            ROLL, seat, round_number, (), state.creepers, state.pile, state.blocks, state.resigned
        )

    def resign(self, state: State, seat: int, events: Events = None) -> State:
        """The player's blocks leave the game, and any others play on without them."""
        if seat in state.resigned:
            raise IllegalMove("That player has already resigned.")
        blocks = (*state.blocks[:seat], 0, *state.blocks[seat + 1 :])
        state = state._replace(blocks=blocks, resigned=(*state.resigned, seat))
        if len(state.resigned) == self.seats - 1 or self._one_house_stands(state):
            return _ended(state, RESIGNED)
        if seat == state.seat:
            return self._next_turn(state, events)
        if state.awaiting == MOVE:
            return self._go_on(state, state.dice, state.creepers, state.pile, events)
        return state

    def stop(self, state: State) -> State:
        return _ended(state, AGREED)

    def outcome(self, state: State) -> Outcome | None:
        if state.awaiting != OVER:
            return None
        staying = (seat for seat in range(self.seats) if seat not in state.resigned)
        return Outcome(best_seats(state.blocks, staying), _REASONS[state.ending])

    def scores(self, state: State) -> Sequence[int]:
        return state.blocks

    def stage(self, state: State) -> str:
        return f"round {state.round}" + (
            "" if self.last_standing else f" of {self.rules.rules.rounds}"
        )

    def position(self, state: State) -> Position:
        return position.write(self.board, state)

    def restore(self, position_data: Mapping[str, Any], /) -> State:
        return position.read(self.rules, self.board, self.seats, position_data)


def _ended(state: State, ending: str) -> State:
    return state._replace(awaiting=OVER, seat=NOBODY, dice=(), blast=None, ending=ending)
