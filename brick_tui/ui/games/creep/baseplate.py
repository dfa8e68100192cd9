"""Drawing the map with its creepers, houses and lights."""

from collections.abc import Sequence
from typing import NamedTuple

from brick_tui.core.players import Player
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.state import State
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.art.icons import draw_icon
from brick_tui.ui.art.palette import ink_on, seat_colours
from brick_tui.ui.games.creep.art.houses import house
from brick_tui.ui.games.creep.art.lands import LANDS, Land
from brick_tui.ui.games.creep.art.squares import Tile, special_of, tile
from brick_tui.ui.games.creep.grid import Grid, plot


class Lights(NamedTuple):
    """What the player's choice lights up. All but the path are bitboards."""

    reach: int = 0
    cursor: int = 0
    chosen: int = 0
    path: Sequence[int] = ()


class Baseplate:
    def __init__(self, engine: CreepEngine, players: Sequence[Player], scenery: str = "") -> None:
        self.engine = engine
        self.board = engine.board
        self.grid = Grid(engine.board)
        self.colours = seat_colours(players)
        self.scenery = scenery
        self._players = players
        self._specials = {kind.symbol: special_of(kind) for kind in engine.rules.squares.values()}

    @property
    def _land(self) -> Land:
        return LANDS.get(self.scenery) or Land()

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
        paper = "spawn" if bit & board.spawn else self._land.paper(x, y)
        if bit & state.creepers:
            paper = "bar" if bit & lights.chosen else paper
            charge = state.charge_on(square)
            return Tile(symbol, paper, "", special, True, f"+{charge}" * bool(charge), bool(charge))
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
            self._draw_empty_plot(canvas, area, letter)
            return
        colour, aimed, lit = self.colours[seat], squares & lights.cursor, squares & lights.reach
        if building.height:
            paper = "trail" if aimed else "lit" if lit else "plot"
            size = building.width, building.height
            drawn = house(
                canvas.skin, *size, blocks[seat], colour, paper, self._players[seat].house
            )
            canvas.paste(building.x, building.y, drawn)
        paper = "accent" if aimed else colour if blocks[seat] else "stone"
        canvas.fill(plate, paper)
        left, right = ("›", "‹") if aimed else ("+", "+") if lit else ("", "")
        # A letter beside a number would read as a square, so the letter goes by the roof.
        number = f"{blocks[seat]}{right}"
        room, name = plate.width - len(left + number) - 1, self._players[seat].name
        name = name if width_of(name) <= room else fit(name.partition(" ")[0], room)
        owner = f"{name} " if room > 2 else f"{letter}:" * (room > 0 and not building.height)
        label = left + owner + number
        canvas.line(plate, label, ink_on(paper), bold=True, align="centre")
        if building.height:
            canvas.text(area.x, area.y, letter, ink_on(colour), colour, bold=True)

    def _draw_empty_plot(self, canvas: Canvas, area: Rect, letter: str) -> None:
        props = self._land.props
        if props and canvas.skin.pixels and area.height > 1:
            draw_icon(canvas, area, props[ord(letter) % len(props)])
        else:
            canvas.fill(area, "plot", "/", "sand_dark")
