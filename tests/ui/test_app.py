"""What holds on every screen: keys in order, any layout, text as text, and each app's own skin."""

import asyncio
import re

import pytest
from textual import events, work
from textual.widgets import Input, Static

from brick_tui.core.errors import BrickError
from brick_tui.ui.art.dice import Shown
from brick_tui.ui.screens.base import LOADING
from brick_tui.ui.screens.dialogs import Ask, Choose, Confirm, Offer, Tell
from brick_tui.ui.screens.navigation import Play
from brick_tui.ui.screens.reader import ReaderScreen
from brick_tui.ui.terminal.abilities import terminal_of
from brick_tui.ui.widgets.bars import TitleBar
from brick_tui.ui.widgets.dice_tray import DiceTray, Tray
from brick_tui.ui.widgets.form import Form, Row
from brick_tui.ui.widgets.text import Line
from tests.ui import positions
from tests.ui.helpers import User, drive, host, make_app

HOSTILE = "[/x] [b]$a\x1b[31m"
SHOWN = "[/x] [b]$a[31m"


def test_keys_typed_ahead_reach_the_screen_that_earlier_keys_open():
    answers = []

    async def script(user):
        menu = user.page
        ask = lambda _: menu.ask(Ask("Name"), answers.append)  # noqa: E731
        menu.ask(Choose("Do", [Offer("a", 1), Offer("b", 2)]), ask)
        user.send("j", "enter", *"Ada Byron", "ctrl+w", *"King", "enter", "?")
        await user.until("Credits")
        assert answers == ["Ada King"]

    drive(make_app(), script)


def test_keys_wait_for_a_screen_that_is_loading():
    async def script(user):
        loaded = asyncio.Event()
        user.page.run_worker(loaded.wait, group=LOADING)
        user.send("?")
        await asyncio.sleep(0.05)
        assert "Credits" not in user.screen
        loaded.set()
        await user.until("Credits")

    drive(make_app(), script)


@pytest.mark.parametrize("key", ["h", "H", "р", "Р", "η", "י"])
def test_the_h_key_hints_on_any_layout(key):
    async def script(user):
        await user.press(key)
        await user.until("Hint: ")

    drive(make_app(Play(positions.creep())), script)


def test_a_field_takes_other_alphabets_as_they_are_and_a_paste_as_one_line():
    async def script(user):
        user.app.push_screen(Ask("Name"))
        await user.type("Пётр jk")
        user.app.post_message(events.Paste(" a\nb\x1b"))
        await user.handled()
        assert user.page.query_one(Input).value == "Пётр jka b"

    drive(make_app(), script)


@pytest.mark.parametrize(
    "screen",
    [
        lambda: Confirm(HOSTILE, HOSTILE, HOSTILE),
        lambda: Tell(HOSTILE, HOSTILE),
        lambda: Ask(HOSTILE, HOSTILE, HOSTILE),
        lambda: Choose(HOSTILE, [Offer(HOSTILE, 1, HOSTILE)]),
        lambda: ReaderScreen(HOSTILE, [Line(HOSTILE, label=HOSTILE)]),
    ],
)
def test_text_is_never_markup(screen):
    async def script(user):
        user.app.push_screen(screen())
        await user.handled()
        assert user.screen.count(SHOWN) >= 2
        assert "\x1b" not in user.screen

    drive(make_app(), script)


def test_a_question_stays_open_to_say_why_an_answer_will_not_do():
    def check(answer):
        if answer != "yes":
            raise BrickError("Say yes.")

    async def script(user):
        answers = []
        user.page.ask(Ask("Well?", check=check), answers.append)
        await user.press("enter")
        assert "Say yes." in user.screen
        await user.press(*"yes", "enter")
        assert answers == ["yes"]

    drive(make_app(), script)


def test_the_palette_runs_a_screens_commands_and_takes_no_screenshot():
    async def script(user):
        titles = [command.title for command in user.app.get_system_commands(user.page)]
        assert "Undo your last move" in titles
        assert not any("creenshot" in title for title in titles)
        user.send("ctrl+p", *"whole story", "enter")
        await user.until("The story so far")

    drive(make_app(Play(positions.creep())), script)


def test_selected_text_is_copied_and_then_ctrl_c_quits():
    async def script(user):
        user.app.push_screen(ReaderScreen("Code", [Line("Tell them K7MQ2 today")]))
        await user.handled()
        x, y = user.find("K7MQ2")
        await user.drag((x, y), (x + 4, y))
        assert user.app.clipboard == "K7MQ2"
        await user.press("ctrl+c")
        assert user.app.return_code is None
        await user.press("ctrl+c")
        assert user.app.return_code == 0

    drive(make_app(), script)


