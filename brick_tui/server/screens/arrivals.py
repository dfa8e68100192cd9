"""The way to a shared table: what is asked before sitting down, and the screen that it gets."""

from collections.abc import Callable
from functools import partial
from typing import Any

from brick_tui.adventure import Journey, Stage
from brick_tui.core.background import in_thread
from brick_tui.server.context import Visit
from brick_tui.server.lobby import wording
from brick_tui.server.lobby.attendance import Attendance
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.screens.changed_rules import ChangedRules
from brick_tui.server.screens.guest_code import GuestScreen, ask_for_guest_code
from brick_tui.server.screens.invitation import InvitationScreen
from brick_tui.server.screens.waiting import WaitingScreen
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.screens.adventure.stage_screen import StageScreen
from brick_tui.ui.screens.adventure.stars import Next
from brick_tui.ui.screens.base import LOADING, BrickScreen
from brick_tui.ui.screens.dialogs import Choose, Offer, Tell
from brick_tui.ui.screens.table import TableScreen


class Arrivals:
    def __init__(self, app: BaseApp, visit: Visit) -> None:
        self.app = app
        self.visit = visit
        self.attending: list[Attendance] = []
        """The tables that this app has a screen for, the one on top last."""

    @property
    def _screen(self) -> BrickScreen[Any]:
        return next(one for one in self.app.screen_stack[::-1] if isinstance(one, BrickScreen))

    def load(self, work: Callable[[], Any]) -> None:
        """Keys and clicks wait for it, and a refusal is shown."""
        self._screen.run_worker(work, group=LOADING, description="")

    def follow_link(self) -> None:
        """Go to the table that their link names, or that they were at before a reload."""
        visit = self.visit
        code, visit.wanted_table = visit.wanted_table, ""
        if not code:
            return
        if visit.lobby.find(code) is None:
            visit.note_table("")  # or each reload would say so again
        self.load(lambda: self.go_to(visit.find(code), visit.wants_seat))

    def go_to(self, shared: SharedTable, sit: bool = False) -> None:
        seat = shared.namesake_of(self.visit.person)
        if seat is None or not self.visit.context.access.guests:
            self._go_as_newcomer(shared, sit)
            return
        come_back = partial(ask_for_guest_code, self._screen, self.visit, shared.code)
        go_on = partial(self._go_as_newcomer, shared, sit)
        answers: list[Offer[Callable[[], None]]] = [
            Offer("Yes, it is mine", come_back, "with your guest code"),
            Offer("No, I am someone else", go_on),
        ]
        question = Choose("Have you been here before?", answers, wording.is_it_yours(seat))
        self._screen.ask(question, lambda answer: answer())

    def _go_as_newcomer(self, shared: SharedTable, sit: bool) -> None:
        def arrive(sit: bool) -> None:
            self.load(partial(self._arrive, shared, sit))

        is_sitting_down = sit and shared.free_seats and not shared.seats_of(self.visit.person.id)
        if is_sitting_down and shared.file.differences:
            self._screen.ask(ChangedRules(shared), arrive)
        else:
            arrive(sit)

    async def _arrive(self, shared: SharedTable, sit: bool) -> None:
        await self.show(await self.visit.go_to(shared, sit))

    async def share_stage(self, stage: Stage, name: str) -> None:
        visit = self.visit
        attendance = await visit.go_to(visit.lobby.stage_table(visit.person, stage, name))
        await self.show(attendance, invite=True)

    async def show(self, attendance: Attendance, invite: bool = False) -> None:
        """Its waiting room, or its game. The screen leaves the table when it closes."""
        app, visit, shared = self.app, self.visit, attendance.shared
        self.attending.append(attendance)
        visit.note_table(shared.code)
        if shared.started:
            await self._begin(attendance)
        else:
            leave, begin = partial(self._leave, attendance), partial(self._begin, attendance)
            app.push_screen(WaitingScreen(visit, attendance, leave, lambda: self.load(begin)))
            if invite and visit.link():
                app.push_screen(InvitationScreen(visit, shared))
        if notices := attendance.notices:
            app.push_screen(Tell("Before you play on", "\n\n".join(notices)))
        if attendance.seats and visit.person.guest_code and not visit.has_seen_code:
            app.push_screen(GuestScreen(visit, may_swap=False))

    async def _begin(self, attendance: Attendance) -> None:
        shared, chair = attendance.shared, attendance.chair
        leave, note = partial(self._leave, attendance), f"table {shared.code}"
        if shared.stage is None or not attendance.seats:
            rematch = partial(self._play_again, attendance) if attendance.seats else None
            self.app.push_screen(TableScreen(chair, leave, rematch, note))
            return
        adventure, stage = shared.stage
        try:
            journey = await in_thread(partial(Journey, self.visit.home, adventure, chair.name))
        except BaseException:
            leave()
            raise
        then = partial(self._after_stage, attendance)
        self.app.push_screen(StageScreen(chair, journey, stage, then, leave, note))
        has_moved = any(state.seat in chair.seats for state in chair.match.log.states[:-1])
        if stage.story and not has_moved:  # they may have come by a link, and not by the map
            self.app.push_screen(Tell(stage.name, stage.story))

    def _after_stage(self, attendance: Attendance, wish: Next) -> None:
        assert attendance.shared.stage is not None
        adventure, stage = attendance.shared.stage
        if wish is not Next.MAP:
            following = adventure.following(stage) if wish is Next.STAGE else None
            self.load(partial(self._play_again, attendance, following))

    async def _play_again(self, attendance: Attendance, stage: Stage | None = None) -> None:
        again = await attendance.rematch(stage)
        for screen in self.app.screen_stack:
            if isinstance(screen, TableScreen) and screen.table is attendance.table:
                screen.close()
        await self.show(again)

    def leave_all(self) -> None:
        """Also those whose screens had not opened yet."""
        for attendance in self.attending:
            attendance.leave()

    def _leave(self, attendance: Attendance) -> None:
        attendance.leave()
        self.attending = [other for other in self.attending if other is not attendance]
        if self.app.is_running:  # or they were cut off, and should come back to this table
            self.visit.note_table(self.attending[-1].shared.code if self.attending else "")
