import pytest

from brick_tui import Match, load_ruleset
from brick_tui.ui.screens.navigation import Play
from tests.ui.helpers import drive, make_app


@pytest.mark.parametrize("is_fork", [False, True])
def test_dice_can_be_swapped_unless_some_came_from_another_game(is_fork):
    match = Match.new(load_ruleset("creep"))
    match.play("roll")
    match = match.fork(1) if is_fork else match
    match.play("resign 1")

    async def script(user):
        await user.until("Rematch")
        assert ("Swap dice" in user.screen) != is_fork

    drive(make_app(Play(match)), script)
