"""A game as passages from one quiet position to the next, and what each move in one was worth."""

from itertools import pairwise
from typing import Any, NamedTuple

from brick_tui.bots import ask_hint
from brick_tui.core.engine import Engine
from brick_tui.core.notation import is_ending, is_roll
from brick_tui.games import GAMES
from brick_tui.lab.review.model import Chances, Model, side_of
from brick_tui.lab.review.outlook import Outlook
from brick_tui.match import Match

MAX_JUDGED = 2500  # moves
LEAST_MISS = 0.02  # a smaller loss is within the model's own error


class Passage(NamedTuple):
    start: int
    """The index of its first move in the log."""
    moves: list[str]
    states: list[Any]
    """Before each move, and after the last."""


class Effect(NamedTuple):
    """What one move did for the seat that made it."""

    number: int
    """Its index in the log."""
    seat: int
    luck: float
    skill: float
    swing: float


class Judged(NamedTuple):
    before: Chances
    after: Chances
    effects: list[Effect]

    @property
    def swing(self) -> float:
        return swing(self.before, self.after)

    def worst_choice(self, seat: int) -> Effect | None:
        """The seat's worst move, costed at no more than its later moves failed to win back."""
        own = [effect for effect in self.effects if effect.seat == seat]
        if not own:
            return None
        worst = min(own, key=lambda effect: effect.skill)
        lost = max(worst.skill, sum(effect.skill for effect in own))
        return worst._replace(skill=lost) if lost <= -LEAST_MISS else None


class Better(NamedTuple):
    move: str
    why: str


def swing(before: Chances, after: Chances) -> float:
    """How much of the win changed hands."""
    return sum(abs(one - two) for one, two in zip(before, after, strict=True)) / 2


def passages(match: Match) -> list[Passage]:
    """All of them or, in a very long game, an even spread that ends with the last."""
    measures, states, moves = match.game.measures, match.log.states, match.log.moves
    starts = [n for n in range(len(moves)) if not n or measures.is_quiet(states[n])]
    spans = list(pairwise([*starts, len(moves)]))
    every = int(len(moves) * measures.effort(match.engine) ** 0.5 / MAX_JUDGED) + 1
    return [Passage(a, moves[a:b], states[a : b + 1]) for a, b in spans[::-every][::-1]]


def judge(engine: Engine[Any], model: Model, passage: Passage) -> Judged:
    outlook = Outlook(engine, model)
    chances = [outlook.chances(state) for state in passage.states]
    effects = []
    for offset, (move, state) in enumerate(zip(passage.moves, passage.states, strict=False)):
        seat, after = state.seat, chances[offset + 1]
        before = outlook.expected(state) if is_roll(move) else chances[offset]
        side = side_of(engine, seat)
        gain = 0.0 if is_ending(move) else after[side] - before[side]
        luck, skill = (gain, 0.0) if is_roll(move) else (0.0, gain)
        effects.append(Effect(passage.start + offset, seat, luck, skill, swing(before, after)))
    return Judged(chances[0], chances[-1], effects)


def second_opinion(engine: Engine[Any], model: Model, choice: tuple[Any, str]) -> Better | None:
    """A better move than the one played, unless the hint would have played the same."""
    state, played = choice
    hint = ask_hint(engine, state, 0)
    if engine.choose(state, hint.move) == engine.choose(state, played):
        return None
    outlook = Outlook(engine, model)
    usual, side = outlook.usual_move(state), side_of(engine, state.seat)
    by_hint, by_usual = (
        outlook.chances(engine.choose(state, move))[side] for move in (hint.move, usual)
    )
    if by_hint > by_usual - LEAST_MISS / 2:
        return Better(*hint)
    return Better(usual, GAMES[engine.rules.game].odds(engine, state, usual))
