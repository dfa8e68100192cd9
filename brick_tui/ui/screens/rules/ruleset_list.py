"""Every ruleset beside its rulebook, to play, change or build on."""

from collections import Counter
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList

from brick_tui.core.background import in_thread
from brick_tui.core.text import count
from brick_tui.games import GAMES
from brick_tui.rulesets import Listed, Rulesets, own_files, sharing
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.lookup import SUFFIX, name_of
from brick_tui.ui.screens import navigation
from brick_tui.ui.screens.base import LOADING, BrickScreen
from brick_tui.ui.screens.dialogs import Ask, Confirm
from brick_tui.ui.screens.lab import LabScreen, WishScreen
from brick_tui.ui.screens.reader import ReaderScreen
from brick_tui.ui.screens.rulebook import rulebook_lines
from brick_tui.ui.screens.rules.editor import EditorScreen
from brick_tui.ui.screens.rules.pictures import draw_opening
from brick_tui.ui.screens.rules.sharing import ExportScreen, ImportScreen, save_as
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.reading import Reading
from brick_tui.ui.widgets.text import Columns, Line, heading, literal

UNTITLED = "My rules"
_GAME_COLOURS = dict(zip(GAMES, cycle(("green", "orange"))))
_NEED_RULES = ("play", "new", "edit", "lab", "wish", "export", "print")


class _RulesetChoices(Choices):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "select", "play"),
        Binding(
            "pagedown,space", "screen.scroll_book(1)", show=False, tooltip="Scroll the rulebook"
        ),
        Binding("pageup", "screen.scroll_book(-1)", show=False),
    ]


