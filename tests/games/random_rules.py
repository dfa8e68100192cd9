"""House rules and games drawn at random, from a seed."""

from random import Random

import pytest

from brick_tui import Match, load_ruleset
from brick_tui.rulesets.lookup import SHIPPED
from tests.games.creep_random_rules import creep_rules
from tests.games.helpers import NAMES
from tests.games.warriors_random_rules import warriors_rules

BUNDLED = sorted(SHIPPED)
_PLAIN = {
    name for name in BUNDLED if name not in ("creep", "warriors") and not load_ruleset(name).twisted
}
RANDOM_RULES = {"creep": creep_rules, "warriors": warriors_rules}


def random_match(rules, random):
    seats = random.choice(rules.seats)
    return Match.new(
        rules,
        NAMES[:seats],
        seed=random.getrandbits(64),
        first=random.randrange(seats),
        clockwise=random.random() < 0.5,
    )


def random_moves(match, random, limit):
    """Play at random, pausing after each move."""
    for _ in range(limit):
        if match.outcome is not None:
            return
        match.play(random.choice(match.legal_moves()))
        yield match.history[-1]


def cases(game, mixes):
    """Names for `match_for`: a game's bundled rulesets, and so many random mixes of its options."""
    bundled = [name for name in BUNDLED if name.startswith(game)]
    return bundled + [f"{game} {seed}" for seed in range(mixes)]


def every_case(games, quick, mixes):
    """Run a test on `cases`. Past the first `quick` mixes, and for plain variants, it is slow."""
    some = {case for game in games for case in cases(game, quick) if case not in _PLAIN}
    every = (case for game in games for case in cases(game, mixes))
    marked = [
        case if case in some else pytest.param(case, marks=pytest.mark.slow) for case in every
    ]
    return pytest.mark.parametrize("case", marked)


def sweep(quick, seeds):
    """Run a test on a few seeds, and as a slow test on the rest."""
    rest = pytest.param(range(quick, seeds), marks=pytest.mark.slow, id="many")
    return pytest.mark.parametrize("seeds", [pytest.param(range(quick), id="few"), rest])


def match_for(case):
    """A new game, and the randomness to play it with."""
    random = Random(case)
    rules = load_ruleset(case) if case in BUNDLED else RANDOM_RULES[case.split()[0]](random)
    return random_match(rules, random), random
