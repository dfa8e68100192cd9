import asyncio
import pickle
from collections import Counter

import pytest

from brick_tui.core.errors import BrickError
from brick_tui.lab import quick
from brick_tui.lab.comparison import compare
from brick_tui.lab.report import summarise
from brick_tui.lab.tally import Tally
from brick_tui.ui.screens.lab import LabScreen
from brick_tui.ui.screens.lab.screen import Findings
from tests.lab.helpers import rules_of, trial_of
from tests.ui.helpers import before_snapshot, drive, make_app


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(quick, "GAMES", 60)


def app_with(page, runner=None, **looks):
    app = make_app(lambda app: app.open_page(page), **looks)
    app.runner = runner or app.runner
    return app


async def as_a_server_would(job):
    return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))()))


def test_a_house_rule_is_compared_with_its_parent():
    async def script(user):
        await user.until("What your rules change")
        assert "Games take more turns" in user.screen
        await user.press("down", "down")
        assert "setup.blocks = 16 (was 8)" in user.screen
        await user.press("escape")
        assert not isinstance(user.page, LabScreen)

    page = LabScreen(rules_of("creep", setup__blocks=16), rules_of("creep"))
    drive(app_with(page, as_a_server_would), script)


def test_rules_without_a_parent_are_described():
    async def script(user):
        await user.until("What these rules are like")
        assert "60 games" in user.screen and "Recruits a game" in user.screen

    drive(app_with(LabScreen(rules_of("warriors-quick"), None)), script)


def test_rules_under_which_no_game_ends_say_so(monkeypatch):
    monkeypatch.setattr(quick, "MAX_TURNS", 1)

    async def script(user):
        await user.until("No game finished.")
        assert "100.0%" in user.screen

    drive(app_with(LabScreen(rules_of("warriors"), rules_of("warriors-quick"))), script)


def test_rules_too_slow_for_one_game_point_to_the_command(monkeypatch):
    monkeypatch.setattr(quick, "SECONDS", 0)
    page = LabScreen(rules_of("creep"), rules_of("creep"))
    drive(app_with(page), lambda user: user.until("take too long"))


def test_a_busy_host_is_shown_and_can_be_asked_again():
    refusals = [BrickError("The host is busy.")]

    async def runner(job):
        if refusals:
            raise refusals.pop()
        return job()

    async def script(user):
        await user.until("The host is busy.")
        await user.click("Try again")
        await user.until("Measures")

    drive(app_with(LabScreen(rules_of("creep"), None), runner), script)


def test_closing_the_screen_stops_the_work():
    jobs = []

    def runner(job):
        jobs.append(asyncio.get_running_loop().create_future())
        return jobs[-1]

    async def script(user):
        await user.until(lambda: jobs)
        await user.until("0%")
        await user.press("escape")
        await user.settle()
        assert [job.cancelled() for job in jobs] == [True]

    drive(app_with(LabScreen(rules_of("creep"), None), runner), script)


def made_up_report(rules, usual_length, first_wins):
    """Figures that do not move when a bot is tuned."""
    tally = Tally()
    tally.games = 1000
    lengths = [usual_length + (n % 7) * (n % 5) for n in range(tally.games)]
    tally.lengths = Counter(lengths)
    rates = {"player 0": 50, "player 1": 50, "place 0": first_wins, "place 1": 100 - first_wins}
    rates |= {"ties": 0, "unfinished": 0, "comebacks": 24, "skill": 85, "lost dice": 3}
    for number, length in enumerate(lengths):
        tally.sums["turns"].add(length)
        for name, rate in rates.items():
            tally.sums[name].add(number % 100 < rate)
    return summarise(trial_of(rules), tally)


@pytest.mark.parametrize("looks", [{}, {"unicode": False, "colours": 0}], ids=["colour", "ascii"])
def test_snapshot(snap_compare, monkeypatch, looks):
    base = made_up_report(rules_of("creep"), 8, 58)
    report = made_up_report(rules_of("creep", setup__blocks=4, name="Small houses"), 2, 68)

    def work(self):
        yield from ()
        return Findings(report, compare(base, [report])[0])

    monkeypatch.setattr(LabScreen, "work", work)
    app = app_with(LabScreen(report.trial.rules, base.trial.rules), **looks)
    assert snap_compare(app, run_before=before_snapshot())
