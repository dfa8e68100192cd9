"""The bundled Creep rulesets with twists are as short and as even as they are meant to be."""

import pytest

from brick_tui import load_ruleset
from brick_tui.lab.glance import glance_at, glance_trial
from brick_tui.lab.pool import run_trials
from brick_tui.lab.report import summarise

pytestmark = pytest.mark.slow


def glance(name, seats):
    trial = glance_trial(load_ruleset(name), seats, 150)
    return glance_at(summarise(trial, *run_trials([trial], 1)))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_siege_is_won_about_half_the_time(seats):
    minutes, _, won, *_ = glance("creep-siege", seats)
    assert minutes < 15 and 1 / 3 < won < 2 / 3


@pytest.mark.parametrize("seats", [2, 4])
def test_nights_is_short_and_no_seat_is_much_favoured(seats):
    minutes, _, best, *_ = glance("creep-nights", seats)
    assert minutes < 15 and best < 1 / seats + 0.15
