"""The feats that earn stars in an adventure, and the help for a player who keeps losing."""

from brick_tui.core.feats import Feat, Played, times
from brick_tui.games.creep import state as events


def _hits(game: Played) -> list[events.Blasted]:
    return game.own(events.Blasted)


FEATS = {
    "rounds": Feat("Win within {n} round{s}", lambda game: game.state.round, at_most=True),
    "blocks": Feat(
        "Finish with {n} block{s} or more",
        lambda game: game.state.blocks[game.seat],
        at_the_end=True,
    ),
    "attacks": times("Make {n} attack{s}", events.Attacked),
    "stolen": Feat("Steal {n} block{s}", lambda game: sum(hit.stolen for hit in _hits(game))),
    "hit": Feat(
        "Destroy {n} block{s} with one creeper",
        lambda game: max((hit.destroyed for hit in _hits(game)), default=0),
    ),
    "flattened": Feat(
        "Flatten {n} house{s} yourself", lambda game: sum(not hit.left for hit in _hits(game))
    ),
    "summons": times("Summon {n} creeper{s}", events.Summoned),
    "rerolls": times("Re-roll {n} time{s}", events.Rerolled),
    "repairs": times("Repair your house {n} time{s}", events.Repaired),
    "treasures": times("Open {n} treasure{s}", events.TreasureFound),
    "portals": times("Send {n} creeper{s} through a portal", events.Teleported),
    "charges": times("Charge {n} creeper{s}", events.Charged),
    "sunk": times("Sink {n} creeper{s}", events.Sank),
}

HEAD_STARTS = [(f"{blocks} extra blocks", {"head_start.blocks": blocks}) for blocks in (5, 2)]
