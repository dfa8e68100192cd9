"""What must hold at every move of Warriors, under random house rules."""

import pytest

from brick_tui.games.warriors.ledger import Ledger
from tests.games.random_rules import cases, match_for, random_moves


@pytest.mark.parametrize("case", cases("warriors", 20))
def test_gold_is_accounted_for(case):
    match, random = match_for(case)
    ledger = Ledger(match.state)
    for _ in random_moves(match, random, 800):
        step = match.log.step(-1)
        ledger.record(step.before.battle, step.events)
        for seat, side in enumerate(match.position()["sides"]):
            entries = [entry for entry in ledger.entries if entry.seat == seat]
            assert sum(entry.change for entry in entries) == side["gold"]
            won = [entry.change for entry in entries if entry.what.endswith("battle")]
            assert sum(won) == side["winnings"]
            for held in ("gold", "tokens", "tribute"):
                assert 0 <= side[held] <= getattr(match.rules.limits, held)
