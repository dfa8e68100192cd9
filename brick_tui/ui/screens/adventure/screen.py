"""An adventure's map, from which its stages are played."""

from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from brick_tui.adventure import Adventure, Adventures, Journey, Stage
from brick_tui.adventure.library import FOR_TWO
from brick_tui.core.background import in_thread
from brick_tui.core.errors import BrickError, RulesetError
from brick_tui.core.players import Player
from brick_tui.core.text import count, listing
from brick_tui.games import GAMES
from brick_tui.storage.home import Home
from brick_tui.storage.last_player import NAMELESS, last_player
from brick_tui.storage.players import Players
from brick_tui.storage.saves import Opened
from brick_tui.table import Chair, Table
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.screens.adventure import choosing
from brick_tui.ui.screens.adventure.road_map import RoadMap, Stop
from brick_tui.ui.screens.adventure.stage_card import StageCard, briefing
from brick_tui.ui.screens.adventure.stage_screen import StageScreen
from brick_tui.ui.screens.adventure.stars import Next
from brick_tui.ui.screens.base import LOADING, BrickScreen
from brick_tui.ui.screens.dialogs import Choose, Confirm, Offer, Tell
from brick_tui.ui.screens.navigation import OpenAdventure
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.text import Line, heading

_GAME_COLOURS = dict(zip(GAMES, ("blue", "red", "purple"), strict=False))
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def _left_off(home: Home, wanted: OpenAdventure) -> tuple[Adventure, str]:
    """What was asked for, and for the rest, whatever was played last."""
    players, adventures, adventure = Players(home), Adventures(home), wanted.adventure
    known = [one for one in players.all() if one.adventures]
    known = [one for one in known if adventure and adventure.key in one.adventures] or known
    name = wanted.player or next((one.name for one in known), "")
    if adventure is None and (played := list(players.get(name).adventures)):
        with suppress(RulesetError):
            adventure = adventures.load(played[-1])
    return adventure or adventures.load(), name


