"""Every ruleset beside its rulebook, to play, change or build on."""

from collections import Counter
from functools import partial

from brick_tui.core.background import in_thread
from brick_tui.core.rules import Rules
from brick_tui.core.text import count
from brick_tui.rulesets import Listed, Rulesets, own_files
from brick_tui.rulesets.draft import Draft
from brick_tui.ui.kit import (
    Ask,
    Canvas,
    Confirm,
    Key,
    Line,
    ListView,
    Page,
    Reader,
    Rect,
    TextView,
    frame,
    heading,
    message_line,
    panel,
    soft,
)
from brick_tui.ui.kit.reader import READING_WIDTH
from brick_tui.ui.screens.rulebook import rulebook_lines
from brick_tui.ui.screens.rules.editor import EditorScreen, open_lab
from brick_tui.ui.screens.rules.pictures import draw_opening, game_colour

LIST_WIDTH = 36
PICTURE_ROWS = 11
SCROLL_ROWS = 7


class RulesScreen(Page):
    def __init__(self) -> None:
        self.entries: list[Listed] = []
        self.cursor = ListView()
        self.book = TextView()
        self._in_book: tuple[Listed, int] | None = None
        self._parents: dict[str, Rules | None] = {}
        self._draft: Draft | None = None

    def opened(self) -> None:
        self.spawn(self._load())

    def uncovered(self) -> None:
        self.spawn(self._load())

    async def _load(self) -> None:
        entries, self._parents = await in_thread(partial(_read_shelf, Rulesets(self.app.home)))
        wanted = self.entry.name if self.entries else ""
        if self._draft and self._draft.path:
            wanted, self._draft = self._draft.path.stem, None
        self.entries = entries
        self.cursor.resize(len(entries))
        names = [entry.name for entry in entries]
        if wanted in names:
            self.cursor.select(names.index(wanted))

    @property
    def entry(self) -> Listed:
        return self.entries[self.cursor.index]

    def keys(self) -> list[Key]:
        if not self.entries:
            return []
        entry, keys = self.entry, []
        if entry.rules:
            parent = self._parents.get(entry.name)
            keys += [
                Key("enter p", "play", partial(self.app.set_up, entry.rules)),
                Key("n", "new house rule", self._ask_name),
                Key("e", "edit", self._edit, not entry.bundled),
                Key("l", "lab", partial(open_lab, self.app, entry.rules, parent)),
            ]
        else:
            keys.append(Key("enter", "check again", self.opened))
        keys.append(Key("r right", "read", self._read))
        if not entry.bundled:
            keys.append(Key("d delete", "delete", self._ask_delete))
        return [
            *keys,
            Key(
                "pagedown space",
                "scroll the rulebook",
                partial(self.book.scroll, SCROLL_ROWS),
                False,
            ),
            Key("pageup", "", partial(self.book.scroll, -SCROLL_ROWS)),
            *self.cursor.keys(),
        ]

    def _activate(self) -> object:
        return self.keys()[0].action()

    def _read(self) -> None:
        self.app.open_page(Reader(self._title(self.entry), self._lines(self.entry, READING_WIDTH)))

    def _ask_name(self) -> None:
        entry = self.entry
        text = f"It starts out just like {self._title(entry)}. What shall it be called?"
        start = partial(self._start, entry.name)
        self.app.open_page(Ask("New house rule", text, start, "My rules"))

    def _start(self, parent: str, title: str) -> None:
        own_files.check_room(self.app.home)
        self._open_editor(Draft.new(self.app.home, parent, title or "My rules"))

    def _edit(self) -> None:
        if self.entry.bundled:
            self._ask_name()
        else:
            self._open_editor(Draft.open(self.app.home, self.entry.name))

    def _open_editor(self, draft: Draft) -> None:
        self._draft = draft
        self.app.open_page(EditorScreen(draft))

    def _ask_delete(self) -> None:
        entry = self.entry
        text = f"Delete {self._title(entry)}? Saved games keep their own copy of the rules."
        self.app.open_page(Confirm("Delete", text, partial(self._delete, entry), "Delete", "Keep"))

    async def _delete(self, entry: Listed) -> None:
        kept = await in_thread(partial(own_files.delete, self.app.home, entry.path))
        await self._load()
        self.say(f"Deleted. To get it back, rename {kept.name}." if kept else "Deleted.")

    def _title(self, entry: Listed) -> str:
        """Its own name, or its file's if that would not tell it from another."""
        if entry.rules is None:
            return entry.name
        namesakes = Counter(other.rules.name for other in self.entries if other.rules)
        is_clear = entry.bundled or namesakes[entry.rules.name] == 1
        return entry.rules.name if is_clear else entry.name

    def _lines(self, entry: Listed, width: int) -> list[Line]:
        home = self.app.home
        if entry.rules is None:
            mistakes = entry.error.replace(f"{home.show(entry.path)}, line", "Line").split("\n  ")
            lines = [heading("These rules cannot be played yet")]
            lines += [Line(text, label="! ") for text in mistakes[len(mistakes) > 1 :]]
        else:
            lines = [Line(entry.rules.description, bold=True), Line()]
            lines += rulebook_lines(entry.rules, self._parents.get(entry.name))
        if not home.confined and not (entry.bundled and entry.rules):
            lines += [Line(), Line(f"The file is {entry.path}", "dim")]
        return lines

    def draw(self, canvas: Canvas) -> None:
        body = frame(canvas, self, "Rules", count(len(self.entries), "ruleset"))
        left, right = body.split_x(max(LIST_WIDTH, body.width // 3), gap=1)
        shelf = panel(canvas, left, "Rulesets")
        shelf = shelf._replace(x=left.x, width=left.width - 1)
        self.cursor.draw(canvas, shelf, partial(self._draw_entry, canvas), self._activate)
        if self.entries:
            self._draw_book(canvas, right, self.entry)
        message_line(canvas, self.message)

    def _draw_book(self, canvas: Canvas, area: Rect, entry: Listed) -> None:
        rules = entry.rules
        inside = panel(canvas, area, self._title(entry), game_colour(rules) if rules else "raised")
        if (entry, inside.width) != self._in_book:
            self._in_book = (entry, inside.width)
            self.book = TextView(self._lines(entry, inside.width))
        if rules and not self.book.first:  # it makes way once the reading begins
            picture, inside = inside.split_y(max(PICTURE_ROWS, inside.height // 2), gap=1)
            draw_opening(canvas, picture, rules)
            canvas.zone(picture, self._read, scroll=self.book.scroll)
        self.book.draw(canvas, inside)

    def _draw_entry(self, canvas: Canvas, area: Rect, index: int, ink: str) -> None:
        entry = self.entries[index]
        tag = "broken" if entry.rules is None else "" if entry.bundled else "yours"
        colour = f"{game_colour(entry.rules)}_text" if entry.rules else "bad"
        canvas.line(area, "•" if entry.rules else "!", soft(ink, colour), bold=True)
        title = Rect(area.x + 2, area.y, area.width - 2 - len(tag) - bool(tag), 1)
        canvas.line(title, self._title(entry), ink)
        canvas.line(area, tag, soft(ink, "dim" if entry.rules else "bad"), align="right")


def _read_shelf(rulesets: Rulesets) -> tuple[list[Listed], dict[str, Rules | None]]:
    entries = rulesets.listed()
    return entries, {e.name: rulesets.chain(e.name).parent() for e in entries if e.rules}
