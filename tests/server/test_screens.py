"""Playing together on terminals, by keys and mouse."""

import asyncio
import re
from base64 import b64encode
from hashlib import sha256

import pytest

from brick_tui.storage.settings import SettingsFile
from brick_tui.ui.terminal.input_order import InputOrder
from tests.server.helpers import (
    Screen,
    asynchronous,
    needs_ssh,
    new_key,
    plain,
    real_ssh,
    screen,
    serving,
    until,
)

ENTER, ESCAPE, RIGHT = "\r", "\x1b", "\x1b[C"
SHORT_GAMES = {
    "creep": 'extends = "creep-rounds"\n[rules]\nrounds = 2\n',
    "warriors": 'extends = "warriors-quick"\n[setup]\nsquad = 1\n[rules]\nbattles = 1\n',
}


@pytest.fixture(autouse=True)
def no_animation(monkeypatch):
    monkeypatch.setattr("brick_tui.server.upkeep.Upkeep.may_animate", lambda self: False)
    monkeypatch.setattr("brick_tui.ui.screens.result.Unhurried.pause", 0)


async def press_enter_to_the_end(shared, screens, monkeypatch):
    """Enter alone plays either game. Each is sent once the server has handled the last."""
    handled, settle = asyncio.Queue(), InputOrder.settle

    async def counted(order, event=None):
        await settle(order, event)
        if event is not None:
            handled.put_nowait(event)

    monkeypatch.setattr(InputOrder, "settle", counted)
    for _ in range(600):
        if shared.over:
            return
        screens[shared.standing.turn].type(ENTER)
        await handled.get()
    raise AssertionError("The game did not end.")


@needs_ssh
@pytest.mark.slow
@pytest.mark.parametrize("game", SHORT_GAMES)
@asynchronous
async def test_a_whole_game_between_two_terminals(home, tmp_path, monkeypatch, game):
    monkeypatch.setenv("LANG", "C.UTF-8")
    home.rulesets.mkdir(parents=True)
    (home.rulesets / "short.toml").write_text(SHORT_GAMES[game])
    key = new_key()
    async with (
        serving(home) as server,
        real_ssh(server, tmp_path, "bob", new_key(), ["-tt"], Screen) as bob,
    ):
        opener = await plain(server, "ann", key)
        code = await opener.open("short")
        await opener.drop()
        ann = await screen(server, "ann", key)
        await ann.press(ENTER, "1 seat free")
        await ann.press(ENTER, f"the code {code}")
        await bob.see("Play with friends")
        await bob.press(f"{ENTER}e{code.lower()}{ENTER}", "house rules?. You would be player 2")
        await bob.press(ENTER, "t talk")
        await ann.see("t talk")
        assert "Dice hash" not in ann.text
        promised = (await ann.press("?", r"Dice hash: (\w{64})"))[1]
        await ann.press(ENTER, "t talk")
        await bob.press(f"t[b]hi[/{ENTER}", r"Bob: \[b\]hi\[/")
        await ann.see(r"Bob: \[b\]hi\[/")

        shared = server.context.lobby.find(code)
        seed = str(shared.table.match.seed)
        assert seed not in ann.text + bob.text
        await press_enter_to_the_end(shared, [ann, bob], monkeypatch)
        await until(lambda: all(f"Dice seed: {seed}" in one.text for one in (ann, bob)))
        assert sha256(seed.encode()).hexdigest() == promised
        assert "Swap dice" not in ann.text + bob.text and promised not in bob.text
        bob.type("\x03")
        assert await bob.process.wait() == 0


