"""What a ruleset is like, and what it changes from another."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Vertical
from textual.content import Content
from textual.widgets import Button

from brick_tui.core.background import in_thread
from brick_tui.core.errors import SetupError
from brick_tui.core.players import BOT_PREFIX
from brick_tui.core.rules import Rules
from brick_tui.core.text import listing
from brick_tui.lab.comparison import Comparison, compare, telling_measures
from brick_tui.lab.quick import MOST_HELPINGS, QuickLab
from brick_tui.lab.report import Report
from brick_tui.lab.text import character, explanations, idle_in_words, omissions, skill_in_words
from brick_tui.lab.tune.candidates import Changes
from brick_tui.lab.work import Work
from brick_tui.rulesets import Rulesets
from brick_tui.ui.art.glyphs import fit
from brick_tui.ui.screens.lab.answer import Outlets
from brick_tui.ui.screens.lab.charts import draw_lengths, draw_wins
from brick_tui.ui.screens.lab.seating import BotsDialog, Seating
from brick_tui.ui.screens.lab.wishes import CARDS, WishingScreen
from brick_tui.ui.screens.lab.working import WorkingScreen, Workshop
from brick_tui.ui.widgets.bars import Heading, KeyBar, TitleBar
from brick_tui.ui.widgets.choices import Brick, Bricks
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.reading import Reading
from brick_tui.ui.widgets.sheet import Sheet
from brick_tui.ui.widgets.text import Line, literal

_LONGEST_TITLE = 22
_TOO_SLOW = (
    "Games under these rules take too long for a quick look. "
    "Try again to give them more time, or use the command brick-tui simulate."
)


class LabScreen(WorkingScreen[Changes], WishingScreen):
    DEFAULT_CSS = """
    LabScreen > Grid { grid-size: 2 2; grid-columns: 3fr 2fr; grid-rows: 8fr 13fr; grid-gutter: 0 1;
                       padding: 0 1; }
    LabScreen Reading { padding-left: 1; }
    LabScreen Reading, LabScreen DataTable { height: 1fr; background: $panel; }
    LabScreen DataTable { overflow-x: hidden; }
    LabScreen #wishes > Brick { margin: 0 0 0 1; line-pad: 1; width: auto; min-width: 17; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "b",
            "bots",
            "bots",
            tooltip="Change the bots, the seats and what to compare with",
        ),
        Binding("m", "more", "more games", tooltip="Play as many games again"),
    ]

    def __init__(
        self, rules: Rules, parent: Rules | None = None, extends: str = "", keep: str = ""
    ) -> None:
        shared = [seats for seats in rules.seats if not parent or seats in parent.seats]
        seating = Seating((), baseline=parent).for_seats((shared or rules.seats)[0])
        super().__init__(rules, seating, Outlets(extends, keep))
        self._built_on = parent

    def compose(self) -> ComposeResult:
        yield TitleBar("The lab", self.rules.name)
        yield Workshop()
        with Grid(classes="result"):
            yield Vertical(Heading("", "purple"), Reading(), id="words")
            yield Drawing(id="wins")
            yield Vertical(Heading("", "green"), Sheet(), id="measures")
            yield Drawing(id="lengths")
        wishes = (
            Brick(f"{key}: {card.wish.title}", key, card.wish.summary)
            for key, card in CARDS.items()
        )
        yield Bricks(*wishes, id="wishes", classes="result")
        yield KeyBar()

    def on_mount(self) -> None:
        self._seat(self.seating)

    def _seat(self, seating: Seating) -> None:
        self.seating, self.lab = seating, QuickLab(seating.trials(self.rules))
        self.work_on("The bots are trying these rules…", self._play, self._show)

    def action_more(self) -> None:
        if self.lab.helpings >= MOST_HELPINGS:
            raise SetupError("For still more games, use the command brick-tui simulate.")
        self.work_on("The bots are playing as many games again…", self._play, self._show)

    def _play(self) -> Work[list[Report]]:
        reports = yield from self.lab.play_more()
        if not reports[-1].games:
            raise SetupError(_TOO_SLOW)
        return reports

    async def action_bots(self) -> None:
        listed = await in_thread(Rulesets(self.app.home).listed)
        others = (self._built_on, *(entry.rules for entry in listed))
        baselines = [each for each in others if each and each.game == self.rules.game]
        self.ask(BotsDialog(self.rules, self.seating, [*dict.fromkeys(baselines)]), self._seat)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.is_done if action == "more" else super().check_action(action, parameters)

    @on(Button.Pressed, "#wishes Brick")
    def _wish(self, event: Button.Pressed) -> None:
        self.action_wish(str(event.button.id))

    def _show(self, reports: list[Report]) -> None:
        *bases, report = reports
        base = bases[0] if bases and bases[0].games else None
        comparison = compare(base, [report])[0] if base else None
        title = "What these rules change" if base else "What these rules are like"
        self.query_one("#words Heading", Heading).title = title
        self.query_one("#measures Heading", Heading).title = _sample(report, base)
        self.query_one(Reading).show(_in_words(report, comparison))
        self.query_one(Reading).focus()
        self.query_one("#wins", Drawing).show(partial(draw_wins, report, base))
        self.query_one("#lengths", Drawing).show(partial(draw_lengths, report, base))
        headings = ("", "before", "   now") if comparison else ("", "", "  95% sure")
        self.query_one(Sheet).show(_measure_rows(report, comparison), [*map(literal, headings)])


def _sample(report: Report, base: Report | None) -> str:
    games = listing(dict.fromkeys(f"{each.games:,}" for each in (base, report) if each))
    levels = listing(dict.fromkeys(bot.removeprefix(BOT_PREFIX) for bot in report.trial.players))
    return f"{games} games of {len(report.players)} {levels} bots"


def _measure_rows(report: Report, comparison: Comparison | None) -> list[tuple[Content, ...]]:
    changes = {change.after.key: change for change in comparison.changes} if comparison else {}
    rows = []
    for measure in telling_measures(report):
        change = changes.get(measure.key)
        now, inks = f"{measure.show():>6}", ("", "dim", "")
        if not comparison:
            cells, inks = (now, f"{measure.short_interval:>10}"), ("", "", "dim")
        elif change and change.beyond_noise:
            cells = f"{change.before.show():>6}", f"{now} {'↑' if change.rose else '↓'}"
            inks = ("accent_text",) * 3
        else:
            cells = f"{change.before.show() if change else '-':>6}", f"{now}  "
        texts = zip((fit(measure.title, _LONGEST_TITLE), *cells), inks, strict=True)
        rows.append(tuple(literal(text, ink, bold=ink == "accent_text") for text, ink in texts))
    return rows


def _in_words(report: Report, comparison: Comparison | None) -> list[Line]:
    if comparison is None:
        lines = [Line(sentence, label="• ") for sentence in character(report)]
    else:
        lines = [Line(finding, bold=True, label="• ") for finding in comparison.findings]
        lines.append(Line(comparison.verdict, "dim" if lines else "text"))
        changed = "; ".join(comparison.settings) or "nothing"
        lines.append(Line(f"Changed from {comparison.base.trial.rules.name}: {changed}.", "dim"))
    if report.idle_twists:
        lines.insert(0, Line(idle_in_words(report), "accent_text", bold=True, label="• "))
    notes = [*explanations(report), *omissions(report)]
    if comparison:
        notes.append(skill_in_words(report))
    if report.twists:
        notes.append("Beside each twist is how often it acts in a game.")
    if report.unfinished:
        notes.append(f"A game is left unfinished after {report.trial.max_turns:,} turns.")
    return [*lines, Line(" ".join(notes), "dim")]
