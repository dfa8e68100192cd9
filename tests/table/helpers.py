import asyncio
from functools import wraps

from brick_tui import Match, SaveError
from brick_tui.rulesets import Rulesets
from brick_tui.storage.home import find_home
from brick_tui.table import Table

PATIENCE = 60  # seconds, reached only when a test is failing


def runs(test):
    """Run an async test in a loop of its own."""

    @wraps(test)
    def run(*arguments, **options):
        asyncio.run(asyncio.wait_for(test(*arguments, **options), PATIENCE))

    return run


async def until(condition):
    while not condition():
        await asyncio.sleep(0.002)


class Slot:
    """Keeps each saved history, and can be made to fail."""

    def __init__(self):
        self.saved = []
        self.full = False
        self.closed = 0

    def prepare(self, match):
        history = match.history

        def write():
            if self.full:
                raise SaveError("The disk is full.")
            self.saved.append(history)

        return write

    def close(self):
        self.closed += 1


async def open_table(ruleset, players, manual_dice=False, first=0, settings=None, **options):
    """A started table, with its `slot` and the `updates` that it has told."""
    rules = Rulesets(find_home()).load(ruleset, settings or {})
    match = Match.new(rules, players, 7, first, manual_dice=manual_dice)
    slot = Slot()
    table = Table(match, slot, **options)
    table.slot, table.updates = slot, []
    table.watch(table.updates.append)
    table.start()
    await table.settled()
    return table


async def play(chair, moves):
    for move in moves.split(","):
        await chair.play(move)
        await chair.table.settled()


def told(table, kind):
    return [update for update in table.updates if isinstance(update, kind)]
