"""The rules that the set-up screen offers to change, and the tutorial's small game."""

from brick_tui.ui.games.setup import GameSetup, Lesson, Setting

_SETTINGS = (
    Setting(
        "Game ends",
        "rules.end",
        {"battles": "after some battles", "winnings": "at a sum of gold"},
        "Play a set number of battles, or until a side has won enough gold.",
    ),
    Setting(
        "Battles",
        "rules.battles",
        (1, 2, 3, 5, 7, 10),
        "A battle lasts until a whole squad has fainted.",
        ("rules.end", "battles"),
    ),
    Setting(
        "Gold to win",
        "rules.winnings",
        (200, 300, 500, 750, 1000, 2000),
        "All gold won in battle counts, whether it is kept or spent.",
        ("rules.end", "winnings"),
    ),
    Setting(
        "Winner has",
        "rules.victory",
        {"battles": "most battles won", "gold": "most gold", "knockouts": "most knockouts"},
        "What decides the winner at the end.",
    ),
)
_HEAD_STARTS = (
    Setting("Extra figures", "head_start.figures", (0, 1, 2, 3), "A bigger squad."),
    Setting("Extra tokens", "head_start.tokens", (0, 1, 2, 3), "More boosts."),
    Setting("Extra gold", "head_start.gold", (0, 50, 100, 200, 400), "Gold to spend in camp."),
)
_LESSON = Lesson(
    {
        "setup.squad": 2,
        "setup.tribute": 1,
        "ranks.basic.health": 7,
        "ranks.upgraded.health": 14,
        "rules.battles": 2,
        "rules.victory": "knockouts",
    },
    seed=3,
)
SETUP = GameSetup(
    "warriors-quick",
    "Duel with your squad, win gold and build a better one.",
    _SETTINGS,
    _HEAD_STARTS,
    _LESSON,
    lively_ruleset="warriors-quest",
)
