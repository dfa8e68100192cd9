"""The built-in bots and their hints. `python -m benchmarks.ladder` measures their strength."""

from random import Random

import pytest

from brick_tui import load_ruleset
from brick_tui.bots import ask_bot, ask_hint, bot_seed, levels
from brick_tui.core.players import BOT_LEVELS
from brick_tui.games.creep.bots.hard import plan_turn
from tests.games.helpers import creep, play, warriors
from tests.games.random_rules import RANDOM_RULES, random_match
from tests.games.test_random_play import BUNDLED
from tests.lab.helpers import report_of, rules_of
from tests.plain.helpers import run

CASES = BUNDLED + [f"{game} {seed}" for game in RANDOM_RULES for seed in range(40)]


def choice(level, match):
    return ask_bot(levels(match.game.key)[level], match.engine, match.state, 1)


def hint(match):
    return ask_hint(match.engine, match.state, 1)


@pytest.mark.parametrize("case", CASES)
def test_every_bot_and_hint_gives_a_legal_move_under_any_rules(case):
    random = Random(case)
    rules = load_ruleset(case) if case in BUNDLED else RANDOM_RULES[case.split()[0]](random)
    match = random_match(rules, random)
    while match.outcome is None and len(match.history) < 120:
        legal = moves = match.legal_moves()
        if legal != ["roll"]:
            move, why = hint(match)
            moves = [move, *(choice(level, match) for level in BOT_LEVELS)]
            assert set(moves) <= set(legal)
            assert move == moves[-1] and why.endswith(".") and len(why) <= 64
        match.play(random.choice(moves))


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


@pytest.mark.parametrize(
    ("ruleset", "bots", "games", "least"),
    [
        ("creep", ("normal", "random"), 100, 0.9),
        ("creep", ("normal", "easy"), 100, 0.6),
        ("creep", ("hard", "easy"), 40, 0.6),
        ("warriors", ("normal", "random"), 500, 0.75),
        ("warriors", ("normal", "easy"), 500, 0.6),
        ("warriors-short", ("hard", "easy"), 40, 0.5),
    ],
)
def test_a_higher_level_wins_more(ruleset, bots, games, least):
    assert report_of(rules_of(ruleset), bots, games).players[0].estimate.low > least


@pytest.mark.parametrize("victory", ["battles", "gold", "knockouts"])
def test_hard_holds_its_own_under_every_victory_condition(victory):
    rules = rules_of("warriors-short", rules__victory=victory, rules__winnings=400)
    assert report_of(rules, ("hard", "normal"), 100).players[0].estimate.value > 0.45


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_four_bots_finish_a_game_of_last_standing(level):
    report = report_of(rules_of("creep"), [level] * 4, games=4, max_turns=250)
    assert report.unfinished == 0


def test_hard_shares_out_its_dice_for_two_attacks():
    match = creep("As..@..B\nXXXX@XXX\nXXXX.XXX", [1, 2, 4], blocks=[8, 20])
    assert [step.verb for step in plan_turn(match.engine, match.state)].count("attack") == 2


def test_hard_clears_its_doorstep_when_it_cannot_attack():
    match = creep("A..@......s..@....B", [4], blocks=[1, 15], pile=0)
    assert hint(match) == ("walk 4 d1 h1", "It takes a creeper away from your house.")


def test_a_hint_says_what_its_move_leads_to():
    match = creep("As@....B", [2, 3])
    move, why = hint(match)
    assert why == "From there it can hit house B this turn."
    match.play(move)
    assert hint(match).why == "It takes 2.7 blocks on average."


def last_camp(victory):
    rich = {"figures": "basic 20", "gold": 90, "reserve": 0}
    poor = {"figures": "basic 1", "gold": 0, "reserve": 0}
    rewards = {"rewards__winner_gold": 10, "rewards__loser_gold": 0}
    match = warriors(
        rich, poor, ruleset="warriors-quick", rules__battles=2, rules__victory=victory, **rewards
    )
    play(match, "pick 1, pick 1, roll 1, roll 1")
    return match


def test_hard_spends_for_the_victory_condition_in_force():
    assert choice("hard", last_camp("battles")) == "recruit"
    match = last_camp("gold")
    match.log.states[-1] = match.engine.restore(_with_enemy_gold(match.position(), 70))
    assert hint(match) == ("done", "Gold wins this game, and nothing here would pay for itself.")


def _with_enemy_gold(position, gold):
    position["sides"][1]["gold"] = gold
    return position


@pytest.mark.parametrize(("health", "move"), [(1, "strike"), (20, "boost")])
def test_hard_keeps_a_token_that_would_be_wasted(health, move):
    mine = {"figures": "upgraded 12, basic 20", "tokens": 1}
    match = warriors(mine, {"figures": f"basic {health}, basic 20"}, ruleset="warriors-quick")
    play(match, "pick 1, pick 1")
    assert choice("hard", match) == move
