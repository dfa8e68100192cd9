"""A ruleset, and what set-up has changed in it for one table."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from brick_tui.core.errors import RulesetError
from brick_tui.core.rules import Rules
from brick_tui.rulesets import with_settings
from brick_tui.rulesets.values import show_value, values_of
from brick_tui.ui.games import pictures_of, setup_of
from brick_tui.ui.games.setup import Setting

HEAD_START_SEAT = "head_start.seat"


class AdjustedRules:
    def __init__(self, base: Rules, name: str = "") -> None:
        """`name` is empty for rules that no ruleset of this home has."""
        self.base, self.name = base, name
        self.setup, self.art = setup_of(base.game), pictures_of(base.game)
        self._base_values = values_of(base)
        self._no_head_start: dict[str, Any] = {item.key: 0 for item in self.setup.head_starts}
        if self._no_head_start:
            self._no_head_start[HEAD_START_SEAT] = 1
        self.changes: dict[str, Any] = {}
        self.helped: int | None = None
        """The seat with a head start, from 0. It stays chosen while its amounts pass through 0."""
        self.change({})

    def _seat_with_extras(self) -> int | None:
        has_extras = any(self.values[item.key] for item in self.setup.head_starts)
        return self.values[HEAD_START_SEAT] - 1 if has_extras else None

    @property
    def head_start(self) -> dict[str, Any]:
        """The head start that was chosen here, if it is not the ruleset's own."""
        return {key: value for key, value in self.changes.items() if key in self._no_head_start}

    @property
    def wished(self) -> list[str]:
        """The changes that no row shows, in words."""
        listed = {*self._no_head_start, *(item.key for item in self.setup.settings)}
        return [
            f"{key.replace('.', ' ').replace('_', ' ')} {show_value(value)}"
            for key, value in self.changes.items()
            if key not in listed
        ]

    @property
    def settings(self) -> list[Setting]:
        """Those that matter now. Twists decide how a game that is played together ends."""
        if self.rules.cooperative:
            return []
        return [
            item
            for item in self.setup.settings
            if not item.only_if or self.values[item.only_if[0]] == item.only_if[1]
        ]

    def change(self, changes: Mapping[str, Any]) -> None:
        """Raises `RulesetError`, and then changes nothing."""
        wanted = (self.changes | dict(changes)).items()
        differing = {key: value for key, value in wanted if value != self._base_values.get(key)}
        self.rules = with_settings(self.base, differing) if differing else self.base
        self.changes, self.values = differing, values_of(self.rules)
        self.sizes = self.rules.seats
        """The numbers of players on offer, which a head start does not limit."""
        if (seat := self._seat_with_extras()) is not None:
            self.helped = seat
            with suppress(RulesetError):
                self.sizes = with_settings(self.rules, self._no_head_start).seats

    def restore(self, changes: Mapping[str, Any]) -> None:
        """Take earlier changes, if these rules allow them."""
        with suppress(RulesetError):
            self.change(changes)
            self.helped = self._seat_with_extras()

    def step(self, setting: Setting, by: int) -> None:
        """On to the next value that the other rules allow."""
        current, values = self.values[setting.key], setting.values
        options = list(values) if isinstance(values, Mapping) else sorted({*values, current})
        at = options.index(current) if current in options else 0
        ahead = (options[(at + by * steps) % len(options)] for steps in range(1, len(options)))
        self._first_allowed({setting.key: value} for value in ahead)

    def give_head_start(self, seat: int | None) -> None:
        """A first head start is a middling amount of the first thing that can be given."""
        if seat is None:
            self.change(self._no_head_start)
            self.helped = None
            return
        tries: list[dict[str, Any]] = [{}] if self._seat_with_extras() is not None else []
        for item in self.setup.head_starts:
            amounts = [amount for amount in item.values if amount]
            tries += [{item.key: amount} for amount in amounts[: len(amounts) // 2 or 1][::-1]]
        self._first_allowed({HEAD_START_SEAT: seat + 1} | amounts for amounts in tries)

    def _first_allowed(self, tries: Iterable[Mapping[str, Any]]) -> None:
        refusals = []
        for changes in tries:
            try:
                self.change(changes)
                return
            except RulesetError as error:
                refusals.append(error)
        if refusals:
            raise refusals[0]
