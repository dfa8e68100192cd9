"""A side's figures and their health, as a list from which one can be chosen."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message

from brick_tui.ui.art.glyphs import fit
from brick_tui.ui.art.palette import HOUSE_COLOURS, ink_on
from brick_tui.ui.games.warriors.art.arena import health_cells, health_colour
from brick_tui.ui.games.warriors.art.stage import Figure
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.text import Fitted, literal


@dataclass(frozen=True)
class _FigureRow(Fitted):
    figure: Figure
    fighting: bool
    under_cursor: bool
    two_rows: bool
    shaded: bool

    def _bar(self, width: int) -> Content:
        figure = self.figure
        if not figure.health:
            return literal(("fainted" if width >= 7 else "KO").rjust(width), "dim")
        amount = f" {figure.health:>{max(2, len(str(figure.full)))}}"
        room = width - len(amount)
        filled = health_cells(figure, room)
        rest = literal(
            ("▆" if self.shaded and not self.under_cursor else "·") * (room - filled), "line"
        )
        return literal("▆" * filled, health_colour(figure)) + rest + literal(amount)

    def rows(self, width: int) -> list[Content]:
        figure = self.figure
        ink = f"{figure.look.colour}_text" if figure.health else "dim"
        number = f"{figure.number}{'*' if self.fighting else ' '}"
        two_rows = self.two_rows
        room = width if two_rows else width - max(8, width * 2 // 5)
        # A figure without a name goes by its rank.
        rank = figure.rank if room > 18 else figure.rank[:1] * (figure.rank_look != "squire")
        rank *= bool(figure.look.name)
        rank = fit(rank, room // 3)
        tail = literal(f" {rank}", "dim") if rank else Content()
        name = fit(number + (figure.look.name or figure.rank), room - tail.cell_length)
        label = literal(name, ink, bold=True).truncate(room - tail.cell_length, pad=True) + tail
        rows = (
            [label, self._bar(width)] if two_rows else [label + " " + self._bar(width - room - 1)]
        )
        return [Content(row.plain) for row in rows] if self.under_cursor else rows


class SquadRoster(Choices, can_focus=False):
    SCOPED_CSS = False  # the app has the class -lines
    DEFAULT_CSS = """
    SquadRoster { height: auto; background: $panel; border-title-style: bold;
                  scrollbar-color: $line; }
    SquadRoster > .option-list--option { padding: 0 1 0 1; }
    SquadRoster > .option-list--option-highlighted { color: $black; background: $accent; }
    """ + "".join(
        f"""
        SquadRoster.-{colour} {{ border-top: panel ${colour}; border-title-color: ${ink_on(colour)};
                                 border-title-background: ${colour}; }}
        .-lines SquadRoster.-{colour} {{ border-top: solid ${colour}-text;
            border-title-color: ${colour}-text; border-title-background: $panel; }}
        """
        for colour in HOUSE_COLOURS
    )

    @dataclass
    class Pointed(Message):
        number: int

    @dataclass
    class Chosen(Message):
        number: int

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.spare_rows = 0
        """A squad that fits into these with two rows to a figure gets them."""
        self._heading = "", ""
        self._rows: list[_FigureRow] = []
        self._open: Sequence[int] = ()

    def show_heading(self, name: str, colour: str) -> None:
        if (name, colour) != self._heading:
            self._heading, self.border_title = (name, colour), literal(name)
            self.set_classes(f"-{colour}")

    def show_squad(
        self,
        squad: Sequence[Figure],
        fighting: int = 0,
        choices: Sequence[int] = (),
        cursor: int = 0,
    ) -> None:
        """Figures go by their numbers. With `choices`, the mouse can point and choose."""
        few, shaded = 2 * len(squad) <= self.spare_rows, not self.app.has_class("-lines")
        rows = [_FigureRow(f, f.number == fighting, f.number == cursor, few, shaded) for f in squad]
        old, self._rows, self._open = self._rows, rows, choices
        if len(old) != len(rows) or old[0].two_rows != few:
            self.set_options(rows)
            self.refresh(layout=True)
        for index, (row, was) in enumerate(zip(rows, old, strict=False)):
            if row != was:
                self.replace_option_prompt_at_index(index, row)
        if fighting and not (cursor or (fighting <= len(old) and old[fighting - 1].fighting)):
            self.call_after_refresh(self.scroll_to, y=fighting - 2, animate=False)
        self.highlighted = cursor - 1 if cursor else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        event.prevent_default()
        index = event.style.meta.get("option", -1)
        if index in range(len(self._rows)):
            figure = self._rows[index].figure
            self.tooltip = literal(figure.described)
            if figure.number in self._open and index != self.highlighted:
                self.post_message(self.Pointed(figure.number))

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if self._open and (index := event.style.meta.get("option")) is not None:
            self.post_message(self.Chosen(index + 1))
