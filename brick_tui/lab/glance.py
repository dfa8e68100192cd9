"""About how long a ruleset takes and how fair it is, for a line beside its name."""

import json
from collections import OrderedDict
from dataclasses import replace
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from brick_tui.core.rules import Rules
from brick_tui.core.text import count
from brick_tui.lab.quick import GAMES, SEED
from brick_tui.lab.report import Measure, Report, summarise
from brick_tui.lab.study import Order, play_in_jobs
from brick_tui.lab.tally import EVERYONE_WINS
from brick_tui.lab.trial import CHOICES, USUAL_BOT, Trial, plan_trials
from brick_tui.lab.work import Work
from brick_tui.rulesets.values import LABEL_KEYS, values_of

BUNDLED = Path(__file__).with_name("glances.json")
"""Written by `python -m scripts.balance_table`."""

SECONDS_A_CHOICE, SECONDS_A_ROLL = 7, 2  # a forced move takes as long as a roll
FAIR_WITHIN = 0.035
_SECONDS = 2.0  # of processor time
_FEWEST_GAMES = 30  # that can say anything about fairness
_MOST_REMEMBERED = 500
_EVERYONE = "everyone"


class Glance(NamedTuple):
    minutes: float
    favourite: str = ""
    """Who has an edge, such as "going first"."""
    wins: float | None = None
    """The favourite's share of the wins, or the fair share. None if games were too few."""
    often_ends: bool = True

    @property
    def is_fair(self) -> bool:
        return self.wins is not None and self.favourite in ("", _EVERYONE)

    @property
    def length(self) -> str:
        if not self.often_ends:
            return "too long to tell"
        if self.minutes > 90:
            return f"about {round(self.minutes / 60)} hours"
        step = 1 if self.minutes < 12.5 else 5
        return f"about {count(max(1, round(self.minutes / step) * step), 'minute')}"

    @property
    def fairness(self) -> str:
        if self.wins is None:
            return "fairness unknown"
        return f"{self.favourite} wins {self.wins:.0%}" if self.favourite else "fair"

    def __str__(self) -> str:
        return f"{self.length}, {self.fairness}" if self.often_ends else self.length


_worked_out: OrderedDict[tuple[str, int], Glance] = OrderedDict()


def known_glance(rules: Rules, seats: int | None = None) -> Glance | None:
    """At once, for a bundled ruleset or one that was worked out before."""
    key = fingerprint(rules), seats or rules.seats[0]
    return _bundled().get(key) or _worked_out.get(key)


def take_glance(rules: Rules, seats: int | None = None) -> Work[Glance]:
    if glance := known_glance(rules, seats):
        return glance
    trial = glance_trial(rules, seats or rules.seats[0], GAMES)
    (tally,), _ = yield from play_in_jobs([Order(trial, range(trial.games))], _SECONDS)
    glance = _worked_out[fingerprint(rules), len(trial.players)] = glance_at(
        summarise(trial, tally)
    )
    if len(_worked_out) > _MOST_REMEMBERED:
        _worked_out.popitem(last=False)
    return glance


def glance_trial(rules: Rules, seats: int, games: int) -> Trial:
    (trial,) = plan_trials([(rules.name, rules)], [f"bot:{USUAL_BOT}"] * seats, games, SEED)
    return replace(trial, extras=frozenset([CHOICES]))


def glance_at(report: Report) -> Glance:
    if 2 * report.unfinished >= report.games:
        return Glance(0.0, often_ends=False)
    choices = report.others[CHOICES].estimate.value
    seconds = choices * SECONDS_A_CHOICE + (1 - choices) * SECONDS_A_ROLL
    minutes = round(report.moves / report.games * seconds / 60, 1)
    if report.games < _FEWEST_GAMES:
        return Glance(minutes)
    if report.is_shared:
        return Glance(minutes, _EVERYONE, round(report.others[EVERYONE_WINS].estimate.value, 3))
    sides = report.sides
    fair, places = 1 / len(sides), [report.opener] if report.teams else report.turn_order
    ahead = [wins for wins in (*sides, *places) if wins and _is_ahead(wins, fair)]
    if not ahead:
        return Glance(minutes, "", round(fair, 3))
    best = max(ahead, key=lambda wins: wins.estimate.value)
    return Glance(minutes, best.gauge.who.lower(), round(best.estimate.value, 3))


def _is_ahead(wins: Measure, fair: float) -> bool:
    return wins.estimate.low > fair and wins.estimate.value > fair + FAIR_WITHIN


@lru_cache(maxsize=256)
def fingerprint(rules: Rules) -> str:
    """The same for rules that play the same, whatever they are called."""
    values = {key: value for key, value in values_of(rules).items() if key not in LABEL_KEYS}
    return sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


@cache
def _bundled() -> dict[tuple[str, int], Glance]:
    return {
        (entry["rules"], entry["seats"]): Glance(*entry["glance"])
        for entry in json.loads(BUNDLED.read_text(encoding="utf-8"))
    }
