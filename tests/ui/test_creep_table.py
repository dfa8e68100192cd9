import re
from types import SimpleNamespace

import pytest

from brick_tui.core.players import Player
from brick_tui.table import Chair, Table
from brick_tui.ui.games import setup_of
from brick_tui.ui.games.creep.board import Board
from brick_tui.ui.games.creep.selection import GOAL, Selection
from brick_tui.ui.games.view import Staging
from brick_tui.ui.screens.navigation import Play
from brick_tui.ui.screens.table import TableScreen
from tests.ui import positions
from tests.ui.helpers import drive, host, make_app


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
        chars = user.screen.split("\n")
        lit = {n for n in match.engine.board.squares if chars[square(n)[1]][square(n)[0]] in "+13"}
        assert lit >= {m.split()[3] for m in match.legal_moves() if m.startswith("walk 3 e4")} - {
            "e3",
            "f4",
        }
        await user.hover(square("b4"))
        assert [user.screen.split("\n")[8][square(n)[0]] for n in ("d4", "c4", "b4")] == [
            "1",
            "2",
            "3",
        ]
        await user.click(square("b4"))
        assert match.history[-1] == "walk 3 e4 b4"

    drive(make_app(Play(match)), script)


def test_a_refused_click_says_why():
    match = rolled()

    async def script(user):
        await user.press("2", "enter")
        await user.click(square("a5"))
        assert "in exactly 2 steps" in user.screen
        await user.click(square("a1"))
        assert "your own house" in user.screen
        assert len(match.history) == 1

    drive(make_app(Play(match)), script)


def test_escape_steps_back_and_then_opens_the_menu():
    async def script(user):
        await user.press("right", "enter", "enter")
        for prompt in ("move it 2 steps", "choose a creeper", "choose a die"):
            assert prompt in user.screen
            await user.press("escape")
        assert "Leave the table" in user.screen

    drive(make_app(Play(rolled())), script)


def test_a_hint_puts_the_cursor_on_its_move():
    match = positions.creep()

    async def script(user):
        await user.press("h")
        await user.until("Hint: ")
        hint = user.page.message
        await user.press("enter")
        move = match.game.say_move(
            match.engine, match.log.states[-2], match.history[-1], match.players
        )
        assert hint.startswith(f"Hint: {move}. ") and hint.endswith(".")
        assert match.history[-1] not in hint

    drive(make_app(Play(match)), script)


def test_an_attack_shows_the_damage_to_expect():
    match = rolled()
    match.play("summon f6")

    async def script(user):
        await user.press("4", "enter")
        await user.until(
            f"Blue's house: {match.game.odds(match.engine, match.state, 'attack 4 f6 C')}"
        )
        assert "2.7" in user.screen

    drive(make_app(Play(match)), script)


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
        assert "›8‹" in user.screen
        assert "A" not in user.page.view.board.canvas.chars[1]

    drive(make_app(Play(match)), script)


def test_the_board_alone_says_what_the_mouse_does():
    match = rolled()
    board, squares = Board(match.engine, match.players), match.engine.board.squares

    async def script(user):
        e4, b4 = ((x, y - 1) for x, y in map(square, ("e4", "b4")))
        await user.drag(e4, b4)
        assert user.app.heard == [
            Board.Clicked(squares["e4"]),
            Board.Hovered(squares["b4"], squares["e4"]),
            Board.Clicked(squares["b4"]),
        ]

    board.styles.width, board.styles.height = 47, 20
    drive(host(board), script)


def test_a_dragged_creeper_takes_the_die_that_reaches():
    match = rolled()

    async def script(user):
        await user.drag(square("e4"), square("c4"), square("b4"))
        assert match.history[-1] == "walk 3 e4 b4"
        await user.drag(square("b4"), square("i4"))
        assert len(match.history) == 2
        assert "! " in user.screen

    drive(make_app(Play(match)), script)


def test_a_die_is_rerolled_in_its_place_or_spent_on_a_repair():
    settings = {"actions.reroll.per_turn": 1, "actions.repair.faces": [2]}
    match = positions.new("creep", settings=settings, manual_dice=True, first=1)
    for move in ("roll 4 4 C C", "summon d4", "attack 4 d4 A", "roll 3"):
        match.play(move)
    while match.state.seat == 1:
        match.play(max(match.legal_moves()))
    match.play("roll 1 2 3 4")

    async def script(user):
        await user.press("right", "right", "down")
        assert "Throw this die again (1 re-roll left" in user.screen
        await user.press("enter")
        assert [die.face for die in user.page.view.panels.tray.tray.dice] == [1, 2, None, 4]
        await user.press("c", "enter")
        assert [die.face for die in user.page.view.panels.tray.tray.dice] == [1, 2, "C", 4]
        assert "re-roll" not in user.screen.split("\n")[-1]
        await user.click(square("a1"))
        assert (match.history[-1], match.position()["blocks"][0]) == ("repair 2", 6)

    drive(make_app(Play(match)), script)


