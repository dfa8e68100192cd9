"""The lobby: one's own games, the ways to a new one, and other people's open tables."""

from typing import ClassVar, NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, OptionList

from brick_tui.server.lobby import wording
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.screens.arrivals import Arrivals
from brick_tui.server.screens.bricks import copy, people_at
from brick_tui.server.screens.guest_code import GuestScreen
from brick_tui.server.screens.open_table import OpenTableScreen
from brick_tui.server.screens.table_preview import Preview, TablePreview
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.glyphs import fit
from brick_tui.ui.art.lettering import draw_baseplate
from brick_tui.ui.games import GAME_UIS
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.dialogs import Ask
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.text import Columns, literal

REFRESH_SECONDS = 1.0
FINISHED_SHOWN = 5
LISTED_SHOWN = 30
LOWEST_SCENERY, TALLEST_SCENERY = 8, 16
LONGEST_CODE = 12  # with any spaces and dashes


class Item(NamedTuple):
    title: str
    line: str
    status: str = ""
    shared: SharedTable | None = None


OPEN = Item("Open a table", "Pick the game, and invite your friends")
JOIN = Item("Join with a code", "Type the code that a friend gave you")
ABOUT = {
    OPEN: "Choose any ruleset, and who sits where: you, friends or bots. The game is saved after "
    "every move, so it can be played over days.",
    JOIN: "Whoever opens a table sees its code. With it you take a free seat, or watch if the "
    "table is full.",
}


