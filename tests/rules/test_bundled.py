"""House rules build on the bundled rulesets, so their values must never change."""

import random

import pytest

from brick_tui import Match, load_ruleset
from brick_tui.rulesets import Rulesets
from brick_tui.rulesets.lookup import SHIPPED
from brick_tui.rulesets.values import LABEL_KEYS, flatten, values_of
from brick_tui.storage.home import BUNDLED_RULESETS, find_home


def drawn(rows):
    return {"board.map": rows.replace(" ", "\n") + "\n"}


def table(name, **values):
    return {f"{name}.{key}": value for key, value in values.items()}


D6 = [1, 2, 3, 4, 5, 6]
CREEP = {
    "format": 1,
    "game": "creep",
    **drawn(
        "AA.....BB AA.....BB ......... ...sSs... ...s#s... ...sSs... ......... DD.....CC DD.....CC"
    ),
    **table("dice", action_count=4, action_faces=["C", "C", 1, 2, 3, 4]),
    **table("dice", damage_faces=[1, 1, 2, 3, 4, 5]),
    **table("setup", blocks=8, creepers=12),
    **table("rules", end="last-standing", rounds=10, movement="free", must_use_all_steps=True),
    **table("rules", blockless_keep_playing=True, leftover_steps_add_damage=False),
    **table("head_start", seat=1, blocks=0),
}
WARRIORS = {
    "format": 1,
    "game": "warriors",
    **table("dice", attack_faces=D6, multiplier_faces=D6),
    **table("setup", squad=3, reserve=1, tokens=2, tribute=0, gold=0),
    **table("ranks.basic", health=20, attack_dice=1, points=1, gold=50),
    **table("ranks.upgraded", health=40, attack_dice=1, points=2, gold=100, tribute=1),
    **table("ranks.upgraded", boost_tokens=1, boost_extra_dice=0),
    **table("ranks.superb", health=60, attack_dice=2, points=4, gold=200, tribute=2),
    **table("ranks.superb", boost_tokens=2, boost_extra_dice=0, enabled=False),
    **table("rewards", winner_gold=100, loser_gold=50),
    **table("rewards", winner_tokens=1, battle_tokens=1, knockout_tribute=1),
    **table("limits", gold=1000, tokens=5, tribute=5, squad=30),
    **table("rules", end="winnings", winnings=1000, battles=3, victory="battles"),
    **table("rules", swap_between_rounds=True, recruits_stay=False),
    **table("head_start", seat=1, figures=0, tokens=0, gold=0),
}
FORTRESS = (
    "AA....XBB AA....XBB XXX...X.. ...sSs... ...s#s... ...sSs... ..X...XXX DDX....CC DDX....CC"
)
VILLAGE = (
    "X...sSs...X ........... ........... ...AA.BB... s..AA.BB..s S....#....S "
    "s..DD.CC..s ...DD.CC... ........... ........... X...sSs...X"
)
RELEASED = {
    "creep": CREEP,
    "creep-rounds": CREEP | table("rules", end="rounds"),
    "creep-unfair": CREEP | table("rules", leftover_steps_add_damage=True),
    "creep-d6": CREEP
    | table("dice", action_faces=[1, 2, 3, 4, "C", "C"], damage_faces=D6)
    | table("setup", blocks=10),
    "creep-duel": CREEP
    | drawn("...X...X... AA...S...BB AA.Xs#sX.BB AA...S...BB ...X...X...")
    | table("setup", blocks=10),
    "creep-fortress": CREEP | drawn(FORTRESS) | table("rules", movement="no-u-turn"),
    "creep-village": CREEP | drawn(VILLAGE) | table("rules", end="rounds", rounds=8),
    "creep-head-start": CREEP | {"setup.blocks": 4, "head_start.blocks": 8},
    "warriors": WARRIORS,
    "warriors-quick": WARRIORS | table("rules", end="battles"),
    "warriors-short": WARRIORS | {"limits.gold": 500, "rules.winnings": 500},
    "warriors-long": WARRIORS | {"ranks.superb.enabled": True},
    "warriors-champions": WARRIORS
    | table("ranks.superb", enabled=True)
    | table("setup", squad=2, tokens=4, tribute=2, gold=200)
    | table("rules", end="battles", victory="knockouts"),
    "warriors-head-start": WARRIORS
    | table("rules", end="battles")
    | table("head_start", tokens=2, gold=50),
}


def test_every_released_ruleset_is_still_bundled():
    assert set(SHIPPED) >= set(RELEASED)


@pytest.mark.parametrize("name", RELEASED)
def test_values_are_as_released_and_every_option_is_off(name):
    rules = load_ruleset(name)
    values = values_of(rules)
    assert {key: values[key] for key in RELEASED[name]} == RELEASED[name]
    stated = {k for each in Rulesets(find_home()).chain(name).documents for k in flatten(each.data)}
    assert stated - {"extends", *LABEL_KEYS} <= RELEASED[name].keys()


@pytest.mark.parametrize("name", SHIPPED)
def test_it_is_commented_and_plays_to_an_end(home, name):
    assert (BUNDLED_RULESETS / f"{name}.toml").read_text(encoding="utf-8").startswith("# ")
    rules, chance = load_ruleset(name), random.Random(1)
    assert not Rulesets(home).chain(name).warnings()
    match = Match.new(rules, list("ABCDEF")[: rules.seats.start], seed=1)
    while match.outcome is None:
        match.play(chance.choice(match.legal_moves()))
    assert match.outcome.winners or rules.cooperative
