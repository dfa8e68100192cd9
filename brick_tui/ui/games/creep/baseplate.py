"""Drawing the map with its creepers, houses and lights."""

from collections.abc import Sequence
from typing import NamedTuple

from brick_tui.core.players import Player
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.state import State
from brick_tui.twists import PLAYER, Badge
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.art.palette import ink_on, seat_colours
from brick_tui.ui.games.creep.art.houses import house
from brick_tui.ui.games.creep.art.squares import Tile, row_of_tiles, special_of
from brick_tui.ui.games.creep.grid import Grid, plot
from brick_tui.ui.widgets.badges import badges_on, draw_badges


class Lights(NamedTuple):
    """What the player's choice lights up. All but the path are bitboards."""

    reach: int = 0
    cursor: int = 0
    chosen: int = 0
    path: Sequence[int] = ()
    banned: int = 0


class Baseplate:
    def __init__(self, engine: CreepEngine, players: Sequence[Player]) -> None:
        self.engine = engine
        self.board = engine.board
        self.grid = Grid(engine.board)
        self.colours = seat_colours(players)
        self.ground = "field"
        """A role with a twin, `_alt`, for the squares between."""
        self._players = players
        self._specials = {key: special_of(kind, key) for key, kind in engine.rules.squares.items()}

    def draw(self, canvas: Canvas, state: State, lights: Lights) -> None:
        """Draw on a canvas of the size that the grid was fitted to."""
        board, window, size = self.board, self.grid.window, self.grid.cell
        kinds, badges = self.engine.terrain(state).squares.names, self.engine.twists.badges(state)
        steps = {square: str(taken) for taken, square in enumerate(lights.path) if taken}
        for top, y in enumerate(window.line_range):
            looks = []
            for x in window.column_range:
                square = board.square(x, y)
                kind = None if state.taken >> square & 1 else kinds.get(square)
                look = self._ground(square, x, y, kind)
                if state.creepers >> square & 1:
                    on_it = badges_on(badges, "creeper", square)
                    look = look._replace(creeper=True, charge=state.charge_on(square), badges=on_it)
                looks.append(self._lit(look, square, (x + y) % 2, lights, steps))
            canvas.paste(0, top * size[1], row_of_tiles(canvas.skin, *size, tuple(looks)))
        for letter in board.houses:
            self._draw_house(canvas, letter, state.blocks, lights, badges)

    def _ground(self, square: int, x: int, y: int, kind: str | None) -> Tile:
        board, symbol = self.board, self.board.symbols[square]
        if board.built >> square & 1:
            outside = self.grid.cell[1] > 1 and not plot(board, symbol).contains(x, y)
            return Tile(" ", "plot", symbol.lower() * outside)
        paper = "spawn" if board.spawn >> square & 1 else self.ground + "_alt" * ((x + y) % 2)
        return Tile(symbol, paper, "", self._specials[kind] if kind else None)

    def _lit(
        self, look: Tile, square: int, odd: int, lights: Lights, steps: dict[int, str]
    ) -> Tile:
        bit = 1 << square
        if bit & lights.chosen:
            return look._replace(paper="bar", chosen=True)
        if not (bit & (lights.reach | lights.cursor | lights.banned) or square in steps):
            return look
        if bit & self.board.built:
            paper = "trail" if bit & lights.cursor else "lit" if bit & lights.reach else "plot"
            return look._replace(paper=paper)
        mark = "×" if bit & lights.banned else steps.get(square, "+")
        if bit & lights.cursor:
            mark = f"›{mark}‹" if self.grid.cell[0] > len(mark) + 1 else mark
            return look._replace(paper="accent", mark=mark)
        if square in steps:
            return look if look.creeper else look._replace(paper="trail", mark=mark)
        paper = look.paper if bit & lights.banned else ("lit", "lit_alt")[odd]
        return look._replace(paper=paper, mark=mark)

    def _draw_house(
        self,
        canvas: Canvas,
        letter: str,
        blocks: Sequence[int],
        lights: Lights,
        badges: list[Badge],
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
            drawn = house(
                canvas.skin, *size, blocks[seat], colour, paper, self._players[seat].house
            )
            canvas.paste(building.x, building.y, drawn)
        paper = "accent" if aimed else colour if blocks[seat] else "stone"
        canvas.fill(plate, paper)
        left, right = ("›", "‹") if aimed else ("+", "+") if lit else ("", "")
        left = "×" if squares & lights.banned else left
        # A letter beside a number would read as a square, so the letter goes by the roof.
        number = f"{blocks[seat]}{right}"
        room, name = plate.width - len(left + number) - 1, self._players[seat].name
        name = name if width_of(name) <= room else fit(name.partition(" ")[0], room)
        owner = f"{name} " if room > 2 else f"{letter}:" * (room > 0 and not building.height)
        label = left + owner + number
        canvas.line(plate, label, ink_on(paper), bold=True, align="centre")
        if building.height:
            canvas.text(area.x, area.y, letter, ink_on(colour), colour, bold=True)
            roof = area.split_x(1, gap=1)[1]
            draw_badges(canvas, roof, badges_on(badges, PLAYER, seat), "right")
