import pytest

from brick_tui.ui.games.creep.selection import GOAL, Selection
from tests.ui import positions
from tests.ui.helpers import drive, make_app


def square(name):
    return 4 + 5 * (ord(name[0]) - ord("a")), 2 * int(name[1:])


def rolled():
    match = positions.new("creep", seed=96)
    match.play("roll")
    return match


def test_a_move_takes_three_clicks_and_shows_its_reach_and_path():
    match = rolled()

    async def script(user):
        await user.click((67, 3))
        await user.click(square("e4"))
        chars = user.app.canvas.chars
        lit = {n for n in match.engine.board.squares if chars[square(n)[1]][square(n)[0]] in "+13"}
        assert lit >= {m.split()[3] for m in match.legal_moves() if m.startswith("walk 3 e4")} - {
            "e3",
            "f4",
        }
        await user.hover(square("b4"))
        assert [user.app.canvas.chars[8][square(n)[0]] for n in ("d4", "c4", "b4")] == [
            "1",
            "2",
            "3",
        ]
        await user.click(square("b4"))
        assert match.history[-1] == "walk 3 e4 b4"

    drive(make_app(lambda app: app.play(match)), script)


def test_a_refused_click_says_why():
    match = rolled()

    async def script(user):
        await user.press("2", "enter")
        await user.click(square("a5"))
        assert "in exactly 2 steps" in user.screen
        await user.click(square("a1"))
        assert "your own house" in user.screen
        assert len(match.history) == 1

    drive(make_app(lambda app: app.play(match)), script)


def test_escape_steps_back_and_then_opens_the_menu():
    async def script(user):
        await user.press("right", "enter", "enter")
        for prompt in ("move it 2 steps", "choose a creeper", "choose a die"):
            assert prompt in user.screen
            await user.press("escape")
        assert "Leave the table" in user.screen

    drive(make_app(lambda app: app.play(rolled())), script)


def test_a_hint_puts_the_cursor_on_its_move():
    match = positions.creep()

    async def script(user):
        await user.press("h")
        await user.until("Hint: ")
        hint = user.page.message.text
        await user.press("enter")
        assert hint.startswith(f"Hint: {match.history[-1]}.")

    drive(make_app(lambda app: app.play(match)), script)


def test_an_attack_shows_the_damage_to_expect():
    match = rolled()
    match.play("summon f6")

    async def script(user):
        await user.press("4", "enter")
        await user.until(
            f"Attack Blue: {match.game.odds(match.engine, match.state, 'attack 4 f6 C')}"
        )
        assert "2.7" in user.screen

    drive(make_app(lambda app: app.play(match)), script)


@pytest.mark.parametrize("movement", ["free", "no-u-turn", "straight"])
def test_the_arrows_reach_every_goal(movement):
    match = positions.new("creep", positions.LONG_NAMES, {"rules.movement": movement})
    positions.played(match, lambda match: len(match.history) > 120 or match.outcome)
    for state in (state for state in match.log.states if state.awaiting == "move"):
        selection = Selection(match.engine, state)
        selection.step = GOAL
        reached, waiting = set(), [selection.goal]
        while waiting:
            reached.add(start := waiting.pop())
            for way in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                selection.goal = start
                selection.arrow(*way)
                waiting += {selection.goal} - reached
        assert reached == set(selection.goals)


def test_a_large_map_scrolls_to_the_cursor():
    rows = positions.large_map().replace("S#s", "s#s").split()
    rows[25] = rows[25][:21] + "S" + rows[25][22:]
    match = positions.new("creep", settings={"board.map": "\n".join(rows)}, seed=96)

    async def script(user):
        await user.press("enter", "4")
        assert "›C8" in user.screen
        assert "A8" not in user.screen

    drive(make_app(lambda app: app.play(match)), script)
