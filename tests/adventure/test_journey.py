import subprocess
import sys

import pytest

from brick_tui import Match
from brick_tui.adventure import Adventures, Journey
from brick_tui.core.errors import SetupError
from tests.adventure.helpers import play_out, write


@pytest.fixture
def journey(home):
    write(home)
    return lambda name="Ann": Journey(home, Adventures(home).load("quest"), name)


def finish(journey, stage, move=None, **options):
    match, slot, _ = journey.begin(stage, **options)
    match.play(move) if move else play_out(match)
    slot.prepare(match)()
    slot.close()
    return match


def test_a_win_earns_its_stars_and_opens_the_next_stage_for_that_name_alone(journey):
    ann = journey()
    one, two = ann.adventure.stages
    with pytest.raises(SetupError, match="Win One first"):
        ann.begin(two)
    ann.award(one, finish(ann, one))
    assert (journey("ANN").stars, journey().furthest, journey("Ben").furthest) == (2, 1, 0)
    ann.award(one, finish(ann, one, "resign 1"))
    assert journey().stars == 2


def test_stopping_while_ahead_earns_nothing(journey):
    ann = journey()
    match = finish(ann, ann.adventure.stages[0], "agree to end")
    assert match.outcome.winners == [0]
    assert journey().stars == 0


def test_stars_missed_by_a_kill_after_the_last_move_are_made_up(journey):
    ann = journey()
    finish(ann, ann.adventure.stages[0])
    assert (ann.stars, journey().stars) == (0, 2)


def test_three_losses_bring_a_head_start_and_only_the_latest_try_is_kept(journey, home):
    for _ in range(3):
        ann = journey()
        stage = ann.adventure.stages[0]
        assert not ann.head_start(stage)
        finish(ann, stage, "resign 1")
    assert journey().head_start(stage) == "5 extra blocks"
    helped = finish(journey(), stage, "roll", head_start=True)
    assert helped.position()["blocks"] == [55, 1]
    assert [Match.load(path).id for path in home.saves.glob("*.json")] == [helped.id]


def plain(*arguments, typed):
    command = [sys.executable, "-m", "brick_tui", *arguments, "--plain"]
    return subprocess.run(command, input=typed, text=True, capture_output=True, check=True).stdout


def test_a_stage_begun_in_plain_mode_is_resumed_there(journey):
    said = plain("adventure", "play", "quest", "--player", "Ann", typed="2\n\nroll\n")
    assert '"2" is not one of the stages that are open' in said
    assert all(words in said for words in ("[/x] Go!", "Star 2: Make 1 attack.", "Ann rolls"))
    said = plain("resume", typed="resign\nyes\n")
    assert said.index("Nib wins") < said.index("No stars this time")
    assert journey().progress(journey().adventure.stages[0]).losses == 1
