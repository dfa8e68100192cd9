"""Twists at the Creep table, by keys and by taps."""

from collections import Counter
from random import Random

import pytest

from brick_tui import Match, load_ruleset
from brick_tui.rulesets import with_settings
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.palette import Skin
from brick_tui.ui.games.creep import motion, prompts
from brick_tui.ui.games.creep.actions import actions_of
from brick_tui.ui.games.creep.baseplate import Baseplate
from brick_tui.ui.games.creep.selection import Selection
from brick_tui.ui.games.creep.tray import tray_of
from brick_tui.ui.games.view import Scene
from brick_tui.ui.screens.navigation import Play
from tests.twists.random_twists import with_random_twists
from tests.ui import positions
from tests.ui.helpers import drive, make_app


def square(name):
    """Below the line that shows the deck."""
    return 4 + 5 * (ord(name[0]) - ord("a")), 2 * int(name[1:]) + 1


def at_table(*moves, **looks):
    match = positions.new("creep", settings=positions.CREEP_TWISTS, seed=96)
    for move in ("roll", *moves):
        match.play(move)
    return match, make_app(Play(match), **looks)


def shown_on(user, name):
    x, y = square(name)
    return "".join(row[x - 2 : x + 3] for row in user.screen.split("\n")[y : y + 2])


@pytest.mark.parametrize("unicode", [True, False])
def test_an_action_is_a_button_with_its_price_and_its_square_is_tapped_and_painted(unicode):
    match, app = at_table(unicode=unicode)

    async def script(user):
        assert "Ore 3" in user.screen and not shown_on(user, "c5").strip(" .")
        await user.click("Lay TNT: 2 ore")
        assert "Lay TNT: choose a square" in user.screen
        await user.click(square("a5"))
        assert "cannot be chosen" in user.screen
        await user.click(square("c5"))
        assert match.position()["painted"] == {"c5": "tnt"}
        assert ("▀" if unicode else "[TNT]") in shown_on(user, "c5") and "Ore 1" in user.screen
        await user.click(square("c5"))
        assert user.page.message.startswith("Bang: ") and "1" in user.page.message
        await user.click("Lay TNT: 2 ore")
        assert user.page.message.startswith("! ") and "2 ore" in user.page.message

    drive(app, script)


def test_keys_alone_spend_a_die_on_an_action_and_choose_a_creeper_and_a_player():
    match, app = at_table()

    async def script(user):
        await user.press("right", "right", "down")
        assert user.page.view.pointed_move == "use light 3"
        await user.press("enter", "down", "enter")
        assert match.history[-2:] == ["use light 3", "choose e6"]
        assert "2" in shown_on(user, "e6") and "used" in user.screen
        await user.press("a", "left", "left")
        await user.click("Gift")
        await user.press("tab", "enter")
        assert match.history[-1] == "choose C"
        faces = [(die.face, die.spent) for die in user.page.view.panels.tray.tray.dice]
        assert faces == [("C", False), (2, False), (3, True), (4, False), (1, False)]

    drive(app, script)


def test_a_banned_house_is_marked_and_says_why_to_the_cursor_and_to_a_tap():
    match, app = at_table("summon f6")

    async def script(user):
        await user.press("4")
        await user.click(square("f6"))
        assert "×Blue 8" in user.screen and not user.page.view.selection.attacking
        await user.click(square("i9"))
        assert user.page.message == "! Grace: No attacks in the first round."
        await user.press("tab", "shift+tab")
        assert not user.page.message and "Grace: No attacks" in user.screen
        assert len(match.history) == 2

    drive(app, script)


def check_the_panels(seed, moves):
    """Through a game of random twists, with no app: each state and each move's frames."""
    random = Random(seed)
    rules = with_random_twists(random, with_settings(load_ruleset("creep"), positions.EVERY_OPTION))
    match = Match.new(rules, positions.SIX, seed)
    engine, actions = match.engine, actions_of(match.engine)
    plate = Baseplate(engine, match.players)
    canvas = Canvas(*plate.grid.fit(45, 18).size, Skin())
    while not match.outcome and len(match.history) < moves:
        state, move = match.state, random.choice(legal := match.legal_moves())
        tray = tray_of(match, engine, Scene(len(match.history), state))
        if state.awaiting == "move":
            assert Counter(die.face for die in tray.dice if not die.spent) == Counter(state.dice)
            cursor = Selection(engine, state, actions, helps=seed % 2)
            while not cursor.is_whole:
                cursor.forward()
            assert cursor.move in legal
            cursor.point_at(move)
            assert cursor.move == move and prompts.describe(cursor, match.players)
            plate.draw(canvas, state, cursor.lights)
        match.play(move)
        step = match.log.step(len(match.history) - 1)
        for progress in (0.1, 0.9) if motion.duration(step, by_bot=False) else ():
            scene = Scene(step.index, state, step, progress)
            tray_of(match, engine, scene)
            motion.draw_motion(canvas, plate, motion.frame_of(match, scene))


@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 150), marks=pytest.mark.slow)])
def test_under_any_twists_the_cursor_reaches_every_move_and_the_tray_holds_the_hand(seeds):
    for seed in seeds:
        check_the_panels(seed, moves=70)
