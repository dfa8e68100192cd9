"""Calling a player who may have looked away: the bell, and the window's title."""

from time import monotonic

from brick_tui.table import Chair
from brick_tui.ui.screens.table.match_screen import MatchScreen

LONG_WAIT = 20  # seconds; a bot's usual turn is watched, and a bell after each would annoy


class TurnAlert:
    def __init__(self, screen: MatchScreen, chair: Chair) -> None:
        self._screen = screen
        self._chair = chair
        self._waiting_since: float | None = None
        self._waited_for_person = False

    def update(self) -> None:
        app, chair = self._screen.app, self._chair
        is_mine = chair.to_act and not self._screen.playback.running
        if not is_mine:
            self._waiting_since = self._waiting_since or monotonic()
            self._waited_for_person |= chair.match.state.seat in chair.table.people - chair.seats
        elif self._waiting_since is not None:
            is_due = self._waited_for_person or monotonic() - self._waiting_since >= LONG_WAIT
            self._waiting_since, self._waited_for_person = None, False
            if is_due and app.settings.bell:
                app.bell()
        app.set_window_title(f"Your move - {app.title}" * (is_mine and app.settings.bell))
