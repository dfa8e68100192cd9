"""The odds, against every roll played through the engine and against simulated play."""

from collections import Counter
from fractions import Fraction
from functools import cache, partial
from itertools import product
from math import sqrt
from random import Random

import pytest

from brick_tui.core.text import percent
from brick_tui.games.warriors.advice import duel_after
from brick_tui.games.warriors.odds import duel_odds, expected_damage
from brick_tui.games.warriors.state import Fainted
from tests.games.helpers import play, warriors
from tests.games.random_rules import match_for

THRIFTY = {"declare": "strike", "decide": "keep"}
DUELS = [
    ("upgraded 9", "basic 14", {}),
    ("upgraded 3", "upgraded 20", {}),
    ("superb 6", "superb 15", {"ranks__superb__enabled": True, "dice__attack_faces": [1, 2, 4]}),
    ("upgraded 7", "basic 12", {"ranks__upgraded__boost_extra_dice": 1}),
    ("upgraded 5", "basic 8", {"dice__attack_faces": [2, 2, 3], "dice__multiplier_faces": [1, 5]}),
]


def told(match, move):
    return match.game.odds(match.engine, match.state, move)


def declaring(mine, theirs, settings):
    one, two = ({"figures": f"{figure}, basic 20"} for figure in (mine, theirs))
    match = warriors(one, two, **settings)
    play(match, "pick 1, pick 1")
    return match


def duel(match, move):
    return duel_after(match.engine, match.state, move)


def ending(state):
    """The place in `Odds` of a duel that is over."""
    mine, theirs = (side.health[0] for side in state.sides)
    return 0 if mine else 2 if theirs else 1


def enumerated(engine, start):
    @cache
    def chances(state):
        if state.round > 1:
            return tuple(Fraction(place == ending(state)) for place in range(3))
        if not (dice := engine.dice_due(state)):
            return chances(engine.choose(state, "strike"))
        rolls = Counter(engine.roll(state, faces) for faces in product(*(d.faces for d in dice)))
        return tuple(
            sum(ways * chances(after)[place] for after, ways in rolls.items()) / rolls.total()
            for place in range(3)
        )

    return chances(start)


@pytest.mark.parametrize("move", ["boost", "strike"])
@pytest.mark.parametrize("figures", DUELS)
def test_a_duel_is_as_every_roll_makes_it(figures, move):
    match = declaring(*figures)
    exact = enumerated(match.engine, match.engine.choose(match.state, move))
    assert duel_odds(duel(match, move)) == pytest.approx(list(map(float, exact)), abs=1e-12)
    assert told(match, move).endswith(f"wins the duel {percent(float(exact[0]))}")


@pytest.mark.slow
@pytest.mark.parametrize("move", ["boost", "strike"])
@pytest.mark.parametrize("faces", [[1, 2, 3, 4, 5, 6], [0, 0, 3, 7]])
def test_a_duel_comes_out_so_in_play(faces, move):
    match = declaring("upgraded 17", "basic 20", {"dice__attack_faces": faces})
    engine, random, games, endings = match.engine, Random(1), 3000, Counter()
    for _ in range(games):
        state = engine.choose(match.state, move)
        while state.round == 1:
            dice = engine.dice_due(state)
            faces = [random.choice(die.faces) for die in dice]
            state = engine.roll(state, faces) if dice else engine.choose(state, "strike")
        endings[ending(state)] += 1
    for place, chance in enumerate(duel_odds(duel(match, move))):
        error = sqrt(chance * (1 - chance) / games)
        assert endings[place] / games == pytest.approx(chance, abs=3.5 * error)


def brute_force(engine, state, move):
    """The odds of the duel at hand if no more tokens are spent, by every roll on the engine."""
    seat = state.seat
    waiting, endings = {state: 1.0}, [0.0, 0.0, 0.0]

    @cache
    def following(state, move):
        if dice := engine.dice_due(state):
            rolls = [partial(engine.roll, state, f) for f in product(*(d.faces for d in dice))]
        else:
            rolls = [partial(engine.choose, state, move or THRIFTY[state.awaiting])]
        results = Counter()
        for roll in rolls:
            after = roll(events := [])
            fallen = {event.seat for event in events if isinstance(event, Fainted)}
            place = 1 if len(fallen) == 2 else 2 * (seat in fallen)
            results[place if fallen else after] += 1 / len(rolls)
        return results

    while sum(waiting.values()) > 1e-6:
        later = Counter()
        for each, chance in waiting.items():
            for after, odds in following(each, move).items():
                (endings if isinstance(after, int) else later)[after] += chance * odds
        waiting, move = later, None
    return endings


