"""Making the gallery's ideas suit any Creep & Grief ruleset."""

from brick_tui.core.ideas import Changes, Gallery, Idea
from brick_tui.games.creep import painting
from brick_tui.games.creep.settings import MAX_SEATS, CreepRules

_MAP = "board.map"
_USUAL_HOUSES = 4
_RACE = 6  # blocks to gain, from the largest start to the target


def _paint(rules: CreepRules, idea: Idea, on: bool) -> Changes:
    drawing = rules.board.map
    if on:
        drawing = painting.with_houses(drawing, idea.houses)
        for name, amount in idea.scatter.items():
            symbol = rules.squares[name].symbol
            drawing = painting.with_squares(drawing, symbol, amount - drawing.count(symbol))
    elif idea.houses:
        drawing = painting.without_houses(drawing, _USUAL_HOUSES)
    return {} if drawing == rules.board.map else {_MAP: drawing}


def _two_teams(players: int) -> list[list[int]]:
    return [list(range(first, players + 1, 2)) for first in (1, 2)]


def _fit(before: CreepRules, rules: CreepRules) -> Changes:
    changes: dict[str, object] = {}
    if 0 < rules.rules.target_blocks <= rules.largest_start:
        changes["rules.target_blocks"] = rules.largest_start + _RACE
    if not {*rules.actions.repair.faces} <= {*rules.dice.action_faces}:
        lowest = min(rules.dice.action_faces, key=lambda face: (isinstance(face, str), face))
        changes["actions.repair.faces"] = [lowest]
    teams = list(map(list, rules.rules.teams))
    players = sum(map(len, teams))
    if teams == _two_teams(players) and (rules.houses != before.houses or not before.rules.teams):
        players = MAX_SEATS if len(rules.houses) == MAX_SEATS else _USUAL_HOUSES
        changes["rules.teams"] = _two_teams(players)
    if players > len(rules.houses):
        changes[_MAP] = painting.with_houses(rules.board.map, players)
    elif rules.head_start.seat > len(rules.houses):
        changes["head_start.seat"] = 1
    return changes


GALLERY = Gallery(_fit, _paint)
