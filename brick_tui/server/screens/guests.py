"""A guest's code: showing this visit's, and taking an earlier one."""

from brick_tui.server.context import Visit
from brick_tui.server.lobby import wording
from brick_tui.server.screens.bricks import code_in_bricks
from brick_tui.ui.kit import Ask, Canvas, Dialog, Key, ListView, button


class GuestScreen(Dialog):
    def __init__(self, visit: Visit, may_swap: bool = True) -> None:
        super().__init__("Your guest code", wording.guest_reminder(visit.person))
        self._visit = visit
        self._answers = [("OK", self.close)]
        if may_swap:
            self._answers.append(("Enter an earlier code", self._ask))
        self._cursor = ListView(len(self._answers))

    def opened(self) -> None:
        self._visit.has_seen_code = True

    def keys(self) -> list[Key]:
        return [
            Key("enter space", "choose", self._answers[self._cursor.index][1]),
            Key("left right up down tab", "", lambda: self._cursor.cycle(1)),
        ]

    def _ask(self) -> None:
        app, visit = self.app, self._visit

        def come_back(code: str) -> None:
            before = visit.person
            visit.return_as_guest(code)
            if visit.person != before:
                app.exit()  # and the visit starts another, as that guest

        self.close()
        app.open_page(Ask("Welcome back", "Type the guest code of your earlier visit.", come_back))

    def draw(self, canvas: Canvas) -> None:
        code, answers = self.draw_box(canvas, 6, width=66).split_y(4, gap=1)
        code_in_bricks(canvas, code, self._visit.person.guest_code.split("-"))
        width = 27
        row = answers.centred(len(self._answers) * (width + 2) - 2, 1)
        for index, (label, action) in enumerate(self._answers):
            place, row = row.split_x(width, gap=2)
            button(canvas, place, label, action, index == self._cursor.index)
