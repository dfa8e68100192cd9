"""An adventure's map, from which its stages are played."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from brick_tui.adventure import Adventure, Adventures, Journey, Stage
from brick_tui.core.background import in_thread
from brick_tui.core.errors import BrickError, RulesetError, SetupError
from brick_tui.core.players import person_name
from brick_tui.core.text import count
from brick_tui.games import GAMES
from brick_tui.storage.players import Players
from brick_tui.storage.saves import Opened
from brick_tui.table import Chair, Table
from brick_tui.ui.art.palette import HOUSE_COLOURS
from brick_tui.ui.screens.adventure.road_map import RoadMap, Stop
from brick_tui.ui.screens.adventure.stage_card import StageCard, briefing
from brick_tui.ui.screens.adventure.stage_screen import StageScreen
from brick_tui.ui.screens.adventure.stars import Next
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.dialogs import Ask, Choose, Confirm, Offer, Tell
from brick_tui.ui.screens.navigation import OpenAdventure
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.text import Line, heading

MAX_NAME = 24
_GAME_COLOURS = ("blue", "red", "purple")
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def _check_name(name: str) -> None:
    if not person_name(name):
        raise SetupError("Type a name, so that your stars can be kept under it.")


class AdventureScreen(BrickScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "play", "play", tooltip="Play this stage"),
        Binding("r", "restart", "start again", tooltip="Start this stage again"),
        Binding("p", "player", "player", tooltip="Change who is playing"),
        Binding("a", "adventure", "adventures", tooltip="Choose another adventure"),
        Binding("q", "back", show=False),
        Binding("tab", "along(1)", show=False),
        Binding("shift+tab", "along(-1)", show=False),
        *(Binding(key, f"arrow{way}", show=False) for key, way in _ARROWS.items()),
    ]

    def __init__(self, wanted: OpenAdventure) -> None:
        super().__init__()
        self._wanted = wanted
        self._title_bar = TitleBar("Adventure")
        self._map = RoadMap()
        self._card = StageCard()
        self.journey: Journey | None = None
        self.cursor = 0

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield self._map
        yield self._card
        yield KeyBar()

    def on_mount(self) -> None:
        self.spawn(self._arrive(), loading=True)

    def on_resize(self) -> None:
        self._card.set_class(self.size.height >= 38 and self.size.width >= 120, "-roomy")

    async def _arrive(self) -> None:
        app, wanted = self.app, self._wanted
        try:
            adventure = wanted.adventure or await in_thread(Adventures(app.home).load)
        except BrickError:
            self.close()
            raise
        known = await in_thread(Players(app.home).all)
        latest = next(
            (profile.name for profile in known if adventure.key in profile.adventures), ""
        )
        name = wanted.player or latest or app.env.player_name
        await self._open(adventure, name or app.settings.name or "Red")
        if not name:
            self._ask_name(app.settings.name or "Red", adventure.description)

    async def _open(self, adventure: Adventure, name: str) -> None:
        self.journey = await in_thread(partial(Journey, self.app.home, adventure, name))
        self._point_at(self.journey.furthest)

    def _reopen(self, adventure: Adventure, name: str) -> None:
        self.spawn(self._open(adventure, name), loading=True)

    @property
    def _way(self) -> Journey:
        assert self.journey is not None
        return self.journey

    @property
    def stage(self) -> Stage:
        return self._way.adventure.stages[self.cursor]

    def _point_at(self, index: int) -> None:
        journey = self._way
        stages, furthest, games = journey.adventure.stages, journey.furthest, list(GAMES)
        self.cursor = max(0, min(index, len(stages) - 1))
        stops = [
            Stop(
                stage.name,
                _GAME_COLOURS[games.index(stage.rules.game) % len(_GAME_COLOURS)],
                journey.progress(stage).stars,
                len(stage.stars),
                number <= furthest,
            )
            for number, stage in enumerate(stages)
        ]
        colour = journey.profile.colour
        self._map.show(stops, self.cursor, colour if colour in HOUSE_COLOURS else "red")
        progress = journey.progress(self.stage)
        action = "Go on" if progress.save else "Play again" if progress.stars else "Play"
        self._card.show(
            self.cursor + 1, self.stage, progress.stars, action * (self.cursor <= furthest)
        )
        self._title_bar.title = journey.adventure.name
        stars = f"{journey.stars} of {count(journey.most_stars, 'star')}"
        self._title_bar.note = f"{journey.profile.name} · {stars}"
        self.refresh_bindings()

    def on_screen_resume(self) -> None:
        if self.journey:
            self.journey.refresh()
            self._point_at(self.cursor)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "restart":
            return bool(self.journey and self.journey.progress(self.stage).save)
        return action == "back" or self.journey is not None

    def action_along(self, by: int) -> None:
        self._point_at(self.cursor + by)

    def action_arrow(self, dx: int, dy: int) -> None:
        self._point_at(self._map.beside(self.cursor, dx, dy))

    async def on_road_map_clicked(self, message: RoadMap.Clicked) -> None:
        if message.index == self.cursor:
            await self.action_play()
        else:
            self._point_at(message.index)

    async def on_button_pressed(self) -> None:
        await self.action_play()

    async def action_play(self) -> None:
        offer = self._way.head_start(self.stage)
        if offer and not self._way.progress(self.stage).save:
            choices = [Offer(f"Yes, give me {offer}", 1), Offer("No, I can do it", 0)]
            question = Choose("Would you like a head start?", choices)
            self.ask(question, lambda yes: self._begin(head_start=bool(yes)))
        else:
            await self._begin()

    def action_restart(self) -> None:
        question = Confirm("Start again?", "Your game of this stage is put away.", "Start again")
        self.ask(question, lambda _: self._begin(afresh=True))

    async def _begin(self, afresh: bool = False, head_start: bool = False) -> None:
        await self.app.backlog.flush()
        begin = partial(self._way.begin, self.stage, afresh, head_start)
        self.sit_down(self._way, self.stage, await in_thread(begin))

    def sit_down(self, journey: Journey, stage: Stage, opened: Opened) -> None:
        app = self.app
        table = Table(opened.match, opened.slot, runner=app.runner, backlog=app.backlog)
        then = partial(self.call_later, self._after, stage)
        app.push_screen(StageScreen(Chair(table), journey, stage, then))
        if opened.notices:
            app.push_screen(Tell("Before you play on", "\n\n".join(opened.notices)))

    async def _after(self, stage: Stage, wish: Next) -> None:
        await self.loaded()
        journey = self._way
        journey.refresh()
        self._point_at([one.name for one in journey.adventure.stages].index(stage.name))
        if wish in (Next.AGAIN, Next.HELPED):
            await self._attempt(partial(self._begin, True, wish is Next.HELPED))
        elif wish is Next.STAGE and journey.following(self.stage):
            self._point_at(self.cursor + 1)
        elif wish is Next.STAGE:
            stars = f"You have {journey.stars} of {count(journey.most_stars, 'star')}."
            self.app.push_screen(Tell("The end", f"{journey.adventure.ending}\n\n{stars}".strip()))

    def _ask_name(self, usual: str = "", story: str = "") -> None:
        text = f"{story}\n\nYour stars are kept under your name.".strip()
        question = Ask("Who is playing?", text, usual, MAX_NAME, _check_name)
        self.ask(question, lambda name: self._reopen(self._way.adventure, person_name(name)))

    async def action_player(self) -> None:
        adventure, known = self._way.adventure, await in_thread(Players(self.app.home).all)
        offers = [Offer(one.name, one.name, count(one.stars, "star")) for one in known]
        self.ask(
            Choose("Who is playing?", [*offers, Offer("Someone new", "")]),
            lambda name: self._reopen(adventure, name) if name else self._ask_name(),
        )

    async def action_adventure(self) -> None:
        listed = await in_thread(Adventures(self.app.home).listed)
        offers = [
            Offer(one.adventure.name, one, count(len(one.adventure.stages), "stage"))
            if one.adventure
            else Offer(one.key, one, "has a mistake")
            for one in listed
        ]
        text = "" if self.app.home.confined else "Your own go in the home's rulesets/adventures."
        self.ask(Choose("Adventures", offers, text), lambda one: self._take(*one[2:]))

    def _take(self, adventure: Adventure | None, error: str) -> None:
        if adventure is None:
            raise RulesetError(error)
        self._reopen(adventure, self._way.profile.name)

    def help(self, keys: list[Line]) -> tuple[str, list[Line]]:
        if self.journey is None or self.cursor > self.journey.furthest:
            return super().help(keys)
        about = [heading(self.stage.name), *briefing(self.stage), Line()]
        return self.journey.adventure.name, [*about, *keys]
