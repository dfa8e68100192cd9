"""The Baseplate Road of release 1.1 had no twists. A stage begun then keeps the goals it had."""

from dataclasses import replace

from brick_tui.adventure.goals import make_goal
from brick_tui.adventure.stages import Stage
from brick_tui.match import Match

_GOALS = {
    "Knock, Knock": {"attacks": 4, "rounds": 4},
    "The Pile": {"summons": 4, "rounds": 4},
    "Last House Standing": {"flattened": 2, "blocks": 28},
    "The Plank": {"fainted": 2, "turns": 19},
    "Boost!": {"boosts": 4, "hit": 20},
    "Campfire": {"promotions": 1, "fainted": 3},
    "Second Helpings": {"rerolls": 3, "blocks": 15},
    "Buried Treasure": {"treasures": 3, "rounds": 5},
    "Pots and Pans": {"guards": 5, "fainted": 2},
    "The Floor Is Lava": {"sunk": 2, "blocks": 16},
    "Troll Bridge": {"criticals": 8, "hit": 25},
    "Side by Side": {"stolen": 10, "blocks": 15},
    "Healing Springs": {"heals": 4, "turns": 26},
    "The Portal Maze": {"portals": 5, "blocks": 15},
    "The Archers' Ambush": {"fainted": 1, "turns": 19},
    "Thunder Top": {"charges": 4, "hit": 7},
    "Market Day": {"fainted": 2, "hit": 15},
    "Bricks and Mortar": {"repairs": 4, "blocks": 14},
    "The Iron Giant": {"fainted": 2, "hit": 28},
    "The Frozen Lake": {"attacks": 5, "blocks": 14},
    "The Tournament": {"rerolls": 5, "fainted": 1},
    "Two Against One": {"stolen": 22, "blocks": 38},
    "The Hall of Mirrors": {"charges": 4, "blocks": 31},
    "The Dragon": {"fainted": 2, "hit": 45},
}


def as_it_was_begun(stage: Stage, match: Match) -> Stage:
    if match.rules.twisted or stage.name not in _GOALS:
        return stage
    goals = (make_goal(match.rules, key, number) for key, number in _GOALS[stage.name].items())
    opponents = tuple(match.players[1:])
    return replace(stage, rules=match.rules, opponents=opponents, goals=tuple(goals), tips=())
