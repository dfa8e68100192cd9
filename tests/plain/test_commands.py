"""`play`, `resume`, `replay` and the menu."""

import json
import os
from importlib import metadata
from pathlib import Path

import pytest
import tomli_w

from brick_tui import Match, load_ruleset
from tests.plain.helpers import call, only_save, run

RECORDED = Path(__file__).parent.parent / "recorded"
TWO = "--player Ann --player Ben"


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["creep-four-players", "warriors-three-battles", "creep-twists-1", "warriors-twists-1"]
)
def test_a_recorded_game_can_be_piped_in_and_its_story_printed(name, home, tmp_path):
    lines = (RECORDED / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    setup, *turns, result = map(json.loads, lines)
    (tmp_path / "rules.toml").write_text(tomli_w.dumps(setup["ruleset"]), encoding="utf-8")
    flags = [f"--player=P{seat}" for seat in range(setup["players"])]
    flags += [f"--first={setup['first'] + 1}", "--manual-dice", "--plain"]
    flags += [] if setup["clockwise"] else ["--counter-clockwise"]
    played = call(["play", tmp_path / "rules.toml", *flags], "\n".join(t["play"] for t in turns))
    match = only_save(home)
    assert (played.returncode, played.stderr, match.outcome.winners) == (0, "", result["winners"])
    assert match.verdict() in played.stdout and "\x1b" not in played.stdout

    assert match.verdict() in call("resume").stdout
    story = call(f"replay {next(home.saves.glob('*.json')).stem}").stdout
    assert f"\n{len(turns)}. " in story and match.verdict() in story


def test_resuming_against_a_bot_gives_the_game_that_one_sitting_would(home, tmp_path):
    start = "play warriors --player Ann --player bot:normal --seed 3"
    call(start, "pick 1\nroll\nquit\nroll\n")
    assert call("resume", "roll\nfight on\n").returncode == 0
    resumed = only_save(home).history
    next(home.saves.glob("*.json")).unlink()
    call(start, "pick 1\nroll\nroll\nfight on")
    assert only_save(home).history == resumed and len(resumed) > 6


def test_flags_set_up_the_game_and_a_person_meets_the_normal_bot_by_default(home):
    call("play creep --set setup.blocks=12 --seed 5 --first 2 --counter-clockwise --manual-dice")
    match = only_save(home)
    assert [player.bot for player in match.players] == [None, "normal"]
    assert (match.position()["blocks"], match.position()["seat"]) == ([12, 12], 1)
    assert (match.seed, match.engine.clockwise, match.manual_dice) == (5, False, True)


def test_one_person_gets_a_partner_for_a_siege_and_is_the_last_player(home):
    call("play creep-siege --player Mia")
    assert [player.bot for player in only_save(home).players] == [None, "normal"]
    assert "Player 1? Type nothing for Mia." in call("", "new\ncreep").stdout


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (f"play creep {TWO} --first 0", "counts players from 1"),
        (f"play creep {TWO} --first 3", "1 to 2"),
        ("play creep --player Ann", "not 1"),
        ("play creep --player Ann --player bot:genius", "bot:normal"),
        ("play creep --player Ann --player bot:missing.py", "missing.py"),
        ("play crep", "creep"),
        ("play creep --set setup.blokcs=3", "blocks"),
        ("resume", "no saved game"),
        ("replay missing.json", "missing.json"),
    ],
)
def test_a_mistake_is_named_and_leaves_nothing_behind(arguments, why, home):
    ran = call(arguments)
    assert (ran.returncode, ran.stdout) == (1, "")
    assert why in ran.stderr and "Traceback" not in ran.stderr
    assert not list(home.saves.glob("*.json"))


def test_ascii_holds_for_names_too():
    ran = call("--ascii play warriors --player Zoë --player 龍", "pick 1\nboard\nrules\nrésumé")
    assert ran.stdout.isascii() and "Zoe sends in" in ran.stdout
    assert call("replay --ascii").stdout.isascii()
    assert "Zoë sends in" in run("replay", env=os.environ | {"PYTHONUTF8": "1"}).stdout


@pytest.mark.slow
def test_huge_and_binary_lines_are_answered_calmly(home):
    typed = b"x" * 20_000_000 + b"\n" + bytes(range(256)) + b"\r\npick 1"
    ran = run(f"play warriors {TWO}", typed)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert len(ran.stdout) < 5000 and b"\x1b" not in ran.stdout
    assert only_save(home).history == ["pick 1"]


def test_a_save_anywhere_is_resumed_in_place(tmp_path):
    Match.new(load_ruleset("warriors")).save(tmp_path / "ours.json")
    call(["resume", tmp_path / "ours.json"], "pick 3")
    assert Match.load(tmp_path / "ours.json").history == ["pick 3"]


def test_without_a_terminal_the_menu_is_plain():
    ran = call("", "quit")
    assert ran.returncode == 0 and "2. new" in ran.stdout


def test_the_version_is_that_of_the_package():
    done = run("--version")
    assert (done.returncode, done.stdout) == (0, f"brick-tui {metadata.version('brick-tui')}\n")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("resu", ["resume"]),
        ("play creep --manu", ["--manual-dice"]),
        ("rules show warriors-qui", ["warriors-quick"]),
        ("simulate my", ["my-rule"]),
        ("resume creep-", ["creep-finished", "creep-mid-game"]),
        ("play creep --player bot:h", ["bot:hard"]),
        ("play creep --player bot:ni", ["bot:nib"]),
        ("adventure play base", ["baseplate-road"]),
    ],
)
def test_the_shell_is_offered_completions(home, tmp_path, typed, offered):
    home.rulesets.mkdir(parents=True)
    (home.rulesets / "my-rule.toml").touch()
    line, answer = f"brick-tui {typed}", tmp_path / "answer"
    asking = {"_ARGCOMPLETE": "1", "_ARGCOMPLETE_STDOUT_FILENAME": str(answer)}
    run([], env=os.environ | asking | {"COMP_LINE": line, "COMP_POINT": str(len(line))})
    assert answer.read_text().split() == offered
