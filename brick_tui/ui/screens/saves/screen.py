"""The save browser."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path

from brick_tui.core.background import in_thread
from brick_tui.core.errors import SaveError
from brick_tui.core.text import count, quote
from brick_tui.match import Match
from brick_tui.match.saveformat import MAX_TITLE
from brick_tui.storage.saves import SaveFolder, Summary
from brick_tui.storage.saves.manage import SaveManager
from brick_tui.ui.kit import Ask, Canvas, Key, Page, Rect, Tell, button, frame, message_line
from brick_tui.ui.kit.chrome import key_name
from brick_tui.ui.screens.saves.cards import ROW_HEIGHT, draw_card, draw_row
from brick_tui.ui.screens.saves.catalogue import Catalogue
from brick_tui.ui.screens.saves.record import RecordView

TABS = ("Your games", "Samples", "Record")
GAMES, SAMPLES, RECORD = range(len(TABS))


class SavesScreen(Page):
    def opened(self) -> None:
        self.folder = SaveFolder(self.app.home)
        self.shelf = SaveManager(self.folder)
        self.games = Catalogue(self.folder, self.folder.entries)
        self.samples = Catalogue(self.folder, self.folder.samples)
        self.record = RecordView(self.app.home)
        self.tab = GAMES
        self._can_take_back = False
        self._just_played: Path | None = None
        self._reading: asyncio.Task[None] | None = None
        self._listing = self.spawn(self._begin())

    async def _begin(self) -> None:
        await self._refresh()
        await self.samples.refresh()
        if self.tab == GAMES and not self.games.entries and self.samples.entries:
            self.tab = SAMPLES
            self.say("You have no saved games yet, so here are some samples to try.")

    def uncovered(self) -> None:
        if self._listing.done():
            self._listing = self.spawn(self._refresh(self._just_played))
            self._just_played = None

    async def _refresh(self, select: Path | None = None) -> None:
        await self.games.refresh(select)
        self._can_take_back = await in_thread(self.shelf.can_take_back)

    @property
    def catalogue(self) -> Catalogue:
        return self.samples if self.tab == SAMPLES else self.games

    def show(self, tab: int) -> None:
        self.tab = tab % len(TABS)
        if self.tab == RECORD:
            self.spawn(self.record.refresh())

    def keys(self) -> list[Key]:
        keys = [
            Key("tab right", TABS[(self.tab + 1) % len(TABS)].lower(), lambda: self._turn(1)),
            Key("shift+tab left", "", lambda: self._turn(-1)),
        ]
        if self.tab == RECORD:
            return [*keys, *self.record.cursor.keys()]
        if self._can_take_back:
            keys.append(Key("u", "take back a delete", self.take_back))
        return [*self._actions(), *keys, *self.catalogue.cursor.keys()]

    def _turn(self, by: int) -> None:
        self.show(self.tab + by)

    def _actions(self) -> list[Key]:
        if self.catalogue.selected is None and self._listing.done():
            return []
        return [
            Key("enter space", "play", self.play, False),
            Key("r", "replay", self.replay, False),
            Key("v", "review", self.review, False),
            Key("n f2", "rename", self.rename, False),
            Key("c", "copy", self.copy, False),
            Key("d delete", "delete", self.delete, False),
        ]

    async def _chosen(self) -> Summary:
        """Waits for the list, so that a key pressed early is not lost."""
        await asyncio.wait([self._listing])
        if (entry := self.catalogue.selected) is None:
            raise SaveError("There is no saved game here.")
        return await in_thread(partial(self.folder.summary, entry))

    async def play(self) -> None:
        entry, game = (chosen := await self._chosen()).entry, chosen.match
        if entry.sample and game and game.outcome:  # there is nothing left to play in a copy
            await self.replay()
            return
        match, slot, notices = await in_thread(partial(self.folder.open, entry.path))
        self.tab, self._just_played = GAMES, slot.path  # a sample's copy is there to go on with
        self.app.play(match, slot, notices=notices)

    async def _look(self, chosen: Summary, show: Callable[[Match], object]) -> None:
        match, notices = await in_thread(partial(self.folder.read, chosen.entry.path))
        show(match)
        if notices:
            self.app.open_page(Tell("About this save", "\n\n".join(notices)))

    async def replay(self) -> None:
        await self._look(await self._chosen(), self.app.replay)

    async def review(self) -> None:
        from brick_tui.ui.screens.review import ReviewScreen

        chosen = await self._chosen()
        if chosen.match and not chosen.match.outcome:
            raise SaveError("A game is reviewed once it is finished. You can replay this one.")
        await self._look(chosen, lambda match: self.app.open_page(ReviewScreen(match)))

    async def rename(self) -> None:
        chosen = await self._chosen()
        if chosen.match is None:
            raise SaveError(chosen.problem)
        if chosen.entry.sample:
            raise SaveError("A sample keeps its name. Make a copy of it to have your own.")

        async def answer(title: str) -> None:
            await self._change(partial(self.shelf.rename, chosen.entry.path, title))

        question = "What shall this game be called?"
        self.app.open_page(Ask("Rename", question, answer, chosen.title, MAX_TITLE))

    async def copy(self) -> None:
        chosen = await self._chosen()
        await self._change(partial(self.shelf.copy, chosen.entry.path))
        self.say(f"Here is a copy of {quote(chosen.title)}.")

    async def delete(self) -> None:
        chosen = await self._chosen()
        await self._change(partial(self.shelf.delete, chosen.entry.path))
        self.say(f"{quote(chosen.title)} is deleted. Press u to take that back.")

    async def take_back(self) -> None:
        await self._change(self.shelf.take_back)
        self.say("The game is back.")

    async def _change(self, job: Callable[[], Path | None]) -> None:
        await asyncio.wait([self._listing])  # or its older list could replace ours
        await self._refresh(await in_thread(job))
        self.tab = GAMES

    def draw(self, canvas: Canvas) -> None:
        saved = count(len(self.games.entries), "saved game") if self.games.entries else ""
        body = frame(canvas, self, "Load", self.record.note if self.tab == RECORD else saved)
        tabs, body = Rect(body.x, body.y - 1, body.width, body.height + 1).split_y(1, gap=1)
        for tab, label in enumerate(TABS):
            place = Rect(tabs.x + 15 * tab, tabs.y, 14, 1)
            button(canvas, place, label, partial(self.show, tab), tab == self.tab)
        if self.tab == RECORD:
            self.record.draw(canvas, body)
        elif self.catalogue.entries:
            self._draw_saves(canvas, body)
        else:
            canvas.fill(body, "panel")
            if self._listing.done():
                text = "No saved games yet. Every game saves itself as you play."
                canvas.paragraph(body.centred(60, 2), text, "dim", align="centre")
        message_line(canvas, self.message)

    def _draw_saves(self, canvas: Canvas, body: Rect) -> None:
        catalogue = self.catalogue
        top, buttons = body.split_y(-1)
        rows, card = top.split_x(max(39, min(56, top.width * 2 // 5)), gap=1)
        canvas.fill(rows, "panel")

        def draw_item(area: Rect, index: int, ink: str) -> None:
            entry = catalogue.entries[index]
            draw_row(canvas, area, entry, catalogue.summaries.get(entry), ink)

        catalogue.cursor.draw(canvas, rows, draw_item, self.play, ROW_HEIGHT)
        entry = catalogue.entries[catalogue.cursor.index]
        draw_card(canvas, card, catalogue.summaries.get(entry), catalogue.stories.get(entry, []))
        actions = self._actions()
        for index, key in enumerate(actions):
            place, buttons = buttons.split_x((buttons.width + 1) // (len(actions) - index) - 1, 1)
            button(canvas, place, f"{key_name(key.names.split()[0])} {key.label}", key.action)
        # Only now is it known which rows are in view. Each read ends with another draw.
        if catalogue.behind and (self._reading is None or self._reading.done()):
            self._reading = self.spawn(catalogue.read_on())
