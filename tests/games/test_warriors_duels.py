"""Setting up, fighting rounds, and what a battle pays, rule by rule."""

import pytest

from brick_tui import Match, load_ruleset
from tests.games.helpers import has, play, refused, warriors

UPGRADED = {"figures": "upgraded 40, basic 20"}
SUPERB = {"figures": "superb 60, basic 20"}
LAST_LEGS = {"figures": "basic 1, basic 0, basic 0"}
PICKS = "pick 1, pick 1"


def health(position):
    return [[figure["health"] for figure in side["figures"]] for side in position["sides"]]


def both(position, key):
    return [side[key] for side in position["sides"]]


def test_the_set_up():
    position = Match.new(load_ruleset("warriors")).position()
    has(position, battle=1, round=1, lead=0, seat=0, awaiting="pick")
    for side in position["sides"]:
        assert side["figures"] == [{"number": n, "rank": "basic", "health": 20} for n in (1, 2, 3)]
        has(side, active=None, reserve=1, tokens=2, tribute=0, gold=0)


def test_a_head_start_goes_to_one_side():
    extras = {"seat": 2, "figures": 1, "tokens": 2, "gold": 30}
    position = warriors(**{f"head_start__{key}": value for key, value in extras.items()}).position()
    assert health(position) == [[20] * 3, [20] * 4]
    assert (both(position, "tokens"), both(position, "gold")) == ([2, 4], [0, 30])


def test_the_first_player_leads_in_picking_declaring_and_rolling():
    match = warriors(UPGRADED, UPGRADED, first=1)
    seats = [match.position()["seat"]]
    seats += [
        play(match, move)["seat"] for move in ("pick 1", "pick 1", "strike", "strike", "roll 1")
    ]
    assert seats == [1, 0, 1, 0, 1, 0]


def test_the_lead_changes_sides_as_each_round_ends():
    match = warriors({"figures": "basic 1, basic 1, basic 1"}, rewards__knockout_tribute=0)
    has(play(match, f"{PICKS}, roll 1, roll 1"), lead=1, seat=1, round=2)
    has(play(match, "pick 1, pick 2, roll 1, roll 1"), lead=0, seat=0, round=3)
    has(play(match, "pick 3, pick 1, roll 1, roll 1"), lead=1, seat=1, round=1, battle=2)


def test_only_a_standing_figure_can_be_picked_and_a_lone_one_is_still_asked_for():
    match = warriors({"figures": "basic 0, basic 4, basic 0"})
    assert match.legal_moves() == ["pick 2"]
    refused(match, "pick 1", "has fainted")
    refused(match, "pick 4", "from 1 to 3")
    assert both(play(match, "pick 2"), "active") == [2, None]


@pytest.mark.parametrize(("swap", "picks"), [(True, 3), (False, 1)])
def test_a_survivor_may_be_swapped_out_unless_a_house_rule_says_no(swap, picks):
    match = warriors({"figures": "basic 1, basic 20"}, rules__swap_between_rounds=swap)
    play(match, "pick 1, pick 2, roll 1, roll 1, done")
    assert len(match.legal_moves()) == picks
    assert "pick 2" in match.legal_moves()


def test_a_survivor_is_kept_in_only_within_its_battle():
    match = warriors(LAST_LEGS, rules__swap_between_rounds=False)
    play(match, f"{PICKS}, roll 1, roll 1, done, done")
    assert match.legal_moves() == ["pick 1", "pick 2", "pick 3"]


def test_both_hits_land_together():
    match = warriors()
    assert health(play(match, f"{PICKS}, roll 5")) == [[20, 20, 20], [20, 20, 20]]
    assert health(play(match, "roll 2")) == [[18, 20, 20], [15, 20, 20]]


def test_a_basic_figure_is_not_asked_to_boost():
    match = warriors()
    has(play(match, PICKS), awaiting="roll")
    refused(match, "boost", "roll the dice")


def test_a_side_without_the_tokens_is_not_asked_to_boost():
    match = warriors(SUPERB | {"tokens": 1}, UPGRADED | {"tokens": 0}, ruleset="warriors-long")
    has(play(match, PICKS), awaiting="roll")


def test_both_declare_and_pay_before_anyone_rolls():
    match = warriors(UPGRADED, UPGRADED)
    position = play(match, f"{PICKS}, boost")
    has(position, awaiting="declare", seat=1)
    assert both(position, "tokens") == [1, 2]
    refused(match, "roll 3", "No dice are due")


def test_a_boosted_five_with_a_multiplier_of_four_deals_twenty():
    match = warriors(UPGRADED, UPGRADED)
    assert health(play(match, f"{PICKS}, boost, strike, roll 5 4, roll 3")) == [[37, 20], [20, 20]]


def test_a_boost_lasts_one_turn():
    match = warriors(UPGRADED)
    has(play(match, f"{PICKS}, boost, roll 1 1, roll 1"), awaiting="declare", seat=0)
    match.play("strike")
    refused(match, "roll 1 1", "Roll 1 die")


def test_a_superb_figure_always_rolls_two_dice_and_two_tokens_buy_the_multiplier():
    match = warriors(SUPERB, SUPERB, ruleset="warriors-long")
    position = play(match, f"{PICKS}, boost, strike, roll 2 3 4, roll 6 1")
    assert (health(position), both(position, "tokens")) == ([[53, 20], [40, 20]], [0, 2])


