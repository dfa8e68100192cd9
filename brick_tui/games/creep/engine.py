"""The rules of Creep & Grief: the turn's course. Each mechanism has a file of its own."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from random import Random
from typing import Any

from brick_tui.core.dice import Die, Face
from brick_tui.core.engine import AGREED, OVER, RESIGNED, Engine, Events, Outcome, Position
from brick_tui.core.errors import IllegalMove
from brick_tui.games.creep import blasts, notation, position, refusals
from brick_tui.games.creep.actions import Repair, Reroll
from brick_tui.games.creep.board import Board
from brick_tui.games.creep.decided import is_decided
from brick_tui.games.creep.legal import LegalMoves
from brick_tui.games.creep.lister import Lister
from brick_tui.games.creep.movement import MOVEMENTS
from brick_tui.games.creep.movement import steps_of as steps_of
from brick_tui.games.creep.notation import ATTACK, REPAIR, SUMMON, WALK, Move
from brick_tui.games.creep.settings import CREEPER_FACE, CreepRules
from brick_tui.games.creep.squares import Squares, carry_charge, to_pile
from brick_tui.games.creep.standing import Standing, ended
from brick_tui.games.creep.state import (
    DAMAGE,
    DEFENCE,
    MOVE,
    REROLL,
    ROLL,
    Attacked,
    Blast,
    DiceLost,
    State,
    Summoned,
    Walked,
)
from brick_tui.games.creep.turns import Turns

_ORDINARY = 'For ordinary dice, play the ruleset "creep-d6"'
_ORDINARY_ACTION = f"{_ORDINARY}, and type C for a 5 or 6."

_state = partial(tuple.__new__, State)  # from all of its fields, at half the cost of State()


class CreepEngine(Engine[State]):
    revision = 1
    rules: CreepRules

    def __init__(self, rules: CreepRules, seats: int, first: int, clockwise: bool) -> None:
        super().__init__(rules, seats, first, clockwise)
        self.board = board = Board(rules.board.map)
        self.letters = board.seat_letters(seats)
        self.houses = tuple(board.houses[letter] for letter in self.letters)
        self.last_standing = rules.rules.end == "last-standing"
        self.movement = MOVEMENTS[rules.rules.movement](board, rules.rules)
        self.squares = Squares(board, rules.squares)
        self.standing = Standing(rules, seats)
        self.turns = Turns(rules, seats, first, clockwise)
        self.reroll, self.repair = Reroll(rules), Repair(rules, seats)
        self.read_move = lru_cache(4096)(partial(notation.read_move, board))
        self._dice = {
            REROLL: (Die("action", rules.dice.action_faces, _ORDINARY_ACTION),),
            DAMAGE: (Die("damage", rules.dice.damage_faces, f"{_ORDINARY}."),),
            DEFENCE: (Die("defence", rules.dice.defence_faces),),
        }
        self._spell_summons = lru_cache(256)(partial(notation.spell_summons, board))
        self._lister = Lister(self.movement, sum(self.houses))

    def start(self) -> State:
        creepers = self.board.starting
        pile = self.rules.setup.creepers - creepers.bit_count()
        return State(ROLL, self.first, 1, (), creepers, pile, self.repair.sizes)

    def dice_due(self, state: State) -> tuple[Die, ...]:
        if state.awaiting == ROLL:
            return self._dice[REROLL] * self.turns.dice_count(state)
        return self._dice.get(state.awaiting, ())

    def summon_squares(self, state: State) -> int:
        """Where a creeper face can summon. While there is nowhere, it counts as a 1."""
        return self.board.spawn & ~state.creepers if state.pile else 0

    def victims(self, state: State) -> list[int]:
        """The seats whose houses can be attacked."""
        return [seat for seat in self.standing.rivals[state.seat] if state.blocks[seat]]

    def targets(self, state: State) -> int:
        """The squares of the houses that can be attacked."""
        squares = 0
        for seat in self.standing.rivals[state.seat]:
            if state.blocks[seat]:
                squares |= self.houses[seat]
        return squares

    def _summons_and_steps(self, state: State) -> tuple[int, tuple[Face, ...]]:
        """Where the dice in hand can summon, and those of them that count as steps."""
        dice = state.dice
        if CREEPER_FACE in dice and (squares := self.summon_squares(state)):
            return squares, tuple([die for die in dice if die != CREEPER_FACE])
        return 0, dice

    def legal(self, state: State) -> LegalMoves:
        """The moves of a state in which a die is to be spent, without listing them."""
        summons, dice = self._summons_and_steps(state)
        reached = self._lister.reached(dice, state.creepers, self.targets(state)) if dice else {}
        repairs, rerolls = self.repair.dice(state), self.reroll.dice(state)
        return LegalMoves(self.board, summons, reached, repairs, rerolls)

    def choices(self, state: State) -> list[str]:
        if state.awaiting != MOVE:
            return [] if state.awaiting == OVER else [ROLL]
        summons, dice = self._summons_and_steps(state)
        moves = self._lister.moves(dice, state.creepers, self.targets(state)) if dice else []
        if summons:
            moves[:0] = self._spell_summons(summons)
        if self.repair.faces or self.reroll.per_turn:
            moves += notation.spell_actions(self.repair.dice(state), self.reroll.dice(state))
        return moves

    def some_choices(self, state: State, most: int) -> list[str]:
        moves = self.legal(state) if state.awaiting == MOVE else self.choices(state)
        return list(islice(moves, most))

    def random_choice(self, state: State, random: Random) -> str:
        if state.awaiting == MOVE:
            return self.legal(state).at_random(random)
        return random.choice(self.choices(state))

    def path(self, state: State, move: Move) -> tuple[int, ...]:
        """The squares that a legal move takes its creeper over, before any square acts on it."""
        verb, die, start, goal = move
        if verb not in (WALK, ATTACK):
            return (start,) if verb == SUMMON else ()
        steps = self.movement.steps_taken(start, goal, steps_of(die), state.creepers)
        return self.movement.path(start, goal, steps, state.creepers)

    def choose(self, state: State, move: str, events: Events = None) -> State:
        parsed = self.read_move(move)
        if refusal := self._refusal(state, parsed):
            raise IllegalMove(refusal)
        after = self.spend(state, parsed, events)
        if after.blocks is not state.blocks and (ending := self.standing.ending(after)):
            return ended(after, ending)
        return self._go_on(after, events)

    def _refusal(self, state: State, move: Move) -> str:
        """Why a move is not legal, or "" if it is."""
        verb, die, start, goal = move
        if state.awaiting != MOVE or die not in state.dice:
            return refusals.no_die(state, move)
        if verb == SUMMON:
            free = self.summon_squares(state)
            return "" if free & goal else refusals.no_summons(self.board, state, move, free)
        if not goal:
            action = self.repair if verb == REPAIR else self.reroll
            return "" if die in action.dice(state) else action.refusal(state)
        if die == CREEPER_FACE and self.summon_squares(state):
            return "A creeper face must summon while a spawn square is free."
        movement, creepers = self.movement, state.creepers
        if not creepers >> start & 1:
            return f"There is no creeper on {self.board.names[start]}."
        if verb == WALK:
            can_walk = movement.ends(start, steps_of(die), creepers) & goal
            return "" if can_walk else refusals.no_walk(movement, state, move)
        _, entered = movement.reach(movement.fronts_from(start, steps_of(die), creepers), creepers)
        if goal & entered & self.targets(state):
            return ""
        team = self.standing.team_of[state.seat]
        return refusals.no_attack(movement, self.letters, team, state, move)

    def spend(self, state: State, move: Move, events: Events = None) -> State:
        """Make a move that is known to be legal, without ending the turn or the game."""
        verb, die, start, goal = move
        _, seat, number, dice, creepers, pile, blocks, out, charges, taken, turn, _, _ = state
        spent = dice.index(die)
        dice = dice[:spent] + dice[spent + 1 :]
        if verb == WALK:
            creepers = creepers ^ 1 << start | goal
        elif verb == SUMMON:
            creepers, pile = creepers | goal, pile - 1
        after: State = _state(
            (MOVE, seat, number, dice, creepers, pile, blocks, out, charges, taken, turn, None, "")
        )
        if verb == WALK:
            if events is not None:
                events.append(Walked(seat, self.path(state, move)))
            return self._land(after, move, events) if self.squares.special else after
        if verb == SUMMON:
            if events is not None:
                events.append(Summoned(seat, start))
            return after
        if verb == ATTACK:
            return self._attack(after, move, events)
        return (self.repair if verb == REPAIR else self.reroll).apply(after, die, events)

    def _land(self, state: State, walk: Move, events: Events) -> State:
        end = walk.goal.bit_length() - 1
        state = carry_charge(state, walk.start, end)
        if not walk.goal & self.squares.special:
            return state
        return self.squares.act(state, end, self.standing.can_gain(state, state.seat), events)

    def _attack(self, state: State, move: Move, events: Events) -> State:
        _, die, start, house = move
        victim = self.houses.index(house)
        bonus = charge = state.charge_on(start)
        if self.rules.rules.leftover_steps_add_damage:
            steps = steps_of(die)
            bonus += steps - self.movement.steps_taken(start, house, steps, state.creepers)
        if events is not None:
            events.append(Attacked(state.seat, self.path(state, move), victim, bonus, charge))
        return State(DAMAGE, *to_pile(state, start)[1:11], Blast(state.seat, victim, bonus))

    def roll(self, state: State, faces: Sequence[Face], events: Events = None) -> State:
        if (blast := state.blast) is None:
            is_first = state.awaiting == ROLL
            turn = self.turns.after_roll(state, faces, events) if is_first else state.turn
            dice = (*state.dice, *faces)
            state = _state((MOVE, state.seat, state.round, dice, *state[4:10], turn, None, ""))
            return self._go_on(state, events)
        can_gain = self.standing.can_gain(state, blast.attacker)
        state = blasts.roll(self.rules, state, blast, int(faces[0]), can_gain, events)
        if ending := self.standing.ending(state):
            return ended(state, ending)
        return self._go_on(state, events)

    def _go_on(self, state: State, events: Events) -> State:
        """End the turn if no die is due, and none can be used."""
        if state.awaiting != MOVE:
            return state
        if state.dice:
            if self._can_move(state):
                return state
            if events is not None:
                events.append(DiceLost(state.seat, state.dice))
        return self.turns.next_turn(state, events)

    def _can_move(self, state: State) -> bool:
        # Nearly always, some creeper can take one step, or the first that is tried can walk with
        # the shortest die. If that is a creeper face which may not walk, it can summon.
        dice, creepers, board = state.dice, state.creepers, self.board
        if CREEPER_FACE in dice or 1 in dice:
            can_walk = board.beside(creepers) & board.ground & ~creepers
        else:
            last = creepers.bit_length() - 1
            can_walk = creepers and self.movement.ends(last, steps_of(min(dice)), creepers)
        return bool(can_walk or self.legal(state))

    def takes_turns(self, state: State, seat: int) -> bool:
        return self.turns.takes_turns(state, seat)

    def resign(self, state: State, seat: int, events: Events = None) -> State:
        """The player's blocks leave the game, and any others play on without them."""
        if seat in state.resigned:
            raise IllegalMove("That player has already resigned.")
        state = state.with_blocks(seat, 0)._replace(resigned=(*state.resigned, seat))
        if len(self.standing.teams_left(state)) == 1 or self.standing.ending(state):
            return ended(state, RESIGNED)
        if seat == state.mover:
            return self.turns.next_turn(state._replace(seat=seat), events)
        if seat == state.seat:  # a victim, who has nothing left to defend
            state = state._replace(awaiting=MOVE, seat=state.mover, blast=None)
        return self._go_on(state, events)

    def stop(self, state: State) -> State:
        return ended(state, AGREED)

    def outcome(self, state: State) -> Outcome | None:
        return self.standing.outcome(state) if state.awaiting == OVER else None

    def is_decided(self, state: State) -> bool:
        return is_decided(self.rules, self.standing, self.turns, self.squares, state)

    def scores(self, state: State) -> Sequence[int]:
        return state.blocks

    def stage(self, state: State) -> str:
        last = self.turns.last_round
        return f"round {state.round} of {last}" if last else f"round {state.round}"

    def position(self, state: State) -> Position:
        return position.write(self.rules, self.board, state)

    def restore(self, position_data: Mapping[str, Any], /) -> State:
        state = position.read(self.rules, self.board, self.squares, self.standing, position_data)
        is_stuck = state.awaiting == MOVE and not (state.dice and self._can_move(state))
        if is_stuck or (state.awaiting != OVER and self.standing.ending(state)):
            raise ValueError("the position leaves nothing to play")
        return state
