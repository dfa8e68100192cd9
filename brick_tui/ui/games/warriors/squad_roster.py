"""A side's figures and their health, as a list from which one can be chosen."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events, getters
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import var
from textual.scroll_view import ScrollView
from textual.strip import Strip

from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.art.palette import ink_on
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.games.warriors.art.arena import health_cells, health_colour
from brick_tui.ui.games.warriors.art.stage import Figure
from brick_tui.ui.widgets.badges import badge_colour, badge_texts
from brick_tui.ui.widgets.text import literal

_AIRY_FROM = 6  # rows, in which a small squad has two for each figure
_NAMED_FROM, _SHORTEST_BAR, _BADGES = 7, 3, 5  # cells
_HEALTH_INKS = {"green": "good", "yellow": "accent_text", "red": "bad"}


class Lineup(NamedTuple):
    """Figures go by their numbers, and 0 is nobody."""

    squad: tuple[Figure, ...] = ()
    fighting: int = 0
    cursor: int = 0
    choices: tuple[int, ...] = ()
    room: Size = Size(22, 5)


def _name(figure: Figure, fighting: bool = False) -> str:
    return f"{figure.number}{'*' if fighting else ' '}{figure.look.name or figure.rank}"


def _badges(figure: Figure, width: int) -> Content:
    texts = zip(figure.badges, badge_texts(figure.badges, width), strict=True)
    each = (
        literal(text, ink_on(badge_colour(one)), badge_colour(one)) + " " for one, text in texts
    )
    return Content("").join(each)


def _label(figure: Figure, fighting: bool, width: int) -> Content:
    ink = f"{figure.look.colour}_text" if figure.health else "dim"
    if width < _NAMED_FROM:
        return literal(f"{figure.number}{'*' if fighting else ':'}".rjust(width), ink, bold=True)
    name, rank = _name(figure, fighting), f", {figure.rank}" if figure.look.name else ""
    badges = _badges(figure, max(_BADGES, width - width_of(name) - 2)).truncate(width - 3)
    room = width - badges.cell_length
    name = fit(name + rank * (width_of(name + rank) < room), room - 1)
    return literal(name, ink, bold=True).truncate(room, pad=True) + badges


def _health(figure: Figure, width: int, rest: str) -> Content:
    """With a bar if there is room, whose empty part is made of `rest`."""
    colour, bar = health_colour(figure), width - max(2, len(str(figure.full))) - 1
    if not figure.health:
        return literal(
            ("fainted" if width >= 7 else "out" if width > 2 else "-").rjust(width), "dim"
        )
    if bar < _SHORTEST_BAR:
        return literal(str(figure.health).rjust(width), _HEALTH_INKS[colour])
    filled = health_cells(figure, bar)
    return Content.assemble(
        literal("▆" * filled, colour),
        literal(rest * (bar - filled), "line"),
        str(figure.health).rjust(width - bar),
    )


class SquadRoster(ScrollView, can_focus=False):
    """A squad too long for its room stands in columns, and scrolls only when those are full."""

    DEFAULT_CSS = "SquadRoster { background: $panel; overflow-x: hidden; scrollbar-color: $line; }"
    ALLOW_SELECT = False
    app = getters.app(BaseApp)
    lineup = var(Lineup(), init=False)

    @dataclass
    class Pointed(Message):
        number: int

    @dataclass
    class Chosen(Message):
        roster: "SquadRoster"
        number: int

    _columns = _rows_each = 1
    _label_width = 0

    def watch_lineup(self, old: Lineup, new: Lineup) -> None:
        squad, (width, room) = new.squad, new.room
        digits = max(2, len(str(max(figure.full for figure in squad))))
        most = (width - 2) // (2 + len(str(len(squad))) + digits)
        self._columns = max(1, min(most, -(-len(squad) // room)))
        self._rows_each = 2 if max(_AIRY_FROM, 2 * len(squad)) <= room else 1
        longest = max(width_of(_name(f)) + 1 + _badges(f, _BADGES).cell_length for f in squad)
        shape = self._label_width, self.virtual_size
        self._label_width = max(longest, width // 2)
        self.virtual_size = Size(0, -(-len(squad) // self._columns) * self._rows_each)
        self.styles.height = min(room, self.virtual_size.height)
        if shape != (self._label_width, self.virtual_size) or len(old.squad) != len(squad):
            self.refresh()
        for was, figure in zip(old.squad, squad, strict=False):
            if (was, self._marks(old, was)) != (figure, self._marks(new, figure)):
                self.refresh_lines(self._row_of(figure.number), self._rows_each)
        if (followed := new.cursor or new.fighting) and self.virtual_size.height > room:
            self.scroll_to(y=self._row_of(followed) - room // 2, animate=False)

    @staticmethod
    def _marks(lineup: Lineup, figure: Figure) -> tuple[bool, bool]:
        return figure.number == lineup.fighting, figure.number == lineup.cursor

    def _row_of(self, number: int) -> int:
        return (number - 1) // self._columns * self._rows_each

    def _in_row(self, y: int) -> tuple[Figure, ...]:
        first = (self.scroll_offset.y + y) // self._rows_each * self._columns
        return self.lineup.squad[first : first + self._columns]

    @property
    def _pitch(self) -> int:
        width = self.lineup.room.width
        margin = self._columns > 1 or self._label_width < width - 3
        return max(2, (width - margin) // self._columns)

    def _entry(self, figure: Figure, lower: bool) -> Content:
        (fighting, chosen), width = self._marks(self.lineup, figure), self._pitch - 1
        split = min(self._label_width, width - max(2, len(str(figure.full))))
        if self._rows_each == 2:
            split = 0 if lower else width
        label = _label(figure, fighting, split) if split else Content()
        if chosen and split:  # its bar keeps its colours, which say how it is
            label = literal(f"›{label.plain}", "black", "accent", True)
        rest = "▆" if self.app.skin.pixels else "·"
        health = _health(figure, width - split, rest) if split < width else ""
        return Content.assemble(" " * (label.cell_length == split), label, health)

    def render_line(self, y: int) -> Strip:
        lower = bool((self.scroll_offset.y + y) % self._rows_each)
        row = Content("").join(self._entry(figure, lower) for figure in self._in_row(y))
        style = self.visual_style
        return Strip(row.render_segments(style)).adjust_cell_length(
            self.size.width, style.rich_style
        )

    def _figure_at(self, event: events.MouseEvent) -> Figure | None:
        figures, column = self._in_row(event.y), min(event.x // self._pitch, self._columns - 1)
        return figures[column] if column < len(figures) else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if figure := self._figure_at(event):
            self.tooltip = literal(figure.described)
            if figure.number in self.lineup.choices and figure.number != self.lineup.cursor:
                self.post_message(self.Pointed(figure.number))

    def on_click(self, event: events.Click) -> None:
        if figure := self._figure_at(event):
            self.post_message(self.Chosen(self, figure.number))