@pytest.mark.parametrize(
    "seed", [*range(4, 8), *(pytest.param(n, marks=pytest.mark.slow) for n in range(8, 28))]
)
def test_odds_are_exact_under_any_mix_of_options(seed):
    match, random = match_for(f"warriors {seed}")
    checked = 0
    while match.outcome is None and checked < 3:
        state, move = match.state, random.choice(match.legal_moves())
        both_known = state.awaiting == "pick" and state.seat != state.lead
        sides = [side for side in state.sides if side.active]
        ranks = [match.engine.fighter(side) for side in sides]
        few_dice = all(len(rank.boost_dice or rank.strike_dice) < 4 for rank in ranks)
        if (both_known or state.awaiting in THRIFTY) and few_dice and random.random() < 0.4:
            exact = brute_force(match.engine, state, move)
            assert duel_odds(duel(match, move)) == pytest.approx(exact, abs=2e-6)
            checked += 1
        match.play(move)


def test_a_figure_that_may_fall_to_a_first_blow_hits_less():
    match = declaring("upgraded 4", "basic 20", {"ranks__basic__strikes_first": True})
    assert expected_damage(duel(match, "strike")) == pytest.approx(3.5 / 2)


def test_a_roll_that_is_kept_is_set_against_one_that_is_known():
    match = declaring(
        "basic 9", "basic 9", {"rules__blows": "higher", "actions__reroll__tokens": 1}
    )
    play(match, "roll 4, keep, roll 3")
    assert told(match, "keep").startswith("hits 0.0,")
    assert told(match, "reroll").startswith(f"hits {(5 + 6) / 6:.1f},")


def test_a_boost_that_the_other_side_has_declared_counts():
    match = declaring("upgraded 20", "upgraded 12", {})
    play(match, "boost")
    lose = enumerated(match.engine, match.engine.choose(match.state, "strike"))[2]
    assert told(match, "strike").endswith(f"wins the duel {percent(float(lose))}")


def test_a_hit_counts_only_the_health_that_is_there():
    match = declaring("upgraded 9", "basic 10", {})
    hits = [min(10, one * two) for one, two in product(range(1, 7), repeat=2)]
    assert expected_damage(duel(match, "boost")) == pytest.approx(sum(hits) / 36)
    assert told(match, "boost").startswith(f"hits {sum(hits) / 36:.1f},")
    assert told(match, "strike").startswith("hits 3.5,")


def test_a_pick_is_set_against_the_figure_picked_or_else_the_strongest():
    figures = {"figures": "basic 1, upgraded 40"}
    match = warriors(figures, figures)
    assert told(match, "pick 1") == "wins 0%, loses 100% against their strongest"
    play(match, "pick 1")
    assert told(match, "pick 2") == "wins 100%, loses 0% in this duel"


def test_an_even_duel_looks_even():
    assert told(warriors(), "pick 1") == "wins 38%, loses 38% against their strongest"


def test_a_pick_that_could_boost_gives_both_chances():
    match = warriors({"figures": "upgraded 7"}, {"figures": "basic 20"})
    before = told(match, "pick 1")
    play(match, "pick 1, pick 1")
    plain, boosted = (told(match, move).split()[-1] for move in ("strike", "boost"))
    assert before.startswith(f"wins {plain}, ") and before.endswith(f"; boosted, wins {boosted}")


def test_a_duel_too_large_to_count_says_so_and_still_gets_a_hint():
    settings = {
        "dice__attack_faces": [0] * 99 + [1],
        "ranks__basic__health": 1000,
        "ranks__upgraded__health": 1000,
    }
    match = declaring("upgraded 1000", "basic 1000", settings)
    assert told(match, "strike") == "too many ways to count"
    assert match.game.hint(match.engine, match.state, Random(1)).move in ("boost", "strike")
