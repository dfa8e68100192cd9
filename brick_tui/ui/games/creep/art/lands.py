"""What a stage's scenery makes of the board: its ground, and what stands around it."""

from typing import NamedTuple

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.icons import draw_icon
from brick_tui.ui.art.scenery import SCENERIES
from brick_tui.ui.art.sprites import scatter

PROP_WIDTH, PROP_HEIGHT = 9, 3


class Land(NamedTuple):
    ground: str = "field"
    """A role with a twin, `_alt`, for the squares between. Creepers and lights show on both."""
    props: tuple[str, ...] = ()
    """Small pictures."""

    def paper(self, x: int, y: int) -> str:
        return self.ground + "_alt" * ((x + y) % 2)


LANDS = {
    "village": Land("field", ("tree", "flag", "apple")),
    "meadow": Land("field", ("flower", "tree", "flower")),
    "forest": Land("moss", ("tree", "mushroom", "tree")),
    "beach": Land("shore", ("flag", "rock", "star")),
    "desert": Land("dune", ("rock", "skull")),
    "cave": Land("slate", ("gem", "web", "rock")),
    "swamp": Land("marsh", ("mushroom", "ghost", "tree")),
    "snow": Land("frost", ("tree", "ice", "tree")),
    "volcano": Land("ash", ("fire", "rock")),
    "castle": Land("paving", ("flag", "shield", "wall")),
}


def draw_horizon(canvas: Canvas, area: Rect, scenery: str) -> bool:
    """The land behind the board, where there is room. Returns whether it was drawn."""
    if scenery not in LANDS or area.height < PROP_HEIGHT or not canvas.skin.pixels:
        return False
    colours, props = SCENERIES[scenery], LANDS[scenery].props
    canvas.fill(area, colours.sky)
    far = area.row(-min(2, area.height - 2), min(2, area.height - 2))
    canvas.fill(far, colours.ground_dark)
    for index in range(area.width // PROP_WIDTH):
        back = scatter(index, 2) * (area.height > PROP_HEIGHT)
        x, y = area.x + index * PROP_WIDTH + scatter(index, 3), area.bottom - PROP_HEIGHT - back
        draw_icon(canvas, Rect(x, y, 7, PROP_HEIGHT), props[index % len(props)])
    return True
