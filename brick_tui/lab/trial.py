"""A ruleset, its players and a seed: a numbered series of games that can be played in any order."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from time import monotonic
from typing import Any, NamedTuple

from brick_tui.bots import levels
from brick_tui.bots.custom import load_custom_bots
from brick_tui.core.engine import Engine, shared_engine
from brick_tui.core.errors import SetupError
from brick_tui.core.game import Strategy
from brick_tui.core.players import ANY_BOT, BOT_PREFIX, read_player
from brick_tui.core.rules import Rules
from brick_tui.core.text import clean, listing, quote
from brick_tui.games import GAMES
from brick_tui.lab.playout import Playout, derive_seed
from brick_tui.lab.tally import Tally

USUAL_BOT, WEAKER_BOT = "normal", "easy"
MAX_TURNS = 2000
SKILL, CHOICES = "skill", "choices"

# These measures cost extra, so they are taken in so many games, and then in one of every few.
_AT_FIRST = {SKILL: 600, CHOICES: 200}
_THEN_EVERY = {SKILL: 7, CHOICES: 29}  # primes, so that a sample takes every turn order alike


@dataclass(frozen=True)
class Trial:
    label: str
    rules: Rules
    players: tuple[str, ...]
    bots: tuple[Strategy, ...]
    games: int
    seed: int
    max_turns: int = MAX_TURNS
    first: int | None = None
    """The seat that always starts. Without one, it rotates."""
    extras: frozenset[str] = frozenset(_AT_FIRST)
    """Which of the costly measures are taken."""
    samples_extras: bool = True

    def engine(self, number: int = 0) -> Engine[Any]:
        seats = len(self.bots)
        first = number % seats if self.first is None else self.first
        return shared_engine(GAMES[self.rules.game].engine, self.rules, seats, first, True)

    def start(self, number: int) -> list[Playout]:
        """That game, and then any side matches: so the series can be cut short anywhere."""
        # Every ninth seed is skipped, so that a seed gives the games that it gave in release 1.0.
        seed = derive_seed(self.seed, "game", number + number // 8 + 1)
        weighs_choices = self._takes(CHOICES, number, number)
        game = Playout(self.engine(number), self.bots, seed, self.max_turns, weighs_choices)
        teams = game.engine.teams
        set_number, place = divmod(number, len(teams))
        if place or not self._takes(SKILL, number, set_number):
            return [game]
        return [game, *(self._side_match(set_number, team) for team in teams)]

    def _takes(self, extra: str, number: int, sample: int) -> bool:
        is_due = number < _AT_FIRST[extra] or sample % _THEN_EVERY[extra] == 0
        return (is_due or not self.samples_extras) and extra in self.extras

    def _side_match(self, set_number: int, better: Sequence[int]) -> Playout:
        """The better bot takes each side of the same dice in turn, so luck largely cancels."""
        known, engine = levels(self.rules.game), self.engine(set_number)
        bots = [known[USUAL_BOT if seat in better else WEAKER_BOT] for seat in range(engine.seats)]
        return Playout(engine, bots, derive_seed(self.seed, SKILL, set_number), self.max_turns)


def plan_trials(
    rulesets: Sequence[tuple[str, Rules]],
    players: Sequence[str],
    games: int,
    seed: int,
    max_turns: int = MAX_TURNS,
    first: int | None = None,
) -> list[Trial]:
    """A trial for each labelled ruleset. With no players, as few usual bots as all can seat."""
    fewest = max(rules.seats[0] for _, rules in rulesets)
    players = players or [f"{BOT_PREFIX}{USUAL_BOT}"] * fewest
    kinds = [_kind_of_bot(player) for player in players]
    names, custom = tuple(map(clean, players)), load_custom_bots(players)
    if first is not None and first >= len(players):
        raise SetupError(
            f"There is no player {first + 1} to go first. Give --first a number from 1 to "
            f"{len(players)}."
        )
    trials = []
    for label, rules in rulesets:
        if len(players) not in rules.seats:
            raise SetupError(
                f"{rules.name} is for {listing(rules.seats, 'or')} players, not {len(players)}. "
                "Give --player once for each."
            )
        known = levels(rules.game)
        bots = tuple(custom.get(seat) or known[kind] for seat, kind in enumerate(kinds))
        trials.append(Trial(clean(label), rules, names, bots, games, seed, max_turns, first))
    return trials


def _kind_of_bot(player: str) -> str:
    if (kind := read_player(player).bot) is None:
        raise SetupError(
            f"Only bots play in the lab, and {quote(player)} is a person's name. Use {ANY_BOT}."
        )
    return kind


class Played(NamedTuple):
    tally: Tally
    reached: int
    """The number of the first game that is not in the tally."""
    paused: list[Playout] | None


def play_games(
    trial: Trial, numbers: range, seconds: float = inf, paused: list[Playout] | None = None
) -> Played:
    """Play these games of the series, or as much of them as there is time for."""
    deadline, tally = monotonic() + seconds, Tally()
    for number in numbers:
        games, paused = paused or trial.start(number), None
        if not all(game.play(deadline) for game in games):
            return Played(tally, number, games)
        tally.add(number, games[0])
        if games[1:]:
            tally.add_side_matches(number, games[1:])
    return Played(tally, numbers.stop, None)
