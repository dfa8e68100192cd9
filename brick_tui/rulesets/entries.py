"""Adding ranks, squares, seats and bonuses to a draft, and taking them away."""

from typing import Any

from brick_tui.core.errors import RulesetError
from brick_tui.core.named import is_letter
from brick_tui.core.text import quote
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.outline import Setting
from brick_tui.rulesets.values import within


def names_in(draft: Draft, collection: str) -> list[str]:
    """The entries of one of `draft.collections`, in order."""
    inside = (key for key in draft.settings if within(key, collection))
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


def add(draft: Draft, collection: str, title: str) -> str:
    """Add an entry with values to start from, and give its key. Raises `RulesetError`."""
    table, taken = draft.collections[collection], names_in(draft, collection)
    letters = "".join(each if is_letter(each) else " " for each in title.lower().replace("'", ""))
    name = title if title in (offered_names(draft, collection) or ()) else "-".join(letters.split())
    key = f"{collection}.{name}"
    if name in taken:
        raise RulesetError(f"There is already one called {quote(name)}. Choose another name.")
    if len(taken) >= (most := table.schema["maxProperties"]):
        raise RulesetError(f"There can be {most} of these at most. Remove one to make room.")
    before = draft.stated
    if any(within(each, key) for each in draft.inherited):
        draft.change({key: None})  # the parent's comes back
        return key
    draft.change({key: _first_values(draft, table, title if title != name else "")})
    if name not in names_in(draft, collection):
        draft.restore(before)
        raise RulesetError(f"{quote(title)} cannot be the name. Use {table.schema['x-names']}.")
    return key


def _first_values(draft: Draft, table: Setting, title: str) -> Any:
    [values] = table.schema["x-new"].values()
    if not isinstance(values, dict):
        return values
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
            if setting.follows and other not in draft.stated and not draft.parent_states(other):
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


def symbols(draft: Draft) -> dict[str, str]:
    """Each symbol that the map may have, and what it is called."""
    standard = (setting.schema.get("x-symbols", ()) for setting in draft.settings.values())
    own = {symbol: key.split(".")[-2] for key, symbol in draft.drawn.items()}
    return {symbol: name for legend in standard for symbol, name in legend} | own
