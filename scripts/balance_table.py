"""Rewrite the balance table in docs/lab.md from simulations of every bundled ruleset."""

import re
from pathlib import Path

from brick_tui.cli.lab_options import TURNS
from brick_tui.lab.lengths import percentile
from brick_tui.lab.pool import cores, run_trials
from brick_tui.lab.progress import progress_bar
from brick_tui.lab.report import Report, summarise
from brick_tui.lab.trial import Trial, plan_trials
from brick_tui.storage.home import BUNDLED_RULESETS
from brick_tui.storage.rulesets import load_ruleset

PAGE = Path(__file__).resolve().parent.parent / "docs" / "lab.md"
GAMES, SEED = 4000, 1
SHARES = {
    "ties": "Ties",
    "unfinished": "Unfinished",
    "comebacks": "Comebacks",
    "lost_dice": "Lost dice",
    "skill": "Skill",
}
HEADINGS = ("Ruleset", "Players", "Player 1 wins", "First wins", "Turns", *SHARES.values())


def trials() -> list[Trial]:
    """Each ruleset with its fewest players, and with its most."""
    planned = []
    for path in sorted(BUNDLED_RULESETS.glob("*.toml"), key=lambda path: path.stem):
        rules = load_ruleset(path)
        for seats in sorted({rules.seats[0], rules.seats[-1]}):
            planned += plan_trials([(path.stem, rules)], ["bot:normal"] * seats, GAMES, SEED, TURNS)
    return planned


def row(report: Report) -> list[str]:
    shares = [report.players[0], report.turn_order[0], *map(report.others.get, SHARES)]
    player, first, *rest = (f"{share.estimate.value:.0%}" if share else "-" for share in shares)
    turns = f"{percentile(report.lengths, 0.5)} / {percentile(report.lengths, 0.9)}"
    return [f"`{report.trial.label}`", str(len(report.players)), player, first, turns, *rest]


def main() -> None:
    planned = trials()
    with progress_bar("Playing", ascii_only=True) as progress:
        reports = map(summarise, planned, run_trials(planned, cores(), progress))
    rows = [HEADINGS, ["---", *["--:"] * (len(HEADINGS) - 1)], *map(row, reports)]
    table = "".join(f"| {' | '.join(cells)} |\n" for cells in rows)
    marked = re.compile(r"(?<=<!-- balance -->\n).*(?=<!-- /balance -->)", re.DOTALL)
    PAGE.write_text(marked.sub(table, PAGE.read_text(encoding="utf-8")), encoding="utf-8")
    print(table, end="")


if __name__ == "__main__":
    main()
