import json
import os
import re
import signal
import subprocess
import termios
from functools import partial
from unicodedata import east_asian_width

import psutil
import pytest

from brick_tui import Match
from tests.terminal import COMMAND, CTRL_C, CTRL_Z, DOWN, ENTER, PATIENCE, RIGHT, Terminal

HOT_SEAT = ("play", "creep", "--player", "Red", "--player", "Blue", "--seed", "96")
OTHER_SCREEN = b"\x1b[?1049h"
AGAINST_A_BOT = ("--player", "Zoë 山田", "--player", "bot:normal", "--seed", "1")


slow = partial(pytest.param, marks=pytest.mark.slow)  # each start costs a second


@pytest.fixture
def unanimated(home):
    home.root.mkdir()
    home.settings.write_text('{"speed": "off"}')


def saved_history(home):
    (save,) = home.saves.glob("*.json")
    return Match.load(save).history


def test_three_keys_typed_at_once_lead_from_launch_to_the_first_roll(home):
    with Terminal() as terminal:
        terminal.until("New game")
        terminal.send(ENTER * 3)
        terminal.until("Red rolls")
        assert "Granny Moss" in terminal.screen
        terminal.until("Enter pick")  # the dice have landed, with no key to hurry them


@pytest.mark.slow
def test_the_mouse_plays_a_turn_and_resume_comes_back_to_it(home, unanimated):
    with Terminal(*HOT_SEAT) as terminal:
        terminal.until("roll the dice")
        terminal.click((60, 3))
        terminal.until("choose a die")
        terminal.click((29, 12))
        terminal.until("Red summons on f6")
        for place in ((75, 3), (29, 12), (40, 17)):
            terminal.click(place)
        terminal.until("roll the damage die")
        terminal.send(CTRL_C)
        assert terminal.exit_status() == 0
    assert saved_history(home) == ["roll C 2 3 4", "summon f6", "attack 4 f6 C"]
    with Terminal("resume") as terminal:
        terminal.until("roll the damage die")
        terminal.until("Red summons on f6")
        terminal.send("qq")
        assert terminal.exit_status() == 0


def test_one_table_outlasts_what_terminals_do(unanimated):
    with Terminal(*HOT_SEAT, size=(50, 12), COLUMNS="80", LINES="24") as terminal:
        terminal.until("too small")
        terminal.resize(120, 40)
        terminal.until(lambda: "roll the dice" in terminal.emulator.display[38])
        terminal.resize(79, 24)
        terminal.until("79x24")
        terminal.resize(80, 24)
        terminal.until(lambda: "roll the dice" in terminal.emulator.display[22])

        # With no shell to go back to, Ctrl+Z leaves it running. Bytes may not be UTF-8.
        entered = terminal.output.count(OTHER_SCREEN)
        terminal.send(CTRL_Z)
        terminal.until(lambda: terminal.output.count(OTHER_SCREEN) > entered)
        terminal.until("? help")
        os.write(terminal.process.child_fd, b"\xe9\xff\r")
        terminal.until("Red rolls")

        # It has asked how wide an ambiguous character is, and is told two cells.
        assert b"\x1b[6n" in terminal.output and "▀" in terminal.screen
        terminal.send("\x1b[3;3Rh")
        terminal.until("Hint")
        terminal.until(lambda: "A" not in map(east_asian_width, terminal.screen))

        # Left alone, it sends nothing and starts no process.
        for _ in range(3):
            terminal.read(0.2)
        sent = len(terminal.output)
        terminal.read(1)
        assert len(terminal.output) == sent
        assert not psutil.Process(terminal.process.pid).children()


@pytest.mark.parametrize(
    "ending", [CTRL_C, *map(slow, (signal.SIGTERM, signal.SIGINT, signal.SIGHUP))]
)
def test_an_interruption_saves_the_game_and_restores_the_terminal(ending, home, unanimated):
    with Terminal(*HOT_SEAT) as terminal:
        terminal.until("roll the dice")
        terminal.send(ENTER)
        terminal.until("Red rolls")
        assert not termios.tcgetattr(terminal.process.child_fd)[3] & termios.ECHO
        terminal.send(ending) if ending == CTRL_C else terminal.process.kill(ending)
        assert terminal.exit_status() == 0
        assert termios.tcgetattr(terminal.process.child_fd)[3] & termios.ECHO
    for mode, left_as in (("1049", "l"), ("1000", "l"), ("1003", "l"), ("25", "h")):
        assert (
            re.findall(rf"\x1b\[\?{mode}([hl])".encode(), terminal.output)[-1] == left_as.encode()
        )
    assert saved_history(home) == ["roll C 2 3 4"]


