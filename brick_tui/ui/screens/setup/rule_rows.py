"""The rows that choose a ruleset and adjust it for one game."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from brick_tui.core.errors import RulesetError
from brick_tui.core.players import Player
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES
from brick_tui.rulesets import Listed, Rulesets, load_ruleset, with_settings
from brick_tui.rulesets.values import values_of
from brick_tui.storage.home import BUNDLED_RULESETS
from brick_tui.ui.games import GAME_UIS, view_of
from brick_tui.ui.games.view import Setting
from brick_tui.ui.kit import Choose, Option, Page, Row, stepped

HEAD_START_SEAT = "head_start.seat"


class RuleRows:
    def __init__(self, page: Page, given: Rules | None, on_new: Callable[[Rules], object]) -> None:
        self.page = page
        self.name = ""
        """The name of the chosen ruleset, if it has one."""
        self._on_new = on_new
        self._listed: list[Listed] = []
        if given:
            self._take(given)
            return
        try:
            self._load(page.app.settings.ruleset)
        except RulesetError:
            self.choose_game(next(iter(GAME_UIS)))

    def _take(self, rules: Rules, name: str = "") -> None:
        self.rules, self.name, self.view = rules, name, view_of(rules.game)
        self._head_start = any(values_of(rules)[item.key] for item in self.view.head_starts)
        self._on_new(rules)

    def _load(self, name: str) -> None:
        self._take(Rulesets(self.page.app.home).load(name), name)

    def choose_game(self, game: str) -> None:
        name = view_of(game).first_ruleset
        try:
            self._load(name)
        except RulesetError as error:  # a broken house rule has taken that name
            self.page.say(str(error), warning=True)
            self._take(load_ruleset(BUNDLED_RULESETS / f"{name}.toml"))

    def step_game(self, by: int) -> None:
        self.choose_game(stepped(list(GAME_UIS), self.rules.game, by))

    def _rulesets(self) -> list[Listed]:
        self._listed = self._listed or Rulesets(self.page.app.home).listed()
        return self._listed

    def _step_ruleset(self, by: int) -> None:
        if names := [entry.name for entry in self._rulesets() if entry.rules]:
            self._load(stepped(names, self.name, by))

    def _list_rulesets(self) -> None:
        listed = self._rulesets()
        options = [
            Option(rules.name if rules else "(has a mistake)", partial(self._load, name), name)
            for name, rules in ((entry.name, entry.rules) for entry in listed)
        ]
        at = next((index for index, entry in enumerate(listed) if entry.name == self.name), 0)
        self.page.app.open_page(Choose("Rules", options, at=at))

    def ruleset_row(self) -> Row:
        short = self.rules.name.removeprefix(GAMES[self.rules.game].title).lstrip(": ")
        summary = self.rules.description or "Enter lists every ruleset."
        return Row("Rules", short or "standard", self._step_ruleset, self._list_rulesets, summary)

    def _setting_row(self, setting: Setting, current: object) -> Row:
        values = setting.values
        named = isinstance(values, Mapping)
        options = list(values) if named else sorted({*values, int(str(current))})

        def step(by: int) -> None:
            self.rules = with_settings(self.rules, {setting.key: stepped(options, current, by)})

        shown = values[current] if isinstance(values, Mapping) else str(current)
        return Row(setting.label, shown, step, help=setting.help)

    def _step_head_start(self, seats: int, by: int) -> None:
        current = values_of(self.rules)[HEAD_START_SEAT] if self._head_start else 0
        seat = stepped(range(seats + 1), current, by)
        changes = {HEAD_START_SEAT: seat or 1}
        if not seat:
            changes |= {setting.key: 0 for setting in self.view.head_starts}
        self.rules, self._head_start = with_settings(self.rules, changes), bool(seat)

    def rows(self, seated: Sequence[Player]) -> list[Row]:
        values = values_of(self.rules)
        rows = [
            self._setting_row(setting, values[setting.key])
            for setting in self.view.settings
            if not setting.only_if or values[setting.only_if[0]] == setting.only_if[1]
        ]
        helped = seated[min(values[HEAD_START_SEAT], len(seated)) - 1].name
        summary = "Give one player extra, to even out a game between a parent and a child."
        step = partial(self._step_head_start, len(seated))
        rows.append(Row("Head start", helped if self._head_start else "nobody", step, help=summary))
        if self._head_start:
            rows += [self._setting_row(item, values[item.key]) for item in self.view.head_starts]
        return rows
