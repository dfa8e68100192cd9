"""What must hold at every move of Creep & Grief, under random house rules."""

from itertools import pairwise
from random import Random

import pytest

from brick_tui import IllegalMove
from brick_tui.bots import random_move
from brick_tui.games.creep import lister
from brick_tui.games.creep.state import Attacked, Blasted, Repaired, TreasureFound, Walked
from brick_tui.twists import Acted
from tests.games.creep_model import Creep
from tests.games.helpers import house_rules
from tests.games.random_rules import (
    cases,
    creep_rules,
    every_case,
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
    compare(Creep, match, random, 60)
    spelt = match.engine.terrains.drawn.lister._spelt
    assert 0 < sum(len(moves) for die in spelt.values() for moves in die) <= 100


def check_path(step, event, play, board):
    places = [board.place(square) for square in event.path]
    headings = [(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in pairwise(places)]
    assert all(max(abs(x), abs(y)) == 1 and (play.diagonals or not x * y) for x, y in headings)
    if play.movement == "straight":
        assert len(set(headings)) == 1
    if play.movement == "no-u-turn":
        assert all(one != (-x, -y) for one, (x, y) in pairwise(headings))
    others = 0 if play.jump else step.before.creepers ^ 1 << event.path[0]
    assert all((board.ground & ~others) >> square & 1 for square in event.path[:-1])

    _, die, start, end = step.move.split()
    steps = 1 if die == "C" else int(die)
    assert board.names[event.path[0]] == start
    if isinstance(event, Walked):
        assert board.names[event.path[-1]] == end
        assert len(headings) == steps if play.must_use_all_steps else len(headings) <= steps
    else:
        assert board.symbols[event.path[-1]] == end
        assert len(headings) == steps if play.exact_attack else len(headings) <= steps
        spare = steps - len(headings) if play.leftover_steps_add_damage else 0
        assert event.bonus == spare + step.before.charge_on(event.path[0])


def test_the_path_that_is_shown_is_one_that_the_rules_allow():
    checked = 0
    for seed in range(40):
        random = Random(seed)
        match = random_match(creep_rules(random), random)
        for _ in random_moves(match, random, 60):
            step = match.log.step(-1)
            for event in step.events:
                if isinstance(event, Walked | Attacked):
                    check_path(step, event, match.rules.rules, match.engine.board)
                    checked += 1
    assert checked > 250


@every_case(["creep"], 6, 20)
def test_blocks_and_creepers_are_accounted_for(case):
    match, random = match_for(case)
    blocks = sum(match.position()["blocks"])
    for _ in random_moves(match, random, 800):
        step, position = match.log.step(-1), match.position()
        for event in step.events:
            if isinstance(event, Blasted):
                blocks -= event.destroyed - event.stolen
            elif isinstance(event, Repaired | TreasureFound):
                blocks += event.gained
            elif isinstance(event, Acted):
                blocks += sum(c.after - c.before for c in event.changes if c.key == "blocks")
        assert sum(position["blocks"]) == blocks
        assert min(position["blocks"]) >= 0
        assert len(set(position["creepers"])) + position["pile"] == match.rules.setup.creepers


@every_case(["creep"], 10, 40)
def test_moves_are_found_alike_without_listing_them(case):
    match, random = match_for(case)
    engine = match.engine
    for number, _ in enumerate(random_moves(match, random, 60)):
        moves, state = match.legal_moves(), match.state
        assert engine.some_choices(state, 3) == moves[:3]
        assert engine.some_choices(state, len(moves) + 1) == moves
        if moves:
            ours, theirs = Random(number), Random(number)
            assert engine.random_choice(state, ours) == theirs.choice(moves)
            assert ours.random() == theirs.random()


@pytest.mark.slow
def test_a_game_that_is_called_decided_ends_as_it_then_stood():
    decided = 0
    for case in cases("creep", 150):
        match, random = match_for(case)
        engine, verdicts = match.engine, []
        for _ in random_moves(match, random, 0 if engine.last_standing else 400):
            if engine.is_decided(match.state):
                verdicts.append(engine.outcome(engine.stop(match.state)).winners)
        if verdicts and match.outcome:
            decided += 1
            assert all(winners == match.outcome.winners for winners in verdicts)
    assert decided > 10


@pytest.mark.slow
def test_a_game_of_last_standing_that_is_called_decided_never_ends():
    decided = 0
    for seed in range(150):
        random = Random(seed)
        match = random_match(creep_rules(random), random)
        engine = match.engine
        moves = random_moves(match, random, 120 if engine.last_standing else 0)
        verdicts = [engine.is_decided(match.state) for _ in moves]
        assert verdicts == sorted(verdicts)
        decided += any(verdicts)
    assert decided > 5


HEAVY = {
    "board.map": "\n".join(["A" + "." * 24 + "B", *["S.." * 8 + "S.", "." * 26] * 12, "s" * 26]),
    "dice.action_count": 12,
    "dice.action_faces": list(range(31, 51)),
    "setup.creepers": 200,
    "setup.blocks": 1000,
    "rules.must_use_all_steps": False,
    "rules.diagonals": True,
    "rules.movement": "no-u-turn",
}


def test_heavy_rules_are_played_told_and_hinted_without_listing_the_moves(monkeypatch):
    match = random_match(house_rules("creep", HEAVY), Random(1))
    engine, game = match.engine, match.game
    monkeypatch.setattr(lister.Lister, "moves", None)
    match.play("roll")
    assert "walk" in game.prompt(engine, match.state)
    with pytest.raises(IllegalMove, match="Another creeper"):
        match.play(f"walk {match.state.dice[0]} a2 d2")
    for bot in (random_move, game.bots["easy"], lambda *asked: game.hint(*asked).move):
        match.play(bot(engine, match.state, Random(1)))
        assert match.tell(match.log.step(-1))
        while engine.dice_due(match.state):
            match.play("roll")
