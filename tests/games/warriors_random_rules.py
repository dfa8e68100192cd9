"""House rules for Warriors, drawn at random."""

from brick_tui import RulesetError, load_ruleset
from brick_tui.rulesets import with_settings
from tests.games.helpers import random_faces

CONDITIONS = ["battles", "gold", "knockouts"]


def valid(draw, random):
    while True:
        try:
            return with_settings(load_ruleset("warriors"), draw(random))
        except RulesetError:
            continue


def warriors_rules(random):
    """Small numbers, so that games are short and every limit is met."""
    return valid(_small, random)


def warriors_mix(random):
    """The base game's numbers with a mix of options, as a family might play: for the bots."""
    return valid(_playable, random)


def _small(random):
    ranges = {
        "setup": {"squad": (1, 3), "reserve": (0, 2), "tokens": (0, 2), "tribute": (0, 2)},
        "rewards": {"winner_gold": (1, 9), "loser_gold": (1, 5), "winner_tokens": (0, 2)},
        "limits": {"gold": (6, 15), "tokens": (2, 4), "tribute": (2, 4), "squad": (3, 5)},
        "rules": {"winnings": (1, 25), "battles": (1, 4)},
    }
    ranges["setup"]["gold"] = (0, 6)
    ranges["rewards"] |= {"battle_tokens": (0, 2), "knockout_tribute": (0, 2)}
    names = ["basic", "upgraded", "superb", *["archer", "ice-dragon"][: random.randint(0, 2)]]
    for name in names:
        rank = {"health": (1, 12), "attack_dice": (1, 2), "points": (0, 4), "gold": (0, 6)}
        rank |= {"boost_tokens": (0, 2), "boost_extra_dice": (0, 2)}
        ranges[f"ranks.{name}"] = rank | ({"tribute": (0, 2)} if name != "basic" else {})
    settings = {
        f"{table}.{key}": random.randint(*bounds)
        for table, keys in ranges.items()
        for key, bounds in keys.items()
    }
    settings["dice.attack_faces"] = random_faces(random, range(7), 3)
    settings["dice.multiplier_faces"] = random_faces(random, range(1, 5), 2)
    for place, name in enumerate(names):
        changes = {"enabled": random.random() < 0.5, "recruitable": random.random() < 0.7}
        changes["promoted_from"] = random.sample(names[:place], random.randint(0, place))
        settings |= _some(random, {f"ranks.{name}.{key}": value for key, value in changes.items()})
    return settings | _options(random, names, gold=4)


def _playable(random):
    settings = {
        "rules.battles": random.randint(2, 5),
        "rules.winnings": random.choice([300, 500]),
        "setup.squad": random.randint(2, 4),
        "setup.tokens": random.randint(1, 3),
        "setup.tribute": random.randint(0, 2),
        "setup.reserve": random.randint(0, 2),
        "setup.gold": random.choice([0, 100, 200, 300]),
        "limits.squad": random.choice([5, 8, 30]),
    }
    names = [
        "basic",
        "upgraded",
        *random.sample(["archer", "wizard", "dragon"], random.randint(0, 3)),
    ]
    for name in names[2:]:
        great = name == "dragon"
        rank = {
            "health": random.randint(25, 50) if great else random.randint(8, 24),
            "attack_dice": 2 if great else 1,
            "points": 4 if great else 1,
            "gold": random.choice([120, 150, 200] if great else [40, 50, 70]),
            "tribute": random.randint(0, 1),
            "recruitable": not great or random.random() < 0.3,
            "promoted_from": random.sample(names[: names.index(name)], 2) if great else [],
        }
        settings |= {f"ranks.{name}.{key}": value for key, value in rank.items()}
    return settings | _options(random, names, gold=100)


def _some(random, settings, chance=0.3):
    return {key: value for key, value in settings.items() if random.random() < chance}


def _options(random, names, gold):
    def squad():
        return random.choices(names, k=random.randint(2, 3))

    settings = {
        "rules.end": random.choice(["winnings", "battles"]),
        "rules.victory": random.choice(CONDITIONS),
        "rules.blows": random.choice(["together", "together", "higher", "lead-first"]),
    }
    switches = "recruits_stay", "swap_between_rounds", "opening_camp", "stop_when_decided"
    settings |= {f"rules.{switch}": random.random() < 0.5 for switch in switches}
    settings["ranks.superb.enabled"] = random.random() < 0.5
    options = {
        "rules.tie_break": random.sample(CONDITIONS, random.randint(1, 3)),
        "dice.explode_on": random.sample(range(7), random.randint(1, 2)),
        "setup.figures": squad(),
        "rewards.loser_tokens": random.randint(1, 2),
        "rewards.loser_tribute": 1,
        "rewards.faint_tokens": 1,
        "rewards.survivor_heal": random.randint(1, 6),
        "actions.swap.tokens": random.randint(1, 2),
        "actions.reroll.tokens": random.randint(1, 2),
    }
    for name in names:
        rank = {
            "armour": random.randint(1, 2),
            "bonus_against": {random.choice(names): random.randint(1, 4)},
            "strikes_first": True,
            "can_boost": name != "upgraded",
            "attack_faces": random_faces(random, range(9), 5),
        }
        options |= {f"ranks.{name}.{key}": value for key, value in rank.items()}
    for action in ("guard", "heal"):
        if random.random() < 0.4:
            settings[f"actions.{action}.tokens"] = random.randint(1, 2)
            settings[f"actions.{action}.amount"] = random.randint(2, 8)
    seat = f"seat.{random.randint(1, 2)}"
    uneven = {f"{seat}.figures": squad(), f"{seat}.gold": gold, f"{seat}.reserve": 2}
    uneven |= {f"{seat}.tokens": 1, f"{seat}.tribute": 2, "head_start.seat": 2}
    uneven |= {"head_start.figures": 1, "head_start.tokens": 1}
    return settings | _some(random, options) | _some(random, uneven, 0.12)


def heaviest(faces=100, dice=10, health=1000):
    """Settings with every option, and by default at every limit."""
    names = ["basic", "upgraded", "superb", *(f"rank-{number}" for number in range(9))]
    holdings = {"gold": 100_000, "tokens": 1000, "tribute": 1000}
    ranks = {
        name: {
            "health": health - place * health // 20,
            "attack_dice": dice,
            "boost_extra_dice": dice,
            "attack_faces": [face + place % 4 for face in range(faces)],
            "gold": 1000 + 300 * place,
            "points": 1 + place,
            "armour": place % 3,
            "bonus_against": {other: place * index % 7 for index, other in enumerate(names)},
            "promoted_from": names[:place],
            "strikes_first": place % 2 == 0,
            **dict.fromkeys(["can_boost", "enabled", "recruitable"], True),
        }
        for place, name in enumerate(names)
    }
    return {
        **{f"ranks.{name}.{key}": rank[key] for name, rank in ranks.items() for key in rank},
        **{f"{table}.{key}": holdings[key] for table in ("setup", "limits") for key in holdings},
        **{f"actions.{name}.tokens": 1 for name in ("guard", "heal", "swap", "reroll")},
        **{f"actions.{name}.amount": 5 for name in ("guard", "heal")},
        "dice.explode_on": list(range(0, faces, 2)),
        "dice.multiplier_faces": list(range(1, faces + 1)),
        "setup.figures": names * 7,
        "limits.squad": 100,
        "rewards.survivor_heal": health,
        "rules.opening_camp": True,
    }
