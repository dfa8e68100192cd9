"""Each word of Warriors of Brick's twists, by an example that was worked out by hand."""

import pytest

from brick_tui import Match
from brick_tui.core.players import Look, Player
from brick_tui.games import GAMES
from brick_tui.games.warriors.ledger import Ledger
from brick_tui.games.warriors.vocabulary import WORDS
from tests.games.helpers import has, house_rules, play, refused
from tests.twists.helpers import ruleset, story

SQUADS = {"seat.1.figures": ["upgraded", "basic"], "seat.2.figures": ["basic"] * 3}
TURN = "pick 1, pick 2, boost, roll 6 2, roll 3, roll 4"  # Ann deals (6 + 3) x 2, and Ben 4
DUEL = "pick 2, pick 1, roll 1, roll 1"


def game(twists, players=("Ann", "Ben"), **settings):
    """Ann leads, with an upgraded figure and a basic one, against Ben's three basic ones."""
    counters = {"seen": {"on": "table"}, "xp": {"on": "figure"}}
    tables = {"counters": counters, "twists": twists, "dice.explode_on": [6], "setup.gold": 30}
    settings = {key.replace("__", "."): value for key, value in settings.items()}
    rules = house_rules("warriors-quick", SQUADS | tables | settings)
    return Match.new(rules, list(players), manual_dice=True)


def once(when, *effects, **more):
    """For Ann alone."""
    return {"t": {"when": when, "if": "me.seat == 1", "do": list(effects), **more}}


def healths(match):
    return [[figure["health"] for figure in side["figures"]] for side in match.position()["sides"]]


READINGS = {
    "battle": 1,
    "round": 1,
    "turn": 1,
    "damage": 18,
    "me.seat": 1,
    "them.seat": 2,
    "me.gold": 30,
    "me.tokens": 1,
    "them.tokens": 2,
    "me.tribute": 0,
    "me.points": 0,
    "me.wins": 0,
    "me.standing": 2,
    "them.standing": 3,
    "them.fainted": 0,
    "me.leads": 1,
    "them.leads": 0,
    "me.boosted": 1,
    "them.boosted": 0,
    "me.roll": 9,
    "them.roll": 4,
    "me.highest": 6,
    "me.lowest": 3,
    "me.faces.6": 1,
    "me.faces.2": 0,
    "me.health": 36,
    "them.health": 2,
    "me.full": 40,
    "them.number": 2,
    "me.fighting": 1,
    "me.is.upgraded": 1,
    "them.is.upgraded": 0,
}
EFFECTS = {
    "me.gold += 5000": {"gold": 1000, "winnings": 0},
    "me.tokens *= 9": {"tokens": 5},
    "me.tribute = 3": {"tribute": 3},
    "me.points += 4": {"knockout_points": 4},
    "me.wins += 1": {"battles_won": 1},
    "me.health /= 3": {"figures": [("upgraded", 13), ("basic", 20)]},
    "me.health += 9": {"figures": [("upgraded", 40), ("basic", 20)]},
    "promote me superb": {"figures": [("superb", 60), ("basic", 20)]},
    "recruit me upgraded": {"figures": [("upgraded", 40), ("basic", 20), ("upgraded", 40)]},
}


@pytest.mark.parametrize("reading", READINGS)
def test_a_reading(reading):
    position = play(game(once("turn-end", f"seen = {reading}")), TURN)
    assert position["counters"].get("seen", 0) == READINGS[reading]


@pytest.mark.parametrize("effect", EFFECTS)
def test_an_effect(effect):
    side = play(game(once("round", effect)), "pick 1, pick 1")["sides"][0]
    side["figures"] = [(figure["rank"], figure["health"]) for figure in side["figures"]]
    has(side, **EFFECTS[effect])


def test_every_word_has_an_example():
    tried = {word for text in (*READINGS, *EFFECTS) for word in text.replace(" ", ".").split(".")}
    tried |= {"extra_dice", "won", "miss", "swap"}  # by tests of their own
    for word in (*WORDS.readings, *WORDS.verbs):
        assert word.name.replace(" ", ".").split(".")[0] in tried


def test_gold_may_pass_9999_where_the_limit_does():
    match = game(once("start", "me.gold += 9000 * 3"), limits__gold=50_000)
    assert match.position()["sides"][0]["gold"] == 27_030


def test_extra_dice_stop_at_ten_come_before_the_multiplier_and_last_one_turn():
    match = game(once("turn", "me.extra_dice += 99", once="game"))
    play(match, "pick 1, pick 1, boost")
    assert [die.kind for die in match.engine.dice_due(match.state)] == ["attack"] * 11 + [
        "multiplier"
    ]
    play(match, f"roll {'1 ' * 11} 1, roll 1, strike")
    assert healths(match)[1][0] == 9 and len(match.engine.dice_due(match.state)) == 1


def test_a_miss_outlasts_whatever_is_done_to_the_damage():
    twists = once("turn", "miss me") | {"more": {"when": "attack", "do": "damage += 5"}}
    match = game(twists)
    play(match, DUEL)
    assert healths(match) == [[40, 14], [20, 20, 20]]


