"""The moves that a player is not asked for: the rest of a turn's dice, and fighting on."""

from brick_tui.games.warriors.state import (
    ROLL,
    Clashed,
    State,
)
from brick_tui.match import Match
from brick_tui.ui.games.warriors.selection import PLAIN

MOST_UNASKED = 150  # moves; two figures in armour may never harm each other


class Autopilot:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._last_asked = len(match.log.moves)
        self._throwing_since: int | None = None
        self._fighting_since: dict[int, int] = {}
        """By seat, how many moves had been made when it asked to fight on."""

    def begin(self, fight_on: bool) -> None:
        """The seat to act is about to make a move of its own."""
        state, moves = self._match.state, len(self._match.log.moves)
        self._last_asked = moves
        self._throwing_since = moves if state.awaiting in (ROLL, *PLAIN) else None
        self._fighting_since.pop(state.seat, None)
        if fight_on:
            self._fighting_since[state.seat] = moves

    def stop(self) -> None:
        self._throwing_since, self._fighting_since = None, {}

    def move(self, state: State) -> str | None:
        engine = self._match.engine
        if len(self._match.log.moves) > self._last_asked + MOST_UNASKED:
            return None
        fighting = [seat for seat, at in self._fighting_since.items() if self._same_round(at)]
        if engine.dice_due(state):
            return ROLL if fighting or self._same_turn(self._throwing_since) else None
        legal = engine.some_choices(state, 2)
        if len(legal) == 1:
            return legal[0]
        return PLAIN.get(state.awaiting) if state.seat in fighting else None

    def _same_round(self, since: int) -> bool:
        stage, states = self._match.engine.stage, self._match.log.states
        return since < len(states) - 1 and stage(states[since]) == stage(states[-1])

    def _same_turn(self, since: int | None) -> bool:
        if since is None or not self._same_round(since):
            return False
        events = (event for step in self._match.log.steps(since) for event in step.events)
        if any(isinstance(event, Clashed) for event in events):
            self._throwing_since = None  # so that it is not worked out again
        return self._throwing_since is not None
