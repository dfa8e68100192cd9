"""The manual's examples and lists are those of the product."""

import json
import re
from pathlib import Path

from brick_tui import Match, cli, load_ruleset
from brick_tui.plain.commands import commands_at
from brick_tui.table import Chair, Table
from tests.games.helpers import play
from tests.plain.helpers import call

DOCS = Path(__file__).parent.parent.parent / "docs"
API, MANUAL = ((DOCS / name).read_text(encoding="utf-8") for name in ("api.md", "commands.md"))


def block(page, language):
    return re.search(rf"\n\n```{language}\n(.*?)```", page, re.DOTALL)[1]


def test_the_python_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(block(API, "python"), {})
    assert Match.load("campaign.json").outcome is not None


def test_the_example_position_is_a_real_one():
    match = Match.new(load_ruleset("creep"), manual_dice=True)
    assert play(match, "roll C 1 1 4, walk 4 e6 g8, attack 1 g8 C") == json.loads(
        block(API, "json")
    )


def test_every_key_of_a_position_is_explained():
    creep, warriors = (Match.new(load_ruleset(name)).position() for name in ("creep", "warriors"))
    side = warriors["sides"][0]
    assert [
        key for key in creep | warriors | side | side["figures"][0] if f"`{key}`" not in API
    ] == []


def test_every_command_is_listed():
    assert [name for name in cli.COMMANDS if f"| `brick-tui {name}" not in MANUAL] == []
    typed = commands_at(Chair(Table(Match.new(load_ruleset("creep")))), None)
    assert [name for name in typed if f"| `{name}` |" not in MANUAL] == []


def test_the_plain_example_is_a_real_game():
    lines = block(MANUAL, "").splitlines()
    typed = [lines.pop(1), lines.pop(3)]
    assert (
        "\n".join(lines)
        in call("play creep --player Ann --player Ben --seed 1", "\n".join(typed)).stdout
    )
