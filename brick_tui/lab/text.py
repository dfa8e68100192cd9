"""The lab's reports, for people to read."""

from collections.abc import Sequence

from brick_tui.core.text import listing
from brick_tui.lab.comparison import Comparison, telling_measures
from brick_tui.lab.drawing import WIDTH, bar, columns, page, paragraph
from brick_tui.lab.lengths import percentile
from brick_tui.lab.report import Measure, Report

_BAR = 24
_GLOSSARY = {
    "comebacks": "A comeback's winner was behind at halfway.",
    "lost_dice": "Lost dice could not be used.",
}


def report_text(report: Report, ascii_only: bool) -> str:
    trial = report.trial
    players = [f"{seat} {player}" for seat, player in enumerate(trial.players, 1)]
    places = [measure.title.removesuffix(" wins") for measure in report.turn_order]
    rows = [
        (name, bar(wins.estimate.value, _BAR, ascii_only), wins.show(), f"({wins.interval})")
        for name, wins in zip(players + places, report.players + report.turn_order, strict=True)
    ]
    wins = columns(rows, "<<><")
    others = [(m.title, m.show(), f"({m.interval})") for m in report.others.values()]
    return page(
        [
            [trial.rules.name, *paragraph(_method(report, ""))],
            ["Wins by player (with 95% intervals)", *wins[: len(players)]],
            ["Wins by turn order", *wins[len(players) :]] if places else [],
            _lengths(report, ascii_only),
            ["The games", *columns(others, "<><")],
            paragraph(" ".join([*explanations(report), skill_in_words(report)])),
            _unfinished([report]),
        ]
    )


def _method(report: Report, each: str) -> str:
    games = f"{report.games:,} game{'' if report.games == 1 else 's'}"
    return (
        f"{games}{each} with seed {report.trial.seed}, between {listing(report.trial.players)}. "
        "Who goes first rotates."
    )


def explanations(report: Report) -> list[str]:
    return [text for key, text in _GLOSSARY.items() if key in report.others]


def skill_in_words(report: Report) -> str:
    if "skill" not in report.others:
        return ""
    skill, fair = report.others["skill"].estimate, 1 / len(report.players)
    lead = (skill.value - fair) / (1 - fair)
    if skill.low <= fair:
        verdict = "Skill does not show above the noise"
    else:
        verdict = (
            f"Skill matters {'a lot' if lead > 0.6 else 'somewhat' if lead > 0.25 else 'a little'}"
        )
    return f"{verdict}: by luck alone the better bot would win {fair:.0%}."


def character(report: Report) -> list[str]:
    """What the games were like, in a few sentences."""
    if not report.lengths:
        return ["No game finished."]
    first, fair = report.turn_order[0].estimate, 1 / len(report.players)
    verdict = (
        "helps" if first.low > fair else "hurts" if first.high < fair else "gives no clear edge"
    )
    sentences = [
        f"Going first {verdict}: that player wins {first.value:.0%} of games.",
        f"Of the games that finish, {length_in_words(report)}.",
        skill_in_words(report),
    ]
    return list(filter(None, sentences))


def length_in_words(report: Report) -> str:
    median, most = percentile(report.lengths, 0.5), percentile(report.lengths, 0.9)
    return f"half end within {median:,} turns, nine in ten within {most:,}"


def _lengths(report: Report, ascii_only: bool) -> list[str]:
    if not (bars := report.histogram):
        return []
    tallest = max(each.games for each in bars)
    rows = [(b.label, bar(b.games / tallest, 40, ascii_only), f"{b.games:,}") for b in bars]
    return [f"Length: {length_in_words(report)}", *columns(rows, "><>")]


def _unfinished(reports: Sequence[Report]) -> list[str]:
    if not any(report.unfinished for report in reports):
        return []
    return paragraph(
        f"A game is left unfinished after {reports[0].trial.max_turns:,} turns, and is nobody's "
        "win. Raise --max-turns to play such games out."
    )


def comparison_text(comparisons: Sequence[Comparison], reports: Sequence[Report]) -> str:
    blocks = [paragraph(_method(reports[0], " of each"))]
    for comparison in comparisons:
        base, variant = comparison.base.trial, comparison.variant.trial
        lines = paragraph(f"{variant.label}, against {base.label}")
        if settings := comparison.settings:
            lines += paragraph(f"Changed: {'; '.join(settings)}.", "  ")
        for finding in comparison.findings:
            lines += paragraph(finding, "  * ")
        blocks.append(lines + paragraph(comparison.verdict, "  "))
    blocks += _tables(reports, comparisons)
    legend = f"* marks a difference from {reports[0].trial.label} that is beyond noise."
    blocks.append(paragraph(" ".join([legend, *explanations(reports[0])])))
    return page([*blocks, _unfinished(reports)])


def _tables(reports: Sequence[Report], comparisons: Sequence[Comparison]) -> list[list[str]]:
    """A column for each report, in as many tables as it takes to fit the page."""
    titles = {m.key: m.title for report in reports for m in telling_measures(report)}
    marks = [
        set(),
        *({c.after.key for c in each.changes if c.beyond_noise} for each in comparisons),
    ]
    table = [["", *titles.values()]]
    tables = []
    for report, marked in zip(reports, marks, strict=True):
        known = {measure.key: measure for measure in report.measures}
        cells = [_cell(known.get(key), key in marked) for key in titles]
        column = [f"{report.trial.label} ", *cells]
        if len(table) > 1 and max(map(len, _set_out([*table, column]))) > WIDTH:
            tables.append(_set_out(table))
            table = table[:1]
        table.append(column)
    return [*tables, _set_out(table)]


def _set_out(table: Sequence[Sequence[str]]) -> list[str]:
    return columns(list(zip(*table, strict=True)), "<" + ">" * len(table))


def _cell(measure: Measure | None, marked: bool) -> str:
    return (measure.show() if measure else "-") + ("*" if marked else " ")