def test_tokens_can_buy_the_second_die_by_house_rule():
    dice = {"ranks__superb__attack_dice": 1, "ranks__superb__boost_extra_dice": 1}
    match = warriors(SUPERB, SUPERB, ruleset="warriors-long", **dice)
    position = play(match, f"{PICKS}, boost, strike, roll 2 3 4, roll 6")
    assert health(position) == [[54, 20], [40, 20]]


def test_a_blank_attack_face_misses():
    match = warriors(UPGRADED, dice__attack_faces=[0, 3])
    assert health(play(match, f"{PICKS}, boost, roll 0 6, roll 0")) == [[40, 20], [20, 20, 20]]


@pytest.mark.parametrize(("rank", "points"), [("basic", 1), ("upgraded", 2), ("superb", 4)])
def test_a_knockout_gives_tribute_and_the_fainted_ranks_points(rank, points):
    victim = {"figures": f"{rank} 2, basic 20", "tokens": 0}
    match = warriors(None, victim, ruleset="warriors-long")
    position = play(match, f"{PICKS}, roll 6, {'roll 1 1' if rank == 'superb' else 'roll 1'}")
    assert health(position)[1] == [0, 20]
    assert (both(position, "tribute"), both(position, "knockout_points")) == ([1, 0], [points, 0])
    assert both(position, "active") == [None, None]


def test_both_can_faint_at_once_and_both_gain():
    weak = {"figures": "basic 1, basic 20"}
    position = play(warriors(weak, weak), f"{PICKS}, roll 1, roll 1")
    assert (both(position, "tribute"), both(position, "knockout_points")) == ([1, 1], [1, 1])


def test_wounds_stay_until_the_battle_ends():
    match = warriors({"figures": "basic 1, basic 20"})
    assert health(play(match, f"{PICKS}, roll 4, roll 1, done")) == [[0, 20], [16, 20, 20]]


def test_a_battle_pays_both_sides_and_heals_everyone():
    position = play(warriors(LAST_LEGS), f"{PICKS}, roll 4, roll 1")
    assert both(position, "gold") == both(position, "winnings") == [50, 100]
    assert (both(position, "tokens"), both(position, "battles_won")) == ([3, 4], [0, 1])
    assert health(position) == [[20] * 3] * 2


def test_a_drawn_battle_pays_each_side_as_a_loser():
    position = play(warriors(LAST_LEGS, LAST_LEGS), f"{PICKS}, roll 1, roll 1")
    assert (both(position, "gold"), both(position, "tokens")) == ([50, 50], [3, 3])
    assert both(position, "battles_won") == [0, 0]


@pytest.mark.parametrize(("ruleset", "limit"), [("warriors", 1000), ("warriors-short", 500)])
def test_anything_over_a_limit_is_lost_but_still_counts_as_winnings(ruleset, limit):
    rich = {"gold": limit - 10, "tokens": 4, "tribute": 5}
    position = play(warriors(LAST_LEGS, rich, ruleset=ruleset), f"{PICKS}, roll 1, roll 1")
    has(position["sides"][1], gold=limit, tokens=5, tribute=5, winnings=100)


@pytest.mark.parametrize(
    ("ruleset", "winnings", "ends"),
    [
        ("warriors", 949, False),
        ("warriors", 950, True),
        ("warriors-short", 449, False),
        ("warriors-short", 450, True),
    ],
)
def test_the_game_ends_when_either_sides_winnings_reach_the_goal(ruleset, winnings, ends):
    match = warriors(LAST_LEGS | {"winnings": winnings}, ruleset=ruleset)
    play(match, f"{PICKS}, roll 1, roll 1")
    assert (match.outcome is not None) == ends


def test_the_game_can_end_after_set_battles_and_the_last_one_pays_but_has_no_camp():
    match = warriors(LAST_LEGS, rules__end="battles", rules__battles=1)
    position = play(match, f"{PICKS}, roll 1, roll 1")
    has(position, awaiting="over", seat=None)
    assert (both(position, "gold"), match.legal_moves()) == ([50, 100], [])


def test_winnings_do_not_end_a_game_of_set_battles():
    match = warriors(LAST_LEGS | {"winnings": 5000}, ruleset="warriors-quick")
    has(play(match, f"{PICKS}, roll 1, roll 1"), awaiting="camp", battle=2)


@pytest.mark.parametrize(
    ("victory", "winners"), [("battles", [1]), ("gold", [0]), ("knockouts", [0, 1])]
)
def test_the_agreed_condition_decides_and_a_tie_is_shared(victory, winners):
    loser = LAST_LEGS | {"gold": 60, "knockout_points": 1}
    match = warriors(loser, rules__end="battles", rules__battles=1, rules__victory=victory)
    play(match, f"{PICKS}, roll 1, roll 1")
    assert match.outcome.winners == winners


def test_a_side_that_resigns_loses_whatever_the_score():
    match = warriors({"battles_won": 3})
    match.play("resign 1")
    assert match.outcome.winners == [1]


def test_a_game_ended_by_agreement_is_scored_as_it_stands():
    match = warriors(None, {"gold": 5}, rules__victory="gold")
    play(match, f"{PICKS}, roll 3, agree to end")
    assert match.outcome.winners == [1]


@pytest.mark.parametrize(
    "side",
    [
        {"figures": "basic 21"},
        {"figures": "basic 0"},
        {"figures": "superb 60"},
        {"active": 4},
        {"boosted": True},
        {"tokens": 6},
        {"gold": 1001},
    ],
    ids=str,
)
def test_a_position_that_cannot_occur_is_refused(side):
    with pytest.raises(ValueError, match="cannot occur"):
        warriors(side)
