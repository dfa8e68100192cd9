import json
import re
import tomllib
from unicodedata import normalize

import jsonschema
import pytest

from brick_tui import load_ruleset
from brick_tui.rulesets.differences import differences
from brick_tui.rulesets.lookup import SHIPPED
from brick_tui.rulesets.values import flatten, stated_values
from brick_tui.storage.home import BUNDLED_RULESETS


def test_list_shows_working_and_broken_rulesets(command, write):
    write('extends = "creep"\nblocs = 1')
    status, out, _ = command("list")
    assert status == 0
    assert re.findall(r"^([a-z\d-]+)  ", out, re.MULTILINE) == [*SHIPPED, "mine"]
    assert "line 2: blocs" in out
    assert command()[1] == out


def test_show_marks_what_differs_from_the_base_game_and_prints_no_keys(command, write):
    write('extends = "creep-rounds"\nsetup.blocks = 12')
    out = command("show", "mine", "--set", "setup.creepers=9")[1]
    assert "* The game lasts 10 rounds" in out and "* The game has 9 creepers" in out
    assert not re.search(r"[a-z]\.[a-z_]+ =|_", out)
    assert "*" not in command("show", "creep")[1]
    assert "- **Changed:** Superb" in command("show", "warriors-long", "--markdown")[1]


def test_check_warns_but_passes(command, write):
    write('extends = "creep"\n\ndice.action_faces = [1, 2]')
    status, out, _ = command("check", "mine")
    assert status == 0 and out.startswith("OK")
    assert re.search("Warning: .*mine.toml, line 3: dice.action_faces: With no creeper face", out)


def test_check_warns_of_a_change_that_does_nothing(command):
    assert "no effect" in command("check", "creep", "--set", "rules.rounds=5")[1]
    assert "no effect" not in command("check", "creep-rounds", "--set", "rules.rounds=5")[1]
    assert (
        "no effect" not in command("check", "creep-head-start", "--set", "head_start.blocks=0")[1]
    )


@pytest.mark.parametrize("action", ["check", "show"])
def test_a_broken_ruleset_fails_on_stderr(command, write, action):
    status, out, err = command(action, write('extends = "creep"\nblocs = 1'))
    assert (status, out) == (1, "") and "line 2: blocs" in err


@pytest.mark.parametrize("parent", ["creep-fortress", "warriors"])
def test_a_starter_plays_like_its_parent_with_or_without_its_comments(command, home, parent):
    assert command("new", "Zoë's rules", "--from", parent)[0] == 0
    path = home.rulesets / "Zoë's rules.toml"
    assert not differences(load_ruleset("Zoë's rules"), load_ruleset(parent))
    top, _, settings = path.read_text(encoding="utf-8").partition("\n## ")
    uncommented = f"{top}\n## " + re.sub("^# ", "", settings, flags=re.MULTILINE)
    path.write_text(uncommented, encoding="utf-8")
    assert not differences(load_ruleset(path), load_ruleset(parent))
    stated = flatten(tomllib.loads(uncommented))
    assert set(stated_values(load_ruleset(parent))) - set(stated) == {"format", "game"}


@pytest.mark.parametrize("parent", ["creep", "warriors"])
def test_a_starters_examples_of_new_entries_load(command, home, parent):
    command("new", "mine", "--from", parent)
    path = home.rulesets / "mine.toml"
    path.write_text(path.read_text().replace("##   ", ""))
    assert len(differences(load_ruleset("mine"), load_ruleset(parent))) > 2


@pytest.mark.parametrize("name", ["हिन्दी", "cafe\u0301", "دوست\u200cها", "Zoë's rules", "ภาษาไทย"])
def test_a_name_in_any_script_is_found_however_it_is_stored(command, home, name):
    status, out, _ = command("new", name, "--from", "creep")
    assert status == 0 and (f'play "{name}"' if " " in name else f"play {name}") in out
    [path] = home.rulesets.iterdir()
    path.rename(path.with_name(normalize("NFD", path.name)))
    for form in ("NFC", "NFD"):
        assert command("check", normalize(form, name))[0] == 0
        assert command("check", home.rulesets / normalize(form, f"{name}.toml"))[0] == 0
        assert "already exists" in command("new", normalize(form, name), "--from", "creep")[2]


def test_a_starter_can_extend_a_file(command, write, monkeypatch):
    monkeypatch.chdir(write('extends = "creep"\nsetup.blocks = 3', "club/base.toml").parent)
    command("new", "child", "--from", "base.toml")
    monkeypatch.chdir("/")
    assert load_ruleset("child").setup.blocks == 3


@pytest.mark.parametrize(
    "name",
    [
        "mine",
        "MINE",
        "creep",
        "../up",
        "a/b",
        "a\\b",
        "x.toml",
        "",
        ".hidden",
        "nul",
        "x" * 41,
        "a\n",
    ],
)
def test_new_never_overwrites_or_leaves_the_folder(command, write, tmp_path, name):
    path = write("precious", "mine.TOML")
    status, _, err = command("new", name, "--from", "creep")
    assert status == 1 and re.search("already exists|cannot name", err)
    assert [found for found in tmp_path.rglob("*") if found.is_file()] == [path]
    assert path.read_text() == "precious"


def test_new_says_when_the_home_cannot_be_written(command, home):
    home.root.write_text("a file")
    status, _, err = command("new", "mine", "--from", "creep")
    assert status == 1 and "cannot be written" in err


@pytest.fixture
def schema(command):
    schema = json.loads(command("schema")[1])
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_the_schema_accepts_real_files(schema):
    texts = [(BUNDLED_RULESETS / f"{name}.toml").read_text(encoding="utf-8") for name in SHIPPED]
    texts += ['extends = "x.toml"\nranks.superb.gold = 1', 'dice.action_faces = ["c", 1]']
    texts += ["ranks.imp = false\nseat.2.gold = 1", 'squares."hot lava".effect = "sink"']
    assert [text for text in texts if not schema.is_valid(tomllib.loads(text))] == []


@pytest.mark.parametrize(
    "text",
    [
        "setup.blocs = 1",
        "setup.blocks = 0",
        'rules.end = "never"',
        "ranks.Dragon.health = 1",
        "ranks.dragon.helth = 1",
        "ranks.dragon.bonus_against.basic = -1",
        'squares.lava.symbol = "S"',
        "seat.7.blocks = 1",
        "rules.teams = [1, 2]",
        "dice.again_on_matching = 1",
        'dice.action_faces = ["X"]',
        "setup.blocks = 1\nsetup.squad = 1",
        'extends = "creep"\nsetup.squad = 1',
        'game = "warriors"\nsetup.blocks = 1',
    ],
)
def test_the_schema_refuses_mistakes(schema, text):
    assert not schema.is_valid(tomllib.loads(text))