def test_a_square_of_ones_own_says_what_it_does():
    match = positions.wild()
    match.play("roll 1 2 3 4")

    async def script(user):
        for die, name, words in (
            ("1", "e3", "Lava: a creeper that stops here goes back to the pile."),
            ("2", "e2", "Gate: stop here to jump to e8."),
            ("2", "d3", "Spark: stop here to add 2 to this creeper's attack."),
            ("2", "f3", "Chest: stop here first to win 3 blocks."),
        ):
            await user.press(die)
            await user.click(square("e4"))
            await user.hover(square(name))
            assert words in user.screen
            await user.hover(square("a5"))

    drive(make_app(Play(match)), script)


def test_tapping_a_creeper_and_then_a_house_takes_the_smallest_die_that_reaches():
    match = positions.new("creep", manual_dice=True)
    for move in ("roll C 1 2 4", "summon f6", "walk 1 f6 f7"):
        match.play(move)

    async def script(user):
        await user.click(square("f7"))
        assert user.page.view.selection.die == 2
        await user.click(square("i9"))
        assert match.history[-1] == "attack 4 f7 C"

    drive(make_app(Play(match)), script)


def test_houses_go_by_name_and_names_are_whole_where_there_is_room():
    async def script(user):
        assert "Pip 8" in user.screen and "Grandma 8" in user.screen
        assert "Grandma Josephine" in user.screen.split("\n")[8][47:]
        assert not re.search(r"\b[AC] ?8", user.screen)

    drive(make_app(Play(positions.new("creep", ["Grandma Josephine", "Pip"]))), script)


def enter_alone(match, helps):
    selection = Selection(match.engine, match.state, helps=helps)
    while not selection.is_whole:
        selection.forward()
    return selection


def test_a_cursor_that_does_not_help_starts_on_a_legal_move_but_on_no_attack():
    match = positions.creep()
    positions.played(match, lambda match: len(match.history) > 150 or match.outcome)
    attacks = {True: 0, False: 0}
    for count, state in enumerate(match.log.states):
        for helps in attacks if state.awaiting == "move" else ():
            selection = enter_alone(SimpleNamespace(engine=match.engine, state=state), helps)
            assert selection.move in match.engine.choices(state), count
            attacks[helps] += selection.attacking and len(selection.goals) > 1
    assert attacks[True] > 5 and not attacks[False]


def test_the_tutorials_cursor_keeps_creepers_from_the_players_doorstep():
    lesson = setup_of("creep").lesson
    match = positions.new("creep", settings=lesson.settings, seed=lesson.seed)
    board, walks = match.engine.board, 0
    while not match.outcome:
        if match.state.awaiting != "move":
            match.play("roll")
        elif match.state.seat:
            match.play(min(match.legal_moves()))
        else:
            selection = enter_alone(match, helps=True)
            if selection.move.startswith("walk"):
                walks += 1
                start, end = selection.creeper, selection.goal.bit_length() - 1
                assert sum(board.place(end)) >= min(8, sum(board.place(start)))
            match.play(selection.move)
    assert walks > 3


def test_a_tall_window_puts_a_larger_board_above_the_panels():
    async def script(user):
        assert user.page.view.board.baseplate.grid.cell == (8, 4)
        assert user.find("Dice")[1] == user.find("Story")[1] > 36
        await user.resize(80, 24)
        assert user.find("Dice")[1] == 1

    drive(make_app(Play(rolled())), script, (80, 56))


def test_a_stage_has_its_own_ground_and_where_there_is_room_its_land_and_its_rival():
    match = positions.new("creep", ["Ann", Player("Granny Moss", "easy", rival="moss")])
    table = TableScreen(Chair(Table(match)), staging=Staging("snow"))

    async def script(user):
        assert table.view.board.canvas.paper_at(*square("e2")).startswith("frost")
        assert not table.view.face.display
        await user.resize(120, 40)
        await user.until(lambda: table.view.face.display)
        assert table.view.board.canvas.paper_at(20, 0) == "sky"

    drive(make_app(lambda app: app.push_screen(table)), script)
