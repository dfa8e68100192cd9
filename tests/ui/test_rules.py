import random
import tomllib
from dataclasses import replace
from functools import partial

import pytest

from brick_tui import load_ruleset
from brick_tui.core import files
from brick_tui.games import GAMES
from brick_tui.rulesets import gallery, own_files
from brick_tui.rulesets.values import flatten
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.palette import Skin
from brick_tui.ui.games import GAME_UIS
from brick_tui.ui.screens import navigation
from brick_tui.ui.screens.lab import LabScreen
from brick_tui.ui.screens.rules import RulesScreen
from brick_tui.ui.screens.rules.editor import EditorScreen
from brick_tui.ui.screens.rules.idea_cards import KEYS
from brick_tui.ui.screens.table import TableScreen
from tests.ui.helpers import before_snapshot, drive, make_app

WARRIORS = "Warriors of Brick: quick"
BY_HAND = 'extends = "creep"\nname = "[b]Ours[/"\n[setup]\nblocks = 12  # a long game\n'


def rules_app(**options):
    return make_app(navigation.OpenRules(), **options)


def write(home, name, text):
    home.rulesets.mkdir(parents=True, exist_ok=True)
    path = home.rulesets / f"{name}.toml"
    path.write_text(text)
    return path


def stated(path):
    return flatten(tomllib.loads(path.read_text()))


async def new_rule(user, parent=""):
    await user.settle()
    if parent:
        await user.click(parent)
    await user.press("n", "enter")


async def edit_ours(user):
    await user.settle()
    await user.click("[b]Ours[/")
    await user.press("e")
    await user.click("Setup")


async def saved(user):
    await user.press("s")
    await user.until("Saved as")
    return load_ruleset(user.page.draft.path)


@pytest.mark.slow
def test_from_nothing_to_playing_a_house_rule_by_keys_typed_ahead(home):
    async def script(user):
        user.send("n", *"Big bangs", "enter", *["tab"] * 6, "down", "down", *"2 3 4", "enter", "s")
        await user.until("Saved as")
        await user.press("p")
        await user.settle()
        await user.press("enter")
        await user.until(lambda: isinstance(user.page, TableScreen))
        assert user.page.chair.table.match.rules == load_ruleset("big-bangs")

    drive(rules_app(), script)
    assert stated(home.rulesets / "big-bangs.toml") == {
        "extends": "creep",
        "name": "Big bangs",
        "description": "A house rule for Creep & Grief.",
        "dice.damage_faces": [2, 3, 4],
    }


def test_the_mouse_alone_makes_a_house_rule(home):
    async def script(user):
        await user.settle()
        for target in ("n new", "OK", "Leapfrog", "Board", "Map", "house B"):
            await user.click(target)
        x, y = user.find("c    d")
        await user.drag((x, y + 1), (x + 5, y + 1))
        await user.click("»")
        for target in ("done", "Setup", "»", "back", "Save and leave"):
            await user.click(target)
        await user.settle()
        assert user.page.entry.name == "my-rules"

    drive(rules_app(), script)
    rules = load_ruleset("my-rules")
    assert (rules.board.map.split()[0], rules.setup.blocks) == ("AABB...BB.", 9)
    assert rules.rules.diagonals


@pytest.mark.parametrize("game", GAMES)
def test_every_idea_has_a_picture(game):
    art = GAME_UIS[game].rules_art()
    for idea in gallery.ideas_of(game):
        for skin in (Skin(), Skin(colours=0)):
            canvas = Canvas(20, 4, skin)
            art.draw_idea(canvas, idea.picture)
            assert "".join(map("".join, canvas.chars)).strip(), idea.title


def test_it_opens_on_ideas_that_one_key_switches():
    async def script(user):
        await new_rule(user)
        await user.press("1", "2", "3", "2")
        assert user.screen.count(" ON ") == 2 and "Ready for 4 players" in user.screen
        rules = await saved(user)
        assert rules.rules.teams == ((1, 3), (2, 4)) and list(rules.squares) == ["portal"]
        await user.press("u")
        assert list(user.page.draft.rules.squares) == ["lava", "portal"]

    drive(rules_app(), script)


@pytest.mark.slow
def test_a_rank_is_added_changed_and_removed():
    async def script(user):
        await new_rule(user, WARRIORS)
        await user.click("Ranks")
        await user.click("Add a rank")
        await user.type("Ice dragon")
        await user.press("enter", "down", "down", "down", *"45", "enter")
        await user.click("Add a bonus")
        await user.press("down", "enter", "right")
        await user.click("Setup")
        await user.click("Figures")
        await user.press("right", "right", "up", "up", "right", "escape")
        rules = await saved(user)
        rank = rules.ranks["ice-dragon"]
        assert (rank.name, rank.look, rank.health) == ("Ice dragon", "dragon", 45)
        assert rank.bonus_against == {"upgraded": 3}
        assert rules.setup.figures == ("basic", "basic", "ice-dragon")
        await user.click("Ice drag…")
        await user.press("end", "enter")
        rules = await saved(user)
        assert "ice-dragon" not in rules.ranks and rules.setup.figures == ("basic", "basic")

    drive(rules_app(), script)


