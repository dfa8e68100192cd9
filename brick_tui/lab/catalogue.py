"""The measures that games of a trial can have: their keys, their words and their intervals."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from brick_tui.lab.playout import measures_of
from brick_tui.lab.statistics import Estimate, Sums
from brick_tui.lab.tally import (
    CUT_SHORT,
    EVERYONE_WINS,
    FIRST_TEAM_WINS,
    NOBODY_WINS,
    PLACES,
    acts_key,
    wins_key,
)
from brick_tui.lab.trial import CHOICES, SKILL, Trial
from brick_tui.twists import twists_of

PLAYERS, TEAMS, TURN_ORDER, OTHERS = "players", "teams", "turn order", "others"
TWISTS = "twists"


class Gauge(NamedTuple):
    key: str
    title: str
    more: str
    less: str
    """What a rise and a fall mean, in words."""
    estimator: Callable[[Sums], Estimate] = Sums.share
    is_percentage: bool = True
    section: str = OTHERS
    who: str = ""
    """Whose wins it counts, if anybody's."""

    def show(self, value: float) -> str:
        return f"{value:.1%}" if self.is_percentage else f"{value:,.1f}"


def gauges_of(trial: Trial) -> dict[str, Gauge]:
    gauges = (*_wins_gauges(trial), *_other_gauges(trial), *_twist_gauges(trial))
    return {gauge.key: gauge for gauge in gauges}


def _wins_gauges(trial: Trial) -> Iterator[Gauge]:
    engine = trial.engine()
    for seat in range(engine.seats):
        yield _wins(wins_key("player", seat), f"Player {seat + 1}", PLAYERS)
    for place in PLACES[: engine.seats]:
        yield _wins(f"{place}_wins", f"Going {place}", TURN_ORDER)
    if len(engine.teams) < engine.seats:
        for index in range(len(engine.teams)):
            yield _wins(wins_key("team", index), f"Team {index + 1}", TEAMS)
        yield _wins(FIRST_TEAM_WINS, "The starting team", OTHERS)
    if engine.twisted:
        yield _wins(EVERYONE_WINS, "Everyone", OTHERS)
        yield _wins(NOBODY_WINS, "Nobody", OTHERS)


def _wins(key: str, who: str, section: str) -> Gauge:
    more, less = f"{who} wins more often", f"{who} wins less often"
    return Gauge(key, f"{who} wins", more, less, section=section, who=who)


def _other_gauges(trial: Trial) -> Iterator[Gauge]:
    engine = trial.engine()
    measures, fraction = measures_of(engine), partial(Sums.mean, most=1.0)
    longer, shorter = "Games take more turns", "Games take fewer turns"
    yield Gauge("turns", "Turns a game", longer, shorter, Sums.mean, False)
    for key, title in (
        ("ties", "Ties"),
        ("unfinished", "Unfinished games"),
        (CUT_SHORT, "Games cut short"),
        ("comebacks", "Comebacks"),
    ):
        yield Gauge(key, title, f"{title} are more common", f"{title} are rarer")
    if CHOICES in trial.extras:
        more, less = "More prompts are a real choice", "Fewer prompts are a real choice"
        yield Gauge(CHOICES, "Real choices", more, less, fraction)
    if measures.loses_dice(engine):
        more, less = "More dice go unused", "Fewer dice go unused"
        yield Gauge("lost_dice", "Lost dice", more, less, fraction)
    if SKILL in trial.extras:
        more, less = "The better player wins more often", "The better player wins less often"
        yield Gauge(SKILL, "Skill", more, less, partial(Sums.share_of_sets, size=len(engine.teams)))
    for noun in measures.counts(engine, Counter(), engine.start()):
        more, less = f"A game has more {noun}", f"A game has fewer {noun}"
        yield Gauge(noun, f"{noun.capitalize()} a game", more, less, Sums.mean, False)


def _twist_gauges(trial: Trial) -> Iterator[Gauge]:
    engine = trial.engine()
    for acts in twists_of(engine).acted(engine.start()):
        title = f"{acts.title} (card)" if acts.is_card else acts.title
        more, less = f"{title} acts more often", f"{title} acts less often"
        yield Gauge(acts_key(acts), title, more, less, Sums.mean, False, TWISTS)
