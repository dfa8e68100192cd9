import time

import pytest

from brick_tui import IllegalMove
from brick_tui.core.errors import SetupError
from brick_tui.table import Chair, Overdue
from brick_tui.table.clock import DAY, USUAL_LIMITS, MoveClock, read_time_limit, say_duration
from tests.table.helpers import open_table, play, runs, told, until


async def kept_waiting(ruleset="warriors", players=("Ann", "Ben")):
    """A table at which the first player's time is up, and a chair for each player."""
    table = await open_table(ruleset, players, clock=MoveClock(DAY, time.time() - DAY - 1))
    return table, *(Chair(table, [seat], name) for seat, name in enumerate(players))


@runs
async def test_the_table_says_when_time_is_up_and_a_move_restarts_the_clock():
    table = await open_table("warriors", ["Ann", "Ben"], clock=MoveClock(60, time.time() - 59.9))
    await until(lambda: told(table, Overdue) or table.offers())
    assert "Ann's time is up" in table.offers()[0].text
    await play(Chair(table, [0]), "pick 1")
    assert (table.overdue_seat, table.offers()) == (None, [])
    with pytest.raises(IllegalMove, match="Ben still has"):
        await Chair(table, [0]).hand_over()


@runs
async def test_a_bot_plays_a_seat_that_is_handed_over_until_its_player_is_back():
    table, ann, ben = await kept_waiting()
    for chair in (ann, Chair(table, [])):
        with pytest.raises(IllegalMove):
            await chair.hand_over()
    await ben.hand_over()
    await table.settled()
    assert (ben.to_act, ann.handed_over) == (True, True)
    await ann.come_back()
    await play(ben, "pick 1")
    assert (len(table.match.history), ann.to_act) == (2, True)
    assert [note.after_move for note in table.match.notes] == [0, 1]


@runs
async def test_the_others_can_end_a_game_without_the_one_who_is_late():
    table, _, ben, cat = await kept_waiting("creep", ("Ann", "Ben", "Cat"))
    await ben.agree_to_end()
    assert table.match.outcome is None
    await cat.agree_to_end()
    assert table.match.outcome is not None
    assert table.match.notes[0].text == "Ann has run out of time."


@runs
async def test_being_late_does_not_let_one_end_the_game_alone():
    table, ann, _ = await kept_waiting()
    await ann.agree_to_end()
    assert table.match.outcome is None


@pytest.mark.parametrize("seconds", USUAL_LIMITS[1:])
def test_a_limit_is_read_as_it_is_said(seconds):
    assert read_time_limit(say_duration(seconds)) == seconds


@pytest.mark.parametrize("text", ["", "5", "30s", "0m", "31d", "-1h", "٣d", "9" * 5000 + "m"])
def test_a_wrong_limit_is_refused(text):
    with pytest.raises(SetupError, match="like 5m"):
        read_time_limit(text)
