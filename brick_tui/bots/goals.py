"""The counters on which a twist's `win` hangs, so that a bot can tell progress towards it."""

from collections.abc import Iterator

from brick_tui.twists import PLAYER, Order, Test, TwistRules, read_condition, read_effect
from brick_tui.twists.syntax import spelt

WHOLE_WAY = 1.5  # what it is worth to bring a counter from its start to where the game ends


def goal_prices(rules: TwistRules) -> dict[str, float]:
    """By counter, what one more is worth to whoever has it."""
    return {
        key: price
        for twist in rules.twists.values()
        for effect in map(read_effect, twist.do)
        if isinstance(effect, Order) and effect.verb == "win"
        for line in twist.if_
        for test in read_condition(line).tests
        for key, price in _priced(rules, test, effect.words[0])
    }


def _priced(rules: TwistRules, test: Test, winner: str) -> Iterator[tuple[str, float]]:
    """Each counter that a test sets against a number."""
    target = int(not test.negated) if test.right is None else test.right.first
    if not isinstance(target, int) or test.left.sign not in ("", "+") or test.sign == "!=":
        return
    for reading in test.left.readings:
        holder, _, name = reading.rpartition(".")
        for key, counter in rules.counters.items():
            way = target + {">": 1, "<": -1}.get(test.sign, 0) - counter.start
            is_shared = winner in ("everyone", "nobody")
            if way and name == spelt(key) and (is_shared or counter.on == PLAYER):
                yield key, WHOLE_WAY / way * (1 if winner in ("everyone", holder) else -1)
