"""The table as lines of text, for plain mode. All that the map shows is also said in words."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase, punctuation

from brick_tui.core.players import Player
from brick_tui.core.text import count, listing
from brick_tui.games.creep.board import GROUND, SPAWN, SPAWN_WITH_CREEPER, squares_in
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.refusals import DICE_DUE
from brick_tui.games.creep.state import MOVE, ROLL, State

_EFFECTS = {
    "sink": "returns to the pile",
    "portal": "goes on to the other one",
    "charge": "will do {amount} more damage",
    "treasure": "gains its mover {blocks}, once",
}


def describe(engine: CreepEngine, state: State, players: Sequence[Player]) -> list[str]:
    board, creeper = engine.board, _creeper_symbol(engine)
    last = max("D", *board.houses)
    lines = [
        f"{engine.stage(state).capitalize()}{', an extra turn' * state.turn.is_extra}.",
        *_draw(engine, state, creeper),
        f"Key: {creeper} creeper, s spawn square, # spawner, X wall, A to {last} houses.",
        *_own_squares(engine, state),
        *(_house(engine, state, seat, player) for seat, player in enumerate(players)),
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
    drawing = engine.rules.board.map
    return next((mark for mark in f"@&c*{punctuation}" if mark not in drawing + ".#"), "S")


def _draw(engine: CreepEngine, state: State, creeper: str) -> Iterator[str]:
    board = engine.board
    covered = dict.fromkeys(squares_in(state.taken), GROUND)
    covered |= dict.fromkeys(squares_in(state.creepers), creeper)
    yield "   " + " ".join(ascii_lowercase[: board.width])
    for y, row in enumerate(board.rows):
        symbols = enumerate(row.replace(SPAWN_WITH_CREEPER, SPAWN))
        yield f"{y + 1:2} {' '.join(covered.get(board.square(x, y), s) for x, s in symbols)}"


def _own_squares(engine: CreepEngine, state: State) -> Iterator[str]:
    for name, kind in engine.rules.squares.items():
        if places := engine.board.named(engine.board.drawn_as(kind.symbol) & ~state.taken):
            blocks = count(kind.amount, "block")
            effect = _EFFECTS[kind.effect].format(amount=kind.amount, blocks=blocks)
            yield f"{kind.symbol} is {name} ({listing(places)}): a creeper stopping there {effect}."


def _creepers(engine: CreepEngine, state: State) -> str:
    names, charges = engine.board.names, dict(state.charges)
    creepers = (
        f"{names[square]} (charged +{charges[square]})" if square in charges else names[square]
        for square in squares_in(state.creepers)
    )
    return listing(creepers) or "none"


def _house(engine: CreepEngine, state: State, seat: int, player: Player) -> str:
    first, *others = engine.board.named(engine.houses[seat])
    place = f"{first} to {others[-1]}" if others else first
    standing = "resigned" if seat in state.resigned else count(state.blocks[seat], "block")
    return f"House {engine.letters[seat]} ({place}): {player.name}, {standing}."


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
        f"spend {listing(state.dice, 'or')}, like {examples}. "
        f"Creepers: {_creepers(engine, state)}.{_extras(engine, state)}"
    )
