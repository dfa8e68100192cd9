from random import Random

import pytest

from brick_tui import Match
from brick_tui.bots.rivals import last_attacker, strategy_for
from brick_tui.core import rivals
from brick_tui.core.players import Player
from brick_tui.core.rivals import RIVALS
from brick_tui.games import GAMES
from brick_tui.match.remarks import remarks
from tests.adventure.helpers import play_out
from tests.ui import positions


def choice(match, slug, attacker=None):
    strategy = strategy_for(match.game.key, "normal", slug, attacker)
    return strategy(match.engine, match.state, Random(1))


def test_each_rival_has_a_style_in_every_game_and_words_for_every_occasion():
    occasions = {rivals.HELLO, rivals.AHEAD, rivals.BEHIND, rivals.WON, rivals.LOST}
    assert len({rival.face for rival in RIVALS.values()}) >= 6
    for rival in RIVALS.values():
        assert set(rival.remarks) == occasions
        assert all(rival.style in game.styles for game in GAMES.values())


@pytest.mark.parametrize("slug", RIVALS)
@pytest.mark.parametrize(
    ("ruleset", "seats", "settings"),
    [
        ("creep", 3, {}),
        ("creep", 6, positions.EVERY_OPTION | {"rules.end": "rounds", "rules.rounds": 4}),
        ("warriors-dragons", 2, {}),
    ],
)
def test_a_style_plays_whole_games_and_differs_from_its_level(slug, ruleset, seats, settings):
    player = Player("x", "normal", rival=slug)
    same = []
    for seed in range(3):
        styled, plain = (
            play_out(positions.new(ruleset, [one] * seats, settings, seed), seed=seed)
            for one in (player, "bot:normal")
        )
        same.append(styled.history == plain.history)
    assert not all(same)


def test_grub_waits_to_be_hit_and_then_hits_back_at_whoever_did():
    settings = {"dice.action_faces": [30], "dice.action_count": 1, "seat.2.blocks": 2}
    match = positions.new("creep", positions.SIX[:3], settings, manual_dice=True)
    match.play("roll 30")
    assert choice(match, "").startswith("attack") and choice(match, "grub").startswith("walk")
    for move in ("attack 30 e4 C", "roll 1", "roll 30", "walk 30 e6 f7", "roll 30"):
        match.play(move)
    assert last_attacker(match.engine, match.log.states) == 0
    assert (choice(match, ""), choice(match, "grub", 0)) == ("attack 30 f7 B", "attack 30 f7 A")


def test_dash_always_boosts_and_penny_keeps_her_last_token():
    match = positions.new("warriors", settings={"setup.figures": ["upgraded"], "setup.tokens": 1})
    for move in ("pick 1", "pick 1"):
        match.play(move)
    assert (choice(match, "dash"), choice(match, "penny")) == ("boost", "strike")


def test_a_rival_greets_and_concedes_and_says_the_same_in_a_replay(tmp_path):
    match = positions.new("creep", ["Ann", RIVALS["nib"].player], {"seat.1.blocks": 60})
    play_out(match).save(tmp_path / "game.json")
    assert match.outcome.winners == [0]
    said = [remarks(match, step) for step in (None, *match.log.steps())]
    again = Match.load(tmp_path / "game.json")
    assert said == [remarks(again, step) for step in (None, *again.log.steps())]
    assert said[0][0][1].strip('"').split('"')[1] in RIVALS["nib"].remarks[rivals.HELLO]
    assert said[-1] == [(1, 'Nib: "That was fun! Again?"')]
    assert remarks(positions.new("creep", ["Ann", "bot:easy"])) == []
