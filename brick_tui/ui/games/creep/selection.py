"""Choosing a move: a die, a creeper and where it goes; or else a button."""

from collections.abc import Sequence

from brick_tui.core.dice import Face
from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.movement import steps_of
from brick_tui.games.creep.notation import SUMMON, goals_in
from brick_tui.games.creep.settings import CREEPER_FACE
from brick_tui.games.creep.state import State
from brick_tui.ui.games.creep import ranking
from brick_tui.ui.games.creep.actions import Action, usable_in
from brick_tui.ui.games.creep.baseplate import Lights
from brick_tui.ui.games.creep.picking import covering, neighbour
from brick_tui.ui.widgets.form import stepped

DIE, CREEPER, GOAL = range(3)
PILE = -1  # stands for the creeper that a summons brings


class Selection:
    """It starts on a whole legal move, so Enter alone can play a turn.

    Goals are bitboards: a square, or all the squares of a house. The cursor can also be put on
    those that a twist bans, to hear why.
    """

    def __init__(
        self, engine: CreepEngine, state: State, actions: Sequence[Action] = (), helps: bool = True
    ) -> None:
        self.engine, self.board, self.state, self.actions = engine, engine.board, state, actions
        self._legal = legal = engine.legal(state)
        self._helpful = ranking.helpful(engine, state) if helps else None
        self.usable = usable_in(engine, state) if actions else {}
        spendable = {*legal.dice, *legal.unbanned, *(d for ds in self.usable.values() for d in ds)}
        self.dice = [die for die in dict.fromkeys(state.dice) if die in spendable]
        self.step = self.first_step = DIE
        first = next((die for die in self.dice if die in legal.dice), None)
        self.choose_die(first or next(die for die in self.dice if self._actions_for(die)))
        if len(self.dice) == 1 and not self.usable:
            self.forward()
            self.first_step = self.step

    def _actions_for(self, die: Face) -> list[Action]:
        return [action for action in self.actions if die in self.usable.get(action.verb, ())]

    def reach_of(self, die: Face, banned_too: bool = True) -> dict[int, int]:
        """By creeper, all the squares that it can end on or step into."""
        if die == CREEPER_FACE and self._legal.summons:
            return {PILE: self._legal.summons}
        return (self._legal.unbanned if banned_too else self._legal.reached).get(die, {})

    @property
    def creepers(self) -> dict[int, int]:
        return self.reach_of(self.die)

    @property
    def allowed(self) -> int:
        """Where the chosen creeper may go."""
        return self.reach_of(self.die, banned_too=False).get(self.creeper, 0)

    @property
    def move(self) -> str:
        return self.move_of(self.action) if self.action else self.move_to(self.goal)

    def move_to(self, goal: int) -> str:
        if self.creeper == PILE:
            return f"{SUMMON} {self.board.names[goal.bit_length() - 1]}"
        return self._legal.spell(self.die, self.creeper, goal)

    def move_of(self, action: Action) -> str:
        """With the chosen die if that will do. It may be illegal, for the engine to say why."""
        fitting = [die for die in self.state.dice if die in action.faces] or [*action.faces]
        dice = self.usable.get(action.verb) or fitting
        die = self.die if self.die in dice else next(iter(dice), None)
        return action.verb if die is None else f"{action.verb} {die}"

    @property
    def attacking(self) -> bool:
        return not self.action and bool(self.goal & self.board.built & self.allowed)

    @property
    def aiming(self) -> bool:
        return not self.action and (self.step == GOAL or self.hovering)

    @property
    def is_whole(self) -> bool:
        """Whether Enter would play the move."""
        return self.action is not None or self.step == GOAL

    @property
    def lights(self) -> Lights:
        if self.action:
            return Lights()
        reach, allowed = sum(self.goals), sum(goal for goal in self.goals if goal & self.allowed)
        lights = Lights(allowed, 0, 0 if self.creeper == PILE else 1 << self.creeper)
        lights = lights._replace(banned=reach ^ allowed)
        if not self.aiming:
            return lights
        path = self.engine.path(self.state, self.engine.read_move(self.move))
        return lights._replace(cursor=self.goal, path=path if self.goal & allowed else ())

    def choose_die(self, die: Face) -> None:
        self.die = die
        reach, order = self.reach_of(die, banned_too=False) or self.creepers, self._helpful or ()
        self.choose_creeper(
            min(reach, key=lambda one: ranking.place_in(order, reach[one]), default=PILE)
        )

    def choose_creeper(self, square: int) -> None:
        self.creeper, reach = square, self.creepers.get(square, 0)
        self.action: Action | None = None
        """The button that the cursor is on."""
        self.hovering = False
        """Whether the mouse is on a goal, which shows its path at any step."""
        if square == PILE:
            self.goals = [1 << free for free in squares_in(reach)]
        else:
            self.goals = goals_in(self.board, reach)
        order, allowed = self._helpful or ranking.neutral(self.board, max(0, square)), self.allowed
        self.goal = min(
            self.goals,
            key=lambda goal: (not goal & allowed, ranking.place_in(order, goal)),
            default=0,
        )

    def pick_up(self, creeper: int, towards: int | None = None) -> bool:
        """Choose a creeper, with the chosen die if that will do, or else the smallest that will."""
        wanted = -1 if towards is None else covering(self.board, towards)
        for banned_too in (False, True):
            for die in (self.die, *sorted(self.dice, key=steps_of)):
                if self.reach_of(die, banned_too).get(creeper, 0) & wanted:
                    self.die, self.step = die, GOAL
                    self.choose_creeper(creeper)
                    self.goal = self.goal if towards is None else wanted
                    return True
        return False

    def point_at(self, move: str) -> None:
        for action in self.actions:
            if f"{move} ".startswith(f"{action.verb} "):
                spent = move.removeprefix(action.verb).strip()
                self.choose_die(next((die for die in self.dice if str(die) == spent), self.die))
                self.step, self.action = DIE, action
                return
        verb, self.die, start, goal = self.engine.read_move(move)
        self.choose_creeper(PILE if verb == SUMMON else start)
        self.goal, self.step = goal, GOAL

    def point_to(self, square: int) -> bool:
        """Returns whether the square is a goal, or part of one."""
        self.hovering = (goal := covering(self.board, square)) in self.goals
        if self.hovering:
            self.goal, self.action = goal, None
        return self.hovering

    def to_buttons(self) -> None:
        usable = (action for action in self.actions if action.verb in self.usable)
        self.action = next(iter([*self._actions_for(self.die), *usable, *self.actions]), None)

    def forward(self) -> None:
        if self._actions_for(self.die) and not self.reach_of(self.die, banned_too=False):
            self.to_buttons()
        else:
            self.step = CREEPER if self.step == DIE and len(self.creepers) > 1 else GOAL

    def back(self) -> None:
        if not self.action:
            earlier = CREEPER if self.step == GOAL and len(self.creepers) > 1 else DIE
            self.step = max(earlier, self.first_step)
        self.action, self.hovering = None, False

    def arrow(self, dx: int, dy: int) -> None:
        self.hovering = False
        if self.action and dy < 0:
            self.back()
        elif self.step == DIE and dy > 0 and self.actions and not self.action:
            self.to_buttons()
        elif self.action or self.step == DIE:
            self.cycle(dx + dy)
        elif self.step == CREEPER:
            squares = [1 << square for square in self.creepers]
            chosen = neighbour(self.board, squares, 1 << self.creeper, dx, dy)
            self.choose_creeper(chosen.bit_length() - 1)
        else:
            self.goal = neighbour(self.board, self.goals, self.goal, dx, dy)

    def cycle(self, by: int) -> None:
        if self.action:
            self.action = stepped(self.actions, self.action, by)
        elif self.step == DIE:
            self.choose_die(stepped(self.dice, self.die, by))
        elif self.step == CREEPER:
            self.choose_creeper(stepped(sorted(self.creepers), self.creeper, by))
        else:
            self.goal = stepped(sorted(self.goals), self.goal, by)
