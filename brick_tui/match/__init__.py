"""A match is its log: rules, players, seed and moves. Undo, replay and saves follow from that."""

from brick_tui.match.log import Note, Step
from brick_tui.match.match import Match

__all__ = ["Match", "Note", "Step"]
