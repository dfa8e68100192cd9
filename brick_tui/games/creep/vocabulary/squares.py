"""Words about squares: what they are, how far away, and painting them."""

from collections.abc import Callable

from brick_tui.games.creep.settings import CreepRules
from brick_tui.games.creep.state import PLAIN, Painted
from brick_tui.games.creep.vocabulary.moments import SQUARE, WORDS, CreepScene, house_of
from brick_tui.twists import Name
from brick_tui.twists.english import with_article


def _kinds(rules: CreepRules) -> dict[str, Name]:
    return {name: Name(name, name) for name in rules.squares} | {"ground": Name(PLAIN, "ground")}


def _a_kind(rules: CreepRules) -> dict[str, Name]:
    own = {name: Name(name, with_article(f"{name} square")) for name in rules.squares}
    return own | {"ground": Name(PLAIN, "plain ground")}


def _paints(rules: CreepRules) -> dict[str, Name]:
    portals = {name for name, kind in rules.squares.items() if kind.effect == "portal"}
    return {
        w: name._replace(offered=name.value not in portals) for w, name in _a_kind(rules).items()
    }


def either(of_a_square: str, of_a_creeper: str) -> Callable[..., str]:
    """English that depends on which of the two the twist is speaking of."""
    return lambda who, *_: of_a_square if who.endswith(SQUARE) else of_a_creeper


@WORDS.reading(
    "spawn",
    either("{who} {is} [|not ]a spawn square", "{who} {is} [|not ]on a spawn square"),
    SQUARE,
    flag=True,
)
def spawn(scene: CreepScene, square: int) -> int:
    return scene.host.board.spawn >> square & 1


@WORDS.reading(
    "on.KIND",
    either("{who} {is} [|not ]{name}", "{who} {is} [|not ]on {name}"),
    SQUARE,
    flag=True,
    names=_a_kind,
    help="1 if it is that kind: one from `[squares]`, even if its treasure is taken, or `ground`. "
    "A spawn square is not `ground`.",
)
def on(scene: CreepScene, square: int, kind: str) -> int:
    return scene.host.terrains.of_kind(kind, scene.state.paint) >> square & 1


@WORDS.reading(
    "near.KIND",
    "the number of {name} squares next to {who}",
    SQUARE,
    unit=("{name} square", "{name} squares"),
    holds="{who} {has} {n} next to it",
    names=_kinds,
    help="How many of the eight squares around it are of that kind.",
)
def near(scene: CreepScene, square: int, kind: str) -> int:
    of_kind = scene.host.terrains.of_kind(kind, scene.state.paint)
    return (scene.host.terrains.around[square] & of_kind).bit_count()


def _distance(name: str, thing: str, needs: str = "", more: str = "") -> Callable[..., object]:
    return WORDS.reading(
        f"from.{name}",
        f"the distance from {{who}} to {thing}",
        SQUARE,
        needs=needs,
        unit=("square", "squares"),
        holds=f"{{who}} {{is}} {{n}} from {thing}",
        help=more or f"Columns plus rows to {thing}, whatever is between.",
    )


@_distance("me", "your house")
def from_me(scene: CreepScene, square: int) -> int:
    return scene.host.terrains.from_houses[square][scene.me]


@_distance("them", "the victim's house", "them")
def from_them(scene: CreepScene, square: int) -> int:
    return scene.host.terrains.from_houses[square][scene.them]


@_distance("house", "its nearest house")
def from_house(scene: CreepScene, square: int) -> int:
    return scene.host.terrains.from_houses[square][house_of(scene, square)]


@_distance("here", "the creeper's square", "here")
def from_here(scene: CreepScene, square: int) -> int:
    return scene.host.terrains.apart(square, scene.here)


@_distance("edge", "the edge", more="The outer squares are 0 from it.")
def from_edge(scene: CreepScene, square: int) -> int:
    board = scene.host.board
    x, y = board.place(square)
    return min(x, y, board.width - 1 - x, board.height - 1 - y)


@WORDS.verb(
    "paint SQUARE KIND",
    either("{0} becomes {1}", "{whose} square becomes {1}"),
    takes=[SQUARE, _paints],
    help="Makes it that kind, with any treasure new, or `ground`. Spawn squares and portals are "
    "never painted or made, nor a wall under a creeper.",
)
def paint(scene: CreepScene, square: int, kind: str) -> None:
    game, state, bit = scene.host, scene.state, 1 << square
    drawn, made = game.terrains.drawn.squares, game.rules.squares.get(kind)
    effect = made.effect if made else "none"
    is_fixed = bit & (game.board.spawn | drawn.portals) or effect == "portal"
    if is_fixed or (effect == "wall" and bit & state.creepers):
        return
    if bit & (state.taken | ~game.terrains.of_kind(kind, state.paint)):
        painted = Painted({name: rest for name, was in state.paint.items() if (rest := was & ~bit)})
        if not bit & drawn.of_kind[kind]:
            painted[kind] = painted.get(kind, 0) | bit
        scene.state = state._replace(paint=painted, taken=state.taken & ~bit)
        scene.tell(f"square {{it}} becomes {kind or 'ground'}", SQUARE, square)
