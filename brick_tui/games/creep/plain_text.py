"""The table as lines of text, for plain mode. All that the map shows is also said in words."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase, punctuation

from brick_tui.core.errors import IllegalMove
from brick_tui.core.players import Player
from brick_tui.core.text import count, listing, quote
from brick_tui.games.creep.board import (
    GROUND,
    SPAWN,
    SPAWN_WITH_CREEPER,
    SPAWNER,
    WALL,
    Board,
    squares_in,
)
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.refusals import DICE_DUE
from brick_tui.games.creep.state import MOVE, ROLL, State

_STOPPING = "a creeper stopping there"
_EFFECTS = {
    "sink": f"{_STOPPING} returns to the pile",
    "portal": f"{_STOPPING} goes on to the other one",
    "charge": f"{_STOPPING} will do {{amount}} more damage",
    "treasure": f"{_STOPPING} gains its mover {{blocks}}, once",
    "wall": "creepers cannot cross it",
    "none": "it does what the twists say",
}
_SYMBOLS = {WALL: "a wall", SPAWNER: "the spawner", SPAWN: "a spawn square"}
_SYMBOLS[SPAWN_WITH_CREEPER] = _SYMBOLS[SPAWN]


def describe(engine: CreepEngine, state: State, players: Sequence[Player]) -> list[str]:
    board, creeper = engine.board, _creeper_symbol(engine)
    last = max("D", *board.houses)
    lines = [
        f"{engine.stage(state).capitalize()}{', an extra turn' * state.turn.is_extra}.",
        *_draw(engine, state, creeper),
        f"Key: {creeper} creeper, s spawn square, # spawner, X wall, A to {last} houses.",
        *_own_squares(engine, state),
        *(_house(engine, state, seat, player) for seat, player in enumerate(players)),
        *_obstacles(engine),
        *_teams(engine, state, players),
        f"Creepers: {_creepers(engine, state)}; {state.pile} in the pile.",
        f"Free spawn squares: {listing(board.named(board.spawn & ~state.creepers)) or 'none'}.",
    ]
    if target := engine.rules.rules.target_blocks:
        lines.append(f"The first to have {target} blocks wins.")
    if state.dice:
        lines.append(f"Dice to spend: {listing(state.dice)}.{_extras(engine, state)}")
    return lines


def _creeper_symbol(engine: CreepEngine) -> str:
    """An @, unless a square of the ruleset's own has taken it."""
    drawing = engine.rules.board.map + "".join(one.symbol for one in engine.rules.squares.values())
    return next((mark for mark in f"@&c*{punctuation}" if mark not in drawing + ".#"), "S")


def _draw(engine: CreepEngine, state: State, creeper: str) -> Iterator[str]:
    board = engine.board
    kinds = engine.rules.squares
    covered = {
        at: kinds[name].symbol if name in kinds else GROUND for at, name in state.painted.items()
    }
    covered |= dict.fromkeys(squares_in(state.taken), GROUND)
    covered |= dict.fromkeys(squares_in(state.creepers), creeper)
    yield "   " + " ".join(ascii_lowercase[: board.width])
    for y, row in enumerate(board.rows):
        symbols = enumerate(row.replace(SPAWN_WITH_CREEPER, SPAWN))
        yield f"{y + 1:2} {' '.join(covered.get(board.square(x, y), s) for x, s in symbols)}"


def _own_squares(engine: CreepEngine, state: State) -> Iterator[str]:
    of_kind = engine.terrain(state).squares.of_kind
    for name, kind in engine.rules.squares.items():
        if places := engine.board.named(of_kind[name] & ~state.taken):
            yield f"{kind.symbol} is {name} ({listing(places)}): {_effect(engine, name)}."


def _effect(engine: CreepEngine, name: str) -> str:
    kind = engine.rules.squares[name]
    return _EFFECTS[kind.effect].format(amount=kind.amount, blocks=count(kind.amount, "block"))


def _creepers(engine: CreepEngine, state: State) -> str:
    names = engine.board.names
    return listing(names[at] + _charge(state, at) for at in squares_in(state.creepers)) or "none"


def _charge(state: State, square: int) -> str:
    return f" (charged +{charge})" if (charge := state.charge_on(square)) else ""


def _house(engine: CreepEngine, state: State, seat: int, player: Player) -> str:
    place = _places(engine.board, engine.houses[seat])
    return f"House {engine.letters[seat]} ({place}): {_owner(state, seat, player)}."


