"""Each of Textual's private names that is used still does what it is used for."""

import asyncio
import sys

import pytest
from textual.app import App
from textual.drivers.headless_driver import HeadlessDriver
from textual.strip import Strip
from textual.widgets import Static

from brick_tui.core.errors import BrickError
from brick_tui.ui import textual_private as private
from tests.ui.helpers import drive, host


def test_css_is_parsed_once_for_each_theme():
    def rule(colour):
        sheet = private.SharedStylesheet({"ink": colour})
        sheet.add_source("Static { color: $ink; }")
        return sheet.rules[0]

    assert rule("red") is rule("red")
    assert rule("blue").styles.color.b == 255


def test_a_row_that_is_not_cut_does_not_hold_on_to_itself():
    strip = Strip.blank(9)
    held = sys.getrefcount(strip)
    strip.divide([9])
    after = sys.getrefcount(strip)
    assert after == held and strip.divide([9]) == [strip]
    assert [part.cell_length for part in strip.divide([4, 9])] == [4, 5]


def test_a_sequence_is_looked_up_as_its_keys():
    assert [key.key for key in private.SequenceReader().keys("\x1b[1;2A")] == ["shift+up"]


def test_a_running_app_has_a_driver_and_tasks_and_shows_a_handlers_refusal():
    def refuse():
        raise BrickError("Not now.")

    async def script(user):
        assert isinstance(private.driver_of(user.app), HeadlessDriver)
        assert private.task_of(user.page) is user.page.task
        assert private.task_of(Static()) is None
        assert not private.crash_of(user.app)
        user.page.call_later(refuse)
        await user.until("! Not now.")

    drive(host(Static()), script)


def test_an_app_that_shares_its_process_leaves_the_streams_alone_and_is_ended_from_outside():
    async def run():
        app, before, ready = App(), sys.stdout, asyncio.Event()
        private.share_process(app)

        async def begun(pilot):
            ready.set()

        running = asyncio.create_task(app.run_async(headless=True, auto_pilot=begun))
        await ready.wait()
        assert sys.stdout is before
        private.exit_from_outside(app)
        await running
        assert app.return_code == 0

    asyncio.run(run())


@pytest.mark.parametrize("where", ["call_later", "run_worker"])
def test_a_crash_fails_a_test_with_its_own_error_whatever_is_being_waited_for(where, capfd):
    async def crash():
        raise ZeroDivisionError

    async def script(user):
        getattr(user.page, where)(crash)
        await asyncio.Event().wait()

    with pytest.raises(ZeroDivisionError):
        drive(host(Static()), script)
    assert "locals" not in capfd.readouterr().err
