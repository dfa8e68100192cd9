"""Ready-made house rules for Creep & Grief."""

from brick_tui.core.ideas import Changes, Gallery, Idea
from brick_tui.games.creep import painting
from brick_tui.games.creep.settings import (
    FREE_SYMBOLS,
    MAX_BLOCKS,
    MAX_SEATS,
    CreepRules,
    Effect,
)

_MAP, _TEAMS, _TARGET = "board.map", "rules.teams", "rules.target_blocks"
_RACE = 6  # blocks to gain, from the largest start to the target


def _two_teams(players: int) -> list[list[int]]:
    return [list(range(first, players + 1, 2)) for first in (1, 2)]


def _teams_on(rules: CreepRules) -> Changes:
    players = MAX_SEATS if len(rules.houses) == MAX_SEATS else 4
    return {_TEAMS: _two_teams(players)}


def _teams_off(rules: CreepRules, parent: CreepRules) -> Changes:
    houses = MAX_SEATS if len(rules.houses) == MAX_SEATS else len(parent.houses)
    return {_TEAMS: [], _MAP: painting.without_houses(rules.board.map, houses)}


def _party_on(rules: CreepRules) -> Changes:
    teams = {_TEAMS: _two_teams(MAX_SEATS)} if rules.rules.teams else {}
    return {_MAP: painting.with_houses(rules.board.map, MAX_SEATS), **teams}


def _party_off(rules: CreepRules, parent: CreepRules) -> Changes:
    houses = 4 if len(parent.houses) == MAX_SEATS else len(parent.houses)
    if not rules.rules.teams:
        return {_MAP: painting.without_houses(rules.board.map, houses)}
    return {_MAP: painting.without_houses(rules.board.map, max(houses, 4)), _TEAMS: _two_teams(4)}


def _with_effect(rules: CreepRules, effect: Effect) -> list[str]:
    return [name for name, square in rules.squares.items() if square.effect == effect]


def _square(title: str, blurb: str, name: str, symbol: str, effect: Effect, **more: int) -> Idea:
    def on(rules: CreepRules) -> Changes:
        taken = {square.symbol for square in rules.squares.values()}
        free = next((each for each in symbol + FREE_SYMBOLS if each not in taken), symbol)
        drawing = painting.with_squares(rules.board.map, free, 2 if effect == "portal" else 4)
        unused = f"more-{name}" if name in rules.squares else name
        return {f"squares.{unused}": {"symbol": free, "effect": effect, **more}, _MAP: drawing}

    def off(rules: CreepRules, _parent: CreepRules) -> Changes:
        return {f"squares.{each}": False for each in _with_effect(rules, effect)}

    return Idea(title, blurb, lambda rules: _with_effect(rules, effect), on, off)


def _fit(rules: CreepRules) -> Changes:
    changes: dict[str, object] = {}
    if 0 < rules.rules.target_blocks <= rules.largest_start:
        changes[_TARGET] = rules.largest_start + _RACE
    players = sum(map(len, rules.rules.teams))
    if players > len(rules.houses):
        changes[_MAP] = painting.with_houses(rules.board.map, players)
    elif rules.head_start.seat > len(rules.houses):
        changes["head_start.seat"] = 1
    return changes


IDEAS = (
    Idea(
        "Teams",
        "Two teams. Partners cannot attack each other, and they win together.",
        lambda rules: rules.rules.teams,
        _teams_on,
        _teams_off,
    ),
    _square("Lava", "A creeper that stops in the lava goes back to the pile.", "lava", "~", "sink"),
    _square("Portals", "Stop on one portal, and come out of the other.", "portal", "@", "portal"),
    _square(
        "Lightning",
        "A creeper that stops on lightning is charged, and does 2 more damage.",
        "lightning",
        "!",
        "charge",
        amount=2,
    ),
    _square(
        "Treasure",
        "The first to stop on a chest gains 2 blocks.",
        "chest",
        "$",
        "treasure",
        amount=2,
    ),
    Idea(
        "Re-rolls",
        "Throw one die again each turn. Three alike earn another turn.",
        lambda rules: rules.actions.reroll.per_turn,
        lambda rules: {
            "actions.reroll.per_turn": 1,
            "dice.again_on_matching": 3 if rules.dice.action_count > 2 else 0,
        },
    ),
    Idea(
        "Shields",
        "Whoever is attacked rolls a shield die, and takes it off the damage.",
        lambda rules: rules.dice.defence_faces,
        lambda _: {"dice.defence_faces": [0, 0, 0, 1, 1, 2]},
    ),
    Idea(
        "Builders",
        "Nobody steals blocks. Instead, spend your lowest number to repair your house.",
        lambda rules: rules.actions.repair.faces,
        lambda rules: {
            "actions.repair.faces": [
                min(rules.dice.action_faces, key=lambda face: (isinstance(face, str), face))
            ],
            "rules.steal": False,
        },
    ),
    Idea(
        "Leapfrog",
        "Creepers step diagonally too, and jump over each other.",
        lambda rules: rules.rules.diagonals or rules.rules.jump,
        lambda _: {"rules.diagonals": True, "rules.jump": True},
    ),
    Idea(
        "Bullseye",
        "An attack must reach the house with the die's very last step.",
        lambda rules: rules.rules.exact_attack,
        lambda _: {"rules.exact_attack": True},
    ),
    Idea(
        "Tower race",
        f"Be the first to get {_RACE} blocks above the biggest start, and you win at once.",
        lambda rules: rules.rules.target_blocks,
        lambda rules: {_TARGET: rules.largest_start + _RACE},
    ),
    Idea(
        "Party of six",
        "Six houses on the map, for up to six players.",
        lambda rules: len(rules.houses) == MAX_SEATS,
        _party_on,
        _party_off,
    ),
    Idea(
        "Big castle",
        "Player 1 starts with twice the blocks. Can the others bring them down?",
        lambda rules: rules.seat.get("1", rules.setup).blocks > rules.setup.blocks,
        lambda rules: {"seat.1": {"blocks": min(2 * rules.setup.blocks, MAX_BLOCKS)}},
    ),
    Idea(
        "Gentle start",
        "Whoever goes first rolls only half the dice in the first round.",
        lambda rules: rules.dice.opening_counts,
        lambda rules: {"dice.opening_counts": [max(1, rules.dice.action_count // 2)]},
    ),
)
GALLERY = Gallery(IDEAS, _fit)
