"""Whole games, and all that surrounds them, through keys alone."""

import pytest

from brick_tui import Match
from brick_tui.core.dice import seed_hash
from brick_tui.rulesets import load_ruleset
from brick_tui.table import Chair, Table
from brick_tui.ui.screens import result
from brick_tui.ui.screens.menu import MenuScreen
from brick_tui.ui.screens.navigation import Play, Replay
from brick_tui.ui.screens.result import ResultScreen
from brick_tui.ui.screens.table import TableScreen, turn_alert
from tests.ui import positions
from tests.ui.helpers import drive, make_app

ONE_BLOW = {"setup.squad": 1, "ranks.basic.health": 1, "rules.battles": 1}


def at_table(match, **options):
    return make_app(Play(match), **options)


async def enter_until_the_result(user):
    for _ in range(3000):
        if isinstance(user.page, ResultScreen):
            return
        await user.press("enter")
        await user.settle()
    raise AssertionError(user.screen)


@pytest.mark.slow
@pytest.mark.parametrize(("keys", "game"), [([], "creep"), (["right"], "warriors")])
def test_each_game_goes_from_the_menu_to_its_result(keys, game, monkeypatch):
    monkeypatch.setattr("brick_tui.match.record.new_seed", lambda: 5)

    async def script(user):
        await user.press("enter", *keys, "enter")
        match = user.page.match
        await enter_until_the_result(user)
        assert match.game.key == game
        assert match.verdict() in " ".join(user.screen.split())

    drive(make_app(), script)


