import asyncio
import pickle

import pytest

from brick_tui import Match, load_ruleset
from brick_tui.core.errors import BrickError
from brick_tui.core.players import Player
from brick_tui.lab import quick
from brick_tui.lab.tune import wishes
from brick_tui.lab.work import Job
from brick_tui.ui.screens.lab import LabScreen, WishScreen
from brick_tui.ui.screens.review import ReviewScreen
from tests.lab.helpers import rules_of
from tests.ui.helpers import before_snapshot, drive, make_app

SMALL = {"setup__blocks": 4, "name": "Small [b]houses"}


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    """And time enough for them, so that a busy machine gets the same figures."""
    monkeypatch.setattr(quick, "GAMES", 40)
    monkeypatch.setattr(quick, "SECONDS", 100)
    monkeypatch.setattr(wishes, "_SIZES", (60,))
    monkeypatch.setattr(wishes, "_FIRST_GAMES", 60)
    monkeypatch.setattr(wishes, "_WORK", 10)


def app_with(screen, runner=None, answers=None, **looks):
    then = None if answers is None else answers.append
    app = make_app(lambda app: app.push_screen(screen, then), **looks)
    app.runner = runner or app.runner
    return app


async def as_a_server_would(job, slow=False):
    assert slow, "lab work belongs in the lab's own pool"
    return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))()))


def test_a_house_rule_is_compared_with_its_parent():
    async def script(user):
        await user.until("What these rules change")
        assert "Games take fewer turns" in user.screen and "Small [b]houses" in user.screen
        for _ in range(20):
            if "setup.blocks" not in user.screen:
                await user.press("down")
        assert "setup.blocks" in user.screen
        await user.press("escape")
        assert not isinstance(user.page, LabScreen)

    drive(
        app_with(LabScreen(rules_of("creep", **SMALL), rules_of("creep")), as_a_server_would),
        script,
    )


def test_rules_without_a_parent_are_described_with_what_is_left_out():
    async def script(user):
        await user.until("What these rules are like")
        assert "40 games" in user.screen and "Real choices" in user.screen
        assert "Comebacks" not in user.screen and "win: comebacks." in user.screen

    drive(app_with(LabScreen(rules_of("warriors-quick", rules__battles=1))), script, (120, 40))


def test_the_bots_seats_and_baseline_can_be_changed_and_more_games_played():
    async def script(user):
        await user.until("40 games of 2 normal bots")
        await user.press("b")
        await user.until("Compare with")
        await user.press("right", "down", "left", "down", "down", "down", "down", "right", "enter")
        await user.until("40 games of 3 easy and normal bots")
        base, _ = user.page.lab.trials
        assert (base.rules, base.players[0]) == (load_ruleset("creep"), "bot:easy")
        await user.click("more games")
        await user.until("80 games of 3")

    drive(app_with(LabScreen(rules_of("creep", **SMALL))), script)


def test_a_parent_for_other_numbers_of_players_is_not_compared():
    screen = LabScreen(rules_of("creep-teams", **SMALL), rules_of("creep-duel"))
    drive(app_with(screen), lambda user: user.until("By team"))


def test_rules_too_slow_for_one_game_point_to_the_command(monkeypatch):
    monkeypatch.setattr(quick, "SECONDS", 0)
    drive(app_with(LabScreen(rules_of("creep"))), lambda user: user.until("take too long"))


def test_a_busy_host_is_shown_and_can_be_asked_again():
    refusals = [BrickError("The host is busy.")]

    async def runner(job, slow):
        if refusals:
            raise refusals.pop()
        return job()

    async def script(user):
        await user.until("The host is busy.")
        await user.click("Try again")
        await user.until("Who wins")

    drive(app_with(LabScreen(rules_of("creep", **SMALL)), runner), script)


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

    drive(app_with(LabScreen(rules_of("creep")), runner), script)


@pytest.mark.parametrize("page", [LabScreen, ReviewScreen])
def test_progress_may_arrive_at_any_moment_of_leaving(page, monkeypatch):
    def endless(*_):
        while True:
            yield Job(int, 0.5)

    async def script(user):
        await user.until("50%")
        await user.press("escape")
        await user.settle()
        assert not isinstance(user.page, page)

    monkeypatch.setattr(quick.QuickLab, "play_more", endless)
    monkeypatch.setattr("brick_tui.ui.screens.review.screen.review", endless)
    rules = rules_of("creep")
    screen = page(rules if page is LabScreen else Match.new(rules))
    drive(app_with(screen, lambda job, slow: asyncio.sleep(0)), script)


def test_a_wish_at_one_key_is_saved_as_a_house_rule_and_played(home):
    async def script(user):
        await user.press("s")
        await user.until("Wish granted!")
        tuned = user.page.tuned
        await user.press("s", "enter")
        await user.until("is now among your rules")
        (path,) = home.rulesets.iterdir()
        assert load_ruleset(path.stem) == tuned.report.trial.rules.model_copy(
            update={
                "name": "Small [b]houses: shorter",
                "description": load_ruleset(path).description,
            }
        )
        assert "Found by the lab" in path.read_text(encoding="utf-8")
        await user.click("Play it")
        await user.until("Start")
        assert "shorter" in user.screen

    screen = LabScreen(rules_of("creep", **SMALL), extends="creep")
    drive(app_with(screen, as_a_server_would), script)


@pytest.mark.slow
def test_even_us_up_hands_back_a_head_start_for_the_weaker_player():
    answers, players = [], [Player("Dad"), Player("Kim")]

    async def script(user):
        await user.click("Even us up")
        await user.press("right")
        await user.click("Find the head start")
        await user.until("Wish granted!")
        assert "Kim wins" in user.screen and "Play it" not in user.screen
        await user.press("enter")
        await user.until(lambda: answers)

    screen = WishScreen(rules_of("creep", **SMALL), keep="Use it", players=players, plays=False)
    drive(app_with(screen, answers=answers), script)
    evened = rules_of("creep", **SMALL, **answers[0])
    assert evened.starting_blocks(1) > evened.starting_blocks(0)


def test_a_wish_that_is_true_already_changes_nothing():
    async def script(user):
        await user.press("enter")
        await user.until("It is so already")
        assert "Save it" not in user.screen

    always_drawn = rules_of(
        "warriors-quick", dice__attack_faces=[40], rules__battles=1, setup__squad=1
    )
    drive(app_with(WishScreen(always_drawn)), script)


def test_a_wish_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(wishes, "SECONDS", 0.001)

    async def script(user):
        await user.press("c")
        await user.until("take too long to search")

    drive(app_with(WishScreen(rules_of("creep"))), script)


@pytest.mark.parametrize("looks", [{}, {"unicode": False, "colours": 0}], ids=["colour", "ascii"])
@pytest.mark.parametrize("page", ["lab", "wishes", "answer"])
def test_snapshot(snap_compare, page, looks):
    rules, base = rules_of("creep", setup__blocks=4, name="Small houses"), rules_of("creep")
    screen = WishScreen(base) if page == "wishes" else LabScreen(rules, base)

    async def script(user):
        if page == "answer":
            await user.press("s")

    assert snap_compare(app_with(screen, **looks), run_before=before_snapshot(script))
