import pytest

from tests.games.test_against_naive import compare
from tests.twists.test_random_twists import twisted_match
from tests.twists.warriors_model import TwistedWarriors

SWEEPS = [range(20), pytest.param(range(20, 400), marks=pytest.mark.slow, id="many")]


@pytest.mark.parametrize("seeds", SWEEPS)
def test_warriors_plays_as_the_plain_model_does(seeds):
    played = [compare(TwistedWarriors, *twisted_match("warriors", seed), 200) for seed in seeds]
    assert sum(played) > len(seeds) / 4