class RulesScreen(BrickScreen[None]):
    DEFAULT_CSS = """
    RulesScreen > Horizontal { margin: 1 0; }
    RulesScreen #list { width: 34%; min-width: 38; max-width: 48; height: 100%; margin-right: 1; }
    RulesScreen #list Choices { height: 1fr; max-height: 100%; }
    RulesScreen #book Drawing { height: 50%; min-height: 11; margin-bottom: 1; }
    RulesScreen #book Reading { height: 1fr; }
    RulesScreen #book.-reading Drawing { display: none; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "play", show=False),
        Binding("n", "new", "new", tooltip="Make a house rule from these rules"),
        Binding("e", "edit", "edit", tooltip="Change this house rule"),
        Binding("r,right", "read", "read", tooltip="Read the rulebook"),
        Binding("x", "export", "export", tooltip="Export these rules, to send them to someone"),
        Binding("i", "import", "import", tooltip="Import or paste rules that someone has sent"),
        Binding("k", "print", "print", tooltip="Make a kit to print, for real bricks"),
        Binding("l", "lab", "lab", tooltip="Have bots play these rules, and measure them"),
        Binding("w", "wish", "wish", tooltip="Wish for a fairer or shorter game"),
        Binding("d,delete", "delete", "delete", tooltip="Delete this house rule"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Listed] = []
        self._may_be_stale = False

    def compose(self) -> ComposeResult:
        yield TitleBar("Rules")
        with Horizontal():
            with Vertical(id="list", classes="panel") as shelf:
                shelf.border_title = literal("Rulesets")
                yield _RulesetChoices(one_click=False)
            with Vertical(id="book", classes="panel"):
                yield Drawing(paper="panel")
                yield Reading()
        yield KeyBar()

    def on_mount(self) -> None:
        self.query_one(Reading).can_focus = False
        self._load()

    def on_screen_resume(self) -> None:
        if self._may_be_stale:
            self._may_be_stale = False
            self._load()

    @work(group=LOADING)
    async def _load(self, path: Path | None = None, message: str = "") -> None:
        wanted = name_of(path) if path else self.entry and self.entry.name
        self.entries = await in_thread(Rulesets(self.app.home).listed)
        names = [entry.name for entry in self.entries]
        at = names.index(wanted) if wanted in names else None
        self.query_one(Choices).show(map(self._row, self.entries), at)
        self.query_one(TitleBar).note = count(len(self.entries), "ruleset")
        self._show_book()
        if message:
            self.say(message)

    @property
    def entry(self) -> Listed | None:
        at = self.query_one(Choices).highlighted if self.entries else None
        return None if at is None else self.entries[at]

    def _name_of(self, entry: Listed) -> str:
        """Its own name, or its file's if that would not tell it from another."""
        if entry.rules is None:
            return entry.name
        namesakes = Counter(other.rules.name for other in self.entries if other.rules)
        return entry.rules.name if entry.bundled or namesakes[entry.rules.name] == 1 else entry.name

    def _row(self, entry: Listed) -> Columns:
        if entry.rules is None:
            mark, tag = literal("! ", "bad", bold=True), literal("broken", "bad")
        else:
            mark = literal("• ", f"{_GAME_COLOURS[entry.rules.game]}_text", bold=True)
            tag = literal("" if entry.bundled else "yours", "dim")
        return Columns((mark + literal(self._name_of(entry)), tag))

    def _lines_of(self, entry: Listed) -> list[Line]:
        home = self.app.home
        if entry.rules is None:
            mistakes = entry.error.replace(f"{home.show(entry.path)}, line", "Line").split("\n  ")
            lines = [heading("These rules cannot be played yet")]
            lines += [Line(text, label="! ") for text in mistakes[len(mistakes) > 1 :]]
            lines += [Line(), Line("Fix the file, and press Enter to check it again.")]
        else:
            lines = [Line(entry.rules.description, bold=True), Line()]
            lines += rulebook_lines(entry.rules)
        if not home.confined and not (entry.bundled and entry.rules):
            lines += [Line(), Line(f"The file is {entry.path}", "dim")]
        return lines

    def _show_book(self) -> None:
        if entry := self.entry:
            book = self.query_one("#book")
            book.border_title = literal(self._name_of(entry))
            book.set_class(entry.rules is None, "-reading")
            self.query_one(Drawing).show(partial(draw_opening, entry.rules))
            self.query_one(Reading).show(self._lines_of(entry))
        self.refresh_bindings()

    def on_option_list_option_highlighted(self) -> None:
        self._show_book()

    def on_option_list_option_selected(self, _: OptionList.OptionSelected) -> None:
        if self.entry and self.entry.rules:
            self.action_play()
        else:
            self._load()

    def on_click(self, event: events.Click) -> None:
        if isinstance(event.widget, Drawing):
            self.action_read()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        entry = self.entry
        if action in _NEED_RULES:
            return bool(entry and entry.rules)
        return action != "delete" or bool(entry and not entry.bundled)

    def action_scroll_book(self, by: int) -> None:
        """The picture makes way once the reading begins."""
        book, reading = self.query_one("#book"), self.query_one(Reading)
        if (by > 0) != book.has_class("-reading") and not reading.scroll_y:
            book.toggle_class("-reading")
        else:
            reading.scroll_relative(y=by * (reading.size.height - 1), animate=False)

    def action_play(self) -> None:
        if self.entry:
            self._may_be_stale = True
            self.go(navigation.SetUp(self.entry.rules))

    def action_read(self) -> None:
        if entry := self.entry:
            self.app.push_screen(ReaderScreen(self._name_of(entry), self._lines_of(entry)))

    def action_lab(self) -> None:
        if (entry := self.entry) and entry.rules:
            self._may_be_stale = True
            self.app.push_screen(
                LabScreen(entry.rules, entry.chain.parent() if entry.chain else None, entry.name)
            )

    def action_wish(self) -> None:
        if (entry := self.entry) and entry.rules:
            self._may_be_stale = True
            self.app.push_screen(WishScreen(entry.rules, entry.name))

    def action_new(self) -> None:
        if entry := self.entry:
            own_files.check_room(self.app.home)
            text = f"It starts out just like {self._name_of(entry)}. What shall it be called?"
            self.ask(Ask("New house rule", text, UNTITLED), partial(self._start, entry.name))

    def _start(self, parent: str, title: str) -> None:
        self._edit(Draft.new(self.app.home, parent, title or UNTITLED))

    def action_edit(self) -> None:
        if self.entry and not self.entry.bundled:
            self._edit(Draft.open(self.app.home, self.entry.name))
        else:
            self.action_new()

    def _edit(self, draft: Draft) -> None:
        self.ask(EditorScreen(draft), lambda _: self._load(draft.path))

    def action_delete(self) -> None:
        if entry := self.entry:
            text = f"Delete {self._name_of(entry)}? Saved games keep their own copy of the rules."
            question = Confirm("Delete", text, "Delete", "Keep")
            self.ask(question, lambda _: self._delete(entry))

    @work(group=LOADING, description="")
    async def _delete(self, entry: Listed) -> None:
        kept = await in_thread(partial(own_files.delete, self.app.home, entry.path))
        self._load(message=f"Deleted. To get it back, rename {kept.name}." if kept else "Deleted.")

    def action_export(self) -> None:
        if (entry := self.entry) and entry.rules:
            text = sharing.export_text(entry.rules)
            self.app.push_screen(ExportScreen(entry.rules.name, text, f"{entry.name}{SUFFIX}"))

    def action_import(self) -> None:
        def take(text: str, path: Path | None) -> Path:
            return sharing.import_text(self.app.home, text, path=path)

        message = "These rules are yours now. Press Enter to play them."
        self.ask(ImportScreen("house rule", take), partial(self._load, message=message))

    @work(group=LOADING)
    async def action_print(self) -> None:
        from brick_tui.rulesets import kit  # its templates are slow to load

        if (entry := self.entry) and entry.rules:
            page = await in_thread(partial(kit.page, entry.rules))
            advice = "Open it in a web browser, and print it from there."
            if self.app.home.confined:
                self.app.copy_to_clipboard(page)
                self.say(f"Copied. Paste it into a text file called kit.html. {advice}")
            else:
                save_as(self, page, f"{entry.name}.html", advice)
