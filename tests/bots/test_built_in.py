"""The built-in bots and their hints. `python -m benchmarks.ladder` measures their strength."""

import gc
import weakref

import pytest

from brick_tui import load_ruleset
from brick_tui.bots import bot_seed, levels
from brick_tui.core.players import BOT_LEVELS
from brick_tui.games import GAMES
from brick_tui.lab.playout import Playout
from tests.bots.helpers import choice, hint
from tests.games.random_rules import RANDOM_RULES, cases, match_for
from tests.plain.helpers import run

QUICK = ["creep", "creep 0", "creep 1", "warriors-dragons", "warriors 0", "warriors 1"]
CASES = [
    pytest.param(case, marks=() if case in QUICK else pytest.mark.slow)
    for game in RANDOM_RULES
    for case in cases(game, 40)
]


@pytest.mark.parametrize("case", CASES)
def test_every_bot_and_hint_gives_a_legal_move_under_any_rules(case):
    match, random = match_for(case)
    while match.outcome is None and len(match.history) < (30 if match.rules.twisted else 120):
        legal = moves = match.legal_moves()
        if legal != ["roll"]:
            move, why = hint(match)
            moves = [move, *(choice(level, match) for level in BOT_LEVELS)]
            assert set(moves) <= set(legal)
            assert move == moves[-1] and why.endswith(".") and len(why) <= 80
        match.play(random.choice(moves))


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ["creep", "warriors-quick"])
def test_the_same_seed_plays_the_same_game_in_another_process(ruleset, monkeypatch):
    stories = []
    for hash_seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        told = run(f"play {ruleset} --player bot:hard --player bot:easy --seed 4").stdout
        stories.append(told[: told.index("Final score")])
    assert stories[0] == stories[1]


def test_a_bots_randomness_is_not_the_dice_seed():
    seeds = {bot_seed(seed, moves) for seed in range(30) for moves in range(30)}
    assert len(seeds) == 900 and seeds.isdisjoint(range(30))


@pytest.mark.parametrize("name", ["creep", "warriors-quick"])
def test_the_bots_let_go_of_rules_that_nobody_has_played_for_long(name):
    rules = load_ruleset(name)

    def played():
        engine = GAMES[rules.game].engine(rules, 2, 0, True)
        Playout(engine, [levels(rules.game)["normal"]] * 2, 1, 60).play()
        return weakref.ref(engine)

    first = played()
    for _ in range(40):
        played()
    gc.collect()
    assert first() is None