def test_a_result_is_saved_outlasts_keys_pressed_too_soon_and_leads_to_a_rematch(home, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(result, "monotonic", lambda: now[0])
    monkeypatch.setattr(result.Unhurried, "pause", 1)
    match = positions.new("warriors-quick", settings=ONE_BLOW, first=0)

    async def script(user):
        for _ in range(12):
            now[0] += 0.3
            await user.press("enter")
            await user.settle()
        await user.click("Leave")
        assert isinstance(user.page, ResultScreen) and user.page.match is match
        now[0] += 1
        (save,) = home.saves.glob("*.json")
        assert Match.load(save).outcome == match.outcome
        await user.press("enter")
        await user.until(lambda: getattr(user.page, "match", match) is not match)
        assert user.page.match.id != match.id
        assert (user.page.match.outcome, user.page.match.engine.first) == (None, 1)

    drive(at_table(match), script)


@pytest.mark.parametrize(
    ("keys", "lessons"),
    [([], ["roll", "steal", "hint"]), (["down"], ["Camp", "boost", "fight on"])],
)
@pytest.mark.slow
def test_each_tutorial_coaches_a_whole_game_and_leads_to_a_real_one(keys, lessons, home):
    async def script(user):
        await user.press("t", *keys, "enter")
        table, said = user.page, []
        while not table.match.outcome:
            said.append(table.view.coach())
            assert said[-1][:20] in user.screen or "Finish here?" in user.screen
            await user.press("enter")
            await user.settle()
        assert all(any(word in advice for advice in said) for word in lessons)
        assert len(table.match.history) < 80 and "Play for real" in user.screen
        await user.press("enter")
        assert f"Start {table.match.game.title}!" in user.screen
        assert not list(home.saves.glob("*.json"))

    drive(make_app(), script)


def test_continue_returns_to_the_game_that_was_left():
    match = positions.creep()

    async def script(user):
        await user.press("q")
        assert isinstance(user.page, MenuScreen)
        await user.until(f"{match.engine.stage(match.state)}: Red, Blue, Yellow and Purple")
        await user.press("enter")
        assert user.page.match is not match
        assert user.page.match.position() == match.position()

    drive(at_table(match), script)


@pytest.mark.slow
def test_keys_typed_during_animations_and_a_bots_turn_all_count():
    async def history_after(user, patient):
        for _ in range(12):
            await user.press("enter")
            if patient:
                await user.settle()
        await user.until(lambda: not user.page._keys_ahead and not user.page.table.busy)
        histories.append(user.page.match.history)

    histories = []
    for speed, patient in (("off", True), ("slow", False)):
        match = positions.new("creep", ["Red", "bot:normal"], {"setup.blocks": 40})
        drive(at_table(match, speed=speed), lambda user, p=patient: history_after(user, p))
    assert histories[0] == histories[1]


def test_a_bots_turn_is_shown_one_move_at_a_time():
    match = positions.new("creep", ["bot:normal", "Blue"])

    async def script(user):
        shown = set()

        def watch():
            shown.add(user.page.view.scene.shown)
            return "roll the dice" in user.screen

        await user.until(watch)
        assert len(match.history) >= 5
        assert len(shown) >= 3

    drive(at_table(match, speed="fast"), script)


def test_undo_is_free_until_a_roll_and_then_asks():
    match = positions.new("creep", seed=96)

    async def script(user):
        await user.press("enter", "enter", "enter", "u")
        assert match.history == ["roll C 2 3 4"]
        await user.press("y", "4", "enter", "enter", "enter", "u")
        assert "Go back past a roll?" in user.screen
        await user.press("n")
        assert match.history[-1] == "roll 4"
        await user.press("u", "y")
        assert match.history == ["roll C 2 3 4", "summon f6"]
        assert "past a roll" in match.notes[0].text

    drive(at_table(match), script)


@pytest.mark.parametrize(
    ("choice", "verdict"), [("Resign", "Blue wins"), ("End the game", "Red and Blue share the win")]
)
def test_a_game_can_be_resigned_or_ended_as_it_stands(choice, verdict):
    async def script(user):
        await user.press("escape")
        await user.click(choice)
        await user.press("y")
        await user.until(verdict)
        assert isinstance(user.page, ResultScreen)

    drive(at_table(positions.new("creep")), script)


def test_real_dice_are_typed_or_clicked_for_people_and_bots():
    match = positions.new("creep", ["Red", "bot:normal"], manual_dice=True, first=1)

    async def script(user):
        await user.type("c279")
        await user.press("enter")
        assert 'has no face "7"' in user.screen
        await user.press("backspace")
        await user.click("Oops")
        await user.press("3")
        await user.click((user.screen.splitlines()[21].rindex("3"), 21))
        await user.settle()
        assert match.history[0] == "roll C 2 3 3"
        assert len(match.history) > 1

    drive(at_table(match), script)


def test_the_word_roll_can_be_typed_and_other_letters_stay_keys():
    match = positions.new("creep", manual_dice=True)

    async def script(user):
        await user.type("roll 6 5 1 1")
        await user.press("enter")
        assert "creep-d6" in user.screen
        await user.press("ctrl+u")
        await user.type("roll 4 4 4 4")
        await user.press("enter")
        assert match.history == ["roll 4 4 4 4"]
        await user.press("u", "y", "l")
        assert "The story so far" in user.screen

    drive(at_table(match), script)


def test_quitting_asks_first_while_a_game_cannot_be_saved(home):
    home.root.mkdir()
    home.saves.write_text("a file where the folder should be")
    match = positions.new("creep")

    async def script(user):
        await user.press("enter", "escape")
        await user.click("Leave the table")
        await user.until("Leave without saving?")
        await user.press("y", "ctrl+c")
        await user.until("Quit without saving?")
        home.saves.unlink()
        await user.press("n", "ctrl+c")

    app = at_table(match)
    drive(app, script)
    (save,) = home.saves.glob("*.json")
    assert (app.return_code, Match.load(save).history) == (0, match.history)


def test_a_campaign_that_is_decided_asks_once_whether_to_finish():
    match = positions.new("warriors", settings={"rules.end": "battles", "rules.battles": 9})
    positions.played(match, lambda match: match.engine.is_decided(match.state))

    async def script(user):
        await user.until("Finish here?")
        await user.press("n", "d")
        assert "Finish here?" not in user.screen and match.history[-1] == "done"
        await user.click("e finish now")
        await user.until("Rematch")
        assert match.history[-1] == "agree to end"

    drive(at_table(match), script)


def test_the_result_gives_placings_highlights_and_says_what_swap_dice_does():
    match = positions.played(positions.new("creep", positions.SIX[:4]), lambda match: match.outcome)
    states = match.log.states
    fell = sorted(range(4), key=lambda s: -max(n for n, at in enumerate(states) if at.blocks[s]))

    async def script(user):
        await user.until("Biggest")
        for place, seat in zip(("1st", "2nd", "3rd", "4th"), fell, strict=True):
            assert f"{place} {positions.SIX[seat]}" in user.screen
        await user.hover("Swap dice")
        await user.until("only luck?")

    drive(at_table(match), script)


def test_help_gives_the_keys_and_the_rules_at_this_table():
    async def script(user):
        await user.press("?")
        assert "Undo your last move" in user.screen
        assert any("13 blocks" in line.text for line in user.page._reading._source)

    drive(at_table(positions.new("creep", settings={"setup.blocks": 13})), script)


def test_a_save_that_cannot_be_written_warns_and_play_goes_on(home):
    home.root.mkdir()
    home.saves.write_text("a file where the folder should be")
    match = positions.new("creep")

    async def script(user):
        await user.until("NOT SAVED")
        await user.press("enter", "q")
        assert len(match.history) == 1
        assert "Leave without saving?" in user.screen

    drive(at_table(match), script)


def test_the_replay_viewer_steps_scrubs_and_forks():
    match = positions.finished()
    length = len(match.history)

    async def script(user):
        await user.press("right", "right", "right", "left")
        assert user.page.view.scene.state == match.log.states[2]
        await user.drag((40, 21), (78, 21))
        assert f"Move {length} of {length}" in user.screen
        await user.press("f")
        assert "The game is over here" in user.screen
        await user.press("home", "pagedown")
        assert "round 2" in user.screen
        at = user.page.at
        await user.press("f", "y")
        fork = user.page.match
        assert (fork.history, fork.outcome) == (match.history[:at], None)
        assert fork.seed != match.seed

    drive(make_app(Replay(match)), script)


def test_keys_typed_ahead_do_no_harm_once_the_app_is_ending():
    match = positions.new("warriors", ["Red", "bot:easy"])

    async def script(user):
        page = user.page
        page.table.pause = 60
        await user.press("1", "enter")  # the second waits for the bot
        await user.press("ctrl+c")

    app = make_app(Play(match))
    drive(app, script)
    assert (app.return_code, match.history) == (0, ["pick 1"])


@pytest.mark.parametrize(
    ("other", "long_wait", "bell", "rings"),
    [
        ("Blue", 20, True, 1),
        ("Blue", 20, False, 0),
        ("bot:easy", 20, True, 0),
        ("bot:easy", 0, True, 1),
    ],
)
def test_the_bell_and_the_title_call_a_player_who_has_waited(
    other, long_wait, bell, rings, monkeypatch
):
    monkeypatch.setattr(turn_alert, "LONG_WAIT", long_wait)
    table = Table(positions.new("warriors", ["Red", other], first=1))
    app = make_app(lambda app: app.push_screen(TableScreen(Chair(table, [0], "Red"))))
    app.settings.bell, rung = bell, []
    monkeypatch.setattr(app, "bell", lambda: rung.append(1))

    async def script(user):
        await user.until("is thinking")
        assert app._window_title == ""
        await Chair(table, [1]).play("pick 1") if other == "Blue" else table.start()
        await user.until("Red:")
        assert (len(rung), app._window_title) == (rings, "Your move - Brick TUI" * bell)

    drive(app, script)


def test_a_key_in_the_footer_explains_itself_but_never_covers_its_own_answer(monkeypatch):
    app = at_table(positions.creep())
    monkeypatch.setattr(app, "TOOLTIP_DELAY", 0.01)

    async def script(user):
        await user.hover("h hint")
        await user.until("a good move, and why")
        await user.click("h hint")
        await user.pilot.pause(0.1)
        assert "a good move, and why" not in user.screen

    drive(app, script)


def test_a_shared_table_keeps_its_dice_hash_behind_the_help_and_gives_its_rules_away(home):
    match = positions.new("creep", settings={"setup.blocks": 13})
    chair = Chair(Table(match), [0], "Red")

    async def script(user):
        assert "hash" not in user.screen
        await user.press("?")
        assert seed_hash(match.seed) in "".join(user.screen.split())
        await user.press("escape")
        await user.click("Esc menu")
        await user.click("Keep these rules")
        await user.until("among your house rules")
        (kept,) = home.rulesets.glob("*.toml")
        assert load_ruleset(kept).setup.blocks == 13

    drive(make_app(lambda app: app.push_screen(TableScreen(chair))), script)
