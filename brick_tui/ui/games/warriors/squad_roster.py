"""A side's figures and their health, as a list from which one can be chosen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from textual import events, getters
from textual.css.styles import RulesMap
from textual.message import Message
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import HOUSE_COLOURS, Skin, ink_on
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.games.warriors.art.roster import draw_entry, narrowest
from brick_tui.ui.games.warriors.art.stage import Figure
from brick_tui.ui.widgets.text import literal

_AIRY_FROM = 6  # rows, in which a small squad has two for each figure


@dataclass(frozen=True)
class _Row(Visual):
    """Up to `columns` figures side by side. `fighting` and `cursor` are among them, or 0."""

    figures: tuple[Figure, ...]
    fighting: int
    cursor: int
    columns: int
    height: int
    skin: Skin

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self.height

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return _strips(self, width)


def _pitch(width: int, columns: int) -> int:
    return max(1, (width - 1) // columns)


@lru_cache(maxsize=256)
def _strips(row: _Row, width: int) -> list[Strip]:
    canvas, pitch = Canvas(width, row.height, row.skin, "panel"), _pitch(width, row.columns)
    for index, figure in enumerate(row.figures):
        place = Rect(index * pitch, 0, pitch, row.height)
        draw_entry(
            canvas, place, figure, figure.number == row.fighting, figure.number == row.cursor
        )
    return [Strip(canvas.segments(y), width) for y in range(row.height)]


class SquadRoster(OptionList, can_focus=False):
    """A squad too long for its room stands in columns, and scrolls only when those are full."""

    SCOPED_CSS = False  # the app has the class -lines
    DEFAULT_CSS = """
    SquadRoster { height: auto; padding: 0; border: none; background: $panel;
                  border-title-style: bold; scrollbar-color: $line; }
    """ + "".join(
        f"""
        SquadRoster.-{colour} {{ border-top: panel ${colour}; border-title-color: ${ink_on(colour)};
                                 border-title-background: ${colour}; }}
        .-lines SquadRoster.-{colour} {{ border-top: solid ${colour}-text;
            border-title-color: ${colour}-text; border-title-background: $panel; }}
        """
        for colour in HOUSE_COLOURS
    )
    app = getters.app(BaseApp)

    @dataclass
    class Pointed(Message):
        number: int

    @dataclass
    class Chosen(Message):
        number: int

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self._room = 22, 5
        self._heading = "", ""
        self._rows: list[_Row] = []
        self._open: Sequence[int] = ()

    def fit_into(self, width: int, rows: int) -> None:
        """`show_squad` follows."""
        self._room = width, rows
        self.styles.max_height = rows + 1

    def show_heading(self, name: str, colour: str) -> None:
        if (name, colour) != self._heading:
            self._heading, self.border_title = (name, colour), literal(name)
            self.set_classes(f"-{colour}")

    def notify_style_update(self) -> None:
        super().notify_style_update()
        for index, row in enumerate(self._rows):
            if row.skin != self.app.skin:
                self._rows[index] = replace(row, skin=self.app.skin)
                self.replace_option_prompt_at_index(index, self._rows[index])

    def _arranged(self, squad: Sequence[Figure], fighting: int, cursor: int) -> list[_Row]:
        width, room = self._room
        most = (width - 2) // narrowest(len(squad), max(figure.full for figure in squad))
        columns = max(1, min(most, -(-len(squad) // room)))
        height = 2 if max(_AIRY_FROM, 2 * len(squad)) <= room else 1
        rows = []
        for start in range(0, len(squad), columns):
            marks = (n if start < n <= start + columns else 0 for n in (fighting, cursor))
            figures = tuple(squad[start : start + columns])
            rows.append(_Row(figures, next(marks), next(marks), columns, height, self.app.skin))
        return rows

    def show_squad(
        self,
        squad: Sequence[Figure],
        fighting: int = 0,
        choices: Sequence[int] = (),
        cursor: int = 0,
    ) -> None:
        """Figures go by their numbers. With `choices`, the mouse can point and choose."""
        rows = self._arranged(squad, fighting, cursor)
        old, self._rows, self._open = self._rows, rows, choices
        if len(old) != len(rows) or old[0].height != rows[0].height:
            self.set_options(rows)
            self.refresh(layout=True)
        for index, (row, was) in enumerate(zip(rows, old, strict=False)):
            if row != was:
                self.replace_option_prompt_at_index(index, row)
        followed = cursor or fighting
        self.highlighted = (followed - 1) // rows[0].columns if followed else None

    def _figure_at(self, event: events.MouseEvent) -> Figure | None:
        event.prevent_default()
        index = event.style.meta.get("option", -1)
        if index not in range(len(self._rows)):
            return None
        row: _Row = self._rows[index]
        pitch = _pitch(self.scrollable_content_region.width, row.columns)
        column = min(event.x // pitch, row.columns - 1)
        return row.figures[column] if column < len(row.figures) else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if figure := self._figure_at(event):
            self.tooltip = literal(figure.described)
            if figure.number in self._open and all(r.cursor != figure.number for r in self._rows):
                self.post_message(self.Pointed(figure.number))

    def on_click(self, event: events.Click) -> None:
        if (figure := self._figure_at(event)) and self._open:
            self.post_message(self.Chosen(figure.number))