@pytest.mark.parametrize("sends_sighup", [slow(True), False])
def test_closing_the_terminal_ends_the_process_with_the_game_saved(sends_sighup, home):
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    game = subprocess.Popen(
        [COMMAND, *HOT_SEAT],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env={k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")},
        preexec_fn=(lambda: os.login_tty(0)) if sends_sighup else os.setsid,
    )
    os.close(theirs)
    try:
        for awaited, reply in ((b"roll the dice", b"\r"), (b"is playing", b"")):
            seen = b""
            while awaited not in seen:
                seen += os.read(ours, 1 << 16)
            os.write(ours, reply)
        os.close(ours)  # in the middle of an animation
        assert game.wait(PATIENCE) == 0
    finally:
        game.kill()
    assert saved_history(home) == ["roll C 2 3 4"]


@pytest.mark.parametrize(
    ("game", "flags", "variables"),
    [
        ("creep", [], {"LC_ALL": "C"}),
        slow("warriors", ["--ascii"], {}),
        slow("creep", ["--ascii"], {}),
        slow("warriors", [], {"PYTHONIOENCODING": "latin-1"}),
    ],
)
def test_only_ascii_is_sent_when_asked_for_or_needed(game, flags, variables, unanimated):
    with Terminal("play", game, *AGAINST_A_BOT, *flags, **variables) as terminal:
        terminal.until("Zoe ????:")
        terminal.send(ENTER * 12 + "?")
        terminal.until("keys and rules")
        terminal.send(CTRL_C)
        assert terminal.exit_status() == 0
    assert terminal.output.isascii()


@pytest.mark.parametrize(
    ("variables", "allowed"),
    [
        ({"NO_COLOR": "1"}, r"0|1|7|"),
        slow({"TERM": "xterm", "COLORTERM": ""}, r"0|1|[349][0-7]|10[0-7]"),
    ],
)
def test_no_colour_is_sent_that_the_terminal_lacks(variables, allowed, unanimated):
    with Terminal(*HOT_SEAT, **variables) as terminal:
        terminal.until("roll the dice")
        terminal.send(ENTER)
        terminal.until("choose a die")
    codes = {
        c for s in re.findall(r"\x1b\[([\d;]*)m", terminal.output.decode()) for c in s.split(";")
    }
    assert len(codes) > 2
    assert all(re.fullmatch(allowed, code) for code in codes), codes


@pytest.mark.slow
def test_settings_last_from_one_launch_to_the_next(home):
    with Terminal() as terminal:
        terminal.click("Settings")
        terminal.until("Theme")
        terminal.send(RIGHT + DOWN + RIGHT + RIGHT)
        terminal.until(lambda: home.settings.exists() and '"off"' in home.settings.read_text())
    stored = json.loads(home.settings.read_text())
    assert (stored["theme"], stored["speed"]) == ("light", "off")
    with Terminal() as terminal:
        terminal.click("Settings")
        terminal.until("light")


def test_one_ctrl_z_stops_the_game_and_its_wrapper_and_fg_brings_it_back(tmp_path):
    (wrapper := tmp_path / "wrapper").write_text(f"'{COMMAND}' {' '.join(HOT_SEAT)}; echo ended")
    with Terminal("--norc", command="bash", HISTFILE="") as terminal:
        terminal.send(f"sh {wrapper}\r")
        terminal.until("roll the dice")
        terminal.send(CTRL_Z)
        terminal.until("Stopped")
        assert "Houses" not in terminal.screen  # the emulator, like mosh, has no other screen
        for wake in ("fg\r", "\x0c"):
            terminal.emulator.reset()
            terminal.send(wake)
            terminal.until(lambda: "Houses" in terminal.screen and "? help" in terminal.screen)
        terminal.send(CTRL_C)
        terminal.until("ended")
        assert "Houses" not in terminal.screen


@pytest.mark.slow
def test_ctrl_c_quits_after_stray_reports_and_a_paste_that_never_ends(home):
    with Terminal(*HOT_SEAT) as terminal:
        terminal.until("roll the dice")
        terminal.send("\x1b[1;1:1A\x1b[48;24;80;0;0t\x1b[<35;9;9M\x1b[M#q!\x1b[200~qq" + CTRL_C)
        assert terminal.exit_status() == 0
    assert saved_history(home) == []
    assert b"\x1b[>" not in terminal.output


@pytest.mark.slow
def test_ctrl_c_quits_while_a_bot_waits_for_input(tmp_path):
    (bot := tmp_path / "asks.py").write_text("class Bot:\n def choose(self, game): return input()")
    with Terminal("play", "warriors", "--player", f"bot:{bot}", "--player", "Red") as terminal:
        terminal.until("Custom bot")
        terminal.read(0.3)
        terminal.send(CTRL_C)
        assert terminal.exit_status() == 0


@pytest.mark.slow
def test_a_signal_with_a_game_unsaved_says_so_and_fails(home):
    home.root.mkdir()
    home.saves.write_text("a file where the folder should be")
    with Terminal(*HOT_SEAT) as terminal:
        terminal.until("NOT SAVED")
        terminal.process.kill(signal.SIGTERM)
        assert terminal.exit_status() == 1
    assert b"brick-tui: NOT SAVED. The game could not be saved" in terminal.output


@pytest.mark.slow
@pytest.mark.parametrize("variable", ["LC_ALL", "LC_CTYPE"])
def test_utf8_mode_does_not_choose_ascii(variable):
    variables = {"LC_ALL": "", "LANG": "C", "PYTHONUTF8": "1", variable: "C.UTF-8"}
    with Terminal(*HOT_SEAT, **variables) as terminal:
        terminal.until("▀")
        assert not terminal.output.isascii()
