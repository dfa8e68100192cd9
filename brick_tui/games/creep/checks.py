"""Mistakes and oddities that lie between the settings of a Creep & Grief ruleset."""

from collections.abc import Iterator
from math import ceil
from typing import TYPE_CHECKING

from brick_tui.core.rules import Problem
from brick_tui.core.text import count, listing
from brick_tui.games.creep.board import Board
from brick_tui.games.creep.map_checks import map_problems
from brick_tui.games.creep.movement import MOVEMENTS
from brick_tui.games.creep.reach import Reach, best_reach

if TYPE_CHECKING:
    from brick_tui.games.creep.settings import CreepRules

MAX_BLOCKS = 1000

_MAP, _FACES = "board.map", "dice.action_faces"
_MOVING = (_FACES, "rules.movement", "rules.must_use_all_steps", "setup.creepers")
_DAMAGE = ("dice.damage_faces", "setup.blocks", "rules.leftover_steps_add_damage")
_HEAD_START = ("head_start.seat", "head_start.blocks")


def problems(rules: "CreepRules") -> Iterator[Problem]:
    own_symbols = "".join(square.symbol for square in rules.squares.values())
    if found := list(map_problems(rules.board.map, own_symbols)):
        yield from found
        return
    board = Board(rules.board.map)
    yield from _setup_problems(rules, board)
    if not any(rules.dice.damage_faces):
        yield Problem(
            "dice.damage_faces",
            "Every face is 0, so the die does no damage and a game could never be won. "
            "Make at least one face 1 or more.",
        )
    if not board.starting and not _has_creeper_face(rules):
        yield Problem(
            _FACES,
            "No creeper could ever appear, so a game could never be won. "
            'Add a "C" to dice.action_faces, or an S to the map.',
            (_MAP,),
        )
    elif not (rules.squares or rules.rules.diagonals):
        yield from _reach_problems(rules, board)


def _setup_problems(rules: "CreepRules", board: Board) -> Iterator[Problem]:
    setup, head_start = rules.setup, rules.head_start
    if (starting := board.starting.bit_count()) > setup.creepers:
        yield Problem(
            "setup.creepers",
            f"The map starts with {starting} creepers, but setup.creepers is {setup.creepers}. "
            f"Make it {starting} or more, or turn some S squares into s.",
            (_MAP,),
        )
    if head_start.blocks and head_start.seat > len(board.houses):
        yield Problem(
            "head_start.seat",
            f"The head start is for player {head_start.seat}, but the map has only "
            f"{len(board.houses)} houses. Give it to a player from 1 to {len(board.houses)}.",
            (_MAP, "head_start.blocks"),
        )
    if setup.blocks + head_start.blocks > MAX_BLOCKS:
        yield Problem(
            "head_start.blocks",
            f"With the head start, a house would begin with {setup.blocks + head_start.blocks} "
            f"blocks. The most is {MAX_BLOCKS}.",
            ("setup.blocks",),
        )


def _reach_problems(rules: "CreepRules", board: Board) -> Iterator[Problem]:
    reach = _reach(rules, board)
    safe = [letter for letter in board.houses if letter not in reach.houses]
    fix = "Open a way on the map, or change the action faces or the movement."
    if not reach.houses:
        message = f"No creeper could ever reach a house, so a game could never be won. {fix}"
        yield Problem(_MAP, message, _MOVING)
    elif rules.rules.end != "last-standing":
        return
    elif len(safe) > 1:
        message = f"No creeper could ever reach houses {listing(safe)}, so a game could never end."
        yield Problem(_MAP, f"{message} {fix}", (*_MOVING, "rules.end"))
    elif not _could_end(rules, reach, rules.seats.start):
        yield Problem(
            _FACES,
            f"With no creeper face, the {count(reach.starting_attackers, 'creeper')} that can "
            "attack could never do enough damage to leave one house standing, so a game could "
            'never end. Add a "C" to dice.action_faces, or use fewer blocks.',
            (_MAP, *_MOVING, *_DAMAGE, *_HEAD_START, "rules.end"),
        )


def warnings(rules: "CreepRules") -> Iterator[Problem]:
    board = Board(rules.board.map)
    reach = _reach(rules, board)
    for letter in board.houses:
        if letter not in reach.houses:
            message = f"No creeper can ever reach house {letter}, so it never loses a block."
            yield Problem(_MAP, message, _MOVING)
    if not _has_creeper_face(rules):
        message = "With no creeper face, creepers that explode never come back."
        if rules.rules.end == "last-standing":
            message += " If they run out, the game can only be ended by agreement."
            if stuck := [seats for seats in rules.seats if not _could_end(rules, reach, seats)]:
                message += f" With {listing(stuck, 'or')} players they always will."
        yield Problem(_FACES, message)
    if rules.seats.start > 2:
        seat = rules.head_start.seat
        message = f"The head start is for player {seat}, so a game needs at least {seat} players."
        yield Problem("head_start.seat", message)


def _has_creeper_face(rules: "CreepRules") -> bool:
    return any(isinstance(face, str) for face in rules.dice.action_faces)


def _reach(rules: "CreepRules", board: Board) -> Reach:
    play = rules.rules
    movement = MOVEMENTS[play.movement](board, play)
    # Sooner or later a creeper face cannot summon, and counts as a 1.
    faces = {face if isinstance(face, int) else 1 for face in rules.dice.action_faces}
    starters = best_reach(board, movement, faces, play.must_use_all_steps, summons=False)
    # An empty pile stays empty until a starting creeper has exploded.
    has_pile = rules.setup.creepers > board.starting.bit_count() or starters.houses
    if has_pile and _has_creeper_face(rules):
        return best_reach(board, movement, faces, play.must_use_all_steps, summons=True)
    return starters


def _could_end(rules: "CreepRules", reach: Reach, seats: int) -> bool:
    """Whether there are creepers enough to flatten every house but one."""
    if _has_creeper_face(rules) or not any(rules.dice.damage_faces):
        return True  # a blank die has a message of its own
    bonus = reach.spare_steps if rules.rules.leftover_steps_add_damage else 0
    attacks_a_house = ceil(rules.setup.blocks / (max(rules.dice.damage_faces) + bonus))
    return reach.starting_attackers >= attacks_a_house * (seats - 1)
