"""Each game's own picture, for the pages that are not yet screens."""

from brick_tui.ui.games.creep.art.emblem import draw_emblem as draw_creep_emblem
from brick_tui.ui.games.warriors.art.emblem import draw_emblem as draw_warriors_emblem

__all__ = ["draw_creep_emblem", "draw_warriors_emblem"]
