"""The choices that make a game. It starts as the last table was."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from brick_tui.core.errors import RulesetError, SaveError
from brick_tui.core.players import Player
from brick_tui.core.rules import Rules
from brick_tui.rulesets import Rulesets
from brick_tui.rulesets.library import bundled
from brick_tui.storage.home import Home
from brick_tui.storage.last_player import last_player
from brick_tui.storage.players import Players
from brick_tui.storage.settings import LastTable, Settings, SettingsFile
from brick_tui.ui.games import GAME_UIS, setup_of
from brick_tui.ui.screens.navigation import SetUp
from brick_tui.ui.screens.setup.adjusted_rules import AdjustedRules
from brick_tui.ui.screens.setup.seats import Seats, usual_name


class Plan:
    """Making one reads the disk, as does `choose_game`."""

    def __init__(
        self, home: Home, settings: Settings, asked: SetUp, own_name: str, hosting: bool
    ) -> None:
        self.problem = ""
        """Why a game's first ruleset could not be used."""
        self._rulesets = Rulesets(home)
        self._by_game: dict[str, AdjustedRules] = {}
        last = LastTable() if hosting else settings.table
        self.seed = asked.seed
        self.first = last.first if asked.first is None else asked.first
        self.clockwise = last.clockwise if asked.clockwise is None else asked.clockwise
        self.manual_dice = last.manual_dice if asked.manual_dice is None else asked.manual_dice
        self.seats = Seats(own_name or last_player(home, settings), last.players, hosting)
        self._wanted_size = max(self.seats.size, self.first + 1)
        self.adjusted = self._opening_rules(asked.rules, settings.ruleset)
        if self.adjusted.name == settings.ruleset:
            given = {key.partition(".")[0] for key in asked.given}
            changes = last.changes.items()
            self.adjusted.restore({k: v for k, v in changes if k.partition(".")[0] not in given})
        self._take(self.adjusted)

    @property
    def rules(self) -> Rules:
        return self.adjusted.rules

    @property
    def players(self) -> list[Player]:
        return self.seats.players

    @property
    def flavours(self) -> dict[str, Rules]:
        """By name, the authors' game and a livelier one."""
        setup = self.adjusted.setup
        return {name: bundled(name) for name in (setup.first_ruleset, setup.lively_ruleset) if name}

    def _opening_rules(self, given: Rules | None, last_name: str) -> AdjustedRules:
        with suppress(RulesetError):
            last = self._rulesets.load(last_name)
            if given is None or given == last:
                return AdjustedRules(last, last_name)
        if given is None:
            return self._named(setup_of(next(iter(GAME_UIS))).first_ruleset)
        names = (entry.name for entry in self._rulesets.listed() if entry.rules == given)
        return AdjustedRules(given, next(names, ""))

    def _named(self, name: str) -> AdjustedRules:
        try:  # a house rule may have taken that bundled ruleset's name
            if (rules := self._rulesets.load(name)).game == bundled(name).game:
                return AdjustedRules(rules, name)
        except RulesetError as error:
            self.problem = str(error)
        return AdjustedRules(bundled(name))

    def choose_game(self, game: str) -> None:
        """A game that was looked at before is as it was left."""
        self._take(self._by_game.get(game) or self._named(setup_of(game).first_ruleset))

    def choose_ruleset(self, name: str, rules: Rules) -> None:
        """Of the changes only a head start stays, unless the new rules have their own."""
        old, new = self.adjusted, AdjustedRules(rules, name)
        if rules.game == old.base.game and new.helped is None:
            new.restore(old.head_start)
        self._take(new)

    def choose_bundled(self, name: str) -> None:
        usable = self._named(name)
        self.choose_ruleset(usable.name, usable.base)

    def change_rules(self, changes: Mapping[str, Any]) -> None:
        self.adjusted.change(changes)
        self._take(self.adjusted)

    def _take(self, adjusted: AdjustedRules) -> None:
        self.adjusted = self._by_game[adjusted.base.game] = adjusted
        sizes = adjusted.base.seats if not adjusted.changes else adjusted.sizes
        self._fit(max(sizes[0], min(self._wanted_size, sizes[-1])))

    def resize(self, size: int) -> None:
        self._wanted_size = size
        self._fit(size)

    def _fit(self, size: int) -> None:
        if (self.adjusted.helped or 0) >= size:
            self.adjusted.give_head_start(None)
        self.seats.resize(size)
        self.first = self.first if self.first < size else 0

    def remember(self, file: SettingsFile) -> None:
        """A write that fails is tried again later, and the table gives its own warning."""
        self._note_in(file.settings)
        with suppress(SaveError):
            file.save()
        for seat, player in reversed(list(enumerate(self.players))):
            if not (self.seats.hosting or player.bot or player.name == usual_name(seat)):
                with suppress(SaveError):
                    Players(file.home).remember(player.name)

    def _note_in(self, settings: Settings) -> None:
        """Rules without a name cannot be opened again, so the last that had one stay."""
        name = self.adjusted.name
        if not self.seats.hosting:
            changes = self.adjusted.changes if name else settings.table.changes
            players = tuple(
                Player(player.name, player.bot, rival=player.rival) for player in self.players
            )
            settings.table = LastTable(
                players, self.first, self.clockwise, self.manual_dice, changes
            )
            if not players[0].bot:
                settings.name = "" if players[0].name == usual_name(0) else players[0].name
        elif name not in ("", settings.ruleset):
            settings.table = replace(settings.table, changes={})
        settings.ruleset = name or settings.ruleset
