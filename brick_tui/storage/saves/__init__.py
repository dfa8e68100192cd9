"""The folder of saved games."""

from brick_tui.storage.saves.folder import Opened, SaveFolder
from brick_tui.storage.saves.listing import Entry
from brick_tui.storage.saves.slot import SaveSlot
from brick_tui.storage.saves.summary import Summary

__all__ = ["Entry", "Opened", "SaveFolder", "SaveSlot", "Summary"]
