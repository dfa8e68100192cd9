"""Drawing the map with its creepers, houses and lights."""

from collections.abc import Sequence
from typing import NamedTuple

from brick_tui.core.players import Player
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.state import State
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.palette import ink_on, seat_colours
from brick_tui.ui.games.creep.art.houses import house
from brick_tui.ui.games.creep.art.squares import Tile, special_of, tile
from brick_tui.ui.games.creep.grid import Grid, plot


class Lights(NamedTuple):
    """What the player's choice lights up. All but the path are bitboards."""

    reach: int = 0
    cursor: int = 0
    chosen: int = 0
    path: Sequence[int] = ()


class Baseplate:
    def __init__(self, engine: CreepEngine, players: Sequence[Player]) -> None:
        self.engine = engine
        self.board = engine.board
        self.grid = Grid(engine.board)
        self.colours = seat_colours(players)
        self._styles = [player.house for player in players]
        self._specials = {kind.symbol: special_of(kind) for kind in engine.rules.squares.values()}

    def draw(self, canvas: Canvas, state: State, lights: Lights) -> None:
        """Draw on a canvas of the size that the grid was fitted to."""
        board, window, (across, down) = self.board, self.grid.window, self.grid.cell
        steps = {square: str(taken) for taken, square in enumerate(lights.path) if taken}
        for row in range(window.height):
            for column in range(window.width):
                square = board.square(window.x + column, window.y + row)
                look = self._look(square, state, lights, steps)
                canvas.paste(column * across, row * down, tile(canvas.skin, across, down, look))
        for letter in board.houses:
            self._draw_house(canvas, letter, state.blocks, lights)

    def _look(self, square: int, state: State, lights: Lights, steps: dict[int, str]) -> Tile:
        board, bit = self.board, 1 << square
        symbol, (x, y) = board.symbols[square], board.place(square)
        if bit & board.built:
            paper = "trail" if bit & lights.cursor else "lit" if bit & lights.reach else "plot"
            outside = self.grid.cell[1] > 1 and not plot(board, symbol).contains(x, y)
            return Tile(" ", paper, symbol.lower() * outside)
        special = None if bit & state.taken else self._specials.get(symbol)
        paper = "spawn" if bit & board.spawn else ("field", "field_alt")[(x + y) % 2]
        if bit & state.creepers:
            paper = "bar" if bit & lights.chosen else paper
            return Tile(symbol, paper, "", special, True, state.charge_on(square))
        if bit & lights.cursor:
            mark = steps.get(square, "+")
            mark = f"›{mark}‹" if self.grid.cell[0] > len(mark) + 1 else mark
            return Tile(symbol, "accent", mark, special)
        if square in steps:
            return Tile(symbol, "trail", steps[square], special)
        if bit & lights.reach:
            return Tile(symbol, ("lit", "lit_alt")[(x + y) % 2], "+", special)
        return Tile(symbol, paper, "", special)

    def _draw_house(
        self, canvas: Canvas, letter: str, blocks: Sequence[int], lights: Lights
    ) -> None:
        area, squares = self.grid.house_cells(letter), self.board.houses[letter]
        building, plate = area.split_y(-1)
        seat = self.engine.letters.find(letter)
        if seat < 0:
            canvas.fill(area, "plot", "/", "sand_dark")
            return
        colour, aimed, lit = self.colours[seat], squares & lights.cursor, squares & lights.reach
        if building.height:
            paper = "trail" if aimed else "lit" if lit else "plot"
            size = building.width, building.height
            drawn = house(canvas.skin, *size, blocks[seat], colour, paper, self._styles[seat])
            canvas.paste(building.x, building.y, drawn)
        paper = "accent" if aimed else colour if blocks[seat] else "stone"
        canvas.fill(plate, paper)
        left, right = ("›", "‹") if aimed else ("+", "+") if lit else ("", "")
        labels = (f"{left} {letter} {blocks[seat]} {right}", f"{left}{letter}{blocks[seat]}")
        label = next((text for text in labels if len(text) <= plate.width), f"{left}{letter}")
        canvas.line(plate, label, ink_on(paper), bold=True, align="centre")
