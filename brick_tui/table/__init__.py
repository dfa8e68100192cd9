"""A live match: one `Table` owns it, and each person acts through a `Chair`."""

from brick_tui.table.chair import Chair, UndoPlan
from brick_tui.table.table import Allowed, Table
from brick_tui.table.unsaved_tables import UnsavedTables
from brick_tui.table.updates import Changed, Decided, Moved, Notice, Overdue, Rewound, Said, Update

__all__ = [
    "Allowed",
    "Chair",
    "Changed",
    "Decided",
    "Moved",
    "Notice",
    "Overdue",
    "Rewound",
    "Said",
    "Table",
    "UndoPlan",
    "UnsavedTables",
    "Update",
]
