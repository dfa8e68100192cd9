"""A ruleset, its players and a seed: a numbered series of games that can be played in any order."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from time import monotonic
from typing import NamedTuple

from brick_tui.bots import levels
from brick_tui.bots.custom import load_custom_bots
from brick_tui.core.engine import shared_engine
from brick_tui.core.errors import SetupError
from brick_tui.core.game import Strategy
from brick_tui.core.players import BOT_PREFIX, read_player
from brick_tui.core.rules import Rules
from brick_tui.core.text import clean, listing, quote
from brick_tui.games import GAMES
from brick_tui.lab.playout import Playout, derive_seed
from brick_tui.lab.tally import Tally

USUAL_BOT, WEAKER_BOT = "normal", "easy"
_SKILL_EVERY = 9  # of this many games in a series, one is a side match that measures skill


@dataclass(frozen=True)
class Trial:
    label: str
    rules: Rules
    players: tuple[str, ...]
    bots: tuple[Strategy, ...]
    games: int
    seed: int
    max_turns: int

    @property
    def size(self) -> int:
        """The games to play, with the side matches."""
        return self.games + -(-self.games // (_SKILL_EVERY - 1))

    def start(self, number: int) -> Playout:
        """Side matches are spread through the series, so that it can be cut short anywhere."""
        seats = len(self.bots)
        bots: Sequence[Strategy] = self.bots
        if (better := self.better_seat(number)) is None:
            first = (number - number // _SKILL_EVERY - 1) % seats
        else:
            first = number // _SKILL_EVERY // seats % seats
            known = levels(self.rules.game)
            bots = [known[USUAL_BOT if seat == better else WEAKER_BOT] for seat in range(seats)]
        engine = shared_engine(GAMES[self.rules.game].engine, self.rules, seats, first, True)
        return Playout(engine, bots, derive_seed(self.seed, "game", number), self.max_turns)

    def better_seat(self, number: int) -> int | None:
        """Where the better bot sits, if this game is a side match."""
        side_match, place = divmod(number, _SKILL_EVERY)
        return None if place else side_match % len(self.bots)


def plan_trials(
    rulesets: Sequence[tuple[str, Rules]],
    players: Sequence[str],
    games: int,
    seed: int,
    max_turns: int,
) -> list[Trial]:
    """A trial for each labelled ruleset. With no players, as few usual bots as all can seat."""
    fewest = max(rules.seats[0] for _, rules in rulesets)
    players = players or [f"{BOT_PREFIX}{USUAL_BOT}"] * fewest
    kinds = [_kind_of_bot(player) for player in players]
    names, custom = tuple(map(clean, players)), load_custom_bots(players)
    trials = []
    for label, rules in rulesets:
        if len(players) not in rules.seats:
            raise SetupError(
                f"{rules.name} is for {listing(rules.seats, 'or')} players, not {len(players)}. "
                "Give --player once for each."
            )
        known = levels(rules.game)
        bots = tuple(custom.get(seat) or known[kind] for seat, kind in enumerate(kinds))
        trials.append(Trial(clean(label), rules, names, bots, games, seed, max_turns))
    return trials


def _kind_of_bot(player: str) -> str:
    if (kind := read_player(player).bot) is None:
        raise SetupError(
            f"Only bots play in the lab, and {quote(player)} is a person's name. "
            "Use bot:random, bot:easy, bot:normal, bot:hard or bot:FILE.py."
        )
    return kind


class Played(NamedTuple):
    tally: Tally
    reached: int
    """The number of the first game that is not in the tally."""
    paused: Playout | None


def play_games(
    trial: Trial, numbers: range, seconds: float = inf, paused: Playout | None = None
) -> Played:
    """Play these games of the series, or as much of them as there is time for."""
    deadline, tally = monotonic() + seconds, Tally()
    for number in numbers:
        game, paused = paused or trial.start(number), None
        if not game.play(deadline):
            return Played(tally, number, game)
        if (better := trial.better_seat(number)) is None:
            tally.add(game)
        else:
            tally.add_skill_game(game, better)
    return Played(tally, numbers.stop, None)
