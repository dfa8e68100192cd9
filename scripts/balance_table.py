"""Play every bundled ruleset, for the table in docs/reference/balance.md and for set-up's
line on each: `python -m scripts.balance_table [RULESET]...`

With rulesets named, only those are played again.
"""

import json
import sys
from collections.abc import Iterable, Iterator
from typing import Any

from brick_tui.core.rules import Rules
from brick_tui.lab import glance
from brick_tui.lab.lengths import percentile
from brick_tui.lab.report import Report
from brick_tui.lab.tally import EVERYONE_WINS
from brick_tui.lab.trial import USUAL_BOT, play_games
from brick_tui.rulesets import load_ruleset
from brick_tui.rulesets.lookup import SHIPPED
from brick_tui.storage.home import BUNDLED_RULESETS
from scripts.doc_tables import played, rewrite_table, simulate, table_rows

PAGE = "reference/balance.md"
GAMES = 4000  # shared among the seats, and a quarter of that with twists
SAMPLE = 6  # games, whose moves a test counts again to notice a change of rules or bots
SHARES = {
    "ties": "Ties",
    "comebacks": "Comebacks",
    "choices": "Choices",
    "lost_dice": "Lost dice",
    "skill": "Skill",
}
HEADINGS = ("Ruleset", "Players", "Side 1 wins", "First wins", "Turns", "Minutes", *SHARES.values())


def tables(names: Iterable[str] = SHIPPED) -> Iterator[tuple[str, Rules, int]]:
    """Each ruleset with each number of players."""
    for name in names:
        rules = load_ruleset(BUNDLED_RULESETS / f"{name}.toml")
        yield from ((name, rules, seats) for seats in rules.seats)


def stamp(name: str, rules: Rules, seats: int) -> dict[str, Any]:
    sample = play_games(glance.glance_trial(rules, seats, SAMPLE), range(SAMPLE)).tally
    return {"name": name, "seats": seats, "rules": glance.fingerprint(rules), "moves": sample.moves}


def row(report: Report) -> list[str]:
    side = report.others[EVERYONE_WINS] if report.is_shared else report.sides[0]
    shares = [side, report.opener, *map(report.others.get, SHARES)]
    wins, first, *rest = (f"{share.estimate.value:.0%}" if share else "-" for share in shares)
    turns = f"{report.median} / {percentile(report.lengths, 0.9)}"
    minutes = f"{glance.glance_at(report).minutes:.0f}"
    return [f"`{report.trial.label}`", str(len(report.players)), wins, first, turns, minutes, *rest]


def main(names: list[str]) -> None:
    kept = set(SHIPPED) - set(names or SHIPPED)
    entries = json.loads(glance.BUNDLED.read_text(encoding="utf-8"))
    entries = [entry for entry in entries if entry["name"] in kept]
    rows = [cells for cells in table_rows(PAGE, "balance") if cells[0].strip("`") in kept]
    for name, rules, seats in tables(names or SHIPPED):
        games = GAMES // (4 if rules.twisted else 1) // seats // seats * seats
        if seats in (rules.seats[0], rules.seats[-1]):
            rows.append(row(report := simulate(name, [USUAL_BOT] * seats, games)))
        else:
            report = played(glance.glance_trial(rules, seats, games))
        entries.append(stamp(name, rules, seats) | {"glance": glance.glance_at(report)})
    entries.sort(key=lambda entry: SHIPPED.index(entry["name"]))
    lines = ",\n".join(map(json.dumps, entries))
    glance.BUNDLED.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    rows.sort(key=lambda cells: SHIPPED.index(cells[0].strip("`")))
    rewrite_table(PAGE, "balance", HEADINGS, rows)


if __name__ == "__main__":
    main(sys.argv[1:])
