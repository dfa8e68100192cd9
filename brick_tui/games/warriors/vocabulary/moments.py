"""When a twist can act, on which things, and whom `me`, `them` and `it` stand for."""

from collections.abc import Sequence
from typing import Protocol

from brick_tui import twists
from brick_tui.core.players import Player
from brick_tui.games.warriors.ranks import Rank
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.squad import owned_name
from brick_tui.games.warriors.state import State, figure_id, seat_and_number
from brick_tui.twists import Kind, Moment, Sort, Subject, Vocabulary


class Host(Protocol):
    rules: WarriorsRules
    ranks: tuple[Rank, ...]


Scene = twists.Scene[Host, State]

_FIGHT = {"them", "fighters"}
_DECLARING = _FIGHT | {"extra dice", "swap", "miss"}
_ROLLED = _FIGHT | {"rolls"}

_MOMENTS = [
    Moment(
        "start", "at the start of the game", has={"them"}, help="Once, before any opening camp."
    ),
    Moment(
        "battle",
        "at the start of each battle",
        has={"them"},
        help="Before a battle's first pick, after any camp.",
    ),
    Moment("round", "at the start of each round", has=_FIGHT | {"swap"}, help="Both have picked."),
    Moment("turn", "at the start of each turn", has=_DECLARING, help="Before the declarations."),
    Moment(
        "declare",
        "before the dice are thrown",
        has=_DECLARING,
        action=True,
        free=True,
        help="The move `use NAME`, as the side's one declaration of the turn. It still attacks.",
    ),
    Moment(
        "attack",
        "when you are about to deal damage",
        has=_ROLLED | {"set damage", "miss"},
        help="Both have rolled, and armour and guards have come off.",
    ),
    Moment(
        "turn-end",
        "at the end of each turn",
        has=_ROLLED,
        help="The blows have landed, and nobody has fainted yet.",
    ),
    Moment(
        "knockout",
        "when you make a knockout",
        has=_FIGHT,
        help="Only for a side that has just made one, after the round's rewards.",
    ),
    Moment(
        "battle-end",
        "at the end of each battle",
        has={"them", "result"},
        help="After the pay, the recruits' leaving and the healing.",
    ),
    Moment("camp", "in camp", has={"them"}, action=True, help="The move `use NAME`, as a trade."),
    Moment("boost", "boost", has=_FIGHT, ban=True, help="Boosting."),
    Moment(
        "pick",
        "pick {it}",
        has={"them", "it figure"},
        ban=True,
        times=lambda rules: rules.limits.squad,
        help="Picking `it`, unless the bans would leave no pick. It does not bind a swap.",
    ),
]


def _squad(state: State, seat: int) -> range:
    return range(figure_id(seat, 1), figure_id(seat, len(state.sides[seat].ranks) + 1))


def _fighter(state: State, seat: int) -> int:
    return figure_id(seat, state.sides[seat].active)


def _figure_label(_: Host, figure: int) -> str:
    seat, number = seat_and_number(figure)
    return f"{seat + 1}.{number}"


def _figure_name(host: Host, figure: int, players: Sequence[Player]) -> str:
    return owned_name(host.rules, players, *seat_and_number(figure))


def _number(_: Host, figure: int) -> str:
    return str(seat_and_number(figure)[1])


WORDS = Vocabulary(
    periods=("turn", "round", "battle"),
    moments=_MOMENTS,
    sorts=[
        Sort(
            "player",
            things=lambda _, state: (0, 1),
            label=lambda _, seat: str(seat + 1),
            name=lambda _, seat, players: players[seat].name,
        ),
        Sort(
            "figure",
            things=lambda _, state: [*_squad(state, 0), *_squad(state, 1)],
            label=_figure_label,
            name=_figure_name,
            side=lambda figure: seat_and_number(figure)[0],
        ),
    ],
    kinds=[
        Kind(
            "figure",
            "figure",
            "figure of yours",
            things=lambda scene: _squad(scene.state, scene.me),
            label=_number,
            most=lambda rules: rules.limits.squad,
        ),
        Kind(
            "enemy",
            "figure",
            "enemy figure",
            things=lambda scene: _squad(scene.state, scene.them),
            label=_number,
            most=lambda rules: rules.limits.squad,
        ),
    ],
    subjects=[
        Subject("me", "player", "you", lambda scene: scene.me),
        Subject("them", "player", "your rival", lambda scene: scene.them, needs="them"),
        Subject(
            "me",
            "figure",
            "your fighter",
            lambda scene: _fighter(scene.state, scene.me),
            needs="fighters",
        ),
        Subject(
            "them",
            "figure",
            "their fighter",
            lambda scene: _fighter(scene.state, scene.them),
            needs="fighters",
        ),
        Subject("it", "figure", "", lambda scene: scene.it, needs="it figure"),
    ],
    made_by={"RANK": "ranks"},
    idioms={
        "X.health < X.full": "{who} {is} hurt",
        "X.health == X.full": "{who} {is} unhurt",
        "X.health = X.full": "{who} {is} fully healed",
    },
)
