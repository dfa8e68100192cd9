import json
import re
from pathlib import Path

import pytest

from brick_tui import RulesetError
from brick_tui.adventure import Adventures
from brick_tui.adventure.file_format import SCENERIES, AdventureFile, StageFile
from brick_tui.cli import main
from brick_tui.core.rivals import RIVALS
from brick_tui.games import GAMES
from brick_tui.storage.home import Home
from tests.adventure.helpers import PAIR, QUEST, write

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "".join(
    (DOCS / name).read_text("utf-8") for name in ("adventure.md", "reference/adventures.md")
)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('["nib"]', '["nibb"]', 7, "Did you mean nib?"),
        ('["nib"]', '["bot:evil.py"]', 7, "There is no opponent"),
        ('["bot:hard"]', '["nib", "moss"]', 14, "lists 2 opponents, but its rules seat 1"),
        ("attacks = 1", "atacks = 1", 8, "Did you mean attacks?"),
        ("attacks = 1", "boosts = 1", 8, "Creep & Grief has no goal"),
        ("attacks = 1", "attacks = 1, hit = 1", 8, "at most 2 goals"),
        ('name = "Two"', 'name = "one"', 13, "An earlier stage"),
        ('name = "Two"', 'name = "Two"\nfirst = 3', 14, "from 1 to 2"),
        ("story =", "stroy =", 6, "Did you mean stage.1.story?"),
        ("Go!", "Go" * 201, 6, "400"),
        ("setup.squad = 1", "setup.sqad = 1", 17, "setup.squad?"),
        ('"warriors-quick"', '"warriors-quik"', 16, "warriors-quick"),
        ("attacks = 1", 'attacks = "x"', 8, "a whole number"),
        ("attacks = 1", "attacks = { numbr = 1 }", 8, "number?"),
        ("story =", 'scenery = "forrest"\nstory =', 6, "forest"),
        ("story =", 'boss = { counter = "imp", look = "giant" }\nstory =', 6, "no counter"),
        ("story =", 'head_start = { say = "x", set.setup.blcks = 9 }\nstory =', 6, "blocks?"),
        ('name = "Quest"', 'format = 2\nname = "Quest"', 1, "format"),
    ],
)
def test_a_mistake_is_given_its_line_and_its_fix(home, old, new, line, words):
    write(home, QUEST.replace(old, new))
    with pytest.raises(RulesetError) as caught:
        Adventures(home).load("quest")
    assert f"quest.toml, line {line}: " in str(caught.value)
    assert words in str(caught.value)


def test_too_many_stages_are_refused(home):
    write(home, QUEST + '[[stage]]\nname = "x"\nopponents = ["nib"]\nrules = {}\n' * 99)
    with pytest.raises(RulesetError, match="100"):
        Adventures(home).load("quest")


def test_a_file_from_another_editor_is_found_by_name_or_path(home):
    path = write(home, name="Café")
    path.write_bytes(QUEST.replace("\n", "\r\n").encode("utf-16"))
    assert Adventures(home).load("CAFE\u0301") == Adventures(home).load(str(path))


def test_a_visitor_has_the_hosts_adventures_and_no_paths(home, tmp_path):
    path = write(home)
    adventures = Adventures(Home(tmp_path / "visitor", True, home.rulesets))
    assert adventures.load("quest").name == "Quest"
    with pytest.raises(RulesetError, match="cannot be opened here"):
        adventures.load(str(path))


def test_list_and_check_print_what_the_contract_says(home, capsys):
    write(home)
    write(home, "name = 1", "broken")
    assert main(["adventure", "list", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert [(one["name"], one["stages"]) for one in listed][2:] == [("broken", None), ("quest", 2)]
    flags = ["--games", "6", "--seed", "1", "--json", "--jobs"]
    reports = []
    for jobs in "12":
        assert main(["adventure", "check", "quest", *flags, jobs]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    one, two = reports[0]["stages"]
    assert (one["name"], one["game"], two["game"]) == ("One", "creep", "warriors")
    assert one["wins"] == {"random": 0, "easy": 1, "normal": 1, "hard": 1}
    assert reports[0] == reports[1]
    assert main(["adventure", "check", "broken"]) == 1


def test_a_draw_is_no_win_but_winning_together_is(home, capsys):
    one_step = "dice = { action_faces = [1], action_count = 1 }"
    draw = f'{{ extends = "creep-rounds", rules.rounds = 1, {one_step} }}'
    write(home, f'name = "D"\n[[stage]]\nname = "D"\nopponents = ["easy"]\nrules = {draw}', "draw")
    write(home, PAIR, "pair")
    for arguments, share in ((["draw"], 0), (["pair", "--stage", "2"], 1)):
        assert (
            main(["adventure", "check", *arguments, "--games", "2", "--jobs", "1", "--json"]) == 0
        )
        (stage,) = json.loads(capsys.readouterr().out)["stages"]
        assert set(stage["wins"].values()) == {share}


def test_two_people_must_be_on_one_side(home):
    write(home, PAIR.replace("[[1, 2], [3]]", "[[1, 3], [2]]"), "pair")
    with pytest.raises(RulesetError, match="must be on one side"):
        Adventures(home).load("pair")


@pytest.mark.parametrize("name", ["quest.toml.txt", "quest.TOML"])
def test_a_fenced_file_with_another_ending_can_name_a_house_rule(home, name):
    text = re.sub(r"rules = \{.*", 'rules = "mine"', QUEST)
    write(home, f"```toml\n{text}```\n").rename(home.adventures / name)
    (home.rulesets / "mine.toml").write_text('extends = "creep"\nsetup.blocks = 13')
    assert Adventures(home).load("quest").stages[0].rules.setup.blocks == 13


def test_the_manuals_examples_load_and_the_manual_names_every_key_and_goal(home):
    for example in re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL):
        assert Adventures(home).load(str(write(home, example))).stages
    names = [*AdventureFile.model_fields, *StageFile.model_fields, *RIVALS, *SCENERIES]
    names += [feat for game in GAMES.values() for feat in game.feats]
    assert [name for name in names if f"`{name}`" not in PAGE] == []
