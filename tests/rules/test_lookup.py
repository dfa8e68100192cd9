import pickle
from dataclasses import replace
from pathlib import Path

import pytest
from pydantic import ValidationError

from brick_tui import RulesetError, load_ruleset
from brick_tui.rulesets import Rulesets, lookup, read_settings, with_settings
from brick_tui.rulesets.chain import MAX_PARENTS
from brick_tui.storage.home import BUNDLED_RULESETS, Home


def test_tables_merge_and_other_values_replace(write):
    write('extends = "creep"\n[dice]\ndamage_faces = [2, 3, 4]')
    rules, base = load_ruleset("mine"), load_ruleset("creep")
    assert rules.dice.damage_faces == (2, 3, 4)
    assert (rules.dice.action_faces, rules.setup) == (base.dice.action_faces, base.setup)


def test_a_path_is_relative_to_the_file_that_extends_it(write, tmp_path, monkeypatch):
    write('extends = "creep"\nsetup.blocks = 3', "family/base.toml")
    path = write('extends = "../family/base.toml"\nsetup.creepers = 5', "club/child.toml")
    monkeypatch.chdir(tmp_path)
    setup = load_ruleset(path.relative_to(tmp_path)).setup
    assert (setup.blocks, setup.creepers) == (3, 5)


def test_a_path_object_is_never_taken_for_a_name(write, monkeypatch):
    monkeypatch.chdir(write('extends = "warriors"', "creep").parent)
    assert load_ruleset(Path("creep")).game == "warriors"
    assert load_ruleset("creep").game == "creep"


def test_the_home_comes_first_and_its_own_name_is_the_bundled_one(write):
    write('extends = "creep"\nsetup.blocks = 3', "creep.toml")
    assert load_ruleset("creep").setup.blocks == 3
    assert load_ruleset("creep-rounds").setup.blocks == 3
    assert load_ruleset(write('extends = "creep"', "elsewhere/creep.toml")).setup.blocks == 8


def test_a_file_that_hides_a_base_may_extend_its_variation(write):
    write('extends = "creep-rounds"', "creep.toml")
    assert load_ruleset("creep").rules.end == "rounds"


def test_a_cycle_is_spelt_out(write, refusal):
    write('extends = "mine"', "other.toml")
    assert "cycle: mine.toml extends other.toml extends mine.toml" in refusal('extends = "other"')
    assert "cycle" in refusal('extends = "mine"')
    assert "cycle" in refusal('extends = "./mine.toml"')


