"""What the lab and the review ask of a game."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from brick_tui.core.engine import Event

Features = tuple[float, ...]

_MOVES_TRIED = (2, 12)  # the first two nearly always settle it


class Harm(NamedTuple):
    """What one player did to another, where players choose whom to hurt."""

    attacker: int
    victim: int
    amount: int
    out_of_spite: bool
    """The attacker could no longer win."""


class Measures(ABC):
    highlights: ClassVar[tuple[type[Event], ...]]
    """The events worth retelling when a turn is summed up."""

    weights: ClassVar[Features]
    """A first guess at what each of `features` is worth, which the review fits to the rules."""

    @abstractmethod
    def starts_turn(self, state: Any) -> bool:
        """Whether the first dice of a turn are due."""

    @abstractmethod
    def counts(self, engine: Any, verbs: Counter[str], last: Any) -> dict[str, int]:
        """Things worth counting in a game, by plural noun, from its moves and its last state."""

    def loses_dice(self, engine: Any) -> bool:
        """Whether dice can go unused, and `dice_lost` can tell how many."""
        return False

    def dice_lost(self, engine: Any, before: Any, after: Any) -> int:
        """The dice left unused by the last step of a turn."""
        return 0

    @abstractmethod
    def bans_in_force(self, engine: Any, state: Any) -> set[str]:
        """The twists that keep the mover from a move, in a state where none waits."""

    def offers_choice(self, engine: Any, state: Any) -> bool:
        """Whether the moves of a prompt that is not a roll have two or more different outcomes."""
        return any(
            len({engine.choose(state, move) for move in engine.some_choices(state, most)}) > 1
            for most in _MOVES_TRIED
        )

    def could_overtake(self, engine: Any, state: Any, seat: int) -> bool:
        """Whether a seat that is behind could still win outright."""
        return True

    def harm(self, event: Event) -> Harm | None:
        """What was done to a chosen victim."""
        return None

    @abstractmethod
    def is_quiet(self, state: Any) -> bool:
        """Whether `features` can judge the state. If so, dice are due."""

    @abstractmethod
    def features(self, engine: Any, state: Any) -> Sequence[Features | None]:
        """For each seat, signs of how well it stands, or `None` if it can no longer win."""

    def effort(self, engine: Any) -> float:
        """Roughly how many times dearer a bot's move is than under the game's base rules."""
        return 3.0 if engine.twisted else 1.0
