"""The live table: it shows what the `Table` tells, and acts through a `Chair`."""

from collections import deque
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from brick_tui.core.dice import seed_hash
from brick_tui.core.engine import NOBODY
from brick_tui.core.errors import IllegalMove
from brick_tui.core.notation import ROLL
from brick_tui.table import Chair, Changed, Moved, Notice, Rewound, Said, Update
from brick_tui.ui.games.base import Controls
from brick_tui.ui.kit import (
    SEAT_COLOURS,
    Action,
    Canvas,
    Confirm,
    Key,
    Line,
    Page,
    Rect,
    fit,
    heading,
    ink_on,
    key_bar,
    message_line,
)
from brick_tui.ui.kit.reader import key_lines
from brick_tui.ui.screens.result import ResultScreen
from brick_tui.ui.screens.table.base import MatchScreen
from brick_tui.ui.screens.table.odds import Odds
from brick_tui.ui.screens.table.questions import Questions
from brick_tui.ui.screens.table.real_dice import RealDice

MOST_KEYS_AHEAD = 64


class TableScreen(MatchScreen):
    rematch_label = "Rematch"

    def __init__(
        self,
        chair: Chair,
        on_leave: Callable[[], object] | None = None,
        on_rematch: Action | None = None,
        note: str = "",
    ) -> None:
        super().__init__(chair.match)
        self.chair = chair
        self.table = chair.table
        self.note = note
        self.ask = Questions(self, chair)
        self._on_leave = on_leave
        self._on_rematch = on_rematch
        self._real_dice: RealDice | None = None
        self._offered = -1
        """The table's version for which the view is choosing a move, or -1."""
        self._keys_ahead: deque[str] = deque(maxlen=MOST_KEYS_AHEAD)
        self._result_due = self.match.outcome is None

    def opened(self) -> None:
        self._unwatch = self.table.watch(self._hear)
        if self.chair.alone:
            self.table.start()
        else:
            self.say(self._dice_hash)
            for said in self.table.chat:
                self.story.add(f"{said.name}: {said.text}", "good")
        if self.match.outcome:
            self.show_result()

    def closed(self) -> Coroutine[Any, Any, None] | None:
        self._unwatch()
        if self._on_leave:
            self._on_leave()
        return self.table.close() if self.chair.alone else None

    def _hear(self, update: Update) -> None:
        match update:
            case Moved(step):
                self._result_due = True
                self.playback.play_to(step.index + 1)
            case Rewound(text):
                self.story.forget()
                self.view.rewound()
                self.playback.jump_to(len(self.match.log.moves))
                self.say(text)
            case Notice(text, warning):
                self.story.add(text, "bad" if warning else "dim")
                self.say(text, warning)
            case Said(name, text):
                self.story.add(f"{name}: {text}", "good")
                self.say(f"{name}: {text}")
            case Changed():
                self.story.forget()
        if self._keys_ahead and not self.table.busy:
            self.app.call_later(self._press_keys_ahead)
        self.redraw()

    def caught_up(self) -> None:
        if self.match.outcome and self._result_due and self.on_top:
            self.show_result()

    def uncovered(self) -> None:
        if not self.playback.running:
            self.caught_up()

    def show_result(self) -> None:
        self._result_due = False
        self.app.open_page(ResultScreen(self, self.chair, self._on_rematch, self.rematch_label))

    def interrupted(self) -> None:
        self.playback.skip()

    def _update_offer(self) -> None:
        version = self.table.version if self.chair.to_act and not self.playback.running else -1
        if version == self._offered:
            return
        self._offered, self._real_dice = version, None
        if version < 0:
            self.view.offer(None)
            return
        dice = self.match.engine.dice_due(self.match.state)
        if dice and self.match.manual_dice:
            self._real_dice = RealDice(dice)
        play = partial(self.chair.play, version=version)
        self.view.offer(Controls(play, self._roll, self._fight_on, Odds(self, self.match).of))

    async def _roll(self) -> None:
        await self.chair.play(self._real_dice.move if self._real_dice else ROLL, self._offered)

    async def _fight_on(self, first: str | None) -> None:
        if first:
            await self.chair.play(first, self._offered)
        self.chair.keep_rolling()

    async def _hint(self, version: int) -> None:
        """For the position in which it was asked for, which quick keys may have left behind."""
        if version != self.table.version:
            return
        move, why = await self.chair.hint()
        self._update_offer()
        if version == self._offered:
            self.view.point_at(move)
            self.say(f"Hint: {move}. {why}")

    def typed(self, key: str) -> bool:
        self._update_offer()
        if self._real_dice:
            return self._real_dice.typed(key)
        # A key meant for the player's next move waits for the bot to finish its own.
        is_general = key in ("?", "f1") or any(key.lower() in k.names.split() for k in self.keys())
        if self.chair.alone and self.chair.seats and self.table.busy and not is_general:
            self._keys_ahead.append(key)
            return True
        return False

    async def _press_keys_ahead(self) -> None:
        while self._keys_ahead and self.on_top and not self.table.busy:
            await self.app.press(self._keys_ahead.popleft())
        if not self.on_top:
            self._keys_ahead.clear()

    def keys(self) -> list[Key]:
        self._update_offer()
        if self.view.controls:
            own = self.view.keys()
        elif self.match.outcome:
            own = [Key("enter space", "result", self.show_result)]
        elif self.table.busy and self.chair.alone:
            own = []
        else:
            own = [Key("enter space", "", self._say_whose_move)]
        general = self._general_keys()
        if any(key.names == "escape" for key in own):
            general = [key._replace(names="m") if "escape" in key.names else key for key in general]
        return own + general

    def _say_whose_move(self) -> None:
        raise IllegalMove(f"It is {self.match.players[self.match.state.seat].name}'s move.")

    def _general_keys(self) -> list[Key]:
        allowed, seated = self.table.allowed, bool(self.chair.seats)
        can_redo = allowed.undo and bool(self.match.log.undone)
        keys = [
            Key("h", "hint", self._ask_hint, allowed.hints and seated),
            Key("u", "undo", self.ask.undo, allowed.undo and seated),
            Key("y", "redo", self.chair.redo, can_redo),
        ]
        keys += [] if self.chair.alone else [Key("t", "talk", self.ask.talk)]
        menu = partial(
            self.ask.menu, self.view.has_figures, lambda: self.app.open_page(self.help())
        )
        return [
            *keys,
            *self.reading_keys(),
            Key("q", "leave", self._ask_to_leave),
            Key("escape m", "menu", menu),
        ]

    def _ask_hint(self) -> None:
        self.spawn(self._hint(self.table.version))

    def _ask_to_leave(self) -> None:
        problem = self.table.autosave.problem
        if problem and self.chair.alone:
            self.app.open_page(
                Confirm("Leave without saving?", problem, self.close, "Leave", "Stay")
            )
        else:
            self.close()

    def help(self) -> Page:
        lines = [Line(text, label=names.ljust(15)) for names, text in self.view.key_help()]
        wordier = {
            "undo": "undo your last move",
            "hint": "hint: a good move, and why",
            "leave": "leave the table; the game is saved",
            "menu": "step back, or open the menu: resign, end the game, settings",
        }
        keys = [
            key._replace(label=wordier.get(key.label, key.label)) for key in self._general_keys()
        ]
        proof = [] if self.chair.alone else [Line(self._dice_hash), Line()]
        return self.help_page([*proof, heading("Keys"), *lines, *key_lines(keys)])

    @property
    def _dice_hash(self) -> str:
        return f"Dice hash: {seed_hash(self.match.seed)}"

    def draw(self, canvas: Canvas) -> None:
        self._update_offer()
        autosave = self.table.autosave
        saved = "NOT SAVED" if autosave.problem else "saved" if autosave.working else ""
        self.draw_match(canvas, saved if autosave.problem else self.note or saved)
        detail = canvas.area.row(-3).inset(1)
        if self._real_dice:
            self._real_dice.draw(canvas, detail, self._roll)
        elif self.view.controls:
            canvas.line(detail, self.view.detail(), "dim")
        self._draw_prompt(canvas, canvas.area.row(-2))
        key_bar(canvas, self)
        message_line(canvas, self.message, -4 if self._real_dice else -3)

    def _draw_prompt(self, canvas: Canvas, row: Rect) -> None:
        seat = self.playback.scene.state.seat
        canvas.fill(row, "raised")
        if seat == NOBODY:
            canvas.line(row.inset(1), self.match.verdict(), bold=True)
            return
        if self.view.controls:
            text = (self._real_dice or self.view).prompt()
        elif seat in self.table.away:
            text = "is away. The game waits, and is saved."
        else:
            text = "is playing. Any key skips ahead." if self.playback.running else "is thinking…"
        name = fit(self.match.players[seat].name, max(10, row.width - len(text) - 5))
        colour = SEAT_COLOURS[seat]
        x = canvas.text(
            0, row.y, f" {name}{':' if self.view.controls else ''} ", ink_on(colour), colour, True
        )
        canvas.line(Rect(x + 1, row.y, row.right - x - 1, 1), text, bold=bool(self.view.controls))
