"""Settings, each applied and stored as it is changed."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center
from textual.widgets import Static

from brick_tui.storage.settings import CHOICES, SWITCHES
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.dice import Shown, draw_dice
from brick_tui.ui.art.lettering import draw_baseplate
from brick_tui.ui.art.palette import HOUSE_COLOURS, ink_on
from brick_tui.ui.games import GAME_UIS
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.form import Form, Row, stepped
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.text import literal

_ROWS = {
    "theme": ("Theme", "The colours of the table."),
    "speed": ("Animation", "How fast things move. Any key skips an animation."),
    "bell": ("Bell", "Ring, and say so in the window's title, when it becomes your move."),
    "remarks": ("Rivals talk", "Whether rivals make remarks as they play."),
    "helping_cursor": (
        "Helping cursor",
        "For the very young: in the adventure, the cursor starts on a good move.",
    ),
    "characters": ("Characters", "Choose ascii if the pictures look broken."),
    "colours": ("Colours", "How many colours to use. On auto, the terminal is asked."),
}
DICE_WIDTH = 22


class SettingsScreen(BrickScreen[None]):
    DEFAULT_CSS = """
    SettingsScreen { align-vertical: middle; }
    SettingsScreen Form { width: 46; margin-top: 1; }
    SettingsScreen > #help { height: 2; margin-top: 1; text-align: center; color: $dim; }
    SettingsScreen > Drawing { max-height: 21; margin-bottom: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "cursor(1)", show=False),
        Binding("shift+tab", "cursor(-1)", show=False),
    ]

    def compose(self) -> ComposeResult:
        yield TitleBar("Settings", "Each is kept at once")
        yield Center(Form(self._rows(), label_width=16))
        yield Static(id="help")
        yield Drawing(_draw_sample)
        yield KeyBar()

    def _rows(self) -> list[Row]:
        rows = []
        for name, (label, help) in _ROWS.items():
            value = getattr(self.app.settings, name)
            rows.append(Row(name, label, ("off", "on")[value] if name in SWITCHES else value, help))
        return rows

    def action_cursor(self, by: int) -> None:
        form = self.query_one(Form)
        form.highlighted = ((form.highlighted or 0) + by) % form.option_count

    def on_form_pointed(self, event: Form.Pointed) -> None:
        self.query_one("#help", Static).update(literal(event.row.help))

    def on_form_stepped(self, event: Form.Stepped) -> None:
        settings, name = self.app.settings, event.id
        old = getattr(settings, name)
        setattr(
            settings, name, not old if name in SWITCHES else stepped(CHOICES[name], old, event.by)
        )
        self.query_one(Form).show_rows(self._rows())
        if name == "bell" and settings.bell:
            self.app.bell()
        self.app.save_settings()


def _draw_sample(canvas: Canvas) -> None:
    """Something of everything that the settings change."""
    scene, below = canvas.area.centred(140, canvas.area.height).split_y(-2)
    left, rest = scene.split_x((scene.width - DICE_WIDTH) // 2)
    dice, right = rest.split_x(DICE_WIDTH)
    first, *_, last = GAME_UIS.values()
    first.draw_emblem(canvas, left, "yellow")
    draw_dice(canvas, dice, [Shown(5), Shown(2)])
    last.draw_emblem(canvas, right, "red")
    draw_baseplate(canvas, canvas.area.row(-2))
    x = below.centred(sum(len(colour) + 3 for colour in HOUSE_COLOURS), 1).x
    for colour in HOUSE_COLOURS:
        x = 1 + canvas.text(x, below.bottom - 1, f" {colour} ", ink_on(colour), colour)
