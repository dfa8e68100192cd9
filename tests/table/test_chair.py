import pytest

from brick_tui import IllegalMove
from brick_tui.core.players import Look
from brick_tui.table import Allowed, Chair, Notice, Said
from tests.table.helpers import open_table, play, runs, told


@runs
async def test_undo_takes_back_ones_move_with_the_bots_reply_and_redo_brings_both_back():
    table = await open_table("warriors", ["Ann", "bot:random"])
    chair = Chair(table)
    await play(chair, "pick 2")
    history = table.match.history
    assert chair.plan_undo() == (2, False)
    await chair.undo()
    await table.settled()
    assert table.match.history == table.slot.saved[-1] == table.match.notes == []
    await chair.redo()
    assert table.match.history == history


@runs
async def test_undo_past_a_roll_must_be_confirmed_is_noted_and_rolls_nothing_anew():
    table = await open_table("warriors", ["Ann", "bot:random"])
    chair = Chair(table)
    await play(chair, "pick 2, roll")
    rolled = table.match.history[2:]
    with pytest.raises(IllegalMove, match="confirmed"):
        await chair.undo()
    await chair.undo(past_roll=True)
    assert "past a roll" in table.match.notes[0].text
    await play(chair, "pick 3, roll")
    assert table.match.history[2:] == rolled


@runs
async def test_a_mistyped_real_die_can_be_taken_back():
    table = await open_table("creep", ["Ann", "Ben"], manual_dice=True)
    chair = Chair(table)
    await play(chair, "roll 1 1 1 1")
    assert chair.plan_undo() == (1, True)
    await chair.undo(past_roll=True)
    await play(chair, "roll C 1 1 1")
    assert table.match.history == ["roll C 1 1 1"]


@runs
async def test_a_roll_by_the_program_is_no_move_to_take_back():
    table = await open_table("creep", ["Ann", "Ben"])
    await play(Chair(table), "roll")
    with pytest.raises(IllegalMove, match="no move to take back"):
        await Chair(table).undo(past_roll=True)


@runs
async def test_a_table_can_forbid_hints_and_undo():
    table = await open_table("warriors", ["Ann", "Ben"], allowed=Allowed(hints=False, undo=False))
    chair = Chair(table)
    await play(chair, "pick 1")
    for action in (chair.hint, chair.undo, chair.redo):
        with pytest.raises(IllegalMove, match="off at this table"):
            await action()


@pytest.mark.parametrize("ruleset", ["creep", "warriors"])
@runs
async def test_following_hints_is_legal_and_asking_changes_nothing(ruleset):
    table = await open_table(ruleset, ["Ann", "Ben"])
    chair = Chair(table)
    for _ in range(4):
        state, hint = table.match.state, await chair.hint()
        assert hint.why and table.match.state == state
        await play(chair, hint.move)


@runs
async def test_a_watcher_can_only_talk():
    table = await open_table("warriors", ["Ann", "Ben"])
    await play(Chair(table, [0]), "pick 1")
    watcher = Chair(table, [], "Cat")
    for action in (watcher.undo, watcher.redo, watcher.hint, watcher.resign, watcher.agree_to_end):
        with pytest.raises(IllegalMove):
            await action()
    watcher.say("  go \x1b[31mAnn ")
    assert told(table, Said) == [Said("Cat", "go [31mAnn")]
    assert table.match.history == ["pick 1"]


@runs
async def test_a_person_can_resign_out_of_turn_and_not_take_it_back_among_others():
    table = await open_table("creep", ["Ann", "Ben", "Cat"])
    ben = Chair(table, [1], "Ben")
    await ben.resign()
    assert (table.match.history, table.match.outcome) == (["resign 2"], None)
    for action in (ben.undo, ben.resign):
        with pytest.raises(IllegalMove):
            await action()


@runs
async def test_the_game_ends_when_its_last_person_resigns():
    table = await open_table("creep", ["Ann", "bot:random", "bot:random"])
    await Chair(table).resign()
    assert table.match.outcome.winners == [1, 2]


@runs
async def test_a_bot_partner_gives_up_with_the_last_person():
    table = await open_table("creep-teams", ["Ann", *["bot:random"] * 3])
    await Chair(table).resign()
    assert table.match.history == ["resign 1", "resign 3"]
    assert table.match.outcome.winners == [1, 3]
    assert "resignation" in table.match.verdict()


@pytest.mark.parametrize(("ruleset", "bots"), [("creep", 1), ("creep", 2), ("creep-teams", 3)])
@runs
async def test_one_undo_takes_back_a_resignation_against_bots(ruleset, bots):
    table = await open_table(ruleset, ["Ann", *["bot:random"] * bots])
    chair = Chair(table)
    await chair.resign()
    history = table.match.history
    await chair.undo()
    assert table.match.history == []
    await chair.redo()
    assert table.match.history == history


@runs
async def test_undo_can_pass_over_a_move_that_had_no_alternative():
    table = await open_table("warriors", ["Ann", "Ben"], settings={"seat.2.figures": ["basic"]})
    chair = Chair(table)
    await play(chair, "pick 2, pick 1")
    assert chair.plan_undo().moves == 1
    chair.skips_forced = True
    assert chair.plan_undo().moves == 2


@runs
async def test_a_game_ends_once_every_person_agrees():
    table = await open_table("creep", ["Ann", "Ben", "bot:random"])
    await Chair(table, [0], "Ann").agree_to_end()
    assert table.match.outcome is None
    assert "if Ben will" in told(table, Notice)[0].text
    await Chair(table, [1], "Ben").agree_to_end()
    assert table.match.outcome.winners == [0, 1, 2]


@runs
async def test_playing_on_declines_an_offer_to_end():
    table = await open_table("warriors", ["Ann", "Ben"])
    ann, ben = Chair(table, [0], "Ann"), Chair(table, [1], "Ben")
    await ben.agree_to_end()
    await play(ann, "pick 1")
    await ann.agree_to_end()
    assert table.match.outcome is None


@runs
async def test_a_person_builds_only_their_own_figures():
    table = await open_table("warriors", ["Ann", "Ben"])
    chair = Chair(table, [0])
    await chair.dress(0, [Look(" Sir\tBrick ", "red"), Look("", "plaid")])
    assert table.match.players[0].figures == (Look("Sir Brick", "red"), Look())
    with pytest.raises(IllegalMove, match="your own"):
        await chair.dress(1, [])
