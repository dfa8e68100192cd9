"""The two bundled adventures."""

import json
from pathlib import Path

import pytest

from brick_tui import Match, load_ruleset
from brick_tui.adventure import Adventures, Journey
from brick_tui.adventure.climb import measure
from brick_tui.adventure.journey import bot_partners
from brick_tui.adventure.library import BUNDLED, USUAL
from brick_tui.core.players import Player
from brick_tui.match import AdventureStage
from brick_tui.rulesets import with_settings
from brick_tui.storage.players import Players
from brick_tui.storage.saves import SaveFolder
from scripts.climb_table import GAMES
from scripts.doc_tables import SEED, table_rows
from tests.adventure.helpers import play_out

PEOPLE = [Player("Ann"), Player("Ben")]
THREE_STARS = json.loads(Path(__file__).with_name("three_stars.json").read_bytes())
"""For each stage, a seed and every move of a game."""


def climb(name):
    rows = table_rows("reference/climb.md", name)
    return [[int(cell.rstrip("%")) for cell in row[1:5]] for row in rows]


@pytest.mark.parametrize("name", BUNDLED)
def test_every_stage_is_whole_and_all_its_stars_can_be_won(home, name):
    adventure = Adventures(home).load(name)
    assert len(adventure.stages) == len(climb(name)) and bot_partners(adventure)
    for stage in adventure.stages:
        assert stage.story and stage.tips and stage.scenery and stage.rules.twists, stage.name
        people, (seed, moves) = PEOPLE[: stage.people], THREE_STARS[stage.name]
        assert stage.new_match(people, helped=True).rules != stage.rules, stage.name
        match = stage.new_match(people, seed=seed)
        for move in moves.split(", "):
            match.play(move)
        assert stage.stars_of(match) == 3, stage.name


def test_the_road_in_the_manual_is_kind_rewards_thought_and_climbs():
    randoms, _, normals, hards = zip(*climb(USUAL), strict=True)
    assert min(hard - random for random, hard in zip(randoms[1:], hards[1:], strict=True)) >= 25
    assert min(normals[:8]) >= 70 and max(normals[-3:]) <= 40 and min(hards) >= 45


@pytest.mark.slow
@pytest.mark.parametrize("number", [4, 6, 22, 24])
def test_the_manuals_figures_are_todays(home, number):
    stage = Adventures(home).load().stages[number - 1]
    (measured,) = measure([stage], GAMES, SEED, 1, lambda _: None)
    assert [round(100 * share) for share in measured.wins.values()] == climb(USUAL)[number - 1]


def test_the_plank_is_never_crossed_by_striking_alone(home):
    stage = Adventures(home).load().stages[3]
    for seed in range(100):
        match = stage.new_match(PEOPLE[:1], seed=seed)
        while moves := match.legal_moves():
            match.play("strike" if "strike" in moves else moves[0])
        assert not stage.is_won(match)


def test_a_stage_begun_before_there_were_twists_keeps_its_rules_and_goals(home):
    rules = with_settings(load_ruleset("creep"), {"seat.1.blocks": 40, "seat.2.blocks": 2})
    begun = Match.new(rules, ["Ann", "bot:easy"], seed=1)
    begun.adventure = AdventureStage(USUAL, "Knock, Knock")
    slot = SaveFolder(home).new(begun)
    slot.prepare(begun)()
    slot.close()
    Players(home).begin_stage(["Ann"], begun, slot.path)
    ann = Journey(home, Adventures(home).load(), "Ann")
    match, slot, _ = ann.begin(ann.adventure.stages[0])
    stage = ann.as_begun(ann.adventure.stages[0], match)
    assert (match.id, stage.tips) == (begun.id, ())
    assert stage.stars == ["Win", "Make 4 attacks", "Win within 4 rounds"]
    slot.prepare(play_out(match))()
    slot.close()
    assert Journey(home, ann.adventure, "Ann").stars == 2