@pytest.mark.slow
@asynchronous
async def test_a_table_is_opened_joined_watched_and_replayed_by_mouse(home):
    async with serving(home) as server:
        ann, bob, cat = [await screen(server, name) for name in ("ann", "bob", "cat")]
        for client in (ann, bob, cat):
            await client.click("Play with friends")
        for target in ("Pick the game", "Start Creep"):
            await ann.click(target)
        await ann.see("Free seat")
        await bob.click("1 seat free")
        await bob.click("Sit down")
        await cat.click("Ann's move")
        await cat.click("Watch")
        await asyncio.gather(*(client.see("t talk") for client in (ann, bob, cat)))
        (shared,) = server.context.lobby.tables.values()
        for other in (bob, cat):
            await other.press(ENTER, "It is Ann's move")
        await ann.press("h", "Hints are off")
        await ann.press(ENTER, "Ann rolls")
        await cat.see("Ann rolls")

        for target in ("menu", "Resign"):
            await bob.click(target)
        await bob.press("y", "Rematch")
        await bob.press(ENTER, "Free seat")
        await ann.click("Rematch")
        await bob.see(f"table {shared.rematch.code}")
        await cat.see("Dice seed")
        assert "Rematch" not in str(cat)


@asynchronous
async def test_the_menu_leads_a_returning_player_to_their_move(home):
    key = new_key()
    async with serving(home) as server:
        ann = await screen(server, "ann", key)
        await ann.press(f"{ENTER}n{ENTER}", "Free seat")
        await ann.press(ENTER, "Who takes seat 2")
        await ann.press(ENTER, "(?s)Nib.*t talk")
    async with serving(home) as server:
        ann = await screen(server, "ann", key)
        await ann.see("(?s)› +Your move.*Ann v Nib")
        await ann.press(ENTER + ENTER, "Ann rolls")


@pytest.mark.slow
@asynchronous
async def test_a_guest_is_shown_their_code_and_comes_back_with_it(home):
    async with serving(home) as server:
        kim = await screen(server, "kim+guest")
        code = (await kim.press(f"{ENTER}n{ENTER}", r"\w{4}-\w{4}-\w{4}-\w{4}"))[0]
        await (await plain(server, "bob")).ask(
            f"join {next(iter(server.context.lobby.tables))}", "Kim"
        )
        await kim.see(f"(?s)ready to begin.*{code}")  # the start does not sweep the code away
        await kim.press("c", "is copied")
        assert f"\x1b]52;c;{b64encode(code.encode()).decode()}" in kim.text
        await kim.press(ENTER, "t talk")
        await kim.drop()

        kim = await screen(server, "kim+guest")
        await kim.click("Guest code")
        await kim.click("Use an older code")
        await kim.press(f"nonsense{ENTER}", "No games are kept")
        await kim.press(f"\x15{code}{ENTER}", "Your move")
        await kim.press(ENTER, "t talk")


@pytest.mark.slow
@asynchronous
async def test_solo_games_and_settings_are_each_players_own(home):
    key = new_key()
    async with serving(home) as server:
        ann = await screen(server, "ann", key)
        await ann.press("s", "Theme")
        await ann.press(RIGHT, "light")
        await ann.press(ESCAPE, "Play with friends")
        await ann.press(f"n{ENTER}{ENTER}", "Ann rolls")
        await ann.drop()
        await until(lambda: not server.visits)
        namesake, ann = await screen(server, "ann"), await screen(server, "ann", key)
        await namesake.press("c", "no game to continue")
        await ann.press("c", "Ann rolls")
        assert "48;5;255" in ann.text and "48;5;233" not in ann.text
        assert "48;5;233" in namesake.text
        await namesake.press("l", "sample|Sample")
        await namesake.press(ESCAPE, "Play with friends")
        await namesake.press("r", "creep-rounds|ten rounds")
        assert not re.search(r"/(tmp|home|work|server)|key-\w{8}", ann.text + namesake.text)
    assert SettingsFile(home).settings.theme == "dark"


@asynchronous
async def test_a_name_cannot_load_a_bots_code(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "b.py").write_text("open('ran', 'w').close()")
    async with serving(home) as server:
        visitor = await screen(server, "bot:b.py")
        await visitor.press(f"n{ENTER}{ENTER}", "Bot b.py rolls")
    assert not (tmp_path / "ran").exists()
