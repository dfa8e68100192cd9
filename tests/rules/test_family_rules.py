"""Rules that a family might invent load from a file without a warning, and play to their end."""

from random import Random

import pytest

from brick_tui import Match, load_ruleset
from brick_tui.rulesets.differences import warnings_of
from tests.games.helpers import NAMES

MAP = 'board.map = "AA..{0}..BB\\n...sSs...\\n...s#s...\\nDD..{0}..CC"\n'


def square(name, symbol, effect, more=""):
    return f"{MAP.format(symbol)}[squares.{name}]\nsymbol = '{symbol}'\neffect = '{effect}'\n{more}"


CREEP = {
    "two against two": "rules.teams = [[1, 3], [2, 4]]",
    "a parent against two children": "rules.teams = [[1], [2, 3]]\nseat.1.blocks = 16",
    "lava": square("lava", "~", "sink", "colour = 'red'"),
    "portals": square("portal", "O", "portal"),
    "gunpowder": square("gunpowder", "x", "charge", "amount = 3"),
    "a hoard": "rules.target_blocks = 14\n" + square('"dragon\'s hoard"', "$", "treasure"),
    "a lucky shield": "dice.defence_faces = [0, 0, 0, 0, 1, 99]",
    "doubles go again": "dice.action_count = 2\ndice.again_on_matching = 2",
    "a slow start": "dice.opening_counts = [1, 2, 3]",
    "builders": "rules.steal = false\nactions.repair = { faces = ['C'], blocks = 2 }",
    "queens": "[rules]\ndiagonals = true\njump = true\nmovement = 'straight'\nexact_attack = true",
    "five of a kind": "dice = { action_count = 5, again_on_matching = 5 }",
    "three throws": "actions.reroll.per_turn = 3",
    "first to twelve": "rules.target_blocks = 12",
    "the youngest": "seat.2.blocks = 12\nhead_start = { seat = 2, blocks = 2 }",
}
WARRIORS = {
    "a dragon": "[ranks.dragon]\nhealth = 99\nattack_dice = 3\npromoted_from = ['upgraded']",
    "a boss": "seat.2.figures = ['boss']\nranks.boss = { health = 99, armour = 6 }",
    "critical hits": "dice.explode_on = [6]",
    "a draft": (
        "rules = { opening_camp = true, recruits_stay = true }\nsetup = { gold = 200, squad = 1 }\n"
        "ranks.archer = { health = 12, gold = 60, recruitable = true, strikes_first = true }\n"
        "ranks.knight = { health = 30, gold = 90, recruitable = true, bonus_against.archer = 2 }"
    ),
    "potions": "actions.heal = { tokens = 1, amount = 10 }",
    "a perfect block": "actions.guard = { tokens = 1, amount = 100 }",
    "tag teams": "actions.swap.tokens = 1\nrules.swap_between_rounds = false",
    "second chances": "actions.reroll.tokens = 1\nrewards.faint_tokens = 1",
    "best of five": "rules = { battles = 5, stop_when_decided = true, tie_break = ['knockouts'] }",
    "parrying": "rules.blows = 'higher'",
    "a fresh survivor": "rules.blows = 'lead-first'\nrewards.survivor_heal = 100",
    "the underdog": "rewards = { loser_tokens = 2, loser_tribute = 1 }",
    "a wall": "setup.figures = ['basic', 'wall']\n[ranks.wall]\nhealth = 50\nattack_faces = [1]",
    "new names": "ranks.basic = { name = 'Peasant', look = 'archer' }",
    "heroes for hire": "ranks.superb = { enabled = true, recruitable = true }",
}
TEXTS = {name: f"extends = 'creep'\n{text}" for name, text in CREEP.items()} | {
    name: f"extends = 'warriors-quick'\n{text}" for name, text in WARRIORS.items()
}


@pytest.mark.parametrize("name", TEXTS)
def test_it_loads_without_a_warning_and_plays_to_its_end(write, name):
    rules = load_ruleset(write(TEXTS[name]))
    assert not warnings_of(rules)
    match, random = Match.new(rules, NAMES[: rules.seats[0]], seed=1), Random(1)
    while match.outcome is None:
        match.play(random.choice(match.legal_moves()))
    assert match.outcome.winners
