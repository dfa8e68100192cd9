"""Rules under which no game could end are refused. Odd ones that could are only warned of."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brick_tui import Match, RulesetError, load_ruleset
from brick_tui.games.creep.movement import MOVEMENTS
from brick_tui.games.creep.reach import Reach
from brick_tui.games.creep.settings import CreepRules
from brick_tui.rulesets import with_settings
from brick_tui.rulesets.differences import warnings_of

MAP, FACES = "board.map", "dice.action_faces"
ROUNDS = {"rules.end": "rounds"}
TWO_WALLED = {MAP: "AX.S.XB\nXX...XX\nC.....D"}
PAIRS, DUEL = {"rules.teams": [[1, 3], [2, 4]]}, {"rules.teams": [[1], [2]]}
ROUND_A_CORNER = {MAP: "A...B\nXX.XX\nXX.XX\nXXSXX"}
UNPAID = {"rewards.winner_gold": 0, "rewards.loser_gold": 0}
MIRRORED = {"dice.attack_faces": [5], "rewards.loser_gold": 0, "setup.reserve": 0}
EXACT, DEFENCE = {"rules.exact_attack": True}, "dice.defence_faces"
ARMOURED = {"ranks.basic.armour": 6}
DRAGON = {"ranks.dragon": {"health": 30, "armour": 6}}
SHOPLESS = {**MIRRORED, "ranks.upgraded.enabled": False}


def square(effect, **more):
    return {"squares.odd": {"symbol": "~", "effect": effect, **more}}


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
        ("creep", {DEFENCE: [5, 6]}, "always cancels"),
        ("creep-unfair", {DEFENCE: [8]}, "always cancels"),
        ("creep-unfair", {DEFENCE: [5], **EXACT}, "always cancels"),
        ("creep", {DEFENCE: [7], MAP: "A~S.B", **square("charge", amount=2)}, "always cancels"),
        ("creep", {DEFENCE: [5], MAP: "AS.BX~", **square("charge")}, "always cancels"),
        ("creep", {MAP: "A..S..B", FACES: [2], "setup.blocks": 1, **EXACT}, "last step"),
        ("creep", {MAP: "A.S.B", FACES: [3], "rules.movement": "straight", **EXACT}, "last step"),
        ("creep", {MAP: "A.~S~.B", FACES: ["C", 1], **square("sink")}, "reach a house"),
        ("creep", {MAP: "A~S~B", FACES: ["C"], **square("sink")}, "reach a house"),
        ("creep", {MAP: "AX.S.XB\nX.X.X.X", **square("sink")}, "reach a house"),
        ("creep", {**TWO_WALLED, **PAIRS}, "houses A and B"),
        ("creep", {**TWO_WALLED, "rules.target_blocks": 25}, "houses A and B"),
        ("creep", {**TWO_WALLED, "rules.target_blocks": 9, "rules.steal": False}, "A and B"),
        ("creep", {**TWO_WALLED, **PAIRS, "rules.target_blocks": 25}, "houses A and B"),
        ("creep", {MAP: "AsB\nXXX\nES.", "setup.creepers": 1, **DUEL}, "reach a house"),
        ("creep", {FACES: [1, 2], DEFENCE: [2]}, "2 creepers"),
        ("creep", {FACES: [1], "seat.1.blocks": 11, "seat.2.blocks": 11}, "2 creepers"),
        ("creep", {FACES: [1], **PAIRS}, "2 creepers"),
        ("creep", {"rules.target_blocks": 8}, "9 or more"),
        ("creep", {"rules.target_blocks": 16, "rules.teams": [[1, 3], [2]]}, "17 or more"),
        ("creep", {"rules.target_blocks": 12, "seat.4.blocks": 12}, "13 or more"),
        ("creep", {"rules.target_blocks": 9, "head_start.blocks": 1}, "10 or more"),
        ("creep", {"seat.1.blocks": 999, "head_start.blocks": 2}, "1001 blocks"),
        ("warriors", ARMOURED, "Two basic figures could never hurt"),
        ("warriors-quick", {**ARMOURED, "ranks.basic.can_boost": True}, "never hurt"),
        ("warriors", {**ARMOURED, "dice.explode_on": [7]}, "never hurt"),
        ("warriors", {"ranks.basic.armour": 7, "dice.explode_on": [1]}, "never hurt"),
        ("warriors", {"ranks.upgraded.armour": 6}, "Two upgraded"),
        ("warriors", {**DRAGON, "ranks.dragon.promoted_from": ["upgraded"]}, "Two dragon"),
        ("warriors", {"rules.blows": "higher", "dice.attack_faces": [3]}, "always equal"),
        (
            "warriors",
            {
                "rules.blows": "higher",
                "ranks.wall": {"health": 9, "armour": 6, "attack_faces": [1]},
                "seat.2.figures": ["wall"],
            },
            "A basic figure and a wall figure",
        ),
        ("warriors", {"ranks.basic.attack_faces": [0]}, "no attack does damage"),
        ("warriors", {**SHOPLESS, "dice.explode_on": [5]}, "would be drawn"),
        ("warriors", {**SHOPLESS, "actions.reroll.tokens": 1}, "would be drawn"),
        ("warriors", {**SHOPLESS, "ranks.basic.strikes_first": True}, "would be drawn"),
        ("warriors", {"seat.2.tokens": 6}, "seat.2.tokens is 6"),
        ("warriors", {"seat.1.tokens": 5, "head_start.tokens": 1}, "at most 0"),
        ("warriors", {"setup.figures": ["basic"] * 31}, "setup.figures has 31"),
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
        ("creep", {DEFENCE: [4, 9]}, ""),
        ("creep-unfair", {DEFENCE: [7]}, ""),
        ("creep", {DEFENCE: [5], **ROUNDS}, "always cancels"),
        ("creep", {DEFENCE: [6], MAP: "A~S.B", **square("charge", amount=2)}, ""),
        (
            "creep",
            {DEFENCE: [5], MAP: "A~S.B", "rules.target_blocks": 9, **square("treasure")},
            "always cancels",
        ),
        ("creep", {MAP: "A..S..B", FACES: ["C", 2], **EXACT}, ""),
        ("creep", {MAP: "A.~S~.B", FACES: ["C", 2], **square("sink")}, ""),
        ("creep", {MAP: "A~B\nXXX\nS.~", **square("portal")}, ""),
        ("creep", {MAP: "AX.S.XB\nX.X.X.X", "rules.diagonals": True}, ""),
        ("creep", {**TWO_WALLED, "rules.teams": [[1, 2], [3, 4]]}, "house A"),
        ("creep", {**TWO_WALLED, "rules.target_blocks": 9}, "house A"),
        ("creep", {**TWO_WALLED, **PAIRS, "rules.target_blocks": 24}, "house A"),
        ("creep", {MAP: "A.S.BXC", **DUEL}, ""),
        ("creep", {MAP: "A~S.B", "squares.Bo's pit!": {"symbol": "~", "effect": "sink"}}, ""),
        ("creep", {"rules.target_blocks": 33}, "Nobody can ever have 33 blocks, so"),
        ("creep", {"rules.target_blocks": 17}, "with 2 players"),
        ("creep", {"rules.target_blocks": 9, "rules.steal": False}, "no effect"),
        ("creep", {"rules.target_blocks": 99, "actions.repair.faces": [1]}, ""),
        ("creep", {"rules.target_blocks": 9, "seat.5.blocks": 20}, "at most 4 players"),
        ("creep", {"dice.again_on_matching": 5}, "only 4 dice"),
        ("creep", {"dice.opening_counts": [1] * 5}, "at most 4 players"),
        ("creep", {DEFENCE: [0]}, "no effect"),
        ("creep", {"actions.repair.faces": [6]}, "No action die shows 6"),
        ("creep", {"actions.repair": {"faces": [1, 2, 3], "blocks": 8}}, "very long"),
        ("creep-unfair", EXACT, "no steps over"),
        ("creep", square("sink"), 'has no "~"'),
        ("creep", {MAP: "AS.BX~", **square("sink")}, "No walk can ever end"),
        ("warriors", {"ranks.basic.armour": 5}, ""),
        ("warriors", {**ARMOURED, "dice.explode_on": [1]}, ""),
        ("warriors", {**ARMOURED, "ranks.basic.bonus_against.basic": 1}, ""),
        ("warriors", {**ARMOURED, "ranks.basic": {"can_boost": True, "boost_tokens": 0}}, ""),
        ("warriors", {"ranks.superb.armour": 99}, ""),
        ("warriors", {**DRAGON, "seat.2.figures": ["dragon"]}, ""),
        ("warriors", {**SHOPLESS, "rules.blows": "lead-first"}, ""),
        ("warriors", {**SHOPLESS, "actions.guard": {"tokens": 1, "amount": 5}}, ""),
        ("warriors", {**SHOPLESS, "seat.2.figures": ["basic"]}, ""),
        ("warriors", {"setup.figures": ["basic"] * 2, "limits.squad": 2}, ""),
        ("warriors", {"rules.victory": "gold", "rewards.loser_gold": 101}, "pays to lose"),
        ("warriors", {"rules.victory": "gold", "rewards.loser_gold": 100}, ""),
        ("warriors", {"dice.explode_on": [7]}, "No attack die shows 7"),
        ("warriors", {"actions.swap.tokens": 6}, "more tokens"),
        ("warriors", {"rules.opening_camp": True}, "afford anything"),
        ("warriors", {"rules.tie_break": ["battles"]}, "already level"),
        ("warriors", {"ranks.x": {"health": 1, "promoted_from": ["superb"]}}, "no effect"),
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


@pytest.mark.slow
@settings(max_examples=100)
@given(
    seed=st.integers(0, 10**6),
    faces=st.lists(st.sampled_from(["C", 1, 2, 3, 4]), min_size=1, max_size=2),
    movement=st.sampled_from(list(MOVEMENTS)),
    switches=st.fixed_dictionaries(
        dict.fromkeys(("must_use_all_steps", "diagonals", "jump", "exact_attack"), st.booleans())
    ),
)
def test_no_attack_goes_beyond_what_is_said_to_be_in_reach(seed, faces, movement, switches):
    chance = random.Random(seed)
    squares = [*"ABCDSs@@", *chance.choices("...XXX~!", k=17)]
    chance.shuffle(squares)
    drawing = "".join("".join(squares[row : row + 5]) + "\n" for row in range(0, 25, 5))
    data = load_ruleset("creep-rounds").model_dump()
    data["rules"] |= {"movement": movement, "rounds": 5, **switches}
    data["board"]["map"], data["dice"]["action_faces"] = drawing, faces
    data["dice"]["damage_faces"], data["setup"]["blocks"] = [1], 100
    data["setup"]["creepers"] = chance.choice([1, 2, 12])
    data["rules"]["leftover_steps_add_damage"] = True
    effects = {"~": "sink", "@": "portal", "!": "charge"}
    data["squares"] = {name: {"symbol": key, "effect": name} for key, name in effects.items()}
    unchecked = CreepRules.model_validate(data)
    match = Match.new(unchecked, list("ABCD"), seed=seed)
    bonus = Reach(unchecked).bonus
    while match.outcome is None:
        before = match.position()["blocks"]
        match.play(chance.choice(match.legal_moves()))
        for letter, had, has in zip("ABCD", before, match.position()["blocks"], strict=True):
            assert had - has <= bonus.get(letter, -1) + 1
