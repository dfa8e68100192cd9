"""Rules under which no game could end are refused. Odd ones that could are only warned of."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brick_tui import Match, RulesetError, load_ruleset
from brick_tui.games.creep.movement import MOVEMENTS
from brick_tui.games.creep.reach import Reach
from brick_tui.games.creep.state import Attacked
from brick_tui.rulesets import with_settings
from brick_tui.rulesets.rulebook import warnings_of

MAP, FACES = "board.map", "dice.action_faces"
ROUNDS = {"rules.end": "rounds"}
TWO_WALLED = {MAP: "AX.S.XB\nXX...XX\nC.....D"}
ROUND_A_CORNER = {MAP: "A...B\nXX.XX\nXX.XX\nXXSXX"}
UNPAID = {"rewards.winner_gold": 0, "rewards.loser_gold": 0}
MIRRORED = {"dice.attack_faces": [5], "rewards.loser_gold": 0, "setup.reserve": 0}


def changed(game, settings):
    return with_settings(load_ruleset(game), settings)


@pytest.mark.parametrize(
    ("game", "settings", "words"),
    [
        ("creep", {MAP: "AX.S.XB"}, "reach a house"),
        ("creep", {MAP: "AX.S.XB", **ROUNDS}, "reach a house"),
        ("creep", TWO_WALLED, "houses A and B"),
        ("creep", {**ROUND_A_CORNER, "rules.movement": "straight", FACES: [2]}, "reach a"),
        ("creep", {MAP: "A.B\nXXX\n.S.\nXXX", "setup.blocks": 1}, "reach a house"),
        ("creep", {MAP: "AsB\nXXX\n.S.", "setup.creepers": 1}, "reach a house"),
        ("creep", {MAP: "A.s.B", FACES: [1, 2]}, "No creeper could ever appear"),
        ("creep", {MAP: "A.s.B", FACES: [1, 2], **ROUNDS}, "No creeper could ever appear"),
        ("creep", {FACES: [1, 2], "setup.blocks": 11}, "2 creepers"),
        ("creep", {MAP: "A.S.B\nXXXXX\nSSS..", FACES: [1]}, "1 creeper"),
        ("creep", {"dice.damage_faces": [0, 0]}, "no damage"),
        ("creep", {"dice.damage_faces": [0], **ROUNDS}, "no damage"),
        ("creep", {"setup.creepers": 1}, "starts with 2 creepers"),
        ("creep", {MAP: "AsB", "head_start.seat": 3, "head_start.blocks": 1}, "only 2 houses"),
        ("creep", {"head_start.blocks": 993}, "1001 blocks"),
        ("warriors", {"dice.attack_faces": [0]}, "no attack does damage"),
        ("warriors-quick", {"dice.attack_faces": [0]}, "no attack does damage"),
        ("warriors", {"dice.multiplier_faces": [0]}, "not a face"),
        ("warriors", UNPAID, "no winnings"),
        ("warriors", MIRRORED, "Every battle would be drawn"),
        ("warriors", {"setup.squad": 31}, "limits.squad"),
        ("warriors", {"setup.tribute": 6}, "limits.tribute"),
        ("warriors", {"head_start.figures": 28}, "at most 27"),
        ("warriors", {"head_start.tokens": 4}, "at most 3"),
        ("warriors", {"head_start.gold": 1001}, "at most 1000"),
    ],
)
def test_refused(game, settings, words):
    with pytest.raises(RulesetError, match=words):
        changed(game, settings)


@pytest.mark.parametrize(
    ("game", "settings", "warning"),
    [
        ("creep", {MAP: "AX.S..B"}, "house A"),
        ("creep", {**TWO_WALLED, **ROUNDS}, "house B"),
        ("creep", {FACES: [1, 2], "setup.blocks": 10}, "3 or 4 players"),
        ("creep", {FACES: [1, 2], "setup.blocks": 99, **ROUNDS}, "never come back"),
        ("creep-unfair", {FACES: [1, 2], "setup.blocks": 12}, "no creeper face"),
        ("creep", {"head_start.seat": 3, "head_start.blocks": 1}, "at least 3 players"),
        ("creep", {**ROUND_A_CORNER, "rules.movement": "straight", FACES: ["C", 2]}, ""),
        ("creep", {FACES: ["C"], "dice.damage_faces": [0, 0, 1]}, ""),
        ("warriors-quick", UNPAID, ""),
        ("warriors", {"rewards.winner_gold": 0, "dice.attack_faces": [0, 1]}, ""),
        ("warriors", {**MIRRORED, "setup.reserve": 1}, ""),
        ("warriors", {**MIRRORED, "head_start.figures": 1}, ""),
        ("warriors-long", {"limits.gold": 150}, "promote a figure to superb"),
        ("warriors", {"ranks.upgraded.boost_tokens": 6}, "never boost"),
        ("warriors", {"limits.gold": 0, "rules.victory": "gold"}, "tie"),
    ],
)
def test_allowed(game, settings, warning):
    warnings = " ".join(found.message for found in warnings_of(changed(game, settings)))
    assert warning in warnings if warning else not warnings


@settings(max_examples=150)
@given(
    seed=st.integers(0, 10**6),
    faces=st.lists(st.sampled_from(["C", 1, 2, 3, 4]), min_size=1, max_size=2),
    movement=st.sampled_from(list(MOVEMENTS)),
    exact=st.booleans(),
)
def test_no_game_attacks_a_house_that_is_said_to_be_out_of_reach(seed, faces, movement, exact):
    chance = random.Random(seed)
    squares = [*"ABCDSs", *chance.choices("..X", k=19)]
    chance.shuffle(squares)
    drawing = "".join("".join(squares[row : row + 5]) + "\n" for row in range(0, 25, 5))
    base = load_ruleset("creep-rounds")
    play = base.rules.model_copy(update={"movement": movement, "must_use_all_steps": exact})
    unchecked = base.model_copy(
        update={
            "board": base.board.model_copy(update={"map": drawing}),
            "dice": base.dice.model_copy(update={"action_faces": tuple(faces)}),
            "rules": play.model_copy(update={"rounds": 5}),
        }
    )
    match = Match.new(unchecked, list("ABCD"), seed=seed)
    while match.outcome is None:
        match.play(chance.choice(match.legal_moves()))
    events = (event for step in match.log.steps() for event in step.events)
    attacked = {"ABCD"[event.victim] for event in events if isinstance(event, Attacked)}
    assert attacked <= Reach(unchecked).bonus.keys()
