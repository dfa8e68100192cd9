"""Plays each ruleset of the release through the public API, and prints what happened."""

import hashlib
import random

from brick_tui import IllegalMove, Match, RulesetError, SaveError, load_ruleset

NAMES = """
    creep-fair creep-party creep-teams creep-wild
    warriors-comeback warriors-draft warriors-dragons hot-floor
"""

for name in NAMES.split():
    chance = random.Random(1)
    players = ["Red", "Blue", "Yellow", "Green"][: {"creep-teams": 4}.get(name, 2)]
    match = Match.new(load_ruleset(name), players=players, seed=7, first=1)
    offered = hashlib.sha256()
    while match.outcome is None and len(match.history) < 3000:
        moves = sorted(match.legal_moves())
        offered.update(repr(moves).encode())
        match.play(moves[int(chance.random() * len(moves))])
    match.save("game.json")
    assert Match.load("game.json").position() == match.position()
    winners = match.outcome and match.outcome.winners
    print(name, len(match.history), match.history[-1], winners, offered.hexdigest()[:16])

for attempt, error in (
    (lambda: match.play("fly"), IllegalMove),
    (lambda: load_ruleset("nothing"), RulesetError),
    (lambda: Match.load("nothing.json"), SaveError),
):
    try:
        attempt()
    except error:
        print(error.__name__)
