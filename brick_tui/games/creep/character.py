"""The game's part in rivals and adventures."""

from brick_tui.core.character import Character, Feat, Played
from brick_tui.games.creep import state as events
from brick_tui.games.creep.bots.styles import STYLES


def _hits(game: Played) -> list[events.Blasted]:
    return game.own(events.Blasted)


def _times(words: str, kind: type[object]) -> Feat:
    return Feat(words, lambda game: len(game.own(kind)))


FEATS = {
    "rounds": Feat("Win within {n} round{s}", lambda game: game.state.round, at_most=True),
    "blocks": Feat(
        "Finish with {n} block{s} or more",
        lambda game: game.state.blocks[game.seat],
        at_the_end=True,
    ),
    "attacks": _times("Make {n} attack{s}", events.Attacked),
    "stolen": Feat("Steal {n} block{s}", lambda game: sum(hit.stolen for hit in _hits(game))),
    "hit": Feat(
        "Destroy {n} block{s} with one creeper",
        lambda game: max((hit.destroyed for hit in _hits(game)), default=0),
    ),
    "flattened": Feat(
        "Flatten {n} house{s} yourself", lambda game: sum(not hit.left for hit in _hits(game))
    ),
    "summons": _times("Summon {n} creeper{s}", events.Summoned),
    "rerolls": _times("Re-roll {n} time{s}", events.Rerolled),
    "repairs": _times("Repair your house {n} time{s}", events.Repaired),
    "treasures": _times("Open {n} treasure{s}", events.TreasureFound),
    "portals": _times("Send {n} creeper{s} through a portal", events.Teleported),
    "charges": _times("Charge {n} creeper{s}", events.Charged),
    "sunk": _times("Sink {n} creeper{s}", events.Sank),
}

CHARACTER = Character(
    STYLES,
    FEATS,
    [(f"{blocks} extra blocks", {"head_start.blocks": blocks}) for blocks in (5, 2)],
)
