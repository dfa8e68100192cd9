"""The lab at one key: a run that is over in seconds, whatever the rules."""

from collections.abc import Sequence
from functools import partial
from time import thread_time

from brick_tui.core.rules import Rules
from brick_tui.lab.playout import Playout
from brick_tui.lab.report import Report, summarise
from brick_tui.lab.tally import Tally
from brick_tui.lab.trial import Played, Trial, plan_trials, play_games
from brick_tui.lab.work import JOB_SECONDS, Job, Work, part

GAMES = 1000
SECONDS = 5.0  # of processor time for each ruleset, after which it reports on the games so far
SEED = 1  # always the same, so that a report changes only when the rules do
MAX_TURNS = 2000


def quick_reports(rulesets: Sequence[Rules]) -> Work[list[Report]]:
    trials = plan_trials([(rules.name, rules) for rules in rulesets], [], GAMES, SEED, MAX_TURNS)
    reports = []
    for number, trial in enumerate(trials):
        tally = yield from part(_play(trial), number / len(trials), (number + 1) / len(trials))
        reports.append(summarise(trial, tally))
    return reports


def _play(trial: Trial) -> Work[Tally]:
    tally, reached, paused, spent = Tally(), 0, None, 0.0
    while reached < trial.size and spent < SECONDS:
        job = partial(_timed, trial, range(reached, trial.size), paused)
        (some, reached, paused), seconds = yield Job(
            job, max(reached / trial.size, spent / SECONDS)
        )
        tally.merge(some)
        spent += seconds
    return tally


def _timed(trial: Trial, numbers: range, paused: Playout | None) -> tuple[Played, float]:
    started = thread_time()
    return play_games(trial, numbers, JOB_SECONDS, paused), thread_time() - started
