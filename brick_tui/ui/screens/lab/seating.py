"""Dialogs that choose who plays in the lab."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.widgets import Static

from brick_tui.core.players import BOT_LEVELS, BOT_PREFIX
from brick_tui.core.rules import Rules
from brick_tui.core.text import listing
from brick_tui.lab.quick import GAMES, SEED
from brick_tui.lab.trial import USUAL_BOT, WEAKER_BOT, Trial, plan_trials
from brick_tui.ui.screens.dialogs import Dialog
from brick_tui.ui.widgets.form import Form, Row, stepped
from brick_tui.ui.widgets.text import literal

_GO = "go"
_row = partial(Row, enters=True)


class Seating(NamedTuple):
    levels: tuple[str, ...]
    first: int | None = None
    baseline: Rules | None = None
    helped: int = 0
    """The seat that a head start is for."""

    def trials(self, rules: Rules) -> list[Trial]:
        """The baseline's, if there is one, and then that of the rules."""
        rulesets = [(each.name, each) for each in (self.baseline, rules) if each]
        players = [f"{BOT_PREFIX}{level}" for level in self.levels]
        return plan_trials(rulesets, players, GAMES, SEED, first=self.first)

    def for_seats(self, seats: int) -> "Seating":
        levels = (*self.levels, *[USUAL_BOT] * seats)[:seats]
        first = self.first if self.first is not None and self.first < seats else None
        baseline = self.baseline if self.baseline and seats in self.baseline.seats else None
        return Seating(levels, first, baseline, min(self.helped, seats - 1))

    def with_level(self, seat: int, level: str) -> "Seating":
        return self._replace(levels=(*self.levels[:seat], level, *self.levels[seat + 1 :]))


class _SeatingDialog(Dialog[Seating]):
    DEFAULT_CSS = "_SeatingDialog #help { height: 2; margin-top: 1; color: $dim; }"
    width = 62

    def __init__(self, title: str, text: str, rules: Rules, seating: Seating) -> None:
        super().__init__(title, text)
        self.rules = rules
        self.seating = seating

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def step(self, row: str, by: int) -> Seating:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Form(self.rows(), label_width=20)
        yield Static(id="help")

    def seats_row(self) -> list[Row]:
        row = _row("seats", "Players", str(len(self.seating.levels)), "How many sit at the table.")
        return [row] if len(self.rules.seats) > 1 else []

    def on_form_stepped(self, message: Form.Stepped) -> None:
        if message.id == "seats":
            seats = stepped(self.rules.seats, len(self.seating.levels), message.by)
            self.seating = self.seating.for_seats(seats)
        else:
            self.seating = self.step(message.id, message.by)
        self.query_one(Form).show_rows(self.rows())

    def on_form_pointed(self, message: Form.Pointed) -> None:
        self.query_one("#help", Static).update(literal(message.row.help))

    def on_form_entered(self) -> None:
        self.close(self.seating)


class BotsDialog(_SeatingDialog):
    def __init__(self, rules: Rules, seating: Seating, baselines: Sequence[Rules]) -> None:
        super().__init__("Who plays in the lab?", "", rules, seating)
        self._baselines = baselines

    def rows(self) -> list[Row]:
        levels, first, baseline, _ = self.seating
        slow = "Hard bots think for longer, so they play fewer games in the time."
        starter = "each in turn" if first is None else f"player {first + 1}"
        against = "The rules that these are set against, on the same dice."
        return [
            *self.seats_row(),
            *(
                _row(str(seat), f"Player {seat + 1}", f"{level} bot", slow)
                for seat, level in enumerate(levels)
            ),
            _row("first", "Who starts", starter, "Taking turns shows what starting is worth."),
            _row("baseline", "Compare with", baseline.name if baseline else "nothing", against),
            Row(_GO, "Play the games", steps=False),
        ]

    def step(self, row: str, by: int) -> Seating:
        seating, seats = self.seating, len(self.seating.levels)
        if row == "first":
            return seating._replace(first=stepped([None, *range(seats)], seating.first, by))
        if row == "baseline":
            able = [rules for rules in self._baselines if seats in rules.seats]
            return seating._replace(baseline=stepped([None, *able], seating.baseline, by))
        return seating.with_level(int(row), stepped(BOT_LEVELS, seating.levels[int(row)], by))


class EvenUpDialog(_SeatingDialog):
    LIKE: ClassVar = {
        "random": "just learning",
        "easy": "a beginner",
        "normal": "a good player",
        "hard": "an expert",
    }

    def __init__(self, rules: Rules, seating: Seating, names: Sequence[str]) -> None:
        """It starts with the weakest seat, or with the first as a beginner if all are alike."""
        ranks = [BOT_LEVELS.index(level) for level in seating.levels]
        seating = seating._replace(helped=ranks.index(min(ranks)))
        if len(set(ranks)) == 1:
            seating = seating.with_level(0, WEAKER_BOT)
        text = "Say how well each of you plays. Bots will stand in."
        super().__init__("Even us up", text, rules, seating)
        self._names = names

    def name_of(self, seat: int) -> str:
        return self._names[seat] if seat < len(self._names) else f"Player {seat + 1}"

    def rows(self) -> list[Row]:
        helped = self.name_of(self.seating.helped)
        return [
            *([] if self._names else self.seats_row()),
            _row("helped", "Head start for", helped, "The player who needs some help."),
            *(
                _row(
                    str(seat),
                    self.name_of(seat),
                    f"{self.LIKE.get(level, level)} ({level})",
                    "Think of the bot that this player beats about half of the time: "
                    f"{listing(BOT_LEVELS, 'or')}.",
                )
                for seat, level in enumerate(self.seating.levels)
            ),
            Row(_GO, "Find the head start", steps=False),
        ]

    def step(self, row: str, by: int) -> Seating:
        seating = self.seating
        levels, helped = seating.levels, seating.helped
        if row != "helped":
            return seating.with_level(int(row), stepped(BOT_LEVELS, levels[int(row)], by))
        other = (helped + by) % len(levels)
        swapped = seating.with_level(other, levels[helped]).with_level(helped, levels[other])
        return swapped._replace(helped=other)
