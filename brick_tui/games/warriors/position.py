"""A state as plain JSON data, and back."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from brick_tui.core.engine import AGREED, NOBODY, OVER, RESIGNED, Position
from brick_tui.core.rules import Section
from brick_tui.games.warriors.ranks import RANK_NAMES, Rank
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.state import DECLARE, PICK, ROLL, Purse, Side, State


def write(state: State) -> Position:
    return {
        "game": "warriors",
        "battle": state.battle,
        "round": state.round,
        "lead": state.lead,
        "seat": None if state.seat == NOBODY else state.seat,
        "awaiting": state.awaiting,
        "sides": [_write_side(side) for side in state.sides],
        "hit": state.hit,
        "resigned": list(state.resigned),
        "ending": state.ending or None,
    }


def _write_side(side: Side) -> Position:
    return {
        "figures": [
            {"number": index + 1, "rank": RANK_NAMES[rank], "health": side.health[index]}
            for index, rank in enumerate(side.ranks)
        ],
        "active": side.active or None,
        **side.purse._asdict(),
        "boosted": side.boosted,
        "survivor": side.survivor or None,
    }


class _Figure(Section):
    number: PositiveInt
    rank: str
    health: NonNegativeInt


class _Side(Section):
    figures: list[_Figure] = Field(min_length=1)
    active: PositiveInt | None
    reserve: NonNegativeInt
    tokens: NonNegativeInt
    tribute: NonNegativeInt
    gold: NonNegativeInt
    winnings: NonNegativeInt
    battles_won: NonNegativeInt
    knockout_points: NonNegativeInt
    boosted: bool
    survivor: PositiveInt | None


class _Position(Section):
    game: Literal["warriors"]
    battle: PositiveInt
    round: PositiveInt
    lead: int = Field(ge=0, le=1)
    seat: int | None = Field(ge=0, le=1)
    awaiting: Literal["pick", "declare", "roll", "camp", "over"]
    sides: list[_Side] = Field(min_length=2, max_length=2)
    hit: NonNegativeInt
    resigned: list[Literal[0, 1]] = Field(max_length=1)
    ending: str | None


def read(rules: WarriorsRules, ranks: tuple[Rank, ...], data: Mapping[str, Any]) -> State:
    given = _Position.model_validate(dict(data))
    sides = _read_side(ranks, given.sides[0]), _read_side(ranks, given.sides[1])
    over = given.awaiting == OVER
    lead_has_picked = given.awaiting == PICK and given.seat != given.lead
    possible = (
        (given.seat is None) == over
        and given.ending in ((rules.rules.end, AGREED, RESIGNED) if over else (None,))
        and (given.awaiting not in (DECLARE, ROLL) or all(side.active for side in sides))
        and bool(given.resigned) == (given.ending == RESIGNED)
        and all(_within_limits(rules, side) for side in sides)
        and (not lead_has_picked or sides[given.lead].active)
    )
    if not possible:
        raise ValueError("the position cannot occur under these rules")
    return State(
        given.awaiting,
        NOBODY if given.seat is None else given.seat,
        given.battle,
        given.round,
        given.lead,
        sides,
        given.hit,
        given.ending or "",
        tuple(given.resigned),
    )


def _within_limits(rules: WarriorsRules, side: Side) -> bool:
    limits, purse = rules.limits, side.purse
    return (
        len(side.ranks) <= limits.squad
        and purse.gold <= limits.gold
        and purse.tokens <= limits.tokens
        and purse.tribute <= limits.tribute
    )


def _read_side(ranks: tuple[Rank, ...], given: _Side) -> Side:
    by_name = {rank.name: rank for rank in ranks}
    standing = {figure.number: figure for figure in given.figures if figure.health}
    possible = (
        all(
            figure.number == number
            and figure.rank in by_name
            and figure.health <= by_name[figure.rank].health
            for number, figure in enumerate(given.figures, 1)
        )
        and standing
        and {given.active, given.survivor} <= {None, *standing}
        and (
            not given.boosted or (given.active and by_name[standing[given.active].rank].boost_dice)
        )
    )
    if not possible:
        raise ValueError("a squad in the position cannot occur under these rules")
    return Side(
        tuple(RANK_NAMES.index(figure.rank) for figure in given.figures),
        tuple(figure.health for figure in given.figures),
        Purse(*(getattr(given, field) for field in Purse._fields)),
        given.active or 0,
        given.boosted,
        given.survivor or 0,
    )
