"""An adventure once it is checked, and the stars that a game of one of its stages earns."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from brick_tui.core.character import Feat, Played
from brick_tui.core.engine import Event
from brick_tui.core.errors import RulesetError
from brick_tui.core.notation import AGREE
from brick_tui.core.players import Player
from brick_tui.core.rules import Rules
from brick_tui.core.text import fold
from brick_tui.games import GAMES
from brick_tui.match import Match
from brick_tui.rulesets import with_settings

SEAT = 0
WIN = "Win"


class Goal(NamedTuple):
    feat: Feat
    number: int

    @property
    def words(self) -> str:
        return self.feat.words.format(n=self.number, s="s" * (self.number != 1))

    def is_met(self, amount: int) -> bool:
        return amount <= self.number if self.feat.at_most else amount >= self.number


class Standing(NamedTuple):
    """How one star stands."""

    words: str
    met: bool
    amount: int | None = None
    is_safe: bool = False
    """Whether nothing more can undo it."""


@dataclass(frozen=True)
class Stage:
    name: str
    story: str
    rules: Rules
    opponents: tuple[Player, ...]
    first: int
    goals: tuple[Goal, ...]
    tips: tuple[str, ...]

    @property
    def stars(self) -> list[str]:
        """What each is for."""
        return [WIN, *(goal.words for goal in self.goals)]

    @property
    def partners(self) -> list[Player]:
        team = next(side for side in self.rules.sides(len(self.opponents) + 1) if SEAT in side)
        return [self.opponents[seat - 1] for seat in team if seat != SEAT]

    @property
    def foes(self) -> list[Player]:
        return [player for player in self.opponents if player not in self.partners]

    def head_start(self) -> tuple[str, Rules] | None:
        """Help for the player, in words and as rules, if these rules leave room for any."""
        for words, settings in GAMES[self.rules.game].character.head_starts:
            with suppress(RulesetError):
                return words, with_settings(self.rules, {"head_start.seat": SEAT + 1, **settings})
        return None

    def standings(self, match: Match, events: Sequence[Event] | None = None) -> list[Standing]:
        if events is None:
            events = [event for step in match.log.steps() for event in step.events]
        played = Played(match.engine, match.state, events, SEAT)
        standings = [Standing(WIN, has_won(match))]
        for goal in self.goals:
            amount = goal.feat.measure(played)
            can_slip = goal.feat.at_most or goal.feat.at_the_end
            met = goal.is_met(amount)
            standings.append(Standing(goal.words, met, amount, met and not can_slip))
        return standings

    def stars_of(self, match: Match) -> int:
        """Goals count only in a game that is won."""
        return sum(standing.met for standing in self.standings(match)) if has_won(match) else 0


def has_won(match: Match) -> bool:
    """Outright, and not by stopping while ahead, unless the result could no longer change."""
    outcome, log = match.outcome, match.log
    team = match.engine.teams[match.engine.side_of(SEAT)]
    if outcome is None or SEAT not in outcome.winners or not set(outcome.winners) <= set(team):
        return False
    return log.moves[-1:] != [AGREE] or match.engine.is_decided(log.states[-2])


@dataclass(frozen=True)
class Adventure:
    key: str
    """Its file's name, under which players' stars are kept."""
    name: str
    description: str
    ending: str
    stages: tuple[Stage, ...]

    def stage_named(self, name: str) -> Stage | None:
        return next((stage for stage in self.stages if fold(stage.name) == fold(name)), None)
