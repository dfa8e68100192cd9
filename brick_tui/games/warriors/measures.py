"""What the lab and the review measure in this game."""

from brick_tui.core.measures import Measures


class WarriorsMeasures(Measures):
    pass
