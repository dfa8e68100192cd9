"""The menu as numbered lists: continue, new game, load and the rest."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from brick_tui.adventure import Adventures
from brick_tui.core.background import Runner, in_thread
from brick_tui.core.errors import BrickError, RulesetError, SaveError, SetupError
from brick_tui.core.players import BOT_WORDS, CUSTOM_BOT, Player, person_name
from brick_tui.core.rivals import RIVAL_WORDS, RIVALS, read_player_or_rival
from brick_tui.core.rules import Rules
from brick_tui.core.text import clean, fold, listing, quote
from brick_tui.lab.glance import known_glance
from brick_tui.match import Match
from brick_tui.plain import pages
from brick_tui.plain.adventure import play_adventure, play_saved
from brick_tui.plain.console import Console, ask, write_lines
from brick_tui.plain.game_loop import QUIT, playing_in
from brick_tui.plain.house_rules import paste_rules
from brick_tui.plain.players_page import players_page
from brick_tui.rulesets import Rulesets, with_settings
from brick_tui.storage.home import Home
from brick_tui.storage.last_player import NAMELESS, USUAL_BOT, last_player
from brick_tui.storage.players import Players
from brick_tui.storage.saves import Entry, SaveFolder
from brick_tui.storage.settings import LastTable, SettingsFile
from brick_tui.table import UnsavedTables

_SAVES_A_PAGE = 10
_BROKEN = "has a mistake; choose it to see why."

T = TypeVar("T")


class _Option(NamedTuple, Generic[T]):
    name: str
    about: str
    value: T


class _Quit(Exception):
    pass


class _Back(Exception):
    pass


async def menu(
    home: Home,
    console: Console,
    runner: Runner = in_thread,
    unsaved_tables: UnsavedTables | None = None,
    name: str = "",
) -> None:
    """Offer the games in `home` until `quit` or the end of input. A server gives the `name`."""
    with suppress(_Quit):
        await _Menu(home, console, runner, unsaved_tables or UnsavedTables(), name).run()


def usual_name(home: Home) -> str:
    return last_player(home, SettingsFile(home).settings) or NAMELESS


def about(rules: Rules | None) -> str:
    if rules is None:
        return _BROKEN
    glance = known_glance(rules)
    return (rules.description or rules.name) + (f" ({glance})" if glance else "")


class _Menu:
    def __init__(
        self, home: Home, console: Console, runner: Runner, unsaved_tables: UnsavedTables, name: str
    ) -> None:
        self.home = home
        self.console = console
        self.unsaved_tables = unsaved_tables
        self.runner = runner
        self.name = name
        self.play = playing_in(home, console, runner, unsaved_tables)
        self.saves = SaveFolder(home)

    async def run(self) -> None:
        self.console.write_line("Brick TUI: Creep & Grief and Warriors of Brick.")
        if not self.home.confined:
            self.console.write_line(f"Saves and rulesets live in {clean(str(self.home.root))}.")
        actions: list[_Option[Callable[[], Awaitable[None]]]] = [
            _Option("continue", "go on with the latest game", partial(self._open, None)),
            _Option("new", "start a game", self._new_game),
            _Option("load", "open a saved game", self._load),
            _Option("rules", "read a rulebook", self._rules),
            _Option("players", "see each player's wins and stars", self._players),
            _Option("adventure", "win stars, stage by stage", self._adventure),
            _Option("again", "start a game like the last one", self._again),
            _Option("paste", "bring in a house rule that someone sent you", self._paste),
        ]
        while True:
            try:
                action = await self._choose("Menu", actions)
                await action()
            except _Back:
                continue
            except BrickError as error:
                write_lines(self.console, [str(error)])

    async def _ask(self, question: str) -> str:
        answer = await ask(self.console, question)
        if answer is None or answer.lower() in QUIT:
            raise _Quit
        if answer.lower() == "back":
            raise _Back
        return answer

    async def _choose(self, title: str, options: Sequence[_Option[T]]) -> T:
        """An option is typed as its number or its name."""
        numbered = {str(number): option for number, option in enumerate(options, 1)}
        lines = (clean(f"{number}. {one.name}: {one.about}") for number, one in numbered.items())
        write_lines(self.console, [f"{title}:", *lines])
        names = {fold(option.name): option for option in options} | numbered
        while True:
            answer = await self._ask('Type a number or a name, or "back" or "quit".')
            if fold(answer) in names:
                return names[fold(answer)].value
            if answer:
                self.console.write_line(f"{quote(answer)} is not on the list.")

    async def _choose_rules(self) -> tuple[str, Rules]:
        listed = await in_thread(Rulesets(self.home).listed)
        options = [_Option(entry.name, about(entry.rules), entry) for entry in listed]
        chosen = await self._choose("Rulesets", options)
        if chosen.rules is None:
            raise RulesetError(chosen.error)
        return chosen.name, chosen.rules

    async def _rules(self) -> None:
        _, rules = await self._choose_rules()
        write_lines(self.console, pages.rulebook(rules))

    async def _adventure(self) -> None:
        listed = await in_thread(Adventures(self.home).listed)
        options = [
            _Option(one.key, one.adventure.name if one.adventure else _BROKEN, one)
            for one in listed
        ]
        chosen = listed[0] if len(listed) == 1 else await self._choose("Adventures", options)
        if chosen.adventure is None:
            raise RulesetError(chosen.error)
        if not (name := self.name):
            name = usual_name(self.home)
            name = person_name(await self._ask(f"Who is playing? Type nothing for {name}.")) or name
        await play_adventure(
            self.home, chosen.adventure, name, self.console, self.runner, self.unsaved_tables
        )

    async def _paste(self) -> None:
        name = await paste_rules(self.home, self.console)
        self.console.write_line(f'It is now your house rule "{name}". Choose "new" to play it.')

    async def _players(self) -> None:
        write_lines(self.console, await in_thread(partial(players_page, self.home)))

    async def _new_game(self) -> None:
        name, rules = await self._choose_rules()
        self.console.write_line(f"Each player is a name, or {listing(BOT_WORDS, 'or')}.")
        self.console.write_line(f"Or choose a rival: {listing(RIVAL_WORDS, 'or')}.")
        usual = [self.name or usual_name(self.home), *[USUAL_BOT] * (rules.seats[0] - 1)]
        players: list[Player] = []
        for seat in range(rules.seats[-1]):
            player = await self._ask_player(seat, usual[seat] if seat < len(usual) else "")
            if player is None:
                break
            players.append(player)
        answer = await self._ask("Will you roll real dice? Type yes, or nothing for no.")
        table = LastTable(tuple(players), manual_dice=answer.lower() in ("y", "yes"))
        await self._start(name, rules, table)

    async def _again(self) -> None:
        last = SettingsFile(self.home).settings
        if not (last.ruleset and last.table.players):
            raise SetupError('No game has been set up yet. Choose "new" to start one.')
        rules = await in_thread(partial(Rulesets(self.home).load, last.ruleset))
        await self._start(last.ruleset, with_settings(rules, last.table.changes), last.table)

    async def _start(self, ruleset: str, rules: Rules, table: LastTable) -> None:
        seated = (RIVALS[one.rival].player if one.rival in RIVALS else one for one in table.players)
        players = Players(self.home).dressed(seated)
        match = Match.new(rules, players, None, table.first, table.clockwise, table.manual_dice)
        stored = SettingsFile(self.home)
        stored.settings.ruleset, stored.settings.table = ruleset, table
        if not (self.name or players[0].bot or players[0].name == NAMELESS):
            stored.settings.name = players[0].name
        with suppress(SaveError):  # the table gives its own warning about a full disk
            stored.save()
        await self.play(match, self.saves.new(match))
        if stored.unsaved:
            stored.save()

    async def _ask_player(self, seat: int, usual: str) -> Player | None:
        while True:
            question = f"Player {seat + 1}? Type nothing for {usual or 'no more players'}."
            answer = await self._ask(question) or usual
            try:
                player = read_player_or_rival(answer) if answer else None
            except SetupError as error:
                self.console.write_line(str(error))
                continue
            if player is None or player.bot != CUSTOM_BOT:
                return player
            self.console.write_line("A bot of your own cannot be loaded from this menu.")

    async def _load(self) -> None:
        entries = await in_thread(self.saves.entries) + self.saves.samples()
        if not entries:
            raise SaveError('There is no saved game yet. Choose "new" to start one.')
        while True:
            page, entries = entries[:_SAVES_A_PAGE], entries[_SAVES_A_PAGE:]
            options = [await in_thread(partial(self._option_for, entry)) for entry in page]
            if entries:
                options.append(_Option("more", "list older games and samples", None))
            if path := await self._choose("Saved games", options):
                await self._open(path)
                return

    def _option_for(self, entry: Entry) -> _Option[Path | None]:
        summary = self.saves.summary(entry)
        if summary.match is None:
            return _Option(summary.name, "does not open; choose it to see why.", entry.path)
        facts = ["a sample"] * entry.sample + [summary.title]
        facts += (f"{name} {score}" for name, score in summary.scores)
        return _Option(summary.name, f"{'; '.join(facts)}. {summary.status}", entry.path)

    async def _open(self, path: Path | None) -> None:
        await self.unsaved_tables.flush()  # a game that was just left may not be on disk yet
        opening = partial(self.saves.open, path)
        # Only a server has others waiting. Elsewhere, cancelling must not leave the save claimed.
        opened = await in_thread(opening) if self.home.confined else opening()
        await play_saved(self.home, opened, self.console, self.play)
