"""Adding ranks, squares, seats, bonuses and actions to a draft, and taking them away."""

import re
from itertools import count
from typing import Any
from unicodedata import normalize

from brick_tui.core.errors import RulesetError
from brick_tui.core.named import hyphenated
from brick_tui.core.rules import Problem
from brick_tui.core.text import listing, quote
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.outline import Setting
from brick_tui.rulesets.values import TWIST_TABLES, entry_of, flatten, in_twists, nest, within
from brick_tui.twists import title_of

MAX_NAME = 30


def names_in(draft: Draft, collection: str) -> list[str]:
    """The entries of one of `draft.collections`, in order."""
    inside = (key for key in draft.parts if key.startswith(f"{collection}."))
    return list(dict.fromkeys(key[len(collection) + 1 :].partition(".")[0] for key in inside))


def offered_names(draft: Draft, collection: str) -> list[str] | None:
    """The names that a new entry can have, or None if the author makes one up."""
    table = draft.collections[collection]
    if table.names_one_of:
        names = names_in(draft, table.names_one_of)
    elif collection == "seat":
        names = [str(seat) for seat in range(1, draft.nearest.seats.stop)]
    else:
        return None
    return [name for name in names if name not in names_in(draft, collection)]


def title_for(draft: Draft, collection: str, name: str) -> str:
    """What an entry is called, which for a rank need not be its name."""
    if collection in TWIST_TABLES:
        return title_of(name, getattr(draft.nearest, collection)[name])
    return str(draft.values.get(f"{collection}.{name}.name", name))


def options_for(draft: Draft, setting: Setting) -> dict[str, str]:
    """What a list of names or choices may hold, and each one's title. An entry omits itself."""
    table = setting.names_one_of
    names = names_in(draft, table) if table else setting.item.choices
    return {n: title_for(draft, table, n) for n in names if f"{table}.{n}" != setting.table}


def unused_name(draft: Draft, collection: str, name: str) -> str:
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(each for each in names if each not in names_in(draft, collection))


def check_new(draft: Draft, collection: str, title: str) -> str:
    """The name that a new entry with this title would have. Raises `RulesetError`."""
    table, taken = draft.collections[collection], names_in(draft, collection)
    if len(taken) >= (most := table.schema["maxProperties"]):
        raise RulesetError(f"There can be {most} of these at most. Remove one to make room.")
    if title in (offered_names(draft, collection) or ()):
        return title
    name = hyphenated(title, MAX_NAME)
    if not name:
        raise RulesetError("Give it a name with a letter or a digit in it.")
    if not all(re.fullmatch(each, name) for each in table.schema.get("patternProperties", ())):
        # Moves are typed in ASCII, and the title is still what everyone sees.
        plain = normalize("NFKD", name).encode("ascii", "ignore").decode().strip("-")
        return unused_name(draft, collection, plain[: MAX_NAME - 3] or "new")
    if name in taken:
        raise RulesetError(f"There is already one called {quote(name)}. Choose another name.")
    return name


def add(draft: Draft, collection: str, title: str) -> str:
    """Add an entry with values to start from, and give its key. Raises `RulesetError`."""
    name = check_new(draft, collection, title)
    key = f"{collection}.{name}"
    if any(within(each, key) for each in draft.inherited):
        draft.change({key: None})  # the parent's comes back
    else:
        table, before, was_sound = draft.collections[collection], draft.stated, not draft.problems
        values = _first_values(draft, table, title if title != name else "")
        draft.change({key: values})
        if was_sound and any(problem.key == key for problem in draft.problems) and in_twists(key):
            draft.restore(before)  # its name is a word that twists use
            key = f"{collection}.{unused_name(draft, collection, f'my-{name}')}"
            draft.change({key: values | {"name": title}})
    return key


def replace(draft: Draft, key: str, data: dict[str, Any]) -> None:
    """Make a twist, a card or a counter say just this, and keep its place among the others."""
    wanted = flatten(nest({key: data}))
    had = {each: value for each, value in draft.inherited.items() if each.startswith(f"{key}.")}
    for each in had.keys() - wanted.keys():
        setting = draft.outline.find(each)
        wanted[each] = False if setting is None or setting.default is None else setting.default
    own = {each: value for each, value in wanted.items() if had.get(each) != value}
    own = own if own or had or key in draft.inherited else {key: {}}
    stated: dict[str, Any] = {}
    for each, value in draft.stated.items():
        stated |= own if within(each, key) else {each: value}
    draft.restore(stated | own)


