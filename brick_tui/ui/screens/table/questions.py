"""What the table asks before an undo or an ending, and its own menu."""

from collections.abc import Callable
from functools import partial

from brick_tui.core.players import Look
from brick_tui.core.text import count
from brick_tui.table import Chair
from brick_tui.table.chair import MAX_CHAT
from brick_tui.ui.kit import Ask, Choose, Confirm, Option, Page, fit
from brick_tui.ui.screens.settings import SettingsScreen
from brick_tui.ui.screens.squad import SquadScreen


class Questions:
    def __init__(self, page: Page, chair: Chair) -> None:
        self.page = page
        self.chair = chair

    def _open(self, page: Page) -> None:
        self.page.app.open_page(page)

    def undo(self) -> object:
        plan = self.chair.plan_undo()
        if not plan.past_roll:
            return self.chair.undo()
        dice = "type the faces again" if self.chair.match.manual_dice else "get the same dice again"
        text = (
            f"This takes back {count(plan.moves, 'move')}, including a roll. "
            f"You will {dice}, and the game's record will note it."
        )
        undo = partial(self.chair.undo, past_roll=True)
        self._open(Confirm("Go back past a roll?", text, undo, "Go back", "Play on"))
        return None

    def resign(self) -> None:
        name = fit(self.chair.match.players[self.chair.resigning_seat].name, 30)
        text = f"{name} gives up this game, and cannot win it."
        self._open(Confirm("Resign?", text, self.chair.resign, "Resign", "Play on"))

    def end(self) -> None:
        text = "If everyone agrees, the game stops here and is scored as it stands."
        self._open(Confirm("End the game?", text, self.chair.agree_to_end, "End it", "Play on"))

    def talk(self) -> None:
        self._open(Ask("Say to the table", "", self.chair.say, limit=MAX_CHAT))

    def build_figures(self, seat: int) -> None:
        match = self.chair.match
        player = match.players[seat]

        def keep(looks: tuple[Look, ...]) -> object:
            return self.chair.dress(seat, looks)

        size = len(match.engine.position(match.state)["sides"][seat]["figures"])
        self._open(SquadScreen(player.name, seat, size, player.figures, keep))

    def menu(self, has_figures: bool, show_help: Callable[[], object]) -> None:
        chair, app = self.chair, self.page.app
        options = [Option("Play on", lambda: None), Option("Keys and rules", show_help)]
        for seat in sorted(chair.seats) if has_figures else ():
            label = f"Build {fit(chair.match.players[seat].name, 20)}'s figures"
            options.append(Option(label, partial(self.build_figures, seat)))
        options.append(Option("Settings", lambda: self._open(SettingsScreen())))
        if chair.match.outcome is None and (chair.seats or chair.alone):
            options += [Option("Resign", self.resign)] if chair.seats else []
            options.append(Option("End the game as it stands", self.end))
        saved = "the game is saved" if chair.table.autosave.working else "the game is NOT saved"
        options += [Option("Leave the table", self.page.close, saved), Option("Quit", app.exit)]
        self._open(Choose("Menu", options))