def test_a_swapped_side_keeps_its_boost_even_with_a_figure_that_has_none():
    tag = {"when": "declare", "for": "chosen enemy", "do": "swap it"}
    match = game({"tag": tag})
    play(match, "pick 1, pick 1, boost, use tag, choose 2, roll 2 5, roll 3")
    assert healths(match) == [[40, 17], [10, 20, 20]]


def test_only_a_fighter_can_be_brought_to_0_and_then_the_round_ends_at_once():
    zap = {"when": "declare", "for": "each enemy", "do": "it.health -= 99"}
    match = game({"zap": zap, "late": {"when": "turn-end", "do": "seen += 1"}})
    has(play(match, "pick 2, pick 2, use zap"), round=2, lead=1, counters={})
    assert healths(match)[1] == [1, 0, 1]


def test_nobody_is_brought_to_0_at_a_knockout_and_the_fainted_can_stand_again():
    twists = once("knockout", "me.health = 0", "them.health = 5")
    match = game(twists, seat__2__figures=["basic"], ranks__basic__health=6)
    has(play(match, "pick 2, pick 1, roll 6, roll 1, roll 2"), battle=1, round=2)
    assert healths(match) == [[40, 1], [5]] and not match.position()["sides"][1]["survivor"]


@pytest.mark.parametrize(("blows", "left"), [("together", 19), ("lead-first", 20)])
def test_one_brought_to_0_at_attack_still_strikes_unless_the_other_is_first(blows, left):
    match = game(once("attack", "them.health = 0"), rules__blows=blows)
    play(match, DUEL)
    assert healths(match) == [[40, left], [0, 20, 20]]


def test_battle_end_knows_the_winner_and_a_recruit_takes_its_counters_away():
    twists = once("battle-end", "seen = me.won + 1") | {
        "hire": {"when": "start", "if": "me.leads", "do": "recruit me basic"},
        "learn": {"when": "battle", "for": "each figure", "if": "me.leads", "do": "it.xp = 1"},
        "rout": {"when": "round", "if": "me.leads", "do": "them.health = 0"},
    }
    match = game(twists, seat__2__figures=["basic"])
    assert "xp 1.3" in match.position()["counters"]
    assert play(match, "pick 1, pick 1")["counters"] == {"seen": 2, "xp 1.1": 1, "xp 1.2": 1}


def test_bans_say_why_and_never_leave_no_pick():
    twists = {
        "calm": {"forbid": "boost", "say": "Not today."},
        "plain": {"forbid": "pick", "if": "it.is.basic"},
    }
    match = game(twists | {"wave": {"when": "declare", "say": "Hello!"}})
    refused(match, "pick 2", "Plain: ")
    match.play("pick 1")
    assert match.legal_moves() == ["pick 1", "pick 2", "pick 3"]
    match.play("pick 1")
    assert match.legal_moves() == ["use wave", "strike"]
    refused(match, "boost", "Calm: Not today.")


def test_the_story_names_figures_and_says_what_changed():
    ann = Player("Ann", figures=(Look(name="Sir Bob"),))
    troll = {"ranks__troll": {"health": 30}, "seat__2__figures": ["troll"]}
    match = game(once("round", "me.health -= 2", "them.health -= 3"), (ann, "Ben"), **troll)
    play(match, "pick 1, pick 1")
    told = story(match)
    assert "Ann's Sir Bob loses 2 health (now 38)" in told and "Ben's Troll loses 3" in told


def test_the_ledger_adds_up_to_the_purse():
    twists = once("round", "me.gold += 7", "them.gold -= 100", cost={"gold": 10})
    match = game(twists)
    play(match, "pick 1, pick 1")
    ledger = Ledger(match.engine.start())
    ledger.record(1, [event for step in match.log.steps() for event in step.events])
    assert [sum(e.change for e in ledger.entries if e.seat == seat) for seat in (0, 1)] == [27, 0]


@pytest.mark.parametrize(("when", "is_shown"), [("attack", False), ("battle-end", True)])
def test_odds_are_shown_only_where_no_twist_could_change_them(when, is_shown):
    match = game(once(when, "me.gold += 1"))
    assert bool(GAMES["warriors"].odds(match.engine, match.state, "pick 1")) == is_shown


def test_no_lead_is_called_decided():
    match = game(once("start", "me.wins = 9"))
    assert not match.engine.is_decided(match.state)


def test_a_twist_can_be_the_only_way_to_a_rank_or_to_an_end(tmp_path):
    text = """
        ranks.ghost.health = 5
        ranks.basic.armour = 99
        twists.haunt = { when = "round", do = ["promote me ghost", "win me"] }
    """
    match = Match.new(ruleset(tmp_path, text, "warriors"), ["Ann", "Ben"])
    play(match, "pick 1, pick 1")
    assert match.outcome.winners == [0]
    assert match.engine.restore(match.position()) == match.state


def test_the_rulebook_gives_a_twist_that_wins_among_the_goals():
    rules = game({"dawn": {"when": "battle-end", "do": "win everyone"}}).rules
    goal = " ".join(rule.text for rule in GAMES["warriors"].rulebook(rules)[0].rules)
    assert "together" in goal and "everyone wins" in goal
