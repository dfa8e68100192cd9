"""Signals, hang-ups and readers that leave or stall, with real processes."""

import os
import signal
import subprocess
import time

import pytest

from tests.plain.helpers import COMMAND, only_save
from tests.table.helpers import PATIENCE

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.posix
slow = pytest.mark.slow  # each case starts a process

PLAY = [*COMMAND, "play", "warriors", "--player", "Ann", "--player", "Ben"]


@pytest.fixture
def child():
    """A game on a dumb terminal, where plain mode is the default, after its first move."""
    environment = os.environ | {"TERM": "dumb"}
    with pexpect.spawn(PLAY[0], PLAY[1:], env=environment, timeout=PATIENCE) as child:
        child.expect("Ann: pick")
        assert b"\x1b" not in child.before
        child.sendline("pick 2")
        child.expect("Ben: pick")
        yield child


@pytest.fixture
def piped():
    pipe = subprocess.PIPE
    with subprocess.Popen(PLAY, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0) as process:
        process.stdin.write(b"pick 2\n")
        while not (line := process.stdout.readline()).startswith(b"Ben: pick"):
            assert line
        yield process
        process.kill()


@pytest.mark.parametrize(
    ("end", "status"),
    [
        pytest.param(lambda child: child.sendeof(), 0, marks=slow),
        (lambda child: child.sendintr(), 130),
        pytest.param(lambda child: child.kill(signal.SIGTERM), 143, marks=slow),
    ],
    ids=["Ctrl+D", "Ctrl+C", "SIGTERM"],
)
def test_the_game_is_saved_however_it_is_left(child, end, status, home):
    end(child)
    child.expect(pexpect.EOF)
    assert child.before.splitlines()[-1].endswith(b"The game is saved.")
    assert child.wait() == status
    assert only_save(home).history == ["pick 2"]


@slow
def test_closing_the_terminal_ends_the_process(child, home):
    child.ptyproc.fileobj.close()
    deadline = time.monotonic() + PATIENCE
    while child.isalive():
        assert time.monotonic() < deadline
        time.sleep(0.02)
    assert only_save(home).history == ["pick 2"]


@slow
def test_a_reader_that_leaves_ends_the_game_quietly(piped, home):
    piped.stdout.close()
    piped.stdin.write(b"pick 3\n")
    assert (piped.wait(PATIENCE), piped.stderr.read()) == (0, b"")
    assert only_save(home).history == ["pick 2", "pick 3"]


@slow
def test_a_reader_that_stalls_does_not_hold_off_a_signal(piped, home):
    piped.stdin.write(b"rules\n" * 1000)
    _wait_until_full(piped.stdout)
    piped.terminate()
    assert (piped.wait(PATIENCE), piped.stderr.read()) == (143, b"")
    assert only_save(home).history == ["pick 2"]


def _wait_until_full(pipe):
    import fcntl
    import termios

    waiting, before = b"", None
    while waiting != before or not any(waiting):
        time.sleep(0.1)
        before, waiting = waiting, fcntl.ioctl(pipe, termios.FIONREAD, bytes(4))


def break_disk(home):
    """Nothing can be saved until the result is called, even by root."""
    aside = home.saves.rename(home.root / "aside")
    home.saves.touch()

    def mend():
        home.saves.unlink()
        aside.rename(home.saves)

    return mend


def lose_a_move(child, home):
    child.sendline("board")  # it is read once the last move is on disk
    child.expect("Ben: pick")
    mend = break_disk(home)
    child.sendline("pick 3")
    child.expect("Warning: The game could not be saved")
    return mend


@slow
@pytest.mark.parametrize("keys", ["quit\n", "\x04", "\x03"], ids=["quit", "Ctrl+D", "Ctrl+C"])
def test_leaving_an_unsaved_game_asks_and_tries_again(child, home, keys):
    mend = lose_a_move(child, home)
    for typed in (keys, "\n"):
        child.send(typed)
        child.expect("Not everything is saved")
    mend()
    child.sendline("")
    child.expect("Everything is saved now")
    assert child.wait() == (130 if keys == "\x03" else 0)
    assert only_save(home).history == ["pick 2", "pick 3"]


@slow
@pytest.mark.parametrize(("keys", "status"), [("quit\n", 1), ("\x04", 1), ("\x03", 130)])
def test_leaving_all_the_same_is_a_failure(child, home, keys, status):
    lose_a_move(child, home)
    child.sendline("quit")
    child.expect("Not everything is saved")
    child.send(keys)
    child.expect("Leaving without saving")
    assert child.wait() == status


@pytest.mark.parametrize(
    ("end", "status"),
    [
        (lambda process: process.stdin.write(b"quit\n"), 1),
        (lambda process: process.stdin.close(), 1),
        (lambda process: process.terminate(), 143),
    ],
    ids=["quit", "end of input", "SIGTERM"],
)
@slow
def test_with_nobody_to_ask_an_unsaved_game_is_a_warning_and_a_failure(piped, home, end, status):
    piped.stdin.write(b"board\n")
    while not piped.stdout.readline().startswith(b"Ben: pick"):
        pass
    break_disk(home)
    piped.stdin.write(b"pick 3\n")
    while not piped.stdout.readline().startswith(b"Warning"):
        pass
    end(piped)
    assert piped.wait(PATIENCE) == status
    assert b"could not be saved" in piped.stderr.read()
    assert b"is saved" not in piped.stdout.read()


@slow
@pytest.mark.parametrize("bell", [True, False])
def test_the_bell_rings_when_the_move_comes_back(home, bell):
    home.root.mkdir()
    home.settings.write_text(f'{{"bell": {str(bell).lower()}}}')
    arguments = [*COMMAND[1:], "play", "warriors", "--plain"]
    with pexpect.spawn(COMMAND[0], arguments, timeout=PATIENCE) as child:
        child.send("pick 1\nquit\n")
        assert child.read().count(b"\a") == bell
