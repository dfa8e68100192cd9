"""The table: a live match, with its keys, its menu and its result."""

from collections.abc import Callable
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType

from brick_tui.core.dice import seed_hash
from brick_tui.core.errors import IllegalMove
from brick_tui.table import Chair
from brick_tui.ui.games.view import Staging
from brick_tui.ui.screens.dialogs import Confirm
from brick_tui.ui.screens.help import key_line
from brick_tui.ui.screens.navigation import Play
from brick_tui.ui.screens.result import Ending, FinishHere, ResultScreen
from brick_tui.ui.screens.table.live_screen import LiveScreen
from brick_tui.ui.screens.table.table_menu import TableMenu
from brick_tui.ui.widgets.text import Line


class TableScreen(LiveScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "result", "result"),
        Binding("enter,space", "whose_move", show=False),
        Binding("e", "finish", "finish now", tooltip="End a game whose result cannot change"),
        Binding("e", "end", "end game", tooltip="End the game without whoever is late"),
        Binding("o", "hand_over", "hand to a bot", tooltip="A bot plays for whoever is late"),
        Binding("i", "come_back", "I'm back", tooltip="Take your seat back from the bot"),
        Binding("h", "hint", "hint", tooltip="Hint: a good move, and why"),
        Binding("u", "undo", "undo", tooltip="Undo your last move"),
        Binding("y", "redo", "redo", tooltip="Redo what was undone"),
        Binding("h", "refuse('hint')", show=False),
        Binding("u", "refuse('undo')", show=False),
        Binding("y", "refuse('redo')", show=False),
        Binding("t", "talk", "talk", tooltip="Talk to the table"),
        Binding("q", "leave", "leave", tooltip="Leave the table; the game is saved"),
        Binding("escape", "menu", "menu", tooltip="The menu: resign, end the game, settings"),
        Binding("m", "menu", show=False, tooltip="The menu: resign, end the game, settings"),
    ]
    rematch_label = "Rematch"
    offers_to_finish = True
    """Whether to ask, once the result can no longer change."""

    def __init__(
        self,
        chair: Chair,
        on_leave: Callable[[], object] | None = None,
        on_rematch: Callable[[], object] | None = None,
        note: str = "",
        staging: Staging | None = None,
    ) -> None:
        super().__init__(chair, note, staging)
        self._menu = TableMenu(self, chair)
        self._left = on_leave
        self._rematch = on_rematch
        self._result_shown = -1
        """The table's version when it last was."""
        self._finish_here: FinishHere | None = None

    async def on_unmount(self) -> None:
        if self._left:
            self._left()

    def update(self) -> None:
        super().update()
        if self.playback.running:
            return
        if self.match.outcome:
            self.call_later(self._show_result_if_due)
        elif not self.table.decided:
            self._finish_here = None
        elif self._finish_here is None and self.chair.may_finish and self.chair.seats:
            self.call_later(self._offer_to_finish)

    def _offer_to_finish(self) -> None:
        if (
            self.offers_to_finish
            and self.is_active
            and self.table.decided
            and not self._finish_here
        ):
            self._finish_here = FinishHere(self.match)
            self.ask(self._finish_here, lambda _: self.action_finish())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        chair, over = self.chair, self.match.outcome is not None
        match action:
            case "result":
                return over
            case "whose_move":
                return not over and self._offered < 0 and not (chair.alone and self.table.busy)
            case "finish":
                return chair.may_finish
            case "end" | "hand_over":
                return chair.may_hand_over
            case "come_back":
                return chair.handed_over
            case "hint":
                return self.table.allowed.hints and bool(chair.seats) and not over
            case "undo" | "redo":
                return self.table.allowed.undo and bool(
                    chair.seats if action == "undo" else self.match.log.undone
                )
        return action != "talk" or not chair.alone

    def action_whose_move(self) -> None:
        raise IllegalMove(f"It is {self.match.players[self.match.state.seat].name}'s move.")

    async def action_refuse(self, action: str) -> None:
        """Try a key that is not on offer, so that the chair says why not."""
        await {"hint": self.chair.hint, "undo": self._menu.undo, "redo": self.chair.redo}[action]()

    def action_hint(self) -> None:
        self._hint(self.table.version)

    @work(exclusive=True, group="hint")
    async def _hint(self, version: int) -> None:
        """For the position in which it was asked for, which quick keys may have left behind."""
        if version == self.table.version:
            move, why = await self.chair.hint()
            if version == self._offered:
                self.view.point_at(move)
                self.card.cursor = move
                self.update()
                self.say(f"Hint: {self.chair.in_words(move)}. {why}")

    async def action_undo(self) -> None:
        await self._menu.undo()

    async def action_redo(self) -> None:
        await self.chair.redo()

    async def action_finish(self) -> None:
        await self.chair.agree_to_end()

    async def action_come_back(self) -> None:
        await self.chair.come_back()

    def action_end(self) -> None:
        self._menu.end()

    def action_hand_over(self) -> None:
        self._menu.hand_over()

    def action_talk(self) -> None:
        self._menu.talk()

    def action_menu(self) -> None:
        self._menu.open(self.action_leave)

    async def action_leave(self) -> None:
        await self.leave()

    async def leave(self, then: Callable[[], object] = lambda: None) -> None:
        def close(_: bool) -> None:
            self.close()
            then()

        if problem := await self.unsaved():
            self.ask(Confirm("Leave without saving?", problem, "Leave", "Stay"), close)
        else:
            close(True)

    def _show_result_if_due(self) -> None:
        if self._finish_here and self._finish_here.is_active:  # someone else has answered it
            self._finish_here.close()
        if self._result_shown != self.table.version and self.is_active and self.match.outcome:
            self.action_result()

    def action_result(self) -> None:
        self._result_shown = self.table.version
        self.show_result()

    def show_result(self) -> None:
        chair = self.chair
        rematch = self.rematch_label if self._rematch or chair.alone else ""
        may_swap = chair.alone and self.match.can_swap_dice and not self._rematch
        result = ResultScreen(self.match, chair.seats, rematch, may_swap, not chair.alone)
        self.ask(result, self._after_result)

    def _after_result(self, ending: Ending) -> object:
        if ending is Ending.LEAVE:
            return self.action_leave()
        if self._rematch:
            return self._rematch()
        again = self.match.rematch() if ending is Ending.REMATCH else self.match.swap_dice()
        return self.leave(lambda: self.go(Play(again, custom_bots=self.table.custom_bots)))

    def help(self, keys: list[Line]) -> tuple[str, list[Line]]:
        title, *general = keys
        proof = (
            [] if self.chair.alone else [Line(f"Dice hash: {seed_hash(self.match.seed)}"), Line()]
        )
        own = [key_line(names, text) for names, text in self.view.key_help]
        return super().help([*proof, title, *own, *general])