def test_apps_in_one_process_each_keep_to_their_own_terminal(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")

    async def sent(**looks):
        async with make_app(Play(positions.creep()), **looks).run_test() as pilot:
            user = User(pilot)
            await user.press("m")
            text = "".join(strip.render(user.app.console) for strip in user.strips)
        return text, {c for codes in re.findall(r"\x1b\[([\d;]*)m", text) for c in codes.split(";")}

    async def in_turn():
        return [await sent(colours=n, unicode=n > 0) for n in (256, 16, 0, 256)]

    (_, rich), (_, sixteen), (ascii_text, none), (text, again) = asyncio.run(in_turn())
    assert "38" in rich and again == rich and not text.isascii()
    assert all(re.fullmatch(r"0|1|7|[349][0-7]|10[0-7]", code) for code in sixteen)
    assert none == {"0", "1", "7"} and ascii_text.isascii()


def contrast(*colours):
    """By WCAG's measure, between two of the Linux console's colours."""

    def light(number):
        levels = [170 * (number >> bit & 1) + 85 * (number >= 8) for bit in range(3)]
        levels[1] = 85 if number == 3 else levels[1]
        linear = [((level / 255 + 0.055) / 1.055) ** 2.4 * bool(level) for level in levels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(map(light, colours)) / min(map(light, colours))


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_all_can_be_read_on_the_linux_console(theme):
    def check(user):
        for text, style, _ in (segment for strip in user.strips for segment in strip):
            assert all(c.isascii() or c in "─│┌┐└┘█·•×…←↑→↓«»" for c in text), text
            if text.strip():
                assert style.bgcolor.number < 8
                assert contrast(style.color.number | 8 * bool(style.bold), style.bgcolor.number) > 3

    async def script(user):
        check(user)
        chosen = user.style_at(*user.find("New game"))
        assert not chosen.bold and contrast(chosen.color.number, chosen.bgcolor.number) > 7
        for match in (positions.party(), positions.warriors()):
            user.app.post_message(Play(match))
            await user.settle()
            check(user)

    drive(make_app(terminal=terminal_of({"TERM": "linux"}, True), theme=theme), script)


def test_a_drag_may_begin_and_end_on_any_row_of_a_page():
    async def script(user):
        user.app.push_screen(ReaderScreen("Page", [Line("One"), Line(), Line("Two"), Line()]))
        await user.handled()
        x, y = user.find("One")
        for first, last in ((1, 1), (3, 3), (9, 9), (9, 12), (12, 2)):
            await user.drag((x, y + first), (x + 5, y + last))
        await user.drag((x, y), (x + 9, y + 9))
        assert user.app.clipboard.split() == ["One", "Two"]

    drive(make_app(), script)


def test_or_below_the_text_of_any_other_widget():
    words = Static("One\n")
    words.styles.height = 9

    async def script(user):
        for y in range(4):
            await user.drag((0, y), (5, y))
        assert user.app.clipboard == "One"

    drive(host(words), script)


def test_a_screens_work_ends_before_its_widgets_go():
    class Busy(ReaderScreen):
        @work
        async def on_mount(self):
            while True:
                self.query_one(TitleBar).note += "."
                await asyncio.sleep(0)

    async def script(user):
        await user.app.push_screen(Busy("Busy", []))
        await user.app.pop_screen()
        await user.settle()
        assert "New game" in user.screen

    drive(make_app(), script)


def test_every_command_can_be_tapped_even_if_the_bar_has_no_room_for_it():
    async def script(user):
        assert "l story" not in user.screen
        await user.click("More")
        await user.click("Read the whole story")
        await user.click("Esc back")
        await user.click("? help")
        assert "keys and rules" in user.screen

    drive(make_app(Play(positions.creep())), script)


def test_the_dice_tray_alone_shows_its_dice_and_says_which_is_clicked():
    tray = DiceTray(Tray((Shown(12), Shown(34, spent=True))))

    async def script(user):
        for target in ("12", "Dice"):
            await user.click(target)
        assert user.app.heard == [DiceTray.Clicked(0), DiceTray.Clicked(None)]

    drive(host(tray), script)


def test_a_form_alone_steps_by_keys_and_by_its_arrows():
    form = Form([Row("size", "Size", "big"), Row("go", "Start", steps=False)])

    async def script(user):
        await user.press("left", "enter", "j", "enter")
        await user.click("«")
        heard = [m for m in user.app.heard if isinstance(m, Form.Stepped | Form.Entered)]
        back, on = Form.Stepped("size", -1), Form.Stepped("size", 1)
        assert heard == [back, on, Form.Entered("go"), back]

    drive(host(form), script)


def test_tasks_do_not_start_before_they_are_stored_on_any_python(monkeypatch):
    def eager(loop, coroutine, **options):
        return asyncio.Task(coroutine, loop=loop, **options)

    async def report(pilot):
        pilot.app.exit()
        factories.append(asyncio.get_running_loop().get_task_factory())

    monkeypatch.setattr(asyncio, "eager_task_factory", eager, raising=False)
    factories = []
    asyncio.run(make_app().run_async(headless=True, auto_pilot=report))
    assert factories == [None]