def test_a_chain_may_reach_the_limit_but_not_pass_it(write):
    for number in range(MAX_PARENTS + 1):
        write(f'extends = "{f"r{number - 1}" if number else "creep"}"', f"r{number}.toml")
    assert load_ruleset(f"r{MAX_PARENTS - 1}").game == "creep"
    with pytest.raises(RulesetError, match=f"limit of {MAX_PARENTS}"):
        load_ruleset(f"r{MAX_PARENTS}")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("crep", 'Did you mean "creep"?'),
        ("beside", 'Did you mean the file, "beside.toml"?'),
        ("", "There is no ruleset"),
        ("gone.toml", "There is no file gone.toml"),
        ("./", "a folder"),
        ("a\0.toml", "not the name of a file"),
        ("x" * 5000 + ".toml", "too long"),
        (7, "name or path"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_ruleset_that_cannot_be_found(name, words, tmp_path, monkeypatch):
    (tmp_path / "beside.toml").touch()
    monkeypatch.chdir(tmp_path)
    with pytest.raises(RulesetError) as caught:
        load_ruleset(name)
    assert words in str(caught.value)


def test_a_broken_ruleset_is_listed_and_stops_nothing(home, write):
    write("[oops", "broken.toml")
    write('extends = "creep"', "a-fine-one.TOML")
    write(b"\0\5", "._a-fine-one.toml")
    (home.rulesets / "folder.toml").mkdir()
    listed = {entry.name: entry for entry in Rulesets(home).listed()}
    assert set(listed) == {*lookup.SHIPPED, "broken", "a-fine-one"}
    assert listed["broken"].rules is None and "line 1" in listed["broken"].error
    assert listed["a-fine-one"].rules.game == "creep" and not listed["a-fine-one"].bundled


def test_each_game_offers_its_best_start_first(home, write):
    write('extends = "creep"', "a.toml")
    write('extends = "warriors"', "b.toml")
    firsts = {entry.rules.game: entry.name for entry in reversed(Rulesets(home).listed())}
    assert firsts == {"creep": "creep", "warriors": "warriors-quick"}


def test_in_a_checkout_only_shipped_files_count_as_bundled(home, write, monkeypatch):
    write((BUNDLED_RULESETS / "creep.toml").read_bytes(), "creep.toml")
    write('extends = "creep"')
    monkeypatch.setattr(lookup, "BUNDLED_RULESETS", home.rulesets)
    listed = [(entry.name, entry.bundled) for entry in Rulesets(home).listed()]
    assert listed == [("creep", True), ("mine", False)]


def test_a_visitor_can_give_no_path_and_is_shown_none(home, write, tmp_path):
    outside = tmp_path / "outside.toml"
    outside.write_text('extends = "creep"')
    write(f'extends = "{outside.as_posix()}"', "sly.toml")
    write('extends = "creep"\nblocs = 1', "wrong.toml")
    rulesets = Rulesets(replace(home, confined=True))
    for name in (str(outside), "../../outside", "..\\outside", "sly.toml", "sly", "wrong", ".."):
        with pytest.raises(RulesetError) as caught:
            rulesets.load(name)
        assert str(tmp_path) not in str(caught.value)


def test_a_visitor_can_play_the_hosts_rules(home, write, tmp_path):
    write('extends = "creep"\nsetup.blocks = 3', "club.toml")
    rulesets = Rulesets(Home(tmp_path / "visitor", True, house_rulesets=home.rulesets))
    [club] = [entry for entry in rulesets.listed() if entry.name == "club"]
    assert club.bundled and club.rules.setup.blocks == 3


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("rules.end=rounds", "rounds"),
        ('rules.end = "rounds"', "rounds"),
        ("setup.blocks=12", 12),
        ("rules.must_use_all_steps=False", False),
        ('dice.action_faces=["C", 2]', ["C", 2]),
        ("dice.action_faces=[C,2]", ["C", 2]),
        ("dice.damage_faces=1,2,3", [1, 2, 3]),
        ("name=1984", "1984"),
        ("name=a=b # c", "a=b # c"),
        ("setup.blocks=1\nother = 2", "1\nother = 2"),
    ],
)
def test_set_flags_need_no_quotes(flag, value):
    assert list(read_settings([flag]).values()) == [value]


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("setup.blocks", "KEY=VALUE"),
        (
            "setup.blocs=3",
            "--set: setup.blocs: There is no such setting. Did you mean setup.blocks",
        ),
        ("setup.blocks=lots", "from 1 to 1000"),
        ("setup.blocks.x=1", "a table is not allowed"),
        ("setup=1", "heading"),
        ("extends=warriors", "Only a file"),
        ("game=warriors", "another game"),
        ("dice.damage_faces=0", "no damage"),
        ("a." * 30_000 + "b=1", "no such setting"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_set_flag(home, flag, words):
    with pytest.raises(RulesetError, match=words):
        Rulesets(home).load("creep", read_settings([flag]))


@pytest.mark.parametrize("name", ["creep", "warriors"])
def test_rules_are_frozen_hashable_and_picklable(name):
    rules = load_ruleset(name)
    assert len({rules, pickle.loads(pickle.dumps(rules)), with_settings(rules, {})}) == 1
    assert with_settings(rules, {"head_start.seat": 2}) != rules
    with pytest.raises(ValidationError):
        rules.name = "Other"
