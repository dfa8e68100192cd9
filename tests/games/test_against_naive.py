"""The tuned engines must agree with the plain models, on random maps and house rules.

Each model is a generator. It yields the legal moves and the position, is sent the move that was
made, and returns the winners and the final scores.
"""

from random import Random

import pytest

from tests.games.creep_model import Creep
from tests.games.random_rules import RANDOM_RULES, random_match, sweep
from tests.games.warriors_model import Warriors

MODELS = {"creep": Creep, "warriors": Warriors}


def only_keys_of(expected, position):
    kept = {key: position[key] for key in expected}
    if "sides" in kept:
        kept["sides"] = list(map(only_keys_of, expected["sides"], kept["sides"]))
    return kept


def compare(model_class, match, random, limit):
    """Whether the game came to its end."""
    engine = match.engine
    rules = match.rules.model_dump(mode="json")
    model = model_class(rules, engine.seats, engine.first, engine.clockwise).run()
    move = None
    for _ in range(limit):
        try:
            legal, position = model.send(move)
        except StopIteration as end:
            winners, scores = end.value
            assert match.outcome.winners == winners
            assert only_keys_of(scores, match.position()) == scores
            return True
        assert only_keys_of(position, match.position()) == position
        assert sorted(match.legal_moves()) == sorted(legal)
        match.play(random.choice(sorted(legal)))
        move = match.history[-1]
    return False


@pytest.mark.parametrize("game", MODELS)
@sweep(25, 150)
def test_random_house_rules_play_alike(game, seeds):
    finished = 0
    for seed in seeds:
        random = Random(seed)
        match = random_match(RANDOM_RULES[game](random), random)
        finished += compare(MODELS[game], match, random, 200)
    assert finished > len(seeds) / 3
