"""Sending a ruleset or an adventure as one file, and taking one in."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Button, Static, TextArea

from brick_tui.core.background import in_thread
from brick_tui.core.errors import RulesetError
from brick_tui.rulesets import sharing
from brick_tui.ui.screens.base import LOADING, BrickScreen
from brick_tui.ui.screens.dialogs import Ask, Tell
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.choices import Brick, Bricks
from brick_tui.ui.widgets.text import literal

_MAX_PATH = 1000
_CONTROL_CODES = re.compile(r"[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")
_CSS = """
    NAME > #about { margin: 1 2 0 2; }
    NAME > .panel { height: 1fr; margin: 1 2; }
    NAME > Bricks { margin-bottom: 1; }
"""


def _path_in(typed: str) -> str:
    """A file that is dragged onto a terminal comes in quotes, or with its spaces escaped."""
    path = os.path.expanduser(typed.strip("'\"").replace("\\ ", " "))  # noqa: PTH111 (never raises)
    return str(Path(path).absolute())


def save_as(screen: BrickScreen[Any], text: str, file_name: str, advice: str) -> None:
    async def save(typed: str) -> None:
        if not typed or os.path.lexists(_path_in(typed)):
            raise RulesetError("Give a name that no file or folder has yet.")
        wrote = await in_thread(partial(sharing.deliver, text, _path_in(typed)))
        screen.call_later(screen.say, f"{wrote}. {advice}")

    where = str(Path("~", file_name))
    screen.app.push_screen(Ask("Save as a file", "Where shall it go?", where, _MAX_PATH, save))


class ExportScreen(BrickScreen[None]):
    DEFAULT_CSS = _CSS.replace("NAME", "ExportScreen")
    AUTO_FOCUS = "Brick"

    def __init__(self, title: str, text: str, file_name: str) -> None:
        super().__init__()
        self._title, self._text, self._file_name = title, text, file_name

    def compose(self) -> ComposeResult:
        yield TitleBar(f"Export · {self._title}")
        about = "Send this to a friend. They choose Import, and it plays just the same."
        yield Static(about, id="about")
        with VerticalScroll(Static(literal(self._text)), classes="panel") as sheet:
            sheet.border_title = literal(self._file_name)
        saving = [] if self.app.home.confined else [Brick("Save as a file", "save")]
        yield Bricks(*saving, Brick("Copy", "copy"))
        yield KeyBar()

    @on(Button.Pressed, "#copy")
    def _copy(self) -> None:
        self.app.copy_to_clipboard(self._text)
        self.say("Copied, if your terminal allows it. Paste it into a message.")

    @on(Button.Pressed, "#save")
    def _save(self) -> None:
        save_as(self, self._text, self._file_name, "Send that file.")


class PasteField(TextArea):
    DEFAULT_CSS = """
    PasteField, PasteField:focus { border: none; background: $panel; scrollbar-size-horizontal: 0; }
    """
    takes_whole_pastes = True

    def __init__(self) -> None:
        super().__init__(soft_wrap=False, show_line_numbers=True, classes="panel")
        self.border_title = "Paste here"
        self.cursor_blink = self.highlight_cursor_line = False

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()  # the screen checks it first


class ImportScreen(BrickScreen[Path]):
    """`take` is given the text, and its file if it has one. It gives where that is now kept."""

    DEFAULT_CSS = _CSS.replace("NAME", "ImportScreen")
    AUTO_FOCUS = "PasteField"

    def __init__(self, noun: str, take: Callable[[str, Path | None], Path]) -> None:
        super().__init__()
        self._noun, self._take = noun, take

    def compose(self) -> ComposeResult:
        yield TitleBar("Import")
        about = f"Paste the whole {self._noun}. Nothing of your own will be changed."
        yield Static(about, id="about")
        yield PasteField()
        opening = [] if self.app.home.confined else [Brick("Open a file instead", "open")]
        yield Bricks(Brick("Import", "import"), *opening)
        yield KeyBar()

    def on_paste(self, event: events.Paste) -> None:
        sharing.check_length(event.text)
        self.query_one(PasteField).text = _CONTROL_CODES.sub("", event.text)
        self.query_one("#import").focus()

    @on(Button.Pressed, "#import")
    def _import_pasted(self) -> None:
        if not (text := self.query_one(PasteField).text).strip():
            self.query_one(PasteField).focus()
            raise RulesetError("Nothing has been pasted yet.")
        self._import(lambda: (text, None))

    @on(Button.Pressed, "#open")
    def _ask_for_file(self) -> None:
        def opened(typed: str) -> None:
            self._import(partial(sharing.read_incoming, _path_in(typed)))

        about = "Type where the file is, or drag it onto this window."
        self.ask(Ask("Open a file", about, limit=_MAX_PATH), opened)

    @work(group=LOADING)
    async def _import(self, read: Callable[[], tuple[str, Path | None]]) -> None:
        try:
            self.close(await in_thread(lambda: self._take(*read())))
        except RulesetError as error:
            self.app.push_screen(Tell("This cannot be imported", str(error)))
