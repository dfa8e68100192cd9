"""What must hold at every move of Creep & Grief, under random house rules."""

from itertools import pairwise
from random import Random

import pytest

from brick_tui.games.creep import lister
from brick_tui.games.creep.state import Attacked, Blasted, Walked
from tests.games.helpers import house_rules
from tests.games.random_rules import (
    cases,
    creep_rules,
    match_for,
    random_match,
    random_moves,
)
from tests.games.test_against_naive import compare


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


@pytest.mark.parametrize("case", cases("creep", 20))
def test_blocks_and_creepers_are_accounted_for(case):
    match, random = match_for(case)
    blocks = sum(match.position()["blocks"])
    for _ in random_moves(match, random, 800):
        step, position = match.log.step(-1), match.position()
        for event in step.events:
            is_griefer = match.engine.last_standing and not step.before.blocks[step.seat]
            if isinstance(event, Blasted) and is_griefer:
                blocks -= event.destroyed
        assert sum(position["blocks"]) == blocks
        assert min(position["blocks"]) >= 0
        assert len(set(position["creepers"])) + position["pile"] == match.rules.setup.creepers
