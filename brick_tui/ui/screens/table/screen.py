"""The live table: it shows what the `Table` tells, and acts through a `Chair`."""

from collections import deque
from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from brick_tui.core.dice import seed_hash
from brick_tui.core.engine import NOBODY
from brick_tui.core.errors import IllegalMove
from brick_tui.core.notation import ROLL
from brick_tui.table import Chair, Changed, Moved, Notice, Rewound, Said, Update
from brick_tui.table.clock import say_duration
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.games.view import GameView
from brick_tui.ui.screens.dialogs import Confirm
from brick_tui.ui.screens.help import key_line
from brick_tui.ui.screens.navigation import Play
from brick_tui.ui.screens.result import Ending, ResultScreen
from brick_tui.ui.screens.table.caller import Caller
from brick_tui.ui.screens.table.match_screen import MatchScreen
from brick_tui.ui.screens.table.odds import KnownOdds
from brick_tui.ui.screens.table.table_menu import TableMenu
from brick_tui.ui.widgets.bars import KeyBar
from brick_tui.ui.widgets.prompt import Detail
from brick_tui.ui.widgets.real_dice import RealDice
from brick_tui.ui.widgets.text import Line

MOST_KEYS_AHEAD = 64
CLOCK_SECONDS = 1


class TableScreen(MatchScreen):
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

    def __init__(
        self,
        chair: Chair,
        on_leave: Callable[[], object] | None = None,
        on_rematch: Callable[[], object] | None = None,
        note: str = "",
    ) -> None:
        super().__init__(chair.match)
        self.chair = chair
        self.table = chair.table
        self._note = note
        self._menu = TableMenu(self, chair)
        self._caller = Caller(self, chair)
        self._detail = Detail()
        self._real_dice = RealDice() if self.match.manual_dice else None
        self._left = on_leave
        self._rematch = on_rematch
        self._unwatch: Callable[[], None] = lambda: None
        self._offered = -1
        """The table's version for which the view is choosing a move, or -1."""
        self._keys_ahead: deque[events.Key] = deque(maxlen=MOST_KEYS_AHEAD)
        self._result_due = True

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self.view
        yield self._detail
        yield self.prompt
        yield KeyBar()

    async def on_mount(self) -> None:
        if self._real_dice:  # within the view, so that the view's keys still work
            await self.view.mount(self._real_dice)
        self._unwatch = self.table.watch(self._hear)
        self.playback.jump_to(len(self.match.log.moves))
        if self.chair.alone:
            self.table.start()
            return
        self.say(self._dice_hash)
        missed: list[Update] = [*self.table.chat, *self.table.offers()]
        for update in missed:
            self._hear(update)
        if self.table.clock.limit:
            self.set_interval(CLOCK_SECONDS, self._update_prompt)

    async def on_unmount(self) -> None:
        self._unwatch()
        self.app.set_window_title("")
        if self._left:
            self._left()
        if self.chair.alone:
            await self.table.close()

    async def unsaved(self) -> str:
        return await self.table.autosave.flush() if self.chair.alone else ""

    def _hear(self, update: Update) -> None:
        if not self.is_attached:
            return
        match update:
            case Moved(step):
                self._result_due = True
                self.playback.play_to(step.index + 1)
                return
            case Rewound(text):
                self.rewound()
                self.playback.jump_to(len(self.match.log.moves))
                self.say(text)
            case Notice(text) if self.table.closed:  # another window has taken the game over
                self.close()
                self.app.say(text, warning=True)
                return
            case Notice(text, warning):
                self.narrator.add(text, "bad" if warning else "dim")
                self.say(text, warning)
            case Said(name, text):
                self.narrator.add(f"{name}: {text}", "good")
                self.say(f"{name}: {text}")
            case Changed():
                self.rewound()
        self.update()

    def rewound(self) -> None:
        """The log's past or the players have changed."""
        self.narrator.forget()
        self.view.rewound()

    @property
    def status(self) -> str:
        autosave = self.table.autosave
        return "NOT SAVED" if autosave.problem else self._note or "saved" * autosave.working

    def update(self) -> None:
        self._update_offer()
        super().update()
        self._update_prompt()
        if self._keys_ahead and not self.table.busy:
            self.app.input.add_first(self._keys_ahead if self.is_active else ())
            self._keys_ahead.clear()
        if self.match.outcome and self._result_due and not self.playback.running:
            self.call_later(self._show_result_if_due)

    def on_screen_resume(self) -> None:
        self.narrator.forget()  # the settings may have changed
        self.update()

    def _update_offer(self) -> None:
        self._caller.update()
        version = self.table.version if self.chair.to_act and not self.playback.running else -1
        if version == self._offered:
            return
        self._offered = version
        self.view.offer(KnownOdds(self).of if version >= 0 else None)
        if self._real_dice:
            dice = self.match.engine.dice_due(self.match.state) if version >= 0 else ()
            self._real_dice.ask(dice)
            self._detail.display = not dice
            self.rows_below_message = 3 if dice else 2
            self.set_focus(self._real_dice.field if dice else self.view)

    def _update_prompt(self) -> None:
        seat, mine = self.view.scene.state.seat, self._offered >= 0
        self._detail.text = self.view.detail() if mine else ""
        if seat == NOBODY:
            self.prompt.show(self.match.verdict())
            return
        if mine:
            text = (self._real_dice if self._is_typing_dice else self.view).prompt()  # type: ignore[union-attr]
        elif self.playback.running:
            text = "is playing. Any key skips ahead."
        else:
            text = "is away. The game waits." if seat in self.table.away else "is thinking…"
        if (left := self.table.time_left) is not None and not self.playback.running:
            text += f" ({say_duration(left)} left)"
        players = self.match.players
        self.prompt.show(text, players[seat].name, seat_colours(players)[seat], mine)

    @property
    def _is_typing_dice(self) -> bool:
        return bool(self._real_dice and self._real_dice.dice)

    async def admit(self, event: events.Event) -> bool:
        await super().admit(event)
        if not isinstance(event, events.Key | events.MouseDown):
            return True
        was_playing = self.playback.running
        self.playback.skip()
        if was_playing and self.match.outcome:
            return False  # the result must be seen first
        # A key meant for the player's next move waits for the bot to finish its own.
        waits = self.chair.alone and self.chair.seats and self.table.busy
        if waits and isinstance(event, events.Key) and event.key not in self.active_bindings:
            self._keys_ahead.append(event)
            return False
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        chair, allowed, over = self.chair, self.table.allowed, self.match.outcome is not None
        return {
            "result": over,
            "whose_move": not over and self._offered < 0 and not (chair.alone and self.table.busy),
            "finish": chair.may_finish,
            "end": chair.may_hand_over,
            "hand_over": chair.may_hand_over,
            "come_back": chair.handed_over,
            "hint": allowed.hints and bool(chair.seats) and not over,
            "undo": allowed.undo and bool(chair.seats),
            "redo": allowed.undo and bool(self.match.log.undone),
            "talk": not chair.alone,
        }.get(action, True)

    async def on_game_view_chosen(self, message: GameView.Chosen) -> None:
        typed = self._real_dice.move if self._real_dice and message.move == ROLL else ""
        await self.chair.play(typed or message.move, self._offered)

    async def on_real_dice_rolled(self, message: RealDice.Rolled) -> None:
        await self.chair.play(message.move, self._offered)

    async def on_game_view_fight_on(self, message: GameView.FightOn) -> None:
        if message.move:
            await self.chair.play(message.move, self._offered)
        self.chair.keep_rolling()
        self.update()

    def on_game_view_pointed(self) -> None:
        self.update()

    def on_game_view_refused(self, message: GameView.Refused) -> None:
        self.say(message.reason, warning=True)

    def action_whose_move(self) -> None:
        raise IllegalMove(f"It is {self.match.players[self.match.state.seat].name}'s move.")

    async def action_refuse(self, action: str) -> None:
        """Try a key that is not on offer, so that the chair says why not."""
        await {"hint": self.chair.hint, "undo": self._menu.undo, "redo": self.chair.redo}[action]()

    def action_hint(self) -> None:
        self.spawn(self._hint(self.table.version), "hint")

    async def _hint(self, version: int) -> None:
        """For the position in which it was asked for, which quick keys may have left behind."""
        if version == self.table.version:
            move, why = await self.chair.hint()
            if version == self._offered:
                self.view.point_at(move)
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
        if self._result_due and self.is_active and self.match.outcome:
            self.action_result()

    def action_result(self) -> None:
        self._result_due = False
        self.show_result()

    def show_result(self) -> None:
        chair = self.chair
        rematch = self.rematch_label if self._rematch or chair.alone else ""
        may_swap = chair.alone and not self.match.manual_dice and not self._rematch
        result = ResultScreen(self.match, chair.seats, rematch, may_swap, not chair.alone)
        self.ask(result, self._after_result)

    def _after_result(self, ending: Ending) -> object:
        if ending is Ending.LEAVE:
            return self.action_leave()
        if self._rematch:
            return self._rematch()
        again = self.match.rematch() if ending is Ending.REMATCH else self.match.swap_dice()
        return self.leave(lambda: self.go(Play(again, custom_bots=self.table.custom_bots)))

    @property
    def _dice_hash(self) -> str:
        return f"Dice hash: {seed_hash(self.match.seed)}"

    def help(self, keys: list[Line]) -> tuple[str, list[Line]]:
        title, *general = keys
        proof = [] if self.chair.alone else [Line(self._dice_hash), Line()]
        own = [key_line(names, text) for names, text in self.view.key_help]
        return super().help([*proof, title, *own, *general])
