import re
from math import sin

import pytest

from brick_tui import Match
from brick_tui.lab.review import Review, model, review
from brick_tui.lab.review.census import Faces, Grief
from brick_tui.lab.review.review import Miss, Point, TurningPoint
from brick_tui.lab.work import finish
from brick_tui.ui.screens import navigation
from brick_tui.ui.screens.review import moments, screen
from tests.lab.helpers import played, rules_of
from tests.ui.helpers import before_snapshot, drive, make_app


@pytest.fixture(autouse=True)
def little_practice(monkeypatch):
    monkeypatch.setattr(model, "MAX_MOVES", 1500)


def app_for(match, **looks):
    return make_app(navigation.Review(match), **looks)


def show_instead(monkeypatch, result):
    def work(match):
        yield from ()
        return result

    monkeypatch.setattr(screen, "review", work)


@pytest.fixture
def careless():
    return played(rules_of("creep", setup__blocks=12), ["normal", "random"], seed=2)


@pytest.mark.parametrize("by", ["keys", "mouse"])
def test_a_missed_move_opens_as_a_position_to_try_again(careless, by):
    async def script(user):
        await user.until("Missed moves")
        miss = user.page.review.misses[1]
        if by == "keys":
            await user.press("tab", "down", "enter")
        else:
            await user.click("Missed moves")
            await user.click("2 Blue")
            assert "Blue chose to" in user.screen and miss.played not in user.screen
            await user.click("2 Blue")
        await user.until("Find a better move")
        await user.press("enter")
        fork = user.page.chair.match
        assert fork.history == careless.history[: miss.moves]
        assert miss.better in fork.legal_moves() and fork.id != careless.id

    drive(app_for(careless), script)


def test_the_chart_is_walked_by_keys_and_mouse(careless):
    async def script(user):
        await user.until("Turning points")
        page = user.page
        await user.press("end", "enter")
        assert "The game is over here" in user.screen
        await user.click((6, 6))
        assert page.cursor == 0
        await user.drag((40, 6), (78, 6))
        assert "100%" in user.screen.splitlines()[1]
        await user.press("3", "home", "right", "right", "left", "enter")
        assert user.page.chair.match.history == careless.history[: page.review.chart[1].moves]

    drive(app_for(careless), script)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["creep", "warriors-quick"])
def test_each_moment_has_its_board_and_one_round(name, monkeypatch):
    match, drawn = played(rules_of(name), ["easy", "random"], seed=3), []
    monkeypatch.setattr(moments, "preview", lambda canvas, area, match, state: drawn.append(state))

    async def script(user):
        await user.until("Turning points")
        found = user.page.review
        turns = [turn.start.moves for turn in found.turning_points]
        for tab, listed in (("1", turns), ("2", [miss.moves for miss in found.misses])):
            await user.press(tab)
            assert listed
            for moves in listed:
                assert drawn[-1] == match.log.states[moves]
                lines = user.screen.splitlines()
                (row,) = (line for line in lines if line.lstrip().startswith("›"))
                (shown,) = set(re.findall(r"round \d+", lines[1] + row))
                assert match.engine.stage(drawn[-1]).endswith(shown)
                await user.press("down")

    drive(app_for(match), script)


def test_swapping_the_dice_gives_each_player_the_others_rolls(careless):
    async def script(user):
        await user.until("swap the dice")
        await user.click("swap the dice")
        swapped = user.page.chair.match
        swapped.play("roll")
        blues_first = next(s for s in careless.log.steps() if s.seat == 1)
        assert swapped.history[0] == blues_first.move

    drive(app_for(careless), script)


@pytest.mark.parametrize("why", ["real dice", "part of another", "Finish the game"])
def test_dice_that_cannot_be_swapped_say_why(careless, why):
    match = {
        "real dice": Match.new(careless.rules, manual_dice=True),
        "part of another": careless.fork(3),
        "Finish the game": Match.new(careless.rules),
    }[why]

    async def script(user):
        await user.until("Turning points")
        assert "swap the dice" not in user.screen
        await user.press("s")
        assert why in user.screen

    drive(app_for(match), script)


@pytest.mark.parametrize("size", [(80, 24), pytest.param((161, 50), marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", ["creep", "warriors-quick"])
def test_every_tab_takes_awkward_names_in_ascii(name, size):
    rules = rules_of(name, **{"setup__blocks" if name == "creep" else "setup__squad": 2})
    names = ["[bold]x" * 12, "積木" * 20, "Zoë", "=1"]
    match = played(rules, ["easy"] * rules.seats[-1], names=names)

    async def script(user):
        await user.until("Turning points")
        assert ("Grief" in user.screen) == (name == "creep")
        for _ in range(5):
            assert user.screen.isascii()
            assert user.screen.splitlines()[1].count("%") == len(match.players)
            await user.press("down", "down", "tab")

    drive(app_for(match, unicode=False, colours=0), script, size)


def test_a_review_of_one_point_is_drawn(monkeypatch):
    match = Match.new(rules_of("warriors"))
    show_instead(monkeypatch, finish(review(match)))

    async def script(user):
        await user.until("No turn has changed")
        await user.press("left", "right", "2")
        assert "No move stands out" in user.screen
        await user.press("4")
        assert "No dice" in user.screen

    drive(app_for(match), script)


def made_up_review():
    """Figures that do not move when a bot is tuned."""
    match = Match.new(rules_of("creep"), ["Red", "Blue", "Gold"], seed=1)
    while len(match.history) < 23:
        match.play(min(match.legal_moves()))
    at = next(n for n in range(7, 23) if not match.history[n].startswith("roll"))
    state = match.log.states[at]
    better = max(match.engine.choices(state))
    chart = []
    for turn in range(24):
        odds = [2 + sin(turn / 2) + turn**2 / 60, 2 + sin(turn), max(0, 3 - turn / 5)]
        chart.append(Point(turn, "", tuple(o / sum(odds) for o in odds)))
    story = "Red rolls 5 for damage. BOOM! Red steals 5 blocks from Blue."
    die = match.engine.dice_due(match.engine.start())[0]
    return Review(
        match,
        model.Model((), 600, match.engine.teams),
        chart,
        [TurningPoint(chart[n], chart[n + 1], story, 0) for n in (3, 9, 15)],
        [0.42, -0.2, 0.03],
        [0.02, -0.07, -0.31],
        [Miss(at, "", state.seat, match.history[at], better, "It is safer.", 0.09)],
        [
            Faces(n, die, dict(zip(die.distinct_faces, (11, 5, 5 * n, 4, 6), strict=True)))
            for n in range(3)
        ],
        [Grief(0, 1, 4, 11, 0), Grief(2, 0, 3, 6, 2), Grief(1, 2, 1, 1, 0)],
        len(match.history),
    )


@pytest.mark.parametrize(
    ("tab", "looks"),
    [
        ("1", {}),
        ("2", {"unicode": False, "colours": 0}),
        ("3", {"theme": "light"}),
        ("4", {}),
        ("5", {"theme": "colour-blind"}),
    ],
    ids=["turns", "misses-ascii", "luck-light", "dice", "grief-colour-blind"],
)
def test_snapshot(snap_compare, monkeypatch, tab, looks):
    result = made_up_review()
    show_instead(monkeypatch, result)
    app = app_for(result.match, **looks)
    assert snap_compare(app, run_before=before_snapshot(lambda user: user.press(tab)))
