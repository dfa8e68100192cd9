"""What a ruleset is like, and what it changes from its parent."""

from functools import partial
from typing import NamedTuple

from brick_tui.core.rules import Rules
from brick_tui.core.text import count
from brick_tui.lab.comparison import Comparison, compare
from brick_tui.lab.quick import GAMES, SEED, QuickLab
from brick_tui.lab.report import Report
from brick_tui.lab.text import character, explanations, skill_in_words
from brick_tui.lab.trial import USUAL_BOT, plan_trials
from brick_tui.lab.work import Work
from brick_tui.ui.kit import Canvas, Key, Line, Rect, TextView, frame, message_line, panel
from brick_tui.ui.kit.rows import RowsView
from brick_tui.ui.screens.lab.figures import draw_lengths, measure_rows
from brick_tui.ui.screens.lab.working import WorkingPage

_TABLE_ROWS = 12
_TOO_SLOW = (
    "Games under these rules take too long for a quick look. "
    "The command brick-tui simulate can give them more time."
)


class Findings(NamedTuple):
    report: Report
    comparison: Comparison | None


class LabScreen(WorkingPage[Findings]):
    waiting_for = "The bots are trying your rules…"

    def __init__(self, rules: Rules, parent: Rules | None = None) -> None:
        super().__init__()
        self.rules = rules
        self.parent = parent
        self._words = TextView()
        self._table = RowsView()

    def work(self) -> Work[Findings]:
        rulesets = [(rules.name, rules) for rules in (self.parent, self.rules) if rules]
        *bases, report = yield from QuickLab(plan_trials(rulesets, [], GAMES, SEED)).play_more()
        can_compare = bases and bases[0].games and report.games
        return Findings(report, compare(bases[0], [report])[0] if can_compare else None)

    def finished(self, result: Findings) -> None:
        super().finished(result)
        self._words.set_lines(_in_words(*result))

    def keys(self) -> list[Key]:
        if self.result is None:
            return self.waiting_keys()
        return [
            Key("down", "scroll", partial(self._scroll, 1)),
            Key("up", "", partial(self._scroll, -1)),
            Key("pagedown space", "", partial(self._scroll, 5)),
            Key("pageup", "", partial(self._scroll, -5)),
        ]

    def _scroll(self, by: int) -> None:
        self._words.scroll(by)
        self._table.scroll(by)

    def draw(self, canvas: Canvas) -> None:
        body = frame(canvas, self, "The lab", self.rules.name)
        if self.result is None:
            self.draw_waiting(canvas, body)
        elif not self.result.report.games:
            canvas.paragraph(body.centred(50, 3), _TOO_SLOW, bold=True, align="centre")
        else:
            self._draw_findings(canvas, body.centred(120, body.height), *self.result)
        message_line(canvas, self.message)

    def _draw_findings(
        self, canvas: Canvas, body: Rect, report: Report, comparison: Comparison | None
    ) -> None:
        top, bottom = body.split_y(min(14, body.height - _TABLE_ROWS - 1), gap=1)
        bottom = bottom._replace(height=min(bottom.height, 21))
        title = "What your rules change" if comparison else "What these rules are like"
        note = count(report.games, "game")
        if comparison and comparison.base.games != report.games:
            note = f"{comparison.base.games} and {note}"
        note = f"{USUAL_BOT} bots, {note}"
        self._words.draw(canvas, panel(canvas, top, title, "yellow", note))
        left, right = bottom.split_x(max(47, bottom.width // 2), gap=1)
        headings = "before     yours  " if comparison else "95% interval"
        inside = panel(canvas, left, "Measures", note=headings)
        self._table.draw(canvas, inside, measure_rows(report, comparison))
        draw_lengths(canvas, right, report, comparison.base if comparison else None)


def _in_words(report: Report, comparison: Comparison | None) -> list[Line]:
    if comparison is None:
        lines = [Line(sentence, label="• ") for sentence in character(report)]
    else:
        lines = [Line(finding, bold=True, label="• ") for finding in comparison.findings]
        lines.append(Line(comparison.verdict, "dim" if lines else "text"))
        changed = "; ".join(comparison.settings) or "nothing"
        lines.append(Line(f"Changed from {comparison.base.trial.rules.name}: {changed}.", "dim"))
    notes = explanations(report)
    if comparison:
        notes.append(skill_in_words(report))
    if report.unfinished:
        notes.append(f"A game is left unfinished after {report.trial.max_turns:,} turns.")
    return [*lines, Line(" ".join(notes), "dim")]
