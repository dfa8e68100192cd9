"""The two rulesets that the lab found. `python -m benchmarks.close_games` measures them under
hard bots, which takes too long for a test; these guard the same figures with normal bots."""

from dataclasses import replace
from statistics import fmean

import pytest

from benchmarks.close_games import throwing_the_first_battle
from brick_tui import load_ruleset
from brick_tui.lab.report import summarise
from brick_tui.lab.trial import CHOICES, play_games
from tests.lab.helpers import trial_of


def trial_for(name, games):
    return replace(trial_of(load_ruleset(name), games=games), extras=frozenset([CHOICES]))


def report_on(trial):
    return summarise(trial, play_games(trial, range(trial.games)).tally)


@pytest.mark.slow
def test_going_first_is_no_help_in_creep_fair():
    report = report_on(trial_for("creep-fair", 1000))
    assert 0.46 < report.opener.estimate.value < 0.54 and report.median <= 16


@pytest.mark.slow
def test_warriors_comeback_is_close_quick_and_full_of_choices():
    report = report_on(trial_for("warriors-comeback", 500))
    values = {key: measure.estimate.value for key, measure in report.measures.items()}
    assert 0.45 < values["first_wins"] < 0.55 and report.median <= 60
    assert values["comebacks"] > 0.25 and values["choices"] > 0.35 and values["ties"] == 0


def test_no_battle_of_warriors_comeback_is_played_once_the_game_is_decided():
    trial = trial_for("warriors-comeback", 40)
    games = [trial.start(number)[0] for number in range(trial.games)]
    assert all(game.play() for game in games)
    assert {max(game.engine.scores(game.state)) for game in games} == {2}
    assert all(max(game.engine.scores(game.turns[-1])) == 1 for game in games)
    assert fmean(game.state.battle for game in games) < 3


@pytest.mark.slow
def test_throwing_the_first_battle_of_warriors_comeback_does_not_pay():
    trial = trial_for("warriors-comeback", 400)
    thrower = throwing_the_first_battle(trial.bots[0])
    assert report_on(replace(trial, bots=(thrower, trial.bots[1]))).players[0].estimate.high < 0.5
