"""A table with free seats: its code, who has come, and their chat."""

from collections.abc import Callable
from functools import partial

from brick_tui.core.errors import BrickError
from brick_tui.core.text import count
from brick_tui.server.lobby import wording
from brick_tui.server.lobby.attendance import Attendance
from brick_tui.server.screens.bricks import brick, code_in_bricks
from brick_tui.table import Notice, Update
from brick_tui.table.chair import MAX_CHAT
from brick_tui.ui.kit import (
    SEAT_COLOURS,
    Canvas,
    Choose,
    Key,
    ListView,
    Option,
    Page,
    Reader,
    Rect,
    TextField,
    frame,
    message_line,
    panel,
    wrap,
)
from brick_tui.ui.screens.rulebook import rulebook_lines

SEAT_WIDTH = 18
WIDEST, TALLEST = 100, 30
BOTS = {"easy": "for a first game", "normal": "a fair match", "hard": "plays to win"}


class WaitingScreen(Page):
    def __init__(self, attendance: Attendance, on_start: Callable[[], None]) -> None:
        self.attendance = attendance
        self._on_start = on_start
        self._cursor = ListView(len(attendance.shared.file.seats), attendance.shared.free_seats[0])
        self._chat: TextField | None = None
        self._begun = False

    def opened(self) -> None:
        self._stop_watching = self.attendance.table.watch(self._hear)

    def closed(self) -> None:
        self._stop_watching()
        if not self._begun:
            self.attendance.leave()

    def _hear(self, update: Update) -> None:
        if isinstance(update, Notice):
            self.say(update.text, update.warning)
        self.app.call_later(self._begin_if_full)
        self.redraw()

    def _begin_if_full(self) -> None:
        if self.attendance.shared.started and self in self.app.pages:
            self._begun = True
            # A guest may still be copying their code, so only a choice of seat is swept away.
            kept = [page for page in self._pages_above() if not isinstance(page, Choose)]
            self.close()
            self._on_start()
            for page in kept:
                self.app.open_page(page)

    def _pages_above(self) -> list[Page]:
        return self.app.pages[self.app.pages.index(self) + 1 :]

    def typed(self, key: str) -> bool:
        return self._chat is not None and self._chat.typed(key)

    def keys(self) -> list[Key]:
        if self._chat is not None:
            return [Key("enter", "send", self._send), Key("escape", "cancel", self._end_chat)]
        keys = [
            Key("enter space", "fill seat", partial(self._choose, self._cursor.index)),
            Key("right down tab", "next seat", partial(self._cursor.cycle, 1), in_bar=False),
            Key("left up", "", partial(self._cursor.cycle, -1)),
            Key("t", "talk", self._begin_chat),
            Key("r", "rules", self._show_rules),
        ]
        if self.attendance.seats:
            keys.append(Key("x", "give up seat", self._stand))
        return [*keys, Key("escape", "back", self.close)]

    def _begin_chat(self) -> None:
        self._chat = self._chat or TextField(limit=MAX_CHAT)

    def _end_chat(self) -> None:
        self._chat = None

    def _send(self) -> None:
        if self._chat is not None:
            self.attendance.chair.say(self._chat.text)
        self._end_chat()

    def _show_rules(self) -> None:
        rules = self.attendance.table.match.rules
        self.app.open_page(Reader(rules.name, rulebook_lines(rules)))

    async def _stand(self) -> None:
        await self.attendance.stand()
        self.close()

    def _choose(self, seat: int) -> None:
        self._cursor.select(seat)
        attendance = self.attendance
        if seat not in attendance.shared.free_seats:
            raise BrickError("That seat is taken. Choose a free one.")
        options = []
        if attendance.is_opener:
            options = [
                Option(f"{level.title()} bot", partial(attendance.add_bot, level, seat), note)
                for level, note in BOTS.items()
            ]
        sit = partial(attendance.sit, seat)
        options.append(
            Option("Someone beside me", sit, "shares this keyboard")
            if attendance.seats
            else Option("Sit here", sit)
        )
        self.app.open_page(Choose(f"Who takes seat {seat + 1}?", options))

    def draw(self, canvas: Canvas) -> None:
        shared = self.attendance.shared
        waiting = f"waiting for {count(len(shared.free_seats), 'player')}"
        body = frame(canvas, self, shared.file.title, waiting).centred(WIDEST, TALLEST)
        invitation, rest = body.split_y(5, gap=1)
        seats, chat = rest.split_y(5)
        words = f"Tell your friends the code {shared.code}. They choose Play with friends."
        canvas.line(invitation, words, bold=True, align="centre")
        code_in_bricks(canvas, invitation.row(1, 4), list(shared.code))
        canvas.line(chat.row(0), wording.terms(shared.file.options), "dim", align="centre")
        self._draw_seats(canvas, seats)
        self._draw_chat(canvas, chat.split_y(1)[1])
        message_line(canvas, self.message)

    def _draw_seats(self, canvas: Canvas, area: Rect) -> None:
        seats = self.attendance.shared.file.seats
        row = area.centred(len(seats) * (SEAT_WIDTH + 1) - 1, area.height)
        for number, seat in enumerate(seats):
            attendance, row = row.split_x(SEAT_WIDTH, gap=1)
            if seat.free:
                brick(canvas, attendance.row(0, 4), "raised", "Free seat", "waiting")
            else:
                away = "away" if number in self.attendance.table.away else "here"
                note = "you" if number in self.attendance.seats else "ready" if seat.bot else away
                brick(canvas, attendance.row(0, 4), SEAT_COLOURS[number], seat.name, note)
            if number == self._cursor.index:
                canvas.line(
                    attendance.row(4), "› Enter ‹", "accent_text", bold=True, align="centre"
                )
            canvas.zone(
                attendance, partial(self._choose, number), partial(self._cursor.select, number)
            )

    def _draw_chat(self, canvas: Canvas, area: Rect) -> None:
        note = "your seat is kept if you go" if self.attendance.seats else ""
        said, typing = panel(canvas, area, "Chat", note=note).split_y(-1)
        recent = list(self.attendance.table.chat)[-said.height :]
        lines = [line for one in recent for line in wrap(f"{one.name}: {one.text}", said.width)]
        for index, line in enumerate(lines[-said.height :]):
            canvas.line(said.row(index), line)
        if self._chat is None:
            canvas.line(typing, "Press t to talk.", "dim")
        else:
            self._chat.draw(canvas, typing)
        canvas.zone(area, self._begin_chat)
