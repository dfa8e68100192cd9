"""Moves, prompts and highlights in players' words."""

from dataclasses import replace

import pytest

from brick_tui import load_ruleset
from brick_tui.core.players import Look
from brick_tui.games.warriors.ledger import Ledger
from brick_tui.games.warriors.wording import traits
from tests.games.helpers import begin_at, play, warriors
from tests.games.random_rules import cases, match_for, random_moves


def named(match):
    ann, ben = match.players
    match.players = replace(ann, figures=(Look("Pip"), Look("Bo"))), ben
    return match


def said(match):
    say = match.game.say_move
    return [say(match.engine, match.state, move, match.players) for move in match.legal_moves()]


def camp():
    side = {"figures": "basic 12, hatchling 8", "gold": 100, "tribute": 2}
    match = warriors(side, ruleset="warriors-dragons", ranks__dragon__name="ice dragon")
    return named(begin_at(match, {"awaiting": "camp", "battle": 2}))


def test_camp_speaks_of_figures_and_ranks_by_their_names():
    match = camp()
    assert said(match) == [
        "Promote Pip to a knight",
        "Promote Bo to an ice dragon",
        "Recruit a squire",
        "Leave the camp",
    ]
    ledger = Ledger(match.state)
    match.play("promote 2 dragon")
    ledger.record(2, match.log.step(-1).events)
    assert match.tell(match.log.step(-1)) == ["Ann promotes Bo to an ice dragon."]
    assert ledger.entries[-1] == (2, 0, "ice dragon 2", -100, 0, 2, "ice dragon")


def test_a_turn_speaks_of_each_action_and_its_price():
    side = {"figures": "upgraded 9, basic 12"}
    match = named(warriors(side, {"tokens": 0}, ruleset="warriors-dragons"))
    assert said(match) == ["Send in Pip", "Send in Bo"]
    play(match, "pick 1, pick 1")
    assert said(match) == [
        "Boost Pip for 1 token",
        "Guard Pip for 1 token",
        "Heal Pip for 1 token",
        "Swap in Bo for 1 token",
        "Just strike with Pip",
    ]
    play(match, "strike, roll 6")
    assert match.game.prompt(match.engine, match.state) == "roll 1 more attack die."
    play(match, "roll 2")
    assert said(match) == ["Keep the 8", "Roll again for 1 token"]
    assert match.game.prompt(match.engine, match.state).startswith('"keep" your 8, or "reroll"')


def test_plain_text_says_what_sets_a_rank_apart():
    match = warriors(ruleset="warriors-draft")
    lines = match.game.describe(match.engine, match.state, match.players)
    assert "Rank archer: health 11, +1 on wizard, strikes first." in lines
    assert "  recruit archer: 50 gold." in lines
    wizard = match.engine.ranks[list(load_ruleset("warriors-draft").ranks).index("wizard")]
    assert traits(match.engine, wizard) == ["rolls 0 to 8", "+1 on knight"]


def test_highlights_name_the_biggest_hit_and_the_best_figure():
    one, two = {"figures": "upgraded 9"}, {"figures": "basic 20, basic 1, basic 20"}
    match = named(warriors(one, two, rewards__knockout_tribute=0))
    assert match.game.highlights(match.engine, [], match.players) == []
    play(match, "pick 1, pick 1, boost, roll 5 6, roll 4, pick 2, pick 1, strike, roll 3, roll 1")
    events = [event for step in match.log.steps() for event in step.events]
    assert match.game.highlights(match.engine, events, match.players) == [
        ("Biggest hit", 0, "Pip dealt 30"),
        ("Best figure", 0, "Pip made 2 knockouts"),
        ("Closest call", 0, "Pip won a duel with 2 health left"),
    ]


@pytest.mark.parametrize("case", cases("warriors", 15))
def test_every_move_has_words_of_its_own_and_every_event_is_told(case):
    match, random = match_for(case)
    for _ in random_moves(match, random, 120):
        step = match.log.step(-1)
        assert len(match.tell(step)) == len(step.events) or match.rules.twisted
        assert len(set(said(match))) == len(match.legal_moves())
