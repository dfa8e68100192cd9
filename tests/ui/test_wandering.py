"""A child at the keyboard: random keys and clicks must never crash a screen or break its frame."""

from random import Random

import pytest
from rich.cells import cell_len

from brick_tui.ui.games.view import Scene
from brick_tui.ui.screens.navigation import Play, Replay
from tests.ui import positions
from tests.ui.helpers import drive, make_app

KEYS = [
    *["enter"] * 10,
    *["up", "down", "left", "right"] * 3,
    "escape",
    "tab",
    "shift+tab",
    "ctrl+p",
    "end",
    "pagedown",
]
KEYS += [*"hufglbsdymt1234c?é "]
STARTS = {
    "menu": lambda: None,
    "creep": lambda: Play(positions.creep(positions.LONG_NAMES, {"setup.blocks": 32})),
    "party": lambda: Play(positions.party()),
    "large-map": lambda: Play(
        positions.new(
            "creep", settings={"board.map": positions.large_map(), "dice.action_count": 12}
        )
    ),
    "warriors": lambda: Play(positions.warriors(players=positions.LONG_NAMES[:2])),
    "large-squads": lambda: Play(
        positions.new(
            "warriors", ["Red", "bot:easy"], {"setup.squad": 30, "ranks.basic.attack_dice": 10}
        )
    ),
    "real-dice": lambda: Play(positions.new("warriors", manual_dice=True)),
    "replay": lambda: Replay(positions.finished("warriors-quick")),
}
LOOKS = [
    ((80, 24), {"speed": "fast"}),
    ((97, 31), {"unicode": False, "colours": 0, "speed": "fast"}),
    ((170, 50), {"colours": 16, "theme": "light"}),
]


def wander(start, size, look, seed, steps):
    async def script(user):
        random = Random(seed)
        for _ in range(steps):
            if len(user.app.screen_stack) == 1:
                await user.press(random.choice("nntlrs"))
            action = random.choice([None] * 6 + [user.click, user.click, user.hover, user.scroll])
            if action:
                await action((random.randrange(size[0]), random.randrange(size[1])))
            else:
                await user.press(random.choice(KEYS))
            if user.app.return_code is not None:
                return
            rows = user.screen.split("\n")
            assert [cell_len(row) for row in rows] == [size[0]] * size[1]
            assert look.get("unicode", True) or user.screen.isascii()

    drive(make_app(STARTS[start](), **look), script, size)


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize(("size", "look"), LOOKS, ids=["usual", "ascii", "large"])
def test_random_keys_and_clicks_break_nothing(start, size, look):
    wander(start, size, look, seed=1, steps=60)


@pytest.mark.parametrize("ruleset", ["party", "warriors-quick"])
@pytest.mark.parametrize("unicode", [True, False])
def test_every_kind_of_move_draws_in_every_frame_and_something_moves(ruleset, unicode):
    is_over = lambda match: match.outcome or len(match.history) > 1500  # noqa: E731
    match = positions.party(is_over) if ruleset == "party" else positions.finished(ruleset)
    kinds = {tuple(map(type, step.events)): step for step in match.log.steps()}

    async def script(user):
        view = user.page.view
        for step in kinds.values():
            pictures = set()
            for progress in (0, 0.2, 0.4, 0.7, 0.99):
                view.show(Scene(step.index, step.before, step, progress))
                view.update_panels()
                await user.handled()
                pictures.add(tuple(map(tuple, user.strips)))
            if step.move.split()[0] in ("roll", "walk", "pick", "repair"):
                assert len(pictures) > 1, step.move

    drive(make_app(Replay(match), unicode=unicode), script)
