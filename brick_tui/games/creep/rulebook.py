"""The rules in words, written from a ruleset's own values."""

from collections.abc import Iterator
from string import ascii_lowercase

from brick_tui.core.rulebook import Chapter, Rule, faces_in_words
from brick_tui.core.text import count, listing
from brick_tui.games.creep.board import Board
from brick_tui.games.creep.map_checks import SYMBOLS
from brick_tui.games.creep.settings import CREEPER_FACE, CreepRules

_PATHS = {
    "free": "A path may turn and double back, but a walk must end on another square.",
    "no-u-turn": (
        "A path may turn, but never back onto the square just left. "
        "A walk must end on another square."
    ),
    "straight": "A creeper goes in one straight line, to walk or to attack.",
}


def rulebook(rules: CreepRules) -> list[Chapter]:
    return [
        Chapter("The goal", list(_goal(rules))),
        Chapter("Set-up", list(_setup(rules))),
        Chapter("A turn", list(_turn(rules))),
        Chapter("Attacks", list(_attacks(rules))),
    ]


def _goal(rules: CreepRules) -> Iterator[Rule]:
    play = rules.rules
    yield Rule("Everyone steers the same creepers. Send them into the other players' houses.")
    if play.end == "rounds":
        yield Rule(
            f"The game lasts {count(play.rounds, 'round')}, of one turn each. "
            "Then the most blocks win, and a tie is shared.",
            ("rules.end", "rules.rounds"),
        )
    else:
        yield Rule("You win the moment yours is the only house with blocks.", ("rules.end",))


def _setup(rules: CreepRules) -> Iterator[Rule]:
    board, setup, head_start = Board(rules.board.map), rules.setup, rules.head_start
    yield Rule(
        f"The game is for {listing(rules.seats, 'or')} players. Each house starts with "
        f"{count(setup.blocks, 'block')}.",
        ("setup.blocks",),
    )
    if head_start.blocks:
        yield Rule(
            f"Player {head_start.seat} has a head start of "
            f"{count(head_start.blocks, 'extra block')}.",
            ("head_start.seat", "head_start.blocks"),
        )
    starting = board.starting.bit_count()
    yield Rule(
        f"The game has {count(setup.creepers, 'creeper')}: {starting} on the board at the start, "
        f"and {setup.creepers - starting} in the pile.",
        ("setup.creepers",),
    )
    seating = f"Players take the houses in order: {listing(board.houses)}."
    if len(board.houses) == 4:
        seating += f" Two players take {listing(board.seat_letters(2))}."
    yield Rule(seating)
    yield Rule(_drawing(board), ("board.map",), verbatim=True)
    used = {s: name for s, name in SYMBOLS.items() if s in rules.board.map}
    key = [f"{symbol} {name}" for symbol, name in used.items() if symbol not in board.houses]
    yield Rule(f"On the map: {', '.join(key)}.")


def _drawing(board: Board) -> str:
    rows = [f"{number:2} {' '.join(row)}" for number, row in enumerate(board.rows, 1)]
    return "\n".join([f"   {' '.join(ascii_lowercase[: board.width])}", *rows])


def _turn(rules: CreepRules) -> Iterator[Rule]:
    dice, play = rules.dice, rules.rules
    yield Rule(
        f"Roll {count(dice.action_count, 'action die', 'action dice')} with the faces "
        f"{faces_in_words(dice.action_faces)}. Spend each die whole, on any one creeper, "
        "in the order you like.",
        ("dice.action_count", "dice.action_faces"),
    )
    if CREEPER_FACE in dice.action_faces:
        yield Rule(
            f"A creeper face ({CREEPER_FACE}) summons a creeper from the pile to a free spawn "
            "square. While the pile is empty or no spawn square is free, it counts as a 1."
        )
    amount = "exactly" if play.must_use_all_steps else "up to"
    yield Rule(
        f"A number walks a creeper {amount} that many steps, never diagonally. "
        "Other creepers, houses, walls and the spawner block the way.",
        ("rules.must_use_all_steps",),
    )
    yield Rule(_PATHS[play.movement], ("rules.movement",))
    yield Rule("Your turn goes on while any die can be used. Dice that cannot be used are lost.")


def _attacks(rules: CreepRules) -> Iterator[Rule]:
    play = rules.rules
    yield Rule(
        "A creeper can attack another player's house if it can step into it within the die's "
        "steps. It takes the shortest way, explodes, and goes back to the pile."
    )
    yield Rule(
        f"Roll the damage die, with the faces {faces_in_words(rules.dice.damage_faces)}. "
        "The house loses that many blocks, or all it has.",
        ("dice.damage_faces",),
    )
    yield Rule(
        "Each step left over after entering the house adds 1 to the damage."
        if play.leftover_steps_add_damage
        else "Steps left over after entering the house are wasted.",
        ("rules.leftover_steps_add_damage",),
    )
    if play.end == "rounds":
        yield Rule("You steal the blocks you destroy, even if you had none left.", ("rules.end",))
    else:
        yield Rule("You steal the blocks you destroy, if you still have blocks.", ("rules.end",))
        yield Rule(
            "A player without blocks cannot win, but keeps taking turns as a griefer. "
            "Blocks that a griefer destroys leave the game."
            if play.blockless_keep_playing
            else "A player without blocks is out, and takes no more turns.",
            ("rules.blockless_keep_playing",),
        )
    yield Rule("You cannot attack your own house, an empty one, or one without a player.")
