import csv
import io
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pexpect
import psutil
import pytest

from brick_tui.cli import main
from brick_tui.lab.export import as_text
from brick_tui.lab.review import model
from tests.lab.helpers import played, rules_of

COMMAND = [sys.executable, "-m", "brick_tui"]
ENDLESS = ["simulate", "creep", "--games", "100000000", "--jobs", "2"]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def workers_of(pid):
    """Not the helpers that `multiprocessing` starts: a resource tracker and a fork server."""

    def workers():
        family = psutil.Process(pid).children(recursive=True)
        return [
            process
            for process in family
            if not process.children() and "resource_tracker" not in " ".join(process.cmdline())
        ]

    wait_until(lambda: len(workers()) >= 2)
    return workers()


def test_json_keeps_the_contract(run):
    line = "simulate creep --player bot:random --player bot:normal --games 30 --seed 3 --json"
    report = json.loads(run(line))
    assert (report["games"], report["unfinished"], report["seed"]) == (30, 0, 3)
    assert report["moves"] > 300
    weak, strong = report["players"]
    assert (weak["player"], strong["player"]) == ("bot:random", "bot:normal")
    assert weak["win_rate"] + strong["win_rate"] == pytest.approx(1)
    assert 0.5 < strong["interval"][0] <= strong["win_rate"] <= strong["interval"][1] <= 1
    assert sum(bar["games"] for bar in report["length"]["histogram"]) == 30


@pytest.mark.parametrize(
    "line",
    ["simulate warriors-quick", "compare creep creep-unfair", "sweep creep setup.blocks 2 5"],
)
def test_results_depend_on_the_seed_and_not_on_the_jobs(run, line):
    one, three, reseeded = (
        run(f"{line} --games 25 --json --seed {seed} --jobs {jobs}")
        for seed, jobs in ((1, 1), (1, 3), (2, 1))
    )
    assert one == three
    assert one != reseeded.replace('"seed": 2', '"seed": 1')


@pytest.mark.slow
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_workers_can_be_started_in_every_way_that_the_system_has(run, method):
    line = "simulate creep --games 20 --seed 1 --json --jobs 2"
    code = (
        "import multiprocessing; from brick_tui.cli import main; "
        f"multiprocessing.set_start_method({method!r}); main({line.split()})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == run(line)


def test_first_fixes_who_starts(run):
    line = "simulate creep --games 20 --seed 1 --jobs 1 --first 2"
    report = json.loads(run(f"{line} --json"))
    assert report["players"][1]["win_rate"] == report["turn_order"][0]["win_rate"] != 0.5
    assert report["first"] == 2 and "Player 2 always goes first." in " ".join(run(line).split())


def test_a_run_without_a_seed_says_how_to_repeat_it(run):
    first = run("simulate creep --games 5 --json")
    assert run("simulate creep --games 5 --json --seed", json.loads(first)["seed"]) == first


def test_the_report_has_every_part_and_fits_the_page(run):
    text = run("simulate creep --games 30 --jobs 1" + " --player bot:normal" * 4)
    for part in ("Wins by player", "Going fourth", "Length", "Ties", "Unfinished", "Comebacks"):
        assert part in text
    assert "Lost dice" in text and "Skill" in text
    assert max(map(len, text.splitlines())) < 80


@pytest.mark.parametrize("output", ["--ascii", "--json", "--csv"])
@pytest.mark.parametrize("line", ["simulate warriors", "compare creep warriors"])
@pytest.mark.parametrize("flags", ["--games 1", "--games 3 --max-turns 1"])
def test_one_game_or_none_finished_still_gives_a_report(run, line, flags, output):
    text = run(f"{line} {flags} {output} --jobs 1")
    assert "unfinished" in text.lower()
    assert text.isascii() and "nan" not in text.lower()


def test_a_sweep_sets_each_value_after_the_set_flags(run):
    line = "sweep creep rules.rounds 1 3 --set rules.end=rounds --set rules.rounds=9 --games 20"
    data = json.loads(run(f"{line} --json"))
    assert [report["measures"]["turns"]["value"] for report in data["reports"]] == [2, 6]
    assert "Games take more turns: 6.0, where it was 2.0." in run(line)


def test_a_wide_sweep_is_split_into_tables_that_fit(run):
    text = run("sweep creep setup.blocks 1 2 3 4 5 6 7 --games 4 --jobs 1")
    assert max(map(len, text.splitlines())) < 80
    assert text.count("Turns a game") > 1


def test_csv_carries_no_formula(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "=1+1.toml").write_text('extends = "creep"\nname = "@SUM(A1)"\n')
    rows = list(csv.DictReader(io.StringIO(run("compare creep =1+1.toml --games 5 --csv"))))
    assert {row["ruleset"] for row in rows} == {"creep", "'=1+1.toml"}
    assert {row["beyond_noise"] for row in rows} == {"", "false"}
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())
    assert [as_text(cell) for cell in ("-1", "a;+b", "a-b")] == ["'-1", "a;'+b", "a-b"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate creep --games 0", "whole number from 1"),
        ("simulate creep --games many", '"many"'),
        ("simulate creep --jobs -1", "whole number from 1 to 256"),
        ("simulate creep --seed 1.5", "whole number"),
        ("simulate creep --first 0", "whole number from 1"),
        ("simulate creep --first 3", "no player 3"),
        ("simulate creep --json --csv", "not allowed with"),
        ("simulate creep --player Ann --player bot:easy", "Only bots"),
        ("simulate creep --player bot:easy", "not 1"),
        ("simulate creep --player bot:clever --player bot:easy", "no bot"),
        ("simulate creep --player bot:missing.py --player bot:easy", "missing.py"),
        ("simulate warriors" + " --player bot:easy" * 3, "for 2 players"),
        ("simulate crep", "creep"),
        ("compare creep", "RULESET"),
        ("sweep creep setup.blokcs 1 2", "setup.blocks"),
        ("sweep creep setup.blocks 4 0", "setup.blocks"),
        ("sweep creep setup.blocks=4 5", "apart"),
        ("review nothing-here", "nothing-here"),
    ],
)
def test_bad_input_gets_a_clear_message(capsys, line, message):
    try:
        status = main(line.split())
    except SystemExit as exit:
        status = exit.code
    out, err = capsys.readouterr()
    assert status and not out
    assert message in err


