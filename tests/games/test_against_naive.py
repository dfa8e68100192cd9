"""The tuned engines must agree with the plain models, on random maps and house rules."""

from itertools import pairwise
from random import Random

import pytest

from brick_tui.games.creep import lister
from brick_tui.games.creep.state import Attacked, Walked
from tests.games.helpers import house_rules
from tests.games.naive import MODELS
from tests.games.random_rules import RANDOM_RULES, creep_rules, random_match, random_moves


def only_keys_of(expected, position):
    kept = {key: position[key] for key in expected}
    if "sides" in kept:
        kept["sides"] = list(map(only_keys_of, expected["sides"], kept["sides"]))
    return kept


def compare(match, random, limit):
    """Whether the game came to its end."""
    engine = match.engine
    rules = match.rules.model_dump(mode="json")
    model = MODELS[match.rules.game](rules, engine.seats, engine.first, engine.clockwise).run()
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
def test_random_house_rules_play_alike(game):
    finished = 0
    for seed in range(150):
        random = Random(seed)
        finished += compare(random_match(RANDOM_RULES[game](random), random), random, 200)
    assert finished > 75


def test_the_largest_map_plays_alike_when_its_moves_outgrow_the_cache(monkeypatch):
    monkeypatch.setattr(lister, "MOVES_KEPT", 100)
    edge = "S" + "." * 24 + "S"
    rows = [edge, "AS" + ".s" * 11 + "SB", *["." * 26] * 23, edge]
    rules = house_rules("creep", {"board.map": "\n".join(rows), "setup.blocks": 1000})
    random = Random(1)
    match = random_match(rules, random)
    compare(match, random, 60)
    spelt = match.engine._lister._spelt
    assert 0 < sum(len(moves) for die in spelt.values() for moves in die.values()) <= 100


def check_path(step, event, play, board):
    places = [board.place(square) for square in event.path]
    headings = [(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in pairwise(places)]
    assert all(abs(x) + abs(y) == 1 for x, y in headings)
    if play.movement == "straight":
        assert len(set(headings)) == 1
    if play.movement == "no-u-turn":
        assert all(one != (-x, -y) for one, (x, y) in pairwise(headings))
    others = step.before.creepers ^ 1 << event.path[0]
    assert all((board.ground & ~others) >> square & 1 for square in event.path[:-1])

    _, die, start, end = step.move.split()
    steps = 1 if die == "C" else int(die)
    assert board.names[event.path[0]] == start
    if isinstance(event, Walked):
        assert board.names[event.path[-1]] == end
        assert len(headings) == steps if play.must_use_all_steps else len(headings) <= steps
    else:
        assert board.symbols[event.path[-1]] == end
        assert event.bonus == (steps - len(headings) if play.leftover_steps_add_damage else 0)


def test_the_path_that_is_shown_is_one_that_the_rules_allow():
    checked = 0
    for seed in range(80):
        random = Random(seed)
        match = random_match(creep_rules(random), random)
        for _ in random_moves(match, random, 60):
            step = match.log.step(-1)
            for event in step.events:
                if isinstance(event, Walked | Attacked):
                    check_path(step, event, match.rules.rules, match.engine.board)
                    checked += 1
    assert checked > 500
