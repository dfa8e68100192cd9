"""The lands that a stage of an adventure can be set in, as palette roles."""

from typing import NamedTuple


class Scenery(NamedTuple):
    sky: str
    ground: str
    ground_dark: str
    accent: str
    """The colour of what grows or stands there."""
    board: str
    """That of a board's squares."""


SCENERIES = {
    "village": Scenery("sky", "field", "grass", "red_dark", "field"),
    "meadow": Scenery("sky", "field_alt", "field", "pink", "field"),
    "forest": Scenery("spawn", "grass", "grass_dark", "green_dark", "moss"),
    "beach": Scenery("sky", "lit_alt", "sand", "blue", "shore"),
    "desert": Scenery("trail", "plot", "gold_dark", "green_dark", "dune"),
    "cave": Scenery("coal", "stone", "stone_dark", "purple", "slate"),
    "swamp": Scenery("sand_dark", "spawn_ring", "grass_dark", "creeper", "marsh"),
    "snow": Scenery("sky", "cloud", "white_dark", "spawn_ring", "frost"),
    "volcano": Scenery("hair", "stone_dark", "coal", "orange", "ash"),
    "castle": Scenery("sky", "sand", "sand_dark", "stone", "paving"),
}
