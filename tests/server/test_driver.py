"""Apps on SSH sessions: their input, their size, and what they leave behind."""

import gc
import sys
import weakref

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from brick_tui.server import upkeep
from brick_tui.server.ssh import driver, keyboard
from brick_tui.server.ssh.keyboard import Keyboard
from brick_tui.server.upkeep import Upkeep
from brick_tui.ui.app import BrickApp
from brick_tui.ui.kit import Page
from tests.server.helpers import asynchronous, screen, serving, until


@pytest.fixture
def apps(monkeypatch):
    """The apps that the server has made, held weakly."""
    made = []

    def make(*arguments):
        made.append(weakref.proxy(app := BrickApp(*arguments)))
        return app

    monkeypatch.setattr("brick_tui.server.screens.BrickApp", make)
    return made


class Filled(Page):
    def __init__(self, letter):
        self.letter = letter

    def draw(self, canvas):
        canvas.fill(canvas.area, "panel", self.letter)

    def typed(self, key):
        if key == "!":
            raise RuntimeError(f"a fault in {__file__}")
        self.letter = key[0]
        return True


def test_keys_arrive_however_their_bytes_are_split():
    typed = Keyboard()
    got = [event for byte in "é\x1b[Aq".encode() + b"\xff" for event in typed.feed(bytes([byte]))]
    assert [event.key for event in got] == ["é", "up", "q"]


def test_only_the_last_of_a_run_of_mouse_moves_counts():
    got = Keyboard().feed(b"\x1b[<35;1;1M\x1b[<35;5;2M\x1b[<0;5;2M")
    assert [(type(event), event.x) for event in got] == [
        (events.MouseMove, 4),
        (events.MouseDown, 4),
    ]


def test_a_huge_paste_is_cut_and_never_becomes_keys():
    data, typed = b"\x1b[200~" + b"q" * 100_001 + b"\x1b[201~z", Keyboard()
    paste, key = [e for at in range(0, len(data), 7) for e in typed.feed(data[at : at + 7])]
    assert len(paste.text) < keyboard.MAX_PASTE + 10
    assert key.key == "z"


@given(st.lists(st.sampled_from([*"\x1b[<;:0199999uMmRt~$?yO", "\x1b[", "\x1b[48;9;9;0;0t"])))
def test_no_sequence_breaks_the_keyboard_or_sets_the_size(parts):
    typed = Keyboard()
    got = typed.feed("".join(parts).encode() + b"\x1b[99999999u")
    assert not any(isinstance(event, events.Resize) for event in got)
    assert typed.feed(b"\x1b[A")[-1].key == "up"


@asynchronous
async def test_each_visitor_has_their_own_size_colours_and_characters(home):
    async with serving(home) as server:
        rich = await screen(server, size=(100, 30))
        few = await screen(server, term="xterm", env={"LANG": "C"})
        none = await screen(server, env={"NO_COLOR": "1"})
        richer = await screen(server)
    assert ";5;" in rich.text and ";5;" in richer.text and not rich.text.isascii()
    assert ";5;" not in few.text and ";40m" in few.text and few.text.isascii()
    assert ";5;" not in none.text and ";40m" not in none.text
    assert "help" in str(rich).splitlines()[29]


@asynchronous
async def test_the_window_follows_the_terminal_up_to_the_limit(home, apps):
    async with serving(home, columns=120, rows=40) as server:
        ann = await screen(server)
        for asked, drawn in [((2**31, 2**31), (120, 40)), ((90, 25), (90, 25)), ((0, 0), (80, 24))]:
            ann.process.change_terminal_size(*asked)
            await until(lambda drawn=drawn: apps[0].canvas.area[2:] == drawn)
        ann.process.change_terminal_size(60, 20)
        await ann.see("too small")


@asynchronous
async def test_quitting_restores_the_terminal_and_frees_the_app(home, apps):
    streams = sys.stdout, sys.stderr
    async with serving(home) as server:
        ann, bob, cat = [await screen(server) for _ in range(3)]
        await bob.click("Play with friends")
        await bob.press("n", "friend")
        ann.type("\x03")
        assert (await ann.ended()).endswith(driver.LEAVE)
        assert (await ann.process.wait()).exit_status == 0
        await bob.drop()
        await until(lambda: len(server.visits) == 1)
        await until(lambda: gc.collect() >= 0 and sum(map(_is_alive, apps)) == 1)
        assert (sys.stdout, sys.stderr) == streams
    assert (await cat.ended()).endswith(
        f"{driver.LEAVE}The server is stopping. Your games are saved.\r\n"
    )


def _is_alive(proxy):
    try:
        return proxy.TITLE is not None
    except ReferenceError:
        return False


@asynchronous
async def test_a_fault_is_logged_but_the_visitor_sees_only_an_apology(home, apps, caplog):
    async with serving(home) as server:
        ann, bob = await screen(server), await screen(server)
        for app in apps:
            app.call_later(app.open_page, Filled("a"))
        await ann.see("a{80}")
        ann.type("!")
        text = await ann.ended()
        await bob.press("b", "b{80}")
    assert "something went wrong" in text
    assert "Traceback" not in text and "a fault" not in text and ".py" not in text
    assert "a fault in" in caplog.text


@asynchronous
async def test_a_stalled_screen_misses_frames_and_then_catches_up(home, apps):
    async with serving(home) as server:
        ann = await screen(server, window=4096)
        (session,), (app,), page = server.visits, apps, Filled("a")
        app.call_later(app.open_page, page)
        ann.process.channel.pause_reading()

        def repaint(letter):
            page.letter = letter
            app.redraw()

        await until(lambda: repaint("b" if page.letter == "a" else "a") or session.stalled)
        unsent = session._channel.get_write_buffer_size()
        for letter in "cdefgz":
            app._driver._missed_frames = False
            repaint(letter)
            await until(lambda: app._driver._missed_frames)
        assert session._channel.get_write_buffer_size() == unsent
        await screen(server)
        ann.process.channel.resume_reading()
        await ann.see("(z{80}\n){23}")


def test_garbage_waits_for_a_quiet_moment_unless_there_is_too_much(monkeypatch):
    blocks, collections = 1000, []
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
    monkeypatch.setattr(gc, "collect", lambda: collections.append(blocks))
    keeper = Upkeep()
    keeper.beat(0.2, 1)
    blocks = 1200
    for share in [0.2] * 10 + [0.0] * (upkeep.SETTLED_BEATS - 1):
        keeper.beat(share, 1)
    assert collections == [1000]
    keeper.beat(0.0, 1)
    blocks = 2400
    keeper.beat(0.2, 1)
    assert collections == [1000, 1200, 2400]


def test_a_crowded_server_stops_animating_until_it_has_calmed_down(monkeypatch):
    monkeypatch.setattr(gc, "collect", lambda: None)
    keeper = Upkeep()

    def animates_after(shares, visitors=100):
        for share in shares:
            keeper.beat(share, visitors)
        return keeper.may_animate()

    assert animates_after([0.9], visitors=2)
    assert animates_after([0.3])
    assert not animates_after([0.9])
    assert not animates_after([0.15] * 100)
    assert animates_after([0.05] * upkeep.SETTLED_BEATS)
