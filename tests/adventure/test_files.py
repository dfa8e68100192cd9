import json
import re
from pathlib import Path

import pytest

from brick_tui import Match, RulesetError
from brick_tui.adventure import Adventures
from brick_tui.adventure.file_format import AdventureFile, StageFile
from brick_tui.cli import main
from brick_tui.core.rivals import RIVALS
from brick_tui.games import GAMES
from brick_tui.storage.home import Home
from tests.adventure.helpers import QUEST, play_out, write

PAGE = (Path(__file__).parents[2] / "docs" / "adventure.md").read_text(encoding="utf-8")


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
    assert [(one["name"], one["stages"]) for one in listed][1:] == [("broken", None), ("quest", 2)]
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


def test_every_star_of_the_bundled_adventure_can_be_won(home):
    stages = Adventures(home).load().stages
    assert len(stages) >= 20 and {stage.rules.game for stage in stages} == set(GAMES)
    assert {player.rival for stage in stages for player in stage.opponents} == set(RIVALS)
    for stage in stages:
        assert stage.story and stage.tips and stage.head_start and len(stage.stars) == 3
        players = ["Red", *stage.opponents]
        games = (
            play_out(Match.new(stage.rules, players, seed, stage.first), seed=seed)
            for seed in range(400)
        )
        assert any(stage.stars_of(match) == 3 for match in games), stage.name


def test_the_manuals_example_loads_and_the_manual_names_every_key_and_goal(home):
    write(home, re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1], "example")
    assert len(Adventures(home).load("example").stages) == 2
    names = [*AdventureFile.model_fields, *StageFile.model_fields, *RIVALS]
    names += [feat for game in GAMES.values() for feat in game.character.feats]
    assert [name for name in names if f"`{name}`" not in PAGE] == []
