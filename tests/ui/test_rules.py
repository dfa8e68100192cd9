import tomllib
from dataclasses import replace

import pytest

from brick_tui import load_ruleset
from brick_tui.rulesets import own_files
from brick_tui.rulesets.values import flatten
from brick_tui.ui.screens.lab import LabScreen
from brick_tui.ui.screens.rules import RulesScreen
from brick_tui.ui.screens.rules.editor import EditorScreen
from brick_tui.ui.screens.table import TableScreen
from tests.ui.helpers import before_snapshot, drive, make_app

BY_HAND = 'extends = "creep"\nname = "[b]Ours[/"\n[setup]\nblocks = 12  # a long game\n'


def rules_app(**options):
    return make_app(lambda app: app.open_page(RulesScreen()), **options)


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


def test_from_nothing_to_playing_a_house_rule_by_keys(home):
    async def script(user):
        await user.settle()
        await user.press("n", *"Big bangs", "enter", "tab", "down", "down", *"2 3 4", "enter", "s")
        assert "Saved as" in user.screen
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
        for target in ("new house rule", "OK", "paint", "house B"):
            await user.click(target)
        x, y = user.find("c   d")
        await user.click((x, y + 1))
        await user.drag((x + 4, y + 1))
        for target in ("wider", "done", "Setup", "»", "back", "Save and leave"):
            await user.click(target)
        await user.settle()
        assert user.page.entry.name == "my-rules"

    drive(rules_app(), script)
    rules = load_ruleset("my-rules")
    assert (rules.board.map.split()[0], rules.setup.blocks) == ("AABB...BB.", 9)


def test_a_value_is_checked_as_it_is_typed():
    async def script(user):
        await new_rule(user)
        await user.press("tab", "1")
        assert "Ready for" in user.screen
        await user.press("3")
        assert "13 is not allowed" in user.screen
        await user.press("enter", "down", "escape")
        assert user.page.draft.rules.dice.action_count == 4
        assert user.page.setting.key == "dice.action_count"

    drive(rules_app(), script)


def test_broken_rules_cannot_be_saved_played_or_measured(home):
    async def script(user):
        await new_rule(user)
        await user.press("tab", "down", "down", "0", "enter")
        for key in "spl":
            await user.press(key)
            assert isinstance(user.page, EditorScreen)
            assert "Fix dice.damage_faces first" in user.screen
        await user.press("r", "l")
        assert isinstance(user.page, LabScreen)

    drive(rules_app(), script)
    assert not home.rulesets.exists()


@pytest.mark.parametrize("parent", ["", "Warriors of Brick: long"])
def test_every_setting_shows_its_help_and_survives_odd_keys(parent):
    async def script(user):
        await new_rule(user, parent)
        await user.press("home")
        editor = user.page
        for setting in editor.settings:
            assert editor.setting == setting
            assert setting.help[:9] in user.screen
            await user.press("left", "right", "enter")
            if editor.field:
                await user.press("ctrl+u", "²", "[", "escape")
            elif user.page is not editor:
                await user.press("escape")
            await user.press("r", "down")
        assert editor.draft.rules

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
        assert isinstance(user.page, RulesScreen)

    drive(rules_app(), script)
    assert path.read_text() == BY_HAND.replace("12", str(blocks))
    assert list(home.rulesets.iterdir()) == [path]


def test_quitting_keeps_unsaved_changes_in_another_file(home):
    path = write(home, "ours", BY_HAND)

    async def script(user):
        await edit_ours(user)
        await user.press("right", "ctrl+c")

    drive(rules_app(), script)
    assert path.read_text() == BY_HAND
    assert load_ruleset("b-ours-unsaved").setup.blocks == 13


def test_editing_a_bundled_ruleset_starts_a_house_rule():
    async def script(user):
        await user.settle()
        await user.press("e", "enter")
        assert user.page.draft.path is None
        assert user.page.draft.parent == load_ruleset("creep")

    drive(rules_app(), script)


def test_the_painter_reaches_the_largest_map_and_undoes():
    async def script(user):
        await new_rule(user)
        await user.press("enter", *"]" * 18, *"+" * 18)
        assert "largest map" in user.screen
        await user.press(*["down"] * 26, *["right"] * 26, "S", "[", "]")
        assert "y26: ground" in user.screen
        draft = user.page.draft
        assert draft.rules.board.map.split()[25] == "." * 25 + "S"
        await user.press(*"u" * 37)
        assert not draft.differs("board.map")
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
        await new_rule(user)
        assert "Delete one" in user.screen
        await user.press("escape")
        await user.settle()
        await user.press("end")
        assert "/" not in user.screen
        await user.press("d", "y", "home")
        await new_rule(user)
        await user.press("s")
        assert "Saved as my-rules.toml" in user.screen

    drive(rules_app(home=replace(home, confined=True)), script, size=(200, 30))


async def shelf(user):
    await user.click("Creep & Grief: fortress")


async def editor(user):
    await new_rule(user, "Warriors of Brick: long")
    await user.press(*"0 1 2 9", "enter")


async def painter(user):
    await new_rule(user)
    await user.press("enter", "right", "right", "x", "down", "x")


@pytest.mark.parametrize(
    ("script", "options"),
    [(shelf, {}), (editor, {}), (painter, {}), (painter, {"unicode": False, "colours": 0})],
    ids=["shelf", "editor", "painter", "painter-ascii"],
)
def test_snapshot(snap_compare, script, options):
    assert snap_compare(rules_app(**options), run_before=before_snapshot(script))
