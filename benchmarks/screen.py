"""The app beside a bare Textual app, each in an 80x24 pseudo-terminal: start, keys and idling."""

import compileall
import os
import select
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pexpect
import psutil

import brick_tui
from brick_tui import Match, load_ruleset

STARTS, KEYS, IDLE_SECONDS = 21, 200, 10
FRAME_ENDS = 0.002  # a frame is whole when nothing more has come for this long
BETWEEN_KEYS = 0.06
BARE = [str(Path(__file__).with_name("bare_app.py"))]
GAME = ["-m", "brick_tui"]
RIGHT, ENTER = b"\x1b[C", b"\r"


@contextmanager
def running(arguments, home):
    """Yields the process, and the seconds that its first whole frame took."""
    variables = os.environ | {"BRICK_TUI_HOME": home, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    started = time.perf_counter()
    process = pexpect.spawn(sys.executable, arguments, dimensions=(24, 80), env=variables)
    try:
        seen = b""
        while b"help" not in seen:
            seen += os.read(process.child_fd, 1 << 16)
        yield process, time.perf_counter() - started
    finally:
        process.close(force=True)


def last_output(process, patience):
    """When the last byte of the next burst of output came, or `None` if none did."""
    last = None
    while select.select([process.child_fd], [], [], FRAME_ENDS if last else patience)[0]:
        os.read(process.child_fd, 1 << 16)
        last = time.perf_counter()
    return last


def first_frames(cases, home):
    times = {name: [] for name in cases}
    for _ in range(STARTS):
        for name, arguments in cases.items():
            with running(arguments, home) as (_, seconds):
                times[name].append(seconds)
    return {name: statistics.median(seconds) for name, seconds in times.items()}


def repaints(cases, home):
    """Each app's waits, and its processor time for a key.

    The apps take turns at each key, so that a busy moment slows them all alike.
    """
    times = {name: [] for name in cases}
    with ExitStack() as stack:
        processes = {}
        for name, (arguments, opening, _) in cases.items():
            processes[name], _ = stack.enter_context(running(arguments, home))
            os.write(processes[name].child_fd, opening)
            while last_output(processes[name], 0.5):
                pass
        before = {name: processor_time(process) for name, process in processes.items()}
        for _ in range(KEYS):
            for name, process in processes.items():
                pressed = time.perf_counter()
                os.write(process.child_fd, cases[name][2])
                times[name].append(last_output(process, 5) - pressed)
                while last_output(process, BETWEEN_KEYS):  # odds follow in a frame of their own
                    pass
        used = {name: (processor_time(processes[name]) - before[name]) / KEYS for name in cases}
    return times, used


def processor_time(process):
    return sum(psutil.Process(process.pid).cpu_times()[:2])


def idle_share(arguments, home):
    with running(arguments, home) as (process, _):
        while last_output(process, 1):
            pass
        watched = psutil.Process(process.pid)
        watched.cpu_percent()
        time.sleep(IDLE_SECONDS)
        return watched.cpu_percent()


def report(title, figures):
    print(title)
    for name, seconds in figures.items():
        print(f"  {name:<22}{1000 * seconds:7.1f} ms {seconds / figures['bare app']:6.2f}x")


def main():
    compileall.compile_dir(Path(brick_tui.__file__).parent, quiet=1)  # as installing it does
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text('{"speed": "off"}')
        Path(home, "saves").mkdir()
        Match.new(load_ruleset("creep")).save(Path(home, "saves", "waiting.json"))
        people = ["--player", "Red", "--player", "Blue", "--seed", "96"]
        creep = [*GAME, "play", "creep", *people, "--set", "setup.blocks=200"]
        warriors = [*GAME, "play", "warriors", *people]
        starts = {
            "bare app": BARE,
            "menu": GAME,
            "a Creep table": creep,
            "a Warriors table": warriors,
        }
        report(f"First frame, median of {STARTS}", first_frames(starts, home))
        keys = {
            "bare app": (BARE, b"", RIGHT),
            "Creep, cursor": (creep, ENTER + b"4" + ENTER, b"\t"),
            "Creep, playing": (creep, b"", ENTER),
            "Warriors, playing": (warriors, b"", ENTER),
        }
        waits, used = repaints(keys, home)
        for title, place in (("median", 9), ("95th percentile", 18)):
            figures = {name: statistics.quantiles(one, n=20)[place] for name, one in waits.items()}
            report(f"Key to repaint, {title} of {KEYS}", figures)
        report("Processor time for a key", used)
        print(f"An idle table uses {idle_share(creep, home):.1f}% of a core")


if __name__ == "__main__":
    main()
