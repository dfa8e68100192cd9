"""Write any sample campaign that saves/samples/ lacks. The normal bot plays every seat.

A released sample is never written again: it proves that saves of its day still open.
"""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from brick_tui import Match, load_ruleset
from brick_tui.bots import ask_bot, bot_seed, levels

FOLDER = Path(__file__).parent.parent / "saves" / "samples"


class Sample(NamedTuple):
    title: str
    ruleset: str
    players: tuple[str, ...]
    seed: int
    stops: Callable[[Match], bool]


def is_over(match: Match) -> bool:
    return match.outcome is not None


def red_can_attack(match: Match) -> bool:
    position = match.position()
    attacks = any(move.startswith("attack") for move in match.legal_moves())
    return position["round"] >= 4 and position["seat"] == 0 and attacks


def red_is_in_camp(match: Match) -> bool:
    position = match.position()
    between_battles = position["battle"] >= 3 and "recruit" in match.legal_moves()
    return between_battles and position["seat"] == 0


SAMPLES = {
    "creep-mid-game": Sample(
        "Creep: your attack", "creep", ("Red", "bot:normal"), 5, red_can_attack
    ),
    "creep-finished": Sample(
        "Creep: four houses", "creep-rounds", ("Red", "Blue", "Yellow", "Purple"), 2, is_over
    ),
    "warriors-mid-game": Sample(
        "Warriors: gold to spend", "warriors-short", ("Red", "bot:normal"), 13, red_is_in_camp
    ),
    "warriors-finished": Sample(
        "Warriors: a long campaign", "warriors-long", ("Red", "Blue"), 2, is_over
    ),
}


def play(name: str, sample: Sample) -> Match:
    match = Match.new(load_ruleset(sample.ruleset), sample.players, seed=sample.seed)
    match.title, match.id = sample.title, sha256(name.encode()).hexdigest()[:16]
    bot = levels(match.game.key)["normal"]
    while not sample.stops(match):
        if match.engine.dice_due(match.state):
            match.play("roll")
        elif match.outcome is None:
            seed = bot_seed(match.seed, len(match.history))
            match.play(ask_bot(bot, match.engine, match.state, seed))
        else:
            raise SystemExit(f"{name} ended before the place to stop. Give it another seed.")
    return match


if __name__ == "__main__":
    for name, sample in SAMPLES.items():
        if not (path := FOLDER / f"{name}.json").exists():
            play(name, sample).save(path)
            print(f"Wrote {path}")
