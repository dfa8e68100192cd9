"""The table as lines of text, for plain mode. All that the map shows is also said in words."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from brick_tui.core.engine import OVER
from brick_tui.core.players import Player
from brick_tui.core.text import count, listing
from brick_tui.games.creep.board import SPAWN, SPAWN_WITH_CREEPER, Board, squares_in
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.state import DAMAGE, MOVE, State

_CREEPER = "@"


def describe(engine: CreepEngine, state: State, players: Sequence[Player]) -> list[str]:
    board = engine.board
    lines = [
        f"{engine.stage(state).capitalize()}.",
        *_draw(board, state.creepers),
        "Key: @ creeper, s spawn square, # spawner, X wall, A to D houses.",
        *(_house(engine, state, seat, player) for seat, player in enumerate(players)),
        f"Creepers: {_names(board, state.creepers)}; {state.pile} in the pile.",
        f"Free spawn squares: {_names(board, board.spawn & ~state.creepers)}.",
    ]
    if state.dice and state.awaiting != OVER:
        lines.append(f"Dice to spend: {listing(state.dice)}.")
    return lines


def _draw(board: Board, creepers: int) -> Iterator[str]:
    yield "   " + " ".join(ascii_lowercase[: board.width])
    for y, row in enumerate(board.rows):
        symbols = (
            _CREEPER if creepers >> board.square(x, y) & 1 else symbol
            for x, symbol in enumerate(row.replace(SPAWN_WITH_CREEPER, SPAWN))
        )
        yield f"{y + 1:2} {' '.join(symbols)}"


def _names(board: Board, squares: int) -> str:
    return listing(board.names[square] for square in squares_in(squares)) or "none"


def _house(engine: CreepEngine, state: State, seat: int, player: Player) -> str:
    first, *others = (engine.board.names[square] for square in squares_in(engine.houses[seat]))
    place = f"{first} to {others[-1]}" if others else first
    standing = "resigned" if seat in state.resigned else count(state.blocks[seat], "block")
    return f"House {engine.letters[seat]} ({place}): {player.name}, {standing}."


def prompt(engine: CreepEngine, state: State) -> str:
    if state.awaiting == DAMAGE:
        return "roll the damage die."
    if state.awaiting != MOVE:
        houses = zip(engine.letters, state.blocks, strict=True)
        blocks = ", ".join(f"{letter} {blocks}" for letter, blocks in houses)
        return f"roll the action dice. Blocks: {blocks}."
    examples = {move.partition(" ")[0]: f'"{move}"' for move in reversed(engine.choices(state))}
    return (
        f"spend {listing(state.dice, 'or')}, like {listing(sorted(examples.values()), 'or')}. "
        f"Creepers: {_names(engine.board, state.creepers)}."
    )
