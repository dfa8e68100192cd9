"""What must hold at every move of Warriors, under random house rules."""

import pytest

from brick_tui.games.warriors.ledger import Ledger
from brick_tui.games.warriors.state import Clashed
from tests.games.random_rules import cases, match_for, random_moves

TWISTED = ("warriors-quest", "warriors-arena")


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


@pytest.mark.parametrize("case", [case for case in cases("warriors", 20) if case not in TWISTED])
def test_the_parts_of_a_blow_add_up_and_the_offers_are_the_legal_moves(case):
    match, random = match_for(case)
    engine = match.engine
    for _ in random_moves(match, random, 200):
        state = match.state
        for clash in (event for event in match.log.step(-1).events if isinstance(event, Clashed)):
            for blow, dealt in zip(clash.blows, clash.dealt, strict=True):
                whole = 0 if blow.parried or blow.too_late else blow.rolled + blow.bonus
                assert dealt == whole - blow.armour - blow.guard
        if state.awaiting == "declare":
            offers = engine.actions.offers(state.sides[state.seat])
            assert [offer.move for offer in offers if not offer.refusal] == match.legal_moves()
        elif state.awaiting == "camp":
            offers = engine.camp.offers(state.sides[state.seat], state.round == 1)
            open_to_it = {offer.move for offer in offers if not offer.refusal}
            assert {*open_to_it, "done"} == set(match.legal_moves())
