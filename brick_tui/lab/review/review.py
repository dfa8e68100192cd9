"""Putting a game's review together."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from brick_tui.core.engine import Event
from brick_tui.core.notation import is_ending, is_roll
from brick_tui.core.text import listing
from brick_tui.lab.review.census import Faces, Grief, take_census
from brick_tui.lab.review.model import Chances, Model, fit
from brick_tui.lab.review.passages import (
    Effect,
    Judged,
    Passage,
    judge,
    passages,
    second_opinion,
)
from brick_tui.lab.work import Work, each, part
from brick_tui.match import Match
from brick_tui.twists import TABLE, Acted

MAX_TURNING_POINTS = 5
MAX_MISSES = 5
LEAST_TURN = 0.05


class Point(NamedTuple):
    moves: int
    """How many moves of the log have been made."""
    stage: str
    chances: Chances


class TurningPoint(NamedTuple):
    start: Point
    end: Point
    story: str
    side: int
    """Who gained most or, where all play together, the team."""

    @property
    def stage(self) -> str:
        """When it happened. Its end is already the start of the next turn."""
        return self.start.stage

    @property
    def gain(self) -> float:
        return self.end.chances[self.side] - self.start.chances[self.side]


class Miss(NamedTuple):
    moves: int
    """How many moves of the log came before it."""
    stage: str
    seat: int
    played: str
    better: str
    why: str
    cost: float


@dataclass(frozen=True)
class Review:
    match: Match
    model: Model
    chart: list[Point]
    turning_points: list[TurningPoint]
    luck: list[float]
    """By seat, the winning chance that its own rolls added, against average ones."""
    skill: list[float]
    """By seat, the winning chance that its choices added, against the usual bot's."""
    misses: list[Miss]
    faces: list[Faces]
    grief: list[Grief]
    judged_moves: int

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.match.players]

    @property
    def sides(self) -> Sequence[Sequence[int]]:
        return self.model.sides

    @property
    def side_names(self) -> list[str]:
        if not all(self.sides):
            return ["The team", "The game"]
        return [listing(self.names[seat] for seat in side) for side in self.sides]


def review(match: Match) -> Work[Review]:
    """The same save always gets the same review. The match must not change meanwhile."""
    engine, seats = match.engine, range(len(match.players))
    faces, grief = yield from part(take_census(match), 0, 0.02)
    model = yield from part(fit(engine), 0.02, 0.6)
    chosen = passages(match) or [Passage(0, [], [match.state])]
    judged = yield from part(each(partial(judge, engine, model), chosen, 100), 0.6, 0.9)
    misses = yield from part(_misses(match, model, judged), 0.9, 1)
    ends = [
        (_point(match, p.start, j.before), _point(match, p.start + len(p.moves), j.after))
        for p, j in zip(chosen, judged, strict=True)
    ]
    biggest = sorted(range(len(judged)), key=lambda n: -judged[n].swing)[:MAX_TURNING_POINTS]
    effects = [effect for passage in judged for effect in passage.effects]
    return Review(
        match,
        model,
        list({point.moves: point for pair in ends for point in pair}.values()),
        [
            TurningPoint(*ends[n], _story(match, judged[n].effects), _gainer(model, judged[n]))
            for n in sorted(biggest)
            if judged[n].swing >= LEAST_TURN
        ],
        [sum(effect.luck for effect in effects if effect.seat == seat) for seat in seats],
        [sum(effect.skill for effect in effects if effect.seat == seat) for seat in seats],
        misses,
        faces,
        grief,
        len(effects),
    )


def _point(match: Match, moves: int, chances: Chances) -> Point:
    return Point(moves, match.engine.stage(match.log.states[moves]), chances)


def _gainer(model: Model, turn: Judged) -> int:
    manned = (side for side, seats in enumerate(model.sides) if seats)
    return max(manned, key=lambda side: turn.after[side] - turn.before[side])


def _is_highlight(match: Match, event: Event) -> bool:
    if isinstance(event, Acted):
        return any(change.key and change.of != TABLE for change in event.changes)
    return isinstance(event, match.game.measures.highlights)


def _story(match: Match, effects: Sequence[Effect]) -> str:
    """The move that mattered most, among the passage's highlights. Failing any, all its rolls."""
    key = max(effects, key=lambda effect: effect.swing).number
    steps = [match.log.step(effect.number) for effect in effects]
    is_plain = not any(_is_highlight(match, event) for step in steps for event in step.events)
    told = []
    for step in steps:
        is_key = step.index == key or is_ending(step.move)
        if is_plain and is_roll(step.move):
            told += match.tell(step)[:2]
        elif is_key:
            told += match.tell(step)[:1]
        told += [
            match.game.narrate(match.engine, event, match.players)
            for event in step.events[is_key:]
            if _is_highlight(match, event)
        ]
    return " ".join(told)


def _misses(match: Match, model: Model, judged: Sequence[Judged]) -> Work[list[Miss]]:
    """People's costliest moves, or the bots' in a game without people."""
    log, players = match.log, match.players
    people = [seat for seat, player in enumerate(players) if player.bot is None]
    found = (turn.worst_choice(seat) for turn in judged for seat in people or range(len(players)))
    worst = sorted(filter(None, found), key=lambda effect: effect.skill)[: MAX_MISSES + 3]
    choices = [(log.states[effect.number], log.moves[effect.number]) for effect in worst]
    opinions = yield from each(partial(second_opinion, match.engine, model), choices, 1)
    misses = [
        Miss(effect.number, match.engine.stage(state), effect.seat, played, *better, -effect.skill)
        for effect, (state, played), better in zip(worst, choices, opinions, strict=True)
        if better
    ]
    return sorted(misses[:MAX_MISSES])
