"""House rules and games drawn at random, from a seed."""

from random import Random

from brick_tui import Match, load_ruleset
from brick_tui.rulesets.lookup import SHIPPED
from tests.games.creep_random_rules import creep_rules
from tests.games.helpers import NAMES
from tests.games.warriors_random_rules import warriors_rules

BUNDLED = sorted(SHIPPED)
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


def match_for(case):
    """A new game, and the randomness to play it with."""
    random = Random(case)
    rules = load_ruleset(case) if case in BUNDLED else RANDOM_RULES[case.split()[0]](random)
    return random_match(rules, random), random
