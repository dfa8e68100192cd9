"""The lab's reports as JSON data and CSV. The fields are listed in docs/reference/lab.md."""

import csv
import io
from collections.abc import Sequence
from math import inf
from typing import Any

from brick_tui.lab.comparison import Change, Comparison
from brick_tui.lab.lengths import percentile
from brick_tui.lab.report import Measure, Report

FORMAT = 1
CSV_FIELDS = ("ruleset", "measure", "value", "low", "high", "games", "p_value", "beyond_noise")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def report_data(report: Report) -> dict[str, Any]:
    trial = report.trial
    return {
        "format": FORMAT,
        "ruleset": trial.label,
        "name": trial.rules.name,
        "game": trial.rules.game,
        "seed": trial.seed,
        "max_turns": trial.max_turns,
        "first": None if trial.first is None else trial.first + 1,
        "games": report.games,
        "moves": report.moves,
        "unfinished": report.unfinished,
        "players": [
            {"player": player, **_wins(wins)}
            for player, wins in zip(trial.players, report.players, strict=True)
        ],
        "teams": [
            {"players": [seat + 1 for seat in team], **_wins(wins)}
            for wins, team in zip(report.teams, trial.engine().teams, strict=False)
        ],
        "turn_order": [
            {"place": place, **_wins(wins)} for place, wins in enumerate(report.turn_order, 1)
        ],
        "length": _length(report) if report.lengths else None,
        "measures": {key: _estimate(measure) for key, measure in report.others.items()},
        "twists": {each.key: {"name": each.title, **_estimate(each)} for each in report.twists},
        "never_acted": [each.key for each in report.idle_twists],
        "left_out": report.left_out,
    }


def _wins(measure: Measure) -> dict[str, Any]:
    wins = measure.estimate
    return {"win_rate": wins.value, "interval": [wins.low, wins.high]}


def _estimate(measure: Measure) -> dict[str, Any]:
    value, low, high, games = measure.estimate
    return {"value": value, "interval": [low, bound(high)], "games": games}


def bound(value: float) -> float | None:
    """JSON has no infinity."""
    return None if value == inf else value


def _length(report: Report) -> dict[str, Any]:
    return {
        "shortest": min(report.lengths),
        "median": report.median,
        "p90": percentile(report.lengths, 0.9),
        "longest": max(report.lengths),
        "histogram": [bar._asdict() for bar in report.histogram],
    }


def comparison_data(comparisons: Sequence[Comparison], reports: Sequence[Report]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "reports": [report_data(report) for report in reports],
        "comparisons": [
            {
                "ruleset": each.variant.trial.label,
                "against": each.base.trial.label,
                "settings": each.settings,
                "findings": each.findings,
                "blur": each.blur,
                "changes": [_change(change) for change in each.changes],
            }
            for each in comparisons
        ],
    }


def _change(change: Change) -> dict[str, Any]:
    return {
        "measure": change.after.key,
        "before": change.before.estimate.value,
        "after": change.after.estimate.value,
        "p_value": change.p_value,
        "beyond_noise": change.beyond_noise,
    }


def csv_text(comparisons: Sequence[Comparison], reports: Sequence[Report]) -> str:
    """A row for each measure of each report, and for each bar of its histogram."""
    text = io.StringIO()
    writer = csv.DictWriter(text, CSV_FIELDS, lineterminator="\n")
    writer.writeheader()
    for report, changes in zip(reports, [[], *(each.changes for each in comparisons)], strict=True):
        tested = {change.after.key: change for change in changes}
        shared = {"ruleset": as_text(report.trial.label), "games": report.games}
        writer.writerow({**shared, "measure": "moves", "value": report.moves})
        for measure in report.measures.values():
            row = {"measure": measure.key, **measure.estimate._asdict()}
            row["high"] = bound(measure.estimate.high)
            if change := tested.get(measure.key):
                row |= {"p_value": change.p_value, "beyond_noise": str(change.beyond_noise).lower()}
            writer.writerow(shared | row)
        for bar in report.histogram:
            row = {"value": bar.games, "low": bar.shortest, "high": bar.longest}
            writer.writerow({**shared, "measure": "histogram", **row})
    return text.getvalue()


def as_text(cell: str) -> str:
    """A cell that no spreadsheet runs, even one that splits rows at semicolons."""
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part
        for part in cell.split(";")
    )
