from random import Random

import pytest

from brick_tui import IllegalMove, Match, load_ruleset
from tests.games.random_rules import random_moves


@pytest.fixture(params=["creep", "warriors-long"])
def match(request):
    match = Match.new(load_ruleset(request.param), seed=11)
    list(random_moves(match, Random(1), 120))
    return match


def rolls(match, seat):
    return [step.move for step in match.log.steps() if step.seat == seat and "roll" in step.move]


def test_undo_and_redo_pass_through_the_same_states(match):
    states, history = list(match.log.states), match.history
    for state in reversed(states[:-1]):
        match.log.undo()
        assert match.state == state
    with pytest.raises(IllegalMove, match="no move to take back"):
        match.log.undo()
    for _ in history:
        match.log.redo()
    assert (match.log.states, match.history) == (states, history)
    with pytest.raises(IllegalMove, match="no move to redo"):
        match.log.redo()


def test_another_move_after_an_undo_meets_the_same_dice():
    match = Match.new(load_ruleset("warriors"), seed=11)
    for move in ("pick 1", "pick 1", "roll", "roll", "roll", "roll"):
        match.play(move)
    rolled = match.history[2:]
    for _ in range(6):
        match.log.undo()
    for move in ("pick 3", "pick 2", "roll", "roll", "roll", "roll"):
        match.play(move)
    assert match.history[2:] == rolled


def test_only_a_different_move_forgets_what_could_be_redone():
    match = Match.new(load_ruleset("warriors"))
    for move in ("pick 1", "pick 2", "roll"):
        match.play(move)
    for _ in range(3):
        match.log.undo()
    match.play("pick 1")
    assert len(match.log.undone) == 2
    match.play("pick 3")
    assert match.log.undone == []


def test_what_was_undone_can_be_redone_after_loading(match, tmp_path):
    history = match.history
    for _ in range(9):
        match.log.undo()
    match.save(tmp_path / "game.json")
    loaded = Match.load(tmp_path / "game.json")
    for _ in range(9):
        loaded.log.redo()
    assert loaded.history == history


@pytest.mark.parametrize("ending", ["resign 2", "agree to end"])
def test_an_ending_is_saved_and_can_be_taken_back(match, ending, tmp_path):
    before = match.state
    match.play(ending)
    match.save(tmp_path / "game.json")
    loaded = Match.load(tmp_path / "game.json")
    assert loaded.outcome == match.outcome is not None
    loaded.log.undo()
    assert loaded.state == before


def test_a_fork_goes_on_from_any_point_with_new_dice(match, tmp_path):
    history = match.history
    fork = match.fork(50)
    assert (fork.history, fork.state) == (history[:50], match.log.states[50])
    assert fork.seed != match.seed and fork.id != match.id
    list(random_moves(fork, Random(2), 20))
    fork.save(tmp_path / "fork.json")
    assert Match.load(tmp_path / "fork.json").history == fork.history
    assert match.history == history


def test_a_fork_that_is_undone_past_its_start_still_saves(match, tmp_path):
    fork = match.fork(50)
    for _ in range(20):
        fork.log.undo()
    for stage in range(2):
        fork.save(tmp_path / "fork.json")
        assert Match.load(tmp_path / "fork.json").position() == fork.position()
        list(random_moves(fork, Random(stage), 30))


def test_swapping_the_dice_gives_each_seat_the_others_rolls():
    match = Match.new(load_ruleset("warriors"), seed=5)
    swapped = match.swap_dice()
    for game in (match, swapped):
        for move in ("pick 1", "pick 1", *["roll"] * 6):
            game.play(move)
    assert rolls(match, 0) != rolls(match, 1)
    assert (rolls(swapped, 0), rolls(swapped, 1)) == (rolls(match, 1), rolls(match, 0))


def test_a_rematch_has_new_dice_and_the_next_player_first(match):
    again = match.rematch()
    assert (again.history, again.position()["seat"], again.players) == ([], 1, match.players)
    assert again.seed != match.seed


def test_a_twisted_game_is_loaded_with_its_last_moves_ready_to_tell(tmp_path, monkeypatch):
    match = Match.new(load_ruleset("creep-nights"), seed=1)
    while len(match.history) < 40:
        match.play(match.legal_moves()[0])
    match.save(tmp_path / "game.json")
    log = Match.load(tmp_path / "game.json").log
    monkeypatch.setattr(log, "_apply", None)
    assert [step.move for step in log.steps(-24)] == match.history[-24:]