@pytest.mark.slow
def test_a_square_is_added_painted_and_given_another_symbol():
    async def script(user):
        await new_rule(user)
        await user.click("Squares")
        await user.press("enter", *"Mud", "enter")
        await user.click("Paint it")
        await user.press("right", "right", "space", "n", "down", "enter", "down", "space")
        assert "exactly two" in user.screen
        await user.press("down", "space", "f", "u", "escape", "home", "enter", "%", "enter")
        rules = await saved(user)
        assert [row[2] for row in rules.board.map.split()[:3]] == ["%", "@", "@"]
        assert [each.effect for each in rules.squares.values()] == ["sink", "portal"]

    drive(rules_app(), script)


@pytest.mark.slow
def test_teams_actions_and_a_seat_are_set_up():
    async def script(user):
        await new_rule(user)
        await user.click("Seats")
        await user.press("enter", "down", "enter", "right")
        await user.click("Actions")
        await user.press("enter", "down", "right")
        await user.press("shift+tab", "enter", "down", "right", "down", "right", "right")
        rules = await saved(user)
        assert rules.rules.teams == ((3, 5), (2, 4), (1,)) and rules.houses == "ABCDE"
        assert (rules.actions.reroll.per_turn, rules.seat["2"].blocks) == (2, 9)

    drive(rules_app(), script)


def test_a_value_is_checked_as_it_is_typed():
    async def script(user):
        await new_rule(user)
        await user.click("Dice")
        await user.press("1")
        assert "Ready for" in user.screen
        await user.press("3")
        assert "13 is not allowed" in user.screen
        await user.press("enter", "down")
        await user.click("Setup")
        await user.press("escape")
        assert user.page.draft.rules.dice.action_count == 4
        assert user.page.control.id == "dice.action_count"

    drive(rules_app(), script)


@pytest.mark.slow
def test_broken_rules_cannot_be_saved_played_or_measured(home):
    async def script(user):
        await new_rule(user)
        await user.click("Dice")
        await user.press("down", "down", "0", "enter")
        for key in "splw":
            await user.press(key)
            await user.until("Fix damage faces first")
            assert isinstance(user.page, EditorScreen)
        await user.press("r", "l")
        assert isinstance(user.page, LabScreen)

    drive(rules_app(), script)
    assert not home.rulesets.exists()


@pytest.mark.slow
@pytest.mark.parametrize("parent", ["", WARRIORS])
def test_every_setting_has_a_row_that_shows_its_help(parent):
    async def script(user):
        await new_rule(user, parent)
        user.send(*KEYS)
        await user.settle()
        editor, seen = user.page, set()
        for _ in editor.pages[1:]:
            await user.press("tab")
            assert editor.control.help[:9] in user.screen
            seen |= {control.id for control in editor.controls}
        assert seen >= editor.draft.settings.keys()

    drive(rules_app(), script)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_the_editor_survives_any_keys(seed):
    chance = random.Random(seed)
    keys = [*"0123456789abcdrnu~]-²[", *["tab", "down", "enter", "right"] * 5, "left", "up", "end"]
    keys += ["backspace", "shift+tab", "home", "delete"]

    async def script(user):
        await new_rule(user, WARRIORS * (seed % 2))
        editor = user.page
        for _ in range(8):
            user.send(*chance.choices(keys, k=12))
            await user.settle()
            if user.page is not editor:
                await user.press("escape")
        assert editor in user.app.screen_stack

    drive(rules_app(), script)


@pytest.mark.parametrize(
    ("answer", "blocks"), [("Save and leave", 13), ("Leave without saving", 12)]
)
def test_leaving_asks_about_unsaved_changes(home, answer, blocks):
    path = write(home, "ours", BY_HAND)

    async def script(user):
        await edit_ours(user)
        await user.press("right", "escape")
        await user.click("Keep editing")
        assert isinstance(user.page, EditorScreen)
        await user.press("escape")
        await user.click(answer)
        await user.settle()
        assert isinstance(user.page, RulesScreen)

    drive(rules_app(), script)
    assert path.read_text() == BY_HAND.replace("12", str(blocks))
    assert list(home.rulesets.iterdir()) == [path]


def test_quitting_asks_and_keeps_unsaved_changes_in_another_file(home):
    path = write(home, "ours", BY_HAND)

    async def script(user):
        await edit_ours(user)
        await user.press("right", "ctrl+c")
        await user.until("not saved. If you quit")
        await user.press("y")

    drive(rules_app(), script)
    assert path.read_text() == BY_HAND
    assert load_ruleset("b-ours-unsaved").setup.blocks == 13


