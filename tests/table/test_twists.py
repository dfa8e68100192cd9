"""Twists at a live table: they wait for whichever seat they name, as any move does."""

import pytest

from brick_tui import IllegalMove
from brick_tui.table import Chair
from brick_tui.table.clock import MoveClock
from tests.table.helpers import open_table, play, runs

DARE = {
    "twists.dare": {
        "when": "round",
        "if": "me.leads",
        "by": "them",
        "ask": True,
        "die": [1, 2],
        "do": "them.gold += 5",
    }
}
SIEGE = {"twists.dawn": {"when": "round", "if": "round == 2", "do": "win everyone"}}


@runs
async def test_a_twist_waits_for_the_seat_that_it_asks_and_that_seats_clock_runs():
    table = await open_table("warriors", ["Ann", "Ben"], settings=DARE, clock=MoveClock(60))
    ann, ben = Chair(table, [0], "Ann"), Chair(table, [1], "Ben")
    await play(ann, "pick 1")
    ben.play_on(lambda state: "roll" if table.match.engine.dice_due(state) else None)
    await play(ben, "pick 1")
    assert (ann.to_act, ben.to_act, table.busy) == (False, True, False)
    with pytest.raises(IllegalMove, match="Ben's move"):
        await ann.play("pass")
    assert (await ben.hint()).move in ("use dare", "pass")
    table.clock.since -= 60
    await ann.hand_over()
    await table.settled()
    assert ann.to_act and table.match.history[2] in ("use dare", "pass")


@pytest.mark.parametrize("real_dice", [False, True])
@runs
async def test_undo_goes_back_into_a_twist_and_cannot_roll_its_die_anew(real_dice):
    table = await open_table("warriors", ["Ann", "Ben"], real_dice, settings=DARE)
    chair, roll = Chair(table), "roll 2" if real_dice else "roll"
    await play(chair, "pick 1, pick 1, use dare")
    assert chair.in_words(roll) == "Roll the die"
    await play(chair, roll)
    rolled = table.match.position(), table.match.history
    await chair.undo(past_roll=True)
    assert table.match.position()["awaiting"] == ("chance" if real_dice else "choose")
    await play(chair, roll if real_dice else "use dare, roll")
    assert (table.match.position(), table.match.history) == rolled


@runs
async def test_people_roll_a_bots_real_twist_dice():
    always = {"twists.dare": DARE["twists.dare"] | {"ask": False}}
    table = await open_table("warriors", ["Ann", "bot:random"], True, settings=always)
    chair = Chair(table)
    await play(chair, "pick 1")
    assert chair.to_act and table.match.position()["awaiting"] == "chance"
    await play(chair, "roll 1")
    assert table.match.position()["sides"][1]["gold"] == 5


@runs
async def test_bots_give_up_a_siege_with_its_only_person():
    table = await open_table("creep", ["Ann", "bot:random", "bot:random"], settings=SIEGE)
    await Chair(table).resign()
    assert table.match.history == ["resign 1", "resign 2"]


@runs
async def test_a_game_that_is_over_before_its_first_move_is_saved():
    over = {"twists.doom": {"when": "start", "do": "win nobody"}}
    table = await open_table("creep", ["bot:random", "Ann"], settings=over)
    assert table.slot.saved == [[]] and table.match.outcome.winners == []
    with pytest.raises(IllegalMove, match="no move to take back"):
        Chair(table).plan_undo()
