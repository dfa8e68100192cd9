"""How often `compare` raises a false alarm, and how often it finds a shift, in real games.

A stock of games of each ruleset is played once, on the same dice. Each experiment then draws a
run from the stock, so the stock's own difference is the truth that the test should find.
"""

from random import Random
from statistics import fmean

from brick_tui.lab.comparison import Comparison, compare
from brick_tui.lab.pool import cores, run_study
from brick_tui.lab.report import Report, summarise
from brick_tui.lab.statistics import GROUPS
from brick_tui.lab.study import Order, Stage, Study
from brick_tui.lab.tally import Tally
from brick_tui.lab.trial import Trial, plan_trials
from brick_tui.rulesets import load_ruleset, with_settings

STOCK, EXPERIMENTS = 3000, 400
BLOCKS = (4, 6)
PAIR = 2  # games are drawn two at a time, so that each player still starts half of them


def stock_of(trial: Trial) -> list[Tally]:
    def study() -> Study[list[Tally]]:
        orders = [Order(trial, range(start, start + PAIR)) for start in range(0, STOCK, PAIR)]
        return (yield Stage(orders, 0, 1))

    return run_study(study(), cores())


def drawn(trial: Trial, picks: list[Tally]) -> Report:
    """As if these had been the games of one run."""
    run = Tally()
    for place, pick in enumerate(picks):
        run.games += pick.games
        run.open_games += pick.open_games
        run.lengths.update(pick.lengths)
        for key, sums in pick.sums.items():
            run.sums[key].add(place % GROUPS, sums.part, sums.whole, sums.games)
    return summarise(trial, run)


def main() -> None:
    rulesets = [(str(n), with_settings(load_ruleset("creep"), {"setup.blocks": n})) for n in BLOCKS]
    trials = plan_trials(rulesets, [], STOCK, seed=1)
    pairs = list(zip(*map(stock_of, trials), strict=True))
    random = Random(1)

    def experiment(games: int, is_null: bool) -> Comparison:
        picks = random.choices(pairs, k=games // PAIR)
        # Tossing a coin for which ruleset is which keeps the shared dice, and leaves no difference.
        picks = [pick[::-1] if is_null and random.random() < 0.5 else pick for pick in picks]
        base, variant = map(drawn, trials, map(list, zip(*picks, strict=True)))
        return compare(base, [variant])[0]

    before, after = (
        drawn(trial, list(stock)).turn_order[0].estimate.value
        for trial, stock in zip(trials, zip(*pairs, strict=True), strict=True)
    )
    print(f"creep with {BLOCKS} blocks: going first wins {before:.1%} and {after:.1%}")
    for games in (100, 300, 600, 1000):
        alarms = fmean(bool(experiment(games, True).findings) for _ in range(EXPERIMENTS))
        real = [experiment(games, False) for _ in range(EXPERIMENTS)]
        found = fmean(any("Going first" in each for each in run.findings) for run in real)
        blur = fmean(run.blur for run in real if run.blur)
        print(
            f"{games:>5,} games: a false alarm in {alarms:.1%} of runs, stated blur "
            f"{blur * 100:.1f} points, the shift found in {found:.0%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