@pytest.mark.parametrize(
    "variables",
    [pytest.param({"LC_ALL": "C"}, marks=pytest.mark.posix), {"PYTHONIOENCODING": "latin-1"}],
)
def test_output_is_ascii_where_utf8_cannot_be_read(variables):
    command = [*COMMAND, "simulate", "creep", "--games", "4", "--set", "name=Café"]
    out = subprocess.check_output(command, env=os.environ | variables)
    assert out.isascii() and b"Cafe" in out and b"###" in out


@pytest.mark.slow
@pytest.mark.posix
@pytest.mark.parametrize("line", [ENDLESS, ["tune", *ENDLESS[1:], "--want", "ties=0.9..1"]])
def test_ctrl_c_on_a_terminal_wipes_the_bar_and_leaves_nothing_behind(line):
    terminal = pexpect.spawn(COMMAND[0], COMMAND[1:] + line, timeout=60)
    try:
        terminal.expect(r"ing .*0%")
        workers = workers_of(terminal.pid)
        terminal.sendintr()
        terminal.expect(pexpect.EOF)
        assert terminal.wait() == 130
    finally:
        terminal.close(force=True)
    assert terminal.before.endswith(b"\x1b[2K") and b"Traceback" not in terminal.before
    wait_until(lambda: all(map(is_gone, workers)))


@pytest.mark.slow
@pytest.mark.posix
@pytest.mark.parametrize("victim", ["parent", "worker"])
def test_a_killed_process_takes_the_others_with_it(victim):
    with subprocess.Popen([*COMMAND, *ENDLESS], stderr=subprocess.PIPE) as parent:
        try:
            workers = workers_of(parent.pid)
            (parent if victim == "parent" else workers[-1]).send_signal(signal.SIGKILL)
            _, err = parent.communicate(timeout=60)
        finally:
            parent.kill()
    wait_until(lambda: all(map(is_gone, workers)))
    assert b"Traceback" not in err
    assert (b"worker process ended" in err) == (victim == "worker")


@pytest.mark.slow
def test_review_takes_a_name_or_a_path_and_always_says_the_same(run, home, monkeypatch):
    home.saves.mkdir(parents=True)
    match = played(rules_of("creep"), ["normal", "random"])
    match.save(home.saves / "sunday.json")
    code = (
        "from brick_tui import cli; from brick_tui.lab.review import model; model.MAX_MOVES = 900"
    )
    line = ["review", str(home.saves / "sunday.json"), "--json"]
    by_path = subprocess.check_output([sys.executable, "-c", f"{code}; cli.main({line})"])
    monkeypatch.setattr(model, "MAX_MOVES", 900)
    data = json.loads(run("review sunday --json"))
    assert data == json.loads(by_path)
    assert (data["moves"], data["winners"]) == (len(match.history), match.outcome.winners)
    text = run("review sunday --ascii")
    for part in ("Winning chances", "Turning points", "Luck", "rolled/expected", "Red -> Blue"):
        assert part in text
    assert text.isascii() and max(map(len, text.splitlines())) < 80
