"""Choosing among all the rulesets, each with what it is like."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from brick_tui.core.background import in_thread
from brick_tui.core.players import Player
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES
from brick_tui.lab.glance import known_glance
from brick_tui.rulesets import Listed, Rulesets, sharing
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.setup.glances import glance_text, work_out
from brick_tui.ui.screens.setup.rules_card import RulesCard
from brick_tui.ui.screens.setup.seats import usual_name
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.text import Columns, labelled, literal


def short_name(rules: Rules) -> str:
    """Without the game's own name."""
    return rules.name.removeprefix(GAMES[rules.game].title).lstrip(": ") or "standard"


def _players(rules: Rules) -> str:
    fewest, most = rules.seats[0], rules.seats[-1]
    if rules.cooperative:
        return f"1-{most} together"  # with a bot, if alone
    if len(sides := rules.sides(fewest)) < fewest:
        return " v ".join(str(len(side)) for side in sides)
    return f"{fewest} players" if fewest == most else f"{fewest}-{most} players"


class RulesetList(BrickScreen[Listed]):
    DEFAULT_CSS = """
    RulesetList > Horizontal { padding: 0 1; }
    RulesetList Choices { width: 40%; min-width: 46; height: 1fr; max-height: 100%; }
    RulesetList RulesCard { margin-left: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "paste", "paste a house rule", tooltip="Play rules that someone sent you")
    ]

    def __init__(self, listed: Sequence[Listed], chosen: str, seats: int) -> None:
        """Figures are for as near to `seats` players as each ruleset allows."""
        super().__init__()
        self._listed = {entry.name: entry for entry in listed}
        self._chosen, self._seats = chosen, seats
        self._choices = Choices(one_click=False)
        self._card = RulesCard()

    def compose(self) -> ComposeResult:
        yield TitleBar("Choose the rules", "Times and chances are from games between bots")
        yield Horizontal(self._choices, self._card)
        yield KeyBar()

    def on_mount(self) -> None:
        options, last = [], ""
        for name, entry in self._listed.items():
            heading = GAMES[entry.rules.game].title if entry.rules else "To be fixed"
            if heading != last:
                options.append(
                    Option(literal(last := heading, "accent_text", bold=True), disabled=True)
                )
            options.append(Option(self._row(entry), id=name))
        names = [option.id for option in options]
        self._choices.show(options, names.index(self._chosen) if self._chosen in names else 1)

    def _seats_for(self, rules: Rules) -> int:
        return max(rules.seats[0], min(self._seats, rules.seats[-1]))

    def _row(self, entry: Listed) -> Columns:
        if not (rules := entry.rules):
            return labelled(entry.name, "(has a mistake)")
        glance = glance_text(known_glance(rules, self._seats_for(rules)))
        return Columns(
            (literal(short_name(rules), bold=True), literal(_players(rules), "dim")),
            (glance or literal(rules.description, "dim"), literal("")),
        )

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._look_into(self._listed[event.option_id or ""])

    @work(exclusive=True, description="")
    async def _look_into(self, entry: Listed) -> None:
        if not (rules := entry.rules):
            self._card.tell(entry.name, entry.error)
            return
        seats = self._seats_for(rules)
        self._card.show(rules, [Player(usual_name(seat)) for seat in range(seats)])
        if not known_glance(rules, seats) and await work_out(self.app.runner, rules, seats):
            self._choices.replace_option_prompt(entry.name, self._row(entry))

    def action_paste(self) -> None:
        from brick_tui.ui.screens.rules.sharing import ImportScreen  # with the whole editor

        def take(text: str, path: Path | None) -> Path:
            return sharing.import_text(self.app.home, text, path=path)

        self.ask(ImportScreen("house rule", take), self._choose_file)

    async def _choose_file(self, path: Path) -> None:
        listed = await in_thread(Rulesets(self.app.home).listed)
        self.close(next((entry for entry in listed if entry.path == path and entry.rules), None))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if (entry := self._listed[event.option_id or ""]).rules:
            self.close(entry)
        else:
            self.say(entry.error, warning=True)
