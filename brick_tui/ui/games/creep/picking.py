"""A cursor among lit squares and houses, each of which is a bitboard."""

from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.twists import PLAYER, Question
from brick_tui.ui.games.creep.baseplate import Lights
from brick_tui.ui.widgets.form import stepped


class Picking:
    """The answer to a twist that asks for a square, a creeper or a player."""

    def __init__(self, engine: CreepEngine, question: Question) -> None:
        self.board, self.question = engine.board, question
        self.options = {
            engine.houses[option.thing] if question.of == PLAYER else 1 << option.thing: option
            for option in question.options
        }
        self.goal = next(iter(self.options))
        self.hovering = False

    @property
    def move(self) -> str:
        return self.options[self.goal].move

    @property
    def lights(self) -> Lights:
        return Lights(sum(self.options), self.goal)

    def point_at(self, move: str) -> None:
        self.goal = next(goal for goal, option in self.options.items() if option.move == move)

    def point_to(self, square: int) -> bool:
        """Returns whether the square is lit."""
        self.hovering = (goal := covering(self.board, square)) in self.options
        self.goal = goal if self.hovering else self.goal
        return self.hovering

    def arrow(self, dx: int, dy: int) -> None:
        self.goal = neighbour(self.board, [*self.options], self.goal, dx, dy)
        self.hovering = False

    def cycle(self, by: int) -> None:
        self.goal = stepped([*self.options], self.goal, by)


def covering(board: Board, square: int) -> int:
    """The square, or the whole house that it is part of."""
    return board.houses.get(board.symbols[square], 1 << square)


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
