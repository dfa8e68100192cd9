"""Choosing a move in up to three steps: a die and its use, a creeper, and where it goes."""

from brick_tui.core.dice import Face
from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.notation import REPAIR, REROLL, SUMMON, WALK
from brick_tui.games.creep.settings import CREEPER_FACE
from brick_tui.games.creep.state import State
from brick_tui.ui.widgets.form import stepped

DIE, CREEPER, GOAL = range(3)
PILE = -1  # stands for the creeper that a summons brings


class Selection:
    """There is always a whole legal move under the cursor, so Enter alone can play a turn.

    Goals are bitboards: a square, or all the squares of a house.
    """

    def __init__(self, engine: CreepEngine, state: State) -> None:
        self.engine = engine
        self.board = engine.board
        self.state = state
        self._legal = legal = engine.legal(state)
        self._by_use = {WALK: legal.dice, REPAIR: legal.repairs, REROLL: legal.rerolls}
        self.dice = [die for die in dict.fromkeys(state.dice) if self.uses_of(die)]
        self._nearness = self._rings_around(engine.targets(state))
        self.hovering = False
        """Whether the mouse is on a goal, which shows its path at any step."""
        self.step = self.first_step = DIE
        self.choose_die(next((die for die in self.dice if die in legal.dice), self.dice[0]))
        if len(self.dice) == 1 and self.uses == [WALK]:
            self.forward()
            self.first_step = self.step

    def _rings_around(self, squares: int) -> list[int]:
        rings = [squares]
        while (wider := squares | self.board.beside(squares) & self.board.ground) != squares:
            rings.append(squares := wider)
        return rings

    def _remoteness(self, squares: int) -> int:
        """Squares that would lose the creeper come last."""
        squares &= ~self.engine.squares.sinks
        rings = (index for index, ring in enumerate(self._nearness) if ring & squares)
        return next(rings, len(self._nearness))

    def uses_of(self, die: Face) -> list[str]:
        """`WALK` stands for anything that a creeper does."""
        return [use for use, dice in self._by_use.items() if die in dice]

    def reach_of(self, die: Face) -> dict[int, int]:
        """By creeper, all the squares that it can end on or step into."""
        if die == CREEPER_FACE and self._legal.summons:
            return {PILE: self._legal.summons}
        return self._legal.reached.get(die, {})

    @property
    def uses(self) -> list[str]:
        return self.uses_of(self.die)

    @property
    def creepers(self) -> dict[int, int]:
        return self.reach_of(self.die)

    @property
    def move(self) -> str:
        if self.use != WALK:
            return f"{self.use} {self.die}"
        if self.creeper == PILE:
            return f"{SUMMON} {self.board.names[self.goal.bit_length() - 1]}"
        return self._legal.spell(self.die, self.creeper, self.goal)

    @property
    def attacking(self) -> bool:
        return self.use == WALK and bool(self.goal & self.board.built)

    @property
    def aiming(self) -> bool:
        return self.use == WALK and (self.step == GOAL or self.hovering)

    def choose_die(self, die: Face) -> None:
        self.die = die
        self.use = self.uses[0]
        reach = self.creepers
        self.choose_creeper(min(reach, key=lambda one: self._remoteness(reach[one]), default=PILE))

    def choose_creeper(self, square: int) -> None:
        self.creeper = square
        if square == PILE:
            self.goals = [1 << free for free in squares_in(self.creepers.get(PILE, 0))]
        else:
            self.goals = self._legal.goals(self.die, square)
        self.goal = min(self.goals, key=self._remoteness, default=0)
        self.hovering = False

    def pick_up(self, creeper: int, towards: int | None = None) -> bool:
        """Choose a creeper, with the chosen die if that will do, or else with one that will."""
        wanted = -1 if towards is None else self._covering(towards)
        for die in (self.die, *self.dice):
            if self.reach_of(die).get(creeper, 0) & wanted:
                self.choose_die(die)
                self.choose_creeper(creeper)
                self.step = GOAL
                self.goal = self.goal if towards is None else wanted
                return True
        return False

    def point_at(self, move: str) -> None:
        verb, die, start, goal = self.engine.read_move(move)
        self.choose_die(die)
        if verb in (REPAIR, REROLL):
            self.use, self.step = verb, DIE
        else:
            self.choose_creeper(PILE if verb == SUMMON else start)
            self.goal, self.step = goal, GOAL

    def forward(self) -> None:
        if self.use == WALK:
            self.step = CREEPER if self.step == DIE and len(self.creepers) > 1 else GOAL

    def back(self) -> None:
        earlier = CREEPER if self.step == GOAL and len(self.creepers) > 1 else DIE
        self.step, self.hovering = max(earlier, self.first_step), False

    def arrow(self, dx: int, dy: int) -> None:
        self.hovering = False
        if self.step == DIE and dy and len(self.uses) > 1:
            self.use = stepped(self.uses, self.use, dy)
        elif self.step == DIE:
            self.cycle(dx + dy)
        elif self.step == CREEPER:
            squares = [1 << square for square in self.creepers]
            chosen = neighbour(self.board, squares, 1 << self.creeper, dx, dy)
            self.choose_creeper(chosen.bit_length() - 1)
        else:
            self.goal = neighbour(self.board, self.goals, self.goal, dx, dy)

    def cycle(self, by: int) -> None:
        if self.step == DIE:
            self.choose_die(stepped(self.dice, self.die, by))
        elif self.step == CREEPER:
            self.choose_creeper(stepped(sorted(self.creepers), self.creeper, by))
        else:
            self.goal = stepped(sorted(self.goals), self.goal, by)

    def _covering(self, square: int) -> int:
        return self.board.houses.get(self.board.symbols[square], 1 << square)

    def goal_on(self, square: int) -> int:
        """The lit square or house that covers this square, or 0."""
        goal = self._covering(square)
        return goal if self.use == WALK and goal in self.goals else 0


def neighbour(board: Board, options: list[int], current: int, dx: int, dy: int) -> int:
    """The option that an arrow key leads to.

    Up and Down go to the next row that has one, and Left and Right to the next along the row
    if there is one, so that every option can be reached.
    """

    def place(option: int) -> tuple[int, int]:
        return board.place(next(squares_in(option)))

    x, y = place(current)

    def cost(option: int) -> tuple[float, ...]:
        to_x, to_y = place(option)
        ahead = (to_x - x) * dx + (to_y - y) * dy
        aside = abs(to_y - y if dx else to_x - x)
        if ahead <= 0:
            return 2, ahead, aside  # nothing lies that way, so come round from the far side
        return (bool(aside), ahead + aside, aside) if dx else (0, ahead, aside)

    return min((option for option in options if option != current), key=cost, default=current)
