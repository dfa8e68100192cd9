"""The lab at one key: a run that is over in seconds, whatever the rules."""

from collections.abc import Sequence

from brick_tui.lab.report import Report, summarise
from brick_tui.lab.study import Order, play_in_jobs
from brick_tui.lab.tally import Tally
from brick_tui.lab.trial import Trial
from brick_tui.lab.work import Work, part

GAMES = 1000
SECONDS = 5.0  # of processor time for each ruleset, after which it reports on the games so far
MOST_HELPINGS = 32
SEED = 1  # always the same, so that a report changes only when the rules do


class QuickLab:
    """Trials that can be played further, keeping the games so far."""

    def __init__(self, trials: Sequence[Trial]) -> None:
        self.trials = trials
        self.tallies = [Tally() for _ in trials]
        self.helpings = 0
        """How many times `GAMES` have been asked for."""

    def play_more(self) -> Work[list[Report]]:
        """The first time, `GAMES` games of each. After that, as many again as there are."""
        pairs, size = list(zip(self.trials, self.tallies, strict=True)), max(1, self.helpings)
        more = []
        for number, (trial, tally) in enumerate(pairs):
            order = Order(trial, range(tally.games, (self.helpings + size) * GAMES))
            work = play_in_jobs([order], size * SECONDS)
            played, _ = yield from part(work, number / len(pairs), (number + 1) / len(pairs))
            more += played
        for tally, some in zip(self.tallies, more, strict=True):
            tally.merge(some)
        self.helpings += size
        return [summarise(*pair) for pair in pairs]
