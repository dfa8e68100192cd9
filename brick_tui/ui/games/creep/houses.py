"""The list of houses, with their blocks, counters and teams."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from brick_tui.core.players import Player
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.state import State
from brick_tui.twists import PLAYER, Badge
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.art.palette import ink_on, seat_colours
from brick_tui.ui.art.panels import meter_parts
from brick_tui.ui.widgets.badges import badge_colour, badge_texts, badges_on
from brick_tui.ui.widgets.bars import heading_row
from brick_tui.ui.widgets.rows import TextRows
from brick_tui.ui.widgets.text import literal

SHORTEST_NAME, SHORTEST_METER = 7, 4


class House(NamedTuple):
    blocks: int
    acting: bool
    fate: str
    badges: tuple[Badge, ...]


def houses_in(engine: CreepEngine, state: State, badges: Sequence[Badge]) -> tuple[House, ...]:
    def fate(seat: int) -> str:
        if seat in state.resigned:
            return "gave up"
        if state.blocks[seat] or not engine.last_standing:
            return ""
        return "griefer" if engine.takes_turns(state, seat) else "out"

    return tuple(
        House(blocks, seat == state.seat, fate(seat), badges_on(badges, PLAYER, seat))
        for seat, blocks in enumerate(state.blocks)
    )


class Houses(TextRows):
    DEFAULT_CSS = "Houses { background: $panel; }"
    houses = reactive[tuple[House, ...]](())

    @dataclass
    class Clicked(Message):
        seat: int

    def __init__(self, engine: CreepEngine, players: Sequence[Player]) -> None:
        super().__init__()
        self.styles.height = engine.seats + 1
        self._engine = engine
        self._players = players
        self._seats = [(seat, team) for team in engine.teams for seat in team]

    def rows(self, width: int) -> list[Content]:
        engine, houses = self._engine, self.houses
        if not houses:
            return []
        target, in_teams = engine.rules.rules.target_blocks, len(engine.teams) < engine.seats
        totals = (str(sum(houses[seat].blocks for seat in team)) for team in engine.teams)
        title = f"Teams {' v '.join(totals)}" if in_teams else "Houses"
        note = f"first to {target}" if target else "blocks"
        full = 2 * engine.rules.setup.blocks if in_teams or not target else target
        most = max(full, *(house.blocks for house in houses))
        digits = len(str(most))

        # The names come first, then the counters, and the meters have what is left.
        room = width - len("|> A    ") - digits
        longest = max(width_of(player.name) for player in self._players)
        counters = max(len(house.badges) for house in houses)
        beside = max(SHORTEST_METER, *(len(house.fate) for house in houses))
        beside = max(beside, min(5 * counters, room - SHORTEST_NAME))
        named = min(longest, room - beside)
        rows = [heading_row(title, "raised", note, width, self.app.skin)]
        for seat, team in self._seats:
            house, colour = houses[seat], seat_colours(self._players)[seat]
            bracket = "─" if len(team) == 1 else {team[0]: "╭", team[-1]: "╰"}.get(seat, "│")
            label = f"{'›' if house.acting else ' '}{engine.letters[seat]} "
            name = literal(label + fit(self._players[seat].name, named), f"{colour}_text")
            name = name.stylize("bold") if house.acting else name
            rows.append(
                literal(bracket if in_teams else " ", "dim")
                + name.truncate(named + 4, pad=True)
                + self._middle(house, most, colour, room - named + 1)
                + literal(f" {house.blocks:>{digits}}", bold=True)
            )
        return rows

    def _middle(self, house: House, most: int, colour: str, width: int) -> Content:
        badges = Content("").join(
            " " + literal(text, ink_on(badge_colour(badge)), badge_colour(badge), True)
            for badge, text in zip(house.badges, badge_texts(house.badges, width - 1), strict=True)
        )
        left = width - badges.cell_length
        if house.fate or left < 4:
            meter = literal(fit(house.fate, left), "dim")
        else:
            parts = meter_parts(self.app.skin, left, house.blocks, most, colour)
            meter = Content("").join(literal(*part) for part in parts)
        return (meter.truncate(max(0, left), pad=True) + badges).truncate(width)

    def on_click(self, event: events.Click) -> None:
        if 0 < event.y <= len(self._seats):
            self.post_message(self.Clicked(self._seats[event.y - 1][0]))
