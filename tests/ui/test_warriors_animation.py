"""What the arena is given to draw, frame by frame."""

from random import Random

import pytest

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.palette import Skin
from brick_tui.ui.games.warriors.animation import stage_after
from brick_tui.ui.games.warriors.art import props
from brick_tui.ui.games.warriors.art.arena import draw_arena
from brick_tui.ui.games.warriors.squads import Squads
from brick_tui.ui.games.warriors.thrown_dice import dice_after
from tests.ui import positions
from tests.ui.warriors_rules import EVERYTHING, duel


def latest(match, progress=1.0, shown=None):
    steps = list(match.log.steps(0, shown))[-16:]
    return [(step, 1.0) for step in steps[:-1]] + [(steps[-1], progress)]


def stage(match, progress=1.0):
    return stage_after(Squads(match), latest(match, progress), match.state)


def words(corner):
    return [tag.text for tag in corner.tags]


def test_a_first_blow_lands_before_the_other_and_says_what_changed_it():
    match = duel("strike", "guard", "roll 4", "keep", "roll 3", "keep")
    archer, dragon = stage(match, 0.45).corners
    assert (archer.fighter.health, dragon.fighter.health) == (9, 18)
    archer, dragon = stage(match).corners
    assert words(archer) == ["-3", "strikes first", "bonus +2"]
    assert words(dragon) == ["-2", "armour 1", "guard 3"]
    assert not dragon.guarded


def test_the_lower_blow_is_parried():
    red, blue = stage(duel("roll 4", "roll 3", settings={"rules.blows": "higher"})).corners
    assert (words(red), words(blue)) == (["parries"], ["-4"])


def test_a_token_leaves_for_a_guard_and_the_shield_stays_up():
    match = duel("guard")
    corner = stage(match, 0.3).corners[0]
    assert corner.purse.tokens == 4
    assert [(flight.prop, flight.arriving) for flight in corner.flights] == [(props.TOKEN, False)]
    assert stage(match).corners[0].guarded


def test_a_swap_takes_one_figure_off_and_then_brings_the_other_on():
    match = duel("swap 2")
    assert [stage(match, at).corners[0].fighting for at in (0.2, 0.8)] == [1, 2]


def test_exploding_dice_join_the_first_ones():
    match = duel("strike", "strike", "roll 5")
    assert [die.face for die in dice_after(match.engine, latest(match))[0].dice] == [5, None]
    match.play("roll 2")
    hand = dice_after(match.engine, latest(match))[0]
    assert ([die.face for die in hand.dice], hand.signs, hand.total) == ([5, 2], "+", "= 7")


def test_the_winners_chest_and_the_losers_barrel_open_and_pay():
    match = duel("roll 5", "roll 1", settings={"setup.squad": 1, "ranks.basic.health": 5})
    shut, paying, paid = (stage(match, at) for at in (0.55, 0.8, 1))
    assert [corner.prize for corner in shut.corners] == [props.CHEST, props.BARREL]
    assert [corner.prize for corner in paying.corners] == [props.OPEN_CHEST, props.OPEN_BARREL]
    assert [corner.purse.gold for corner in (*paying.corners, *paid.corners)] == [0, 0, 100, 50]
    assert words(paid.corners[0]) == ["+100 gold", "+2 tokens"]


def test_the_final_blow_stays_on_the_table():
    settings = {"setup.squad": 1, "ranks.basic.health": 5, "rules.battles": 1}
    end = stage(duel("roll 5", "roll 1", settings=settings))
    assert [(c.pose, c.fighter.health) for c in end.corners] == [("cheer", 4), ("fainted", 0)]
    assert (words(end.corners[1]), end.banner) == (["-5"], "Red wins!")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_every_move_can_be_drawn_and_ends_with_the_purses_right(seed):
    match, chance = positions.new("warriors-quick", settings=EVERYTHING, seed=seed), Random(seed)
    squads, skin = Squads(match), (Skin(), Skin(colours=0, unicode=False), Skin(colours=16))[seed]
    while match.outcome is None:
        match.play(chance.choice(match.legal_moves()))
        frame = stage_after(squads, latest(match, chance.random()), match.state)
        draw_arena(Canvas(*((80, 10), (80, 10), (112, 18))[seed], skin), frame)
        almost = stage_after(squads, latest(match), match.state)
        assert [corner.purse for corner in almost.corners] == [s.purse for s in match.state.sides]
        assert not any(corner.flights for corner in almost.corners)
