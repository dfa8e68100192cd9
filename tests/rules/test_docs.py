"""The manual's pages on rulesets say what the program does."""

import random
import re
import shlex
from pathlib import Path

import pytest

from brick_tui import Match, load_ruleset
from brick_tui.games import GAMES
from brick_tui.rulesets.outline import outline
from scripts import make_settings_page

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "house-rules.md").read_text(encoding="utf-8")
EXAMPLES = {
    re.search('name = "(.*)"', example)[1]: example
    for example in re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)
}


def test_the_settings_page_is_current():
    is_current = make_settings_page.PAGE.read_text(encoding="utf-8") == make_settings_page.page()
    assert is_current, "Run python -m scripts.make_settings_page."


def test_every_key_that_the_rulings_name_exists():
    text = (DOCS / "reference" / "rulings.md").read_text(encoding="utf-8")
    keys = set(re.findall(r"`([a-z_]+\.[\w.]+)", text))
    roots = [outline(game.rules) for game in GAMES.values()]
    assert len(keys) > 30
    assert [key for key in keys if not any(root.find(key) for root in roots)] == []


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_loads_without_a_warning_and_plays_to_an_end(write, command, name):
    path = write(EXAMPLES[name])
    status, out, _ = command("check", path)
    assert status == 0 and "Warning" not in out
    rules, chance = load_ruleset(path), random.Random(1)
    match = Match.new(rules, list("ABCDEF")[: rules.seats.start], seed=1)
    while match.outcome is None:
        match.play(chance.choice(match.legal_moves()))
    assert match.outcome.winners


def test_the_dragon_is_taken_away_as_the_guide_says(write):
    write(EXAMPLES["Draft"], "draft.toml")
    lines = re.findall(r"`(ranks\.\S+ = false)`", GUIDE)
    rules = load_ruleset(write("\n".join(['extends = "draft"', *lines])))
    assert list(rules.ranks)[3:] == ["archer"] and not rules.ranks.archer.bonus_against


@pytest.mark.parametrize("arguments", re.findall(r"^brick-tui play (.* --set .*)", GUIDE, re.M))
def test_the_guides_flags_are_accepted(command, arguments):
    status, out, _ = command("check", *shlex.split(arguments))
    assert status == 0 and "Warning" not in out


def test_the_guides_mistakes_are_reported_as_shown(write, command, home):
    wrong, report = re.search(r"```ini\n(.*?)```.*?```text\n(.*?)```", GUIDE, re.DOTALL).groups()
    err = command("check", write(wrong, "big-bangs.toml"))[2]
    assert err.replace(str(home.rulesets / "big-bangs"), "big-bangs") == report
