"""The lands that a stage of an adventure can be set in, as palette roles."""

from typing import NamedTuple


class Scenery(NamedTuple):
    sky: str
    ground: str
    ground_dark: str
    accent: str
    """The colour of what grows or stands there."""


SCENERIES = {
    "village": Scenery("sky", "field", "grass", "red_dark"),
    "meadow": Scenery("sky", "field_alt", "field", "pink"),
    "forest": Scenery("spawn", "grass", "grass_dark", "green_dark"),
    "beach": Scenery("sky", "lit_alt", "sand", "blue"),
    "desert": Scenery("trail", "plot", "gold_dark", "green_dark"),
    "cave": Scenery("coal", "stone", "stone_dark", "purple"),
    "swamp": Scenery("sand_dark", "spawn_ring", "grass_dark", "creeper"),
    "snow": Scenery("sky", "cloud", "white_dark", "spawn_ring"),
    "volcano": Scenery("hair", "stone_dark", "coal", "orange"),
    "castle": Scenery("sky", "sand", "sand_dark", "stone"),
}
