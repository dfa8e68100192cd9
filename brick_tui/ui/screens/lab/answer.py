"""The answer to a wish, which can be played, saved as a house rule, or handed back."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Button

from brick_tui.core.background import in_thread
from brick_tui.lab.glance import glance_at
from brick_tui.lab.tally import wins_key
from brick_tui.lab.trial import Trial
from brick_tui.lab.tune.candidates import Changes
from brick_tui.lab.tune.house_rule import save_under_a_title
from brick_tui.lab.tune.text import change_in_words, costs, effort, figure
from brick_tui.lab.tune.tuning import Tuned, Verdict
from brick_tui.lab.tune.wishes import Wish, grant
from brick_tui.rulesets import with_settings
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.panels import meter, panel
from brick_tui.ui.screens import navigation
from brick_tui.ui.screens.dialogs import Ask
from brick_tui.ui.screens.lab.emblems import Emblem
from brick_tui.ui.screens.lab.working import WorkingScreen, Workshop
from brick_tui.ui.widgets.bars import Heading, KeyBar, TitleBar
from brick_tui.ui.widgets.choices import Brick, Bricks
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.reading import Reading
from brick_tui.ui.widgets.text import Line


class Outlets(NamedTuple):
    """What can be done with an answer."""

    extends: str = ""
    """The name of the ruleset that a saved answer builds on. Without one, the game's base."""
    keep: str = ""
    """The label of a button that hands the changes back, if there is to be one."""
    plays: bool = True


class AnswerScreen(WorkingScreen[Changes]):
    DEFAULT_CSS = """
    AnswerScreen > .result { align: center middle; padding: 1 1 0 1; }
    AnswerScreen > .result > * { max-width: 110; }
    AnswerScreen #gauges { height: 9; margin-bottom: 1; }
    AnswerScreen #changes { max-height: 16; }
    AnswerScreen Reading { height: 1fr; padding-left: 1; background: $panel; }
    AnswerScreen .result Bricks { margin: 1 0; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "play", "play it"),
        Binding("s", "save", "save it"),
        Binding("pagedown", "scroll(1)", show=False),
        Binding("pageup", "scroll(-1)", show=False),
    ]

    def __init__(
        self, wish: Wish, emblem: Emblem, trial: Trial, outlets: Outlets, names: Sequence[str]
    ) -> None:
        super().__init__()
        self.wish = wish
        self.trial = trial
        self.tuned: Tuned | None = None
        self._emblem = emblem
        self._outlets = outlets
        self._names = names

    def compose(self) -> ComposeResult:
        yield TitleBar(f"Wish: {self.wish.title.lower()}", self.trial.rules.name)
        yield Workshop()
        with Vertical(classes="result"):
            yield Drawing(id="gauges")
            yield Vertical(Heading("What changes", "blue"), Reading(), id="changes")
            offers = {"keep": self._outlets.keep, "play": "Play it" * self._outlets.plays}
            offers |= {"save": "Save it", "back": "Back"}
            yield Bricks(*(Brick(label, name) for name, label in offers.items() if label))
        yield KeyBar()

    def on_mount(self) -> None:
        self.query_one(Reading).can_focus = False
        caption = "The bots are trying one rule after another…"
        self.work_on(caption, partial(grant, self.wish, self.trial), self._show)

    def _show(self, tuned: Tuned) -> None:
        self.tuned = tuned
        self.query_one("#gauges", Drawing).show(partial(self._draw, tuned))
        lines = [
            line
            for title, meaning in (change_in_words(tuned, each) for each in tuned.changes)
            for line in (Line(title, bold=True, label="• "), Line(meaning, label="  "))
        ]
        lines = [*(lines or [Line("Nothing.", bold=True)]), Line()]
        lines += [Line(cost, "accent_text", label="But: ") for cost in costs(tuned)]
        if len(set(self.trial.players)) == 1:
            lines.append(Line(f"In short: {glance_at(tuned.report)}."))
        self.query_one(Reading).show([*lines, Line(effort(tuned), "dim")])
        bricks = self.query_one(".result").query(Brick)
        for brick in bricks:
            brick.display = bool(tuned.changes) or brick.id in ("play", "back")
        next(brick for brick in bricks if brick.display).focus()

    def _draw(self, tuned: Tuned, canvas: Canvas) -> None:
        if tuned.met:
            title = "Wish granted!" if tuned.changes else "It is so already: nothing need change"
        else:
            title = "Not quite. This came nearest" if tuned.changes else "No change helped"
        inside = panel(canvas, canvas.area, title, "green" if tuned.met else "orange")
        picture, gauges = inside.split_x(17, gap=2)
        self._emblem.draw(canvas, picture)
        gauges = gauges.centred(gauges.width, 4 * len(tuned.verdicts) - 1)
        for number, verdict in enumerate(tuned.verdicts):
            self._draw_gauge(canvas, gauges.row(4 * number, 3), verdict)

    def _draw_gauge(self, canvas: Canvas, area: Rect, verdict: Verdict) -> None:
        goal, before, after = verdict
        by_name = {wins_key("player", n): f"{name} wins" for n, name in enumerate(self._names)}
        left, right = area.row(0).split_x(-24)
        canvas.line(left, by_name.get(goal.key, goal.gauge.title), bold=True)
        canvas.line(right, f"wanted {goal}", "dim", align="right")
        most = 1.25 * max(0.01, goal.low, *(each.value for each in (before, after) if each))
        rows = ("before", before, "steel"), ("now", after, "good" if verdict.met else "bad")
        for y, (label, estimate, ink) in enumerate(rows, 1):
            words, bar = area.row(y).split_x(13, gap=1)
            canvas.line(words, label, "dim")
            canvas.line(words, figure(verdict, estimate), bold=True, align="right")
            meter(canvas, bar, estimate.value if estimate else 0, most, ink)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "play":
            return self.tuned is not None and self._outlets.plays
        if action == "save":
            return bool(self.tuned and self.tuned.changes)
        return super().check_action(action, parameters)

    @property
    def _title_for_rules(self) -> str:
        name = self.trial.rules.name[:70]
        return f"{name}{',' if ':' in name else ':'} {self.wish.outcome}"

    def action_scroll(self, pages: int) -> None:
        reading = self.query_one(Reading)
        reading.scroll_relative(y=pages * (reading.size.height - 1), animate=False)

    def action_keep(self) -> None:
        assert self.tuned
        self.close(dict(self.wish.given) | self.tuned.settings)

    def action_play(self) -> None:
        assert self.tuned
        name = {"name": self._title_for_rules} if self.tuned.changes else {}
        self.go(navigation.SetUp(with_settings(self.tuned.report.trial.rules, name)))

    def action_save(self) -> None:
        tuned = self.tuned
        assert tuned

        async def save(title: str) -> None:
            home, extends = self.app.home, self._outlets.extends
            await in_thread(partial(save_under_a_title, home, tuned, title, extends))

        question = Ask(
            "Save as a house rule", "What is it called?", self._title_for_rules, 100, save
        )
        self.ask(question, lambda title: self.say(f'Saved. "{title}" is now among your rules.'))

    async def on_button_pressed(self, event: Button.Pressed) -> None:  # type: ignore[override]
        if event.button.id != "again":
            await self.run_action(str(event.button.id))
