"""Words for the table, and for what a side holds and has scored."""

from collections.abc import Callable

from brick_tui.games.warriors.settings import MAX_GOLD, WarriorsRules
from brick_tui.games.warriors.state import with_seat
from brick_tui.games.warriors.vocabulary.moments import WORDS, Scene
from brick_tui.twists.tables import MAX_NUMBER


@WORDS.reading("battle", "the battle's number", help="From 1.")
def battle(scene: Scene, _: int) -> int:
    return scene.state.battle


@WORDS.reading("round", "the round", help="Within the battle, from 1.")
def round_number(scene: Scene, _: int) -> int:
    return scene.state.round


@WORDS.reading("turn", "the turn", help="Within the round, from 1, and 0 before its first.")
def turn(scene: Scene, _: int) -> int:
    return scene.state.turn


def _holding(
    word: str, field: str, unit: tuple[str, str], most: Callable[[WarriorsRules], int], note: str
) -> None:
    """A part of the purse, which twists can change."""

    @WORDS.reading(word, f"{{whose}} {unit[1]}", of="player", unit=unit, most=MAX_GOLD, help=note)
    def held(scene: Scene, seat: int) -> int:
        amount: int = getattr(scene.state.sides[seat].purse, field)
        return amount

    @held.setter()
    def _(scene: Scene, seat: int, value: int, sign: str) -> None:
        state, side = scene.state, scene.state.sides[seat]
        purse = side.purse._replace(**{field: min(value, most(scene.host.rules))})
        scene.state = with_seat(state, seat, side._replace(purse=purse))


_holding(
    "gold", "gold", ("gold", "gold"), lambda r: r.limits.gold, "Gold from a twist is no winnings."
)
_holding("tokens", "tokens", ("token", "tokens"), lambda r: r.limits.tokens, "Up to the limit.")
_holding(
    "tribute", "tribute", ("tribute", "tribute"), lambda r: r.limits.tribute, "Up to the limit."
)
_holding("points", "knockout_points", ("point", "points"), lambda _: MAX_NUMBER, "Knockout points.")
_holding("wins", "battles_won", ("win", "wins"), lambda _: MAX_NUMBER, "Battles won.")


@WORDS.reading(
    "standing",
    "{whose} standing figures",
    of="player",
    unit=("figure standing", "figures standing"),
    help="Those with health.",
)
def standing(scene: Scene, seat: int) -> int:
    health = scene.state.sides[seat].health
    return len(health) - health.count(0)


@WORDS.reading(
    "fainted",
    "{whose} fainted figures",
    of="player",
    unit=("fainted figure", "fainted figures"),
    help="Those with no health.",
)
def fainted(scene: Scene, seat: int) -> int:
    return scene.state.sides[seat].health.count(0)


@WORDS.reading(
    "leads",
    "{who} {has} [the|not got the] lead",
    of="player",
    flag=True,
    help="A twist runs for each side, so ask this of one that should happen once.",
)
def leads(scene: Scene, seat: int) -> int:
    return int(scene.state.lead == seat)


@WORDS.reading("seat", "{whose} seat", of="player", help="1 or 2.")
def seat_number(_: Scene, seat: int) -> int:
    return seat + 1


@WORDS.reading(
    "won",
    "{who} [won|did not win] the battle",
    of="player",
    flag=True,
    needs="result",
    help="Neither side has won a drawn battle.",
)
def won(scene: Scene, seat: int) -> int:
    return int(scene.facts.get("winner") == seat)
