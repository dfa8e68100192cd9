"""Trading between rounds and battles, rule by rule."""

import pytest

from tests.games.helpers import begin_at, has, play, refused, warriors

ONE_BLOW = "pick 1, pick 1, roll 1, roll 1"


def in_camp(side, between_battles=False, **settings):
    """The first side is to trade, and the second can afford nothing."""
    match = warriors(side, **settings)
    return begin_at(match, {"awaiting": "camp", "battle": 2, "round": 1 if between_battles else 2})


def squad(position):
    return ", ".join(f"{f['rank']} {f['health']}" for f in position["sides"][0]["figures"])


def test_there_is_no_camp_before_the_first_round():
    has(warriors(setup__gold=500, setup__tribute=5).position(), awaiting="pick")


def test_the_new_lead_trades_first_and_the_round_to_come_is_named():
    weak = {"figures": "basic 1, basic 20"}
    match = warriors(weak, weak)
    has(play(match, ONE_BLOW), awaiting="camp", seat=1, lead=1, round=2, battle=1)
    has(play(match, "done"), awaiting="camp", seat=0)
    has(play(match, "done"), awaiting="pick", seat=1)


def test_a_side_that_can_afford_nothing_is_not_asked():
    match = warriors(None, {"figures": "basic 1, basic 20"})
    has(play(match, ONE_BLOW), awaiting="camp", seat=0, lead=1)


def test_a_side_is_asked_for_as_long_as_it_can_afford_something():
    match = in_camp({"gold": 100}, between_battles=True)
    has(play(match, "recruit"), awaiting="camp", seat=0)
    has(play(match, "recruit"), awaiting="pick", seat=0)


def test_healing_comes_before_camp():
    match = warriors({"figures": "basic 1", "tribute": 1}, {"figures": "basic 5"}, setup__squad=1)
    play(match, f"{ONE_BLOW}, done")
    assert "promote 1 upgraded" in match.legal_moves()


def test_the_reserve_figure_pays_the_gold_of_the_first_promotion_but_not_its_tribute():
    match = in_camp({"gold": 100, "tribute": 2})
    has(play(match, "promote 2 upgraded")["sides"][0], gold=100, tribute=1, reserve=0)
    has(play(match, "promote 1 upgraded")["sides"][0], gold=0, tribute=0)


def test_a_promotion_that_cannot_be_afforded_says_what_is_missing():
    match = in_camp({"gold": 60, "reserve": 0}, between_battles=True)
    refused(match, "promote 1 upgraded", "needs 40 more gold and 1 more tribute")


def test_with_a_price_of_nothing_no_promotion_costs_gold():
    match = in_camp({"tribute": 2}, ranks__upgraded__gold=0)
    position = play(match, "promote 1 upgraded, promote 2 upgraded")
    assert squad(position) == "upgraded 40, upgraded 40, basic 20"


def test_only_a_figure_at_full_health_can_be_promoted():
    match = in_camp({"figures": "basic 19, basic 0, basic 20, upgraded 40", "tribute": 1})
    assert match.legal_moves() == ["promote 3 upgraded", "done"]
    refused(match, "promote 1 upgraded", "needs full health")
    refused(match, "promote 2 upgraded", "has fainted")
    refused(match, "promote 4 upgraded", "already upgraded")


def test_a_promoted_figure_is_replaced_and_keeps_its_number():
    position = play(in_camp({"tribute": 1}), "promote 2 upgraded")
    assert squad(position) == "basic 20, upgraded 40, basic 20"


@pytest.mark.parametrize("figure", ["basic 20", "upgraded 40"])
def test_superb_costs_its_full_price_from_either_rank_and_leaves_the_reserve(figure):
    match = in_camp({"figures": figure, "gold": 200, "tribute": 2}, ruleset="warriors-long")
    position = play(match, "promote 1 superb")
    assert squad(position) == "superb 60"
    has(position["sides"][0], gold=0, tribute=0, reserve=1)


def test_superb_is_only_for_long_games():
    match = in_camp({"gold": 900, "tribute": 5})
    assert not any("superb" in move for move in match.legal_moves())
    refused(match, "promote 1 superb", "These rules promote to upgraded")


def test_recruiting_is_only_between_battles():
    refused(in_camp({"gold": 50, "tribute": 1}), "recruit", "only between battles")


def test_a_recruit_costs_fifty_gold_and_takes_the_next_number():
    side = play(in_camp({"gold": 70}, between_battles=True), "recruit")["sides"][0]
    assert (side["gold"], side["figures"][-1]) == (20, {"number": 4, "rank": "basic", "health": 20})


@pytest.mark.parametrize(
    ("stay", "afterwards"), [(False, "upgraded 40"), (True, "upgraded 40, upgraded 40")]
)
def test_a_recruit_leaves_after_its_battle_promoted_or_not_unless_recruits_stay(stay, afterwards):
    match = warriors(
        {"figures": "upgraded 9, upgraded 9", "tokens": 0},
        {"figures": "basic 1"},
        setup__squad=1,
        rules__recruits_stay=stay,
    )
    position = play(match, ONE_BLOW)
    assert squad(position) == afterwards
    assert position["sides"][0]["gold"] == 100


def test_a_full_squad_cannot_recruit():
    match = in_camp({"gold": 500, "tribute": 1}, True, limits__squad=4, rules__recruits_stay=True)
    match.play("recruit")
    refused(match, "recruit", "the squad is full")


@pytest.mark.parametrize("move", ["pick 1", "promote", "promote 0 upgraded", "promote ² upgraded"])
def test_other_words_are_refused_in_camp(move):
    refused(in_camp({"tribute": 1}), move)
