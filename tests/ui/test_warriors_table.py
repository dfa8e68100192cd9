import re

from brick_tui.core.players import Look
from tests.ui import positions
from tests.ui.helpers import drive, make_app


def test_fight_on_rolls_until_a_figure_faints():
    match = positions.new("warriors", ["Red", "bot:normal"])

    async def script(user):
        await user.press("f")
        await user.settle()
        assert match.state.round == 2
        assert "faints!" in "".join(line.text for line in user.page.story.lines(len(match.history)))
        assert user.page.chair.to_act

    drive(make_app(lambda app: app.play(match)), script)


def test_fight_on_stops_at_a_decision():
    match = positions.warriors("declare")
    match.play("strike")
    positions.played(match, lambda match: match.state.awaiting == "roll")
    before = len(match.history)

    async def script(user):
        await user.press("f")
        await user.settle()
        assert len(match.history) == before + 2
        assert match.state.awaiting == "declare"

    drive(make_app(lambda app: app.play(match)), script)


def test_the_camp_shows_each_price_and_why_not():
    match = positions.new("warriors", settings={"setup.gold": 10})
    positions.played(match, lambda match: match.state.awaiting == "camp")

    async def script(user):
        for text in ("1 reserve 1 tribute", "50 gold", "needs full health", "only between battles"):
            assert text in user.screen
        await user.click("Recruit")
        assert "You cannot recruit" in user.screen
        await user.click("Promote")
        assert match.history[-1].startswith("promote")

    drive(make_app(lambda app: app.play(match)), script)


def test_the_ledger_adds_up_to_each_purse():
    match = positions.warriors(settings={"limits.gold": 120, "setup.gold": 90})

    async def script(user):
        await user.press("g")
        text = "\n".join(line.text for line in user.page.view.lines)
        assert "over limit" in text
        purses = [side["gold"] for side in match.position()["sides"]]
        for section, purse in zip(text.split("\n\n"), purses, strict=True):
            assert sum(map(int, re.findall(r"[+-]\d+", section))) == purse

    drive(make_app(lambda app: app.play(match)), script)


def test_the_odds_stand_beside_boost_and_strike():
    async def script(user):
        await user.settle()
        assert re.search(r"Boost: .*\d%.* Strike: .*\d%", user.screen)

    drive(make_app(lambda app: app.play(positions.warriors("declare"))), script)


def test_all_of_a_squad_of_twenty_shows_and_can_be_clicked():
    match = positions.new("warriors", positions.LONG_NAMES[:2], {"setup.squad": 20})

    async def script(user):
        assert all(user.screen.count(f"{number:>2}B 20") == 2 for number in range(1, 21))
        await user.click("17B")
        assert match.history == ["pick 17"]

    drive(make_app(lambda app: app.play(match)), script)


def test_figures_built_at_the_table_are_saved_and_come_to_the_next_game():
    match = positions.new("warriors", ["Red", "bot:normal"])

    async def build(user):
        await user.press("escape")
        await user.click("Build Red's figures")
        await user.press("down", "right", "enter", *"Pip", "enter", "escape")
        assert "2 Pip" in user.screen
        assert match.players[0].look(2) == Look("Pip", "blue")

    async def play_again(user):
        await user.press("n", "right", "enter")
        assert "2 Pip" in user.screen

    drive(make_app(lambda app: app.play(match)), build)
    drive(make_app(), play_again)


def test_a_hint_that_a_quick_move_overtakes_is_dropped():
    match = positions.new("warriors")

    async def script(user):
        await user.settle()
        await user.app.press("h")
        await user.app.press("2")  # before the hint has begun, and its animation outlasts that
        await user.settle()
        assert match.history == ["pick 2"] and "Hint" not in user.screen

    drive(make_app(lambda app: app.play(match), speed="fast"), script)
