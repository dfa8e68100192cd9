"""An adventure once it is checked, and the stars that a game of one of its stages earns."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from brick_tui.adventure.goals import Goal, Standing
from brick_tui.core.engine import Event
from brick_tui.core.errors import RulesetError
from brick_tui.core.notation import AGREE
from brick_tui.core.players import Player
from brick_tui.core.rules import Rules
from brick_tui.core.spelling import closest
from brick_tui.core.text import fold, listing
from brick_tui.games import GAMES
from brick_tui.match import AdventureStage, Match
from brick_tui.rulesets import with_settings

WIN = "Win"


class HeadStart(NamedTuple):
    words: str
    settings: dict[str, Any]


class Boss(NamedTuple):
    counter: str
    look: str


@dataclass(frozen=True)
class Stage:
    adventure: str
    """Its adventure's key."""
    number: int
    """From 1."""
    name: str
    story: str
    scenery: str
    rules: Rules
    people: int
    """They have the first seats, and are on one side."""
    opponents: tuple[Player, ...]
    first: int
    goals: tuple[Goal, ...]
    tips: tuple[str, ...]
    own_head_start: HeadStart | None = None
    boss: Boss | None = None

    @property
    def stars(self) -> list[str]:
        """What each is for."""
        return [WIN, *(goal.words for goal in self.goals)]

    @cached_property
    def side(self) -> set[int]:
        """The first person's team."""
        teams = self.rules.sides(self.people + len(self.opponents))
        return next(set(team) for team in teams if 0 in team)

    @property
    def allies(self) -> list[Player]:
        seated = enumerate(self.opponents, self.people)
        return [bot for seat, bot in seated if seat in self.side or self.rules.cooperative]

    @property
    def foes(self) -> list[Player]:
        return [bot for bot in self.opponents if bot not in self.allies]

    @property
    def line_up(self) -> str:
        """Who else plays, in a sentence or two."""
        groups = {"Against": self.foes, "With": self.allies}
        said = (f"{how} {listing(bot.name for bot in who)}." for how, who in groups.items() if who)
        return " ".join(said) or "You win or lose together."

    @cached_property
    def head_start(self) -> HeadStart | None:
        """The stage's own help, or else the first of the game's that its rules leave room for."""
        usual = (
            HeadStart(words, {"head_start.seat": 1, **settings})
            for words, settings in GAMES[self.rules.game].head_starts
        )
        return self.own_head_start or next(filter(self._has_room_for, usual), None)

    def _has_room_for(self, head_start: HeadStart) -> bool:
        try:
            return bool(with_settings(self.rules, head_start.settings))
        except RulesetError:
            return False

    def new_match(
        self, people: Sequence[Player], helped: bool = False, seed: int | None = None
    ) -> Match:
        rules = self.rules
        if helped and self.head_start:
            rules = with_settings(rules, self.head_start.settings)
        match = Match.new(rules, [*people, *self.opponents], seed, self.first)
        match.title, match.adventure = self.name, AdventureStage(self.adventure, self.name)
        return match

    def are_winners(self, seats: Collection[int]) -> bool:
        """Whether these are the people, or their team, and nobody else: a draw is no win."""
        return set(range(self.people)) <= set(seats) <= self.side

    def is_won(self, match: Match) -> bool:
        """Not by stopping while ahead, unless the result could no longer change."""
        outcome, log = match.outcome, match.log
        if outcome and outcome.together:
            return set(range(self.people)) <= set(outcome.winners)
        if outcome is None or not self.are_winners(outcome.winners):
            return False
        return log.moves[-1:] != [AGREE] or match.engine.is_decided(log.states[-2])

    def standings(self, match: Match, events: Sequence[Event] | None = None) -> list[Standing]:
        if events is None:
            events = [event for step in match.log.steps() for event in step.events]
        goals = (goal.standing(match, events, self.people) for goal in self.goals)
        return [Standing(WIN, self.is_won(match)), *goals]

    def stars_of(self, match: Match) -> int:
        """Goals count only in a game that is won."""
        return sum(standing.met for standing in self.standings(match)) if self.is_won(match) else 0


@dataclass(frozen=True)
class Adventure:
    key: str
    """Its file's name, under which players' stars are kept."""
    name: str
    description: str
    ending: str
    stages: tuple[Stage, ...]

    @property
    def people(self) -> int:
        return self.stages[0].people

    def stage_named(self, name: str) -> Stage | None:
        """Its name may have been misspelt when it was stored."""
        stages = {fold(stage.name): stage for stage in self.stages}
        return stages.get(fold(name)) or stages.get(closest(name, stages))

    def following(self, stage: Stage) -> Stage | None:
        return next(iter(self.stages[stage.number :]), None)

    def after(self, stage: Stage, match: Match) -> Stage | None:
        """What to play next: the same stage again, unless that game of it was won."""
        return self.following(stage) if stage.is_won(match) else self.stages[stage.number - 1]
