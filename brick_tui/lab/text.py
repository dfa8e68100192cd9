"""The lab's reports, for people to read."""

from collections import defaultdict
from collections.abc import Sequence

from brick_tui.core.text import count, listing
from brick_tui.lab.comparison import Comparison, telling_measures
from brick_tui.lab.drawing import WIDTH, bar, columns, page, paragraph
from brick_tui.lab.lengths import percentile
from brick_tui.lab.report import TOGETHER, Measure, Report
from brick_tui.lab.tally import EVERYONE_WINS
from brick_tui.lab.trial import USUAL_BOT, WEAKER_BOT

_BAR = 24
_GLOSSARY = {
    "cut_short": "A game is cut short if it ends before everyone has had a turn.",
    "comebacks": "A comeback's winner was behind at halfway.",
    "choices": "A real choice is a prompt with two or more outcomes; a roll is not one.",
    "lost_dice": "Lost dice could not be used.",
    "skill": f"Skill is how often the {USUAL_BOT} bot beats the {WEAKER_BOT} one.",
}


def report_text(report: Report, ascii_only: bool) -> str:
    others = [(m.title, m.show(), f"({m.interval})") for m in report.others.values()]
    acts = [(m.title, m.show(), f"({m.interval})") for m in report.twists]
    return page(
        [
            [report.trial.rules.name, *paragraph(method(report))],
            *(
                [paragraph(together_in_words(report))]
                if report.is_shared
                else _wins(report, ascii_only)
            ),
            _lengths(report, ascii_only),
            ["The games", *columns(others, "<><")],
            ["Times that each twist acts in a game", *columns(acts, "<><")] if acts else [],
            paragraph(idle_in_words(report)),
            paragraph(" ".join([*explanations(report), skill_in_words(report)])),
            paragraph(" ".join(omissions(report))),
            _unfinished([report]),
        ]
    )


def _wins(report: Report, ascii_only: bool) -> list[list[str]]:
    seats = [f"{seat} {player}" for seat, player in enumerate(report.trial.players, 1)]
    teams = [
        f"Players {listing(seat + 1 for seat in team)}" if team[1:] else f"Player {team[0] + 1}"
        for team in report.trial.engine().teams
    ]
    sides = teams if report.teams else seats
    places = [measure.gauge.who for measure in report.turn_order]
    rows = [
        (name, bar(wins.estimate.value, _BAR, ascii_only), wins.show(), f"({wins.interval})")
        for name, wins in zip(sides + places, report.sides + report.turn_order, strict=True)
    ]
    lines = columns(rows, "<<><")
    by_side = f"Wins by {'team' if report.teams else 'player'} (with 95% intervals)"
    by_place = "Wins by turn order" + (" (partners split a win)" if report.teams else "")
    return [[by_side, *lines[: len(sides)]], [by_place, *lines[len(sides) :]] if places else []]


def together_in_words(report: Report) -> str:
    won = report.others[EVERYONE_WINS].estimate.value
    return f"Everyone wins or loses together, and they win {won:.0%} of games."


def idle_in_words(report: Report) -> str:
    if not (idle := report.idle_twists):
        return ""
    return f"Never acted, in {count(report.games, 'game')}: {listing(each.title for each in idle)}."


def method(report: Report, each: str = "") -> str:
    trial = report.trial
    games = f"{report.games:,} game{'' if report.games == 1 else 's'}"
    first = (
        "Who goes first rotates."
        if trial.first is None
        else f"Player {trial.first + 1} always goes first."
    )
    return f"{games}{each} with seed {trial.seed}, between {listing(trial.players)}. {first}"


def explanations(report: Report) -> list[str]:
    return [text for key, text in _GLOSSARY.items() if key in report.others]


def omissions(report: Report, whose: str = "") -> list[str]:
    """A sentence for each reason to leave measures out."""
    keys_by_reason = defaultdict(list)
    for key, reason in report.left_out.items():
        if reason != TOGETHER:  # which the report opens with
            keys_by_reason[reason].append(key)
    return [
        f"Left out{whose}, since {reason}: {listing(keys)}."
        for reason, keys in keys_by_reason.items()
    ]


def skill_in_words(report: Report) -> str:
    if "skill" not in report.others:
        return ""
    skill, fair = report.others["skill"].estimate, 1 / len(report.sides)
    lead = (skill.value - fair) / (1 - fair)
    if skill.low <= fair:
        verdict = "Skill does not show above the noise"
    else:
        verdict = (
            f"Skill matters {'a lot' if lead > 0.6 else 'somewhat' if lead > 0.25 else 'a little'}"
        )
    return (
        f"{verdict}: the better bot won {skill.value:.0%} of {skill.games:,} side matches, "
        f"which means {skill.low:.0%} to {skill.high:.0%}, where luck alone gives {fair:.0%}."
    )


def character(report: Report) -> list[str]:
    """What the games were like, in a few sentences."""
    if not report.lengths:
        return ["No game finished."]
    sentences = [
        together_in_words(report) if report.is_shared else _opener_in_words(report),
        f"Of the games that finish, {length_in_words(report)}.",
        skill_in_words(report),
    ]
    return list(filter(None, sentences))


def _opener_in_words(report: Report) -> str:
    assert report.opener
    first, fair = report.opener.estimate, 1 / len(report.sides)
    who = "team" if report.teams else "player"
    if report.trial.first is not None:
        return f"The {who} that always starts wins {first.value:.0%} of games."
    verdict = (
        "helps" if first.low > fair else "hurts" if first.high < fair else "gives no clear edge"
    )
    return f"Going first {verdict}: that {who} wins {first.value:.0%} of games."


def length_in_words(report: Report) -> str:
    most = percentile(report.lengths, 0.9)
    return f"half end within {report.median:,} turns, nine in ten within {most:,}"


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
    blocks = [paragraph(method(reports[0], " of each"))]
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
    blocks.append(paragraph(" ".join([legend, *explanations(reports[0]), _skill_margin(reports)])))
    blocks += [
        paragraph(f"{each.trial.label}: {idle_in_words(each)}")
        for each in reports
        if each.idle_twists
    ]
    blocks += [paragraph(" ".join(omissions(each, f" of {each.trial.label}"))) for each in reports]
    return page([*blocks, _unfinished(reports)])


def _skill_margin(reports: Sequence[Report]) -> str:
    skills = [report.others["skill"].estimate for report in reports if "skill" in report.others]
    widest = max((skill.high - skill.low for skill in skills), default=0)
    return f"Skill is good to about {widest * 50:.0f} points either way." if skills else ""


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
        cells = [_cell(report.measures.get(key), key in marked) for key in titles]
        column = [f"{report.trial.label} ", *cells]
        if len(table) > 1 and max(map(len, _set_out([*table, column]))) > WIDTH:
            tables.append(_set_out(table))
            table = table[:1]
        table.append(column)
    return [*tables, _set_out(table)]


def _set_out(table: Sequence[Sequence[str]]) -> list[str]:
    return columns(list(zip(*table, strict=True)), "<" + ">" * (len(table) - 1))


def _cell(measure: Measure | None, marked: bool) -> str:
    return (measure.show() if measure else "-") + ("*" if marked else " ")
