"""The bots and hints of Creep & Grief."""

import pytest

from benchmarks.ladder import play_mix
from brick_tui.games.creep.bots.hard import plan_turn
from tests.bots.helpers import choice, hint
from tests.games.helpers import creep
from tests.lab.helpers import report_of, rules_of


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ruleset", "bots", "games", "least"),
    [
        ("creep", ("normal", "random"), 100, 0.9),
        ("creep", ("normal", "easy"), 100, 0.6),
        ("creep", ("hard", "easy"), 40, 0.6),
    ],
)
def test_a_higher_level_wins_more(ruleset, bots, games, least):
    assert report_of(rules_of(ruleset), bots, games).players[0].estimate.low > least


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_four_bots_finish_a_game_of_last_standing(level):
    report = report_of(rules_of("creep"), [level] * 4, games=4, max_turns=250)
    assert report.unfinished == 0


@pytest.mark.parametrize(("seat", "house"), list(enumerate("BCDA")))
def test_among_equal_victims_no_seat_is_everybodys_first_choice(seat, house):
    match = creep("sAX\nD@B\nXCX", [1], blocks=[8] * 4, seat=seat)
    assert choice("normal", match) == f"attack 1 b2 {house}"


def test_hard_shares_out_its_dice_for_two_attacks():
    match = creep("As..@..B\nXXXX@XXX\nXXXX.XXX", [1, 2, 4], blocks=[8, 20])
    assert [step.verb for step in plan_turn(match.engine, match.state)].count("attack") == 2


def test_hard_clears_its_doorstep_when_it_cannot_attack():
    match = creep("A..@......s..@....B", [4], blocks=[1, 15], pile=0)
    assert hint(match) == ("walk 4 d1 h1", "It takes a creeper away from your house.")


def test_a_hint_says_what_its_move_leads_to():
    match = creep("As@....B", [2, 3])
    move, why = hint(match)
    assert why == "From there it can hit house B this turn."
    match.play(move)
    assert hint(match).why == "It takes 2.7 blocks on average."


SQUARES = {
    "lava": {"symbol": "~", "effect": "sink"},
    "gate": {"symbol": "o", "effect": "portal"},
    "storm": {"symbol": "!", "effect": "charge", "amount": 3},
    "chest": {"symbol": "$", "effect": "treasure", "amount": 2},
}
TEAMS = {"rules__teams": [[1, 3], [2, 4]], "blocks": [8] * 4}
REPAIR = {"actions__repair__faces": [1], "actions__repair__blocks": 2, "blocks": [4, 8]}

# A drawing, the dice, other settings, the move to find, and a word of the hint's reason.
CHANCES = {
    "a portal": ("As@o......o.B", [1, 2], {}, "walk 1 c1 d1", "hit house B"),
    "a charge": ("As.!@.B", [1, 3], {}, "walk 1 e1 d1", "charges"),
    "a treasure": ("As....$@......B", [1], {}, "walk 1 h1 g1", "treasure"),
    "a sink": ("A~@.........sB", [1], {"pile": 0}, "walk 1 c1 b1", "gets rid"),
    "a repair": ("As......@.....B", [1], REPAIR, "repair 1", "back on your house"),
    "a re-roll": ("As....@..B", [1], {"actions__reroll__per_turn": 1}, "reroll 1", "new face"),
    "a jump": ("As@@B", [2], {"rules__jump": True, "pile": 0}, "attack 2", "blocks"),
    "an exact attack": (
        "As.....@B",
        [2, 4],
        {"rules__exact_attack": True, "rules__must_use_all_steps": False},
        "walk",
        "hit house B",
    ),
    "a partner in danger": (
        "A.........s..........B\nXXXXXXXXXX.XXXXXXXXXXD\nC.@........XXXXXXXXXXX",
        [4],
        TEAMS | {"pile": 0},
        "walk 4 c3 g3",
        "partner's",
    ),
}


@pytest.mark.parametrize("chance", CHANCES)
def test_bots_and_hints_make_use_of(chance):
    drawing, dice, settings, move, reason = CHANCES[chance]
    squares = {name: kind for name, kind in SQUARES.items() if kind["symbol"] in drawing}
    match = creep(drawing, dice, squares=squares, **settings)
    assert hint(match).move.startswith(move) and reason in hint(match).why
    if chance != "a charge":  # the normal bot never passes an attack by
        assert choice("normal", match).startswith(move)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_whose_house_is_flat_still_guards_its_partners(level):
    drawing = "A.@.......s..........B\nXXXXXXXXXX.XXXXXXXXXXD\nC.@........XXXXXXXXXXX"
    match = creep(drawing, [4], pile=0, **TEAMS | {"blocks": [0, 8, 8, 8]})
    assert choice(level, match) == "walk 4 c3 g3"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_makes_no_attack_that_the_defence_die_must_stop(level):
    storm = {"storm": SQUARES["storm"]}
    match = creep("As.............!.@B", [2], dice__defence_faces=[5], squares=storm)
    assert choice(level, match) == "walk 2 r1 p1"


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_do_not_repair_for_ever(level):
    repair = {"actions__repair__faces": ["C", 1, 2, 3, 4], "actions__repair__blocks": 30}
    rules = rules_of("creep", rules__steal=False, setup__blocks=21, **repair)
    assert report_of(rules, [level] * 2, games=2, max_turns=120).unfinished == 0


@pytest.mark.slow
def test_over_mixes_of_options_a_higher_level_wins_more():
    assert sum(play_mix("creep", "normal", "random", seed) for seed in range(20)) > 0.9 * 80
    assert sum(play_mix("creep", "hard", "normal", seed) for seed in range(6)) > 0.53 * 24
