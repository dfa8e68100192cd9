"""Real processes, killed as they save."""

import signal
import subprocess
import sys
import time
from random import Random

import pytest

from brick_tui import Match, SaveError
from brick_tui.rulesets import with_settings
from brick_tui.storage.saves.results import Results
from tests.saves.games import rules, store

# Plays at a real table, printing the number of moves as each is made, before it is saved.
PLAYER = """
import asyncio, os, signal, sys
from brick_tui.storage.home import find_home
from brick_tui.storage.saves import SaveFolder
from brick_tui.table import Chair, Table

def die_at(call):
    name, _, nth = call.partition(" ")
    real, calls = getattr(os, name), []
    def dying(*arguments):
        calls.append(1)
        if len(calls) == int(nth):
            os.kill(os.getpid(), signal.SIGKILL)
        return real(*arguments)
    setattr(os, name, dying)

async def main():
    match, slot, notices = SaveFolder(find_home()).open()
    assert not notices
    if sys.argv[1:]:
        die_at(sys.argv[1])
    table = Table(match, slot)
    table.watch(lambda update: print(len(match.history), flush=True))
    table.start()
    while match.outcome is None:
        await Chair(table).play(match.legal_moves()[0])
    await asyncio.sleep(600)

asyncio.run(main())
"""


def long_game():
    """Too long to end before it is killed, however busy the machine."""
    return Match.new(with_settings(rules("warriors"), {"rules.winnings": 20_000}), seed=7)


def player(*arguments):
    return subprocess.Popen([sys.executable, "-c", PLAYER, *arguments], stdout=subprocess.PIPE)


def check_after_kill(folder, process, path, printed=b""):
    made = int((printed + process.stdout.read()).split()[-1])
    assert process.wait() == (1 if sys.platform == "win32" else -signal.SIGKILL)
    match, slot, notices = folder.open(path)  # which a stale lock would refuse
    slot.close()
    assert notices == []
    assert made - 1 <= len(match.history) <= made
    assert len(Match.load(folder.paths.backup(path)).history) >= made - 2
    if sys.platform != "win32":  # where they go after an hour
        assert len(list(folder.home.root.rglob("*.tmp"))) <= 1


def test_a_kill_at_any_instant_leaves_a_save_at_most_one_move_old(folder):
    path = store(folder, long_game())
    random = Random(1)
    for _ in range(5):
        with player() as process:
            printed = process.stdout.readline()
            time.sleep(random.uniform(0, 0.02))
            process.kill()
            check_after_kill(folder, process, path, printed)


@pytest.mark.posix
@pytest.mark.slow
def test_kills_inside_the_writes_leave_no_pile_of_files(folder):
    path = store(folder, long_game())
    for call in ("fsync 3", "replace 3", "replace 4"):  # unsynced, the save, its backup
        with player(call) as process:
            check_after_kill(folder, process, path)
        assert list(folder.home.root.rglob("*.tmp"))


def test_another_process_cannot_take_a_save_in_play(folder):
    path = store(folder, long_game())
    with player() as process:
        try:
            process.stdout.readline()
            with pytest.raises(SaveError, match="another window"):
                folder.open(path)
        finally:
            process.kill()


@pytest.mark.slow
def test_processes_that_finish_together_are_all_recorded(home):
    script = (
        "from brick_tui import Match, load_ruleset\n"
        "from brick_tui.storage.home import find_home\n"
        "from brick_tui.storage.saves import results\n"
        "from brick_tui.storage import locks\n"
        "locks._WAIT_SECONDS = 60\n"
        "rules = load_ruleset('creep')\n"
        "print(flush=True); input()\n"
        "for _ in range(15):\n"
        "    match = Match.new(rules, ['Red', 'Blue']); match.play('resign 1')\n"
        "    results.Results(find_home()).add(results.result_of(match))\n"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    processes = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(2)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in processes:
        process.communicate()
    assert len(Results(home).all()) == 30
