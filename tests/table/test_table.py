import asyncio

import pytest

from brick_tui import IllegalMove
from brick_tui.core.errors import BotError
from brick_tui.table import Chair, Decided, Moved, Notice, UnsavedTables
from tests.table.helpers import open_table, play, runs, told, until

ENDLESS_FIGHT = {"ranks.basic.health": 999, "dice.attack_faces": [0, 0, 1], "setup.tokens": 0}


class SlowRunner:
    """Holds each job until the test lets it go."""

    def __init__(self):
        self.asked, self.go = asyncio.Event(), asyncio.Event()

    async def __call__(self, job):
        self.asked.set()
        await self.go.wait()
        return job()


@runs
async def test_bots_play_until_a_person_must_act_and_every_move_is_told_and_saved():
    table = await open_table("creep", ["Ann", "bot:random", "bot:random"], first=1)
    history = table.match.history
    assert (table.match.state.seat, table.busy) == (0, False)
    assert [update.step.move for update in told(table, Moved)] == history
    assert table.slot.saved == [history[:count] for count in range(len(history) + 1)]


@runs
async def test_bots_alone_finish_the_same_game_from_the_same_seed():
    one, two = [await open_table("warriors-quick", ["bot:random", "bot:easy"]) for _ in range(2)]
    assert one.match.outcome is not None
    assert one.match.history == two.match.history


@runs
async def test_a_chair_acts_only_for_its_own_seat():
    table = await open_table("warriors", ["Ann", "Ben"])
    for chair in (Chair(table, [1]), Chair(table, [])):
        assert not chair.to_act
        with pytest.raises(IllegalMove, match="Ann's move"):
            await chair.play("pick 1")
    assert table.match.history == []


@runs
async def test_of_two_moves_chosen_from_one_position_only_the_first_is_made():
    table = await open_table("warriors", ["Ann", "Ben"])
    chair, version = Chair(table), table.version
    first, second = await asyncio.gather(
        chair.play("pick 1", version), chair.play("pick 2", version), return_exceptions=True
    )
    assert first is None and "moved on" in str(second)
    assert table.match.history == ["pick 1"]


@runs
async def test_an_ending_cannot_be_played_as_a_move():
    table = await open_table("creep", ["Ann", "Ben"])
    for move in ("RESIGN 2", "agree  to end"):
        with pytest.raises(IllegalMove):
            await Chair(table, [0]).play(move)
    assert table.match.outcome is None


@runs
async def test_a_move_that_a_bot_chose_before_an_undo_is_dropped():
    runner = SlowRunner()
    table = await open_table("warriors", ["Ann", "bot:random"], runner=runner)
    chair = Chair(table)
    await chair.play("pick 1")
    await runner.asked.wait()
    await chair.undo()
    runner.go.set()
    await table.settled()
    assert table.match.history == []


@runs
async def test_closing_does_not_wait_for_a_bot_and_refuses_later_moves():
    runner = SlowRunner()
    table = await open_table("warriors", ["Ann", "bot:random"], runner=runner)
    await Chair(table).play("pick 1")
    await runner.asked.wait()
    await table.close()
    await table.close()
    assert (table.slot.saved[-1], table.slot.closed) == (["pick 1"], 1)
    with pytest.raises(IllegalMove, match="closed"):
        await Chair(table).undo()


@runs
async def test_a_failing_disk_warns_once_and_play_goes_on():
    table = await open_table("warriors", ["Ann", "Ben"])
    table.slot.full = True
    await play(Chair(table), "pick 1, pick 1")
    assert told(table, Notice) == [Notice("The disk is full.", warning=True)]
    table.slot.full = False
    await table.close()
    assert table.slot.saved[-1] == ["pick 1", "pick 1"]
    assert not told(table, Notice)[-1].warning


@runs
async def test_people_roll_a_bots_real_dice():
    table = await open_table("warriors", ["Ann", "bot:random"], manual_dice=True)
    await play(Chair(table), "pick 1, roll 6")
    assert (table.match.state.seat, Chair(table).to_act, Chair(table, []).to_act) == (
        1,
        True,
        False,
    )
    await play(Chair(table), "roll 2")
    assert table.match.history[-2:] == ["roll 6", "roll 2"]


@runs
async def test_ones_own_bot_plays_its_seat():
    bots = {1: lambda engine, state, random: "pick 3"}
    table = await open_table("warriors", ["Ann", "bot:mine.py"], first=1, custom_bots=bots)
    assert table.match.history == ["pick 3"]


def broken_bot(engine, state, random):
    raise BotError("It broke.")


@pytest.mark.parametrize(
    ("bots", "notice"), [({}, "saves hold no code"), ({1: broken_bot}, "It broke.")]
)
@runs
async def test_a_built_in_bot_stands_in_for_one_that_is_missing_or_fails(bots, notice):
    table = await open_table("warriors", ["Ann", "bot:mine.py"], first=1, custom_bots=bots)
    assert len(table.match.history) == 1
    assert [notice in update.text for update in told(table, Notice)] == [True]


