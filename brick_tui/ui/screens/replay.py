"""The replay viewer: step or scrub through a game, and fork a new one from any point."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.reactive import reactive

from brick_tui.match import Match
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.screens.dialogs import Confirm
from brick_tui.ui.screens.navigation import Play
from brick_tui.ui.screens.table.match_screen import MatchScreen
from brick_tui.ui.widgets.picture import Picture
from brick_tui.ui.widgets.prompt import PromptLine

JUMP = 10
PACE = 0.3  # seconds a move while playing with animation off


class Scrubber(Picture):
    DEFAULT_CSS = "Scrubber { height: 1; margin: 0 1; }"
    at = reactive(0)

    @dataclass
    class Moved(Message):
        to: int

    def __init__(self, length: int) -> None:
        super().__init__()
        self.length = length

    def _move(self, to: int) -> None:
        self.post_message(self.Moved(to))

    def draw(self, canvas: Canvas) -> None:
        digits = len(str(self.length))
        x = canvas.text(0, 0, f"Move {self.at:>{digits}} of {self.length}  ", "dim")
        last = canvas.area.width - x - 1
        knob = round(last * self.at / max(1, self.length))
        canvas.text(x, 0, "━" * knob + "█", "accent_text")
        canvas.text(x + knob + 1, 0, "─" * (last - knob), "line")
        for column in range(last + 1):
            move = partial(self._move, round(self.length * column / last))
            canvas.zone(Rect(x + column, 0, 1, 1), click=move, drag=move)
        canvas.zone(canvas.area, scroll=lambda by: self._move(self.at + by))


class ReplayScreen(MatchScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,enter", "play", "play", priority=True),
        Binding("space,enter", "pause", "pause", priority=True),
        Binding("left", "move(-1)", "back", priority=True),
        Binding("right", "step", "next", priority=True),
        Binding("f", "fork", "fork: play from here"),
        Binding("up", f"move({-JUMP})", show=False, priority=True, tooltip=f"Back {JUMP} moves"),
        Binding("down", f"move({JUMP})", show=False, priority=True, tooltip=f"On {JUMP} moves"),
        Binding("pageup", "stage(-1)", show=False, priority=True, tooltip="Back a round"),
        Binding("pagedown", "stage(1)", show=False, priority=True, tooltip="On a round"),
        Binding("home", "go_to(0)", show=False, priority=True, tooltip="To the start"),
        Binding("end", "end", show=False, priority=True, tooltip="To the end"),
        Binding("escape,q", "back", "close"),
    ]

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.length = len(match.log.moves)
        self.playing = False
        self._scrubber = Scrubber(self.length)

    def controls(self) -> ComposeResult:
        yield self._scrubber

    def on_mount(self) -> None:
        self._pace = self.set_interval(PACE, self._play_next, pause=True)
        self.playback.jump_to(0)

    @property
    def status(self) -> str:
        return "replay"

    @property
    def at(self) -> int:
        return self.playback.target

    def update(self) -> None:
        super().update()
        self._scrubber.at = self.at
        self.prompt.said = PromptLine(self._caption())
        if self.playing and self.app.tempo:
            self.call_later(self._play_next)

    def _caption(self) -> str:
        match, log = self.match, self.match.log
        if self.at == self.length and match.outcome:
            return match.verdict()
        told = " ".join(match.tell(log.step(self.at - 1))) if self.at else "The start of the game."
        notes = [note.text for note in match.notes if note.after_move == len(log.earlier) + self.at]
        return " ".join([*notes, told or log.moves[self.at - 1]])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"play": not self.playing, "pause": self.playing}.get(action, True)

    def on_scrubber_moved(self, message: Scrubber.Moved) -> None:
        self.action_go_to(message.to)

    def action_go_to(self, count: int) -> None:
        self.playing = False
        self._pace.pause()
        self.playback.jump_to(max(0, min(count, self.length)))

    def action_move(self, by: int) -> None:
        self.action_go_to(self.at + by)

    def action_end(self) -> None:
        self.action_go_to(self.length)

    def action_pause(self) -> None:
        self.action_go_to(self.at)

    def action_step(self) -> None:
        self.action_pause()
        self.playback.play_to(min(self.at + 1, self.length))

    def action_play(self) -> None:
        self.action_go_to(0 if self.at == self.length else self.at)
        self.playing = True
        self._pace.reset()
        self._play_next()

    def _play_next(self) -> None:
        if self.playing and not self.playback.running:
            if self.at < self.length:
                self.playback.play_to(self.at + 1)
            else:
                self.action_pause()

    def action_stage(self, direction: int) -> None:
        stage, states = self.match.engine.stage, self.match.log.states
        count = max(0, self.at - (direction < 0))
        here = stage(states[count])
        while 0 <= count + direction <= self.length and stage(states[count + direction]) == here:
            count += direction
        self.action_go_to(count + (direction > 0))

    def action_fork(self) -> None:
        self.action_pause()
        if self.match.engine.outcome(self.view.scene.state):
            self.say("The game is over here. Step back to where you want to play on from.", True)
            return
        text = "A new game starts from this position, with new dice. The old game stays as it is."
        question = Confirm("Play on from here?", text, "Play", "Not now")
        self.ask(question, lambda _: self.go(Play(self.match.fork(self.at))))
