"""The manual's pages on rulesets say what the program does."""

import re
from pathlib import Path

import pytest
from brick_tui.core.rule_settings import Kind, settings_of, show_value, values_of
from brick_tui.games.validation import MAX_MISTAKES

from brick_tui import load_ruleset
from brick_tui.games import GAMES
from brick_tui.rulesets import chain, own_files, scanner
from brick_tui.rulesets.lookup import SHIPPED

DOCS = Path(__file__).parents[2] / "docs"
SETTINGS = (DOCS / "settings.md").read_text(encoding="utf-8")
GUIDE = (DOCS / "house-rules.md").read_text(encoding="utf-8")


def table_rows(game):
    values = values_of(load_ruleset(game))
    for key, setting in settings_of(GAMES[game].rules).items():
        if setting.table:
            value = "see below" if setting.kind is Kind.MAP else f"`{show_value(values[key])}`"
            allowed = setting.allowed.replace("a whole number from ", "")
            yield f"| `{key}` | {value} | {allowed} | {setting.help} |"


@pytest.mark.parametrize("game", GAMES)
def test_every_setting_is_listed_as_it_is(game):
    section = SETTINGS.partition(f"\n## {GAMES[game].title}\n")[2].partition("\n#")[0]
    assert re.findall(r"^\| `.*", section, re.MULTILINE) == list(table_rows(game))


@pytest.mark.parametrize(
    "row",
    [
        f"| Size of a file | {chain.MAX_BYTES // 1024} KiB |",
        f"| Keys, headings and list items in a file | {scanner.MAX_VALUES:,} |",
        f"| Nesting of lists, tables or dotted keys | {scanner.MAX_NESTING} |",
        f"| Parents in a chain of `extends` | {chain.MAX_PARENTS} |",
        f"| Mistakes reported at once | {MAX_MISTAKES} |",
        f"| Characters in a new file's name | {own_files.MAX_NAME} |",
        f"| House rules that an SSH visitor can keep | {own_files.MAX_VISITOR_RULESETS} |",
    ],
)
def test_each_limit_is_stated(row):
    assert row in SETTINGS


def test_the_guide_lists_the_bundled_rulesets():
    assert re.findall(r"^\| `([a-z\d-]{2,})` \|", GUIDE, re.MULTILINE) == list(SHIPPED)


def test_the_guides_examples_load_without_a_warning(write, command):
    examples = re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)
    assert len(examples) >= 3
    for example in examples:
        status, out, _ = command("check", write(example))
        assert status == 0 and "Warning" not in out


def test_the_guides_mistakes_are_reported_as_shown(write, command, home):
    wrong, report = re.search(r"```ini\n(.*?)```.*?```text\n(.*?)```", GUIDE, re.DOTALL).groups()
    err = command("check", write(wrong, "big-bangs.toml"))[2]
    assert err.replace(str(home.rulesets / "big-bangs"), "big-bangs") == report
