"""Letting a person change their house or figures, and keeping that under their name."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from brick_tui.core.background import in_thread
from brick_tui.core.players import Look, Player
from brick_tui.core.rules import Rules
from brick_tui.storage.players import Players
from brick_tui.ui.games import pictures_of
from brick_tui.ui.games.pictures import GamePictures
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.players.house import HouseScreen


class Looks:
    def __init__(self, screen: BrickScreen[Any], reload: Callable[[], Awaitable[object]]) -> None:
        """`reload` is called after each change, which holds even if it is not yet on disk."""
        self._screen, self._reload = screen, reload

    def choose_house(self, player: Player, colour: str, art: GamePictures) -> None:
        async def chosen(new: Player) -> None:
            if new != player:
                await self.remember(player.name, colour=new.colour, house=new.house)

        self._screen.ask(HouseScreen(player, colour, art), chosen)

    async def build_figures(self, player: Player, colour: str, rules: Rules, seat: int) -> None:
        async def built(looks: tuple[Look, ...]) -> None:
            await self.remember(player.name, figures=looks)

        profile = await in_thread(partial(Players(self._screen.app.home).get, player.name))
        self._screen.ask(
            pictures_of(rules.game).figure_builder(rules, player, seat, colour, profile.stars),
            built,
        )

    async def remember(self, name: str, **looks: Any) -> None:
        try:
            await in_thread(partial(Players(self._screen.app.home).remember, name, **looks))
        finally:
            await self._reload()
