"""The rules that the set-up screen offers to change, and the tutorial's small game."""

from brick_tui.ui.games.setup import GameSetup, Lesson, Setting

SETUP = GameSetup(
    first_ruleset="creep",
    blurb="Steer creepers into other houses and steal the blocks.",
    settings=(
        Setting(
            "Game ends",
            "rules.end",
            {"last-standing": "with one house left", "rounds": "after some rounds"},
            "The last house standing wins, or the most blocks after the last round.",
        ),
        Setting(
            "Rounds",
            "rules.rounds",
            (3, 5, 8, 10, 15, 20, 30),
            "In a round, everyone has one turn.",
            ("rules.end", "rounds"),
        ),
    ),
    head_starts=(
        Setting("Extra blocks", "head_start.blocks", (0, 1, 2, 3, 4, 6, 8, 12), "A bigger house."),
    ),
    # This seed opens with C 2 3 4, which is enough to attack.
    lesson=Lesson({"rules.end": "rounds", "rules.rounds": 3}, seed=96),
    lively_ruleset="creep-nights",
    has_direction=True,
)