def move(draft: Draft, key: str, by: int) -> None:
    """Have a twist change places with the one before or after it. Raises `RulesetError`."""
    keys = [f"twists.{name}" for name in names_in(draft, "twists")]
    at = keys.index(key)
    if 0 <= at + by < len(keys):
        pair = {key: at + by, keys[at + by]: at}
        if any(entry_of(each) in pair for each in draft.inherited):
            raise RulesetError("The twists of the rules that these build on always come first.")
        places = {each: place for place, each in enumerate(keys)} | pair
        stated = sorted(draft.stated.items(), key=lambda item: places.get(entry_of(item[0]), -1))
        draft.restore(dict(stated))


def _first_values(draft: Draft, table: Setting, title: str) -> Any:
    [values] = table.schema["x-new"].values()
    if not isinstance(values, dict):
        return values
    if table.key == "twists":
        values = {"when": "turn"}
    elif decks := [card.deck for card in draft.nearest.cards.values() if table.key == "cards"]:
        values = {"deck": decks[-1]}
    values = dict(values) | ({"name": title} if title and "name" in table.entry.names else {})
    for setting in table.entry.walk():
        if setting.follows and setting.name in values:
            values[setting.name] = draft.values[setting.follows]
        elif "x-drawn-on" in setting.schema:
            free = (each for each in setting.schema["examples"] if each not in symbols(draft))
            values[setting.name] = next(free)
    return values


def can_remove(draft: Draft, key: str) -> bool:
    collection, _, name = key.rpartition(".")
    return name not in draft.collections[collection].schema.get("x-fixed", ())


def remove(draft: Draft, key: str) -> None:
    """Take an entry away, with every mention of it: in squads, in promotions, on the map."""
    collection, _, name = key.rpartition(".")
    changes: dict[str, object] = {}
    for other, setting in draft.settings.items():
        value, drawn_on = draft.values[other], setting.schema.get("x-drawn-on")
        if within(other, key) and drawn_on:
            ground = draft.settings[drawn_on].schema["x-symbols"][0][0]
            changes[drawn_on] = draft.values[drawn_on].replace(draft.drawn[other], ground)
        elif setting.names_one_of == collection and name in value and not within(other, key):
            if setting.follows and other not in draft.stated | draft.parent_states:
                continue
            left = [each for each in value if each != name]
            changes[other] = left or setting.example[: setting.schema.get("minItems", 0)]
    mentions = [
        f"{table}.{name}"
        for table, setting in draft.collections.items()
        if setting.names_one_of == collection and not within(table, key)
    ]
    for each in (key, *(mention for mention in mentions if mention in draft.settings)):
        changes[each] = False if any(within(had, each) for had in draft.inherited) else None
    draft.change(changes)


def remove_if_unused(draft: Draft, key: str) -> None:
    """Raises `RulesetError` if a twist or a card cannot do without it."""
    before, known = draft.stated, draft.problems
    remove(draft, key)
    refuse_if_needed(draft, before, known)


def refuse_if_needed(draft: Draft, before: dict[str, Any], known: list[Problem]) -> None:
    """Go back to `before` if what has been taken away leaves a twist or a card wrong."""
    new = (problem.key for problem in draft.problems if problem not in known)
    if broken := [entry_of(each) for each in new if in_twists(each)]:
        draft.restore(before)
        titles = (title_for(draft, *key.split(".")) for key in dict.fromkeys(broken))
        raise RulesetError(f"This is used by {listing(titles)}. Change or remove that first.")


def reset(draft: Draft, key: str) -> None:
    """Put a setting back, or take it away if it is a whole entry that the parent lacks."""
    if draft.settings[key].table in draft.collections and key not in draft.inherited:
        remove(draft, key)
    else:
        draft.reset(key)


def is_on(draft: Draft, action: str) -> bool:
    return bool(draft.values[f"{action}.{draft.parts[action].schema['x-on'][0][0]}"])


def switch(draft: Draft, action: str) -> None:
    if is_on(draft, action):
        inside = (each for each in draft.settings.values() if each.table == action)
        draft.change({each.key: each.default for each in inside})
    else:
        draft.change(
            {f"{action}.{name}": value for name, value in draft.parts[action].schema["x-on"]}
        )


def symbols(draft: Draft) -> dict[str, str]:
    """Each symbol that the map may have, and what it is called."""
    standard = (setting.schema.get("x-symbols", ()) for setting in draft.settings.values())
    own = {symbol: key.split(".")[-2] for key, symbol in draft.drawn.items()}
    return {symbol: name for legend in standard for symbol, name in legend} | own
