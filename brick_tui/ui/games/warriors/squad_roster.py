"""A side's figures and their health, as a list from which one can be chosen."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message

from brick_tui.core.players import FIGURE_COLOURS
from brick_tui.ui.art.glyphs import fit
from brick_tui.ui.art.palette import SEAT_COLOURS, ink_on
from brick_tui.ui.games.warriors.art.arena import health_cells, health_colour
from brick_tui.ui.games.warriors.art.stage import Figure
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.text import Fitted, literal

_TWO_ROWS_FROM = 26  # cells of width
_TWO_ROWS_UP_TO = 5  # figures


class _FigureRow(Fitted):
    def __init__(self, figure: Figure, fighting: bool, few: bool, shaded: bool) -> None:
        self._figure = figure
        self._fighting = fighting
        self._few = few
        self._shaded = shaded

    def _bar(self, width: int) -> Content:
        figure = self._figure
        if not figure.health:
            return literal(("fainted" if width >= 7 else "KO").rjust(width), "dim")
        amount = f" {figure.health:>{max(2, len(str(figure.full)))}}"
        room = width - len(amount)
        filled = health_cells(figure, room)
        rest = literal(("▇" if self._shaded else "·") * (room - filled), "line")
        return literal("▇" * filled, health_colour(figure)) + rest + literal(amount)

    def rows(self, width: int) -> list[Content]:
        figure = self._figure
        ink = f"{figure.look.colour}_text" if figure.health else "dim"
        number = f"{figure.number}{'*' if self._fighting else ' '}"
        two_rows = self._few and width >= _TWO_ROWS_FROM
        room = width if two_rows else width - max(8, width * 2 // 5)
        # A figure without a name goes by its rank.
        rank = "" if not figure.look.name else figure.rank if room > 18 else figure.rank[:1]
        rank = fit(rank, room // 3)
        tail = literal(f" {rank}", "dim") if rank else Content()
        name = fit(number + (figure.look.name or figure.rank), room - tail.cell_length)
        label = literal(name, ink, bold=True).truncate(room - tail.cell_length, pad=True) + tail
        return [label, self._bar(width)] if two_rows else [label + " " + self._bar(width - room - 1)]


class SquadRoster(Choices, can_focus=False):
    DEFAULT_CSS = """
    SquadRoster { height: auto; background: $panel; border-title-style: bold; }
    SquadRoster > .option-list--option { padding: 0 1 0 1; }
    SquadRoster > .option-list--option-highlighted { color: $black; background: $accent; }
    """ + "".join(
        f"""
        SquadRoster.-{colour} {{ border-top: panel ${colour}; border-title-color: ${colour};
                                 border-title-background: ${ink_on(colour)}; }}
        .-lines SquadRoster.-{colour} {{ border-top: solid ${colour}-text;
            border-title-color: ${colour}-text; border-title-background: $panel; }}
        """
        for colour in dict.fromkeys((*SEAT_COLOURS, *FIGURE_COLOURS))
    )

    @dataclass
    class Pointed(Message):
        number: int

    @dataclass
    class Chosen(Message):
        number: int

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._heading = "", ""
        self._rows: list[tuple[Figure, bool]] = []
        self._open: Sequence[int] = ()

    def show_squad(
        self, name: str, colour: str, squad: Sequence[Figure], fighting: int = 0
    ) -> None:
        if (name, colour) != self._heading:
            self._heading, self.border_title = (name, colour), literal(name)
            self.set_classes(f"-{colour}")
        old, self._rows = self._rows, [(figure, figure.number == fighting) for figure in squad]
        if len(old) != len(self._rows):
            self.set_options(map(self._row, range(len(squad))))
            return
        for index, row in enumerate(self._rows):
            if row != old[index]:
                self.replace_option_prompt_at_index(index, self._row(index))
                if row[1] and self.highlighted is None:
                    self.scroll_to(y=index - self.size.height // 2, animate=False)

    def _row(self, index: int) -> _FigureRow:
        shaded = not self.app.has_class("-lines")
        return _FigureRow(*self._rows[index], len(self._rows) <= _TWO_ROWS_UP_TO, shaded)

    def offer(self, numbers: Sequence[int], cursor: int = 0) -> None:
        """Let one of these figures be chosen, or with none, stop."""
        self._open = numbers
        self.highlighted = cursor - 1 if cursor else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        event.prevent_default()
        index = event.style.meta.get("option")
        if index in range(len(self._rows)):
            figure = self._rows[index][0]
            self.tooltip = literal(figure.described)
            if figure.number in self._open and index != self.highlighted:
                self.post_message(self.Pointed(figure.number))

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if self._open and (index := event.style.meta.get("option")) is not None:
            self.post_message(self.Chosen(index + 1))
