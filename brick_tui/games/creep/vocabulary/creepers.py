"""Words about creepers: where they are, their charge, and moving them about."""

from brick_tui.games.creep.squares import put_on, to_pile
from brick_tui.games.creep.state import ATTACKER, CREEPER, with_creepers
from brick_tui.games.creep.vocabulary.moments import SQUARE, WORDS, CreepScene, house_of
from brick_tui.games.creep.vocabulary.squares import either


@WORDS.reading("creepers", "the number of creepers on the board")
def creepers(scene: CreepScene, _: int) -> int:
    return scene.state.creepers.bit_count()


@WORDS.reading(
    "creeper",
    either("{who} {has} [a|no] creeper on it", "{who} {is} [still|no longer] there"),
    SQUARE,
    flag=True,
)
def creeper(scene: CreepScene, square: int) -> int:
    return scene.state.creepers >> square & 1


@WORDS.reading(
    "near.creeper",
    "the number of creepers next to {who}",
    SQUARE,
    unit=("creeper", "creepers"),
    holds="{who} {has} {n} next to it",
    help="How many of the eight squares around it have one.",
)
def near_creeper(scene: CreepScene, square: int) -> int:
    return (scene.host.terrains.around[square] & scene.state.creepers).bit_count()


@WORDS.reading(
    "charge",
    "{whose} charge",
    CREEPER,
    unit=("charge", "charge"),
    help="It is added to the damage of that creeper's attack.",
)
def charge(scene: CreepScene, square: int) -> int:
    return scene.facts["charge"] if square == ATTACKER else scene.state.charge_on(square)


@charge.setter()
def _set_charge(scene: CreepScene, square: int, value: int, sign: str) -> None:
    scene.state = scene.state.with_charge(square, value)


def _free(scene: CreepScene) -> int:
    terrains, state = scene.host.terrains, scene.state
    return terrains.open.ground & ~terrains.walls(state.paint) & ~state.creepers


@WORDS.verb(
    "summon SQUARE",
    either("{0} gets a new creeper", "a new creeper appears on {whose} square"),
    takes=[SQUARE],
    help="Puts a creeper from the pile there, if it is free and no wall.",
)
def summon(scene: CreepScene, square: int) -> None:
    state = scene.state
    if state.pile and _free(scene) >> square & 1:
        scene.state = with_creepers(state, state.creepers | 1 << square, state.pile - 1)
        scene.tell("a creeper appears on {it}", SQUARE, square)


@WORDS.verb(
    "remove SQUARE",
    either("any creeper on {0} goes back to the pile", "{0} goes back to the pile"),
    takes=[SQUARE],
    help="Returns its creeper to the pile.",
)
def remove(scene: CreepScene, square: int) -> None:
    if creeper.get(scene, square):
        scene.state = to_pile(scene.state, square)
        scene.tell("{it} goes back to the pile", CREEPER, square)


def _jump(who: str, where: str) -> str:
    mover = "any creeper on {0}" if who.endswith(SQUARE) else "{0}"
    return f"{mover} jumps to {{1}}" + "'s square" * (not where.endswith(SQUARE))


@WORDS.verb(
    "move FROM TO",
    _jump,
    takes=[SQUARE, SQUARE],
    help="Moves a creeper, as in `move here it`, if that is free and no wall.",
)
def move(scene: CreepScene, start: int, end: int) -> None:
    if creeper.get(scene, start) and _free(scene) >> end & 1:
        _put(scene, start, end)


def _put(scene: CreepScene, start: int, end: int) -> None:
    scene.state = put_on(scene.state, start, end)
    scene.tell(f"a creeper goes from {scene.host.board.names[start]} to {{it}}", SQUARE, end)


@WORDS.verb(
    "advance SQUARE",
    either("any creeper on {0} steps towards a house", "{0} steps towards its nearest house"),
    takes=[SQUARE],
    help="Steps its creeper to the first free square, of up, left, right and down, that is "
    "nearer its `house`. "
    "The word then means the new square, for the rest of the twist.",
)
def advance(scene: CreepScene, square: int) -> int | None:
    if not creeper.get(scene, square):
        return None
    far, stride = scene.host.terrains.from_houses, scene.host.board.stride
    house, free = house_of(scene, square), _free(scene)
    for step in (square - stride, square - 1, square + 1, square + stride):
        if step in far and free >> step & 1 and far[step][house] < far[square][house]:
            _put(scene, square, step)
            return step
    return None
