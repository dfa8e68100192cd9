"""The twist builder, and sharing, as they are used on the Rules screen."""

import random
from dataclasses import replace

import pytest
from textual import events

from brick_tui import load_ruleset
from brick_tui.rulesets.sharing import export_text
from brick_tui.ui.screens import navigation
from tests.ui.helpers import drive, make_app


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr("brick_tui.ui.screens.rules.builder_screen.TRIES", 2)


def test_a_twist_is_built_by_keys_and_clicks_and_tried_by_bots():
    async def script(user):
        await user.settle()
        user.send("n", "enter", "tab", "enter", *"Night", "enter", "enter")
        await user.until("When does it happen?")
        for target in ("explodes", "always", "the round", "is at least", "is every"):
            await user.until(target)
            await user.click(target)
            await user.until(lambda: not any(w.group == "loading" for w in user.app.workers))
        user.send("right", "1", "2", "enter", "u", "3", "enter", "down", "enter")
        await user.until("What happens?")
        await user.press(
            *"damx", "enter", "down", "up", "right", "right", "right", "enter", "enter"
        )
        await user.press("delete")
        await user.until("tried in 2 games")
        assert "3rd" in user.screen and "Night. " in user.screen
        await user.press("escape", "s")
        await user.until("Saved as")
        await user.press("d")
        assert not user.page.draft.rules.twists

    drive(make_app(navigation.OpenRules()), script)
    night = load_ruleset("my-rules").twists["night"]
    assert (night.when, night.if_, night.do) == ("attack", ("round % 3 == 0",), ("damage += 1",))


def test_a_visitor_pastes_a_ruleset_and_copies_it_out_again(home):
    rules = load_ruleset("warriors-dragons").model_copy(update={"name": "[b]Sent"})

    async def paste(user, text):
        user.app.post_message(events.Paste(text))
        await user.handled()
        await user.press("enter")
        await user.settle()

    async def script(user):
        await user.settle()
        await user.press("i")
        assert "file" not in user.screen
        await paste(user, 'extends = "creep"\r\x1b[2Jblocs = 1')
        assert "line 2" in user.screen
        await user.press("enter", "shift+tab")
        await paste(user, export_text(rules))
        assert user.page.entry.rules == rules
        await user.press("x", "enter")
        assert user.app.clipboard == export_text(rules) and "Save as" not in user.screen

    drive(make_app(navigation.OpenRules(), home=replace(home, confined=True)), script)


@pytest.mark.slow
def test_files_are_exported_printed_and_imported_but_never_overwritten(home, tmp_path):
    sent, kit = tmp_path / "sent rules.toml", tmp_path / "kit.html"

    async def script(user):
        await user.settle()
        user.send("k", *str(kit), "enter")
        await user.until("print it")
        user.send("x", "enter", *str(kit), "enter")
        await user.until("no file or folder has yet")
        user.send("ctrl+u", *str(sent), "enter")
        await user.until("Send that file")
        user.send("escape", "i", "shift+tab", "enter", *f"'{sent}'", "enter")
        await user.until("yours now")

    drive(make_app(navigation.OpenRules()), script)
    assert "<html" in kit.read_text(encoding="utf-8")
    assert load_ruleset("sent-rules") == load_ruleset("creep")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_builder_survives_any_keys_and_the_rules_stay_playable(seed):
    chance = random.Random(seed)
    keys = [*"07u[{²", *["down", "down", "enter", "right"] * 4, "up", "end", "delete", "pagedown"]

    async def script(user):
        await user.settle()
        user.send(
            *["end"] * (seed % 2), "n", "enter", *["tab"] * (seed + 1), "end", "enter", "enter"
        )
        await user.until("In the rulebook")
        builder = user.page
        for _ in range(12):
            user.send(*chance.choices(keys, k=10))
            await user.until(lambda: not any(w.group == "loading" for w in user.app.workers))
            if user.page is not builder:
                await user.press("escape")
            assert builder.draft.rules

    drive(make_app(navigation.OpenRules()), script)
