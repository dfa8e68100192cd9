"""The bots and hints of Warriors."""

import pytest

from tests.bots.helpers import choice, hint
from tests.games.helpers import play, warriors
from tests.lab.helpers import report_of, rules_of


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ruleset", "bots", "games", "least"),
    [
        ("warriors", ("normal", "random"), 150, 0.7),
        ("warriors", ("normal", "easy"), 150, 0.57),
        ("warriors-short", ("hard", "easy"), 40, 0.5),
    ],
)
def test_a_higher_level_wins_more(ruleset, bots, games, least):
    assert report_of(rules_of(ruleset), bots, games).players[0].estimate.low > least


@pytest.mark.slow
@pytest.mark.parametrize("victory", ["battles", "gold", "knockouts"])
def test_hard_holds_its_own_under_every_victory_condition(victory):
    rules = rules_of("warriors-short", rules__victory=victory, rules__winnings=400)
    assert report_of(rules, ("hard", "normal"), 60).players[0].estimate.value > 0.45


def last_camp(victory):
    rich = {"figures": "basic 20", "gold": 90, "reserve": 0}
    poor = {"figures": "basic 1", "gold": 0, "reserve": 0}
    rewards = {"rewards__winner_gold": 10, "rewards__loser_gold": 0}
    match = warriors(
        rich, poor, ruleset="warriors-quick", rules__battles=2, rules__victory=victory, **rewards
    )
    play(match, "pick 1, pick 1, roll 1, roll 1")
    return match


def test_hard_spends_for_the_victory_condition_in_force():
    assert choice("hard", last_camp("battles")) == "recruit"
    match = last_camp("gold")
    match.log.states[-1] = match.engine.restore(_with_enemy_gold(match.position(), 70))
    assert hint(match) == ("done", "Gold wins this game, and nothing here would pay for itself.")


def _with_enemy_gold(position, gold):
    position["sides"][1]["gold"] = gold
    return position


@pytest.mark.parametrize(("health", "move"), [(1, "strike"), (20, "boost")])
def test_hard_keeps_a_token_that_would_be_wasted(health, move):
    mine = {"figures": "upgraded 12, basic 20", "tokens": 1}
    match = warriors(mine, {"figures": f"basic {health}, basic 20"}, ruleset="warriors-quick")
    play(match, "pick 1, pick 1")
    assert choice("hard", match) == move
