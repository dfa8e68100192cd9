"""A bot of one's own, as docs/bots.md describes it."""

import json
import re
import sys
from pathlib import Path
from random import Random

import pytest

from brick_tui import IllegalMove
from brick_tui.bots.custom import load_custom_bots
from brick_tui.bots.observation import Observation
from brick_tui.core.errors import BotError
from tests.games.helpers import creep
from tests.plain.helpers import only_save, run

MANUAL = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(source, encoding="utf-8"):
        (tmp_path / "mine.py").write_text(source, encoding=encoding)
        return "bot:mine.py"

    return write


def choosing(expression):
    return f"class Bot:\n    def choose(self, game):\n        return {expression}\n"


def ask(player):
    match = creep("As@.B", [2])
    return load_custom_bots(["Ann", player])[1](match.engine, match.state, Random(1))


@pytest.mark.slow
def test_the_example_beats_random_whatever_the_jobs(write):
    command = f"simulate creep --player {write(EXAMPLE)} --player bot:random --games 12 --seed 1"
    one, two = (json.loads(run(f"{command} --json --jobs {jobs}").stdout) for jobs in (1, 2))
    assert one == two and one["players"][0]["interval"][0] > 0.5


@pytest.mark.slow
def test_it_plays_at_a_table_and_its_save_names_no_code(write, home):
    player = write(choosing("game.legal_moves()[-1]"))
    run(f"play warriors --player {player} --player Ann")
    assert only_save(home).history == ["pick 3"]
    assert "mine" not in next(home.saves.glob("*.json")).read_text()
    assert "saves hold no code" in run("resume").stdout
    assert "saves hold no code" not in run("resume --bot mine.py").stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_its_file_may_be_saved_in_any_way(write, encoding):
    source = "# café\r\n" + choosing('" ATTACK 2  c1 b"').replace("\n", "\r\n")
    assert ask(write(source, encoding)) == "attack 2 c1 B"


def test_it_can_import_a_file_beside_it(write, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", [*sys.path])
    (tmp_path / "opening_book.py").write_text('MOVE = "attack 2 c1 B"')
    assert ask(write("from opening_book import MOVE\n" + choosing("MOVE"))) == "attack 2 c1 B"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1\nclass Bot(:\n", "mine.py failed at line 2: SyntaxError"),
        ("import no_such_module", "mine.py failed at line 1: ModuleNotFoundError"),
        ("\0", "mine.py failed"),
        ("def choose(game): ...", "needs a class Bot, with a method choose(self, game)"),
        (choosing("1 / 0"), "mine.py failed at line 3: ZeroDivisionError"),
        ("import sys\n" + choosing("sys.exit()"), "line 4: SystemExit."),
        (choosing("None"), 'chose "None". Return one of game.legal_moves()'),
        (choosing('"attack 2 c1 A"'), "which is not allowed. You cannot attack your own house."),
        (choosing('"resign 1"'), "which is not allowed"),
    ],
)
def test_a_fault_is_named(write, source, message):
    with pytest.raises(BotError, match=re.escape(message)):
        ask(write(source))


def test_a_fault_stops_the_lab_without_a_traceback(write):
    result = run(f"simulate creep --player {write(choosing('1 / 0'))} --player bot:easy --jobs 2")
    assert (result.returncode, result.stdout) == (1, "")
    assert "line 3" in result.stderr and "Traceback" not in result.stderr


def test_looking_ahead_changes_nothing():
    match = creep("As@.B", [2], blocks=[8, 3])
    game = Observation(match.engine, match.state, Random(1))
    at_the_door = game.after("attack 2 c1 b")
    assert at_the_door.legal_moves() == ["roll"] and at_the_door.outcome is None
    assert at_the_door.after("roll 2").position()["blocks"] == [10, 1]
    assert at_the_door.after("roll 3").outcome.winners == [0]
    assert {at_the_door.after("roll").position()["blocks"][1] for _ in range(40)} == {0, 1, 2}
    assert game.position() == match.position()
    for sight, move in (game, "roll"), (at_the_door, "roll 6"), (at_the_door.after("roll 3"), ""):
        with pytest.raises(IllegalMove):
            sight.after(move)


def test_the_manual_lists_all_that_a_bot_is_shown():
    match = creep("As@.B", [2])
    shown = {
        name for name in dir(Observation(match.engine, match.state, Random())) if name[0] != "_"
    }
    assert shown == set(re.findall(r"^\| `game\.(\w+)", MANUAL, re.MULTILINE))
