"""The editor for a house rule: a gallery of ideas, then every setting, checked as it is typed."""

from functools import partial
from typing import Any, ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Input, OptionList, Static

from brick_tui.core.errors import RulesetError
from brick_tui.rulesets import entries, gallery
from brick_tui.rulesets.builder import Builder
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.outline import Kind, Setting
from brick_tui.rulesets.typed_values import read_typed
from brick_tui.rulesets.values import MAP, in_twists, within
from brick_tui.ui.games import GAME_UIS
from brick_tui.ui.screens.dialogs import Ask, Choose, Offer
from brick_tui.ui.screens.picture_picker import PicturePicker
from brick_tui.ui.screens.rules import controls
from brick_tui.ui.screens.rules.builder_screen import BuilderScreen
from brick_tui.ui.screens.rules.controls import Control
from brick_tui.ui.screens.rules.draft_screen import DraftScreen
from brick_tui.ui.screens.rules.explanation import explain, illustrate
from brick_tui.ui.screens.rules.idea_cards import IdeaCards
from brick_tui.ui.screens.rules.list_picker import ListPicker
from brick_tui.ui.screens.rules.pages import IDEAS, controls_on, page_for, pages_of
from brick_tui.ui.screens.rules.settings_page import PageForm, SettingsPage
from brick_tui.ui.screens.rules.tabs import PageTabs, marks_of
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.form import Form, Row
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.text import literal
from brick_tui.ui.widgets.verdict import Verdict


