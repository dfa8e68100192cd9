"""A whole tuning: measure the rules, search, and check the answer on dice that it never saw."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from brick_tui.core.players import BOT_LEVELS, BOT_PREFIX
from brick_tui.lab.comparison import Change
from brick_tui.lab.playout import derive_seed
from brick_tui.lab.report import Report, summarise
from brick_tui.lab.statistics import Estimate
from brick_tui.lab.study import Order, Stage, Study
from brick_tui.lab.trial import USUAL_BOT, Trial
from brick_tui.lab.tune.candidates import Candidate, Changes, Judge
from brick_tui.lab.tune.goals import Goal
from brick_tui.lab.tune.knobs import Knob
from brick_tui.lab.tune.race import Track
from brick_tui.lab.tune.search import Search
from brick_tui.lab.tune.side_effects import side_effects
from brick_tui.lab.tune.space import Space
from brick_tui.rulesets.differences import Difference

# A search may play so many times the moves of its final check, for each of up to three goals.
# That keeps it under 30 times a `simulate`, whose side matches add little to slow bots' time.
WORK, WORK_OF_SLOW_BOTS = 40, 24
MOST_CHECKS = 3
FEWEST_GAMES = 150  # that the work is reckoned from
_MORE_UNFINISHED = 0.05
_SEARCH_SHARE = 0.92


class Verdict(NamedTuple):
    goal: Goal
    before: Estimate | None
    """Under the unchanged rules, on the search's dice."""
    after: Estimate | None
    """On fresh dice. None if the measure could not be taken."""

    @property
    def met(self) -> bool:
        return self.after is not None and self.goal.holds(self.after.value)


@dataclass(frozen=True)
class Tuned:
    base: Trial
    changes: list[Difference]
    verdicts: list[Verdict]
    report: Report
    side_effects: list[Change]
    odd_dice: list[str]
    """The changed settings that need a die of their own."""
    candidates: int
    games: int
    """Played in the search."""
    checks: int
    """How many sets of fresh dice were played. The report is of the last."""

    @property
    def met(self) -> bool:
        return all(verdict.met for verdict in self.verdicts)

    @property
    def settings(self) -> Changes:
        return {change.key: change.value for change in self.changes}


def usual_allowance(trial: Trial) -> int:
    """In games like those of the unchanged rules, for each goal."""
    quick = [f"{BOT_PREFIX}{level}" for level in BOT_LEVELS[: BOT_LEVELS.index(USUAL_BOT) + 1]]
    is_quick = all(player.lower() in quick for player in trial.players)
    return (WORK if is_quick else WORK_OF_SLOW_BOTS) * max(FEWEST_GAMES, trial.games)


def tune(
    trial: Trial,
    goals: Sequence[Goal],
    knobs: Sequence[Knob],
    avoids_warnings: bool = True,
    allowance: int | None = None,
) -> Study[Tuned]:
    """The same trial always gets the same answer."""
    wanted = {goal.key for goal in goals}
    lean = replace(
        trial,
        seed=derive_seed(trial.seed, "search"),
        extras=trial.extras & wanted,
        samples_extras=False,
    )
    base = Candidate({}, lean, 0.0)
    judge = Judge(list(goals), base, trial.games)
    track, space = Track(judge, _SEARCH_SHARE), Space(base, knobs, avoids_warnings)
    yield from track.measure(base)
    games = (allowance or usual_allowance(trial)) * min(3, len(goals))
    track.budget = track.spent + games * base.tally.moves / base.tally.games
    if "unfinished" not in wanted:
        judge.most_unfinished = base.tally.unfinished / base.tally.games + _MORE_UNFINISHED
    best = yield from Search(space, track).run()
    for checks in range(1, MOST_CHECKS + 1):
        seed = derive_seed(trial.seed, "check", checks) % 1_000_000
        checked, fresh = best, replace(trial, rules=best.trial.rules, seed=seed)
        (tally,) = yield _check(fresh, checks)
        verdicts = [
            Verdict(goal, goal.estimate(base.tally), goal.estimate(tally)) for goal in goals
        ]
        if all(each.met for each in verdicts) or not judge.meets(best) or checks == MOST_CHECKS:
            break
        best.tally.merge(tally)  # the games in which it missed count against it
        best.has_missed = True
        judge.assess(best)
        if not judge.meets(best := judge.best(space.tried)) and checked is base:
            best = yield from Search(space, track).run()  # it had seemed needless
        if not judge.meets(best):
            break
    report, effects = summarise(fresh, tally), []
    if checked is not base:
        unchanged = replace(trial, seed=seed)
        (before,) = yield _check(unchanged, checks + 1)
        effects = side_effects(summarise(unchanged, before), report, wanted)
    changes = [
        Difference(key, checked.changes[key], knob.start)
        for key, knob in space.knobs.items()
        if key in checked.changes
    ]
    odd_dice = [each.key for each in changes if space.knobs[each.key].needs_odd_die(each.value)]
    tried = len(space.tried) - 1
    return Tuned(trial, changes, verdicts, report, effects, odd_dice, tried, track.games, checks)


def _check(trial: Trial, number: int) -> Stage:
    start, end = (1 - (1 - _SEARCH_SHARE) / nth**2 for nth in (number, number + 1))
    return Stage([Order(trial, range(trial.games))], start, end)
