"""The odds, against every roll played through the engine and against simulated play."""

import pytest

from brick_tui.core.text import percent
from brick_tui.games.creep.bots.forecast import siege
from brick_tui.games.creep.odds import damage
from tests.games.helpers import creep, play


def told(match, move):
    return match.game.odds(match.engine, match.state, move)


@pytest.mark.parametrize("unfair", [False, True])
@pytest.mark.parametrize("blocks", [1, 3, 7, 20])
def test_an_attack_is_as_every_face_makes_it(blocks, unfair):
    match = creep("As@.B", [4], [8, blocks], rules__leftover_steps_add_damage=unfair)
    before = told(match, "attack 4 c1 B")
    play(match, "attack 4 c1 B")
    left = [match.engine.roll(match.state, [face]).blocks[1] for face in (1, 1, 2, 3, 4, 5)]
    flatten = f", {left.count(0) / 6:.0%} to flatten it" if 0 in left else ""
    expected = f"{blocks - sum(left) / 6:.1f} blocks on average{flatten}"
    assert before == told(match, "roll") == expected


def test_an_attack_comes_out_so_in_play():
    match = creep("As@.B", [4], [8, 4])
    play(match, "attack 4 c1 B")
    dice, engine = match.log.dice, match.engine
    rolls = (dice.roll(0, engine.dice_due(match.state)) for _ in range(5000))
    left = [engine.roll(match.state, faces).blocks[1] for faces in rolls]
    seen = 4 - sum(left) / 5000, left.count(0) / 5000
    assert seen == pytest.approx(damage(match.rules.dice, 0, 4), abs=0.04)


def test_several_attacks_add_up_to_no_more_than_the_house():
    assert siege((1, 3), 4) == ((0, 0), (2, 0), (3.5, 0.75), (3.875, 0.875))


def test_a_walk_has_no_odds():
    assert told(creep("As@.B", [1]), "walk 1 c1 d1") == ""


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, ">99%"), (1, "100%")]
)
def test_only_a_certainty_is_shown_as_one(chance, shown):
    assert percent(chance) == shown


@pytest.mark.parametrize("blocks", [1, 4, 20])
def test_a_charge_and_the_defence_die_are_counted(blocks):
    storm = {"storm": {"symbol": "!", "effect": "charge", "amount": 2}}
    match = creep("As@!B", [1, 1], [8, blocks], squares=storm, dice__defence_faces=[0, 0, 4])
    engine = match.engine

    def expected(*defending):
        left = [engine.roll(state, [face]).blocks[1] for state in defending for face in (0, 0, 4)]
        flatten = f", {left.count(0) / len(left):.0%} to flatten it" if 0 in left else ""
        return f"{blocks - sum(left) / len(left):.1f} blocks on average{flatten}"

    play(match, "walk 1 c1 d1")
    before = told(match, "attack 1 d1 B")
    play(match, "attack 1 d1 B")
    assert before == expected(*(engine.roll(match.state, [face]) for face in (1, 1, 2, 3, 4, 5)))
    play(match, "roll 3")
    assert told(match, "roll") == expected(match.state)
