"""Bots under rules that nobody told them about. `benchmarks.twist_bots` measures them at length."""

import pickle
from random import Random

import pytest

from benchmarks.ladder import half_wins
from brick_tui import Match, load_ruleset
from brick_tui.bots import ask_bot, levels, plays_together
from brick_tui.bots.observation import Observation
from brick_tui.bots.rivals import strategy_for
from brick_tui.core.players import BOT_LEVELS
from brick_tui.core.rivals import RIVALS
from brick_tui.games import GAMES
from brick_tui.lab.playout import Playout
from tests.bots.helpers import choice, hint
from tests.games.helpers import house_rules, play
from tests.games.random_rules import RANDOM_RULES
from tests.twists.test_random_twists import twisted_match

BASES = {
    "creep": {},
    "warriors": {"rules.end": "battles", "rules.battles": 1, "rules.opening_camp": True},
}
ACTION = {"when": "action", "once": "turn"}
SPELL = {"when": "declare", "once": "round"}
SHOP = {"when": "camp", "cost": {"gold": 10}}
ASKED = {"when": "turn", "ask": True}
GOOD = {
    "blocks": ("creep", {"deal": ACTION | {"do": "me.blocks += 2"}}),
    "a die": ("creep", {"deal": ASKED | {"do": "dice += 2"}}),
    "a victim": ("creep", {"deal": ACTION | {"for": "chosen player", "do": "it.blocks -= 2"}}),
    "damage": ("warriors", {"deal": SPELL | {"do": "them.health -= 6"}}),
    "a gamble": ("warriors", {"deal": SPELL | {"die": [2, 9], "do": "them.health -= me.die"}}),
    "a lasting gain": (
        "warriors",
        {"deal": SHOP | {"do": "me.gear = 3"}, "y": {"when": "attack", "do": "damage += me.gear"}},
    ),
    "a thing to keep": (
        "warriors",
        {
            "deal": SHOP | {"do": "me.gear += 2"},
            "y": {"when": "declare", "cost": {"gear": 1}, "do": "them.health -= 8"},
        },
    ),
}
BAD = {
    "blocks": ("creep", {"deal": ACTION | {"do": "me.blocks -= 2"}}),
    "the turn": ("creep", {"deal": ACTION | {"do": "stop"}}),
    "the game": ("creep", {"deal": ASKED | {"do": "win nobody"}}),
    "a kindness": ("warriors", {"deal": {"when": "declare", "do": "them.health += 10"}}),
    "a miss": ("warriors", {"deal": SPELL | {"do": "miss me"}}),
    "a gamble": ("warriors", {"deal": SPELL | {"die": [2, 9], "do": "me.health -= me.die"}}),
    "nothing": ("warriors", {"deal": SHOP | {"say": "Thank you."}}),
    "a lasting harm": (
        "warriors",
        {
            "deal": SPELL | {"do": "me.gear += 1"},
            "y": {"when": "turn", "do": "me.health -= me.gear"},
        },
    ),
}


def rules_with(game, twists, **settings):
    gold = {"setup.gold": 10} if game == "warriors" else {}
    tables = {"counters": {"gear": {}}, "twists": twists}
    return house_rules(game, BASES[game] | gold | tables | settings)


def engine_of(rules):
    return GAMES[rules.game].engine(rules, 2, 0, True)


def games_of(rules, level, number):
    engine, bots = engine_of(rules), [levels(rules.game)[level]] * 2
    games = [Playout(engine, bots, seed, 300) for seed in range(number)]
    assert all(game.play() for game in games)
    return games


def share_won(rules, one, two, pairs):
    engine = engine_of(rules)
    return sum(half_wins(engine, (one, two), seed, 300) for seed in range(pairs)) / (4 * pairs)


@pytest.mark.parametrize("game", RANDOM_RULES)
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 24), marks=pytest.mark.slow)])
def test_every_bot_rival_and_hint_is_legal_under_random_twists(game, seeds):
    for seed in seeds:
        match, random = twisted_match(game, seed)
        while match.outcome is None and len(match.history) < 30:
            legal = moves = match.legal_moves()
            if legal != ["roll"]:
                bots = [strategy_for(game, "normal", slug) for slug in RIVALS]
                bots += [levels(game, 0.1)[level] for level in BOT_LEVELS]
                moves = [ask_bot(bot, match.engine, match.state, seed) for bot in bots]
                if len(match.history) % 4 == 0:
                    move, why = hint(match)
                    assert move in legal and why.endswith(".")
                assert set(moves) <= set(legal)
            match.play(random.choice(moves))


@pytest.mark.parametrize("case", GOOD)
def test_normal_beats_a_copy_that_leaves_a_good_use_alone(case):
    game, twists = GOOD[case]
    normal = levels(game)["normal"]
    shy = engine_of(rules_with(game, twists | {"deal": twists["deal"] | {"bots": False}}))
    share = share_won(rules_with(game, twists), normal, lambda _, *asked: normal(shy, *asked), 10)
    assert share >= 0.65


