import subprocess
import sys

import pytest

from brick_tui import Match
from brick_tui.adventure import Adventures, Journey
from brick_tui.adventure.journey import bot_partners
from brick_tui.core.errors import SaveError, SetupError
from brick_tui.core.players import Player
from brick_tui.storage.players import Players
from tests.adventure.helpers import PAIR, QUEST, play_out, write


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


def test_tries_that_were_left_behind_are_cleared_and_others_games_stay(journey, home):
    ann, ben = journey(), journey("Ben")
    stage = ann.adventure.stages[0]
    bens = finish(ben, stage, "resign 1")
    held, slot, _ = ann.begin(stage)
    held.play("resign 1")
    slot.prepare(held)()
    finish(journey(), stage, "resign 1")  # while the first is still open
    slot.close()
    last = finish(journey(), stage, "resign 1")
    assert {Match.load(path).id for path in home.saves.glob("*.json")} == {bens.id, last.id}
    assert not list(home.saves.glob("trash/*"))


@pytest.mark.parametrize("name", ["quest", "quest (1)", "Copy of quest", "holiday"])
def test_stars_and_a_game_in_progress_survive_a_corrected_name_and_a_renamed_file(home, name):
    path = write(home, QUEST.replace('"One"', '"The Gardn"').replace('"Two"', '"The Kicthen"'))
    ann = Journey(home, Adventures(home).load("quest"), "Ann")
    ann.award(ann.adventure.stages[0], finish(ann, ann.adventure.stages[0]))
    begun = finish(ann, ann.adventure.stages[1], "pick 1")
    path.unlink()
    write(home, QUEST.replace('"One"', '"The Garden"').replace('"Two"', '"The Kitchen"'), name)
    ann, stage = Journey.of(home, begun)
    assert (ann.stars, stage.name, Players(home).get("Ann").stars) == (2, "The Kitchen", 2)
    match, slot, _ = ann.begin(stage)
    slot.close()
    assert match.id == begun.id


def test_another_stage_or_adventure_takes_no_stars(journey, home):
    ann = journey()
    ann.award(ann.adventure.stages[0], finish(ann, ann.adventure.stages[0]))
    write(home, name="twin")
    assert Journey(home, Adventures(home).load("twin"), "Ann").stars == 0
    write(home, QUEST.replace('"One"', '"Zero"'))
    assert journey().stars == 0
    write(home)
    assert journey().stars == 2


def test_a_star_that_is_not_on_disk_is_warned_of_until_it_is(journey, home):
    ann = journey()
    match = finish(ann, ann.adventure.stages[0])
    home.players.unlink()
    home.players.mkdir()
    with pytest.raises(SaveError):
        ann.award(ann.adventure.stages[0], match)
    assert ann.stars == 2 and "could not be saved" in ann.problem
    home.players.rmdir()
    assert not ann.problem and '"stars": 2' in home.players.read_text()


def test_two_people_both_earn_the_stars_and_their_deeds_count_together(home):
    write(home, PAIR, "pair")
    adventure = Adventures(home).load("pair")
    ann = Journey(home, adventure, "Ann", Player("Ben"))
    for stage in adventure.stages:
        match = finish(ann, stage)
        assert [player.name for player in match.players][:2] == ["Ann", "Ben"]
        ann.refresh()
        ann = Journey(home, adventure, "Ann", Player("Ben"))
    assert ann.stars == Journey(home, adventure, "Ben").stars == 4
    assert adventure.stages[0].stars[2] == "Cheer {once}"


def test_a_rival_as_partner_earns_nothing_and_has_no_other_part(home):
    write(home, PAIR, "pair")
    adventure = Adventures(home).load("pair")
    partners = bot_partners(adventure)
    assert "nib" not in [partner.rival for partner in partners]
    finish(Journey(home, adventure, "Ann", partners[0]), adventure.stages[0])
    assert Journey(home, adventure, "Ann").stars == 3
    assert [profile.name for profile in Players(home).all()] == ["Ann"]


def test_a_stage_for_two_is_played_in_plain_mode(home):
    write(home, PAIR, "pair")
    said = plain("adventure", "play", "pair", "--player", "Ann", typed="\nann\nBen\nroll\n")
    assert "a name of their own" in said and "Against Nib." in said
    (save,) = home.saves.glob("*.json")
    assert [player.name for player in Match.load(save).players] == ["Ann", "Ben", "Nib"]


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
