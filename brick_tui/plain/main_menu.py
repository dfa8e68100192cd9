"""The menu as numbered lists: continue, new game, load and the rest."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from brick_tui.adventure import Adventures
from brick_tui.core.background import Runner, in_thread
from brick_tui.core.errors import BrickError, RulesetError, SaveError, SetupError
from brick_tui.core.players import BOT_WORDS, CUSTOM_BOT, Player, person_name
from brick_tui.core.rivals import RIVAL_WORDS, RIVALS, read_player_or_rival
from brick_tui.core.rules import Rules
from brick_tui.core.text import clean, listing, quote
from brick_tui.lab.glance import known_glance
from brick_tui.match import Match
from brick_tui.plain import pages
from brick_tui.plain.adventure import play_adventure, play_saved
from brick_tui.plain.console import Console, ask, write_lines
from brick_tui.plain.game_loop import QUIT, playing_in
from brick_tui.plain.players_page import players_page
from brick_tui.rulesets import Rulesets, with_settings
from brick_tui.storage.home import Home
from brick_tui.storage.players import Players
from brick_tui.storage.saves import Entry, SaveFolder
from brick_tui.storage.settings import LastTable, SettingsFile
from brick_tui.table import Backlog

USUAL_PERSON, USUAL_BOT = "Red", "bot:normal"
_SAVES_A_PAGE = 10


class _Quit(Exception):
    pass


class _Back(Exception):
    pass


async def menu(
    home: Home,
    console: Console,
    runner: Runner = in_thread,
    backlog: Backlog | None = None,
    name: str = "",
) -> None:
    """Offer the games in `home` until `quit` or the end of input. A server gives the `name`."""
    with suppress(_Quit):
        await _Menu(home, console, runner, backlog or Backlog(), name).run()


def usual_name(home: Home) -> str:
    return SettingsFile(home).settings.name or USUAL_PERSON


def usual_players(rules: Rules) -> list[str]:
    return [USUAL_PERSON, *[USUAL_BOT] * (rules.seats[0] - 1)]


def _about(rules: Rules) -> str:
    glance = known_glance(rules)
    return (rules.description or rules.name) + (f" ({glance})" if glance else "")


class _Menu:
    def __init__(
        self, home: Home, console: Console, runner: Runner, backlog: Backlog, name: str
    ) -> None:
        self.home = home
        self.console = console
        self.backlog = backlog
        self.runner = runner
        self.name = name
        self.play = playing_in(home, console, runner, backlog)
        self.saves = SaveFolder(home)

    async def run(self) -> None:
        self.console.write_line("Brick TUI: Creep & Grief and Warriors of Brick.")
        if not self.home.confined:
            self.console.write_line(f"Saves and rulesets live in {clean(str(self.home.root))}.")
        actions: dict[str, Callable[[], Awaitable[None]]] = {
            "continue: go on with the latest game": self._continue,
            "new: start a game": self._new_game,
            "load: open a saved game": self._load,
            "rules: read a rulebook": self._rules,
            "players: see each player's wins and stars": self._players,
            "adventure: win stars, stage by stage": self._adventure,
            "again: start a game like the last one": self._again,
        }
        while True:
            try:
                chosen = await self._choose("Menu", list(actions))
                await list(actions.values())[chosen]()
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

    async def _choose(self, title: str, options: Sequence[str]) -> int:
        """The index of an option, which is typed as its number or as its name before a colon."""
        numbered = [f"{number}. {clean(option)}" for number, option in enumerate(options, 1)]
        write_lines(self.console, [f"{title}:", *numbered])
        names = {option.partition(":")[0].lower(): index for index, option in enumerate(options)}
        names |= {str(index + 1): index for index in range(len(options))}
        while True:
            answer = await self._ask('Type a number or a name, or "back" or "quit".')
            if answer.lower() in names:
                return names[answer.lower()]
            if answer:
                self.console.write_line(f"{quote(answer)} is not on the list.")

    async def _choose_rules(self) -> tuple[str, Rules]:
        listed = await in_thread(Rulesets(self.home).listed)
        options = [
            f"{entry.name}: {_about(entry.rules)}"
            if entry.rules
            else f"{entry.name}: has a mistake; choose it to see why."
            for entry in listed
        ]
        chosen = listed[await self._choose("Rulesets", options)]
        if chosen.rules is None:
            raise RulesetError(chosen.error)
        return chosen.name, chosen.rules

    async def _rules(self) -> None:
        _, rules = await self._choose_rules()
        write_lines(self.console, pages.rulebook(rules))

    async def _adventure(self) -> None:
        listed = await in_thread(Adventures(self.home).listed)
        options = [
            f"{key}: {adventure.name if adventure else 'has a mistake; choose it to see why.'}"
            for key, _, adventure, _ in listed
        ]
        chosen = listed[await self._choose("Adventures", options) if len(listed) != 1 else 0]
        if chosen.adventure is None:
            raise RulesetError(chosen.error)
        name = self.name or usual_name(self.home)
        name = (
            self.name
            or person_name(await self._ask(f"Who is playing? Type nothing for {name}."))
            or name
        )
        await play_adventure(
            self.home, chosen.adventure, name, self.console, self.runner, self.backlog
        )

    async def _players(self) -> None:
        write_lines(self.console, await in_thread(partial(players_page, self.home)))

    async def _new_game(self) -> None:
        name, rules = await self._choose_rules()
        self.console.write_line(f"Each player is a name, or {listing(BOT_WORDS, 'or')}.")
        self.console.write_line(f"Or choose a rival: {listing(RIVAL_WORDS, 'or')}.")
        usual = usual_players(rules)
        usual[0] = self.name or usual_name(self.home)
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

    async def _continue(self) -> None:
        await self._open(None)

    async def _load(self) -> None:
        entries = await in_thread(self.saves.entries) + self.saves.samples()
        if not entries:
            raise SaveError('There is no saved game yet. Choose "new" to start one.')
        while True:
            page, entries = entries[:_SAVES_A_PAGE], entries[_SAVES_A_PAGE:]
            options = [await in_thread(partial(self._summary, entry)) for entry in page]
            more = ["more: list older games and samples"] if entries else []
            chosen = await self._choose("Saved games", options + more)
            if chosen < len(page):
                await self._open(page[chosen].path)
                return

    def _summary(self, entry: Entry) -> str:
        summary = self.saves.summary(entry)
        if summary.match is None:
            return f"{summary.name}: does not open; choose it to see why."
        facts = [summary.title, *(f"{name} {score}" for name, score in summary.scores)]
        sample = "a sample; " if entry.sample else ""
        return f"{summary.name}: {sample}{'; '.join(facts)}. {summary.status}"

    async def _open(self, path: Path | None) -> None:
        await self.backlog.flush()  # a game that was just left may not be on disk yet
        opening = partial(self.saves.open, path)
        # Only a server has others waiting. Elsewhere, cancelling must not leave the save claimed.
        opened = await in_thread(opening) if self.home.confined else opening()
        await play_saved(self.home, opened, self.console, self.play)
