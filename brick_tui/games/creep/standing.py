"""Who is on whose side, who is still in the running, and when and how a game ends."""

from brick_tui.core.engine import AGREED, NOBODY, OVER, RESIGNED, Outcome, best_seats
from brick_tui.games.creep.settings import CreepRules
from brick_tui.games.creep.state import State, Turn

TARGET = "target"

_REASONS = {
    "last-standing": "the last {side} standing",
    "rounds": "the most blocks after the last round",
    TARGET: "the first to have {target} blocks",
    AGREED: "the most blocks when the players agreed to stop",
    RESIGNED: "the last {side} left after a resignation",
}


class Standing:
    def __init__(self, rules: CreepRules, seats: int) -> None:
        self._play = rules.rules
        self._last_standing = rules.rules.end == "last-standing"
        self._one_team = rules.one_team
        self.teams = rules.sides(seats)
        self.team_of = [next(team for team in self.teams if seat in team) for seat in range(seats)]
        self.rivals = [
            [other for other in range(seats) if other not in team] for team in self.team_of
        ]

    def totals(self, state: State) -> list[int]:
        """Each team's blocks."""
        return [sum([state.blocks[seat] for seat in team]) for team in self.teams]

    def can_gain(self, state: State, seat: int) -> bool:
        """In last standing, a flat house stays flat."""
        return bool(state.blocks[seat]) or not self._last_standing

    def ending(self, state: State) -> str:
        """Why these blocks end the game, or "" if they do not."""
        totals = self.totals(state) if self._play.teams else state.blocks
        if self._last_standing and totals.count(0) >= len(totals) - 1:
            return self._play.end
        return TARGET if 0 < self._play.target_blocks <= max(totals) else ""

    def teams_left(self, state: State) -> list[int]:
        """The places in `teams` of those in which someone has not resigned."""
        return [place for place, team in enumerate(self.teams) if {*team} - {*state.resigned}]

    def outcome(self, state: State) -> Outcome:
        if self._one_team and state.ending in (AGREED, RESIGNED):
            return Outcome([], "giving up")
        best = best_seats(self.totals(state), self.teams_left(state))
        winners = {seat for place in best for seat in self.teams[place]} - {*state.resigned}
        side = "team" if self._play.teams else "house"
        reason = _REASONS[state.ending].format(side=side, target=self._play.target_blocks)
        if state.ending == "last-standing" and not any(state.blocks):
            reason = "every house falling at once"
        return Outcome(sorted(winners), reason)


def ended(state: State, ending: str) -> State:
    memory = state.memory.stopped()
    return state._replace(
        awaiting=OVER, seat=NOBODY, dice=(), turn=Turn(), blast=None, ending=ending, memory=memory
    )
