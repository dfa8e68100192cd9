"""Rewrite the balance table in docs/lab.md: `python -m scripts.balance_table`."""

from collections.abc import Iterator

from brick_tui.lab.lengths import percentile
from brick_tui.lab.report import Report
from brick_tui.rulesets import load_ruleset
from brick_tui.rulesets.lookup import SHIPPED
from brick_tui.storage.home import BUNDLED_RULESETS
from scripts.doc_tables import rewrite_table, simulate

GAMES = 4000
SHARES = {
    "ties": "Ties",
    "unfinished": "Unfinished",
    "comebacks": "Comebacks",
    "lost_dice": "Lost dice",
    "skill": "Skill",
}
HEADINGS = ("Ruleset", "Players", "Player 1 wins", "First wins", "Turns", *SHARES.values())


def reports() -> Iterator[Report]:
    """Each ruleset with its fewest players, and with its most."""
    for name in sorted(SHIPPED):
        sizes = load_ruleset(BUNDLED_RULESETS / f"{name}.toml").seats
        for seats in sorted({sizes[0], sizes[-1]}):
            yield simulate(name, ["normal"] * seats, GAMES)


def row(report: Report) -> list[str]:
    shares = [report.players[0], report.turn_order[0], *map(report.others.get, SHARES)]
    player, first, *rest = (f"{share.estimate.value:.0%}" if share else "-" for share in shares)
    turns = f"{percentile(report.lengths, 0.5)} / {percentile(report.lengths, 0.9)}"
    return [f"`{report.trial.label}`", str(len(report.players)), player, first, turns, *rest]


if __name__ == "__main__":
    rewrite_table("lab.md", "balance", HEADINGS, map(row, reports()))
