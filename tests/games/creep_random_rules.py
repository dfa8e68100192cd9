"""House rules for Creep & Grief, drawn at random."""

from brick_tui import RulesetError, load_ruleset
from brick_tui.rulesets import with_settings
from tests.games.helpers import house_rules, random_faces

SWITCHES = (
    *("must_use_all_steps", "blockless_keep_playing", "leftover_steps_add_damage"),
    *("diagonals", "jump", "exact_attack", "steal"),
)
EFFECTS = {"~": "sink", "@": "portal", "o": "portal", "!": "charge", "^": "charge", "$": "treasure"}
EFFECTS |= {"=": "wall", "&": "none"}
CHANCE = 0.35  # of each option


def random_map(random):
    width, height = random.randint(1, 7), random.randint(5, 7)
    if random.random() < 0.5:
        width, height = height, width
    cells = random.choices(".sSX#", weights=[14, 2, 1, 2, 1], k=width * height)
    letters = random.sample("ABCDEF", random.choice([2, 2, 3, 4, 4, 5, 6]))
    pieces = ["s", *letters, *random.choices(letters, k=2)][: len(cells)]
    for piece, index in zip(pieces, random.sample(range(len(cells)), len(pieces)), strict=True):
        cells[index] = piece
    return "\n".join("".join(cells[y * width : (y + 1) * width]) for y in range(height))


def random_squares(random, drawing):
    """The map with some of its ground turned into squares of each kind."""
    cells, squares = list(drawing), {}
    for number, (symbol, effect) in enumerate(EFFECTS.items()):
        ground = [index for index, cell in enumerate(cells) if cell == "."]
        wanted = 2 if effect == "portal" else random.randint(1, 4)
        if random.random() < CHANCE and len(ground) >= wanted:
            for index in random.sample(ground, wanted):
                cells[index] = symbol
            amount = {"amount": random.randint(1, 3)} if effect in ("charge", "treasure") else {}
            squares[f"{effect}-{number}"] = {"symbol": symbol, "effect": effect} | amount
    return {"board.map": "".join(cells), "squares": squares}


def random_options(random, faces, blocks):
    """Some of the options that any map and any number of players can have."""
    options = [
        {"dice.opening_counts": random.choices(range(1, 6), k=random.randint(1, 3))},
        {"dice.again_on_matching": random.randint(2, 4)},
        {"dice.defence_faces": random_faces(random, range(4), 0)},
        {"actions.reroll.per_turn": random.randint(1, 3)},
        {
            "actions.repair.faces": list(dict.fromkeys(random.choices(faces, k=2))),
            "actions.repair.blocks": random.randint(1, 3),
        },
        {f"seat.{random.randint(1, 2)}.blocks": max(1, blocks + random.randint(-2, 2))},
        {"head_start.blocks": random.randint(1, 2), "head_start.seat": random.randint(1, 2)},
    ]
    return {k: v for option in options if random.random() < CHANCE for k, v in option.items()}


def random_teams(random, houses):
    seats = list(range(1, random.randint(2, houses) + 1))
    random.shuffle(seats)
    count = random.randint(2, max(2, len(seats) - 1))
    return [seats[team::count] for team in range(count)]


def creep_rules(random):
    """Anything at all, on a small map, even if the game could never end."""
    drawing = random_map(random)
    faces, blocks = random_faces(random, ["C", 1, 2, 3, 4, 5], "C"), random.randint(1, 6)
    settings = {
        "dice.action_count": random.randint(1, 5),
        "dice.action_faces": faces,
        "dice.damage_faces": random_faces(random, range(6), 2),
        "setup.blocks": blocks,
        "setup.creepers": max(1, drawing.count("S") + random.randint(0, 4)),
        "rules.end": random.choice(["last-standing", "rounds"]),
        "rules.rounds": random.randint(1, 6),
        "rules.movement": random.choice(["free", "no-u-turn", "straight"]),
    }
    settings |= {f"rules.{switch}": random.random() < 0.5 for switch in SWITCHES}
    settings |= random_squares(random, drawing) | random_options(random, faces, blocks)
    if random.random() < CHANCE:
        settings["rules.teams"] = random_teams(random, len({*drawing} & {*"ABCDEF"}))
    rules = house_rules("creep", settings)
    if random.random() < CHANCE:
        most = max(sum(map(rules.starting_blocks, team)) for team in rules.sides(rules.seats[-1]))
        settings["rules.target_blocks"] = most + random.randint(1, 5)
    return house_rules("creep", settings)


def creep_mix(random):
    """A bundled map with options added, for two players, as a family might mix them."""
    while True:
        base = load_ruleset(
            random.choice(["creep", "creep-duel", "creep-fortress", "creep-village"])
        )
        blocks, play = base.setup.blocks, base.rules
        settings = random_squares(random, base.board.map)
        settings |= random_options(random, base.dice.action_faces, blocks)
        changes = {f"rules.{switch}": not getattr(play, switch) for switch in SWITCHES} | {
            "rules.end": "rounds",
            "rules.movement": random.choice(["free", "no-u-turn", "straight"]),
            "rules.target_blocks": blocks + random.randint(5, 10),
        }
        settings |= {key: value for key, value in changes.items() if random.random() < CHANCE}
        try:
            return with_settings(base, settings)
        except RulesetError:
            continue
