"""Every ruleset beside its rulebook, to play, change or build on."""

from collections import Counter
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList

from brick_tui.core.background import in_thread
from brick_tui.core.rules import Rules
from brick_tui.core.text import count
from brick_tui.rulesets import Listed, Rulesets, own_files
from brick_tui.rulesets.draft import Draft
from brick_tui.ui.screens import navigation
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.dialogs import Ask, Confirm
from brick_tui.ui.screens.lab import LabScreen, WishScreen
from brick_tui.ui.screens.reader import ReaderScreen
from brick_tui.ui.screens.rulebook import rulebook_lines
from brick_tui.ui.screens.rules.editor import EditorScreen
from brick_tui.ui.screens.rules.pictures import draw_opening, game_colour
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.reading import Reading
from brick_tui.ui.widgets.text import Columns, Line, heading, literal

UNTITLED = "My rules"
_NEED_RULES = ("play", "new", "edit", "lab", "wish")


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
        Binding("n", "new", "new house rule", tooltip="Make a house rule from these rules"),
        Binding("e", "edit", "edit", tooltip="Change this house rule"),
        Binding("r,right", "read", "read", tooltip="Read the rulebook"),
        Binding("l", "lab", "lab", tooltip="Have bots play these rules, and measure them"),
        Binding("w", "wish", "wish", tooltip="Wish for a fairer or shorter game"),
        Binding("d,delete", "delete", "delete", tooltip="Delete this house rule"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Listed] = []
        self._parents: dict[str, Rules | None] = {}
        self._draft: Draft | None = None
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
        self.spawn(self._load(), loading=True)

    def on_screen_resume(self) -> None:
        if self._may_be_stale:
            self._may_be_stale = False
            self.spawn(self._load(), loading=True)

    async def _load(self) -> None:
        wanted = self.entry.name if self.entry else ""
        if self._draft and self._draft.path:
            wanted, self._draft = self._draft.path.stem, None
        self.entries, self._parents = await in_thread(partial(_read_all, Rulesets(self.app.home)))
        names = [entry.name for entry in self.entries]
        at = names.index(wanted) if wanted in names else None
        self.query_one(Choices).show(map(self._row, self.entries), at)
        self.query_one(TitleBar).note = count(len(self.entries), "ruleset")
        self._show_book()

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
            mark = literal("• ", f"{game_colour(entry.rules)}_text", bold=True)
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
            self.spawn(self._load(), loading=True)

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
            self.app.push_screen(LabScreen(entry.rules, self._parents[entry.name], entry.name))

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
        self._draft = draft
        self.ask(EditorScreen(draft), lambda _: self.spawn(self._load(), loading=True))

    def action_delete(self) -> None:
        if entry := self.entry:
            text = f"Delete {self._name_of(entry)}? Saved games keep their own copy of the rules."
            question = Confirm("Delete", text, "Delete", "Keep")
            self.ask(question, lambda _: self.spawn(self._delete(entry), loading=True))

    async def _delete(self, entry: Listed) -> None:
        kept = await in_thread(partial(own_files.delete, self.app.home, entry.path))
        await self._load()
        self.say(f"Deleted. To get it back, rename {kept.name}." if kept else "Deleted.")


def _read_all(rulesets: Rulesets) -> tuple[list[Listed], dict[str, Rules | None]]:
    entries = rulesets.listed()
    return entries, {each.name: each.chain.parent() for each in entries if each.chain}
