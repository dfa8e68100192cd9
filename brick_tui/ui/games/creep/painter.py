"""The map painter. It changes the draft as it goes."""

from functools import partial
from string import ascii_lowercase
from typing import ClassVar, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import clamp
from textual.widgets import OptionList

from brick_tui.games.creep.board import GROUND, MAX_SIDE, SPAWN, SPAWN_WITH_CREEPER, WALL
from brick_tui.games.creep.map_checks import KEY
from brick_tui.games.creep.settings import CreepRules
from brick_tui.rulesets import entries
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.values import entry_of
from brick_tui.ui.games.creep.art.squares import special_of
from brick_tui.ui.games.creep.easel import BrushBox, MapEasel
from brick_tui.ui.screens.dialogs import Choose, Offer
from brick_tui.ui.screens.picture_picker import PicturePicker
from brick_tui.ui.screens.undo_screen import UndoScreen
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.form import Form, Row, stepped
from brick_tui.ui.widgets.verdict import Verdict

_SHORT_NAMES = {SPAWN: "spawn", SPAWN_WITH_CREEPER: "creeper"}
_NEW_SQUARES = (
    Offer("Lava", ("lava", "sink"), "takes a creeper away"),
    Offer("Portal", ("portal", "portal"), "paint exactly two"),
    Offer("Lightning", ("lightning", "charge"), "adds to a creeper's damage"),
    Offer("Chest", ("chest", "treasure"), "gives blocks, once"),
    Offer("Any picture", ("", "none"), "does what your twists say"),
    Offer("Any picture, in the way", ("", "wall"), "blocks, as a wall does"),
)


