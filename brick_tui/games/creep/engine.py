"""The rules of Creep & Grief: the turn's course. Each mechanism has a file of its own."""

from collections.abc import Mapping, Sequence
from typing import Any

from brick_tui.core.changing import changing
from brick_tui.core.dice import Die, Face
from brick_tui.core.engine import AGREED, OVER, RESIGNED, Events, Outcome, Position
from brick_tui.core.errors import IllegalMove
from brick_tui.games.creep import bans, blasts, position
from brick_tui.games.creep.decided import is_decided
from brick_tui.games.creep.movement import steps_of as steps_of
from brick_tui.games.creep.notation import ATTACK, REPAIR, SUMMON, WALK, Move
from brick_tui.games.creep.referee import Referee
from brick_tui.games.creep.refusals import DICE_DUE
from brick_tui.games.creep.settings import CreepRules
from brick_tui.games.creep.squares import carry, to_pile
from brick_tui.games.creep.standing import ended
from brick_tui.games.creep.state import (
    ATTACKER,
    CREEPER,
    DAMAGE,
    DEFENCE,
    MOVE,
    REROLL,
    ROLL,
    Attacked,
    Attacker,
    Blast,
    DiceLost,
    State,
    Summoned,
    Walked,
)
from brick_tui.games.creep.turns import Turns
from brick_tui.games.creep.vocabulary import WORDS
from brick_tui.games.creep.vocabulary.moments import (
    ACTION,
    HIT,
    ROLLED,
    ROUND,
    START,
    TURN,
    TURN_END,
    CreepScene,
)
from brick_tui.twists import NOTHING, USE, WON, Twists

_ORDINARY = 'For ordinary dice, play the ruleset "creep-d6"'
_ORDINARY_ACTION = f"{_ORDINARY}, and type C for a 5 or 6."

_moved = changing(State, "dice", "creepers", "pile")
_rolled = changing(State, "awaiting", "dice", "turn")
_exploding = changing(State, "awaiting", "dice", "blast")


