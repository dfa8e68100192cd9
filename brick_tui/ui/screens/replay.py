"""The replay viewer: step or scrub through a game, and fork a new one from any point."""

import asyncio
from functools import partial

from brick_tui.match import Match
from brick_tui.ui.kit import Canvas, Confirm, Key, Page, Rect, heading, key_bar, message_line
from brick_tui.ui.kit.reader import key_lines
from brick_tui.ui.screens.table.base import MatchScreen

JUMP = 10
PACE = 0.3  # seconds a move while playing with animation off


class ReplayScreen(MatchScreen):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.length = len(match.log.moves)
        self.playing = False

    def opened(self) -> None:
        self.playback.jump_to(0)

    @property
    def at(self) -> int:
        return self.playback.target

    def go_to(self, count: int) -> None:
        self.playing = False
        self.playback.jump_to(max(0, min(count, self.length)))

    def step(self) -> None:
        self.go_to(self.at)
        self.playback.play_to(min(self.at + 1, self.length))

    def play_or_pause(self) -> None:
        was_playing = self.playing
        self.go_to(0 if self.at == self.length and not was_playing else self.at)
        self.playing = not was_playing
        self._play_next()

    def _play_next(self) -> None:
        self.playing = self.playing and self.at < self.length
        if self.playing and not self.playback.running:
            self.playback.play_to(self.at + 1)

    def caught_up(self) -> None:
        if self.playing:
            self.spawn(self._play_after_pause(self.at))

    async def _play_after_pause(self, shown: int) -> None:
        await asyncio.sleep(0 if self.app.tempo else PACE)
        if self.at == shown:
            self._play_next()

    def next_stage(self, direction: int) -> None:
        stage, states = self.match.engine.stage, self.match.log.states
        count = max(0, self.at - (direction < 0))
        here = stage(states[count])
        while 0 <= count + direction <= self.length and stage(states[count + direction]) == here:
            count += direction
        self.go_to(count + (direction > 0))

    def ask_to_fork(self) -> None:
        self.go_to(self.at)
        if self.match.engine.outcome(self.playback.scene.state):
            self.say("The game is over here. Step back to where you want to play on from.", True)
            return
        text = "A new game starts from this position, with new dice. The old game stays as it is."
        self.app.open_page(Confirm("Play on from here?", text, self._fork, "Play", "Not now"))

    def _fork(self) -> None:
        self.app.play(self.match.fork(self.at))

    def keys(self) -> list[Key]:
        return [
            Key("space enter", "pause" if self.playing else "play", self.play_or_pause),
            Key("left", "back", lambda: self.go_to(self.at - 1)),
            Key("right", "next", self.step),
            Key("f", "fork: play from here", self.ask_to_fork),
            Key("up", f"back {JUMP} moves", lambda: self.go_to(self.at - JUMP), False),
            Key("down", f"on {JUMP} moves", lambda: self.go_to(self.at + JUMP), False),
            Key("pageup", "back a round", partial(self.next_stage, -1), False),
            Key("pagedown", "on a round", partial(self.next_stage, 1), False),
            Key("home", "the start", partial(self.go_to, 0), False),
            Key("end", "the end", partial(self.go_to, self.length), False),
            *self.reading_keys(),
            Key("escape q", "close", self.close),
        ]

    def help(self) -> Page:
        return self.help_page([heading("Keys"), *key_lines(self.keys())])

    def draw(self, canvas: Canvas) -> None:
        self.draw_match(canvas, "replay")
        self._draw_scrubber(canvas, canvas.area.row(-3).inset(1))
        row = canvas.area.row(-2)
        canvas.fill(row, "raised")
        canvas.line(row.inset(1), self._caption(), bold=True)
        key_bar(canvas, self)
        message_line(canvas, self.message)

    def _caption(self) -> str:
        match, log = self.match, self.match.log
        if self.at == self.length and match.outcome:
            return match.verdict()
        told = " ".join(match.tell(log.step(self.at - 1))) if self.at else "The start of the game."
        notes = [note.text for note in match.notes if note.after_move == len(log.earlier) + self.at]
        return " ".join([*notes, told or log.moves[self.at - 1]])

    def _draw_scrubber(self, canvas: Canvas, row: Rect) -> None:
        digits = len(str(self.length))
        x = canvas.text(row.x, row.y, f"Move {self.at:>{digits}} of {self.length}  ", "dim")
        last = row.right - x - 1
        knob = round(last * self.at / max(1, self.length))
        canvas.text(x, row.y, "━" * knob, "accent_text")
        canvas.text(x + knob, row.y, "█", "accent_text")
        canvas.text(x + knob + 1, row.y, "─" * (last - knob), "line")
        for column in range(last + 1):
            go = partial(self.go_to, round(self.length * column / last))
            canvas.zone(Rect(x + column, row.y, 1, 1), click=go, drag=go)
        canvas.zone(row, scroll=lambda by: self.go_to(self.at + by))
