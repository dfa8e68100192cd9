"""A child at the table: random keys, taps and drags must never crash a screen or break its frame.

`pytest -m slow` wanders further. A failure prints the steps that led to it.
"""

import asyncio
import webbrowser
from random import Random

import pytest
from rich.cells import cell_len

from brick_tui import load_ruleset
from brick_tui.server.access import LOOPBACK, Access
from brick_tui.server.lobby.seats import own_seat
from brick_tui.server.lobby.table_file import Options, Seat
from brick_tui.server.people import Person
from brick_tui.server.screens.host import Host, HostScreen
from brick_tui.server.screens.open_table import OpenTableScreen
from brick_tui.ui.games.view import Scene
from brick_tui.ui.screens import navigation
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.navigation import Play, Replay, Review
from tests.ui import positions
from tests.ui.helpers import drive, make_app

KEYS = [
    *["enter"] * 10,
    *["up", "down", "left", "right"] * 3,
    *["escape", "tab", "shift+tab", "ctrl+p", "end", "pagedown", "backspace"],
    *"hugl1234c?é[ ",
]
LARGE_MAP = {"board.map": positions.large_map(), "dice.action_count": 12}
LARGE_SQUADS = {"setup.squad": 30, "ranks.basic.attack_dice": 10}
PLACES = {
    "set-up": navigation.SetUp,
    "adventure": navigation.OpenAdventure,
    "tutorial": navigation.OpenTutorial,
    "saves": navigation.OpenSaves,
    "players": navigation.OpenPlayers,
    "settings": navigation.OpenSettings,
    "rules": navigation.OpenRules,
    "creep": lambda: Play(positions.creep(positions.LONG_NAMES, {"setup.blocks": 32})),
    "creep-twists": lambda: Play(positions.new("creep", settings=positions.CREEP_TWISTS)),
    "nights": lambda: Play(positions.new("creep-nights", ["Red", "bot:easy"])),
    "party": lambda: Play(positions.party()),
    "large-map": lambda: Play(positions.new("creep", settings=LARGE_MAP)),
    "warriors": lambda: Play(positions.warriors(players=positions.LONG_NAMES[:2])),
    "large-squads": lambda: Play(positions.new("warriors", ["Red", "bot:easy"], LARGE_SQUADS)),
    "quest": lambda: Play(positions.new("warriors-quest", ["Red", "bot:easy"])),
    "siege": lambda: Play(positions.new("creep-siege", manual_dice=True)),
    "real-dice": lambda: Play(positions.new("warriors", manual_dice=True)),
    "replay": lambda: Replay(positions.finished("warriors-quick")),
    "review": lambda: Review(positions.finished("creep-rounds")),
}
WITHIN_RULES = {
    "lab": ["l"],
    "wish": ["w"],
    "editor": ["n", "enter"],
    "twist-builder": ["n", "enter", "tab", "enter", "enter"],
}
HOSTED = ["invite", "lobby", "open-a-table"]
LOOKS = [
    ((80, 24), {"speed": "fast"}),
    ((97, 31), {"unicode": False, "colours": 0, "speed": "fast"}),
    ((150, 45), {"colours": 16, "theme": "light"}),
]


class Monkey:
    def __init__(self, user, seed):
        self.user, self.random = user, Random(seed)

    def _place(self):
        return tuple(map(self.random.randrange, self.user.app.size))

    def _offered_key(self):
        bound = self.user.page.active_bindings.values()
        keys = [
            one.binding.key for one in bound if not one.binding.key.startswith(("ctrl+", "super+"))
        ]
        return self.random.choice(keys or KEYS)

    def any_step(self):
        user, random, place = self.user, self.random, self._place()
        along = random.randrange(user.app.size.width), place[1]
        steps = {
            (user.press, random.choice(KEYS)): 10,
            (user.press, self._offered_key(), "enter"): 2,
            (user.press, self._offered_key()): 4,
            (self.leave_at_once, self._offered_key(), random.randrange(30)): 2,
            (user.click, place): 5,
            (user.hover, place): 1,
            (user.scroll, place, random.random() < 0.5): 1,
            (user.drag, place, along): 1,
            (user.drag, place, self._place(), self._place()): 2,
            (user.resize, random.randrange(78, 130), random.randrange(23, 40)): 0.3,
        }
        return random.choices(list(steps), list(steps.values()))[0]

    async def leave_at_once(self, key, turns):
        """Start whatever the key starts, and back out while it is under way."""
        self.user.send(key)
        for _ in range(turns):
            await asyncio.sleep(0)
        await self.user.type(["escape", "escape"])


