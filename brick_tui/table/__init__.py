"""A live match: one `Table` owns it, and each person acts through a `Chair`."""

from brick_tui.table.chair import Chair
from brick_tui.table.table import Allowed, Table
from brick_tui.table.updates import Changed, Moved, Notice, Rewound, Said, Update

__all__ = ["Allowed", "Chair", "Changed", "Moved", "Notice", "Rewound", "Said", "Table", "Update"]