class AdventureScreen(BrickScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "play", "play", tooltip="Play this stage"),
        Binding("r", "restart", "start again", tooltip="Start this stage again"),
        Binding("p", "player", "player", tooltip="Change who is playing"),
        Binding("t", "for_two", "for two", tooltip="Play an adventure together"),
        Binding("t", "partner", "partner", tooltip="Change who is playing with you"),
        Binding("a", "adventure", "adventures", tooltip="Choose, import or export an adventure"),
        Binding("q", "back", show=False),
        Binding("tab", "along(1)", show=False),
        Binding("shift+tab", "along(-1)", show=False),
        *(Binding(key, f"arrow{way}", show=False) for key, way in _ARROWS.items()),
    ]

    def __init__(self, wanted: OpenAdventure) -> None:
        super().__init__()
        self._wanted = wanted
        self._partner = wanted.partner
        self._title_bar = TitleBar("Adventure")
        self._map = RoadMap()
        self._card = StageCard()
        self.journey: Journey | None = None

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield self._map
        yield self._card
        yield KeyBar()

    def on_mount(self) -> None:
        self._arrive()

    def on_resize(self) -> None:
        self._card.set_class(self.size.height >= 38 and self.size.width >= 120, "-roomy")

    @work(group=LOADING)
    async def _arrive(self) -> None:
        app = self.app
        try:
            adventure, name = await in_thread(partial(_left_off, app.home, self._wanted))
        except BrickError:
            self.close()
            raise
        name, usual = name or app.env.player_name, last_player(app.home, app.settings) or NAMELESS
        await self._open(adventure, name or usual)
        if not name:
            choosing.ask_name(self, partial(self._reopen, adventure), usual, adventure.description)

    async def _open(self, adventure: Adventure, name: str) -> None:
        if self.journey and self.journey.profile.name != name:
            self._partner = None
        self.journey = await in_thread(partial(Journey, self.app.home, adventure, name))
        self._point_at(self.journey.furthest)

    @work(group=LOADING, description="")
    async def _reopen(self, adventure: Adventure | None, name: str) -> None:
        """Without an adventure, the bundled one for two."""
        load = partial(Adventures(self.app.home).load, FOR_TWO)
        await self._open(adventure or await in_thread(load), name)

    @property
    def _way(self) -> Journey:
        assert self.journey is not None
        return self.journey

    @property
    def stage(self) -> Stage:
        return self._way.adventure.stages[self._map.cursor]

    def _point_at(self, index: int) -> None:
        journey = self._way
        stages, furthest, profile = journey.adventure.stages, journey.furthest, journey.profile
        self._map.cursor = max(0, min(index, len(stages) - 1))
        self._map.stops = tuple(
            Stop(
                stage.name,
                _GAME_COLOURS[stage.rules.game],
                journey.progress(stage).stars,
                len(stage.stars),
                stage.number - 1 <= furthest,
                stage.scenery,
            )
            for stage in stages
        )
        people = [Player(profile.name, colour=profile.colour), self._partner or Player("")]
        people = people[: journey.adventure.people]
        self._map.travellers = tuple(seat_colours(people))
        progress = journey.progress(self.stage)
        action = "Go on" if progress.save else "Play again" if progress.stars else "Play"
        self._card.show(self.stage, progress.stars, action * (self._map.cursor <= furthest))
        self._title_bar.title = journey.adventure.name
        who = listing(person.name for person in people if person.name)
        self._title_bar.note = f"{who} · {journey.stars} of {count(journey.most_stars, 'star')}"
        self.refresh_bindings()

    def on_screen_resume(self) -> None:
        if self.journey:
            self.journey.refresh()
            self._point_at(self._map.cursor)
            if problem := self.journey.problem:
                self.say(problem, warning=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.journey is None:
            return action == "back"
        return {
            "restart": bool(self.journey.progress(self.stage).save),
            "for_two": self.stage.people == 1,
            "partner": self.stage.people > 1,
        }.get(action, True)

    def action_along(self, by: int) -> None:
        self._point_at(self._map.cursor + by)

    def action_arrow(self, dx: int, dy: int) -> None:
        self._point_at(self._map.beside(self._map.cursor, dx, dy))

    async def on_road_map_clicked(self, message: RoadMap.Clicked) -> None:
        if message.index == self._map.cursor:
            await self.action_play()
        else:
            self._point_at(message.index)

    async def on_button_pressed(self) -> None:
        await self.action_play()

    async def action_play(self, afresh: bool = False) -> None:
        journey, stage = self._way, self.stage
        journey.check_open(stage)
        if not afresh and await in_thread(partial(journey.is_running, stage)):
            await self._begin(afresh=False)
        elif stage.people > 1 and self._partner is None:
            await choosing.ask_partner(self, journey, partial(self._play_with, afresh))
        elif stage.people > 1 and self._partner is choosing.FRIEND and self.app.env.share_stage:
            await self.attempt(
                partial(self.app.env.share_stage, self.app, stage, journey.profile.name)
            )
        elif offer := journey.head_start(stage):
            choices = [Offer(f"Yes, give me {offer}", 1), Offer("No, I can do it", 0)]
            question = Choose("Would you like a head start?", choices)
            self.ask(question, lambda yes: self._begin(head_start=bool(yes)))
        else:
            await self._begin()

    async def _play_with(self, afresh: bool, partner: Player) -> None:
        self._take_partner(partner)
        await self.action_play(afresh)

    def _take_partner(self, partner: Player) -> None:
        self._partner = partner
        self._point_at(self._map.cursor)

    def action_restart(self) -> None:
        question = Confirm("Start again?", "Your game of this stage is put away.", "Start again")
        self.ask(question, lambda _: self.action_play(afresh=True))

    async def _begin(self, afresh: bool = True, head_start: bool = False) -> None:
        await self.app.unsaved_tables.flush()
        journey, stage = self._way, self.stage
        journey.partner = self._partner
        opened = await in_thread(partial(journey.begin, stage, afresh, head_start))
        self.sit_down(journey, journey.as_begun(stage, opened.match), opened)

    def sit_down(self, journey: Journey, stage: Stage, opened: Opened) -> None:
        app = self.app
        if stage.people > 1:
            others = opened.match.players[: stage.people]
            self._partner = next(one for one in others if one.name != journey.profile.name)
        table = Table(
            opened.match, opened.slot, runner=app.runner, unsaved_tables=app.unsaved_tables
        )
        then = partial(self.call_later, self._after, table, stage)
        app.push_screen(StageScreen(Chair(table), journey, stage, then))
        if opened.notices:
            app.push_screen(Tell("Before you play on", "\n\n".join(opened.notices)))

    async def _after(self, table: Table, stage: Stage, wish: Next) -> None:
        await self.loaded()
        await table.close()  # so that another try can clear this one away
        journey = self._way
        journey.refresh()
        self._point_at(stage.number - 1)
        if wish in (Next.AGAIN, Next.HELPED):
            await self._begin(head_start=wish is Next.HELPED)
        elif wish is Next.STAGE and journey.adventure.following(stage):
            self._point_at(stage.number)
        elif wish is Next.STAGE:
            stars = f"You have {journey.stars} of {count(journey.most_stars, 'star')}."
            self.app.push_screen(Tell("The end", f"{journey.adventure.ending}\n\n{stars}".strip()))

    async def action_player(self) -> None:
        await choosing.ask_player(self, partial(self._reopen, self._way.adventure))

    async def action_partner(self) -> None:
        await choosing.ask_partner(self, self._way, self._take_partner)

    def action_for_two(self) -> None:
        self._reopen(None, self._way.profile.name)

    async def action_adventure(self) -> None:
        reopen = partial(self._reopen, name=self._way.profile.name)
        await choosing.ask_adventure(self, self._way.adventure, reopen)

    def help(self, keys: list[Line]) -> tuple[str, list[Line]]:
        if self.journey is None or self._map.cursor > self.journey.furthest:
            return super().help(keys)
        about = [heading(self.stage.name), *briefing(self.stage), Line()]
        return self.journey.adventure.name, [*about, *keys]
