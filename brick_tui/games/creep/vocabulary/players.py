"""Words about the players and their houses."""

from brick_tui.games.creep.vocabulary.moments import WORDS, CreepScene, playing
from brick_tui.twists import PLAYER


@WORDS.reading("round", "the round", help="The number of this round, from 1.")
def round_number(scene: CreepScene, _: int) -> int:
    return scene.state.round


@WORDS.reading("players", "the number of players")
def players(scene: CreepScene, _: int) -> int:
    return scene.host.seats


@WORDS.reading("standing", "the number of houses with blocks")
def standing(scene: CreepScene, _: int) -> int:
    return scene.host.seats - scene.state.blocks.count(0)


@WORDS.reading("most", "the size of the biggest house")
def most(scene: CreepScene, _: int) -> int:
    return max(scene.state.blocks)


@WORDS.reading("fewest", "the size of the smallest house")
def fewest(scene: CreepScene, _: int) -> int:
    return min(scene.state.blocks[seat] for seat in playing(scene))


@WORDS.reading(
    "blocks",
    "{whose} blocks",
    PLAYER,
    unit=("block", "blocks"),
    equals={"most": "the most blocks", "fewest": "the fewest blocks"},
    help="In last standing, a flat house gains nothing from `+=`, but `=` rebuilds it.",
)
def blocks(scene: CreepScene, seat: int) -> int:
    return scene.state.blocks[seat]


@blocks.setter()
def _set_blocks(scene: CreepScene, seat: int, value: int, sign: str) -> None:
    state = scene.state
    if seat not in state.resigned and (sign == "=" or scene.host.standing.can_gain(state, seat)):
        scene.state = state.with_blocks(seat, value)


@WORDS.reading("full", "what {who} began with", PLAYER)
def full(scene: CreepScene, seat: int) -> int:
    return scene.host.repair.sizes[seat]


@WORDS.reading("seat", "{whose} seat number", PLAYER, help="From 1.")
def seat_number(scene: CreepScene, seat: int) -> int:
    return seat + 1


def _others(scene: CreepScene, seat: int) -> list[int]:
    return [scene.state.blocks[other] for other in playing(scene) if other != seat]


@WORDS.reading(
    "leading",
    "{who} {is} [|not ]in the lead",
    PLAYER,
    flag=True,
    help="1 with more blocks than each other player.",
)
def leading(scene: CreepScene, seat: int) -> int:
    return scene.state.blocks[seat] > max(_others(scene, seat), default=0)


@WORDS.reading(
    "last",
    "{who} {is} [|not ]in last place",
    PLAYER,
    flag=True,
    help="1 with fewer blocks than each other player.",
)
def last(scene: CreepScene, seat: int) -> int:
    return scene.state.blocks[seat] < min(_others(scene, seat), default=0)