async def start_hosting(app):
    """On loopback, with a table that waits for the host and one that a friend has listed."""
    app.hosting = host = await Host.start(app, "Ann", Access.by_invitation(LOOPBACK, 0, 0))
    ann, gran, rules = host.visit.person, Person.guest("Gran"), load_ruleset("creep-nights")
    host.visit.lobby.open(ann, rules, [own_seat(ann), own_seat(gran)], Options())
    host.visit.lobby.open(gran, rules, [own_seat(gran), Seat()], Options(listed=True))


async def go_to(user, place):
    app = user.app
    if place in HOSTED:
        if not app.hosting:
            await start_hosting(app)
        {
            "invite": lambda: app.push_screen(HostScreen(app.hosting)),
            "lobby": app.hosting.friends.open_lobby,
            "open-a-table": lambda: app.push_screen(OpenTableScreen(app.hosting.arrivals)),
        }[place]()
    else:
        app.post_message(PLACES.get(place, navigation.OpenRules)())
    await user.handled()


def wander(places, size, look, seed, steps):
    """One app visits each place in turn."""

    async def script(user):
        app, monkey = user.app, Monkey(user, seed)
        app.exit = lambda *_: None
        for place in places:
            while len(app.screen_stack) > 1:
                await app.pop_screen()
            for _ in range(steps):
                if len(app.screen_stack) == 1 or app.too_small:
                    await user.resize(*size)
                    await go_to(user, place)
                if len(app.screen_stack) == 2:
                    await user.press(*WITHIN_RULES.get(place, ()))
                action, *arguments = monkey.any_step()
                print(place, type(user.page).__name__, action.__name__, *arguments)
                await action(*arguments)
                rows = user.screen.split("\n")
                assert [cell_len(row) for row in rows] == [user.page.size.width] * len(rows)
                assert app.skin.unicode or user.screen.isascii()

    drive(make_app(**look), script, size)


@pytest.fixture(autouse=True)
def out_of_harms_way(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(webbrowser, "open", lambda *_: False)


def test_random_keys_taps_and_drags_break_nothing():
    wander(["set-up", "creep-twists", "warriors", "saves", "review"], *LOOKS[0], seed=1, steps=10)


@pytest.mark.slow
@pytest.mark.parametrize("place", [*PLACES, *WITHIN_RULES, *HOSTED])
def test_nor_does_a_longer_wander(place):
    for size, look in LOOKS:
        wander([place], size, look, seed=f"{place}{size}", steps=25)


@pytest.mark.parametrize(
    "place",
    [pytest.param(place, marks=[] if place == "saves" else pytest.mark.slow) for place in PLACES],
)
def test_the_app_may_end_while_a_screen_is_opening(place):
    for turns in (0, 2, 4, 7, 12):

        async def script(user, turns=turns):
            user.app.post_message(PLACES[place]())
            for _ in range(turns):
                await asyncio.sleep(0)
            # The end is held up, as on a busy machine, so that work meets the half-built screen.
            user.app.call_later(asyncio.sleep, 0.15)
            user.app.exit()
            await asyncio.sleep(0.15)

        drive(app := make_app(), script)
        assert app.return_code == 0


def test_but_a_fault_in_saving_as_the_app_ends_is_not_hidden():
    class Keeper(BrickScreen):
        def on_unmount(self):
            raise ZeroDivisionError

    async def script(user):
        await user.app.push_screen(Keeper())
        user.app.exit()

    with pytest.raises(ZeroDivisionError):
        drive(make_app(), script)


@pytest.mark.parametrize("ruleset", ["party", "warriors-quick"])
@pytest.mark.parametrize("unicode", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_every_kind_of_move_draws_in_every_frame_and_something_moves(ruleset, unicode):
    is_over = lambda match: match.outcome or len(match.history) > 1500  # noqa: E731
    match = positions.party(is_over) if ruleset == "party" else positions.finished(ruleset)
    kinds = {tuple(map(type, step.events)): step for step in match.log.steps()}

    async def script(user):
        view = user.page.view
        for step in kinds.values():
            pictures = set()
            for progress in (0, 0.2, 0.4, 0.7, 0.99):
                view.scene = Scene(step.index, step.before, step, progress)
                view.update_panels()
                await user.handled()
                pictures.add(tuple(map(tuple, user.strips)))
            if step.move.split()[0] in ("roll", "walk", "pick", "repair"):
                assert len(pictures) > 1, step.move

    drive(make_app(Replay(match), unicode=unicode), script)
