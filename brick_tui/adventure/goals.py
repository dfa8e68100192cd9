"""What earns a stage's stars, and how each stands in a game."""

from collections.abc import Sequence
from typing import NamedTuple

from brick_tui.core.engine import Event
from brick_tui.core.feats import Played
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES
from brick_tui.match import Match

_NOT_ADDED_UP = ("rounds", "turns", "hit")


class Standing(NamedTuple):
    """How one star stands."""

    words: str
    met: bool
    progress: str = ""
    """Such as "2/4"."""
    is_limit: bool = False
    """Whether it is met until it is spoilt."""


class Goal(NamedTuple):
    key: str
    """One of the game's feats, or a counter of the stage's rules."""
    number: int
    at_most: bool
    words: str

    def standing(self, match: Match, events: Sequence[Event], people: int) -> Standing:
        """Partners' amounts count together."""
        feats = match.game.feats
        if self.key in feats and self.key not in counters_of(match.rules):
            games = (Played(match.engine, match.state, events, seat) for seat in range(people))
            amounts = list(map(feats[self.key].measure, games))
            amount = max(amounts) if self.key in _NOT_ADDED_UP else sum(amounts)
        else:
            amount = _counted(match, self.key, people)
        met = amount <= self.number if self.at_most else amount >= self.number
        progress = f"{amount}/{self.number}" if self.number else ""
        return Standing(self.words, met, progress, self.at_most)


def counters_of(rules: Rules) -> list[str]:
    return list(getattr(rules, "counters", ()))


def goal_names(rules: Rules) -> list[str]:
    return [*counters_of(rules), *GAMES[rules.game].feats]


def make_goal(
    rules: Rules, key: str, number: int, at_most: bool | None = None, words: str | None = None
) -> Goal:
    """What is not given is as usual for that feat or counter."""
    feat = None if key in counters_of(rules) else GAMES[rules.game].feats[key]
    at_most = bool(feat and feat.at_most) if at_most is None else at_most
    if feat and feat.at_most == at_most:
        usual = feat.words.format(n=number, s="s" * (number != 1))
    else:
        usual = (
            f"Finish with {key.replace('-', ' ')} at {number} or {'less' if at_most else 'more'}"
        )
    return Goal(key, number, at_most, words or usual)


def _counted(match: Match, name: str, people: int) -> int:
    """A counter's total, leaving out what opponents and their figures have."""
    total = 0
    for place, amount in match.position().get("counters", {}).items():
        counter, _, owner = place.partition(" ")
        seat = owner.partition(".")[0]
        if counter == name and not (seat.isdecimal() and int(seat) > people):
            total += amount
    return total
