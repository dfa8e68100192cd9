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
from brick_tui.games.creep import notation, position, refusals
from brick_tui.games.creep.board import Board
from brick_tui.games.creep.lister import Lister
from brick_tui.games.creep.movement import MOVEMENTS
from brick_tui.games.creep.movement import steps_of as steps_of
from brick_tui.games.creep.notation import SUMMON, WALK, Move
from brick_tui.games.creep.settings import CREEPER_FACE, CreepRules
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
        self._lister = Lister(self.movement)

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

    def _targets(self, state: State) -> int:
        """The squares of the houses that can be attacked."""
        squares = 0
        for seat, house in enumerate(self.houses):
            if state.blocks[seat] and seat != state.seat:
                squares |= house
        return squares

    def choices(self, state: State) -> list[str]:
        if state.awaiting != MOVE:
            return [] if state.awaiting == OVER else [ROLL]
        dice = state.dice
        if CREEPER_FACE not in dice or not (squares := self.summon_squares(state)):
            return self._lister.moves(dice, state.creepers, self._targets(state))
        moves = list(self._spell_summons(squares))
        if numbers := tuple([die for die in dice if die != CREEPER_FACE]):
            moves += self._lister.moves(numbers, state.creepers, self._targets(state))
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
        verb, die, start, _ = parsed
        if state.awaiting != MOVE or die not in state.dice:
            raise IllegalMove(refusals.no_die(state, parsed))
        spent = state.dice.index(die)
        dice = state.dice[:spent] + state.dice[spent + 1 :]
        if verb == SUMMON:
            return self._summon(state, parsed, dice, events)
        if die == CREEPER_FACE and self.summon_squares(state):
            raise IllegalMove("A creeper face must summon while a spawn square is free.")
        if not state.creepers >> start & 1:
            raise IllegalMove(f"There is no creeper on {self.board.names[start]}.")
        if verb == WALK:
            return self._walk(state, parsed, dice, events)
        return self._attack(state, parsed, dice, events)

    def _summon(self, state: State, move: Move, dice: tuple[Face, ...], events: Events) -> State:
        squares = self.summon_squares(state)
        if not squares & move.goal:
            raise IllegalMove(refusals.no_summons(self.board, state, move, squares))
        if events is not None:
            events.append(Summoned(state.seat, move.start))
        return self._go_on(state, dice, state.creepers | move.goal, state.pile - 1, events)

    def _walk(self, state: State, move: Move, dice: tuple[Face, ...], events: Events) -> State:
        _, die, start, goal = move
        if not self.movement.ends(start, steps_of(die), state.creepers) & goal:
            raise IllegalMove(refusals.no_walk(self.movement, state, move))
        if events is not None:
            events.append(Walked(state.seat, self.path(state, move)))
        return self._go_on(state, dice, state.creepers ^ 1 << start | goal, state.pile, events)

    def _attack(self, state: State, move: Move, dice: tuple[Face, ...], events: Events) -> State:
        steps = steps_of(move.die)
        distance = self.movement.distance(move.start, move.goal, steps, state.creepers)
        if not distance or not move.goal & self._targets(state):
            raise IllegalMove(refusals.no_attack(self.board, self.letters, state, move))
        victim = self.houses.index(move.goal)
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
        if not dice:
            return self._next_turn(state, creepers, pile, events)
        _, seat, round_number, _, _, _, blocks, resigned, _, _ = state
        state = State(MOVE, seat, round_number, dice, creepers, pile, blocks, resigned)
        if self._can_move(state):
            return state
        if events is not None:
            events.append(DiceLost(seat, dice))
        return self._next_turn(state, creepers, pile, events)

    def _can_move(self, state: State) -> bool:
        # Nearly always, the first creeper that is tried can walk with the shortest die. If that
        # is a creeper face which may not walk, it is because it can summon.
        dice, creepers = state.dice, state.creepers
        steps = 1 if CREEPER_FACE in dice else steps_of(min(dice))
        if creepers and self.movement.ends(creepers.bit_length() - 1, steps, creepers):
            return True
        return bool(self.choices(state))

    def takes_turns(self, state: State, seat: int) -> bool:
        if seat in state.resigned:
            return False
        skip_blockless = self.last_standing and not self.rules.rules.blockless_keep_playing
        return bool(state.blocks[seat]) or not skip_blockless

    def _next_turn(self, state: State, creepers: int, pile: int, events: Events) -> State:
        seat, round_number = state.seat, state.round
        while True:
            seat = (seat + (1 if self.clockwise else -1)) % self.seats
            round_number += seat == self.first
            if self.takes_turns(state, seat):
                break
        if not self.last_standing and round_number > self.rules.rules.rounds:
            return _ended(state._replace(creepers=creepers, pile=pile), self.rules.rules.end)
        if events is not None and round_number != state.round:
            events.append(RoundBegan(round_number))
        return State(ROLL, seat, round_number, (), creepers, pile, state.blocks, state.resigned)

    def resign(self, state: State, seat: int, events: Events = None) -> State:
        """The player's blocks leave the game, and any others play on without them."""
        if seat in state.resigned:
            raise IllegalMove("That player has already resigned.")
        blocks = (*state.blocks[:seat], 0, *state.blocks[seat + 1 :])
        state = state._replace(blocks=blocks, resigned=(*state.resigned, seat))
        if len(state.resigned) == self.seats - 1 or self._one_house_stands(state):
            return _ended(state, RESIGNED)
        if seat == state.seat:
            return self._next_turn(state, state.creepers, state.pile, events)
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
        state = position.read(self.rules, self.board, self.seats, position_data)
        is_stuck = state.awaiting == MOVE and not (state.dice and self._can_move(state))
        if is_stuck or (state.awaiting != OVER and self._one_house_stands(state)):
            raise ValueError("the position leaves nothing to play")
        return state


def _ended(state: State, ending: str) -> State:
    return state._replace(awaiting=OVER, seat=NOBODY, dice=(), blast=None, ending=ending)
