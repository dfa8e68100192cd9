"""Building a twist, a card or a counter from menus, whatever screen shows them."""

from brick_tui.rulesets.builder.builder import Builder
from brick_tui.rulesets.builder.slots import PICTURE, REMOVE, Choice, Row, Slot, Typed

__all__ = ["PICTURE", "REMOVE", "Builder", "Choice", "Row", "Slot", "Typed"]
