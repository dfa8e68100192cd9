"""The lobby: one's own games, the ways to a new one, and other people's open tables."""

from functools import partial
from typing import NamedTuple

from brick_tui.core.players import BOT_PREFIX
from brick_tui.server.context import Visit
from brick_tui.server.lobby import wording
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.lobby.table_file import Options, Seat
from brick_tui.server.lobby.tables import bot_seat
from brick_tui.server.people import tidy_name
from brick_tui.server.screens.bricks import brick
from brick_tui.server.screens.guests import GuestScreen
from brick_tui.server.screens.seating import go_to
from brick_tui.ui.art.emblems import draw_creep_emblem
from brick_tui.ui.art.lettering import draw_baseplate
from brick_tui.ui.kit import (
    SEAT_COLOURS,
    Action,
    Ask,
    Canvas,
    Key,
    ListView,
    Page,
    Rect,
    frame,
    message_line,
    panel,
    soft,
    width_of,
)
from brick_tui.ui.screens.setup import Hosting, Plan, SetupScreen

REFRESH_SECONDS = 1.0
FINISHED_SHOWN = 5
DETAIL_WIDTH = 30
SCENERY_ROWS = 8
WIDEST = 110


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


class LobbyScreen(Page):
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._items = self._list()
        self._cursor = ListView(len(self._items))

    def opened(self) -> None:
        # Looking now and then costs the same however many moves the other tables make.
        self._timer = self.app.set_interval(REFRESH_SECONDS, self._refresh)

    def closed(self) -> None:
        self._timer.stop()

    def uncovered(self) -> None:
        self._refresh()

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
            *map(item, lobby.listed_for(person)),
            *map(item, [shared for shared in own if shared.over][:FINISHED_SHOWN]),
        ]

    def _refresh(self) -> None:
        if not self.on_top or (items := self._list()) == self._items:
            return
        chosen = self._items[self._cursor.index]
        self._items = items
        self._cursor.resize(len(items))
        for index, item in enumerate(items):
            if (item.shared or item) == (chosen.shared or chosen):
                self._cursor.select(index)
        self.redraw()

    def _main_action(self) -> tuple[str, Action]:
        item = self._items[self._cursor.index]
        if item.shared is None:
            return "choose", self._set_up if item is OPEN else self._ask_code
        shared = item.shared
        if shared.seats_of(self._visit.person.id):
            verb = "look" if shared.over else "play"
        else:
            verb = "watch" if shared.started else "sit down"
        return verb, partial(go_to, self.app, self._visit, shared, sit=True)

    def keys(self) -> list[Key]:
        keys = [
            Key("enter space", *self._main_action()),
            Key("n", "open a table", self._set_up),
            Key("j", "join by code", self._ask_code),
        ]
        shared = self._items[self._cursor.index].shared
        if shared and not shared.started and not shared.seats_of(self._visit.person.id):
            keys.insert(1, Key("w", "watch", partial(go_to, self.app, self._visit, shared)))
        if self._visit.person.guest_code:
            keys.append(
                Key("g", "guest code", partial(self.app.open_page, GuestScreen(self._visit)))
            )
        return [*keys, *self._cursor.keys()]

    def _ask_code(self) -> None:
        async def join(code: str) -> None:
            await go_to(self.app, self._visit, self._visit.find(code), sit=True)

        self.app.open_page(Ask("Join a table", "Type the table's code.", join, limit=12))

    def _set_up(self) -> None:
        self.app.open_page(SetupScreen(Plan(), host=Hosting(self._open)))

    async def _open(self, plan: Plan) -> None:
        assert plan.rules is not None
        person = self._visit.person

        def seat(player: str) -> Seat:
            if player.startswith(BOT_PREFIX):
                return bot_seat(player.removeprefix(BOT_PREFIX))
            return Seat(name=tidy_name(player), owner=person.id) if player else Seat()

        options = Options(listed=plan.listed, hints=plan.hints, undo=plan.undo)
        seats = [seat(player) for player in plan.players]
        lobby = self._visit.lobby
        shared = lobby.open(person, plan.rules, seats, options, plan.first, plan.clockwise)
        await go_to(self.app, self._visit, shared)

    def draw(self, canvas: Canvas) -> None:
        person = self._visit.person
        who = f"{person.name}, a guest" if person.guest_code else person.name
        body = frame(canvas, self, "Play with friends", who)
        left, right = body.centred(WIDEST, body.height).split_x(-DETAIL_WIDTH, gap=1)
        awaiting = sum(bool(item.shared and item.shared.awaits(person)) for item in self._items)
        inside = panel(
            canvas, left, "Tables", note=f"{awaiting} waiting for you" if awaiting else ""
        )
        draw_item = partial(self._draw_item, canvas)
        self._cursor.draw(canvas, inside, draw_item, lambda: self._main_action()[1](), rows=2)
        self._draw_scenery(canvas, inside.split_y(2 * len(self._items) + 1)[1])
        item = self._items[self._cursor.index]
        if item.shared is None:
            self._draw_about(canvas, panel(canvas, right, item.title), ABOUT[item])
        else:
            self._draw_table(canvas, panel(canvas, right, f"Table {item.shared.code}"), item.shared)
        message_line(canvas, self.message)

    def _draw_item(self, canvas: Canvas, area: Rect, index: int, ink: str) -> None:
        title, line, status, shared = self._items[index]
        left, right = area.split_x(-min(width_of(status), 18) - 1)
        canvas.line(left, title, ink if shared else soft(ink, "accent_text"), bold=True)
        urgent = shared is not None and shared.awaits(self._visit.person)
        colour = soft(ink, "good" if urgent else "dim")
        canvas.line(right, status, colour, bold=urgent, align="right")
        canvas.line(area.row(1), line, soft(ink))

    def _draw_scenery(self, canvas: Canvas, spare: Rect) -> None:
        if spare.height >= SCENERY_ROWS:
            scene, ground = spare.row(-SCENERY_ROWS, SCENERY_ROWS).split_y(-1)
            draw_creep_emblem(canvas, scene, "red")
            draw_baseplate(canvas, ground)

    def _draw_about(self, canvas: Canvas, area: Rect, text: str) -> None:
        top, bottom = area.row(1, 3).centred(13, 3), area.row(3, 3).centred(26, 3)
        brick(canvas, bottom.split_x(13)[0], "blue", "Friends")
        brick(canvas, bottom.split_x(13)[1], "yellow", "Bots")
        brick(canvas, top, "red", "You")
        canvas.paragraph(area.split_y(7)[1], text)

    def _draw_table(self, canvas: Canvas, area: Rect, shared: SharedTable) -> None:
        seats, standing = shared.file.seats, shared.standing
        for number, seat in enumerate(seats):
            colour = "raised" if seat.free else SEAT_COLOURS[number]
            mine = " (you)" if seat.owner == self._visit.person.id else ""
            brick(canvas, area.row(2 * number, 2), colour, (seat.name or "Free seat") + mine)
        rest = area.split_y(2 * len(seats) + 1)[1]
        if shared.started and standing is not None:
            used = canvas.paragraph(
                rest, standing.verdict or standing.stage.capitalize(), bold=True
            )
            rest = rest.split_y(used + 1)[1]
        canvas.paragraph(rest, wording.terms(shared.file.options), "dim")
