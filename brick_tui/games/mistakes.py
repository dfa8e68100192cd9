"""The wording for a key that does not exist, or a value that is not allowed."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from unicodedata import normalize

from brick_tui.core.rule_settings import EXTENDS, Kind, Setting, show_value
from brick_tui.core.text import listing

Settings = Mapping[str, Setting]

_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "1"), "true"),
    **dict.fromkeys(("false", "no", "off", "0"), "false"),
}


def closest(word: str, known: Iterable[str]) -> str:
    """The known word that was most likely meant, or ""."""
    spellings = {name.casefold(): name for name in known}
    word = normalize("NFKC", word[:100]).casefold()
    matches = get_close_matches(word, spellings, n=1)
    matches = matches or [name for name in spellings if len(word) > 2 and word in name]
    return spellings[matches[0]] if matches else ""


def did_you_mean(guess: str) -> str:
    return f" Did you mean {guess}?" if guess else ""


def names_in(settings: Settings, table: str) -> list[str]:
    """The settings and tables that lie directly in a table, or at the top of a file."""
    prefix = f"{table}." if table else ""
    names = (key.removeprefix(prefix).split(".")[0] for key in settings if key.startswith(prefix))
    return list(dict.fromkeys(names if table else (EXTENDS, *names)))


def meant_key(settings: Settings, key: str) -> str:
    """The setting or table most like an unknown key, which may be under the wrong heading."""
    table, _, name = key.replace('"', "").rpartition(".")
    keys = [EXTENDS, *settings]
    tail = f".{key.partition('.')[2]}"
    for ending in (f".{table}.{name}", tail, f".{name}"):
        if found := [known for known in keys if f".{known}".endswith(ending)]:
            return closest(key, found) or found[0]
    if neighbour := closest(name, names_in(settings, table)):
        return f"{table}.{neighbour}" if table else neighbour
    tables = (setting.table for setting in settings.values() if setting.table)
    elsewhere = {known.rpartition(".")[2]: known for known in (*reversed(keys), *tables)}
    return elsewhere.get(closest(name, elsewhere), "")


def unknown_key(settings: Settings, table: str, meant: str) -> str:
    message = f"There is no such setting.{did_you_mean(meant)}"
    proper_table, _, proper_name = meant.rpartition(".")
    if meant and proper_table != table:
        place = f"under [{proper_table}]" if proper_table else "at the top, above every [heading]"
        return f"{message} In a file, {proper_name} goes {place}."
    holder = f"[{table}]" if table else "The top of a ruleset"
    return f"{message} {holder} takes {listing(names_in(settings, table))}."


def not_a_table(settings: Settings, table: str) -> str:
    names = listing(names_in(settings, table))
    return f"This is a heading, not a setting. Write [{table}] on a line, and under it {names}."


def bad_value(setting: Setting, value: object) -> str:
    if setting.kind is Kind.FACES and isinstance(value, list | tuple):
        return f"A die cannot have {len(value)} faces. Use {setting.allowed}."
    guess = _meant_value(setting, value)
    return f"{show_value(value)} is not allowed. Use {setting.allowed}.{did_you_mean(guess)}"


def bad_face(setting: Setting, face: object) -> str:
    guess = _meant_number(face)
    return f"{show_value(face)} is not a face. Use {setting.allowed_face}.{did_you_mean(guess)}"


def _meant_value(setting: Setting, value: object) -> str:
    match setting.kind:
        case Kind.CHOICE if isinstance(value, str):
            choice = closest(value, setting.choices)
            return choice and f'"{choice}"'
        case Kind.SWITCH:
            word = _SWITCH_WORDS.get(show_value(value).strip('"').lower(), "")
            return f"{word}, without quotes" if word and isinstance(value, str) else word
        case Kind.NUMBER:
            return _meant_number(value)
        case Kind.FACES:
            return f"something like {show_value(setting.example)}"
        case Kind.TEXT if isinstance(value, int | float):
            return f'"{show_value(value)}", in quotes'
    return ""


def _meant_number(value: object) -> str:
    if isinstance(value, str) and len(value) < 10 and value.strip().isdecimal():
        return f"{int(value)}, without quotes"
    return show_value(int(value)) if isinstance(value, float) and value.is_integer() else ""
