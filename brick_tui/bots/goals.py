"""The counters on which a twist's `win` hangs, so that a bot can tell progress towards it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from brick_tui.twists import Order, Phrasebook, Test, read_condition, read_effect
from brick_tui.twists.memory import TABLE
from brick_tui.twists.syntax import spelt

WHOLE_WAY = 1.5  # what it is worth to bring a counter from its start to where the game ends


class Goals:
    def __init__(self, book: Phrasebook) -> None:
        rules = book.rules
        self._counters = rules.counters
        self._prices: dict[str, float] = defaultdict(float)
        for twist in rules.twists.values():
            tests = [test for line in twist.if_ for test in read_condition(line).tests]
            for effect in map(read_effect, twist.do):
                if isinstance(effect, Order) and effect.verb == "win":
                    for test in tests:
                        self._prices.update(self._priced(test, effect.words[0]))

    def _priced(self, test: Test, winner: str) -> Iterator[tuple[str, float]]:
        """Each counter that a test sets against a number, and what one more is worth."""
        target = int(not test.negated) if test.right is None else test.right.first
        if not isinstance(target, int) or test.left.sign not in ("", "+") or test.sign == "!=":
            return
        for reading in test.left.readings:
            holder, _, name = reading.rpartition(".")
            for key, counter in self._counters.items():
                way = target + {">": 1, "<": -1}.get(test.sign, 0) - counter.start
                is_shared = winner in ("everyone", "nobody")
                if way and name == spelt(key) and (is_shared or counter.on == "player"):
                    yield key, WHOLE_WAY / way * (1 if winner in ("everyone", holder) else -1)

    def added_to(self, worths: Sequence[float], state: Any) -> Sequence[float]:
        if not self._prices:
            return worths
        worths = list(worths)
        for (on, thing), held in state.memory.counts.items():
            gain = sum(self._prices[key] * (held[key] - self._counters[key].start) for key in held)
            for seat in range(len(worths)) if on == TABLE else (thing,) if on == "player" else ():
                worths[seat] += gain
        return worths


goals_of = lru_cache(32)(Goals)
