"""The lobby: one's own games, the ways to a new one, and other people's open tables."""

from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from brick_tui.server.context import Visit
from brick_tui.server.lobby import wording
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.screens import navigation
from brick_tui.server.screens.bricks import colours_of_seats
from brick_tui.server.screens.code_bricks import copy_code
from brick_tui.server.screens.table_preview import TablePreview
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
    OPEN: "Choose any ruleset, and who sits where: you, friends or bots. You get a short code to "
    "pass on. The game is saved after every move, so it can be played over days.",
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
        *(
            Binding("enter,space", f"choose('{verb}')", verb, priority=True)
            for verb in ("choose", "play", "look", "watch", "sit down")
        ),
        Binding("w", "watch", "watch", tooltip="Watch, without taking a seat"),
        Binding("n", "open", "open a table", tooltip="Open a table"),
        Binding("e", "join", "enter a code", tooltip="Join a table by its code"),
        Binding("c", "copy", "copy code", tooltip="Copy this table's code"),
        Binding("g", "guest", "guest code", tooltip="Show your guest code, or give an earlier one"),
    ]

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit = visit
        self._items = [OPEN]
        self._choices = Choices(one_click=False)
        self._preview = TablePreview()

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
        self._update(at=0)
        # Looking now and then costs the same however many moves the other tables make.
        self.set_interval(REFRESH_SECONDS, self.on_screen_resume)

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
        return Columns((title, status), (literal(item.line, "dim"), literal("")))

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()
        if (shared := self._item.shared) is None:
            self._preview.show_way_in(self._item.title, ABOUT[self._item])
            return
        labels = []
        for number, seat in enumerate(shared.file.seats):
            notes = ["you" * (seat.owner == self._visit.person.id), wording.team_of(shared, number)]
            note = f" ({', '.join(filter(None, notes))})" * any(notes)
            labels.append(fit(seat.name or "Free seat", 26 - len(note)) + note)
        standing = shared.standing if shared.started else None
        self._preview.show_table(
            shared.code,
            list(zip(colours_of_seats(shared), labels, strict=True)),
            standing.verdict or standing.stage.capitalize() if standing else "",
            wording.terms(shared.file.options),
        )

    @property
    def _verb(self) -> str:
        if (shared := self._item.shared) is None:
            return "choose"
        if shared.seats_of(self._visit.person.id):
            return "look" if shared.over else "play"
        return "watch" if shared.started else "sit down"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "choose": parameters == (self._verb,),
            "watch": self._verb == "sit down",
            "copy": self._item.shared is not None,
            "guest": bool(self._visit.person.guest_code),
        }.get(action, True)

    def on_option_list_option_selected(self) -> None:
        self.action_choose(self._verb)

    def action_choose(self, verb: str) -> None:
        if (shared := self._item.shared) is not None:
            self._go_to(shared, sit=True)
        elif self._item is OPEN:
            self.action_open()
        else:
            self.action_join()

    def action_watch(self) -> None:
        if (shared := self._item.shared) is not None:
            self._go_to(shared, sit=False)

    def _go_to(self, shared: SharedTable, sit: bool) -> None:
        async def arrive() -> None:
            self.go(navigation.Attend(await self._visit.go_to(shared, sit)))

        self.spawn(arrive(), loading=True)

    def action_open(self) -> None:
        self._visit.lobby.check_room(self._visit.person)
        self.go(navigation.OpenTable())

    def action_join(self, typed: str = "") -> None:
        find = self._visit.find
        question = Ask("Join a table", "Type the table's code.", typed, LONGEST_CODE, find)
        self.ask(question, lambda code: self._go_to(find(code), sit=True))

    def on_paste(self, event: events.Paste) -> None:
        self.action_join(event.text[:LONGEST_CODE])

    def action_copy(self) -> None:
        if (shared := self._item.shared) is not None:
            copy_code(self.app, shared.code)

    def action_guest(self) -> None:
        self.go(navigation.ShowGuestCode())


def _draw_scenery(canvas: Canvas) -> None:
    if (rows := min(canvas.area.height - 1, TALLEST_SCENERY)) >= LOWEST_SCENERY:
        scene, ground = canvas.area.row(-rows, rows).split_y(-1)
        next(iter(GAME_UIS.values())).draw_emblem(canvas, scene, "red")
        draw_baseplate(canvas, ground)
