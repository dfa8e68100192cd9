"""Apps on SSH sessions: their input, their size, and what they leave behind."""

import gc
import sys
import weakref
from unittest.mock import Mock

import asyncssh
import pytest

from brick_tui.server import upkeep
from brick_tui.server.garbage import BLOCKS_A_VISITOR, Garbage
from brick_tui.server.screens.app import VisitorApp
from brick_tui.server.upkeep import Upkeep
from brick_tui.server.visit import driver
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.terminal.sequences import ASK_WIDTH
from brick_tui.ui.widgets.picture import Drawing
from tests.server.helpers import asynchronous, plain, screen, serving, until


@pytest.fixture
def apps(monkeypatch):
    """The apps that the server has made, held weakly."""
    made = []

    def make(*arguments):
        made.append(weakref.proxy(app := VisitorApp(*arguments)))
        return app

    monkeypatch.setattr("brick_tui.server.screens.VisitorApp", make)
    return made


class Filled(BrickScreen):
    def compose(self):
        yield Drawing()

    def on_mount(self):
        self.fill("a")

    def fill(self, letter):
        self.letter = letter
        self.query_one(Drawing).show(lambda canvas: canvas.fill(canvas.area, "panel", letter))

    def on_key(self, event):
        if event.character == "!":
            raise RuntimeError(f"a fault in {__file__}")
        if event.character == "#":
            self.run_worker(self.work_badly)
        self.fill(event.character)

    async def work_badly(self):
        raise RuntimeError(f"a fault in {__file__}")


def fill(app):
    app.call_later(lambda: app.push_screen(Filled()))


@asynchronous
async def test_reports_and_stray_keys_neither_crash_nor_choose(home):
    reports = ["\x1b[1;1:1A", "\x1b[48;24;80;0;0t\x1b[<35;9;9M", "\x1b[M#!!", "\x1b[57441;2u"]
    suspend, redraw = "\x1a", "\x0c"
    async with serving(home) as server:
        ann = await screen(server)
        await ann.press("".join([*reports, suspend, redraw, "\r"]), "Tables")


@pytest.mark.parametrize("keys", ["\x1b[200~never ends\x03", "й"], ids=["paste", "cyrillic"])
@asynchronous
async def test_quitting_works_after_an_endless_paste_and_on_any_layout(home, keys):
    async with serving(home) as server:
        ann = await screen(server)
        ann.type(keys)
        assert (await ann.ended()).endswith(driver.LEAVE)


@pytest.mark.slow
@asynchronous
async def test_a_visitor_cannot_take_a_screenshot(home):
    async with serving(home) as server:
        ann = await screen(server)
        await ann.press("\x10sett", "Theme, animation")
        await ann.press("\x15screenshot", "No matches")


@asynchronous
async def test_each_visitor_has_their_own_size_colours_and_characters(home):
    async with serving(home) as server:
        rich = await screen(server, size=(100, 30))
        few = await screen(server, term="xterm", env={"LANG": "C"})
        none = await screen(server, env={"NO_COLOR": "1"})
        richer = await screen(server)
        assert "help" in str(rich).splitlines()[29]
    assert ";5;" in rich.text and ";5;" in richer.text and not rich.text.isascii()
    assert ";5;" not in few.text and ";40m" in few.text and few.text.isascii()
    assert ";5;" not in none.text and ";40m" not in none.text


@asynchronous
async def test_the_window_follows_the_terminal_up_to_the_limit(home, apps):
    async with serving(home, columns=120, rows=40) as server:
        ann = await screen(server)
        for asked, drawn in [((2**31, 2**31), (120, 40)), ((90, 25), (90, 25)), ((0, 0), (80, 24))]:
            ann.process.change_terminal_size(*asked)
            await until(lambda drawn=drawn: tuple(apps[0].screen.size) == drawn)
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


@pytest.mark.parametrize(("key", "place"), [("!", "on_key"), ("#", "work_badly")])
@asynchronous
async def test_a_fault_is_logged_but_the_visitor_sees_only_an_apology(
    home, apps, caplog, key, place
):
    async with serving(home) as server:
        ann, bob = await screen(server), await screen(server)
        for app in apps:
            fill(app)
        await ann.see("a{80}")
        ann.type(key)
        text = await ann.ended()
        await bob.press("b", "b{80}")
    assert "something went wrong" in text
    assert "Traceback" not in text and "a fault" not in text and ".py" not in text
    assert f"in {place}" in caplog.text and "WorkerFailed" not in caplog.text


@asynchronous
async def test_a_visitor_is_drawn_what_fits_their_terminal(home, apps):
    async with serving(home) as server:
        console, wide = await screen(server, term="linux"), await screen(server)
        assert "▀" not in console.text and "▀" in str(wide) and ASK_WIDTH in wide.text
        wide.type("\x1b[3;3R")
        await until(lambda: "▀" not in str(wide))
        assert await wide.see("Play with friends")


@pytest.mark.parametrize("echo", [0, 1])
@asynchronous
async def test_a_plain_terminal_is_echoed_only_if_it_asks(home, echo):
    async with serving(home) as server:
        ann = await plain(server, term_type="dumb", term_modes={asyncssh.PTY_ECHO: echo})
        await ann.ask("tablez\x7fs", "Your games")
        assert ("tablez" in ann.text) == echo


@asynchronous
async def test_a_stalled_screen_misses_frames_and_then_catches_up(home, apps):
    async with serving(home) as server:
        ann = await screen(server, window=4096)
        (session,), (app,) = server.visits, apps
        fill(app)
        await ann.see("a{80}")
        ann.process.channel.pause_reading()

        def repaint(letter):
            app.call_later(app.screen.fill, letter)

        await until(lambda: repaint("b" if app.screen.letter == "a" else "a") or session.stalled)
        unsent = session.channel.get_write_buffer_size()
        for letter in "cdefgz":
            repaint(letter)
            await until(lambda letter=letter: app.screen.letter == letter)
        assert session.channel.get_write_buffer_size() == unsent
        await screen(server)
        ann.process.channel.resume_reading()
        await ann.see("(z{80}\n){23}")
        assert "ddd" not in ann.text


def test_a_full_collection_waits_for_a_quiet_moment_unless_there_is_too_much(monkeypatch):
    blocks, collector, garbage = 1_000_000, Mock(), Garbage()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
    monkeypatch.setattr("brick_tui.server.garbage.gc", collector)

    def full_collections(visitors, quiet=False):
        collector.reset_mock()
        garbage.tend(visitors, quiet)
        garbage.tend(visitors, quiet)
        return collector.unfreeze.call_count

    assert full_collections(0, quiet=True) == 1
    blocks += 100 * BLOCKS_A_VISITOR
    assert full_collections(100) == full_collections(100, quiet=True) == full_collections(80) == 0
    assert full_collections(80, quiet=True) == 1
    assert full_collections(10) == 1


def test_a_crowded_server_stops_animating_until_it_has_calmed_down(monkeypatch):
    monkeypatch.setattr("brick_tui.server.upkeep.Garbage", Mock)
    keeper = Upkeep()

    def animates_after(shares, visitors=100):
        for share in shares:
            keeper.beat(share, visitors)
        return keeper.may_animate()

    assert animates_after([0.9], visitors=2)
    assert animates_after([0.2])
    assert not animates_after([0.9])
    assert not animates_after([0.15] * 100)
    assert animates_after([0.05] * upkeep.SETTLED_BEATS)
