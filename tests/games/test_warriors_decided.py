"""A campaign is called decided only if every way to play on gives the same result."""

from collections import defaultdict
from itertools import product
from random import Random

import pytest

from brick_tui import Match
from tests.games.helpers import begin_at, play, warriors
from tests.games.random_rules import cases, match_for, random_moves
from tests.games.warriors_random_rules import CONDITIONS, valid

MOST_STATES = 1500


def tiny(random):
    settings = {
        "dice.attack_faces": [0, 1],
        "dice.multiplier_faces": [1],
        "setup.squad": random.choice([1, 1, 2]),
        "setup.tokens": 0,
        "setup.reserve": random.randint(0, 1),
        "setup.gold": random.randint(0, 2),
        "ranks.basic.gold": random.choice([0, 2, 3, 9]),
        "ranks.basic.points": random.randint(0, 2),
        "ranks.upgraded.gold": random.choice([1, 2, 9]),
        "ranks.upgraded.tribute": random.randint(0, 1),
        "ranks.upgraded.enabled": random.random() < 0.5,
        "rewards.winner_gold": random.randint(0, 3),
        "rewards.loser_gold": random.randint(0, 2),
        "limits.gold": random.randint(2, 8),
        "limits.tokens": 0,
        "limits.tribute": 1,
        "limits.squad": 2,
        "rules.end": random.choice(["winnings", "battles"]),
        "rules.winnings": random.randint(2, 6),
        "rules.battles": random.randint(1, 4),
        "rules.victory": random.choice(CONDITIONS),
        "rules.tie_break": random.sample(CONDITIONS, random.randint(0, 2)),
        "rules.blows": random.choice(["together", "lead-first"]),
    }
    if random.random() < 0.2:
        settings |= {"ranks.basic.health": 2, "rewards.survivor_heal": random.randint(0, 1)}
    for switch in ("recruits_stay", "stop_when_decided", "opening_camp"):
        settings[f"rules.{switch}"] = random.random() < 0.3
    return {"ranks.basic.health": 1, "ranks.upgraded.health": 1} | settings


def results_by_state(engine):
    """Every state of a game, with every result that can follow it. Empty if there are too many."""
    earlier, waiting, results = defaultdict(list), [engine.start()], {engine.start(): set()}
    while waiting:
        state = waiting.pop()
        if dice := engine.dice_due(state):
            following = [engine.roll(state, faces) for faces in product(*(d.faces for d in dice))]
        else:
            following = [engine.choose(state, move) for move in engine.choices(state)]
        for after in following:
            earlier[after].append(state)
            if after not in results:
                results[after] = set()
                waiting.append(after)
        if len(results) > MOST_STATES:
            return {}
    waiting = [(state, tuple(end.winners)) for state in results if (end := engine.outcome(state))]
    while waiting:
        state, winners = waiting.pop()
        if winners not in results[state]:
            results[state].add(winners)
            waiting += [(before, winners) for before in earlier[state]]
    return results


@pytest.mark.slow
@pytest.mark.parametrize(
    ("victory", "share_called"), [("battles", 1), ("gold", 0.6), ("knockouts", 0.6)]
)
def test_it_is_never_wrong_and_seldom_late_in_games_small_enough_to_search(victory, share_called):
    settled = called = 0
    for seed in range(40):
        rules = valid(lambda random: tiny(random) | {"rules.victory": victory}, Random(seed))
        engine = Match.new(rules).engine
        for state, results in results_by_state(engine).items():
            if engine.outcome(state):
                assert not engine.is_decided(state)
                continue
            winners = tuple(engine.outcome(engine.stop(state)).winners)
            is_settled = results == {winners} and len(winners) == 1
            assert is_settled or not engine.is_decided(state), (seed, state)
            if state.awaiting != "roll":  # a fatal hit counts once it has landed
                settled += is_settled
                called += engine.is_decided(state)
    assert called >= share_called * settled > 10


@pytest.mark.parametrize("case", cases("warriors", 40))
def test_once_decided_the_result_is_what_stopping_would_give(case):
    match, random = match_for(case)
    engine, promised = match.engine, set()
    for _ in random_moves(match, random, 400):
        if engine.is_decided(match.state):
            promised.add(tuple(engine.outcome(engine.stop(match.state)).winners))
    if match.outcome:
        promised.add(tuple(match.outcome.winners))
    assert len(promised) <= 1


def decided(one, two, battle=1, **settings):
    match = begin_at(warriors(one, two, **settings), {"battle": battle})
    return match.engine.is_decided(match.state)


@pytest.mark.parametrize(("won", "expected"), [(1, False), (2, True)])
def test_two_battles_of_three_decide_it(won, expected):
    assert decided({"battles_won": won}, None, 3, ruleset="warriors-quick") == expected


@pytest.mark.parametrize(("points", "expected"), [(5, False), (30, True)])
def test_a_tie_break_that_is_out_of_reach_decides_it_too(points, expected):
    ahead = {"battles_won": 1, "knockout_points": points}
    settings = {"ruleset": "warriors-quick", "rules__tie_break": ["knockouts"]}
    assert decided(ahead, None, 3, **settings) == expected


@pytest.mark.parametrize(("winnings", "expected"), [(800, False), (850, True)])
def test_in_a_game_of_winnings_even_defeats_bring_the_end_nearer(winnings, expected):
    assert decided({"battles_won": 4, "winnings": winnings}, {"winnings": 500}, 9) == expected


def test_gold_that_could_still_be_spent_decides_nothing():
    settings = {"ruleset": "warriors-quick", "rules__victory": "gold"}
    assert not decided({"gold": 900}, None, 2, **settings)
    assert decided({"gold": 900}, None, 3, **settings)


def test_a_finished_game_is_not_waiting_to_be_finished():
    match = warriors({"battles_won": 9}, ruleset="warriors-quick")
    play(match, "agree to end")
    assert not match.engine.is_decided(match.state)