@runs
async def test_fighting_on_stops_when_a_figure_faints():
    table = await open_table("warriors", ["Ann", "Ben"])
    chair = Chair(table)
    with pytest.raises(IllegalMove, match="decision"):
        chair.roll_on()
    await play(chair, "pick 1, pick 1")
    chair.roll_on()
    await table.settled()
    assert (table.match.state.round, table.match.log.states[-2].round) == (2, 1)
    assert table.routines == {}


@runs
async def test_a_routine_makes_a_chairs_moves_until_it_has_none():
    table = await open_table("warriors", ["Ann", "Ben"])
    moves = {"pick": "pick 2", "roll": "roll"}
    Chair(table).play_on(lambda state: moves[state.awaiting] if state.round == 1 else None)
    await table.settled()
    assert table.match.history[:2] == ["pick 2", "pick 2"]
    assert (table.match.state.round, table.routines, Chair(table).to_act) == (2, {}, True)


@runs
async def test_a_routine_rolls_no_real_dice_and_ends_at_an_illegal_move():
    table = await open_table("warriors", ["Ann", "Ben"], manual_dice=True)
    chair = Chair(table)
    for pick, history in (("pick 9", []), ("pick 1", ["pick 1", "pick 1"])):
        chair.play_on(lambda state, pick=pick: pick if state.awaiting == "pick" else "roll")
        await table.settled()
        assert (table.match.history, chair.to_act) == (history, True)


@runs
async def test_fighting_on_does_not_roll_another_persons_dice():
    table = await open_table("warriors", ["Ann", "Ben"])
    ann, ben = Chair(table, [0]), Chair(table, [1])
    await play(ann, "pick 1")
    await play(ben, "pick 1")
    ann.roll_on()
    await table.settled()
    assert len(table.match.history) == 3
    await play(ben, "roll")
    assert (len(table.match.history), ben.to_act) == (5, True)


@runs
async def test_fighting_on_stops_when_its_player_goes():
    table = await open_table("warriors", ["Ann", "bot:random"], settings=ENDLESS_FIGHT)
    await play(Chair(table), "pick 1")
    Chair(table).roll_on()
    await until(lambda: len(table.match.history) > 10)
    table.mark_away({0})
    moves = len(table.match.history)
    await table.settled()
    assert len(table.match.history) <= moves + 1


@runs
async def test_fighting_on_asks_again_after_a_long_fight(monkeypatch):
    monkeypatch.setattr("brick_tui.table.table.MOST_MOVES_UNASKED", 20)
    table = await open_table("warriors", ["Ann", "bot:random"], settings=ENDLESS_FIGHT)
    await play(Chair(table), "pick 1")
    Chair(table).roll_on()
    await table.settled()
    assert (len(table.match.history), Chair(table).to_act) == (22, True)
    assert "long fight" in told(table, Notice)[0].text


@runs
async def test_a_bot_moves_though_every_worker_fails():
    async def failing(job):
        raise BotError("The worker has died.")

    table = await open_table("warriors", ["Ann", "bot:hard"], first=1, runner=failing)
    assert len(table.match.history) == 1


@runs
async def test_a_failed_write_is_retried_without_another_move(monkeypatch):
    monkeypatch.setattr("brick_tui.table.autosave.RETRY_SECONDS", 0.05)
    table = await open_table("warriors", ["Ann", "Ben"])
    table.slot.full = True
    await play(Chair(table), "pick 1")
    assert not table.autosave.saved
    table.slot.full = False
    await until(lambda: table.autosave.saved)
    assert table.slot.saved[-1] == ["pick 1"]


@runs
async def test_a_game_that_closes_unsaved_says_so_and_is_still_retried():
    unsaved_tables = UnsavedTables()
    table = await open_table("warriors", ["Ann", "Ben"], unsaved_tables=unsaved_tables)
    table.slot.full = True
    await play(Chair(table), "pick 1")
    assert await table.close() == await unsaved_tables.flush() == "The disk is full."
    assert not unsaved_tables.saved
    table.slot.full = False
    assert (await unsaved_tables.flush(), unsaved_tables.saved) == ("", True)
    assert table.slot.saved[-1] == ["pick 1"]


@runs
async def test_a_decided_game_says_so_once_and_any_player_may_finish_it(monkeypatch):
    table = await open_table("warriors", ["Ann", "Ben"])
    monkeypatch.setattr(type(table.match.engine), "is_decided", lambda _, state: state.seat >= 0)
    ben, watcher = Chair(table, [1], "Ben"), Chair(table, [])
    await play(Chair(table), "pick 1, pick 1, roll")
    assert len(told(table, Decided)) == 1
    assert (ben.may_finish, watcher.may_finish) == (True, False)
    await ben.agree_to_end()
    assert (table.match.history[-1], ben.may_finish) == ("agree to end", False)
