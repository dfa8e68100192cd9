"""House rules and games drawn at random, from a seed."""

from brick_tui import Match
from tests.games.helpers import house_rules


def random_map(random):
    width, height = random.randint(1, 7), random.randint(5, 7)
    if random.random() < 0.5:
        width, height = height, width
    cells = random.choices(".sSX#", weights=[14, 2, 1, 2, 1], k=width * height)
    letters = random.sample("ABCD", random.randint(2, 4))
    pieces = ["s", *letters, *random.choices(letters, k=2)][: len(cells)]
    for piece, index in zip(pieces, random.sample(range(len(cells)), len(pieces)), strict=True):
        cells[index] = piece
    return "\n".join("".join(cells[y * width : (y + 1) * width]) for y in range(height))


def _faces(random, choices, always):
    return [always, *random.choices(choices, k=random.randint(0, 5))]


def creep_rules(random):
    drawing = random_map(random)
    settings = {
        "board.map": drawing,
        "dice.action_count": random.randint(1, 5),
        "dice.action_faces": _faces(random, ["C", 1, 2, 3, 4, 5], "C"),
        "dice.damage_faces": _faces(random, range(6), 2),
        "setup.blocks": random.randint(1, 6),
        "setup.creepers": max(1, drawing.count("S") + random.randint(0, 4)),
        "rules.end": random.choice(["last-standing", "rounds"]),
        "rules.rounds": random.randint(1, 6),
        "rules.movement": random.choice(["free", "no-u-turn", "straight"]),
    }
    for switch in ("must_use_all_steps", "blockless_keep_playing", "leftover_steps_add_damage"):
        settings[f"rules.{switch}"] = random.random() < 0.5
    return house_rules("creep", settings)


def warriors_rules(random):
    ranges = {
        "setup": {"squad": (1, 3), "reserve": (0, 2), "tokens": (0, 2), "tribute": (0, 2)},
        "rewards": {"winner_gold": (1, 9), "loser_gold": (1, 5), "winner_tokens": (0, 2)},
        "limits": {"gold": (4, 15), "tokens": (2, 4), "tribute": (2, 4), "squad": (3, 5)},
        "rules": {"winnings": (1, 25), "battles": (1, 4)},
    }
    ranges["setup"]["gold"] = (0, 4)
    ranges["rewards"] |= {"battle_tokens": (0, 2), "knockout_tribute": (0, 2)}
    basic = {"health": (1, 12), "attack_dice": (1, 2), "points": (0, 4), "gold": (0, 6)}
    higher = basic | {"boost_tokens": (0, 2), "boost_extra_dice": (0, 2), "tribute": (0, 2)}
    ranges |= {"ranks.basic": basic, "ranks.upgraded": higher, "ranks.superb": higher}
    settings = {
        f"{table}.{key}": random.randint(*bounds)
        for table, keys in ranges.items()
        for key, bounds in keys.items()
    }
    for switch in ("ranks.superb.enabled", "rules.swap_between_rounds", "rules.recruits_stay"):
        settings[switch] = random.random() < 0.5
    settings |= {
        "dice.attack_faces": _faces(random, range(7), 3),
        "dice.multiplier_faces": _faces(random, range(1, 5), 2),
        "rules.end": random.choice(["winnings", "battles"]),
        "rules.victory": random.choice(["battles", "gold", "knockouts"]),
    }
    return house_rules("warriors", settings)


RANDOM_RULES = {"creep": creep_rules, "warriors": warriors_rules}


def random_match(rules, random):
    seats = random.choice(rules.seats)
    return Match.new(
        rules,
        ["Ann", "Ben", "Cat", "Dan"][:seats],
        seed=random.getrandbits(64),
        first=random.randrange(seats),
        clockwise=random.random() < 0.5,
    )


def random_moves(match, random, limit):
    """Play at random, pausing after each move."""
    for _ in range(limit):
        if match.outcome is not None:
            return
        match.play(random.choice(match.legal_moves()))
        yield match.history[-1]
