"""What a table tells those who watch it."""

from dataclasses import dataclass

from brick_tui.match import Step


@dataclass(frozen=True)
class Moved:
    step: Step


@dataclass(frozen=True)
class Rewound:
    """Moves were undone or redone, so the match should be shown afresh."""

    text: str


@dataclass(frozen=True)
class Notice:
    text: str
    warning: bool = False


class Decided(Notice):
    """The result can no longer change, so any player may end the game at once."""


class Overdue(Notice):
    """The time for a move is up, so the others may hand that seat to a bot or end the game."""


@dataclass(frozen=True)
class Said:
    name: str
    text: str


@dataclass(frozen=True)
class Changed:
    """Something besides the position has changed: a figure's look, or who is away or back."""


Update = Moved | Rewound | Notice | Said | Changed
