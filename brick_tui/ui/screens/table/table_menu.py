"""The table's own menu, and what it asks before an undo or an ending."""

from collections.abc import Callable
from functools import partial

from brick_tui.core.background import in_thread
from brick_tui.core.players import Look
from brick_tui.core.text import count
from brick_tui.rulesets.lookup import name_of
from brick_tui.storage.players import Players
from brick_tui.table import Chair
from brick_tui.table.chair import MAX_CHAT
from brick_tui.ui.art.glyphs import fit
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.games import pictures_of
from brick_tui.ui.screens.dialogs import Ask, Choose, Confirm, Offer
from brick_tui.ui.screens.navigation import OpenSettings
from brick_tui.ui.screens.table.match_screen import MatchScreen

Entry = Offer[Callable[[], object]]


class TableMenu:
    def __init__(self, screen: MatchScreen, chair: Chair) -> None:
        self._screen = screen
        self._chair = chair

    def _confirm(self, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
        self._screen.ask(Confirm(title, text, yes, "Play on"), lambda _: then())

    async def undo(self) -> None:
        chair = self._chair
        plan = chair.plan_undo()
        if not plan.past_roll:
            await chair.undo()
            return
        dice = "type the faces again" if chair.match.manual_dice else "get the same dice again"
        text = (
            f"This takes back {count(plan.moves, 'move')}, including a roll. "
            f"You will {dice}, and the game's record will note it."
        )
        self._confirm("Go back past a roll?", text, "Go back", partial(chair.undo, past_roll=True))

    def resign(self) -> None:
        name = fit(self._chair.match.players[self._chair.resigning_seat].name, 30)
        text = f"{name} gives up this game, and cannot win it."
        self._confirm("Resign?", text, "Resign", self._chair.resign)

    def end(self) -> None:
        chair = self._chair
        text = "the game stops here and is scored as it stands."
        if chair.may_finish:
            text = f"The result cannot change, so {text}"
        else:
            text = f"If everyone {'but the late player ' * chair.may_hand_over}agrees, {text}"
        self._confirm("End the game?", text, "End it", chair.agree_to_end)

    def hand_over(self) -> None:
        name = fit(self._chair.match.players[self._chair.match.state.seat].name, 30)
        text = f"A bot plays for {name}, who can take the seat back at any time."
        self._confirm("Hand the seat to a bot?", text, "Hand it over", self._chair.hand_over)

    def talk(self) -> None:
        self._screen.ask(Ask("Say to the table", limit=MAX_CHAT), self._chair.say)

    async def build_figures(self, seat: int) -> None:
        screen, chair = self._screen, self._chair
        player, players = chair.match.players[seat], Players(screen.app.home)

        async def dress(looks: tuple[Look, ...]) -> None:
            await chair.dress(seat, looks)
            await in_thread(partial(players.remember, player.name, figures=looks))

        stars = (await in_thread(partial(players.get, player.name))).stars
        colour = seat_colours(chair.match.players)[seat]
        builder = pictures_of(chair.match.game.key).figure_builder
        screen.ask(builder(chair.match.rules, player, seat, colour, stars), dress)

    async def keep_rules(self) -> None:
        from brick_tui.rulesets.sharing import keep  # not before a table's first frame

        screen = self._screen
        path = await in_thread(partial(keep, screen.app.home, self._chair.match.rules))
        screen.say(f'These rules are now among your house rules, as "{name_of(path)}".')

    def open(self, leave: Callable[[], object]) -> None:
        chair, screen = self._chair, self._screen
        entries: list[Entry] = [
            Offer("Play on", lambda: None),
            Offer("Keys and rules", partial(screen.app.run_action, "help")),
        ]
        for seat in sorted(chair.seats) if pictures_of(chair.match.game.key).has_figures else ():
            label = f"Build {fit(chair.match.players[seat].name, 20)}'s figures"
            entries.append(Offer(label, partial(self.build_figures, seat)))
        entries.append(Offer("Keep these rules", self.keep_rules, "as a house rule of yours"))
        entries.append(Offer("Settings", partial(screen.go, OpenSettings())))
        if chair.match.outcome is None and (chair.seats or chair.alone):
            entries += [Offer("Hand the seat to a bot", self.hand_over)] * chair.may_hand_over
            entries += [Offer("Resign", self.resign)] if chair.seats else []
            entries.append(Offer("End the game as it stands", self.end))
        saved = "the game is saved" if chair.table.autosave.working else "the game is NOT saved"
        entries += [Offer("Leave the table", leave, saved), Offer("Quit", screen.app.action_quit)]
        screen.ask(Choose("Menu", entries), lambda action: action())
