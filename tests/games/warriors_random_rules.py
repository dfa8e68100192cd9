"""House rules for Warriors, drawn at random."""

from tests.games.helpers import house_rules, random_faces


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
        "dice.attack_faces": random_faces(random, range(7), 3),
        "dice.multiplier_faces": random_faces(random, range(1, 5), 2),
        "rules.end": random.choice(["winnings", "battles"]),
        "rules.victory": random.choice(["battles", "gold", "knockouts"]),
    }
    return house_rules("warriors", settings)
