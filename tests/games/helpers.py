"""Games set up at a chosen moment, with real dice so that a test can say what is rolled."""

import re
from textwrap import dedent

import pytest

from brick_tui import IllegalMove, Match, load_ruleset

NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay"]


def house_rules(name, settings):
    """Each value is checked, but not whether a game could end: tests use very small maps."""
    base = load_ruleset(name)
    data = base.model_dump(mode="json")
    for key, value in settings.items():
        *tables, last = key.split(".")
        table = data
        for part in tables:
            table = table.setdefault(part, {})
        table[last] = value
    return type(base).model_validate(data)


def random_faces(random, choices, always):
    return [always, *random.choices(choices, k=random.randint(0, 5))]


def _dotted(settings):
    return {key.replace("__", "."): value for key, value in settings.items()}


def begin_at(match, position):
    match.log.states[0] = match.engine.restore(match.position() | position)
    return match


def creep(drawing, dice=(), blocks=(8, 8), pile=5, seat=0, first=0, clockwise=True, **settings):
    """A game on this map, where @ is a creeper on open ground. `rules__end` sets rules.end."""
    rows = dedent(drawing).split()
    creepers = [
        f"{chr(ord('a') + x)}{y + 1}"
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
        if symbol in "@S"
    ]
    board = {"board.map": "\n".join(rows).replace("@", "."), "setup.creepers": len(creepers) + pile}
    rules = house_rules("creep", board | _dotted(settings))
    players = NAMES[: len(blocks)]
    match = Match.new(rules, players, first=first, clockwise=clockwise, manual_dice=True)
    position = {"creepers": creepers, "pile": pile, "blocks": list(blocks), "seat": seat}
    return begin_at(match, position | {"dice": list(dice), "awaiting": "move" if dice else "roll"})


def warriors(one=None, two=None, first=0, ruleset="warriors", **settings):
    """A game in which each side may be given its `figures`, as "basic 20, upgraded 3", and more."""
    rules = house_rules(ruleset, _dotted(settings))
    match = Match.new(rules, ["Ann", "Ben"], first=first, manual_dice=True)
    sides = match.position()["sides"]
    for side, changes in zip(sides, (one, two), strict=True):
        side.update(changes or {})
        if isinstance(side["figures"], str):
            side["figures"] = [
                {"number": number, "rank": rank, "health": int(health)}
                for number, (rank, health) in enumerate(
                    map(str.split, side["figures"].split(",")), 1
                )
            ]
    return begin_at(match, {"sides": sides})


def play(match, moves):
    """Play moves that are separated by commas, and give the position."""
    for move in moves.split(","):
        match.play(move)
    return match.position()


def refused(match, move, why=""):
    before = match.position(), match.history, match.legal_moves()
    with pytest.raises(IllegalMove, match=re.escape(why) or None):
        match.play(move)
    assert (match.position(), match.history, match.legal_moves()) == before


def has(position, **expected):
    assert {key: position[key] for key in expected} == expected
