"""Warriors rules that use every option, for the tests of its screens."""

from tests.ui import positions

EVERYTHING = {
    "actions.guard": {"tokens": 1, "amount": 3},
    "actions.heal": {"tokens": 1, "amount": 5},
    "actions.swap.tokens": 1,
    "actions.reroll.tokens": 1,
    "dice.explode_on": [5],
    "setup.tokens": 5,
    "rewards.faint_tokens": 2,
    "rewards.survivor_heal": 2,
    "rewards.loser_tribute": 1,
    "ranks.archer": {"health": 9, "strikes_first": True, "bonus_against": {"dragon": 2}},
    "ranks.archer.recruitable": True,
    "ranks.archer.gold": 40,
    "ranks.dragon": {"health": 20, "armour": 1},
    "seat.1.figures": ["archer", "basic"],
    "seat.2.figures": ["dragon", "basic"],
}


MANY_RANKS = {
    f"ranks.rank-{n}": {"health": 9, "recruitable": True, "promoted_from": ["basic"], "gold": n}
    for n in range(1, 10)
} | {"rules.opening_camp": True, "setup.gold": 100}


def duel(*moves, settings=EVERYTHING):
    """With real dice, once both sides have picked their first figure."""
    match = positions.new("warriors-quick", settings=settings, manual_dice=True, first=0)
    for move in ("pick 1", "pick 1", *moves):
        match.play(move)
    return match
