"""What each of the ruleset's own squares looks like and does, for windows with room."""

from functools import partial

from brick_tui.games.creep.engine import CreepEngine
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.panels import panel
from brick_tui.ui.games.creep.art.squares import Tile, special_of, tile
from brick_tui.ui.games.creep.prompts import effect_in_words
from brick_tui.ui.widgets.picture import Picture

_WIDE, _HIGH = 5, 2


class Legend(Picture):
    def __init__(self, engine: CreepEngine) -> None:
        super().__init__()
        self._engine = engine
        self._kinds = engine.rules.squares
        self.styles.height = self.rows_needed = 1 + _HIGH * len(self._kinds)

    def draw(self, canvas: Canvas) -> None:
        inside = panel(canvas, canvas.area, "Squares")
        for index, (name, kind) in enumerate(self._kinds.items()):
            row = inside.row(index * _HIGH, _HIGH)
            place, words = row.split_x(_WIDE, gap=1)
            look = Tile(kind.symbol, ("field", "field_alt")[index % 2], "", special_of(kind, name))
            canvas.paste(place.x, place.y, tile(canvas.skin, _WIDE, _HIGH, look))
            canvas.paragraph(words, told := effect_in_words(self._engine, name))
            canvas.zone(row, partial(self.app.say, told))  # it may be cut short
