"""How the options are read: their defaults, their inheritance, and as typed after `--set`."""

import pickle

import pytest

from brick_tui import load_ruleset
from brick_tui.rulesets import Rulesets, read_settings, with_settings
from brick_tui.rulesets.differences import differences
from brick_tui.rulesets.outline import tunable_settings
from brick_tui.rulesets.values import values_of

DRAGONS = """
    extends = "warriors"
    seat.2.gold = 7
    [ranks.ice-dragon]
    health = 30
    recruitable = true
    bonus_against = { basic = 1 }
"""


def test_a_new_rank_has_every_key(write):
    rules = load_ruleset(write(DRAGONS))
    dragon = rules.ranks["ice-dragon"]
    assert list(rules.ranks) == ["basic", "upgraded", "superb", "ice-dragon"]
    assert (dragon.name, dragon.look, dragon.attack_faces) == (
        "ice-dragon",
        "dragon",
        rules.dice.attack_faces,
    )
    assert (dragon.can_boost, rules.ranks.upgraded.can_boost) == (False, True)
    assert rules.start(1) == rules.start(0)._replace(gold=7)


def test_rules_can_be_hashed_and_pickled_but_not_changed(write):
    rules = load_ruleset(write(DRAGONS))
    assert {rules: 1}[pickle.loads(pickle.dumps(rules))] == 1
    with pytest.raises(TypeError):
        rules.ranks["basic"] = rules.ranks.upgraded


@pytest.mark.parametrize("name", ["items", "keys", "copy", "name", "get", "1", "x", "extends"])
def test_a_rank_may_have_any_name(write, command, name):
    path = write(DRAGONS.replace("ice-dragon", name))
    assert load_ruleset(path).ranks[name].health == 30
    assert f"ranks.{name}.health = 30 (new)" in command("check", path)[1]


def test_what_is_not_stated_goes_on_following(write):
    rules = with_settings(
        load_ruleset(write(DRAGONS)), {"dice.attack_faces": [9], "setup.tokens": 1}
    )
    assert rules.ranks["ice-dragon"].attack_faces == (9,)
    assert (rules.seat["2"].tokens, rules.seat["2"].gold) == (1, 7)


def test_a_child_merges_with_an_entry_or_removes_it(write):
    parent = load_ruleset(write(DRAGONS, "parent.toml"))
    child = load_ruleset(write('extends = "parent"\nranks.ice-dragon.bonus_against.upgraded = 2'))
    assert child.ranks["ice-dragon"].bonus_against == {"basic": 1, "upgraded": 2}
    child = load_ruleset(write('extends = "parent"\nranks.ice-dragon = false\nseat.2 = false'))
    assert child == load_ruleset("warriors")
    assert list(map(str, differences(child, parent))) == [
        "seat.2 is removed",
        "ranks.ice-dragon is removed",
    ]


def test_every_seat_can_be_tuned():
    tunable = tunable_settings(load_ruleset("creep-duel"))
    seats = {key: value for key, (_, value) in tunable.items() if key.startswith("seat.")}
    assert seats == {"seat.1.blocks": 10, "seat.2.blocks": 10}
    assert tunable["seat.1.blocks"][0].limits == (1, 1000) and "name" not in tunable


@pytest.mark.parametrize(
    ("game", "flags", "value"),
    [
        *(
            ("creep", f"rules.teams={teams}", [[1, 3], [2, 4]])
            for teams in ("[[1,3],[2,4]]", "1,3/2,4", "1+3v2+4", "[1,3],[2,4]", "1+3,2+4")
        ),
        ("creep", "rules.teams=", []),
        ("creep", "rules.teams=[]", []),
        ("creep", "dice.opening_counts=2", [2]),
        ("creep", "dice.defence_faces=[]", []),
        ("creep", "actions.repair.faces=[c,1]", ["C", 1]),
        ("creep", "seat.2.blocks=3", 3),
        ("creep", "squares.a.effect=sink squares.a.symbol=1", "1"),
        ("creep", "squares.a.effect=sink squares.a.symbol==", "="),
        ("creep", 'squares.a.effect=sink squares.a.symbol="~"', "~"),
        ("warriors", "rules.tie_break=knockouts,gold", ["knockouts", "gold"]),
        ("warriors", 'setup.figures=["basic","upgraded"]', ["basic", "upgraded"]),
        ("warriors", "seat.2.figures=[upgraded]", ["upgraded"]),
        ("warriors", "dice.explode_on=6", [6]),
        ("warriors", "ranks.basic.name=42", "42"),
        ("warriors", "ranks.basic.bonus_against.upgraded=2", 2),
        ("warriors", "ranks.7={health=5} setup.figures=7", ["7"]),
        ("warriors", "actions.guard.tokens=1 actions.guard.amount=2", 2),
    ],
)
def test_set_reads_every_kind_of_value(home, game, flags, value):
    settings = read_settings(flags.split())
    assert values_of(Rulesets(home).load(game, settings))[list(settings)[-1]] == value


def test_toml_1_1_is_read(write):
    rules = load_ruleset(write('extends = "creep"\nname = "\\x41"\nsetup = {\nblocks = 12,\n}'))
    assert (rules.name, rules.setup.blocks) == ("A", 12)
