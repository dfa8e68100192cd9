"""Games to save, and ways to look at and edit their files."""

import json
import re
from datetime import UTC, datetime
from functools import cache
from random import Random

from brick_tui import Match, load_ruleset


@cache
def rules(name):
    return load_ruleset(name)


def play(match, moves, seed=0):
    random = Random(seed)
    for _ in range(moves):
        if match.outcome is not None:
            break
        move = random.choice(sorted(match.legal_moves()))
        if move == "roll" and match.manual_dice:
            faces = (random.choice(die.faces) for die in match.engine.dice_due(match.state))
            move = f"roll {' '.join(map(str, faces))}"
        match.play(move)
    return match


def game(name="creep", moves=20, players=("Red", "Blue"), seed=7, **options):
    return play(Match.new(rules(name), players, seed=seed, **options), moves)


def won(winner=0, name="creep", players=("Red", "Blue")):
    match = game(name, 3, players)
    for seat in range(len(players)):
        if seat != winner:
            match.play(f"resign {seat + 1}")
    return match


def store(folder, match):
    slot = folder.new(match)
    slot.prepare(match)()
    slot.close()
    return slot.path


def play_state(match):
    """All that decides play, now and to come."""
    log = match.log
    return (
        (
            match.rules.model_dump(exclude={"name", "description"}),
            match.engine.first,
            match.engine.clockwise,
            match.manual_dice,
        ),
        (match.position(), match.history, log.undone, log.inherited),
        (match.seed, log.dice.streams, log.dice.rolled),
    )


def edit(path, **changes):
    """Change keys on purpose, as the manual says to."""
    data = json.loads(path.read_text("utf-8"))
    path.write_text(json.dumps(data | {"checksum": None} | changes), "utf-8")


def backdate(path, seconds):
    """Make a save look last played so many seconds after 1970."""
    played = datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
    text = re.sub(r'(?<="play_order": )\d+', str(int(seconds * 1e6)), path.read_text("utf-8"))
    path.write_text(re.sub(r'(?<="played": ")[^"]*', played, text), "utf-8")


def data_of(path):
    return json.loads(path.read_text("utf-8"))
