"""Each release's commands, flags and JSON, as its commands.json recorded them, keep working."""

import json
import re

from brick_tui import Match
from brick_tui.cli import main
from tests.plain.helpers import run
from tests.released.releases import each_recorded, each_release, recorded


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


@each_recorded("commands", "flags")
def test_every_flag_is_still_offered(release, key, expected, capsys):
    assert exit_code(f"{key} --help") == 0
    offered = re.findall(r"--[a-z-]+", capsys.readouterr().out)
    assert set(expected) <= set(offered)


@each_recorded("commands", "exit_codes")
def test_a_command_exits_with_the_same_code(release, key, expected):
    assert exit_code(key) == expected


@each_recorded("commands", "json")
def test_json_keeps_its_keys(release, key, expected, capsys):
    assert exit_code(key) == 0
    check_shape(json.loads(capsys.readouterr().out), expected, "")


@each_release
def test_the_list_of_saves_says_the_same(release, capsys):
    saves = recorded(release, "commands")["saves"]
    assert exit_code("saves --json") == 0
    listed = {item["name"]: item for item in json.loads(capsys.readouterr().out)}
    assert listed.keys() == saves.keys()
    for name, expected in saves.items():
        assert listed[name].items() >= expected.items()
        assert listed[name].keys() >= {"path", "played"}


@each_recorded("commands", "games")
def test_the_same_lines_play_the_same_game(release, key, expected, home):
    before = set(home.saves.glob("*.json"))
    assert run(expected["command"], expected["typed"]).returncode == 0
    (path,) = set(home.saves.glob("*.json")) - before
    assert Match.load(path).history == expected["moves"]
