"""Ranks of one's own, each seat's set-up, and the opening camp."""

import pytest

from brick_tui import Match
from tests.games.helpers import begin_at, has, house_rules, play, refused, warriors

ARCHER = {"health": 9, "gold": 40, "tribute": 1, "recruitable": True}
DRAGON = {"health": 30, "gold": 120, "promoted_from": ["archer", "upgraded"], "name": "Ice dragon"}


def new_game(first=0, **settings):
    dotted = {key.replace("__", "."): value for key, value in settings.items()}
    return Match.new(house_rules("warriors", dotted), first=first, manual_dice=True)


def in_camp(side, **settings):
    ranks = {"ranks__archer": dict(ARCHER), "ranks__ice-dragon": dict(DRAGON)}
    return begin_at(warriors(side, **ranks | settings), {"awaiting": "camp", "battle": 2})


def squads(position):
    return [" ".join(figure["rank"] for figure in side["figures"]) for side in position["sides"]]


def test_a_recruitable_rank_is_hired_by_name_for_its_gold_and_tribute():
    side = play(in_camp({"gold": 45, "tribute": 1}), "recruit archer")["sides"][0]
    assert side["figures"][-1] == {"number": 4, "rank": "archer", "health": 9}
    has(side, gold=5, tribute=0)


def test_a_recruit_that_cannot_be_had_says_why():
    match = in_camp({"gold": 50})
    refused(match, "recruit archer", "cannot recruit an archer: needs 1 more tribute")
    for move in ("recruit basic", "recruit ice-dragon", "recruit archer now"):
        refused(match, move, 'To hire, say "recruit" or "recruit archer"')


def test_a_rank_is_promoted_only_from_those_that_it_lists():
    match = in_camp({"figures": "basic 20, archer 9, upgraded 40", "gold": 120})
    promotions = [move for move in match.legal_moves() if move.startswith("promote")]
    assert promotions == ["promote 2 ice-dragon", "promote 3 ice-dragon"]
    refused(match, "promote 1 ice-dragon", "a basic figure cannot become an Ice dragon")
    assert squads(play(match, "promote 2 ice-dragon"))[0] == "basic ice-dragon upgraded"


def test_the_reserve_pays_for_no_recruit_and_no_other_rank():
    side = {"figures": "archer 9", "gold": 220, "tribute": 1}
    match = in_camp(side, ranks__upgraded__recruitable=True)
    has(play(match, "recruit upgraded")["sides"][0], gold=120, reserve=1)
    has(play(match, "promote 1 ice-dragon")["sides"][0], gold=0, reserve=1)


def test_a_rank_that_is_not_enabled_cannot_be_bought_but_can_start():
    off = {"ranks__basic__enabled": False, "ranks__upgraded__enabled": False}
    funds = {"setup__gold": 500, "setup__tribute": 5, "rules__opening_camp": True}
    match = new_game(setup__figures=["basic", "upgraded"], **off, **funds)
    has(match.position(), awaiting="pick")
    assert squads(match.position()) == ["basic upgraded"] * 2


def test_a_name_of_one_letter_can_be_typed_in_either_case():
    match = in_camp({"gold": 5}, ranks__x={"health": 3, "recruitable": True})
    (move, _) = match.legal_moves()
    play(match, "recruit x, RECRUIT X")
    assert match.history == [move, move]


def test_any_rank_can_be_given_a_boost_or_lose_it():
    match = warriors(
        None,
        {"figures": "upgraded 40"},
        ranks__basic__can_boost=True,
        ranks__basic__boost_extra_dice=1,
        ranks__upgraded__can_boost=False,
    )
    position = play(match, "pick 1, pick 1, boost, roll 1 2 3, roll 1")
    assert position["sides"][1]["figures"][0]["health"] == 31


def test_a_rank_rolls_its_own_die():
    match = warriors({"figures": "upgraded 40", "tokens": 0}, ranks__upgraded__attack_faces=[0, 9])
    play(match, "pick 1, pick 1")
    refused(match, "roll 6", "it shows 0 or 9")
    has(play(match, "roll 9, roll 6")["sides"][1]["figures"][0], health=11)


def test_a_seat_has_its_own_set_up_and_a_head_start_adds_to_it():
    own = {"figures": ["upgraded"], "reserve": 0, "tokens": 1, "tribute": 3, "gold": 70}
    extra = {"seat": 2, "figures": 1, "tokens": 1, "gold": 5}
    position = new_game(
        setup__figures=["superb", "basic"], seat__2=own, head_start=extra
    ).position()
    assert squads(position) == ["superb basic", "upgraded basic"]
    has(position["sides"][0], reserve=1, tokens=2, tribute=0, gold=0)
    has(position["sides"][1], reserve=0, tokens=2, tribute=3, gold=75)


@pytest.mark.parametrize(("stay", "kept"), [(False, "basic"), (True, "basic basic")])
def test_an_opening_camp_drafts_for_the_first_battle_or_for_good(stay, kept):
    match = new_game(
        first=1,
        setup__squad=1,
        setup__gold=50,
        ranks__basic__health=1,
        rules__opening_camp=True,
        rules__recruits_stay=stay,
    )
    has(match.position(), awaiting="camp", seat=1, battle=1, round=1)
    has(play(match, "recruit, done"), awaiting="pick", seat=1)
    position = play(match, "pick 1, pick 1, roll 1, roll 1")
    assert (position["battle"], squads(position)) == (2, ["basic", kept])


@pytest.mark.parametrize("name", ["x", "2", "done", "items", "-"])
def test_a_ranks_name_is_its_word_in_moves_whatever_it_is(name, tmp_path):
    rank = {"health": 9, "gold": 10, "recruitable": True, "promoted_from": ["basic"]}
    match = new_game(setup__gold=20, rules__opening_camp=True, **{f"ranks__{name}": rank})
    moves = [f"recruit {name}", f"promote 1 {name}"]
    assert {*moves} <= {*match.legal_moves()}
    play(match, ",".join(moves).upper())
    match.save(tmp_path / "game.json")
    assert Match.load(tmp_path / "game.json").history == moves
