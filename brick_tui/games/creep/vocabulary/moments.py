"""The events, the moves that can be banned, and the things that a twist can speak of."""

from collections.abc import Iterable
from typing import Protocol

from brick_tui.core.dice import Face
from brick_tui.games.creep.actions import Repair
from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.movement import steps_of
from brick_tui.games.creep.notation import ATTACK, SUMMON, WALK
from brick_tui.games.creep.settings import CREEPER_FACE, MAX_DICE, MAX_STEPS, CreepRules
from brick_tui.games.creep.standing import Standing
from brick_tui.games.creep.state import ATTACKER, CREEPER, State
from brick_tui.games.creep.terrain import Terrains
from brick_tui.games.creep.turns import Turns
from brick_tui.twists import PLAYER, Hand, Kind, Moment, Name, Scene, Sort, Subject, Vocabulary

START, ROUND, TURN, ROLLED, HIT = "start", "round", "turn", "rolled", "hit"
TURN_END, ACTION, LAND = "turn-end", "action", "land"
SQUARE = "square"
THE_CREEPER = "the creeper"


class Game(Protocol):
    """The parts of the engine that words use."""

    rules: CreepRules
    seats: int
    letters: str
    board: Board
    terrains: Terrains
    standing: Standing
    turns: Turns
    repair: Repair


CreepScene = Scene[Game, State]


def house_of(scene: CreepScene, square: int) -> int:
    """The nearest with blocks, and of equals the first in turn order after me."""
    order, blocks = scene.host.turns.following[scene.me], scene.state.blocks
    standing = order if all(blocks) else [seat for seat in order if blocks[seat]] or order
    return min(standing, key=scene.host.terrains.from_houses[square].__getitem__)


def playing(scene: CreepScene, seats: Iterable[int] | None = None) -> list[int]:
    resigned = scene.state.resigned
    return [seat for seat in seats or range(scene.host.seats) if seat not in resigned]


def faces(rules: CreepRules) -> dict[str, Name]:
    known = rules.dice.action_faces
    numbers = {str(n): Name(n, f"a {n}", n in known) for n in range(1, MAX_STEPS + 1)}
    return numbers | {CREEPER_FACE: Name(CREEPER_FACE, "a creeper face")}


def _creeper_on(scene: CreepScene, square: int) -> int | None:
    return square if scene.state.creepers >> square & 1 else None


def _creeper_here(scene: CreepScene) -> int | None:
    """One that has exploded is in the pile, but still reads as it did."""
    return ATTACKER if "roll" in scene.facts else _creeper_on(scene, scene.here)


def _spend(scene: CreepScene, face: Face) -> None:
    dice = list(scene.state.dice)
    dice.remove(face)
    scene.state = scene.state._replace(dice=tuple(dice))


def _squares(rules: CreepRules) -> int:
    return Board(rules.board.map).ground.bit_count()


def _creepers(rules: CreepRules) -> int:
    return min(rules.setup.creepers, _squares(rules))


def _walks(rules: CreepRules) -> int:
    return _creepers(rules) * min(MAX_DICE, len({*rules.dice.action_faces}))


def _square_name(game: Game, square: int) -> str:
    return game.board.names[square]


def _letter(game: Game, seat: int) -> str:
    return game.letters[seat]


_HAND = ("stop", "add")  # there are dice in hand, and time to use one more
_FIRST = {"you": "the first player"}
_BLAST = ("them", "here", "steps", "blast", *_HAND)

