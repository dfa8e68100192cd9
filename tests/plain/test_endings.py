"""Signals, hang-ups and readers that leave or stall, with real processes."""

import os
import signal
import subprocess
import sys
import time

import pytest

from tests.plain.helpers import COMMAND, only_save
from tests.table.helpers import PATIENCE

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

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
        (lambda child: child.sendeof(), 0),
        (lambda child: child.sendintr(), 130),
        (lambda child: child.kill(signal.SIGTERM), 143),
    ],
    ids=["Ctrl+D", "Ctrl+C", "SIGTERM"],
)
def test_the_game_is_saved_however_it_is_left(child, end, status, home):
    end(child)
    child.expect(pexpect.EOF)
    assert child.before.splitlines()[-1].endswith(b"The game is saved.")
    assert child.wait() == status
    assert only_save(home).history == ["pick 2"]


def test_closing_the_terminal_ends_the_process(child, home):
    child.ptyproc.fileobj.close()
    deadline = time.monotonic() + PATIENCE
    while child.isalive():
        assert time.monotonic() < deadline
        time.sleep(0.02)
    assert only_save(home).history == ["pick 2"]


def test_a_reader_that_leaves_ends_the_game_quietly(piped, home):
    piped.stdout.close()
    piped.stdin.write(b"pick 3\n")
    assert (piped.wait(PATIENCE), piped.stderr.read()) == (0, b"")
    assert only_save(home).history == ["pick 2", "pick 3"]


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
