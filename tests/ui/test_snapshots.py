"""Pictures of the main screens. After a change, look at them before `--snapshot-update`."""

from pathlib import Path

import pytest

from brick_tui.storage.home import Home
from brick_tui.ui.screens.navigation import Play
from tests.ui import positions
from tests.ui.helpers import before_snapshot, make_app

USUAL, LARGE = (80, 24), (150, 46)
TABLES = {"creep": positions.creep, "warriors": positions.warriors}
LOOKS = {
    "dark": (USUAL, {}),
    "light": (USUAL, {"theme": "light"}),
    "colour-blind": (USUAL, {"theme": "colour-blind"}),
    "ascii": (USUAL, {"unicode": False}),
    "16-colours": (USUAL, {"colours": 16}),
    "no-colour": (USUAL, {"colours": 0}),
    "large": (LARGE, {}),
}
SCREENS = {
    "menu": (None, [], "New game"),
    "tutorial": (None, ["t", "enter", "enter"], "Spend your dice"),
    "palette": (positions.creep, ["ctrl+p"], "Search for commands"),
    "camp": (lambda: positions.warriors("camp"), [], "Hire"),
    "declare": (lambda: positions.warriors("declare"), [], "Boost"),
    "figures": (positions.warriors, ["m", "down", "down", "enter"], "Sir Wobble"),
    "real-dice": (lambda: positions.new("creep", manual_dice=True), ["c", "2"], "type what shows"),
    "result": (positions.finished, [], "Rematch"),
    "final-blow": (lambda: positions.finished("warriors-quick"), ["escape"], "wins"),
    "replay": (positions.finished, ["left", "left", "enter", "down", "down"], "Move 20"),
    "nights": (lambda: positions.new("creep-nights"), ["enter", "enter"], "event deck"),
    "wild": (lambda: positions.new("creep-wild"), ["enter", "enter"], "choose a creeper"),
    "siege": (lambda: positions.new("creep-siege"), ["enter", "enter"], "Mend"),
    "quest": (lambda: positions.declaring("warriors-quest"), [], "Strike"),
    "real-cards": (lambda: positions.new("creep-nights", manual_dice=True), [], "Harvest"),
    "together": (lambda: positions.finished("creep-siege"), [], "Rematch"),
    "party": (positions.party, [], "Teams"),
    "crowded-creep": (
        lambda: positions.creep(positions.LONG_NAMES, {"setup.blocks": 32}),
        [],
        "Pip",
    ),
    "crowded-warriors": (
        lambda: positions.warriors("pick", positions.LONG_NAMES[:2], {"setup.squad": 20}),
        [],
        "20",
    ),
}


async def aim(user):
    if selection := getattr(user.page.view, "board", None) and user.page.view.selection:
        attack = min(move for move in user.page.match.legal_moves() if move.startswith("attack"))
        selection.point_at(attack)
        user.page.update()
        await user.handled()
    assert "Story" in user.screen


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("game", TABLES)
def test_table(game, look, snap_compare):
    size, options = LOOKS[look]
    app = make_app(Play(TABLES[game]()), **options)
    assert snap_compare(app, terminal_size=size, run_before=before_snapshot(aim))


@pytest.mark.parametrize("name", SCREENS)
def test_screen(name, snap_compare, tmp_path, monkeypatch):
    match, keys, expected = SCREENS[name]
    monkeypatch.chdir(tmp_path)

    async def script(user):
        await user.press(*keys)
        await user.until(expected)

    app = make_app(match and Play(match()), home=Home(Path("brick-tui")))
    assert snap_compare(app, run_before=before_snapshot(script))
