import asyncio
import pickle

import pytest

from brick_tui.core.errors import BrickError
from brick_tui.lab import quick
from brick_tui.ui.screens.lab import LabScreen
from tests.lab.helpers import rules_of
from tests.ui.helpers import drive, make_app


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(quick, "GAMES", 60)


def app_with(page, runner=None, **looks):
    app = make_app(lambda app: app.open_page(page), **looks)
    app.runner = runner or app.runner
    return app


async def as_a_server_would(job, slow):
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
        assert "60 games" in user.screen and "Real choices" in user.screen

    drive(app_with(LabScreen(rules_of("warriors-quick"), None)), script)


def test_rules_too_slow_for_one_game_point_to_the_command(monkeypatch):
    monkeypatch.setattr(quick, "SECONDS", 0)
    page = LabScreen(rules_of("creep"), rules_of("creep"))
    drive(app_with(page), lambda user: user.until("take too long"))


def test_a_busy_host_is_shown_and_can_be_asked_again():
    refusals = [BrickError("The host is busy.")]

    async def runner(job, slow):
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

    def runner(job, slow):
        jobs.append(asyncio.get_running_loop().create_future())
        return jobs[-1]

    async def script(user):
        await user.until(lambda: jobs)
        await user.until("0%")
        await user.press("escape")
        await user.settle()
        assert [job.cancelled() for job in jobs] == [True]

    drive(app_with(LabScreen(rules_of("creep"), None), runner), script)
