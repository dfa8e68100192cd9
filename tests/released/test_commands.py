"""The release's commands, flags and JSON, as 1.0/commands.json recorded them, keep working."""

import json
import re
import shutil
from pathlib import Path

import pytest

from brick_tui import Match
from brick_tui.cli import main
from tests.plain.helpers import run

RELEASE = Path(__file__).parent / "1.0"
RECORDED = json.loads((RELEASE / "commands.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def released_home(home):
    shutil.copytree(RELEASE / "home", home.root)


def exit_code(command):
    try:
        return main(command.split())
    except SystemExit as stop:
        return stop.code


def check_shape(found, example, place):
    """Every key is still there, with the same kind of value. Any number is recorded as 0."""
    if isinstance(example, dict):
        for key, value in example.items():
            assert key in found, f"{place}.{key}"
            check_shape(found[key], value, f"{place}.{key}")
    elif isinstance(example, list):
        assert isinstance(found, list) and len(found) >= len(example), place
        for item, value in zip(found, example, strict=False):
            check_shape(item, value, f"{place}[0]")
    elif example is not None:
        assert type(found) in ((int, float) if type(example) is int else (type(example),)), place


@pytest.mark.parametrize("command", RECORDED["flags"])
def test_every_flag_is_still_offered(command, capsys):
    assert exit_code(f"{command} --help") == 0
    offered = re.findall(r"--[a-z-]+", capsys.readouterr().out)
    assert set(RECORDED["flags"][command]) <= set(offered)


@pytest.mark.parametrize("command", RECORDED["exit_codes"])
def test_a_command_exits_with_the_same_code(command):
    assert exit_code(command) == RECORDED["exit_codes"][command]


@pytest.mark.parametrize("command", RECORDED["json"], ids=lambda command: command[:20])
def test_json_keeps_its_keys(command, capsys):
    assert exit_code(command) == 0
    check_shape(json.loads(capsys.readouterr().out), RECORDED["json"][command], "")


def test_the_list_of_saves_says_the_same(capsys):
    assert exit_code("saves --json") == 0
    listed = {item["name"]: item for item in json.loads(capsys.readouterr().out)}
    assert listed.keys() == RECORDED["saves"].keys()
    for name, recorded in RECORDED["saves"].items():
        assert listed[name].items() >= recorded.items()
        assert listed[name].keys() >= {"path", "played"}


@pytest.mark.parametrize("game", RECORDED["games"], ids=range(len(RECORDED["games"])))
def test_the_same_lines_play_the_same_game(game, home):
    before = set(home.saves.glob("*.json"))
    assert run(game["command"], game["typed"]).returncode == 0
    (path,) = set(home.saves.glob("*.json")) - before
    assert Match.load(path).history == game["moves"]
