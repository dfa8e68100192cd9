"""The Settings screen."""

from brick_tui.core import files
from brick_tui.storage.settings import SettingsFile
from brick_tui.ui.screens.navigation import OpenSettings
from tests.ui.helpers import before_snapshot, drive, make_app


def test_each_setting_applies_and_is_stored_at_once(home):
    async def script(user):
        dark = user.style_at(0, 10).bgcolor
        await user.press("right")
        assert user.style_at(0, 10).bgcolor != dark
        await user.press("j", "left", "tab", "enter")
        await user.click("Rivals talk")
        await user.click("Helping cursor")
        await user.click((user.find("»")[0], user.find("Characters")[1]))
        assert user.screen.isascii()
        await user.press("down", "left", "tab", "shift+tab")
        assert "> Colours" in user.screen
        stored = SettingsFile(home).settings
        assert (stored.theme, stored.speed, stored.characters) == ("light", "fast", "ascii")
        assert (stored.bell, stored.remarks, stored.colours) == (False, False, "none")
        assert stored.helping_cursor

    drive(make_app(OpenSettings()), script)


def test_a_setting_that_cannot_be_stored_still_applies_and_says_so(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files, "write_text", full)

    async def script(user):
        await user.press("right")
        assert "could not be saved" in user.screen
        assert user.app.skin.theme == "light"

    drive(make_app(OpenSettings()), script)


def test_snapshot(snap_compare):
    assert snap_compare(make_app(OpenSettings()), run_before=before_snapshot())