class LobbyScreen(BrickScreen[None]):
    DEFAULT_CSS = """
    LobbyScreen { align-horizontal: center; }
    LobbyScreen > Horizontal { max-width: 110; }
    LobbyScreen #tables { margin-right: 1; padding: 0; }
    LobbyScreen Choices { height: auto; max-height: 100%; }
    LobbyScreen #tables > Drawing { min-height: 0; }
    LobbyScreen TablePreview { width: 30; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "watch", "watch", tooltip="Watch, without taking a seat"),
        Binding("n", "open", "open a table", tooltip="Open a table"),
        Binding("e", "join", "enter a code", tooltip="Join a table by its code"),
        Binding("c", "copy", "copy code", tooltip="Copy this table's code"),
        Binding("g", "guest", "guest code", tooltip="Show your guest code, or give an earlier one"),
    ]

    def __init__(self, arrivals: Arrivals) -> None:
        super().__init__()
        self._arrivals, self._visit = arrivals, arrivals.visit
        self._items = [OPEN]
        self._choices = Choices(one_click=False)
        self._preview = TablePreview(classes="panel")

    def compose(self) -> ComposeResult:
        person = self._visit.person
        yield TitleBar("Play with friends", person.name + ", a guest" * bool(person.guest_code))
        with Horizontal():
            with Vertical(id="tables", classes="panel"):
                yield self._choices
                yield Drawing(_draw_scenery, paper="panel")
            yield self._preview
        yield KeyBar()

    def on_mount(self) -> None:
        # Someone with no game of their own has most likely come for a friend's free seat.
        tables = enumerate(item.shared for item in self._list())
        self._update(at=next((at for at, one in tables if one and self._wants(one)), 0))
        # Looking now and then costs the same however many moves the other tables make.
        self.set_interval(REFRESH_SECONDS, self.on_screen_resume)

    def _wants(self, shared: SharedTable) -> bool:
        return not shared.over and bool(shared.free_seats or shared.seats_of(self._visit.person.id))

    def on_screen_resume(self) -> None:
        if self.is_active:
            self._update()

    @property
    def _item(self) -> Item:
        return self._items[self._choices.highlighted or 0]

    def _list(self) -> list[Item]:
        person, lobby = self._visit.person, self._visit.lobby

        def item(shared: SharedTable) -> Item:
            status = wording.status(shared, person)
            return Item(shared.file.title, wording.players(shared), status, shared)

        own = lobby.games_of(person)
        return [
            *(item(shared) for shared in own if not shared.over),
            OPEN,
            JOIN,
            *map(item, lobby.listed_for(person)[:LISTED_SHOWN]),
            *map(item, [shared for shared in own if shared.over][:FINISHED_SHOWN]),
        ]

    def _update(self, at: int | None = None) -> None:
        if (items := self._list()) == self._items:
            return
        chosen, self._items = self._item, items
        if at is None:
            keys = [item.shared or item for item in items]
            at = keys.index(key) if (key := chosen.shared or chosen) in keys else None
        self._choices.show(map(self._row, items), at)
        awaiting = sum(map(self._awaits, items))
        title = f"Tables: {awaiting} waiting for you" if awaiting else "Tables"
        self.query_one("#tables").border_title = literal(title)
        self.on_option_list_option_highlighted()

    def _awaits(self, item: Item) -> bool:
        return item.shared is not None and item.shared.awaits(self._visit.person)

    def _row(self, item: Item) -> Columns:
        title = literal(item.title, "" if item.shared else "accent_text", bold=True)
        urgent = self._awaits(item)
        status = literal(item.status, "good" if urgent else "dim", bold=urgent)
        note = "house rules" * bool(item.shared and item.shared.file.differences)
        return Columns((title, status), (literal(item.line, "dim"), literal(note, "dim")))

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()
        item = self._item
        if item.shared is None:
            self._preview.shown = Preview(item.title, item.title, literal(ABOUT[item]))
        else:
            self._preview.shown = self._preview_of(item.shared)

    def _preview_of(self, shared: SharedTable) -> Preview:
        seats, own = [], shared.seats_of(self._visit.person.id)
        for number, (colour, name) in enumerate(people_at(shared)):
            notes = ["you" * (number in own), wording.team_of(shared, number)]
            note = f" ({', '.join(filter(None, notes))})" * any(notes)
            seats.append((colour, fit(name, 26 - len(note)) + note))
        lines = [literal("Code: ") + literal(shared.code, "accent_text", bold=True)]
        if shared.started and (standing := shared.standing):
            lines.append(literal(standing.verdict or standing.stage.capitalize(), bold=True))
        if differences := shared.file.differences:
            lines.append(literal("House rules:", "accent_text", bold=True))
            lines += (literal(f"• {sentence}") for sentence in differences)
        lines.append(literal(wording.terms(shared.file.options), "dim"))
        return Preview("Table", self._verb, Content("\n").join(lines), tuple(seats))

    @property
    def _verb(self) -> str:
        if (shared := self._item.shared) is None:
            return "choose"
        if shared.seats_of(self._visit.person.id):
            return "look" if shared.over else "play"
        return "watch" if shared.started else "sit down"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "watch": self._verb == "sit down",
            "copy": self._item.shared is not None,
            "guest": bool(self._visit.person.guest_code),
        }.get(action, True)

    @on(OptionList.OptionSelected)
    @on(Button.Pressed)
    def _choose(self) -> None:
        if (shared := self._item.shared) is not None:
            self._arrivals.go_to(shared, sit=True)
        elif self._item is OPEN:
            self.action_open()
        else:
            self.action_join()

    def action_watch(self) -> None:
        if (shared := self._item.shared) is not None:
            self._arrivals.go_to(shared)

    def action_open(self) -> None:
        self._visit.lobby.check_room(self._visit.person)
        self.app.push_screen(OpenTableScreen(self._arrivals))

    def action_join(self, typed: str = "") -> None:
        find = self._visit.find
        question = Ask("Join a table", "Type the table's code.", typed, LONGEST_CODE, find)
        self.ask(question, lambda code: self._arrivals.go_to(find(code), sit=True))

    def on_paste(self, event: events.Paste) -> None:
        self.action_join(event.text[:LONGEST_CODE])

    def action_copy(self) -> None:
        if (shared := self._item.shared) is not None:
            copy(self.app, shared.code)

    def action_guest(self) -> None:
        self.app.push_screen(GuestScreen(self._visit))


def _draw_scenery(canvas: Canvas) -> None:
    if (rows := min(canvas.area.height - 1, TALLEST_SCENERY)) >= LOWEST_SCENERY:
        scene, ground = canvas.area.row(-rows, rows).split_y(-1)
        next(iter(GAME_UIS.values())).draw_emblem(canvas, scene, "red")
        draw_baseplate(canvas, ground)
