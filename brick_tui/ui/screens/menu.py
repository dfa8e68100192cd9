"""The title screen."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import OptionList

from brick_tui.core.background import in_thread
from brick_tui.core.text import listing
from brick_tui.storage.home import Home
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.glyphs import width_of
from brick_tui.ui.art.lettering import draw_baseplate, draw_words
from brick_tui.ui.environment import MenuEntry
from brick_tui.ui.games import GAME_UIS
from brick_tui.ui.screens import navigation
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.widgets.bars import KeyBar
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.text import Line, heading, literal

CONTINUE, NEW_GAME, INVITE = "Continue", "New game", "Invite friends"
MENU_WIDTH, MENU_ROWS = 22, 11
FIRST_FRAME = 0.1  # seconds to leave the screen before the engines are loaded behind it
_PLACES: dict[str, tuple[str, Callable[[], Message]]] = {
    NEW_GAME: ("Either game, with bots or friends.", navigation.SetUp),
    "Adventure": ("Follow the road, meet the rivals and win stars.", navigation.OpenAdventure),
    "Tutorial": ("Learn either game by playing it, in about two minutes.", navigation.OpenTutorial),
    "Load": ("Your saved games, sample campaigns, and who has beaten whom.", navigation.OpenSaves),
    "Players": ("Your house, figures, stars and wins.", navigation.OpenPlayers),
    "Rules": ("Read the rules, or make house rules of your own.", navigation.OpenRules),
    "Settings": ("Theme, animation, sound and characters.", navigation.OpenSettings),
}
_IN_THE_FOOTER = (NEW_GAME, "Adventure", "Tutorial", "Quit")


def _describe_latest(home: Home) -> str:
    from brick_tui.storage.saves import SaveFolder

    if not (latest := SaveFolder(home).latest()):
        return ""
    _, match = latest
    players = listing(player.name for player in match.players)
    return f"{match.title or match.rules.name}, {match.engine.stage(match.state)}: {players}"


def _has_saves(home: Home) -> bool:
    try:
        return any(home.saves.glob("*.json"))
    except OSError:
        return False


class MenuScreen(BrickScreen[None]):
    DEFAULT_CSS = f"""
    MenuScreen {{ align: center middle; }}
    MenuScreen > #title {{ height: 1fr; max-height: 14; }}
    MenuScreen > Horizontal {{ height: {MENU_ROWS}; align-horizontal: center; }}
    MenuScreen > Horizontal > Drawing {{ max-width: 54; }}
    MenuScreen Choices {{ width: {MENU_WIDTH}; margin: 0 1; }}
    MenuScreen Choices > .option-list--option {{ background: $raised; }}
    MenuScreen > #ground {{ height: 4; }}
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(
                label[0].lower(),
                f"choose('{label}')",
                label.lower(),
                show=label in _IN_THE_FOOTER,
                tooltip=label,
            )
            for label in (CONTINUE, *_PLACES, INVITE, "Quit")
        ),
        Binding("tab", "cursor(1)", show=False),
        Binding("shift+tab", "cursor(-1)", show=False),
    ]

    def __init__(self, covered: bool = False) -> None:
        """If another screen is to cover it at once, it is not built until that has closed."""
        super().__init__()
        self._covered = covered
        self._built = not covered
        self._entries: list[MenuEntry] = []
        self._latest: str | None = None
        """The game that Continue would open: "" if there is none, `None` until that is known."""
        self._usual = 0
        self._listed: object = None
        self._choices = Choices()
        self._ground = Drawing(self._draw_ground, id="ground")

    def compose(self) -> ComposeResult:
        if not self._built:
            return
        first, *_, last = GAME_UIS.values()
        yield Drawing(self._draw_title, id="title")
        with Horizontal():
            yield Drawing(lambda canvas: first.draw_emblem(canvas, canvas.area, "red"))
            yield self._choices
            yield Drawing(lambda canvas: last.draw_emblem(canvas, canvas.area, "yellow"))
        yield self._ground
        yield KeyBar(more=False)

    async def on_screen_resume(self) -> None:
        if self._covered:
            self._covered = False
            return
        if not self._built:
            self._built = True
            await self.mount_compose(self.compose())
            self.set_focus(self._choices)
        self._latest = None if _has_saves(self.app.home) else ""
        self._entries = []
        self.update_entries()
        self._look_for_latest()

    @work(exclusive=True)
    async def _look_for_latest(self) -> None:
        await asyncio.sleep(FIRST_FRAME)
        if self.is_active:
            self._latest = await in_thread(partial(_describe_latest, self.app.home))
            self.update_entries()

    def update_entries(self) -> None:
        """The cursor stays on its entry, once the player has moved it."""
        at = self._choices.highlighted or 0
        chosen = self._entries[at].label if self._entries and at != self._usual else ""
        latest = "No game is waiting." if self._latest == "" else self._latest or "The latest game."
        places = [
            MenuEntry(label, note, partial(self._open, place))
            for label, (note, place) in _PLACES.items()
        ]
        if invite := self.app.env.invite:
            note = "Play with anyone on your network, by a link."
            places.insert(2, MenuEntry(INVITE, note, partial(invite, self.app)))
        self._entries = [
            *self.app.env.menu_entries(self.app),
            *(self.app.hosting.menu_entries() if self.app.hosting else ()),
            MenuEntry(CONTINUE, latest, self._continue),
            *places,
            MenuEntry("Quit", "Every game is saved after every move.", self.app.action_quit),
        ]
        labels = [entry.label for entry in self._entries]
        self._usual = int(labels[0] == CONTINUE and self._latest == "")
        at = labels.index(chosen) if chosen in labels else self._usual
        self._ground.redraw()
        if (listed := (labels, self._latest == "")) == self._listed:
            self._choices.highlighted = at
            return
        self._listed = listed
        rows = [
            literal(
                label.center(MENU_WIDTH - 4),
                "dim" if label == CONTINUE and self._latest == "" else "",
            )
            for label in labels
        ]
        self._choices.styles.margin = (max(0, MENU_ROWS - len(rows)) // 2, 1, 0, 1)
        self.query_one(Horizontal).styles.height = max(MENU_ROWS, len(rows))
        self._choices.show(rows, at)

    def _open(self, place: Callable[[], Message]) -> None:
        self.go(place())

    async def _continue(self) -> None:
        from brick_tui.storage.saves import SaveFolder

        if not _has_saves(self.app.home):
            self.say("There is no game to continue yet. Choose New game.")
            return
        match, slot, notices = await in_thread(SaveFolder(self.app.home).open)
        self.go(navigation.Play(match, slot, notices=notices))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back" and (parameters != (INVITE,) or self.app.env.invite is not None)

    def action_cursor(self, by: int) -> None:
        self._choices.highlighted = ((self._choices.highlighted or 0) + by) % len(self._entries)

    async def action_choose(self, label: str) -> None:
        await self.attempt(next(entry.action for entry in self._entries if entry.label == label))

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        await self.attempt(self._entries[event.option_index].action)

    def on_option_list_option_highlighted(self) -> None:
        self._ground.redraw()

    def help(self, keys: list[Line]) -> tuple[str, list[Line]]:
        from brick_tui.games import GAMES

        lines = [*keys, Line(), heading("Credits"), *(Line(game.credit) for game in GAMES.values())]
        if not self.app.home.confined:
            lines += [
                Line(),
                heading("Saves, rulesets and settings"),
                Line(str(self.app.home.root)),
            ]
        return "Brick TUI", lines

    def _draw_title(self, canvas: Canvas) -> None:
        words, below = canvas.area.split_y(-1)
        draw_words(canvas, words.inset(1, words.height > 6), "BRICK TUI")
        canvas.line(below, "Creep & Grief  ·  Warriors of Brick", bold=True, align="centre")

    def _draw_ground(self, canvas: Canvas) -> None:
        area = canvas.area
        draw_baseplate(canvas, area)
        if self._entries:
            note = self._entries[self._choices.highlighted or 0].note
            canvas.line(area.row(1).inset(1), note, align="centre")
        canvas.line(area.row(2), "Games by Kevin (ArtsByKev) and Lobberuno", "dim", align="centre")
        if not self.app.home.confined:
            home, room = str(self.app.home.root), area.width - 10
            home = home if width_of(home) <= room else f"…{home[1 - room :]}"
            canvas.line(area.row(3), f"Home: {home}", "dim", align="centre")
