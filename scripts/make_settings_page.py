"""Write the tables of docs/reference/settings.md from the games' settings."""

from collections.abc import Iterator

from brick_tui.core.game import Game
from brick_tui.games import GAMES
from brick_tui.rulesets import chain, document, load_ruleset, own_files, scanner
from brick_tui.rulesets.outline import Kind, Setting, outline
from brick_tui.rulesets.values import TWIST_TABLES, in_twists, show_value, values_of
from brick_tui.storage.home import BUNDLED_RULESETS
from scripts.doc_tables import DOCS, as_table, with_table

PAGE = DOCS / "reference" / "settings.md"
LIMITS = {
    "Size of a file": f"{chain.MAX_BYTES // 1024} KiB",
    "Keys, headings and list items in a file": f"{scanner.MAX_VALUES:,}",
    "Nesting of lists, tables or dotted keys": scanner.MAX_NESTING,
    "Parents in a chain of `extends`": chain.MAX_PARENTS,
    "Mistakes reported at once": document.MAX_MISTAKES,
    "Characters in a new file's name": own_files.MAX_NAME,
    "House rules that an SSH visitor can keep": own_files.MAX_VISITOR_RULESETS,
}


def settings_rows(game: Game) -> Iterator[list[str]]:
    values = values_of(load_ruleset(BUNDLED_RULESETS / f"{game.key}.toml"))
    yield from (["Key", f"In `{game.key}`", "Allowed", "Meaning"], ["---"] * 4)
    for setting in outline(game.rules).walk():
        if in_twists(setting.key) or setting.key in TWIST_TABLES:
            continue  # they have a page of their own
        if setting.kind is Kind.ENTRIES and setting.entry.is_table:
            allowed = f"up to {setting.schema['maxProperties']}"
            meaning = f"{setting.help} `{setting.entry.name}` is {setting.schema['x-names']}."
            yield [f"`[{setting.entry.key}]`", "", allowed, meaning]
        elif setting.table and not setting.is_table:
            allowed = setting.allowed.replace("a whole number from ", "")
            yield [f"`{setting.key}`", _value(setting, values), allowed, setting.help]


def _value(setting: Setting, values: dict[str, object]) -> str:
    if setting.kind is Kind.MAP:
        return "[see below](#maps)"
    if setting.key in values:
        return f"`{show_value(values[setting.key])}`"
    if setting.follows:
        return f"as `{setting.follows}`"
    if setting.default is None:
        return "required" if setting.required else ""
    return (
        "see the meaning" if "x-cosmetic" in setting.schema else f"`{show_value(setting.default)}`"
    )


def page() -> str:
    tables = {key: list(settings_rows(game)) for key, game in GAMES.items()}
    tables["limits"] = [["Limit", "Most"], ["---"] * 2, *([k, str(v)] for k, v in LIMITS.items())]
    text = PAGE.read_text(encoding="utf-8")
    for mark, rows in tables.items():
        text = with_table(text, mark, as_table(rows))
    return text


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
