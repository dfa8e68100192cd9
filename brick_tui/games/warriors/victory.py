"""When a campaign ends, and who wins it."""

from typing import NamedTuple

from brick_tui.core.engine import AGREED, Outcome
from brick_tui.games.warriors.settings import PlaySection
from brick_tui.games.warriors.state import Purse, State


class Condition(NamedTuple):
    field: str
    """The part of a purse that it counts."""
    unit: str
    words: str


CONDITIONS = {
    "battles": Condition("battles_won", "battle", "battles won"),
    "gold": Condition("gold", "gold coin", "gold in the purse"),
    "knockouts": Condition("knockout_points", "knockout point", "knockout points"),
}


def conditions(play: PlaySection) -> list[str]:
    """What decides the game, and then each tie-break."""
    return list(dict.fromkeys((play.victory, *play.tie_break)))


def score(purse: Purse, condition: str) -> int:
    amount: int = getattr(purse, CONDITIONS[condition].field)
    return amount


def is_last_battle(play: PlaySection, battle: int, one: Purse, two: Purse) -> bool:
    """From both purses, once the battle has paid."""
    if play.end == "winnings":
        return max(one.winnings, two.winnings) >= play.winnings
    left = play.battles - battle
    can_stop = play.stop_when_decided and play.victory == "battles"
    return left <= 0 or (can_stop and abs(one.battles_won - two.battles_won) > left)


def outcome(play: PlaySection, state: State) -> Outcome:
    if state.resigned:
        return Outcome([1 - state.resigned[0]], "the other side resigned")
    winners, reason = [0, 1], f"the most {CONDITIONS[play.victory].words}"
    for condition in conditions(play):
        one, two = (score(side.purse, condition) for side in state.sides)
        if one != two:
            winners = [int(two > one)]
            if condition != play.victory:
                level, most = CONDITIONS[play.victory].words, CONDITIONS[condition].words
                reason = f"level on {level}, but the most {most}"
            break
    if state.ending == AGREED:
        reason += " when the players agreed to stop"
    return Outcome(winners, reason)