class CreepEngine(Referee):
    revision = 1
    won = staticmethod(ended)

    def __init__(self, rules: CreepRules, seats: int, first: int, clockwise: bool) -> None:
        super().__init__(rules, seats, first, clockwise)
        self.last_standing = rules.rules.end == "last-standing"
        self.turns = Turns(rules, seats, first, clockwise)
        self.twists = Twists(self, WORDS, self)
        self._dice = {
            REROLL: (Die("action", rules.dice.action_faces, _ORDINARY_ACTION),),
            DAMAGE: (Die("damage", rules.dice.damage_faces, f"{_ORDINARY}."),),
            DEFENCE: (Die("defence", rules.dice.defence_faces),),
        }

    def start(self, events: Events = None) -> State:
        creepers = self.board.starting
        state = State(
            awaiting=ROLL,
            seat=self.first,
            round=1,
            dice=(),
            creepers=creepers,
            pile=self.rules.setup.creepers - creepers.bit_count(),
            blocks=self.repair.sizes,
        )
        return self._fire(START, state, events) if self.twisted else state

    def dice_due(self, state: State) -> tuple[Die, ...]:
        if state.awaiting == ROLL:
            return self._dice[REROLL] * self.turns.dice_count(state)
        if state.memory.waiting:
            return self.twists.dice_due(state)
        return self._dice.get(state.awaiting, ())

    def choose(self, state: State, move: str, events: Events = None) -> State:
        if self.twisted:
            if state.memory.waiting:
                return self.twists.answer(state, move, events)
            if move.startswith(USE) and state.awaiting == MOVE:
                return self.twists.use(self.twists.scene(ACTION, state, state.seat), move, events)
            if move.startswith(USE) and state.awaiting in DICE_DUE:
                raise IllegalMove(f"Roll {DICE_DUE[state.awaiting]} first.")
        parsed = self.read_move(move)
        if refusal := self._refusal(state, parsed):
            raise IllegalMove(refusal)
        if self.twists.bans and (ban := bans.ban_on(self.twists, self.houses, state, parsed)):
            raise ban
        after = self.spend(state, parsed, events)
        if self.twisted and parsed.verb in (WALK, SUMMON):
            here = parsed.goal.bit_length() - 1
            if not after.creepers & parsed.goal:
                here = self.squares.exits.get(here, here)
            return self._fire(parsed.verb, after, events, here=here, steps=steps_of(parsed.die))
        if after.blocks is not state.blocks and (ending := self.standing.ending(after)):
            return ended(after, ending)
        return self._go_on(after, events)

    def spend(self, state: State, move: Move, events: Events = None) -> State:
        """Make a move that is known to be legal, without twists, or ending the turn or the game."""
        verb, die, start, goal = move
        spent = state.dice.index(die)
        dice = state.dice[:spent] + state.dice[spent + 1 :]
        if verb == WALK:
            if events is not None:
                events.append(Walked(state.seat, self.path(state, move)))
            after = _moved(state, dice, state.creepers ^ 1 << start | goal, state.pile)
            return (
                self._land(after, move, events) if self.twisted or self.squares.special else after
            )
        if verb == SUMMON:
            if events is not None:
                events.append(Summoned(state.seat, start))
            return _moved(state, dice, state.creepers | goal, state.pile - 1)
        if verb == ATTACK:
            return self._attack(state, dice, move, events)
        action = self.repair if verb == REPAIR else self.reroll
        return action.apply(state._replace(dice=dice), die, events)

    def _land(self, state: State, walk: Move, events: Events) -> State:
        end, squares = walk.goal.bit_length() - 1, self.terrain(state).squares
        state = carry(state, walk.start, end)
        if not walk.goal & squares.special:
            return state
        return squares.act(state, end, self.standing.can_gain(state, state.seat), events)

    def _attack(self, state: State, dice: tuple[Face, ...], move: Move, events: Events) -> State:
        _, die, start, house = move
        victim, steps = self.houses.index(house), steps_of(die)
        bonus = charge = state.charge_on(start)
        if self.rules.rules.leftover_steps_add_damage:
            movement = self.terrain(state).movement
            bonus += steps - movement.steps_taken(start, house, steps, state.creepers)
        if events is not None:
            events.append(Attacked(state.seat, self.path(state, move), victim, bonus, charge))
        blast = Blast(state.seat, victim, bonus)
        if self.twisted:
            blast = blast._replace(creeper=Attacker(start, steps, charge))
            memory = state.memory.without(CREEPER, ATTACKER).moved(CREEPER, start, ATTACKER)
            state = state.with_memory(memory)
        return _exploding(to_pile(state, start), DAMAGE, dice, blast)

    def roll(self, state: State, faces: Sequence[Face], events: Events = None) -> State:
        if state.blast:
            return self._blast(state, state.blast, int(faces[0]), events)
        if state.memory.waiting:
            return self.twists.roll(state, faces, events)
        is_first = state.awaiting == ROLL
        turn = self.turns.after_roll(state, faces, events) if is_first else state.turn
        state = _rolled(state, MOVE, (*state.dice, *faces), turn)
        if self.twisted and is_first:
            return self._fire(ROLLED, state, events)
        return self._go_on(state, events)

    def _blast(self, state: State, blast: Blast, face: int, events: Events) -> State:
        """Apply the damage die or the defence die."""
        can_defend = self.rules.dice.defence_faces and blast.victim not in state.resigned
        if state.awaiting == DAMAGE and can_defend:
            blast = blast._replace(rolled=face)
            return state._replace(awaiting=DEFENCE, seat=blast.victim, blast=blast)
        roll, damage = blasts.damage(state, blast, face, events)
        if blast.creeper:
            square, steps, charge = blast.creeper
            state = state._replace(awaiting=MOVE, seat=blast.attacker, blast=None)
            facts = {"roll": roll, "damage": damage, "steps": steps, "charge": charge}
            return self._fire(ATTACK, state, events, blast.victim, square, **facts)
        state = blasts.land(self.rules, self.standing, state, blast.victim, damage, events)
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
        if self.twisted:
            return self._fire(TURN_END, state, events)
        return self.turns.next_turn(state, events)

    def _next_turn(self, state: State, events: Events) -> State:
        after = self.turns.next_turn(state, events)
        if not self.twisted or after.awaiting == OVER:
            return after
        periods = (TURN,) if after.round == state.round else (TURN, ROUND)
        return self._fire(periods[-1], self.twists.renewed(after, *periods), events)

    def _fire(
        self,
        event: str,
        state: State,
        events: Events,
        them: int = NOTHING,
        here: int = NOTHING,
        **facts: int,
    ) -> State:
        return self.twists.fire(event, state, events, ((state.seat, them),), here, **facts)

    def after(self, scene: CreepScene) -> State:
        """Go on from an event whose twists are all done."""
        event, state, events = scene.event, scene.state, scene.events
        has_left = scene.me in state.resigned
        if event == ATTACK and not has_left:
            victim, damage = scene.them, scene.facts["damage"]
            after = blasts.land(self.rules, self.standing, state, victim, damage, events)
            facts = scene.facts | {"damage": state.blocks[victim] - after.blocks[victim]}
            return self._fire(HIT, after, events, victim, scene.here, **facts)
        if event == HIT:
            state = state.with_memory(state.memory.without(CREEPER, ATTACKER))
        if ending := self.standing.ending(state):
            return ended(state, ending)
        if event == TURN_END or has_left:
            return self._next_turn(state, events)
        if event in (START, ROUND):
            return self._fire(ROUND if event == START else TURN, state, events)
        return self._go_on(state, events)

    def takes_turns(self, state: State, seat: int) -> bool:
        return self.turns.takes_turns(state, seat)

    def resign(self, state: State, seat: int, events: Events = None) -> State:
        """The player's blocks leave the game, and any others play on without them."""
        if seat in state.resigned:
            raise IllegalMove("That player has already resigned.")
        state = state.with_blocks(seat, 0)._replace(resigned=(*state.resigned, seat))
        if len(self.standing.teams_left(state)) == 1:
            return ended(state, RESIGNED)
        if state.memory.waiting:
            return self.twists.skip(state, events) if seat == state.seat else state
        if self.standing.ending(state):
            return ended(state, RESIGNED)
        if seat == state.mover:
            return self._next_turn(state._replace(seat=seat, blast=None), events)
        if seat == state.seat:  # a victim, who has nothing left to defend
            state = state._replace(awaiting=MOVE, seat=state.mover, blast=None)
        return self._go_on(state, events)

    def stop(self, state: State) -> State:
        return ended(state, AGREED)

    def outcome(self, state: State) -> Outcome | None:
        if state.awaiting != OVER:
            return None
        return self.twists.outcome(state) if state.ending == WON else self.standing.outcome(state)

    def is_decided(self, state: State) -> bool:
        return is_decided(self.rules, self.standing, self.turns, self.squares, state)

    def scores(self, state: State) -> Sequence[int]:
        return state.blocks

    def stage(self, state: State) -> str:
        last = self.turns.last_round
        return f"round {state.round} of {last}" if last else f"round {state.round}"

    def position(self, state: State) -> Position:
        return position.write(self.rules, self.board, state) | self.twists.position(state)

    def restore(self, position_data: Mapping[str, Any], /) -> State:
        state = position.read(self.rules, self.terrains, self.standing, position_data)
        state = self.twists.restored(state, position_data)
        if state.awaiting == OVER or state.memory.waiting:
            return state
        is_stuck = state.awaiting == MOVE and not (state.dice and self._can_move(state))
        if is_stuck or self.standing.ending(state):
            raise ValueError("the position leaves nothing to play")
        return state
