"""A state as plain JSON data, and back.

`throw` and `guarded` are written only while they hold, since a save's position must be just what
its moves lead to, and older saves have neither.
"""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from brick_tui.core.engine import AGREED, NOBODY, OVER, RESIGNED, Position
from brick_tui.core.rules import Section
from brick_tui.games.warriors.attack_dice import AFRESH
from brick_tui.games.warriors.attainable import ranks_in_play
from brick_tui.games.warriors.ranks import Rank
from brick_tui.games.warriors.settings import MAX_DICE, WarriorsRules
from brick_tui.games.warriors.state import (
    DECIDE,
    DECLARE,
    PICK,
    ROLL,
    Purse,
    Side,
    State,
    Swing,
    Throw,
)
from brick_tui.twists import CHANCE, CHOOSE, WON


def write(rules: WarriorsRules, ranks: tuple[Rank, ...], state: State) -> Position:
    return {
        "game": "warriors",
        "battle": state.battle,
        "round": state.round,
        "lead": state.lead,
        "seat": None if state.seat == NOBODY else state.seat,
        "awaiting": state.awaiting,
        "sides": [_write_side(ranks, side) for side in state.sides],
        "hit": state.hit,
        "resigned": list(state.resigned),
        "ending": state.ending or None,
        **({"throw": state.throw._asdict()} if state.throw else {}),
        **(_write_turn(state) if rules.twisted else {}),
    }


def _write_turn(state: State) -> Position:
    swings = [swing._asdict() | {"faces": list(swing.faces)} for swing in state.swings]
    return {"turn": state.turn, "swings": swings}


def _write_side(ranks: tuple[Rank, ...], side: Side) -> Position:
    return {
        "figures": [
            {"number": index + 1, "rank": ranks[rank].name, "health": side.health[index]}
            for index, rank in enumerate(side.ranks)
        ],
        "active": side.active or None,
        **side.purse._asdict(),
        "boosted": side.boosted,
        "survivor": side.survivor or None,
        **({"guarded": True} if side.guarded else {}),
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
    guarded: bool = False


class _Throw(Section):
    total: NonNegativeInt
    multiplier: PositiveInt
    extra: NonNegativeInt
    rerolled: bool


class _Swing(Section):
    extra_dice: int = Field(default=0, ge=0, le=MAX_DICE)
    missed: bool = False
    faces: tuple[NonNegativeInt, ...] = Field(default=(), strict=False)
    boosted: bool = False
    hit: NonNegativeInt = 0
    damage: NonNegativeInt = 0


class _Position(Section):
    game: Literal["warriors"]
    battle: PositiveInt
    round: PositiveInt
    lead: int = Field(ge=0, le=1)
    seat: int | None = Field(ge=0, le=1)
    awaiting: Literal["pick", "declare", "roll", "decide", "camp", "choose", "chance", "over"]
    sides: list[_Side] = Field(min_length=2, max_length=2)
    hit: NonNegativeInt
    resigned: list[Literal[0, 1]] = Field(max_length=1)
    ending: str | None
    throw: _Throw | None = None
    turn: NonNegativeInt = 0
    swings: tuple[_Swing, _Swing] = Field(default=(_Swing(), _Swing()), strict=False)
    counters: object = None
    twists: object = None
    """These two are for the twists' runner to read."""


def read(rules: WarriorsRules, ranks: tuple[Rank, ...], data: Mapping[str, Any]) -> State:
    given = _Position.model_validate(dict(data))
    # A twist can wait, or the game can end, while a fighter lies beaten.
    mid_twist = rules.twisted and given.awaiting in (CHOOSE, CHANCE, OVER)
    one, two = (_read_side(rules, ranks, side, mid_twist) for side in given.sides)
    sides = one, two
    over = given.awaiting == OVER
    lead_has_picked = given.awaiting == PICK and given.seat != given.lead
    possible = (
        (given.seat is None) == over
        and given.ending in ((rules.rules.end, AGREED, RESIGNED, WON) if over else (None,))
        and (given.awaiting not in (DECLARE, ROLL, DECIDE) or all(side.active for side in sides))
        and bool(given.resigned) == (given.ending == RESIGNED)
        and all(_within_limits(rules, side) for side in sides)
        and (not lead_has_picked or sides[given.lead].active)
    )
    state = State(
        awaiting=given.awaiting,
        seat=NOBODY if given.seat is None else given.seat,
        sides=sides,
        hit=given.hit,
        throw=Throw(**given.throw.model_dump()) if given.throw else None,
        battle=given.battle,
        round=given.round,
        lead=given.lead,
        ending=given.ending or "",
        resigned=tuple(given.resigned),
        turn=given.turn,
        swings=(Swing(**dict(given.swings[0])), Swing(**dict(given.swings[1]))),
    )
    if not (possible and _throw_can_occur(rules, ranks, state)):
        raise ValueError("the position cannot occur under these rules")
    return state


def _throw_can_occur(rules: WarriorsRules, ranks: tuple[Rank, ...], state: State) -> bool:
    throw, side, price = state.throw, state.sides[state.seat], rules.actions.reroll.tokens
    if throw is None:
        return state.awaiting != DECIDE
    if state.awaiting == DECIDE:
        return not (throw.extra or throw.rerolled) and 0 < price <= side.purse.tokens
    if state.awaiting != ROLL or (throw.rerolled and not price):
        return False
    rank = ranks[side.ranks[side.active - 1]]
    thrown = len(rank.boosted_dice) - 1 if side.boosted else len(rank.strike_dice)
    thrown += state.swings[state.seat].extra_dice
    return throw == AFRESH or (bool(rank.explodes_on) and 0 < throw.extra <= thrown)


def _within_limits(rules: WarriorsRules, side: Side) -> bool:
    limits, purse = rules.limits, side.purse
    return (
        len(side.ranks) <= limits.squad
        and purse.gold <= limits.gold
        and purse.tokens <= limits.tokens
        and purse.tribute <= limits.tribute
    )


def _read_side(
    rules: WarriorsRules, ranks: tuple[Rank, ...], given: _Side, mid_twist: bool
) -> Side:
    in_play = ranks_in_play(rules)
    by_name = {rank.name: rank for rank in ranks if rank.name in in_play}
    standing = {figure.number: figure for figure in given.figures if figure.health or mid_twist}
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
            not given.boosted
            or (given.active and (rules.twisted or by_name[standing[given.active].rank].boost_dice))
        )
        and (not given.guarded or (given.active and rules.actions.guard.tokens))
        and not (given.guarded and given.boosted)
    )
    if not possible:
        raise ValueError("a squad in the position cannot occur under these rules")
    return Side(
        tuple(by_name[figure.rank].index for figure in given.figures),
        tuple(figure.health for figure in given.figures),
        Purse(*(getattr(given, field) for field in Purse._fields)),
        given.active or 0,
        given.boosted,
        given.survivor or 0,
        given.guarded,
    )
