"""Blows, exploding dice, things to buy with tokens, rewards and endings: a test for each option."""

import pytest

from tests.games.helpers import begin_at, has, play, refused, warriors

PICKS = "pick 1, pick 1"
WEAK = {"figures": "basic 3, basic 20"}
LAST_LEGS = {"figures": "basic 1"}
KNIGHT = {"figures": "upgraded 30, basic 20", "tokens": 0}
BROKE = {"tokens": 0}
GUARD = {"actions__guard": {"tokens": 1, "amount": 3}}
HEAL = {"actions__heal": {"tokens": 2, "amount": 5}}
SWAP = {"actions__swap": {"tokens": 1}}
REROLL = {"actions__reroll": {"tokens": 1}}


def fighting(one=None, two=None, **settings):
    match = warriors(one, two, **settings)
    play(match, PICKS)
    return match


def health(position):
    return [side["figures"][0]["health"] for side in position["sides"]]


def both(position, key):
    return [side[key] for side in position["sides"]]


def told(match):
    return " ".join(match.tell(match.log.step(-1)))


@pytest.mark.parametrize(("roll", "left"), [(5, 27), (2, 30), (1, 30)])
def test_armour_comes_off_every_hit_down_to_nothing(roll, left):
    match = fighting(None, KNIGHT, ranks__upgraded__armour=2)
    assert health(play(match, f"roll {roll}, roll 1")) == [19, left]


@pytest.mark.parametrize(("roll", "left"), [(3, 23), (0, 30)])
def test_a_bonus_is_added_to_a_hit_on_that_rank_but_not_to_a_miss(roll, left):
    bonus = {"ranks__basic__bonus_against": {"upgraded": 4}, "dice__attack_faces": [0, 3]}
    assert health(play(fighting(None, KNIGHT, **bonus), f"roll {roll}, roll 3")) == [17, left]


def test_a_bonus_is_not_multiplied_and_the_story_gives_each_part():
    parts = {"ranks__upgraded__bonus_against": {"basic": 4}, "ranks__basic__armour": 1}
    match = fighting(KNIGHT | {"tokens": 1}, **parts, **GUARD)
    assert health(play(match, "boost, guard, roll 2 5, roll 1")) == [29, 10]
    assert "deals 10 (+4 against a basic figure, -1 for armour, -3 for the guard)" in told(match)


@pytest.mark.parametrize(
    ("rolls", "left"), [("5, roll 2", [20, 15]), ("2, roll 5", [15, 20]), ("4, roll 4", [20, 20])]
)
def test_only_the_higher_hit_lands(rolls, left):
    match = fighting(rules__blows="higher")
    assert health(play(match, f"roll {rolls}")) == left
    assert "parried" in told(match)


def test_hits_are_compared_with_their_bonus_and_before_armour():
    ranks = {"ranks__basic__bonus_against": {"upgraded": 2}, "ranks__upgraded__armour": 4}
    match = fighting(None, KNIGHT, rules__blows="higher", **ranks)
    assert health(play(match, "roll 3, roll 4")) == [20, 29]


@pytest.mark.parametrize(("first", "left"), [(0, [3, 0]), (1, [0, 3])])
def test_with_lead_first_a_figure_felled_by_the_lead_deals_nothing(first, left):
    match = fighting(WEAK, WEAK, first=first, rules__blows="lead-first")
    assert health(play(match, "roll 6, roll 6")) == left
    assert "strikes first" in told(match)


def test_a_figure_that_outlasts_the_first_blow_hits_back():
    match = fighting(WEAK, WEAK, rules__blows="lead-first")
    assert health(play(match, "roll 2, roll 6")) == [0, 1]


@pytest.mark.parametrize(
    ("blows", "quick", "left"),
    [
        ("together", ["upgraded"], [0, 3]),
        ("lead-first", ["upgraded"], [0, 3]),
        ("together", ["basic", "upgraded"], [0, 0]),
        ("lead-first", ["basic", "upgraded"], [3, 0]),
    ],
)
def test_a_rank_strikes_first_unless_both_do(blows, quick, left):
    ranks = {f"ranks__{name}__strikes_first": True for name in quick}
    knight = {"figures": "upgraded 3, basic 20", "tokens": 0}
    match = fighting(WEAK, knight, rules__blows=blows, **ranks)
    assert health(play(match, "roll 6, roll 6")) == left


def test_each_exploding_die_earns_one_more_which_earns_none():
    match = fighting(dice__explode_on=[5, 6], ranks__basic__attack_dice=3, ranks__basic__health=20)
    has(play(match, "roll 6 1 5"), awaiting="roll", seat=0)
    assert "earns 2 more dice" in told(match)
    refused(match, "roll 1 1 1", "Roll 2 dice")
    has(play(match, "roll 6 6"), seat=1)
    assert health(play(match, "roll 1 1 1")) == [17, 0]


def test_exploding_dice_are_multiplied_and_the_multiplier_does_not_explode():
    match = fighting(KNIGHT | {"tokens": 2}, KNIGHT, dice__explode_on=[2])
    play(match, "boost, roll 2 3, roll 4")
    assert "(2 + 4) x 3 = 18" in told(match)
    has(play(match, "roll 1, boost, roll 1 2"), seat=1)


def test_a_guard_lessens_this_turns_hit_and_the_figure_still_attacks():
    match = fighting(None, BROKE, **GUARD)
    assert match.legal_moves() == ["guard", "strike"]
    position = play(match, "guard, roll 4, roll 5")
    assert (health(position), both(position, "tokens")) == ([18, 16], [1, 0])
    assert health(play(match, "strike, roll 1, roll 5")) == [13, 15]


