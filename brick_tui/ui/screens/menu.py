"""The title screen."""

import asyncio
from functools import partial
from importlib import import_module

from brick_tui.core.background import in_thread
from brick_tui.core.text import listing
from brick_tui.storage.home import Home
from brick_tui.ui.art.emblems import draw_creep_emblem, draw_warriors_emblem
from brick_tui.ui.art.lettering import draw_baseplate, draw_words
from brick_tui.ui.environment import MenuEntry
from brick_tui.ui.kit import (
    Canvas,
    Key,
    Line,
    Page,
    Reader,
    Rect,
    button,
    heading,
    key_bar,
    message_line,
    width_of,
)
from brick_tui.ui.kit.reader import key_lines

CONTINUE, NEW_GAME = "Continue", "New game"
MENU_WIDTH = 24
FIRST_FRAME = 0.05  # seconds to leave the screen before the engines are loaded behind it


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


class MenuScreen(Page):
    def __init__(self) -> None:
        self.chosen = ""
        """The label under the cursor, or "" until the player has moved it."""
        self.latest: str | None = None
        """The game that Continue would open: "" if there is none, `None` until that is known."""

    def opened(self) -> None:
        self.uncovered()

    def uncovered(self) -> None:
        self.chosen = ""
        self.latest = None if _has_saves(self.app.home) else ""
        self.spawn(self._look_for_latest())

    async def _look_for_latest(self) -> None:
        await asyncio.sleep(FIRST_FRAME)
        if self.on_top:
            self.latest = await in_thread(partial(_describe_latest, self.app.home))

    def _open(self, module: str, screen: str) -> None:
        self.app.open_page(getattr(import_module(f"{__package__}.{module}"), screen)())

    def _continue(self) -> None:
        if self.latest == "" and not _has_saves(self.app.home):
            self.say("There is no game to continue yet. Choose New game.")
        else:
            self.app.resume()

    def entries(self) -> list[MenuEntry]:
        latest = "No game is waiting." if self.latest == "" else self.latest or "The latest game."
        return [
            *self.app.env.menu_entries(self.app),
            MenuEntry(CONTINUE, latest, self._continue),
            MenuEntry(
                NEW_GAME,
                "Creep & Grief or Warriors of Brick, with bots or friends.",
                self.app.set_up,
            ),
            MenuEntry(
                "Tutorial",
                "Learn either game by playing it, in about two minutes.",
                partial(self._open, "tutorial", "ChooseLesson"),
            ),
            MenuEntry(
                "Load",
                "Your saved games, sample campaigns, and who has beaten whom.",
                partial(self._open, "saves", "SavesScreen"),
            ),
            MenuEntry(
                "Rules",
                "Read the rules, or make house rules of your own.",
                partial(self._open, "rules", "RulesScreen"),
            ),
            MenuEntry(
                "Settings",
                "Theme, animation and characters.",
                partial(self._open, "settings", "SettingsScreen"),
            ),
            MenuEntry("Quit", "Every game is saved after every move.", self.app.exit),
        ]

    def _index(self, entries: list[MenuEntry]) -> int:
        labels = [entry.label for entry in entries]
        if self.chosen in labels:
            return labels.index(self.chosen)
        return labels.index(NEW_GAME) if labels[0] == CONTINUE and self.latest == "" else 0

    def _choose(self, label: str) -> None:
        self.chosen = label

    def keys(self) -> list[Key]:
        entries = self.entries()
        index = self._index(entries)
        own = [entry for entry in entries if entry.label in _SHORTCUTS]
        return [
            Key("enter space", "choose", entries[index].action),
            Key("up", "", partial(self._choose, entries[index - 1].label)),
            Key("down tab", "", partial(self._choose, entries[(index + 1) % len(entries)].label)),
            *(
                Key(
                    entry.label[0].lower(),
                    entry.label.lower(),
                    entry.action,
                    _SHORTCUTS[entry.label],
                )
                for entry in own
            ),
        ]

    def help(self) -> Page:
        from brick_tui.games import GAMES

        lines = [heading("Keys"), *key_lines(self.keys()), Line(), heading("Credits")]
        lines += [Line(game.credit) for game in GAMES.values()]
        if not self.app.home.confined:
            lines += [
                Line(),
                heading("Saves, rulesets and settings"),
                Line(str(self.app.home.root)),
            ]
        return Reader("Brick TUI", lines)

    def draw(self, canvas: Canvas) -> None:
        entries, large = self.entries(), canvas.area.height >= 42
        pitch = 2 if canvas.area.height >= 33 else 1
        words_rows = 12 if large and canvas.area.width >= 156 else 7
        menu_rows = max(10, pitch * len(entries) + 1)
        whole = canvas.area.split_y(-1)[0]
        words, rest = whole.centred(whole.width, words_rows + menu_rows + 6).split_y(words_rows)
        draw_words(canvas, words.inset(1, 1), "BRICK TUI")
        canvas.line(rest.row(0), "Creep & Grief  ·  Warriors of Brick", bold=True, align="centre")
        scene, below = rest.split_y(1)[1].split_y(menu_rows)
        self._draw_scene(canvas, scene.centred(130, scene.height), entries, pitch)
        draw_baseplate(canvas, below)
        canvas.line(below.row(1).inset(1), entries[self._index(entries)].note, align="centre")
        credits = "Games by Kevin (ArtsByKev) and Lobberuno"
        canvas.line(below.row(3), credits, "dim", align="centre")
        if not self.app.home.confined:
            home = str(self.app.home.root)
            room = below.width - 10
            home = home if width_of(home) <= room else f"…{home[1 - room :]}"
            canvas.line(below.row(4), f"Home: {home}", "dim", align="centre")
        key_bar(canvas, self)
        message_line(canvas, self.message)

    def _draw_scene(self, canvas: Canvas, area: Rect, entries: list[MenuEntry], pitch: int) -> None:
        left, rest = area.split_x((area.width - MENU_WIDTH) // 2)
        menu, right = rest.split_x(MENU_WIDTH)
        draw_creep_emblem(canvas, left, "red")
        draw_warriors_emblem(canvas, right, "yellow")
        menu = menu.centred(MENU_WIDTH - 2, pitch * (len(entries) - 1) + 1)
        chosen = self._index(entries)
        for index, entry in enumerate(entries):
            place, hover = menu.row(pitch * index), partial(self._choose, entry.label)
            button(canvas, place, entry.label, entry.action, index == chosen, hover)
            if entry.label == CONTINUE and self.latest == "" and index != chosen:
                canvas.line(place.inset(1), entry.label, "line", align="centre")


# Each entry's first letter opens it. The value says whether the key bar offers that.
_SHORTCUTS = {
    CONTINUE: False, NEW_GAME: True, "Tutorial": True, "Load": False, "Rules": False,
    "Settings": False, "Quit": True,
}  # fmt: skip
