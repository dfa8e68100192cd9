"""What must hold at every move of any game, under every bundled ruleset and random house rules."""

import json
from random import Random

import pytest

from brick_tui import IllegalMove, load_ruleset
from tests.games.random_rules import (
    BUNDLED,
    RANDOM_RULES,
    every_case,
    match_for,
    random_match,
    random_moves,
)

in_both_games = every_case(RANDOM_RULES, 5, 20)


@pytest.mark.parametrize("name", BUNDLED)
def test_random_play_finishes_every_bundled_ruleset(name):
    random = Random(name)
    match = random_match(load_ruleset(name), random)
    while match.outcome is None:
        match.play(random.choice(match.legal_moves()))
    assert (match.outcome.winners or match.rules.cooperative) and match.outcome.reason
    assert match.legal_moves() == []


@in_both_games
def test_listed_moves_are_accepted_and_near_misses_change_nothing(case):
    match, random = match_for(case)
    words = [
        ["roll", "walk", "attack", "summon", "pick", "promote", "done"],
        ["C", "0"],
        ["A"],
        ["B"],
    ]
    for _ in random_moves(match, random, 80):
        legal, state, history = match.legal_moves(), match.state, match.history
        assert len(set(legal)) == len(legal)
        for move in random.sample(legal, min(len(legal), 8)):
            match.play(move)
            match.log.undo()
            parts = move.split()
            for place, part in enumerate(parts):
                words[place].append(part)
            place = random.randrange(len(parts))
            near = " ".join([*parts[:place], random.choice(words[place]), *parts[place + 1 :]])
            if near not in legal:
                with pytest.raises(IllegalMove, match=r"\w.*\.$"):
                    match.play(near)
        assert (match.state, match.history) == (state, history)


@in_both_games
def test_a_position_restores_the_whole_state_even_after_resignations(case):
    match, random = match_for(case)
    for number, _ in enumerate(random_moves(match, random, 200), 1):
        if number % 50 == 0 and match.outcome is None:
            staying = [s for s in range(len(match.players)) if s not in match.state.resigned]
            match.play(f"resign {random.choice(staying) + 1}")
        assert match.engine.restore(json.loads(json.dumps(match.position()))) == match.state


@in_both_games
def test_every_moment_can_be_told_and_described_in_ascii(case):
    match, random = match_for(case)
    game = match.game
    for _ in random_moves(match, random, 150):
        step = match.log.step(-1)
        assert step.after == match.state
        lines = match.tell(step) + game.describe(match.engine, match.state, match.players)
        asked = match.engine.twists.plain_prompt(match.state)
        lines.append(match.verdict() or asked or game.prompt(match.engine, match.state))
        assert all(line and line.isascii() and line.isprintable() for line in lines)


@pytest.mark.parametrize("name", BUNDLED)
def test_save_then_load_changes_nothing_not_even_the_dice_to_come(name, tmp_path):
    random = Random(name)
    match = random_match(load_ruleset(name), random)
    for _ in range(4):
        match.save(tmp_path / "game.json")
        loaded = type(match).load(tmp_path / "game.json")
        assert (loaded.rules, loaded.players) == (match.rules, match.players)
        for move in random_moves(match, random, 37):
            loaded.play("roll" if move.startswith("roll") else move)
            assert loaded.position() == match.position()
        assert (loaded.history, loaded.outcome) == (match.history, match.outcome)
