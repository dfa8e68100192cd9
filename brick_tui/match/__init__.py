"""A match is its log: rules, players, seed and moves. Undo, replay and saves follow from that."""

from brick_tui.match.log import Note, Step
from brick_tui.match.match import Match
from brick_tui.match.record import AdventureStage

__all__ = ["AdventureStage", "Match", "Note", "Step"]
