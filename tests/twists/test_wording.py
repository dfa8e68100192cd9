"""The cookbook's examples work and are said as it shows, and the story tells what changed."""

import re
from random import Random

import pytest

from brick_tui import load_ruleset
from brick_tui.games import GAMES, phrasebook
from brick_tui.twists import Twist, twists_of
from scripts import make_twists_page as pages
from tests.games.helpers import play
from tests.games.random_rules import random_match, random_moves
from tests.twists.helpers import game, story

COOKBOOK = pages.COOKBOOK.read_text(encoding="utf-8")
EXAMPLES = {
    re.search(r"twists\.(.*)]", each[1])[1]: each for each in pages.EXAMPLE.finditer(COOKBOOK)
}


def test_the_pages_are_current():
    assert len(EXAMPLES) == COOKBOOK.count("```toml")
    assert pages.cookbook() == COOKBOOK, "Run python -m scripts.make_twists_page."
    assert pages.reference() == pages.REFERENCE.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_loads_without_a_warning_and_each_of_its_twists_acts(name):
    rules, random = pages.example_rules(EXAMPLES[name]), Random(1)
    assert not [*GAMES[rules.game].problems(rules), *GAMES[rules.game].warnings(rules)]
    idle = {key for key, twist in rules.twists.items() if not twist.forbid} | {*rules.cards}
    for _ in range(30):
        match = random_match(rules, random)
        list(random_moves(match, random, 400))
        idle -= {acts.key for acts in twists_of(match.engine).acted(match.state) if acts.times}
        if not idle:
            break
    assert not idle


def test_the_story_says_what_a_twist_changed(tmp_path):
    match = game(
        tmp_path,
        """
        counters.berries.start = 3
        counters.hat.most = 1
        counters.secret.show = false
        twists.hello = { when = "start", say = "[b]{me}[/b] waves {0}.", do = "me.secret = 1" }
        [twists.swap]
        when = "action"
        cost = { berries = 1 }
        for = "chosen rival"
        die = [1, 6]
        needs = [6]
        do = ["it.blocks -= me.die", "it.hat = 1", "add 2"]
        """,
    )
    play(match, "roll 1 1 1 1, use swap, choose C, roll 1, use swap, choose C, roll 6")
    assert story(match) == (
        "Hello! [b]Ann[/b] waves {0}. Ann rolls 1 1 1 1. Swap! Ann pays 1 berry. "
        "Swap: Ann rolls 1. No luck. Swap! Ann pays 1 berry. Swap: Ann rolls 6. "
        "Swap! Ben loses 6 blocks (now 2), gets the hat badge and Ann gets an extra 2."
    )


def test_a_win_is_said_of_the_player_even_where_me_is_also_a_fighter():
    sentence = phrasebook(load_ruleset("warriors")).sentence(Twist(when="knockout", do="win me"))
    assert sentence.endswith(", you win the game.")