def _owner(state: State, seat: int, player: Player) -> str:
    standing = "resigned" if seat in state.resigned else count(state.blocks[seat], "block")
    return f"{player.name}, {standing}"


def _places(board: Board, squares: int) -> str:
    """Each block of them by its corners: "a3 to c3, g1 to h2 and e5"."""
    blocks = []
    while squares:
        first = corner = next(squares_in(squares))
        while squares >> corner + 1 & 1:
            corner += 1
        row = (2 << corner) - (1 << first)
        while squares & row == row:
            squares ^= row
            last, corner, row = corner, corner + board.stride, row << board.stride
        blocks.append(board.names[first] + f" to {board.names[last]}" * (last != first))
    return listing(blocks)


def _obstacles(engine: CreepEngine) -> Iterator[str]:
    board = engine.board
    for letter, squares in board.houses.items():
        if letter not in engine.letters:
            yield f"House {letter} ({_places(board, squares)}): empty, and solid as a wall."
    for label, symbol in (("Spawner", SPAWNER), ("Walls", WALL)):
        if squares := board.drawn_as(symbol):
            yield f"{label}, which creepers cannot cross: {_places(board, squares)}."


def describe_square(
    engine: CreepEngine, state: State, players: Sequence[Player], name: str
) -> list[str]:
    board = engine.board
    if (square := board.squares.get(name)) is None:
        wrong = f"There is no square {quote(name)}. " if name else ""
        last = board.names[max(board.names)]
        raise IllegalMove(f'{wrong}Name one from a1 to {last}, like "square {last}".')

    def told(square: int) -> str:
        if square not in board.names:
            return "the edge"
        return f"{board.names[square]}, {_what_is_on(engine, state, players, square)}"

    ways = {"Up": -board.stride, "Down": board.stride, "Left": -1, "Right": 1}
    return [f"{told(square)}.", *(f"{way}: {told(square + by)}." for way, by in ways.items())]


def _what_is_on(engine: CreepEngine, state: State, players: Sequence[Player], square: int) -> str:
    symbol, bit = engine.board.symbols[square], 1 << square
    if (seat := engine.letters.find(symbol)) >= 0:
        return f"house {symbol} ({_owner(state, seat, players[seat])})"
    if symbol in engine.board.houses:
        return f"house {symbol} (empty, and solid as a wall)"
    if (kind := engine.terrain(state).squares.names.get(square)) and not bit & state.taken:
        what = f"{kind} ({_effect(engine, kind)})"
    else:
        what = _SYMBOLS.get(symbol, "open ground")
    return f"a creeper{_charge(state, square)} on {what}" if bit & state.creepers else what


def _teams(engine: CreepEngine, state: State, players: Sequence[Player]) -> Iterator[str]:
    for team, total in zip(engine.teams, engine.standing.totals(state), strict=True):
        if len(team) > 1:
            yield f"Team {listing(players[seat].name for seat in team)}: {count(total, 'block')}."


def _extras(engine: CreepEngine, state: State) -> str:
    rerolls = engine.reroll.left(state)
    told = f" {count(rerolls, 're-roll')} left." if rerolls else ""
    return told + " Another turn follows." * state.turn.earned_another


def prompt(engine: CreepEngine, state: State) -> str:
    if state.awaiting == ROLL:
        houses = zip(engine.letters, state.blocks, strict=True)
        blocks = ", ".join(f"{letter} {blocks}" for letter, blocks in houses)
        dice, usual = engine.turns.dice_count(state), engine.rules.dice.action_count
        due = DICE_DUE[ROLL] if dice == usual else count(dice, "action die", "action dice")
        return f"roll {due}{' for your extra turn' * state.turn.is_extra}. Blocks: {blocks}."
    if state.awaiting != MOVE:
        blast = state.blast
        against = f", against {blast.rolled + blast.bonus} damage" if blast else ""
        return f"roll {DICE_DUE[state.awaiting]}{against * (state.seat != state.mover)}."
    examples = listing((f'"{move}"' for move in engine.legal(state).examples()), "or")
    return (
        f"spend {listing(state.dice, 'or')}{f', like {examples}' * bool(examples)}. "
        f"Creepers: {_creepers(engine, state)}.{_extras(engine, state)}"
    )