class EditorScreen(DraftScreen):
    DEFAULT_CSS = """
    EditorScreen > Horizontal { height: 1fr; }
    EditorScreen #blurb { height: auto; max-height: 2; padding: 0 1; text-style: bold; }
    """
    AUTO_FOCUS = "IdeaCards"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab,pagedown", "turn(1)", "page"),
        Binding("shift+tab,pageup", "turn(-1)", show=False),
        Binding("r,delete", "reset", "reset", tooltip="Put this setting back"),
        Binding("d,delete", "remove", "remove", tooltip="Take this out of the rules"),
        Binding("left_square_bracket", "move(-1)", "earlier", tooltip="Have it act earlier"),
        Binding("right_square_bracket", "move(1)", show=False, tooltip="Have it act later"),
    ]

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.pages = pages_of(draft)
        self.open_page = self.pages[0]
        self.controls: list[Control] = []
        self._art = GAME_UIS[draft.game].rules_art()
        self._cards = IdeaCards(gallery.ideas_of(draft.game), self._art)
        self._sheet = SettingsPage()
        self._typing: tuple[Setting, dict[str, Any]] | None = None
        """The setting that is being typed, and what the draft stated before."""

    def compose(self) -> ComposeResult:
        yield TitleBar("")
        yield Horizontal(PageTabs(), Vertical(self._cards, self._sheet))
        yield Static(id="blurb")
        yield Verdict()
        yield KeyBar()

    def on_mount(self) -> None:
        self._turn_to(IDEAS)

    @property
    def control(self) -> Control | None:
        row = self._sheet.form.row if self.open_page.key != IDEAS else None
        return next((each for each in self.controls if row and each.id == row.id), None)

    @property
    def _row_key(self) -> str:
        return self.control.id if self.control else ""

    def show(self, at: int | None = None) -> None:
        draft, self.pages = self.draft, pages_of(self.draft)
        key = page_for(self.pages, self.open_page.key)  # an entry's page may have gone
        self.open_page = next(page for page in self.pages if page.key == key)
        bar = self.query_one(TitleBar)
        bar.title = f"House rule · {draft.values['name']}"
        bar.note = "not saved" if draft.unsaved else "saved"
        marks = marks_of(draft)
        self.query_one(PageTabs).show_pages(self.pages, self.open_page, marks)
        self.query_one(Verdict).show(draft)
        if key == IDEAS:
            ideas = gallery.ideas_for(draft)
            self._cards.switched_on = frozenset(idea for idea in ideas if ideas[idea])
        else:
            self.controls = controls_on(draft, self.open_page)
            rows = [_row(control, marks) for control in self.controls]
            self._sheet.show_rows(self.open_page.title, rows, at)
        self._explain()

    @on(Form.Pointed)
    @on(IdeaCards.Pointed)
    def _explain(self) -> None:
        if self.open_page.key == IDEAS:
            self.query_one("#blurb", Static).update(literal(self._cards.idea.blurb))
        elif control := self.control:
            about = self.draft, self.open_page, control
            paint = partial(illustrate, self.draft, self._art, self.open_page, control)
            self._sheet.explain(explain(*about), paint)
        self.refresh_bindings()

    def _turn_to(self, key: str, at: int = 0) -> None:
        if self._end_typing():
            self.open_page = next(page for page in pages_of(self.draft) if page.key == key)
            self._cards.display = self.query_one("#blurb").display = key == IDEAS
            self._sheet.display = key != IDEAS
            self.show(at)
            self.set_focus(self._cards if key == IDEAS else self._sheet.form)
        else:
            self.show()

    def action_turn(self, by: int, at: int = 0) -> None:
        self._turn_to(self.pages[(self.pages.index(self.open_page) + by) % len(self.pages)].key, at)

    def on_page_form_left(self, message: PageForm.Left) -> None:
        self.action_turn(message.by, min(0, message.by))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._turn_to(self.pages[event.option_index].key)

    def on_idea_cards_switched(self, message: IdeaCards.Switched) -> None:
        self.change(partial(gallery.switch, self.draft, message.idea))

    def action_open_idea(self) -> None:
        idea = self._cards.idea
        if idea not in self._cards.switched_on:
            self.change(partial(gallery.switch, self.draft, idea))
        self._go_to(gallery.sign_of(idea, self.draft.game) or "board")

    def _go_to(self, key: str) -> None:
        self._turn_to(page_for(self.pages, key))
        rows = (at for at, control in enumerate(self.controls) if within(key, control.id))
        self._sheet.form.highlighted = max(rows, default=0)
        if in_twists(key):
            self._visit(BuilderScreen(Builder(self.draft, key)))

    def action_move(self, by: int) -> None:
        self.change(partial(entries.move, self.draft, self._row_key, by))

    def action_reset(self) -> None:
        self.change(partial(entries.reset, self.draft, self._row_key))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        key = self._row_key
        offered = {
            "remove": in_twists(key) or key == "+remove",
            "move": key.startswith("twists."),
            "reset": self.draft.can_reset(key),
        }
        is_held_up = self._typing and action in ("save", "play", "undo", "lab", "wish")
        return offered.get(action, not is_held_up)

    def _chosen(self, row_id: str) -> Control | None:
        found = (each for each in self.controls if each.id == row_id)
        return next(found, None) if self._end_typing() else None

    def on_form_stepped(self, message: Form.Stepped) -> None:
        if (control := self._chosen(message.id)) and control.step:
            self.change(partial(control.step, message.by))

    async def on_form_entered(self, message: Form.Entered) -> None:
        if control := self._chosen(message.id):
            await self.run_action(control.action)

    def on_click(self, event: events.Click) -> None:
        if isinstance(event.widget, Drawing) and self._row_key == MAP:
            self._sheet.form.action_select()

    def _visit(self, screen: Screen[bool]) -> None:
        """All that another screen does to the draft is one step to undo."""
        before = self.draft.stated
        self.ask(screen, lambda _: self.changed_from(before))

    def _set(self, key: str, value: object) -> None:
        self.change(partial(self.draft.set, key, value))

    def action_open(self) -> None:
        self._go_to(self._row_key)

    def action_type(self) -> None:
        setting = self.draft.settings[self._row_key]
        self._begin_typing(setting, controls.shown(setting, self.draft.values[setting.key]), True)

    def action_paint(self) -> None:
        if self._art.painter:
            symbol = self.draft.drawn.get(f"{self.open_page.key}.symbol", "")
            self._visit(self._art.painter(self.draft, symbol))

    def action_picture(self) -> None:
        self.ask(PicturePicker(self.draft.values[self._row_key]), partial(self._set, self._row_key))

    def action_pick(self) -> None:
        def take(picked: list[str]) -> None:
            if len(picked) < setting.schema.get("minItems", 0):
                self.change(partial(self.draft.reset, setting.key))
            elif picked != value:
                self._set(setting.key, picked)

        setting, value = self.draft.settings[self._row_key], self.draft.values[self._row_key]
        self.ask(ListPicker(setting, entries.options_for(self.draft, setting), value), take)

    def action_remove(self) -> None:
        key = self._row_key if in_twists(self._row_key) else self.open_page.key
        before = self.draft.stated
        entries.remove_if_unused(self.draft, key)
        gallery.fit(self.draft)
        self.changed_from(before)
        self.say("Removed. Press u to undo.")

    def action_add(self) -> None:
        draft, collection = self.draft, self._row_key.removeprefix("+")
        table, names = draft.collections[collection], entries.offered_names(draft, collection)
        title, add = f"Add {table.schema['x-noun']}", partial(self._add, collection)
        if names is None:
            suggestion = entries.unused_name(draft, collection, next(iter(table.schema["x-new"])))
            check = partial(entries.check_new, draft, collection)
            self.ask(Ask(title, "What shall it be called?", suggestion, 30, check), add)
        elif names:
            offers = [Offer(controls.title_of(f"{table.name} {name}"), name) for name in names]
            self.ask(Choose(title, offers), add)
        else:
            raise RulesetError("There is one for each already.")

    def _add(self, collection: str, title: str) -> None:
        before = self.draft.stated
        key = entries.add(self.draft, collection, title)
        if in_twists(key):
            Builder(self.draft, key).draw_if_undrawn()
        self.changed_from(before)
        self._go_to(key)

    def on_key(self, event: events.Key) -> None:
        setting = self.draft.settings.get(self._row_key)
        typed = event.character or ""
        if setting and not self._typing and controls.starts_typing(setting, typed):
            event.stop()
            self._begin_typing(setting, typed, False)
            self._take_typed(typed)

    def _begin_typing(self, setting: Setting, text: str, is_whole: bool) -> None:
        self._typing = setting, self.draft.stated
        self._sheet.begin_typing(text, is_whole and setting.kind is not Kind.FACES)
        self.refresh_bindings()

    def on_input_changed(self, event: Input.Changed) -> None:
        self._take_typed(event.value)

    def _take_typed(self, text: str) -> None:
        if self._typing:
            setting = self._typing[0]
            self.draft.set(
                setting.key, text if setting.kind is Kind.TEXT else read_typed(setting, text)
            )
            self.show()

    def _end_typing(self) -> bool:
        """Whether nothing is being typed any more."""
        if self._typing is None:
            return True
        setting, before = self._typing
        if not self.draft.allows(setting.key):
            self.say("That is not allowed. Fix it, or press Esc to put it back.", warning=True)
            self.set_focus(self._sheet.field)
            return False
        self._typing = None
        self._sheet.end_typing()
        self.changed_from(before)
        return True

    def action_finish_typing(self, rows_on: int) -> None:
        form = self._sheet.form
        if self._end_typing() and rows_on:
            form.action_cursor_down() if rows_on > 0 else form.action_cursor_up()

    def action_cancel_typing(self) -> None:
        if self._typing:
            self.draft.restore(self._typing[1])
            self._end_typing()

    def on_descendant_blur(self, event: events.DescendantBlur) -> None:
        if self.is_active and self.focused is not event.widget is self._sheet.field:
            self._end_typing()


def _row(control: Control, marks: dict[str, str]) -> Row:
    found = [mark for key, mark in marks.items() if within(key, control.id)]
    label = f"{control.label} {min(found)}" if found else control.label
    return Row(
        control.id, label, control.value, steps=bool(control.step), enters=bool(control.action)
    )
