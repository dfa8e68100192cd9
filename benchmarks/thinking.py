"""The hard bot's slowest answers, beside python-chess: `python -m benchmarks.thinking`."""

import time
from statistics import median

from benchmarks.baseline import chess_moves_per_second
from brick_tui import Match, load_ruleset
from brick_tui.bots import ask_bot, bot_seed, levels
from brick_tui.rulesets import with_settings
from tests.games.warriors_random_rules import heaviest

CHOICES = 300
OPEN_FIELD = "\n".join(
    ["AA" + "." * 22 + "BB", *["." * 26, "..." + "Ss" * 10 + "..."] * 8]
    + ["." * 26] * 8
    + ["DD" + "." * 22 + "CC"]
)
HEAVY_CREEP = {
    "board.map": OPEN_FIELD,
    "dice.action_count": 12,
    "dice.action_faces": ["C"] * 50 + list(range(1, 51)),
    "dice.damage_faces": list(range(1, 101)),
    "setup.blocks": 1000,
    "setup.creepers": 200,
    "rules.movement": "no-u-turn",
    "rules.leftover_steps_add_damage": True,
}
EVERY_OPTION = HEAVY_CREEP | {
    "board.map": "\n".join(
        ["AA" + "." * 10 + "EE" + "." * 10 + "BB", "o" + ".~.!.$" * 4 + "o"]
        + ["." * 26, "..." + "Ss" * 10 + "...", "." + "Ss.$.!" * 4 + "."] * 7
        + ["." * 26] * 2
        + ["DD" + "." * 10 + "FF" + "." * 10 + "CC"]
    ),
    "squares": {
        effect: {"symbol": symbol, "effect": effect}
        for symbol, effect in zip("~o!$", ("sink", "portal", "charge", "treasure"), strict=True)
    },
    "dice.action_faces": ["C"] * 10 + list(range(31, 51)),
    "dice.defence_faces": list(range(100)),
    "dice.again_on_matching": 2,
    "setup.blocks": 900,
    "rules.must_use_all_steps": False,
    "rules.diagonals": True,
    "rules.jump": True,
    "rules.teams": [[1, 4], [2, 5], [3, 6]],
    "rules.target_blocks": 5000,
    "actions.reroll.per_turn": 20,
    "actions.repair.faces": ["C", 31, 32],
}
HEAVY_WARRIORS = {
    "dice.attack_faces": list(range(100)),
    "dice.multiplier_faces": list(range(1, 101)),
    "setup.squad": 50,
    "setup.gold": 100_000,
    "setup.tokens": 1000,
    "setup.tribute": 20,
    "ranks.basic.health": 500,
    "ranks.upgraded.health": 800,
    "ranks.superb.health": 1000,
    "ranks.superb.attack_dice": 10,
    "limits.gold": 100_000,
    "limits.tokens": 1000,
    "limits.tribute": 1000,
    "limits.squad": 100,
}
CASES = {
    "creep": ("creep", {}, 2),
    "creep, four players": ("creep", {}, 4),
    "creep, near every limit": ("creep", HEAVY_CREEP, 4),
    "creep, and every option": ("creep", EVERY_OPTION, 6),
    "warriors-long": ("warriors-long", {}, 2),
    "warriors, near every limit": ("warriors-long", HEAVY_WARRIORS, 2),
    "warriors, and every option": ("warriors", heaviest(), 2),
    "the same, with small dice": ("warriors", heaviest(6, 1, 60), 2),
}


def thinking_times(ruleset: str, settings: dict[str, object], seats: int) -> list[float]:
    rules = with_settings(load_ruleset(ruleset), settings)
    hard, times = levels(rules.game)["hard"], []
    while len(times) < CHOICES:
        match = Match.new(rules, ["bot:hard"] * seats, seed=len(times))
        while match.outcome is None and len(times) < CHOICES:
            move = "roll"
            if not match.engine.dice_due(match.state):
                started = time.process_time()
                move = ask_bot(hard, match.engine, match.state, bot_seed(match.seed, len(times)))
                times.append(time.process_time() - started)
            match.play(move)
    return times


def main() -> None:
    chess = chess_moves_per_second()
    print(f"python-chess: {chess:,.0f} random moves a second.")
    for name, case in CASES.items():
        times = thinking_times(*case)
        print(
            f"  {name:<28}median {1000 * median(times):6.1f} ms, slowest {1000 * max(times):4.0f}"
            f" ms, as long as {max(times) * chess:,.0f} chess moves"
        )


if __name__ == "__main__":
    main()
