from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brick_tui.lab.lengths import histogram, percentile
from brick_tui.lab.statistics import Sums, holm, holm_level, paired_shift, t_95


def sums_of(parts, whole=1):
    sums = Sums()
    for number, part in enumerate(parts):
        sums.add(number, part, whole)
    return sums


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (81, 263, 0.2553, 0.3662), (1, 1, 0.2065, 1)],
)
def test_a_share_has_wilsons_interval(wins, games, low, high):
    share = sums_of([1] * wins + [0] * (games - wins)).share()
    assert (share.low, share.high) == pytest.approx((low, high), abs=1e-4)


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (5, 2.571), (9, 2.262), (250, 1.969)])
def test_students_t_is_that_of_the_tables(freedom, t):
    assert t_95(freedom) == pytest.approx(t, abs=1e-3)


def test_a_mean_has_students_interval():
    values = [3, 9, 4, 4, 12, 7]
    mean = sums_of(values).mean()
    assert (mean.value, mean.high) == pytest.approx((6.5, 6.5 + t_95(5) * stdev(values) / 6**0.5))


@pytest.mark.parametrize("games", [1, 2, 3, 10, 40])
def test_the_interval_of_a_mean_holds_it_however_few_the_games(games):
    random = Random(1)
    runs = [sums_of(round(random.gauss(60, 9)) for _ in range(games)) for _ in range(1000)]
    assert fmean(each.low <= 60 <= each.high for each in map(Sums.mean, runs)) > 0.92


def test_games_that_were_all_alike_leave_some_doubt():
    assert sums_of([0, 0]).mean().high > 0.5


def test_wins_and_losses_get_mcnemars_test():
    before, after = [1] * 30 + [0] * 12 + [1] * 50, [0] * 30 + [1] * 12 + [1] * 50
    shift = paired_shift(sums_of(before), sums_of(after))
    assert shift.amount == pytest.approx(-18 / 92)
    assert shift.p_value == pytest.approx(0.005479, abs=1e-6)  # chi-squared is 18 * 18 / 42


def test_two_games_prove_nothing_however_alike():
    assert paired_shift(sums_of([5, 5]), sums_of([9, 9])).p_value > 0.1
    assert paired_shift(sums_of([5] * 30), sums_of([9] * 30)).p_value < 0.001


def two_runs(random, games, rates, shared):
    """Wins at two rates, where this share of the games had the same luck in both."""
    lucks = [random.random() for _ in range(games)]
    others = [luck if random.random() < shared else random.random() for luck in lucks]
    return sums_of(x < rates[0] for x in lucks), sums_of(x < rates[1] for x in others)


@pytest.mark.parametrize(("games", "rate"), [(5, 0.5), (30, 0.03), (30, 0.5), (300, 0.5)])
@pytest.mark.parametrize("shared", [0, 0.7])
def test_equal_shares_raise_few_false_alarms(games, rate, shared):
    random = Random(1)
    shifts = [paired_shift(*two_runs(random, games, (rate, rate), shared)) for _ in range(400)]
    assert sum(shift.p_value < 0.05 for shift in shifts) <= 30  # 20 are to be expected


def test_equal_skewed_means_in_runs_of_unequal_length_raise_few_false_alarms():
    random = Random(1)

    def lengths(games):
        return sums_of(round(random.expovariate(0.1)) for _ in range(games))

    assert sum(paired_shift(lengths(40), lengths(90)).p_value < 0.05 for _ in range(400)) <= 30


@pytest.mark.parametrize(("games", "shared", "level"), [(300, 0, 0.05), (500, 0.6, 0.002)])
def test_a_shift_as_large_as_the_blur_is_found_about_four_times_in_five(games, shared, level):
    random, blur = Random(1), 0.1

    def shifts(runs):
        rates = 0.5 + blur / 2, 0.5 - blur / 2
        return [paired_shift(*two_runs(random, games, rates, shared)) for _ in range(runs)]

    for _ in range(2):
        blur = fmean(shift.blur(level, games) for shift in shifts(20))
    assert 0.72 < fmean(shift.p_value < level for shift in shifts(250)) < 0.92


def test_runs_that_are_alike_in_every_game_still_have_some_blur():
    wins = sums_of([1, 0] * 100)
    assert 0.03 < paired_shift(wins, wins).blur(0.05, 200) < 0.05


def test_the_interval_of_mirrored_sets_is_narrower_and_still_holds():
    random = Random(1)

    def skill():
        sums = Sums()
        for number in range(150):
            luck = random.random()
            sums.add(number, luck < 0.6)
            sums.add(number, (1 - luck if random.random() < 0.6 else random.random()) < 0.6)
        return sums

    runs = [skill() for _ in range(300)]
    estimates = [sums.share_of_sets(2) for sums in runs]
    assert 0.92 < fmean(each.low < 0.6 < each.high for each in estimates) < 0.98
    assert estimates[0].low > runs[0].share().low


def test_holms_level_is_what_the_next_finding_needed():
    level = holm_level(holm([0.001, 0.002, 0.3, 0.5, 0.9]))
    assert holm([0.001, 0.002, level * 0.99, 0.5, 0.9])[2] < 0.05
    assert holm([0.001, 0.002, level * 1.01, 0.5, 0.9])[2] > 0.05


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
