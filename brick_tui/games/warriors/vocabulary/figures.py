"""Words for one figure: its health and rank, and how it joins the squad or the fight."""

from brick_tui.core.changing import changing
from brick_tui.games.warriors.ranks import ranks_of
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.state import Side, figure_id, seat_and_number, with_figure, with_seat
from brick_tui.games.warriors.vocabulary.moments import WORDS, Scene
from brick_tui.twists import Name

_with_healths = changing(Side, "health")


def _ranks(rules: WarriorsRules) -> dict[str, Name]:
    return {rank.name: Name(rank.index, rank.a_noun) for rank in ranks_of(rules)}


def _rank(scene: Scene, figure: int) -> int:
    seat, number = seat_and_number(figure)
    return scene.state.sides[seat].ranks[number - 1]


def _put(scene: Scene, figure: int, rank: int, health: int) -> None:
    state, (seat, number) = scene.state, seat_and_number(figure)
    side = with_figure(state.sides[seat], number, rank, health)
    scene.state = with_seat(state, seat, side)


@WORDS.reading(
    "health",
    "{whose} health",
    of="figure",
    unit=("health", "health"),
    some="{who} {is} [standing|down]",
    help="Up to full. Only a fighter can be brought to 0, and not at `knockout`: others keep 1.",
)
def health(scene: Scene, figure: int) -> int:
    seat, number = seat_and_number(figure)
    return scene.state.sides[seat].health[number - 1]


@health.setter()
def _(scene: Scene, figure: int, value: int, sign: str) -> None:
    state, (seat, number) = scene.state, seat_and_number(figure)
    side = state.sides[seat]
    if not value and (scene.event == "knockout" or number != side.active):
        value = min(side.health[number - 1], 1)
    healths = list(side.health)
    healths[number - 1] = min(value, scene.host.ranks[side.ranks[number - 1]].health)
    scene.state = with_seat(state, seat, _with_healths(side, tuple(healths)))


@WORDS.reading("full", "{whose} full health", of="figure", help="That of its rank.")
def full(scene: Scene, figure: int) -> int:
    return scene.host.ranks[_rank(scene, figure)].health


@WORDS.reading("number", "{whose} number", of="figure", help="In its squad, from 1.")
def number(_: Scene, figure: int) -> int:
    return seat_and_number(figure)[1]


@WORDS.reading(
    "fighting", "{who} {is} [|not ]fighting", of="figure", flag=True, help="In this round."
)
def fighting(scene: Scene, figure: int) -> int:
    seat, number = seat_and_number(figure)
    return int(scene.state.sides[seat].active == number)


@WORDS.reading(
    "is.RANK",
    "{who} {is} [|not ]{name}",
    of="figure",
    flag=True,
    names=_ranks,
    help="It has that rank.",
)
def is_rank(scene: Scene, figure: int, rank: int) -> int:
    return int(_rank(scene, figure) == rank)


@WORDS.verb(
    "promote WHO RANK",
    "{0} becomes {1}",
    takes=("figure", _ranks),
    help="A figure with health becomes that rank, at full health.",
)
def promote(scene: Scene, figure: int, rank: int) -> None:
    if health.get(scene, figure):
        _put(scene, figure, rank, scene.host.ranks[rank].health)
        scene.tell(f"{{it}} becomes {scene.host.ranks[rank].status}", "figure", figure)


@WORDS.verb(
    "recruit WHO RANK",
    "{0} gain{s} {1} as a recruit",
    takes=("player", _ranks),
    help="Such a figure joins that side as a recruit does, if the squad has room.",
)
def recruit(scene: Scene, seat: int, rank: int) -> None:
    size = len(scene.state.sides[seat].ranks)
    if size < scene.host.rules.limits.squad:
        _put(scene, figure_id(seat, size + 1), rank, scene.host.ranks[rank].health)
        scene.tell(f"{{it}} recruits {scene.host.ranks[rank].a_noun}", "player", seat)


@WORDS.verb(
    "swap WHO",
    "{0} takes over the fight",
    takes=("figure",),
    needs="swap",
    help="A figure with health takes the place of a fighter with health. A declaration is kept.",
)
def swap(scene: Scene, figure: int) -> None:
    state, (seat, number) = scene.state, seat_and_number(figure)
    side = state.sides[seat]
    if number != side.active and side.health[number - 1] and side.health[side.active - 1]:
        scene.state = with_seat(state, seat, side._replace(active=number))
        scene.tell("{it} takes over the fight", "figure", figure)
