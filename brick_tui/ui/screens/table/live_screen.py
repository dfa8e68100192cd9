"""A live match: it shows what the `Table` tells, and plays what the view chooses."""

import asyncio
import random
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from textual import events, work
from textual.app import ComposeResult

from brick_tui.core.engine import NOBODY
from brick_tui.core.errors import BrickError
from brick_tui.core.notation import ROLL
from brick_tui.table import Chair, Changed, Moved, Notice, Rewound, Said, Update
from brick_tui.table.clock import say_duration
from brick_tui.twists import PASS
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.games.view import GameView, Staging
from brick_tui.ui.screens.table.match_screen import MatchScreen
from brick_tui.ui.screens.table.turn_alert import TurnAlert
from brick_tui.ui.screens.table.twist_faces import ANY, answers
from brick_tui.ui.widgets.prompt import Detail, PromptLine
from brick_tui.ui.widgets.real_dice import RealDice
from brick_tui.ui.widgets.twist_card import TwistCard

MOST_KEYS_AHEAD = 64
CLOCK_SECONDS = 1
AFTER_THE_REPAINT = 0.03  # seconds; a thread that works out odds would slow the drawing


class LiveScreen(MatchScreen):
    def __init__(self, chair: Chair, note: str = "", staging: Staging | None = None) -> None:
        super().__init__(chair.match, staging)
        chair.skips_forced = self.view.makes_forced_moves
        self.chair = chair
        self.table = chair.table
        self._note = note
        self._alert = TurnAlert(self, chair)
        self._detail = Detail()
        self._real_dice = RealDice() if self.match.manual_dice else None
        self._unwatch: Callable[[], None] = lambda: None
        self._offered = -1
        """The table's version for which the view is choosing a move, or -1."""
        self._odds: dict[str, str] = {}
        self._keys_ahead: deque[events.Key] = deque(maxlen=MOST_KEYS_AHEAD)

    def controls(self) -> ComposeResult:
        yield self._detail

    async def on_mount(self) -> None:
        if self._real_dice:  # within the view, so that the view's keys still work
            await self.view.mount(self._real_dice)
        self._unwatch = self.table.watch(self._hear)
        self._play_unasked()
        self.playback.jump_to(len(self.match.log.moves))
        if not self.match.history:
            self.playback.play_to(0, self.match.engine.opening())
        if self.chair.alone:
            self.table.start()
            return
        missed: list[Update] = [*self.table.chat, *self.table.offers()]
        for update in missed:
            self._hear(update)
        if self.table.clock.limit:
            self.set_interval(CLOCK_SECONDS, self._update_prompt)

    async def on_unmount(self) -> None:
        self._unwatch()
        self.app.set_window_title("")
        if self.chair.alone:
            await self.table.close()

    async def unsaved(self) -> str:
        return await self.table.autosave.flush() if self.chair.alone else ""

    def _hear(self, update: Update) -> None:
        if not self.is_attached:
            return
        match update:
            case Moved(step):
                # Unless it is animated, a move that the next follows at once needs no frame.
                if self._play_unasked() and not self.app.tempo:
                    self._update_offer()
                else:
                    self.playback.play_to(step.index + 1)
                return
            case Rewound(text):
                self.rewound()
                self._play_unasked()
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
                self._play_unasked()
        self.playback.play_to(len(self.match.log.moves))
        self.update()

    def _play_unasked(self) -> bool:
        """Have the table make what moves need no asking. Returns whether the next is one."""
        state = self.match.state
        if state.seat not in self.chair.seats or self._unasked(state) is None:
            return False
        self.chair.play_on(self._unasked)
        return True

    def _unasked(self, state: Any) -> str | None:
        move = self.view.unasked(state)
        return None if move == ROLL and self.match.manual_dice else move

    def rewound(self) -> None:
        """The log's past or the players have changed."""
        self.narrator.forget()
        self.view.rewound()

    @property
    def status(self) -> str:
        autosave = self.table.autosave
        return "NOT SAVED" if autosave.problem else self._note or "saved" * autosave.working

    def update(self) -> None:
        self._alert.update()
        self._update_offer()
        super().update()
        self._update_prompt()
        dice = self._real_dice
        self.set_focus(
            self.card if self.card.buttons else dice.field if dice and dice.dice else self.view
        )
        if self._keys_ahead and not self.table.busy:
            self.app.input.add_first(self._keys_ahead if self.is_active else ())
            self._keys_ahead.clear()

    def on_screen_resume(self) -> None:
        self.narrator.forget()  # the settings may have changed
        self.update()

    def _update_offer(self) -> None:
        version = self.table.version if self.chair.to_act and not self.playback.running else -1
        if version == self._offered:
            return
        self._offered, self._odds = version, {}
        state, card = self.match.state, self.card
        question = self.twists.question(state) if version >= 0 else None
        is_views = version >= 0 and (question is None or self.view.takes_choice())
        self.view.offer(self._odds_of if is_views else None)
        card.buttons = answers(self.match, question) if question and not is_views else ()
        moves = [button.move for button in card.buttons] or [""]
        card.cursor = PASS if PASS in moves and not self.view.staging.helpful_cursor else moves[0]
        if self._real_dice:
            is_typed = version >= 0 and not card.buttons
            self._real_dice.dice = dice = self.match.engine.dice_due(state) if is_typed else ()
            self._detail.display = not dice
            self.rows_below_message = 3 if dice else 2

    def _odds_of(self, move: str) -> str:
        if move not in self._odds:
            self._odds[move] = ""
            self._work_out_odds(move, self._odds)
        return self._odds[move]

    @work
    async def _work_out_odds(self, move: str, known: dict[str, str]) -> None:
        await asyncio.sleep(AFTER_THE_REPAINT)
        if known is self._odds:
            question = partial(self.match.game.odds, self.match.engine, self.match.state, move)
            with suppress(BrickError):  # a busy server goes without
                known[move] = await self.app.runner(question)
                self._update_prompt()

    def _update_prompt(self) -> None:
        seat, mine = self.view.scene.state.seat, self._offered >= 0
        self._detail.text = self.view.detail() if self.view.odds else self._hidden_story()
        if self.playback.moment:
            self.prompt.said = PromptLine("A twist! Any key skips ahead.", mine=False)
            return
        if seat == NOBODY:
            self.prompt.said = PromptLine(self.match.verdict())
            return
        if mine:
            text = self._request()
        elif self.playback.running:
            text = "is playing. Any key skips ahead."
        else:
            text = "is away. The game waits." if seat in self.table.away else "is thinking…"
        if (left := self.table.time_left) is not None and not self.playback.running:
            text += f" ({say_duration(left)} left)"
        players = self.match.players
        self.prompt.said = PromptLine(text, players[seat].name, seat_colours(players)[seat], mine)

    def _hidden_story(self) -> str:
        """A twist's question covers the story, whose last lines may bear on the answer."""
        latest = islice(
            self.narrator.latest_first(self.view.scene.shown), 2 * bool(self.card.buttons)
        )
        return " ".join(reversed([line.text for line in latest]))

    def _request(self) -> str:
        dice = self._real_dice if self._real_dice and self._real_dice.dice else None
        if self.view.odds:
            return dice.prompt() if dice else self.view.prompt()
        text = self.twists.prompt(self.match.state)
        if self.match.manual_dice and self.match.engine.dice_due(self.match.state):
            text += ", and type what shows" if dice else ", and choose what shows"
        return text if text.endswith("?") else f"{text}."

    async def admit(self, event: events.Event) -> bool:
        await super().admit(event)
        if not isinstance(event, events.Key | events.MouseDown):
            return True
        was_playing = self.playback.running
        self.playback.skip()
        if was_playing and (self.match.outcome or len(self.card.buttons) > 1):
            return False  # the result, or a twist's question, must be seen first
        # A key meant for the player's next move waits for the bot to finish its own.
        waits = self.chair.alone and self.chair.seats and self.table.busy
        if waits and isinstance(event, events.Key) and event.key not in self.active_bindings:
            self._keys_ahead.append(event)
            return False
        return True

    async def on_game_view_chosen(self, message: GameView.Chosen) -> None:
        typed = self._real_dice.move if self._real_dice and message.move == ROLL else ""
        await self.chair.play(typed or message.move, self._offered)

    async def on_real_dice_rolled(self, message: RealDice.Rolled) -> None:
        await self.chair.play(message.move, self._offered)

    async def on_twist_card_answered(self, message: TwistCard.Answered) -> None:
        move = message.move
        if move == ANY and (dice := self.match.engine.dice_due(self.match.state)):
            move = f"{ROLL} {random.choice(dice[0].faces)}"
        await self.chair.play(move, self._offered)

    def on_game_view_pointed(self) -> None:
        self.update()

    def on_game_view_refused(self, message: GameView.Refused) -> None:
        self.say(message.reason, warning=True)
