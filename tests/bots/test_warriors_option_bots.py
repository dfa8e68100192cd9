"""The bots under Warriors' options. `python -m benchmarks.ladder` measures their strength."""

from random import Random

import pytest

from benchmarks.ladder import half_wins
from brick_tui import Match, load_ruleset
from brick_tui.bots import levels
from tests.bots.helpers import choice, hint
from tests.games.helpers import play, warriors
from tests.games.warriors_random_rules import heaviest, warriors_mix
from tests.lab.helpers import played, rules_of

BOTS = levels("warriors")
COUNTERS = {"archer": "knight", "knight": "wizard", "wizard": "archer"}
both_levels = pytest.mark.parametrize("level", ["normal", "hard"])


def share(rules, one, two, seeds):
    """Of the games that the first strategy plays from each seat, on the same dice."""
    engines = {seed: Match.new(rules, first=seed % 2).engine for seed in seeds}
    return sum(half_wins(engines[seed], (one, two), seed, 1000) for seed in seeds) / 4 / len(seeds)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("one", "two", "mixes", "least"), [("normal", "random", 80, 0.65), ("hard", "normal", 25, 0.53)]
)
def test_a_higher_level_wins_more_over_random_mixes(one, two, mixes, least):
    shares = [share(warriors_mix(Random(n)), BOTS[one], BOTS[two], [n]) for n in range(mixes)]
    assert sum(shares) / mixes >= least


def last_duel(mine, theirs, **settings):
    one, two = {"figures": mine, "tokens": 1}, {"figures": theirs, "tokens": 0}
    match = warriors(one, two, rules__end="battles", rules__battles=1, **settings)
    play(match, "pick 1, pick 1")
    return match


@both_levels
@pytest.mark.parametrize(("health", "move"), [(19, "strike"), (4, "heal")])
def test_healing_waits_until_none_of_it_is_wasted(level, health, move):
    match = last_duel(f"basic {health}", "basic 15", actions__heal={"tokens": 1, "amount": 8})
    assert choice(level, match) == move


@both_levels
def test_a_guard_goes_up_against_a_boost(level):
    sides = {"figures": "upgraded 9", "tokens": 1}, {"figures": "basic 12", "tokens": 1}
    match = warriors(*sides, actions__guard={"tokens": 1, "amount": 15})
    play(match, "pick 1, pick 1, boost")
    assert choice(level, match) == "guard"
    assert hint(match).why.startswith("It lifts your chance in this duel")


@both_levels
@pytest.mark.parametrize(("roll", "move"), [(1, "reroll"), (5, "keep")])
def test_only_a_poor_roll_is_thrown_again(level, roll, move):
    match = last_duel("basic 6", "basic 5", actions__reroll={"tokens": 1})
    play(match, f"roll {roll}")
    assert choice(level, match) == move


def drafted(one, two, **settings):
    sides = ({"figures": figures, "gold": 0} for figures in (one, two))
    return warriors(*sides, ruleset="warriors-draft", rules__opening_camp=False, **settings)


ARMY = "archer 11, wizard 12, knight 12"


@both_levels
@pytest.mark.parametrize(("theirs", "mine"), [(1, 3), (2, 1), (3, 2)])
def test_a_pick_counters_the_figure_that_the_other_side_sent(level, theirs, mine):
    match = drafted(ARMY, ARMY)
    play(match, f"pick {theirs}")
    assert choice(level, match) == f"pick {mine}"


@both_levels
def test_a_swap_brings_in_the_counter(level):
    match = drafted(
        ARMY, ARMY, actions__swap={"tokens": 1}, ranks__archer__bonus_against={"wizard": 6}
    )
    play(match, "pick 2, pick 1")
    assert choice(level, match) == "swap 3"


@both_levels
@pytest.mark.parametrize("theirs", COUNTERS)
def test_a_draft_answers_the_army_that_the_other_side_hired(level, theirs):
    match = Match.new(load_ruleset("warriors-draft"))
    play(match, ", ".join([f"recruit {theirs}"] * 3))
    assert choice(level, match) == f"recruit {COUNTERS[theirs]}"


def army_of(rank):
    def strategy(engine, state, random):
        in_camp = state.awaiting == "camp"
        return f"recruit {rank}" if in_camp else BOTS["normal"](engine, state, random)

    return strategy


@pytest.mark.parametrize(("rank", "counter"), COUNTERS.items())
def test_no_class_of_the_bundled_draft_dominates(rank, counter):
    assert share(load_ruleset("warriors-draft"), army_of(counter), army_of(rank), range(50)) > 0.6


@both_levels
def test_bots_that_play_alike_do_not_draw_for_ever(level):
    dice = {"dice__attack_faces": [5], "dice__multiplier_faces": [2]}
    rules = rules_of("warriors-short", rewards__loser_gold=0, rules__winnings=100, **dice)
    assert played(rules, (level, level), moves=5000).outcome


@pytest.mark.slow
def test_every_choice_gets_a_hint_under_the_heaviest_rules():
    match, random = Match.new(rules_of("warriors", **heaviest()), seed=1), Random(1)
    unseen = {"camp", "pick", "declare", "decide"}
    while unseen:
        legal, awaiting = match.legal_moves(), match.state.awaiting
        if awaiting in unseen:
            unseen.remove(awaiting)
            assert hint(match).move in legal
        match.play("done" if awaiting == "camp" else random.choice(legal))


def last_battle(mine, theirs, **settings):
    ranks = {"ranks__dragon": {"health": 60, "attack_dice": 2, "recruitable": True}}
    sides = {"figures": mine, "tokens": 2}, {"figures": theirs, "tokens": 0}
    match = warriors(*sides, rules__end="battles", rules__battles=1, **ranks, **settings)
    play(match, "pick 1, pick 1")
    return match


def test_hard_keeps_its_tokens_for_the_foe_on_which_they_gain_most():
    match = last_battle("upgraded 40, upgraded 40, upgraded 40", "basic 14, dragon 60")
    assert (choice("normal", match), choice("hard", match)) == ("boost", "strike")


def test_hard_does_not_keep_its_tokens_for_foes_that_are_nearly_down():
    match = last_battle("upgraded 25", "basic 14, basic 3, basic 3, basic 3", dice__explode_on=[6])
    assert choice("hard", match) == "boost"
