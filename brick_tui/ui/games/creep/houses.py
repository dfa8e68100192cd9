"""The list of houses, with their blocks and teams."""

from collections.abc import Sequence

from brick_tui.core.players import Player
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.state import State
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.art.panels import meter, panel
from brick_tui.ui.widgets.picture import Picture


class Houses(Picture):
    def __init__(self, engine: CreepEngine, players: Sequence[Player]) -> None:
        super().__init__()
        self.styles.height = engine.seats + 1
        self._engine = engine
        self._players = players
        self._state = engine.start()

    def show(self, state: State) -> None:
        old, self._state = self._state, state
        if (old.blocks, old.seat, old.resigned) != (state.blocks, state.seat, state.resigned):
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        engine, blocks, teams = self._engine, self._state.blocks, self._engine.teams
        target, in_teams = engine.rules.rules.target_blocks, len(teams) < engine.seats
        totals = " v ".join(str(sum(blocks[seat] for seat in team)) for team in teams)
        note = f"first to {target}" if target else "blocks"
        inside = panel(canvas, canvas.area, f"Teams {totals}" if in_teams else "Houses", note=note)
        most = max(*blocks, 2 * engine.rules.setup.blocks if in_teams or not target else target)
        seats = [(seat, team) for team in teams for seat in team]
        for y, (seat, team) in enumerate(seats):
            row = inside.row(y)
            if in_teams:
                bracket = "─" if len(team) == 1 else {team[0]: "╭", team[-1]: "╰"}.get(seat, "│")
                canvas.text(row.x - 1, row.y, bracket, "dim")
            self._draw_seat(canvas, row, seat, most)

    def _draw_seat(self, canvas: Canvas, row: Rect, seat: int, most: int) -> None:
        engine, state = self._engine, self._state
        name, rest = row.split_x(max(16, row.width // 2), gap=1)
        bar, number = rest.split_x(-len(str(most)), gap=1)
        colour, acting = seat_colours(self._players)[seat], seat == state.seat
        label = f"{'›' if acting else ' '} {engine.letters[seat]} {self._players[seat].name}"
        canvas.line(name, label, f"{colour}_text", bold=acting)
        if seat in state.resigned:
            canvas.line(bar, "resigned", "dim")
        elif state.blocks[seat] or not engine.last_standing:
            meter(canvas, bar, state.blocks[seat], most, colour)
        elif engine.takes_turns(state, seat):
            canvas.line(bar, "griefer", "dim")
            canvas.zone(row, tip="A griefer's house is flat. They still attack, but steal nothing.")
        else:
            canvas.line(bar, "out", "dim")
        canvas.line(number, str(state.blocks[seat]), bold=True, align="right")