class PainterScreen(UndoScreen):
    DEFAULT_CSS = """
    PainterScreen .panel { width: 26; margin: 1 0 0 1; padding: 0; }
    PainterScreen BrushBox { height: 1fr; max-height: 100%; margin-bottom: 1; }
    PainterScreen Verdict { height: 2; text-wrap: wrap; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,enter", "paint", "paint"),
        Binding("tab", "next_brush(1)", "next brick"),
        Binding("shift+tab", "next_brush(-1)", show=False),
        Binding("n", "new_square", "new square", tooltip="Add a kind of square of your own"),
        Binding("p", "picture", "picture", tooltip="Give this kind of square a picture"),
        Binding("right_square_bracket,right_curly_bracket", "grow(1, 0)", "wider"),
        Binding(
            "left_square_bracket,left_curly_bracket", "grow(-1, 0)", show=False, tooltip="Narrower"
        ),
        Binding("plus,equals_sign", "grow(0, 1)", "taller"),
        Binding("minus,underscore", "grow(0, -1)", show=False, tooltip="Shorter"),
        Binding("backspace,delete", f"paint('{GROUND}')", show=False, tooltip="Clear a square"),
        Binding("left", "move(-1, 0)", show=False, tooltip="Move, with any arrow"),
        Binding("right", "move(1, 0)", show=False),
        Binding("up", "move(0, -1)", show=False),
        Binding("down", "move(0, 1)", show=False),
        # An unbound capital is taken for its small letter, as with Caps Lock.
        Binding(SPAWN_WITH_CREEPER, f"paint_with('{SPAWN_WITH_CREEPER}')", show=False),
        Binding("escape", "back", "done"),
    ]

    def __init__(self, draft: Draft, brush: str = "") -> None:
        super().__init__(draft)
        self.brush, self.cursor = brush or WALL, (0, 0)
        self._squares: dict[tuple[int, int], str] = {}
        """With those that were cut off, so that shrinking the map and growing it loses nothing."""

    def compose(self) -> ComposeResult:
        yield TitleBar("Paint the map")
        with Horizontal(MapEasel()), Vertical(BrushBox(), classes="panel") as bricks:
            bricks.border_title = "Bricks, and their keys"
            yield (sizes := Form(label_width=8))
            sizes.can_focus = False
        yield Verdict()
        yield KeyBar()

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        names, rows = entries.symbols(self.draft), self.draft.values[KEY].split()
        self._map_size = width, height = len(rows[0]), len(rows)
        self._squares |= {(x, y): each for y, row in enumerate(rows) for x, each in enumerate(row)}
        self.cursor = x, y = (
            clamp(self.cursor[0], 0, width - 1),
            clamp(self.cursor[1], 0, height - 1),
        )
        self.brush = self.brush if self.brush in names else WALL
        squares = cast(CreepRules, self.draft.nearest).squares.items()
        specials = {square.symbol: special_of(square, name) for name, square in squares}
        self.query_one(TitleBar).note = f"{ascii_lowercase[x]}{y + 1}: {names[rows[y][x]]}"
        easel = self.query_one(MapEasel)
        easel.rows, easel.cursor, easel.specials = rows, self.cursor, specials
        self.query_one(BrushBox).show_brushes(names | _SHORT_NAMES, specials, self.brush)
        sizes = {"Width": width, "Height": height}
        self.query_one(Form).show_rows([Row(name, name, str(sizes[name])) for name in sizes])
        self.query_one(Form).highlighted = None
        self.query_one(Verdict).show(self.draft)
        self.refresh_bindings()

    def on_key(self, event: events.Key) -> None:
        """A brick's own symbol paints it, unless that key does something else here."""
        typed, symbols = event.character or "", entries.symbols(self.draft)
        symbol = typed if typed in symbols else typed.upper()
        if symbol in symbols and event.key not in self.active_bindings:
            event.stop()
            self.action_paint_with(symbol)

    def action_paint_with(self, symbol: str) -> None:
        self.brush = symbol
        self.action_paint()

    def action_move(self, across: int, down: int) -> None:
        self.cursor = self.cursor[0] + across, self.cursor[1] + down
        self.show()

    def action_next_brush(self, by: int) -> None:
        self.brush = stepped(list(entries.symbols(self.draft)), self.brush, by)
        self.show()

    def action_paint(self, symbol: str = "") -> None:
        self._squares[self.cursor] = symbol or self.brush
        self._redraw(*self._map_size)

    def action_grow(self, across: int, down: int) -> None:
        width, height = self._map_size[0] + across, self._map_size[1] + down
        if max(width, height) > MAX_SIDE:
            self.say(f"The largest map is {MAX_SIDE} by {MAX_SIDE}.")
        elif min(width, height) > 0:
            self._redraw(width, height)

    def _redraw(self, width: int, height: int) -> None:
        known = entries.symbols(self.draft)
        squares = {at: symbol for at, symbol in self._squares.items() if symbol in known}
        rows = ("".join(squares.get((x, y), GROUND) for x in range(width)) for y in range(height))
        self.change(partial(self.draft.set, KEY, "\n".join(rows)))

    def action_new_square(self) -> None:
        self.ask(Choose("A new kind of square", _NEW_SQUARES), self._add_square)

    def _add_square(self, kind: tuple[str, str]) -> None:
        name, effect = kind
        if not name:
            self.ask(PicturePicker(""), lambda chosen: self._add_square((chosen or "spot", effect)))
            return
        before = self.draft.stated
        key = entries.add(self.draft, "squares", entries.unused_name(self.draft, "squares", name))
        self.draft.set(f"{key}.effect", effect)
        self.brush = self.draft.values[f"{key}.symbol"]
        self.changed_from(before)

    @property
    def _held_square(self) -> str:
        """The key of the kind of square that is being painted, if it is the ruleset's own."""
        drawn = self.draft.drawn.items()
        return next((entry_of(key) for key, symbol in drawn if symbol == self.brush), "")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "picture" or bool(self._held_square)

    def action_picture(self) -> None:
        key = f"{self._held_square}.picture"
        picker = PicturePicker(self.draft.values[key])
        self.ask(picker, lambda picture: self.change(partial(self.draft.set, key, picture)))

    def on_map_easel_touched(self, message: MapEasel.Touched) -> None:
        self.cursor = message.x, message.y
        self.action_paint()

    def on_map_easel_scrolled(self, message: MapEasel.Scrolled) -> None:
        self.action_move(0, message.by)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.brush = list(entries.symbols(self.draft))[event.option_index]
        self.show()

    def on_form_stepped(self, message: Form.Stepped) -> None:
        self.action_grow(*((message.by, 0) if message.id == "Width" else (0, message.by)))
