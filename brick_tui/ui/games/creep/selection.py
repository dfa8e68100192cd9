"""Choosing a move in up to three steps: a die, a creeper, and where it goes."""

from collections.abc import Iterable

from brick_tui.core.dice import Face
from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.notation import ATTACK, SUMMON
from brick_tui.games.creep.state import State

DIE, CREEPER, GOAL = range(3)
PILE = -1  # stands for the creeper that a summons brings


class Selection:
    """There is always a whole legal move under the cursor, so Enter alone can play a turn."""

    def __init__(self, engine: CreepEngine, state: State) -> None:
        self.engine = engine
        self.board = engine.board
        self.state = state
        self.moves: dict[Face, dict[int, dict[int, str]]] = {die: {} for die in state.dice}
        """By die, then creeper, then goal (a bitboard), each legal move."""
        for text in engine.choices(state):
            verb, die, start, goal = engine.read_move(text)
            self.moves[die].setdefault(PILE if verb == SUMMON else start, {})[goal] = text
        self.moves = {die: creepers for die, creepers in self.moves.items() if creepers}
        self._enemy_houses = sum(engine.houses[seat] for seat in engine.victims(state))
        self._nearness = self._rings_around(self._enemy_houses)
        self.hovering = False
        """Whether the mouse is on a goal, which shows its path at any step."""
        self.step = DIE
        self.choose_die(next(iter(self.moves)))
        self.first_step = DIE
        if len(self.moves) == 1:
            self.forward()
            self.first_step = self.step

    def _rings_around(self, squares: int) -> list[int]:
        rings = [squares]
        while (wider := squares | self.board.beside(squares) & self.board.ground) != squares:
            rings.append(squares := wider)
        return rings

    def _remoteness(self, goals: Iterable[int]) -> int:
        squares = sum(goals)
        rings = (index for index, ring in enumerate(self._nearness) if ring & squares)
        return next(rings, len(self._nearness))

    @property
    def creepers(self) -> dict[int, dict[int, str]]:
        return self.moves[self.die]

    @property
    def goals(self) -> dict[int, str]:
        return self.creepers[self.creeper]

    @property
    def move(self) -> str:
        return self.goals[self.goal]

    @property
    def attacking(self) -> bool:
        return self.move.startswith(ATTACK)

    @property
    def aiming(self) -> bool:
        return self.step == GOAL or self.hovering

    def choose_die(self, die: Face) -> None:
        self.die = die
        creepers = self.creepers
        self.choose_creeper(min(creepers, key=lambda start: self._remoteness(creepers[start])))

    def choose_creeper(self, square: int) -> None:
        self.creeper = square
        self.goal = min(self.goals, key=lambda goal: self._remoteness([goal]))
        self.hovering = False

    def point_at(self, move: str) -> None:
        verb, self.die, start, self.goal = self.engine.read_move(move)
        self.creeper = PILE if verb == SUMMON else start
        self.step = GOAL

    def forward(self) -> None:
        self.step = CREEPER if self.step == DIE and len(self.creepers) > 1 else GOAL

    def back(self) -> None:
        self.step = CREEPER if self.step == GOAL and len(self.creepers) > 1 else DIE
        self.hovering = False

    def arrow(self, dx: int, dy: int) -> None:
        if self.step == DIE:
            self.cycle(dx + dy)
        elif self.step == CREEPER:
            squares = [1 << square for square in self.creepers]
            chosen = neighbour(self.board, squares, 1 << self.creeper, dx, dy)
            self.choose_creeper(chosen.bit_length() - 1)
        else:
            self.goal = neighbour(self.board, list(self.goals), self.goal, dx, dy)

    def cycle(self, by: int) -> None:
        if self.step == DIE:
            dice = list(self.moves)
            self.choose_die(dice[(dice.index(self.die) + by) % len(dice)])
        elif self.step == CREEPER:
            squares = sorted(self.creepers)
            self.choose_creeper(squares[(squares.index(self.creeper) + by) % len(squares)])
        else:
            goals = sorted(self.goals)
            self.goal = goals[(goals.index(self.goal) + by) % len(goals)]

    def goal_on(self, square: int) -> int:
        """The lit square or house that covers this square, or 0."""
        return next((goal for goal in self.goals if goal >> square & 1), 0)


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
