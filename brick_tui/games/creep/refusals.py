"""Why a move that the engine has refused is not allowed, in words for the player."""

from brick_tui.core.engine import OVER
from brick_tui.core.text import count, listing
from brick_tui.games.creep.board import Board
from brick_tui.games.creep.movement import Movement, steps_of
from brick_tui.games.creep.notation import Move
from brick_tui.games.creep.settings import CREEPER_FACE
from brick_tui.games.creep.state import DAMAGE, DEFENCE, MOVE, REROLL, ROLL, State

DICE_DUE = {
    ROLL: "the action dice",
    REROLL: "the die that you picked up",
    DAMAGE: "the damage die",
    DEFENCE: "the defence die",
}


def no_die(state: State, move: Move) -> str:
    if state.awaiting == OVER:
        return "The game is over."
    if state.awaiting != MOVE:
        return f"Roll {DICE_DUE[state.awaiting]} first."
    wanted = "creeper face" if move.die == CREEPER_FACE else move.die
    return f"You have no {wanted} to spend: you hold {listing(state.dice)}."


def no_summons(board: Board, state: State, move: Move, free: int) -> str:
    if not free:
        cause = "No spawn square is free" if state.pile else "The pile is empty"
        return f"{cause}, so the creeper face counts as a 1: walk or attack with C."
    names = listing(board.named(free), "or")
    return f"{board.names[move.start]} is no free spawn square: use {names}."


def no_walk(movement: Movement, state: State, move: Move) -> str:
    board = movement.board
    end = board.names[move.goal.bit_length() - 1]
    if move.goal == 1 << move.start:
        return "A walk must end on another square."
    if move.goal & state.creepers:
        return f"Another creeper is on {end}."
    if not move.goal & board.ground:
        return f"A creeper cannot stand on {end}: it is not open ground."
    amount = "exactly" if movement.exact else "at most"
    steps = count(steps_of(move.die), "step")
    return f"No way leads from {board.names[move.start]} to {end} in {amount} {steps}."


def no_attack(
    movement: Movement, letters: str, team: tuple[int, ...], state: State, move: Move
) -> str:
    board = movement.board
    letter = board.symbols[move.goal.bit_length() - 1]
    if letter not in letters:
        return f"Nobody lives in house {letter}."
    if letter == letters[state.seat]:
        return "You cannot attack your own house."
    if letters.index(letter) in team:
        return f"House {letter} is your partner's, and partners cannot attack each other."
    if not state.blocks[letters.index(letter)]:
        return f"House {letter} has no blocks left to destroy."
    amount = "in exactly" if movement.exact_attack else "within"
    return (
        f"The creeper on {board.names[move.start]} cannot step into house {letter} "
        f"{amount} {count(steps_of(move.die), 'step')}."
    )
