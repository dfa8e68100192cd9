"""What a finger means to an app."""

from textual.app import App
from textual.containers import VerticalScroll
from textual.widgets import Input, Static, TextArea

from brick_tui.server.visit.session import TextField
from brick_tui.server.visit.touch import Touch
from brick_tui.ui.terminal.keyboard import Keyboard
from tests.server.helpers import asynchronous


class Things(App):
    CSS = "VerticalScroll, #still { height: 10; } Input, TextArea { height: 3; }"
    AUTO_FOCUS = None

    def compose(self):
        yield VerticalScroll(Static("line\n" * 50))
        yield Static(id="still")
        yield Input(max_length=5)
        yield TextArea()


def feel(touch, keys):
    messages = Keyboard().feed(keys.encode())
    return [type(meant).__name__ for message in messages for meant in touch.translate(message)]


def finger(touch, x, first, *others):
    steps = [(28, first, "M"), *((60, y, "M") for y in others), (28, (first, *others)[-1], "m")]
    return [name for how, y, end in steps for name in feel(touch, f"\x1b[<{how};{x};{y}{end}")]


@asynchronous
async def test_a_finger_taps_scrolls_or_drags_as_suits_what_is_under_it():
    async with Things().run_test(size=(80, 30)) as pilot:
        touch, listing = Touch(pilot.app), pilot.app.query_one(VerticalScroll)
        assert finger(touch, 5, 9) == ["MouseDown", "MouseUp"]
        assert finger(touch, 5, 9, 6, 2) == [] and listing.scroll_y == 7
        assert finger(touch, 5, 2, 4, 2) == [] and listing.scroll_y == 7
        assert finger(touch, 5, 19, 18, 15) == ["MouseScrollDown"] * 2
        assert finger(touch, 80, 2, 3) == ["MouseDown", "MouseMove", "MouseUp"]
        assert feel(touch, "\x1b[<0;5;9M") == ["MouseDown"]


@asynchronous
async def test_the_text_box_and_the_field_follow_each_other():
    def typed(text):
        assert feel(touch, f"\x1b[200~\x15{text}\x1b[201~") == []
        return touch.field_changed()

    async with Things().run_test(size=(80, 30)) as pilot:
        touch, screen = Touch(pilot.app), pilot.app.screen
        assert not typed("nowhere") and touch.field is None
        screen.set_focus(line := screen.query_one(Input))
        assert touch.field_changed()
        assert not typed("Zoë ") and not typed("Zo") and line.value == "Zo"
        assert typed("too\x07 long") and touch.field == TextField("too l", multiline=False)
        screen.set_focus(area := screen.query_one(TextArea))
        assert touch.field_changed() and not typed("a\n\tb") and area.text == "a\n\tb"
        screen.set_focus(None)
        assert touch.field_changed() and touch.field is None
