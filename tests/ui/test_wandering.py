"""A child at the keyboard: random keys and clicks must never crash a screen or break its frame."""

from random import Random

import pytest
from rich.cells import cell_len

from tests.ui import positions
from tests.ui.helpers import drive, make_app

KEYS = [*["enter"] * 10, *["up", "down", "left", "right"] * 3, "escape", "tab", "end", "pagedown"]
KEYS += [*"hufglbsdymt1234c?é "]
STARTS = {
    "menu": lambda app: None,
    "creep": lambda app: app.play(positions.creep(positions.LONG_NAMES, {"setup.blocks": 32})),
    "large-map": lambda app: app.play(
        positions.new(
            "creep", settings={"board.map": positions.large_map(), "dice.action_count": 12}
        )
    ),
    "warriors": lambda app: app.play(positions.warriors(players=positions.LONG_NAMES[:2])),
    "large-squads": lambda app: app.play(
        positions.new(
            "warriors", ["Red", "bot:easy"], {"setup.squad": 30, "ranks.basic.attack_dice": 10}
        )
    ),
    "real-dice": lambda app: app.play(positions.new("warriors", manual_dice=True)),
    "replay": lambda app: app.replay(positions.finished("warriors-quick")),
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
            if len(user.app.pages) == 1:
                await user.press(random.choice("nntlrs"))
            action = random.choice([None] * 6 + [user.click, user.click, user.hover, user.scroll])
            if action:
                await action((random.randrange(size[0]), random.randrange(size[1])))
            else:
                await user.press(random.choice(KEYS))
            if not user.app.is_running or not user.app.pages:
                return
            rows = user.screen.split("\n")
            assert [cell_len(row) for row in rows] == [size[0]] * size[1]
            assert look.get("unicode", True) or user.screen.isascii()

    drive(make_app(STARTS[start], **look), script, size)


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize(("size", "look"), LOOKS, ids=["usual", "ascii", "large"])
def test_random_keys_and_clicks_break_nothing(start, size, look):
    wander(start, size, look, seed=1, steps=100)


@pytest.mark.parametrize("ruleset", ["creep", "warriors-quick"])
@pytest.mark.parametrize("unicode", [True, False])
def test_every_frame_of_every_move_draws_and_something_moves(ruleset, unicode):
    match = positions.finished(ruleset)

    async def script(user):
        playback = user.page.playback
        for step in match.log.steps():
            pictures = set()
            for progress in (0, 0.2, 0.4, 0.7, 0.99):
                playback.scene = type(playback.scene)(step.index, step.before, step, progress)
                user.app.draw()
                pictures.add((user.screen, str(user.app.canvas.pens)))
            if step.move.split()[0] in ("roll", "walk", "pick"):
                assert len(pictures) > 1, step.move

    drive(make_app(lambda app: app.replay(match), unicode=unicode), script)
