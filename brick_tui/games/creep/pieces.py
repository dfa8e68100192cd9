"""The bricks, dice, board and score sheet for a real table."""

from collections.abc import Iterator

from brick_tui.core.pieces import Dice, Form, Pieces, Tile
from brick_tui.core.text import count, listing
from brick_tui.games.creep.board import (
    GROUND,
    HOUSE_LETTERS,
    SPAWN,
    SPAWN_WITH_CREEPER,
    SPAWNER,
    WALL,
)
from brick_tui.games.creep.settings import SYMBOLS, CreepRules
from brick_tui.twists import picture_of

_HOUSE_COLOURS = ("red", "blue", "yellow", "purple", "orange", "teal")
_LINES = 24


def pieces(rules: CreepRules) -> Pieces:
    dice = rules.dice
    needed = [
        Dice("Action", max(dice.action_count, *dice.opening_counts, 1), dice.action_faces),
        Dice("Damage", 1, dice.damage_faces),
        Dice("Defence", 1, dice.defence_faces),
    ]
    tiles = _tiles(rules)
    board = [[tiles[symbol] for symbol in row] for row in rules.board.map.split()]
    return Pieces(list(_bricks(rules)), needed, [[_score(rules)]], board)


def _bricks(rules: CreepRules) -> Iterator[str]:
    yield f"{count(rules.setup.creepers, 'creeper')}: green bricks of 2 by 2 studs."
    blocks = [rules.starting_blocks(seat) for seat in range(rules.seats[-1])]
    if len(set(blocks)) == 1:
        yield f"{count(blocks[0], 'block')} for each player's house: any small bricks."
    else:
        own = (f"{amount} for player {seat}" for seat, amount in enumerate(blocks, 1))
        yield f"Blocks for the houses: {listing(own)}. Any small bricks will do."
    effects = {square.effect for square in rules.squares.values()}
    if "treasure" in effects or rules.actions.repair.faces or rules.open_ended:
        yield "A handful of spare blocks."
    if "treasure" in effects:
        yield "A flat tile to lay on each treasure once it is taken."
    if "charge" in effects:
        yield "Some single studs, to stick on a creeper for its charge."
    for name, square in rules.squares.items():
        if square.symbol not in rules.board.map:
            yield f"Some {square.colour} tiles, for squares that turn into {name}."


def _tiles(rules: CreepRules) -> dict[str, Tile]:
    tiles = {
        GROUND: Tile(),
        WALL: Tile(SYMBOLS[WALL], "", "black"),
        SPAWNER: Tile(SYMBOLS[SPAWNER], "#", "grey"),
        SPAWN: Tile(SYMBOLS[SPAWN], "s", "lime"),
        SPAWN_WITH_CREEPER: Tile(SYMBOLS[SPAWN_WITH_CREEPER], "S", "green"),
    }
    for letter, colour in zip(HOUSE_LETTERS, _HOUSE_COLOURS, strict=True):
        tiles[letter] = Tile(SYMBOLS[letter], letter, colour)
    for name, square in rules.squares.items():
        picture = picture_of(name, square)
        tiles[square.symbol] = Tile(name, square.symbol, square.colour, picture)
    return tiles


def _score(rules: CreepRules) -> Form:
    seats, play = range(rules.seats[-1]), rules.rules
    rounds = min(_LINES, play.rounds) if play.end == "rounds" else _LINES
    return Form(
        "Blocks after each round",
        ["Round", *(f"Player {seat + 1}" for seat in seats)],
        [
            ["Name"],
            ["Start", *map(rules.starting_blocks, seats)],
            *([n + 1] for n in range(rounds)),
        ],
    )
