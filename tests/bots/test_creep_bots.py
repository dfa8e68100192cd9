"""The bots and hints of Creep & Grief."""

import pytest

from brick_tui.games.creep.bots.hard import plan_turn
from tests.bots.helpers import hint
from tests.games.helpers import creep
from tests.lab.helpers import report_of, rules_of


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


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_four_bots_finish_a_game_of_last_standing(level):
    report = report_of(rules_of("creep"), [level] * 4, games=4, max_turns=250)
    assert report.unfinished == 0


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