@pytest.mark.parametrize("case", BAD)
def test_normal_leaves_a_bad_use_alone(case):
    assert not any(
        "use deal" in game.choices for game in games_of(rules_with(*BAD[case]), "normal", 4)
    )


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_no_bot_uses_what_is_for_people(level):
    twists = {
        name: base | {"do": "win me", "bots": False}
        for name, base in (("deal", SHOP), ("y", ASKED))
    }
    match = Match.new(rules_with("warriors", twists), ["Ann", "Ben"], seed=1)
    while len(match.history) < 25:
        match.play("roll" if match.legal_moves() == ["roll"] else choice(level, match))
    assert "pass" in match.history and not any(move.startswith("use") for move in match.history)


def test_uses_that_undo_each_other_do_not_keep_a_bot_in_camp():
    twists = {"deal": SHOP | {"do": ["me.gold += 11"]}}
    assert all(game.outcome for game in games_of(rules_with("warriors", twists), "normal", 2))


def test_bots_help_each_other_to_a_shared_win():
    twists = {
        "lose": {"when": "hit", "do": "win nobody"},
        "dawn": {"when": "round", "if": "round == 4", "do": "win everyone"},
    }
    rules = rules_with("creep", twists)
    assert plays_together(engine_of(rules))
    assert sum(game.outcome.together for game in games_of(rules, "normal", 10)) >= 9
    assert not plays_together(engine_of(rules_with("creep", {"lose": twists["lose"]})))


def test_hard_keeps_its_one_shield_for_the_big_blow_and_says_why():
    twists = {
        "shield": {"when": "declare", "if": "me.seat == 1", "once": "game", "do": "miss them"},
        "slam": {"when": "attack", "if": ["me.seat == 2", "turn == 3"], "do": "damage += 12"},
    }
    match = Match.new(rules_with("warriors", twists), ["Ann", "Ben"], manual_dice=True)
    play(match, "pick 1, pick 1")
    for _ in range(2):
        assert choice("hard", match) == "strike"
        play(match, "strike, roll 1, roll 1")
    move, why = hint(match)
    assert move == "use shield" and "Shield" in why


def test_a_hint_quotes_what_a_use_does():
    match = Match.new(rules_with(*GOOD["damage"]), ["Ann", "Ben"], manual_dice=True)
    play(match, "pick 1, pick 1")
    assert hint(match) == ("use deal", "Deal takes 6 health from the other side.")


def test_a_bot_plays_the_same_after_a_trip_to_another_process():
    match = Match.new(load_ruleset("warriors-quest"), ["Ann", "Ben"], seed=1)
    hard, random = levels("warriors", 0.2)["hard"], Random(1)
    for seed in range(12):
        if match.legal_moves() != ["roll"]:
            asked = hard, match.engine, match.state, seed
            assert ask_bot(*asked) == ask_bot(*pickle.loads(pickle.dumps(asked)))
        match.play(random.choice(match.legal_moves()))


@pytest.mark.slow
def test_thinking_pays_in_the_quest():
    bots = levels("warriors")
    assert share_won(load_ruleset("warriors-quest"), bots["hard"], bots["random"], 10) >= 0.8


def test_a_bot_of_ones_own_can_look_through_a_twist_and_is_not_offered_what_is_for_people():
    twists = GOOD["a gamble"][1] | {"y": SPELL | {"do": "win me", "bots": False}}
    match = Match.new(rules_with("warriors", twists), ["Ann", "Ben"], seed=1)
    play(match, "pick 1, pick 1")
    game = Observation(match.engine, match.state, Random(1))
    assert game.legal_moves() == ["use deal", "strike"]
    assert (
        game.after("use deal").after("roll 9").position()["sides"][1]["figures"][0]["health"] == 11
    )


def test_practice_copes_where_a_counter_allows_the_only_move():
    twists = {
        "still": {"forbid": "walk"},
        "peace": {"forbid": "attack"},
        "learn": {"when": "turn", "do": "me.gear = 1"},
        "deal": {"when": "action", "spend": [1, 2, 3, 4], "if": "me.gear", "do": "me.blocks += 1"},
    }
    (game,) = games_of(rules_with("creep", twists, **{"rules.end": "rounds"}), "normal", 1)
    assert game.outcome and any(move.startswith("use deal") for move in game.choices)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_bots_cope_with_a_boost_on_a_figure_that_cannot_boost(level):
    settings = {"setup.figures": ["upgraded", "basic"], "actions.reroll.tokens": 1}
    twists = {"deal": {"when": "declare", "for": "chosen enemy", "do": "swap it"}}
    match = Match.new(rules_with("warriors", twists, **settings), manual_dice=True)
    play(match, "pick 1, pick 1, boost, use deal, choose 2, roll 1 1")
    assert choice(level, match) == "reroll"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("game", "dice", "effect"),
    [("warriors", "attack", "them.health -= 9"), ("creep", "damage", "me.blocks -= 3")],
)
def test_bots_cope_where_only_twists_do_damage(level, game, dice, effect):
    twists = {"deal": {"when": "turn-end", "do": effect}}
    rules = rules_with(game, twists, **{f"dice.{dice}_faces": [0]})
    assert games_of(rules, level, 1)[0].outcome
