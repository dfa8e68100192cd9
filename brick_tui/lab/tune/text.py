"""A tuning's answer: in words, and as JSON data."""

from typing import Any

from brick_tui.core.text import count
from brick_tui.games import phrasebook
from brick_tui.lab.drawing import columns, page, paragraph
from brick_tui.lab.export import FORMAT, bound, report_data
from brick_tui.lab.statistics import Estimate
from brick_tui.lab.text import report_text
from brick_tui.lab.tune.tuning import Tuned, Verdict
from brick_tui.rulesets.differences import Difference
from brick_tui.rulesets.outline import outline
from brick_tui.twists import title_of


def headline(tuned: Tuned) -> str:
    goals = "the goal" if len(tuned.verdicts) == 1 else "every goal"
    if tuned.met and tuned.changes:
        but = ", but not for free" if costs(tuned) else ""
        return f"Found: changing {count(len(tuned.changes), 'setting')} meets {goals}{but}."
    if tuned.met:
        return f"These rules already meet {goals}, so nothing need change."
    if not tuned.candidates:
        return f"These rules miss {goals}, and no change could be tried on them."
    nearest = (
        "This came nearest:" if tuned.changes else "None came nearer than the rules as they are."
    )
    return f"No change was found that meets {goals}. {nearest}"


def costs(tuned: Tuned) -> list[str]:
    """What else the change does, or needs."""
    dice = ["With real bricks, it needs a die that you would have to make."]
    return [change.sentence for change in tuned.side_effects] + dice * bool(tuned.odd_dice)


def change_in_words(tuned: Tuned, change: Difference) -> tuple[str, str]:
    """For people who have never seen a ruleset's file: what changes, and what that setting is."""
    key, value, was = change
    table, name, *_ = key.split(".")
    if table in ("twists", "cards") and not key.endswith(".copies"):
        before, after = tuned.base.rules, tuned.report.trial.rules
        old, new = (getattr(rules, table)[name] for rules in (before, after))
        return (
            f"{title_of(name, new)}: {phrasebook(after).sentence(new)}",
            f"It was: {phrasebook(before).sentence(old)}",
        )
    setting = outline(type(tuned.base.rules)).find(key)
    name = key.removeprefix("rules.").removeprefix("setup.").replace(".", " ").replace("_", " ")
    return (
        f"{name.capitalize()}: {_plainly(value)} (was {_plainly(was)})",
        setting.help if setting else "",
    )


def _plainly(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return (", ".join(map(str, value)) or "none") if isinstance(value, list) else str(value)


def figure(verdict: Verdict, estimate: Estimate | None) -> str:
    return verdict.goal.gauge.show(estimate.value) if estimate else "-"


def _advice(tuned: Tuned) -> str:
    missed = [verdict for verdict in tuned.verdicts if not verdict.met]
    if not missed:
        return ""
    if all(
        after and after.low <= goal.high and goal.low <= after.high for goal, _, after in missed
    ):
        return "The miss is small enough to be chance: more --games would tell, and search further."
    return "Try a wider goal, other settings with --vary, or more --games for a longer search."


def effort(tuned: Tuned) -> str:
    earlier = (
        f" {count(tuned.checks - 1, 'earlier check')} missed, and counted against what was checked."
        if tuned.checks > 1
        else ""
    )
    tried = count(tuned.candidates, "change")
    return (
        f"The search played {tuned.games:,} games and tried {tried}, with seed {tuned.base.seed}. "
        f"The figures now are from {tuned.report.games:,} more, on dice that it never saw.{earlier}"
    )


def tuned_text(tuned: Tuned, ascii_only: bool) -> str:
    rows = [
        (
            each.goal.key,
            str(each.goal),
            figure(each, each.before),
            figure(each, each.after),
            "met" if each.met else "missed",
        )
        for each in tuned.verdicts
    ]
    changes = [line for change in tuned.changes for line in paragraph(str(change), "  ")]
    also = [line for cost in costs(tuned) for line in paragraph(cost, "  * ")]
    report = report_text(tuned.report, ascii_only).splitlines()
    return page(
        [
            [f"{report[0]}{', changed' if tuned.changes else ''}", *report[1:]],
            [*paragraph(headline(tuned)), *changes],
            columns([("", "wanted", "before", "now", ""), *rows], "<<>><"),
            ["Side effects", *also] if also else [],
            paragraph(f"{effort(tuned)} {_advice(tuned)}"),
        ]
    )


def tuned_data(tuned: Tuned, saved: str | None) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "met": tuned.met,
        "set": tuned.settings,
        "goals": [
            {
                "measure": goal.key,
                "want": [goal.low, bound(goal.high)],
                "before": before and before.value,
                "value": after and after.value,
                "interval": after and [after.low, bound(after.high)],
                "met": Verdict(goal, before, after).met,
            }
            for goal, before, after in tuned.verdicts
        ],
        "side_effects": costs(tuned),
        "seed": tuned.base.seed,
        "search": {"candidates": tuned.candidates, "games": tuned.games, "checks": tuned.checks},
        "saved": saved,
        "report": report_data(tuned.report),
    }
