"""Plain wishes, turned into goals and settings for a search that ends within a minute or so."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from brick_tui.core.errors import SetupError
from brick_tui.lab.catalogue import gauges_of
from brick_tui.lab.report import TOGETHER, Report, summarise
from brick_tui.lab.study import Order, TooSlow, as_work, play_in_jobs
from brick_tui.lab.tally import EVERYONE_WINS
from brick_tui.lab.trial import CHOICES, Trial
from brick_tui.lab.tune.goals import Goal
from brick_tui.lab.tune.knobs import HEAD_START, SEAT, Knob, all_knobs, usual_knobs
from brick_tui.lab.tune.tuning import Tuned, tune
from brick_tui.lab.work import Work, part
from brick_tui.rulesets import with_settings
from brick_tui.rulesets.values import within

SECONDS = (
    30.0  # of processor time that a search is sized for. It is given up after four times that.
)
_WORK = 30  # times the games of the final check
_SIZES = (1000, 500, 250, 125, 60)  # games in the final check
_FIRST_GAMES, _FIRST_SECONDS = 600, 3.0
_FAVOURED = f"{HEAD_START}.{SEAT}"
_TOO_SLOW = (
    "Games between these bots take too long to search here. Choose quicker bots or shorter "
    "rules, or give it more time with the command brick-tui tune."
)


class Wish(NamedTuple):
    title: str
    outcome: str
    """What rules that grant it are, for their name."""
    summary: str
    goals: Callable[[Report], list[Goal]]
    """From how the rules play now."""
    knobs: Callable[[Trial, list[Goal]], list[Knob]] = usual_knobs
    given: tuple[tuple[str, int], ...] = ()
    """Settings that are changed before the search."""


def _around_a_fair_share(report: Report, key: str) -> Goal:
    """Within 3 points, or as near as so few games can tell."""
    fair, leeway = 1 / len(report.sides), max(0.03, round(0.95 / report.trial.games**0.5, 2))
    return Goal(gauges_of(report.trial)[key], round(fair - leeway, 2), round(fair + leeway, 2))


def _need_rivals(report: Report) -> None:
    if report.is_shared:
        raise SetupError(f"Under these rules {TOGETHER}. Wish for fairer or shorter games.")


def _fairer(report: Report) -> list[Goal]:
    if report.is_shared:
        return [Goal(report.others[EVERYONE_WINS].gauge, 0.44, 0.56)]
    assert report.opener
    last = [] if report.teams else report.turn_order[2:][-1:]
    return [_around_a_fair_share(report, wins.key) for wins in (report.opener, *last)]


def _shorter(report: Report) -> list[Goal]:
    turns = report.others["turns"]
    low, high = (round(turns.estimate.value * share, 1) for share in (0.45, 0.7))
    return [Goal(turns.gauge, low, high)]


def _more_comebacks(report: Report) -> list[Goal]:
    _need_rivals(report)
    now = report.others.get("comebacks")
    share = now.estimate.value if now else 0.0
    least = round(share + max(0.03, 0.1 - share / 5), 2)  # the more there are, the harder to add
    return [Goal(gauges_of(report.trial)["comebacks"], least, 1.0)]


FAIRER = Wish("Fairer", "fairer", "Each side wins about as often.", _fairer)
SHORTER = Wish("Shorter", "shorter", "Games end about a third sooner.", _shorter)
MORE_COMEBACKS = Wish(
    "More comebacks", "with comebacks", "Whoever is behind has more hope.", _more_comebacks
)


def even_us_up(weaker: int) -> Wish:
    """A head start for a seat, whose bot plays as that player does."""

    def goals(report: Report) -> list[Goal]:
        _need_rivals(report)
        return [_around_a_fair_share(report, report.wins_of(weaker).key)]

    def knobs(trial: Trial, goals: list[Goal]) -> list[Knob]:
        """Its head start, and the others' own set-up, which a head start cannot lessen."""
        own = f"{SEAT}.{weaker + 1}"
        return [
            knob
            for key, knob in all_knobs(trial).items()
            if (within(key, HEAD_START) and key != _FAVOURED)
            or (within(key, SEAT) and not within(key, own))
        ]

    summary = "A head start lets the weaker player win as often."
    return Wish("Even us up", "evened up", summary, goals, knobs, ((_FAVOURED, weaker + 1),))


def grant(wish: Wish, trial: Trial) -> Work[Tuned]:
    """Raises `SetupError` if the games are too slow."""
    trial = replace(trial, rules=with_settings(trial.rules, dict(wish.given)))
    first = Order(replace(trial, extras=frozenset()), range(_FIRST_GAMES))
    (tally,), seconds = yield from part(play_in_jobs([first], _FIRST_SECONDS), 0, 0.05)
    if not tally.lengths:
        raise SetupError(_TOO_SLOW)
    affordable = SECONDS / _WORK * tally.games / max(seconds, 1e-6)
    games = next((size for size in _SIZES if size <= affordable), _SIZES[-1])
    trial = replace(trial, games=games, extras=frozenset([CHOICES]))
    goals = wish.goals(summarise(trial, tally))
    try:
        work = as_work(
            tune(trial, goals, wish.knobs(trial, goals), allowance=_WORK * games), 4 * SECONDS
        )
        return (yield from part(work, 0.05, 1))
    except TooSlow:
        raise SetupError(_TOO_SLOW) from None
