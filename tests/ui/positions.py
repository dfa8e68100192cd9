"""Matches in known positions, reached by seeded play that no bot's tuning can change."""

from random import Random

from brick_tui import Match, load_ruleset
from brick_tui.core.players import Look, Player
from brick_tui.rulesets import with_settings

LONG_NAMES = [
    "Bartholomew the Magnificent of Bricktown",
    "山田太郎と仲間たちの家",
    "[/bold] [x=1:",
    "Pip",
]


def new(ruleset, players=("Red", "Blue"), settings=None, seed=1, **options):
    return Match.new(with_settings(load_ruleset(ruleset), settings or {}), players, seed, **options)


def played(match, until):
    random = Random(1)
    while not until(match):
        moves = sorted(match.legal_moves())
        eager = [move for move in moves if move.startswith(("attack", "promote", "boost"))]
        moves = eager or moves
        match.play(moves[int(random.random() * len(moves))])
    return match


def can_attack(match):
    return any(move.startswith("attack") for move in match.legal_moves())


def creep(players=("Red", "Blue", "Yellow", "Purple"), settings=None):
    match = new("creep", players, settings, seed=4)
    return played(match, lambda match: len(match.history) > 45 and can_attack(match))


def warriors(awaiting="roll", players=None, settings=None):
    red = Player("Red", None, (Look("Sir Wobble"), Look("Pip", "green")))

    def reached(match):
        state = match.state
        boosted = awaiting != "roll" or (
            state.seat != state.lead and state.sides[state.lead].boosted
        )
        in_time = awaiting != "camp" or state.round == 1
        return state.battle >= 4 and state.awaiting == awaiting and boosted and in_time

    return played(new("warriors-long", players or [red, "Blue"], settings), reached)


def declaring(ruleset):
    return played(new(ruleset), lambda match: match.state.awaiting == "declare")


def finished(ruleset="creep"):
    return played(new(ruleset), lambda match: match.outcome)


def large_map():
    rows = [["."] * 26 for _ in range(26)]
    for letter, left, top in (("A", 0, 0), ("B", 24, 0), ("C", 24, 24), ("D", 0, 24)):
        for row in rows[top : top + 2]:
            row[left : left + 2] = letter * 2
    rows[12][11:14], rows[10][5:12] = "S#s", "X" * 7
    return "\n".join("".join(row) for row in rows)


WILD = {
    "board.map": """
        AA.BBB.CC
        AA..O..CC
        ...+~$...
        ...sSs...
        X..s#s..X
        ...sSs...
        .~~...+..
        FF..O..DD
        FF.EEE.DD
    """,
    "squares.lava": {"symbol": "~", "effect": "sink"},
    "squares.gate": {"symbol": "O", "effect": "portal"},
    "squares.spark": {"symbol": "+", "effect": "charge", "amount": 2},
    "squares.chest": {"symbol": "$", "effect": "treasure", "amount": 3},
}
EVERY_OPTION = WILD | {
    "rules.teams": [[1, 3, 5], [2, 4, 6]],
    "rules.diagonals": True,
    "dice.defence_faces": [0, 1, 2],
    "dice.again_on_matching": 3,
    "actions.reroll.per_turn": 1,
    "actions.repair.faces": [1, "C"],
}
SIX = ["Ann", "Ben", "Cleo", "Dev", "Eli", "Fay"]


def wild():
    return new("creep", settings=WILD, manual_dice=True)


def party(until=lambda match: len(match.history) > 90 and can_attack(match)):
    return played(new("creep", SIX, EVERY_OPTION), until)


CREEP_TWISTS = {
    "squares.tnt": {"symbol": "T"},
    "counters.ore": {"start": 3},
    "counters.fuse": {"on": "creeper"},
    "twists.grace": {
        "forbid": "attack",
        "if": "round == 1",
        "say": "No attacks in the first round.",
    },
    "twists.lay": {
        "name": "Lay TNT",
        "when": "action",
        "cost": {"ore": 2},
        "for": "chosen square",
        "if": ["it.on.ground", "it.from.edge > 0"],
        "do": "paint it tnt",
    },
    "twists.light": {"when": "action", "spend": [3], "for": "chosen creeper", "do": "it.fuse = 2"},
    "twists.gift": {
        "when": "action",
        "once": "turn",
        "for": "chosen player",
        "do": ["it.ore += 1", "add 1"],
    },
    "twists.bang": {"when": "walk", "if": "here.on.tnt", "do": ["remove here", "me.blocks -= 1"]},
    "twists.luck": {"when": "turn-end", "ask": True, "die": [1, 2], "needs": [2], "draw": "days"},
    "cards.sunny": {"deck": "days", "picture": "sun", "for": "random square", "do": "summon it"},
}
