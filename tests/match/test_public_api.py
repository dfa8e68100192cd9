import copy
import json
import pickle
import random
import subprocess
import sys

import pytest

import brick_tui
from brick_tui import IllegalMove, Match, RulesetError, SaveError, load_ruleset
from brick_tui.match import log
from tests.games.helpers import refused


@pytest.mark.parametrize("name", ["creep", "warriors"])
def test_a_game_from_start_to_save(name, tmp_path):
    chooser = random.Random(1)
    match = Match.new(load_ruleset(name), players=["Red", "Blue"], seed=7)
    while match.outcome is None:
        match.play(chooser.choice(match.legal_moves()))
    assert set(match.outcome.winners) <= {0, 1}
    assert json.loads(json.dumps(match.position())) == match.position()
    assert (match.position()["seat"], match.position()["awaiting"]) == (None, "over")
    match.save(str(tmp_path / "game.json"))
    assert Match.load(tmp_path / "game.json").history == match.history

    by_hand = Match.new(match.rules, manual_dice=True)
    for move in match.history:
        by_hand.play(move)
    assert by_hand.position() == match.position()


def test_the_public_names():
    assert brick_tui.__all__ == [
        "IllegalMove",
        "Match",
        "RulesetError",
        "SaveError",
        "load_ruleset",
    ]
    with pytest.raises(RulesetError):
        load_ruleset("no-such-rules")
    with pytest.raises(SaveError):
        Match.load("no-such-save.json")


def test_playing_a_game_does_not_import_textual():
    script = (
        "import sys; from brick_tui import *; Match.new(load_ruleset('creep')).play('roll');"
        "sys.exit('textual' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_case_and_spaces_do_not_matter_and_history_has_the_standard_spelling():
    match = Match.new(load_ruleset("creep"), manual_dice=True)
    for move in ("  ROLL c 4\t4  4 ", "Summon D4", "WALK 4 E6 g8", "attack 4 G8 c\n"):
        match.play(move)
    assert match.history == ["roll C 4 4 4", "summon d4", "walk 4 e6 g8", "attack 4 g8 C"]


@pytest.mark.parametrize(
    ("move", "why"),
    [("roll", "give each face"), ("roll 1 2 3 5", 'no face "5"'), ("roll 1 2 3 4 4", "Roll 4")],
)
def test_real_dice_must_be_given_and_be_possible(move, why):
    refused(Match.new(load_ruleset("creep"), manual_dice=True), move, why)


def test_faces_cannot_be_given_when_the_program_rolls():
    match = Match.new(load_ruleset("creep"), seed=7)
    refused(match, "roll 1 2 3 4", "The program rolls")
    match.play("roll")
    untouched = Match.new(load_ruleset("creep"), seed=7)
    untouched.play("roll")
    assert match.history == untouched.history


@pytest.mark.parametrize(
    "move",
    [None, 3, b"roll", ["roll"], "x" * 10**6, "\0", "rollx", "resign 9"],
    ids=lambda move: repr(move)[:12],
)
def test_anything_else_is_an_illegal_move(move):
    refused(Match.new(load_ruleset("creep")), move)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("creep", {"players": ["One"]}),
        ("creep", {"players": list("abcde")}),
        ("warriors", {"players": list("abc")}),
        ("creep", {"players": "ab"}),
        ("creep", {"players": ["Red", "bot:genius"]}),
        ("creep", {"first": 2}),
        ("creep", {"first": -1}),
        ("creep", {"seed": "7"}),
    ],
    ids=str,
)
def test_an_impossible_set_up_is_a_value_error(name, options):
    with pytest.raises(ValueError, match=r"\.$"):
        Match.new(load_ruleset(name), **options)


def test_warriors_ignores_the_direction():
    games = [Match.new(load_ruleset("warriors"), seed=1, clockwise=way) for way in (True, False)]
    for match in games:
        for _ in range(60):
            match.play(match.legal_moves()[0])
    assert games[0].position() == games[1].position()


def test_changing_what_was_returned_does_not_change_the_game():
    match = Match.new(load_ruleset("creep"), manual_dice=True)
    match.play("roll C C C C")
    before = copy.deepcopy((match.legal_moves(), match.history, match.position()))
    for returned in (match.legal_moves(), match.history, match.position()["blocks"]):
        returned.clear()
    assert (match.legal_moves(), match.history, match.position()) == before


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))])
def test_a_copy_is_a_game_of_its_own(duplicate):
    match = Match.new(load_ruleset("creep"), seed=7)
    other = duplicate(match)
    other.play("roll")
    assert match.history == []
    match.play("roll")
    assert match.history == other.history


def test_a_game_at_the_move_limit_can_only_be_ended(monkeypatch):
    monkeypatch.setattr(log, "MAX_MOVES", 1)
    match = Match.new(load_ruleset("warriors"))
    match.play("pick 1")
    with pytest.raises(IllegalMove, match="limit"):
        match.play("pick 1")
    match.play("agree to end")
    assert match.outcome.winners == [0, 1]
