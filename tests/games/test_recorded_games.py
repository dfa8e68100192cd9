import json
from pathlib import Path

import pytest
import tomli_w

from brick_tui import Match, load_ruleset

RECORDED = sorted((Path(__file__).parent.parent / "recorded").glob("*.jsonl"))


def assert_holds(actual, expected):
    """A position may have more keys than were recorded, and some lists in any order."""
    for key, value in expected.items():
        if key == "sides":
            for actual_side, side in zip(actual[key], value, strict=True):
                assert_holds(actual_side, side)
        elif key in ("dice", "creepers", "taken"):
            assert sorted(actual[key], key=str) == sorted(value, key=str)
        else:
            assert actual[key] == value, key


def test_both_games_are_recorded():
    assert {path.name.split("-")[0] for path in RECORDED} == {"creep", "warriors"}


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_a_recorded_game_replays(path, tmp_path):
    setup, *turns, result = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    ruleset = tmp_path / "recorded.toml"
    ruleset.write_text(tomli_w.dumps(setup["ruleset"]), encoding="utf-8")
    match = Match.new(
        load_ruleset(ruleset),
        players=[f"P{seat}" for seat in range(setup["players"])],
        first=setup["first"],
        clockwise=setup["clockwise"],
        manual_dice=True,
    )
    for turn in turns:
        assert sorted(match.legal_moves()) == sorted(turn["legal"])
        match.play(turn["play"])
        assert_holds(match.position(), turn["then"])
    assert match.outcome.winners == result["winners"]
    assert match.history == [turn["play"] for turn in turns]
