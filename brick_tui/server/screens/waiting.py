"""A table with free seats: its code, who has come, and their chat."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Input, Static

from brick_tui.core.players import BOT_LEVELS
from brick_tui.core.rivals import RIVALS
from brick_tui.core.text import count
from brick_tui.server.context import Visit
from brick_tui.server.errors import Refused
from brick_tui.server.lobby import wording
from brick_tui.server.lobby.attendance import Attendance
from brick_tui.server.screens.bricks import CodeBricks, SeatBrick, copy, people_at
from brick_tui.server.screens.invitation import InvitationScreen
from brick_tui.table import Notice, Said, Update
from brick_tui.table.chair import MAX_CHAT
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.dialogs import Ask, Choose, Offer
from brick_tui.ui.screens.players.people import check_name
from brick_tui.ui.screens.reader import ReaderScreen
from brick_tui.ui.screens.rulebook import rulebook_lines
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.choices import Brick, Bricks
from brick_tui.ui.widgets.text import literal


class WaitingScreen(BrickScreen[None]):
    DEFAULT_CSS = """
    WaitingScreen { align: center middle; }
    WaitingScreen > #room { max-width: 116; max-height: 32; padding: 1 0 0 1; }
    WaitingScreen #room > Static { text-align: center; }
    WaitingScreen #seats { height: 5; margin-top: 1; align-horizontal: center; }
    WaitingScreen #chat { margin: 1 1 0 0; }
    WaitingScreen Bricks { margin: 1 1 0 0; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "send", "send", priority=True),
        Binding("escape", "stop_talking", "cancel"),
        Binding("escape", "back", "back", tooltip="Back to the lobby; your seat is kept"),
        Binding("right,down", "next_seat(1)", "next seat", show=False),
        Binding("left,up", "next_seat(-1)", show=False),
        Binding("i", "invite", "invite", tooltip="Show the link to this table"),
        Binding("c", "copy", "copy", tooltip="Copy the table's code"),
        Binding("t", "talk", "talk", tooltip="Talk to the table"),
        Binding("r", "rules", "rules", tooltip="Read this table's rules"),
        Binding("x", "stand", "give up seat", tooltip="Give up your seat"),
    ]
    AUTO_FOCUS = ""

    def __init__(
        self,
        visit: Visit,
        attendance: Attendance,
        leave: Callable[[], None],
        begin: Callable[[], None],
    ) -> None:
        """Once it has closed, it calls `begin` if the table is full, and otherwise `leave`."""
        super().__init__()
        self._visit, self._leave, self._begin = visit, leave, begin
        self._attendance = attendance
        self._shared = attendance.shared
        self._bar = TitleBar(self._shared.file.title)
        self._seats = [SeatBrick(seat) for seat in range(len(self._shared.file.seats))]
        self._said = Static()
        self._field = Input(placeholder="Tap here, or press t, to talk.", max_length=MAX_CHAT)
        self._field.cursor_blink = False
        self._unwatch: Callable[[], None] = lambda: None
        self._begun = False

    def compose(self) -> ComposeResult:
        code = self._shared.code
        invitation = f"Tell your friends the code {code}. They choose Play with friends."
        if self._visit.link():
            invitation = f"Send your friends the link, or tell them the code {code}."
        buttons = {"invite": "Show the link", "rules": "Read the rules", "stand": "Give up my seat"}
        if self._shared.file.differences:
            buttons["rules"] = "Read the house rules"
        yield self._bar
        with Vertical(id="room"):
            yield Static(literal(invitation, bold=True))
            yield CodeBricks(code)
            yield Horizontal(*self._seats, id="seats")
            yield Static(literal(wording.terms(self._shared.file.options), "dim"))
            with Bricks():
                for action, label in buttons.items():
                    yield (button := Brick(label, action))
                    button.can_focus = False  # each has a key, and the arrows go round the seats
            with Vertical(id="chat", classes="panel") as chat:
                chat.border_title = literal("Chat")
                yield VerticalScroll(self._said, can_focus=False)
                yield self._field
        yield KeyBar()

    def on_mount(self) -> None:
        self._unwatch = self._attendance.table.watch(self._hear)
        self._focus_free_seat()
        self._show_chat()
        self._update()

    def on_unmount(self) -> None:
        self._unwatch()
        if not self._begun:
            self._leave()

    def _hear(self, update: Update) -> None:
        if isinstance(update, Notice):
            self.say(update.text, update.warning)
        self.call_later(self._show_chat if isinstance(update, Said) else self._update)

    def _show_chat(self) -> None:
        chat = self._attendance.table.chat
        lines = (literal(f"{said.name}: ", bold=True) + literal(said.text) for said in chat)
        self._said.update(Content("\n").join(lines))
        self.query_one(VerticalScroll).scroll_end(animate=False)

    def _update(self) -> None:
        shared, attendance = self._shared, self._attendance
        free = len(shared.free_seats)
        self._bar.note = f"waiting for {count(free, 'player')}" if free else "ready to begin"
        for number, (colour, name) in enumerate(people_at(shared)):
            seat, brick = shared.file.seats[number], self._seats[number]
            if seat.owner:
                away = number in attendance.table.away
                note = "you" if number in attendance.seats else "away" if away else "here"
            else:
                note = "ready" if seat.bot else "waiting"
            brick.colour = colour
            brick.words = tuple(filter(None, (name, note, wording.team_of(shared, number))))
        for button in self.query(Brick):
            button.display = self.check_action(button.id or "", ())
        self.refresh_bindings()
        self._begin_if_full()

    def on_screen_resume(self) -> None:
        self._begin_if_full()

    def _begin_if_full(self) -> None:
        """Not in the middle of a line of chat, or while a guest is copying their code."""
        if not self._shared.started or self._begun:
            return
        if self._field.has_focus and self._field.value:
            self.say("The game has begun. Finish your line to join it.")
        elif self.is_active or isinstance(
            self.app.screen, Choose | ReaderScreen | InvitationScreen
        ):
            self._begun = True
            if self.app.settings.bell and len(self._shared.present) > 1:
                self.app.bell()
            self.close()
            self._begin()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        talking = self.focused is self._field
        return {
            "send": talking,
            "stop_talking": talking,
            "invite": bool(self._visit.link()),
            "stand": bool(self._attendance.seats),
        }.get(action, True)

    def _focus_free_seat(self) -> None:
        self.set_focus(self._seats[next(iter(self._shared.free_seats), 0)])

    def action_next_seat(self, by: int) -> None:
        at = next((at for at, seat in enumerate(self._seats) if seat is self.focused), -by)
        self.set_focus(self._seats[(at + by) % len(self._seats)])

    def action_copy(self) -> None:
        copy(self.app, self._shared.code)

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        await self.run_action(event.button.id or "")

    def action_invite(self) -> None:
        self.app.push_screen(InvitationScreen(self._visit, self._shared))

    def action_talk(self) -> None:
        self.set_focus(self._field)

    def action_send(self) -> None:
        self._attendance.chair.say(self._field.value)
        self.action_stop_talking()

    def action_stop_talking(self) -> None:
        self._field.clear()
        self._focus_free_seat()
        self._begin_if_full()

    def action_rules(self) -> None:
        rules = self._attendance.table.match.rules
        self.app.push_screen(ReaderScreen(self._shared.file.title, rulebook_lines(rules)))

    async def action_stand(self) -> None:
        await self._attendance.stand()
        self.close()

    def on_seat_brick_chosen(self, message: SeatBrick.Chosen) -> None:
        attendance, seat = self._attendance, message.seat
        if seat not in self._shared.free_seats:
            raise Refused("That seat is taken. Choose a free one.")
        offers: list[Offer[Callable[[], Awaitable[None]]]] = [
            Offer("Someone beside me", partial(self._seat_neighbour, seat), "shares this keyboard")
            if attendance.seats
            else Offer("Sit here", partial(attendance.sit, seat))
        ]
        if attendance.is_opener:
            seated = {taken.rival for taken in self._shared.file.seats}
            bots = [(one.name, one.slug, f"{one.level} rival") for one in RIVALS.values()]
            bots += [(f"{level.title()} bot", level, "") for level in BOT_LEVELS]
            offers[:0] = [
                Offer(label, partial(attendance.add_bot, name, seat), note)
                for label, name, note in bots
                if name not in seated
            ]
        self.ask(Choose(f"Who takes seat {seat + 1}?", offers), self._fill_seat)

    async def _seat_neighbour(self, seat: int) -> None:
        question = Ask("Who is beside you?", "Type their name.", check=check_name)
        self.ask(question, lambda name: self._fill_seat(partial(self._attendance.sit, seat, name)))

    async def _fill_seat(self, fill: Callable[[], Awaitable[None]]) -> None:
        await fill()
        self._focus_free_seat()