def test_a_failed_write_is_never_silent(home, monkeypatch):
    path, app = write(home, "ours", BY_HAND), rules_app()

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    async def script(user):
        await edit_ours(user)
        monkeypatch.setattr(files, "write_text", full_disk)
        await user.press("right", "escape", "enter")
        await user.until("cannot be written")
        assert isinstance(user.page, EditorScreen) and "not saved" in user.screen
        user.app.exit()

    drive(app, script)
    assert "are lost" in app.lost[0] and list(home.rulesets.iterdir()) == [path]


def test_changes_that_clash_with_the_file_are_saved_apart_and_said_so(home):
    path = write(home, "ours", BY_HAND)

    async def script(user):
        await edit_ours(user)
        path.write_text(BY_HAND.replace("12", "20"))
        user.send("right", "s")
        await user.until("Saved as another house rule")
        await user.press("enter")
        await user.until("b-ours")

    drive(rules_app(), script, size=(160, 24))
    assert [load_ruleset(name).setup.blocks for name in ("ours", "b-ours")] == [20, 13]


def test_editing_a_bundled_ruleset_starts_a_house_rule():
    async def script(user):
        await user.settle()
        await user.press("e", "enter")
        assert user.page.draft.path is None
        assert user.page.draft.parent == load_ruleset("creep")

    drive(rules_app(), script)


@pytest.mark.slow
def test_the_painter_reaches_the_largest_map_and_undoes():
    async def script(user):
        await new_rule(user)
        user.send(*["tab"] * 4, "enter", *"]" * 18, *"+" * 18)
        await user.handled()
        assert "largest map" in user.screen
        user.send(*["down"] * 26, *["right"] * 26, "S", "[", "]")
        await user.handled()
        assert "y26: ground" in user.screen
        draft = user.page.draft
        assert draft.rules.board.map.split()[25] == "." * 25 + "S"
        await user.type("u" * 37)
        assert "board.map" not in draft.stated
        await user.press(*"-" * 9)
        assert "no spawn square" in user.screen

    drive(rules_app(), script)


def test_a_broken_ruleset_shows_its_mistakes_until_it_is_fixed(home):
    write(home, "wrong", 'extends = "creep"\nblocs = 1')

    async def script(user):
        await user.settle()
        await user.press("end")
        assert "Line 2: blocs" in user.screen
        write(home, "wrong", 'extends = "creep"')
        await user.press("enter")
        await user.settle()
        assert user.page.entry.name == "wrong" and "broken" not in user.screen

    drive(rules_app(), script)


def test_a_visitor_sees_no_path_and_deletes_to_make_room(home, monkeypatch):
    monkeypatch.setattr(own_files, "MAX_VISITOR_RULESETS", 1)
    write(home, "wrong", 'extends = "gone"')

    async def script(user):
        await user.settle()
        await user.press("n")
        assert "Delete one" in user.screen
        await user.press("end")
        assert "/" not in user.screen
        await user.press("d", "y", "home")
        await new_rule(user)
        await user.press("s")
        await user.until("Saved as my-rules.toml")

    drive(rules_app(home=replace(home, confined=True)), script, size=(200, 30))


async def shelf(user):
    await user.click("Creep & Grief: fortress")


async def creep_ideas(user):
    await new_rule(user)
    await user.press("2", "1")


async def warriors_ideas(user):
    await new_rule(user, WARRIORS)
    await user.press("2")


async def rank(user):
    await warriors_ideas(user)
    await user.click("Dragon")


async def painter(user):
    await new_rule(user)
    await user.press("2", "3", *["tab"] * 4, "enter", "right", "right", "x", "down", "x")


async def builder(user):
    await new_rule(user)
    await user.press("0", "o")
    await user.until("tried in 20 games")


ASCII = {"unicode": False, "colours": 0}
slowly = partial(pytest.param, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("script", "options"),
    [
        (shelf, {}),
        (creep_ideas, {}),
        *(slowly(script, {}) for script in (warriors_ideas, rank, painter)),
        (builder, {}),
        *(slowly(script, ASCII) for script in (creep_ideas, painter)),
    ],
    ids=[
        "list",
        "creep-ideas",
        "warriors-ideas",
        "rank",
        "painter",
        "builder",
        "ideas-ascii",
        "painter-ascii",
    ],
)
def test_snapshot(snap_compare, script, options, monkeypatch):
    monkeypatch.setattr("brick_tui.ui.screens.rules.builder_screen._SECONDS_TO_TRY", 600)
    assert snap_compare(rules_app(**options), run_before=before_snapshot(script))
