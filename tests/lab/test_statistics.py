from collections import Counter
from random import Random
from statistics import stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brick_tui.lab.lengths import histogram, percentile
from brick_tui.lab.statistics import Estimate, Sums, holm, p_value


def sums_of(parts, whole=1):
    sums = Sums()
    for part in parts:
        sums.add(part, whole)
    return sums


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (81, 263, 0.2553, 0.3662), (1, 1, 0.2065, 1)],
)
def test_a_share_has_wilsons_interval(wins, games, low, high):
    share = sums_of([1] * wins + [0] * (games - wins)).share()
    assert (share.low, share.high) == pytest.approx((low, high), abs=1e-4)


def test_a_mean_has_the_usual_standard_error():
    values = [3, 9, 4, 4, 12, 7]
    mean = sums_of(values).mean()
    assert (mean.value, mean.error) == pytest.approx((6.5, stdev(values) / 6**0.5))


def test_means_are_tested_as_students_t():
    one, two = Estimate(0, 0, 0, 11, 0.6), Estimate(2.228, 0, 0, 11, 0.8)
    assert p_value(one, two) == pytest.approx(0.05, abs=0.002)


def test_two_games_prove_nothing_however_alike():
    assert p_value(sums_of([5, 5]).mean(), sums_of([9, 9]).mean()) >= 0.5
    assert p_value(sums_of([5] * 30).mean(), sums_of([9] * 30).mean()) < 0.001


@pytest.mark.parametrize("games", [5, 30, 200])
@pytest.mark.parametrize("rate", [0.03, 0.5])
def test_equal_shares_raise_few_false_alarms(games, rate):
    random = Random(1)

    def share():
        return sums_of(random.random() < rate for _ in range(games)).share()

    assert sum(p_value(share(), share()) < 0.05 for _ in range(400)) <= 24


def test_holm_steps_down_and_never_reorders():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])


def test_a_percentile_is_a_length_that_occurred():
    lengths = Counter({3: 5, 10: 4, 50: 1})
    assert [percentile(lengths, part) for part in (0.5, 0.51, 0.9, 1)] == [3, 10, 10, 50]


@given(st.lists(st.integers(1, 3000), min_size=1), st.integers(2, 12))
def test_a_histogram_holds_every_game_once(lengths, most):
    bars = histogram(Counter(lengths), most)
    assert len(bars) <= most
    assert (bars[0].shortest, bars[-1].longest) == (min(lengths), max(lengths))
    assert [bar.games for bar in bars] == [
        sum(bar.shortest <= length <= bar.longest for length in lengths) for bar in bars
    ]
    assert sum(bar.games for bar in bars) == len(lengths)
