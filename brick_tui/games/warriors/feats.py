"""The feats that earn stars in an adventure, and the help for a player who keeps losing."""

from brick_tui.core.feats import Feat, Played, times
from brick_tui.games.warriors import state as events


def _biggest_hit(game: Played) -> int:
    clashes = (event for event in game.events if isinstance(event, events.Clashed))
    return max((clash.dealt[game.seat] for clash in clashes), default=0)


FEATS = {
    "fainted": Feat(
        "Let at most {n} of your figures faint",
        lambda game: len(game.own(events.Fainted)),
        at_most=True,
    ),
    "turns": Feat(
        "Win within {n} turn{s}",
        lambda game: sum(isinstance(event, events.Clashed) for event in game.events),
        at_most=True,
    ),
    "battles": Feat(
        "Win {n} battle{s}", lambda game: game.state.sides[game.seat].purse.battles_won
    ),
    "hit": Feat("Land a hit of {n} or more", _biggest_hit),
    "boosts": Feat(
        "Boost {n} time{s}", lambda game: sum(each.boosted for each in game.own(events.Declared))
    ),
    "promotions": times("Promote {n} figure{s}", events.Promoted),
    "recruits": times("Hire {n} recruit{s}", events.Recruited),
    "guards": times("Guard {n} time{s}", events.Guarded),
    "heals": times("Heal {n} time{s}", events.Healed),
    "swaps": times("Swap {n} time{s}", events.Swapped),
    "rerolls": times("Re-roll {n} time{s}", events.Rerolled),
    "criticals": times("Roll {n} critical hit{s}", events.Exploded),
}

HEAD_STARTS = [
    ("an extra figure", {"head_start.figures": 1}),
    ("an extra token", {"head_start.tokens": 1}),
]