MOMENTS = (
    Moment(
        START,
        "at the start of the game",
        help="Once, before all else. `me` is the first player.",
        calls=_FIRST,
    ),
    Moment(
        ROUND,
        "when a round begins",
        help="A round begins, the first included. `me` is about to play.",
        calls=_FIRST,
    ),
    Moment(TURN, "when your turn begins", {"dice"}, "Before the roll, of extra turns too."),
    Moment(ROLLED, "after you roll", _HAND, "After the turn's first roll, not after a re-roll."),
    Moment(
        SUMMON,
        "when you summon a creeper",
        {"here", "live here", *_HAND},
        "After one. `here` is where the creeper appeared.",
    ),
    Moment(
        WALK,
        "after you walk a creeper",
        {"here", "live here", "steps", *_HAND},
        "After one, and after its square has acted. `here` is where it ended.",
    ),
    Moment(
        ATTACK,
        "when a creeper explodes",
        {*_BLAST, "damage"},
        "The dice are rolled, and no block has moved. `here` is where the creeper set out.",
    ),
    Moment(HIT, "after a creeper explodes", _BLAST, "The blocks have moved, even if none did."),
    Moment(
        TURN_END,
        "when your turn ends",
        {"stop"},
        "No die can be used. Unused ones are still in hand.",
    ),
    Moment(
        ACTION,
        "on your turn",
        _HAND,
        "The move `use NAME`, while a die is to be spent. With `spend`, it is `use NAME 1`.",
        action=True,
        times=lambda rules: 3,
    ),
    Moment(
        ATTACK,
        "attack a player",
        {"them", "here", "steps"},
        "An attack by the creeper `here`.",
        ban=True,
        times=lambda rules: _walks(rules) * max(1, len(rules.houses) - 1),
        calls={"the victim": "that player"},
    ),
    Moment(
        WALK,
        "walk a creeper",
        {"here", "steps"},
        "Walking the creeper `here`.",
        ban=True,
        times=_walks,
    ),
    Moment(
        LAND,
        "end a walk on a square",
        {"here"},
        "Ending a walk on `here`, before any portal, and as things stand before the walk.",
        ban=True,
        times=lambda rules: 3 * _squares(rules),  # to end a turn, to list moves and to draw them
        calls={THE_CREEPER: "that square", "the house nearest the creeper": "its nearest house"},
    ),
)

SORTS = (
    Sort(
        PLAYER,
        things=lambda game, state: range(game.seats),
        label=lambda game, seat: str(seat + 1),
        name=lambda game, seat, players: players[seat].name,
    ),
    Sort(
        SQUARE,
        things=lambda game, state: (),
        label=_square_name,
        name=lambda game, square, players: _square_name(game, square),
        counters=False,
    ),
    Sort(
        CREEPER,
        things=lambda game, state: squares_in(state.creepers),
        label=_square_name,
        name=lambda game, square, players: f"the creeper on {_square_name(game, square)}",
    ),
)

KINDS = (
    Kind("player", PLAYER, "player", playing, _letter, lambda rules: len(rules.houses)),
    Kind(
        "rival",
        PLAYER,
        "rival",
        lambda scene: playing(scene, scene.host.standing.rivals[scene.me]),
        _letter,
        lambda rules: len(rules.houses),
    ),
    Kind(
        CREEPER,
        SQUARE,
        "creeper",
        lambda scene: squares_in(scene.state.creepers),
        _square_name,
        _creepers,
    ),
    Kind(
        SQUARE,
        SQUARE,
        "square",
        lambda scene: scene.host.terrains.from_houses,
        _square_name,
        _squares,
    ),
)

SUBJECTS = (
    Subject("me", PLAYER, "you", lambda scene: scene.me),
    Subject("them", PLAYER, "the victim", lambda scene: scene.them, "them"),
    Subject("it", PLAYER, "", lambda scene: scene.it, "it player"),
    Subject("here", SQUARE, THE_CREEPER, lambda scene: scene.here, "here"),
    Subject("here", CREEPER, THE_CREEPER, _creeper_here, "here", change_needs="live here"),
    Subject("it", SQUARE, "", lambda scene: scene.it, "it square"),
    Subject("it", CREEPER, "", lambda scene: _creeper_on(scene, scene.it), "it square"),
    Subject(
        "here.house",
        PLAYER,
        "the house nearest the creeper",
        lambda scene: house_of(scene, scene.here),
        "here",
    ),
    Subject(
        "it.house",
        PLAYER,
        "the house nearest {it}",
        lambda scene: house_of(scene, scene.it),
        "it square",
    ),
)

WORDS = Vocabulary(
    periods=(TURN, ROUND),
    moments=MOMENTS,
    sorts=SORTS,
    kinds=KINDS,
    subjects=SUBJECTS,
    hand=Hand(lambda scene: scene.state.dice, steps_of, _spend, faces),
    made_by={"KIND": "squares"},
    idioms={
        "X.blocks < X.full": "{who} {has} fewer blocks than at the start",
        "X.blocks = X.full": "{whose} blocks go back to how they began",
        "not X.blocks": "{who} {has} no blocks left",
    },
)
