"""The save browser."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Button, ContentSwitcher, OptionList, Static, Tab, Tabs
from textual.worker import Worker

from brick_tui.core.background import in_thread
from brick_tui.core.errors import SaveError
from brick_tui.core.text import count, quote
from brick_tui.match import Match
from brick_tui.match.saveformat import MAX_TITLE
from brick_tui.storage.saves import SaveFolder, Summary
from brick_tui.storage.saves.careers import remembered_results
from brick_tui.storage.saves.manage import SaveManager
from brick_tui.storage.saves.results import head_to_head, partnerships
from brick_tui.ui.screens import navigation
from brick_tui.ui.screens.base import LOADING, BrickScreen
from brick_tui.ui.screens.dialogs import Ask, Tell
from brick_tui.ui.screens.saves.catalogue import Catalogue
from brick_tui.ui.screens.saves.record import PairRow, PartnersRow, RecordList
from brick_tui.ui.screens.saves.save_card import SaveCard
from brick_tui.ui.screens.saves.save_list import SaveList
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.choices import Brick, Bricks, Choices
from brick_tui.ui.widgets.form import stepped
from brick_tui.ui.widgets.text import Fitted, literal

GAMES, SAMPLES, RECORD = "games", "samples", "record"
TABS = {GAMES: "Your games", SAMPLES: "Samples", RECORD: "Record"}
# By action: its keys, and what it does.
_ACTIONS = {
    "play": ("enter,space", "Go on with this game"),
    "replay": ("r", "Watch it again, or play on from any move"),
    "review": ("v", "Where a finished game turned, and who was lucky"),
    "rename": ("n,f2", "Give this game a name"),
    "copy": ("c", "Make a second game from the same position"),
    "delete": ("d,delete", "Delete this game; u takes that back"),
}


class SavesScreen(BrickScreen[None]):
    DEFAULT_CSS = """
    SavesScreen > Tabs { height: 1; padding: 0 1; }
    SavesScreen > Tabs Underline { display: none; }
    SavesScreen > Tabs Tab { padding: 0 2; }
    SavesScreen > ContentSwitcher { height: 1fr; padding: 0 1; }
    SavesScreen SaveList { width: 45%; min-width: 42; max-width: 64; margin-right: 1; }
    SavesScreen Bricks > Brick { margin: 0 1 0 0; }
    SavesScreen #play { width: 14; }
    SavesScreen #nothing { height: 1fr; padding: 0 8; background: $panel; color: $dim;
                           content-align: center middle; text-align: center; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(keys, f"on_save('{action}')", action, False, tooltip=tip, priority=True)
            for action, (keys, tip) in _ACTIONS.items()
        ),
        Binding("tab", "turn(1)", "next page", priority=True),
        Binding("right", "turn(1)", show=False, priority=True),
        Binding("shift+tab,left", "turn(-1)", show=False, priority=True),
        Binding("u", "take_back", "take back a delete"),
    ]
    AUTO_FOCUS = "SaveList"
    rows_below_message = 2

    def __init__(self) -> None:
        super().__init__()
        self._tab = GAMES
        self._cursors: dict[str, str] = {}
        """By tab, the file that the cursor is to be on."""
        self._can_take_back = self._opened = False
        self._reading: Worker[None] | None = None
        self._list, self._card, self._record = (
            SaveList(),
            SaveCard(),
            RecordList(id=RECORD, one_click=False),
        )
        self._tabs = Tabs(*(Tab(label, id=f"tab-{tab}") for tab, label in TABS.items()))
        self._tabs.can_focus = False

    def compose(self) -> ComposeResult:
        self._folder = folder = SaveFolder(self.app.home)
        self._manager = SaveManager(folder)
        self._catalogues = {
            GAMES: Catalogue(folder, folder.entries),
            SAMPLES: Catalogue(folder, folder.samples),
        }
        yield TitleBar("Load")
        yield self._tabs
        with ContentSwitcher(initial="saves"):
            with Vertical(id="saves"):
                yield Horizontal(self._list, self._card)
                yield Bricks(*map(_button, _ACTIONS))
            yield self._record
            yield Static(id="nothing")
        yield KeyBar()

    def on_screen_resume(self) -> None:
        self._begin()

    @work(exclusive=True, group=LOADING)
    async def _begin(self) -> None:
        await self._list_games()
        if not self._opened:
            self._opened = True
            await self._catalogues[SAMPLES].refresh()
            if not self._catalogues[GAMES].entries and self._catalogues[SAMPLES].entries:
                self._tab = SAMPLES
                self.say("You have no saved games yet, so here are some samples to try.")
        await self._show(self._tab)

    async def _list_games(self) -> None:
        await self._catalogues[GAMES].refresh()
        self._can_take_back = await in_thread(self._manager.can_take_back)

    async def _show(self, tab: str) -> None:
        if tab != self._tab:
            self._list.highlighted = 0
        self._tab = tab
        with self._tabs.prevent(Tabs.TabActivated):
            self._tabs.active = f"tab-{tab}"
        if tab == RECORD:
            await self._show_record()
        else:
            catalogue, games = self._catalogues[tab], len(self._catalogues[GAMES].entries)
            self._list.show_saves(catalogue.entries, catalogue.known, self._cursors.get(tab, ""))
            nothing = "No saved games yet. Every game saves itself as you play."
            self._switch_to(self._list, "saves", nothing, count(games, "saved game") * bool(games))
        self.refresh_bindings()

    async def _show_record(self) -> None:
        def read() -> tuple[int, list[Fitted]]:
            results = remembered_results(self.app.home)
            rivalries = map(PairRow, head_to_head(results))
            return len(results), [*rivalries, *map(PartnersRow, partnerships(results))]

        nothing, note = "Finish a game, and this page will say who has beaten whom.", ""
        try:
            games, pairs = await in_thread(read)
            note = count(games, "finished game")
        except SaveError as error:
            pairs, nothing = [], str(error)
        self._record.show(pairs)
        self._switch_to(self._record, RECORD, nothing, note)

    def _switch_to(self, choices: Choices, page: str, nothing: str, note: str) -> None:
        self.query_one("#nothing", Static).update(literal(nothing))
        self.query_one(ContentSwitcher).current = page if choices.option_count else "nothing"
        self.query_one(TitleBar).note = note
        self.set_focus(choices if choices.option_count else None)

    async def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        if self._opened and (tab := self._tabs.active.removeprefix("tab-")) != self._tab:
            await self._show(tab)

    async def action_turn(self, by: int) -> None:
        await self._show(stepped(list(TABS), self._tab, by))

    def on_save_list_moved(self) -> None:
        if self._tab == RECORD:
            return
        if entry := self._list.selected:
            self._cursors[self._tab] = entry.file_name
        self._show_card()
        if self._reading is None or self._reading.is_finished:
            self._reading = self._read_on()

    def _show_card(self) -> None:
        entry, catalogue = self._list.selected, self._catalogues.get(self._tab)
        self._card.known = catalogue.known.get(entry) if entry and catalogue else None

    @work
    async def _read_on(self) -> None:
        while catalogue := self._catalogues.get(self._tab):
            if not (read := await catalogue.read_on(self._list.wanted)):
                return
            self._list.update_rows(read)
            self._show_card()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "on_save":
            return self._tab != RECORD and self._list.selected is not None
        return action != "take_back" or (self._can_take_back and self._tab != RECORD)

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        await self.action_on_save(event.button.id or "")

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_list is self._list:
            await self.action_on_save("play")

    async def action_on_save(self, action: str) -> None:
        if entry := self._list.selected:
            await getattr(self, f"_{action}_save")(
                await in_thread(partial(self._folder.summary, entry))
            )

    async def _play_save(self, chosen: Summary) -> None:
        if chosen.entry.sample and chosen.match and chosen.match.outcome:
            await self._replay_save(chosen)  # there is nothing left to play in a copy
            return
        match, slot, notices = await in_thread(partial(self._folder.open, chosen.entry.path))
        self._tab, self._cursors[GAMES] = GAMES, slot.path.name  # a sample's copy is there too
        self.go(navigation.Play(match, slot, notices=notices))

    async def _look(self, chosen: Summary, place: Callable[[Match], Message]) -> None:
        match, notices = await in_thread(partial(self._folder.read, chosen.entry.path))
        if notices:
            told = Tell("About this save", "\n\n".join(notices))
            self.app.push_screen(told, lambda _: self.go(place(match)))
        else:
            self.go(place(match))

    async def _replay_save(self, chosen: Summary) -> None:
        await self._look(chosen, navigation.Replay)

    async def _review_save(self, chosen: Summary) -> None:
        if chosen.match and not chosen.match.outcome:
            raise SaveError("A game is reviewed once it is finished. You can replay this one.")
        await self._look(chosen, navigation.Review)

    async def _rename_save(self, chosen: Summary) -> None:
        if chosen.match is None:
            raise SaveError(chosen.problem)
        if chosen.entry.sample:
            raise SaveError("A sample keeps its name. Make a copy of it to have your own.")

        async def rename(title: str) -> None:
            await in_thread(partial(self._manager.rename, chosen.entry.path, title))

        question = "What shall this game be called?"
        self.app.push_screen(Ask("Rename", question, chosen.title, MAX_TITLE, rename))

    async def _copy_save(self, chosen: Summary) -> None:
        await self._change(partial(self._manager.copy, chosen.entry.path))
        self.say(f"Here is a copy of {quote(chosen.title)}.")

    async def _delete_save(self, chosen: Summary) -> None:
        await self._change(partial(self._manager.delete, chosen.entry.path))
        self.say(f"{quote(chosen.title)} is deleted. Press u to take that back.")

    async def action_take_back(self) -> None:
        await self._change(self._manager.take_back)
        self.say("The game is back.")

    async def _change(self, job: Callable[[], Path | None]) -> None:
        path = await in_thread(job)
        await self._list_games()
        self._cursors[GAMES] = path.name if path else ""
        await self._show(GAMES)


def _button(action: str) -> Brick:
    keys, tip = _ACTIONS[action]
    key = keys.partition(",")[0]
    button = Brick(f"{key if len(key) == 1 else key.title()} {action}", action, tip)
    button.can_focus = False
    return button