@pytest.mark.parametrize(("before", "after"), [(10, 15), (18, 20)])
def test_healing_works_at_once_up_to_full_health(before, after):
    position = play(fighting({"figures": f"basic {before}"}, **HEAL), "heal")
    assert (health(position), both(position, "tokens")) == ([after, 20], [0, 2])


def test_a_side_with_nothing_to_declare_is_not_asked():
    has(fighting(**HEAL).position(), awaiting="roll")
    has(fighting(LAST_LEGS, BROKE, **SWAP).position(), awaiting="roll")


def test_a_swapped_figure_fights_this_turn_and_is_then_the_survivor():
    match = fighting(None, WEAK | BROKE, rules__swap_between_rounds=False, **SWAP)
    assert match.legal_moves() == ["swap 2", "swap 3", "strike"]
    position = play(match, "swap 3, roll 6, roll 4, done, pick 2")
    assert [figure["health"] for figure in position["sides"][0]["figures"]] == [20, 20, 16]
    assert match.legal_moves() == ["pick 3"]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("boost", "a basic figure, which cannot boost"),
        ("guard", 'These rules have no "guard"'),
        ("heal", "it is not wounded"),
        ("swap 1", "already fighting"),
        ("swap 2", "has fainted"),
        ("swap 9", "from 1 to 3"),
        ("swap", 'Say "swap 3" or "strike"'),
        ("heal 1", 'Say "swap 3" or "strike"'),
    ],
)
def test_a_declaration_that_is_refused_says_why(move, why):
    refused(fighting({"figures": "basic 20, basic 0, basic 5"}, **HEAL, **SWAP), move, why)


def test_a_declaration_that_costs_too_much_says_so():
    match = fighting(WEAK | {"tokens": 1}, **HEAL, **GUARD)
    refused(match, "heal", "needs 1 more token")


def test_a_re_roll_is_offered_once_after_a_sides_own_dice():
    match = fighting(None, BROKE, **REROLL)
    has(play(match, "roll 1"), awaiting="decide", seat=0)
    refused(match, "strike", 'Say "keep" or "reroll"')
    has(play(match, "reroll, roll 2"), awaiting="roll", seat=1)
    position = play(match, "roll 3")
    assert (health(position), both(position, "tokens")) == ([17, 18], [1, 0])
    assert health(play(match, "roll 4, keep, roll 1")) == [16, 14]


def test_a_re_roll_comes_after_exploding_dice_and_is_boosted_and_explodes_again():
    match = fighting(KNIGHT | {"tokens": 3}, KNIGHT, dice__explode_on=[6], **REROLL)
    has(play(match, "boost, roll 6 1"), awaiting="roll", seat=0)
    has(play(match, "roll 1"), awaiting="decide")
    assert health(play(match, "reroll, roll 6 2, roll 3, roll 1")) == [29, 12]


@pytest.mark.parametrize(("two", "tokens"), [(None, [5, 4]), (LAST_LEGS, [5, 5])])
def test_losing_or_drawing_can_pay_tokens_and_tribute(two, tokens):
    rewards = {"rewards__loser_tokens": 2, "rewards__loser_tribute": 3}
    position = play(fighting(LAST_LEGS, two, **rewards), "roll 1, roll 1")
    assert (both(position, "tokens"), both(position, "tribute")) == (
        tokens,
        [4, 4] if two else [3, 1],
    )


def test_a_faint_can_pay_its_own_side_up_to_the_limit():
    position = play(fighting(WEAK, rewards__faint_tokens=4), "roll 1, roll 6")
    assert both(position, "tokens") == [5, 2]


@pytest.mark.parametrize(("roll", "left"), [(6, 18), (2, 20)])
def test_a_survivor_recovers_up_to_full_health(roll, left):
    match = fighting(WEAK, rewards__survivor_heal=4)
    assert health(play(match, f"roll {roll}, roll 6")) == [0, left]


@pytest.mark.parametrize(
    ("won", "victory", "ends"), [(1, "battles", True), (0, "battles", False), (1, "gold", False)]
)
def test_a_game_of_battles_can_stop_once_it_is_decided(won, victory, ends):
    settings = {"rules__stop_when_decided": True, "rules__victory": victory}
    match = warriors({"battles_won": won}, LAST_LEGS, ruleset="warriors-quick", **settings)
    play(begin_at(match, {"battle": 2}), f"{PICKS}, roll 1, roll 1")
    assert (match.outcome is not None) == ends


@pytest.mark.parametrize(
    ("tie_break", "winners", "reason"),
    [
        (["gold", "knockouts"], [0], "level on battles won, but the most gold in the purse"),
        (
            ["battles", "knockouts", "gold"],
            [1],
            "level on battles won, but the most knockout points",
        ),
        ([], [0, 1], "the most battles won"),
    ],
)
def test_tie_breaks_are_tried_in_order(tie_break, winners, reason):
    sides = LAST_LEGS | {"gold": 9}, LAST_LEGS | {"knockout_points": 1}
    match = fighting(*sides, rules__end="battles", rules__battles=1, rules__tie_break=tie_break)
    play(match, "roll 1, roll 1")
    assert (match.outcome.winners, match.outcome.reason) == (winners, reason)


THROW = {"total": 6, "multiplier": 1, "extra": 0, "rerolled": False}


@pytest.mark.parametrize(
    "changes",
    [
        {"awaiting": "decide"},
        {"awaiting": "decide", "throw": THROW | {"rerolled": True}},
        {"throw": THROW},
        {"throw": THROW | {"extra": 10**9}},
        {"awaiting": "pick", "throw": THROW | {"extra": 1}},
    ],
    ids=str,
)
def test_a_throw_that_cannot_occur_is_refused(changes):
    with pytest.raises(ValueError, match="cannot occur"):
        begin_at(fighting(dice__explode_on=[6], **REROLL), changes)
