"""Which moves are legal in Creep & Grief, and why the others are not."""

from functools import lru_cache, partial
from itertools import islice
from random import Random

from brick_tui.core.dice import Face
from brick_tui.core.engine import OVER, Engine
from brick_tui.core.errors import IllegalMove
from brick_tui.games.creep import bans, notation, refusals
from brick_tui.games.creep.actions import Repair, Reroll
from brick_tui.games.creep.legal import LegalMoves
from brick_tui.games.creep.movement import steps_of
from brick_tui.games.creep.notation import ATTACK, REPAIR, SUMMON, WALK, Move
from brick_tui.games.creep.settings import CREEPER_FACE, CreepRules
from brick_tui.games.creep.standing import Standing
from brick_tui.games.creep.state import MOVE, ROLL, State
from brick_tui.games.creep.terrain import Terrain, Terrains
from brick_tui.games.creep.vocabulary.moments import ACTION, CreepScene
from brick_tui.twists import Twists


class Referee(Engine[State]):
    """`board`, `squares` and `movement` are the map as drawn. `terrain` has them as they stand."""

    rules: CreepRules
    twists: Twists[State]

    def __init__(self, rules: CreepRules, seats: int, first: int, clockwise: bool) -> None:
        super().__init__(rules, seats, first, clockwise)
        self.terrains = Terrains(rules, seats)
        self.board, self.squares, self.movement, _ = self.terrains.drawn
        self.letters = self.board.seat_letters(seats)
        self.houses = self.terrains.houses
        self.standing = Standing(rules, seats)
        self.reroll, self.repair = Reroll(rules), Repair(rules, seats)
        self.read_move = lru_cache(4096)(partial(notation.read_move, self.board))
        self._spell_summons = lru_cache(256)(partial(notation.spell_summons, self.board))

    def terrain(self, state: State) -> Terrain:
        return self.terrains.painted(state.paint) if state.paint else self.terrains.drawn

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

    def open_scene(self, state: State) -> CreepScene | None:
        """Where twists' actions can be used now, if the rules have any."""
        if state.awaiting == MOVE and ACTION in self.twists.at:
            return self.twists.scene(ACTION, state, state.seat)
        return None

    def uses(self, state: State) -> list[str]:
        scene = self.open_scene(state)
        return self.twists.usable(scene) if scene else []

    def legal(self, state: State) -> LegalMoves:
        """The moves of a state in which a die is to be spent, without listing them."""
        summons, dice = self._summons_and_steps(state)
        board, _, _, lister = self.terrain(state)
        reached = every = lister.reached(dice, state.creepers, self.targets(state)) if dice else {}
        if self.twists.bans:
            reached = bans.allowed(self.twists, self.houses, state, every)
        repairs, rerolls = self.repair.dice(state), self.reroll.dice(state)
        return LegalMoves(board, summons, reached, repairs, rerolls, self.uses(state), every)

    def choices(self, state: State) -> list[str]:
        if state.awaiting != MOVE:
            if state.memory.waiting:
                return self.twists.choices(state)
            return [] if state.awaiting == OVER else [ROLL]
        summons, dice = self._summons_and_steps(state)
        lister, targets = self.terrain(state).lister, self.targets(state)
        if not dice:
            moves = []
        elif self.twists.bans:
            reached = lister.reached(dice, state.creepers, targets)
            moves = lister.spelt(bans.allowed(self.twists, self.houses, state, reached))
        else:
            moves = lister.moves(dice, state.creepers, targets)
        if summons:
            moves[:0] = self._spell_summons(summons)
        if self.repair.faces or self.reroll.per_turn:
            moves += notation.spell_actions(self.repair.dice(state), self.reroll.dice(state))
        return moves + self.uses(state) if self.twisted else moves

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
        movement = self.terrain(state).movement
        steps = movement.steps_taken(start, goal, steps_of(die), state.creepers)
        return movement.path(start, goal, steps, state.creepers)

    def refusal(self, state: State, move: str) -> str:
        """Why a move is not legal, or "" if it is."""
        try:
            self.choose(state, move)
        except IllegalMove as error:
            return str(error)
        return ""

    def _refusal(self, state: State, move: Move) -> str:
        """The same, bans apart."""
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
        movement, creepers = self.terrain(state).movement, state.creepers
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

    def _can_move(self, state: State) -> bool:
        # Nearly always, some creeper can take one step, or the first that is tried can walk with
        # the shortest die. If that is a creeper face which may not walk, it can summon.
        dice, creepers = state.dice, state.creepers
        board, _, movement, _ = self.terrain(state)
        if self.twisted and not bans.ON_WALKING.isdisjoint(self.twists.bans):
            can_walk = CREEPER_FACE in dice and self.summon_squares(state)
        elif CREEPER_FACE in dice or 1 in dice:
            can_walk = board.beside(creepers) & board.ground & ~creepers
        else:
            last = creepers.bit_length() - 1
            can_walk = creepers and movement.ends(last, steps_of(min(dice)), creepers)
        if can_walk or self.legal(state):
            return True
        scene = self.open_scene(state)
        return scene is not None and self.twists.can_spend(scene)
