"""House rules for Creep & Grief, drawn at random."""

from tests.games.helpers import house_rules, random_faces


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


def creep_rules(random):
    drawing = random_map(random)
    settings = {
        "board.map": drawing,
        "dice.action_count": random.randint(1, 5),
        "dice.action_faces": random_faces(random, ["C", 1, 2, 3, 4, 5], "C"),
        "dice.damage_faces": random_faces(random, range(6), 2),
        "setup.blocks": random.randint(1, 6),
        "setup.creepers": max(1, drawing.count("S") + random.randint(0, 4)),
        "rules.end": random.choice(["last-standing", "rounds"]),
        "rules.rounds": random.randint(1, 6),
        "rules.movement": random.choice(["free", "no-u-turn", "straight"]),
    }
    for switch in ("must_use_all_steps", "blockless_keep_playing", "leftover_steps_add_damage"):
        settings[f"rules.{switch}"] = random.random() < 0.5
    return house_rules("creep", settings)
