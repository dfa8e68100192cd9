"""The editor's pages, and the rows on each, all read from a draft's settings."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from brick_tui.rulesets import entries
from brick_tui.rulesets.builder import Builder
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.outline import Kind, Setting
from brick_tui.rulesets.values import TWIST_TABLES, within
from brick_tui.ui.screens.rules import controls, teams
from brick_tui.ui.screens.rules.controls import Control, title_of

IDEAS, LABELS = "ideas", ""
_ACTIONS = {Kind.MAP: "paint", Kind.SWITCH: "", Kind.CHOICE: ""}


class Page(NamedTuple):
    key: str
    title: str
    is_entry: bool = False


def pages_of(draft: Draft) -> list[Page]:
    pages = [Page(table, title_of(table)) for table in (IDEAS, *TWIST_TABLES)]
    for table in (name for name in draft.outline.names if name not in TWIST_TABLES):
        if table in draft.collections:
            pages.append(Page(table, title_of(table.removesuffix("s") + "s")))
            names = entries.names_in(draft, table)
            pages += [
                Page(f"{table}.{name}", _entry_title(draft, table, name), True) for name in names
            ]
        elif any(key.startswith(f"{table}.") for key in draft.settings):
            pages.append(Page(table, title_of(table)))
            inside = (each for each in draft.settings.values() if each.table == table)
            pages += [
                Page(each.key, title_of(each.name)) for each in inside if teams.is_teams(each)
            ]
    return [*pages, Page(LABELS, "Name")]


def _entry_title(draft: Draft, table: str, name: str) -> str:
    if entries.offered_names(draft, table) is not None:
        return title_of(f"{table} {name}")
    return title_of(entries.title_for(draft, table, name))


def page_for(pages: list[Page], key: str) -> str:
    """The key of the page that a setting is on."""
    return max((page.key for page in pages if within(key, page.key)), key=len, default=LABELS)


def controls_on(draft: Draft, page: Page) -> list[Control]:
    if page.key in draft.settings:
        return teams.controls_for(draft, draft.settings[page.key])
    if page.key in TWIST_TABLES:
        return [*_built(draft, page.key), _adding(draft, page.key)]
    if page.key in draft.collections:
        return [*_entries(draft, page.key), _adding(draft, page.key)]
    found = list(_settings(draft, page.key))
    if any(within(key, page.key) for key in draft.drawn):
        found.append(Control("+paint", "Paint it on the map", action="paint"))
    if page.is_entry and entries.can_remove(draft, page.key):
        about = "Takes it out of these rules, with every mention of it."
        found.append(Control("+remove", f"Remove {page.title}", "", about, action="remove"))
    return found


def _entries(draft: Draft, table: str) -> Iterator[Control]:
    for name in entries.names_in(draft, table):
        key = f"{table}.{name}"
        inside = [each for each in draft.settings.values() if each.table == key]
        telling = [each for each in inside if each.required] or inside[:1]
        value = ", ".join(f"{each.name} {_value_of(draft, each)}" for each in telling)
        about = "Press Enter to change it."
        yield Control(key, _entry_title(draft, table, name), value, about, action="open")


def _built(draft: Draft, table: str) -> Iterator[Control]:
    for name in entries.names_in(draft, table):
        built = Builder(draft, f"{table}.{name}")
        sentence = built.sentence or "This has a mistake in it."
        deck = f"in the {built.data['deck']} deck" if table == "cards" else ""
        yield Control(built.key, built.title, deck, sentence, action="open")


def _adding(draft: Draft, table: str) -> Control:
    setting = draft.collections[table]
    label = f"+ Add {setting.schema['x-noun']}"
    return Control(f"+{table}", label, "", setting.help, action="add")


def _settings(draft: Draft, table: str) -> Iterator[Control]:
    for setting in draft.parts.values():
        if setting.table != table or (setting.is_table and not table) or teams.is_teams(setting):
            continue
        if setting.kind is Kind.ENTRIES:
            yield from _inner(draft, setting, f"{title_of(setting.name)} ")
            yield _adding(draft, setting.key)
        elif setting.kind is Kind.TABLE:
            is_on = entries.is_on(draft, setting.key)
            switch = partial(lambda key, _: entries.switch(draft, key), setting.key)
            yield Control(
                setting.key, title_of(setting.name), "on" if is_on else "off", setting.help, switch
            )
            yield from _inner(draft, setting, "   ") if is_on else ()
        else:
            yield _control(draft, setting, title_of(setting.name))


def _inner(draft: Draft, table: Setting, prefix: str) -> Iterator[Control]:
    for setting in draft.settings.values():
        if setting.table == table.key:
            yield _control(draft, setting, prefix + setting.name.replace("_", " "))


def _value_of(draft: Draft, setting: Setting) -> str:
    value = draft.values[setting.key]
    if controls.is_picked(setting):
        value = [entries.title_for(draft, setting.names_one_of, name) for name in value]
        value = [", ".join(f"{n} {name}" if n > 1 else name for name, n in Counter(value).items())]
    return controls.shown(setting, value) or "none"


def _control(draft: Draft, setting: Setting, label: str) -> Control:
    def step(by: int) -> None:
        draft.set(setting.key, controls.next_value(setting, draft.values[setting.key], by))

    action = _ACTIONS.get(setting.kind, "pick" if controls.is_picked(setting) else "type")
    action = "picture" if setting.name == "picture" else action
    stepping = step if setting.kind in controls.STEPPED else None
    return Control(setting.key, label, _value_of(draft, setting), setting.help, stepping, action)
