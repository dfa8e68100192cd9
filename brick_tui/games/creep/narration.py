"""Events in words, shared by the table and plain mode."""

from collections.abc import Sequence

from brick_tui.core.engine import Event, Rolled
from brick_tui.core.players import Player
from brick_tui.core.text import count, listing
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.settings import CreepRules
from brick_tui.games.creep.state import Attacked, Blasted, DiceLost, RoundBegan, Summoned, Walked


def goal(rules: CreepRules) -> str:
    return "most blocks wins" if rules.rules.end == "rounds" else "last house standing"


def score_name(rules: CreepRules) -> str:
    return "block"


def narrate(engine: CreepEngine, event: Event, players: Sequence[Player]) -> str:
    squares = engine.board.names
    match event:
        case Rolled(seat, dice, faces):
            purpose = " for damage" if dice[0].kind == "damage" else ""
            return f"{players[seat].name} rolls {' '.join(map(str, faces))}{purpose}."
        case Summoned(seat, square):
            return f"{players[seat].name} summons on {squares[square]}."
        case Walked(seat, path):
            return f"{players[seat].name} walks {squares[path[0]]} to {squares[path[-1]]}."
        case Attacked(seat, path, victim, bonus):
            extra = f", with {bonus} extra damage" if bonus else ""
            return (
                f"{players[seat].name} attacks {players[victim].name} "
                f"from {squares[path[0]]}{extra}!"
            )
        case Blasted():
            return _blast(event, players[event.seat].name, players[event.victim].name)
        case DiceLost(seat, dice_lost):
            return f"{players[seat].name} has no use for {listing(dice_lost)}."
        case RoundBegan(number):
            return f"Round {number} begins."
    return ""


def _blast(event: Blasted, attacker: str, victim: str) -> str:
    if not event.destroyed:
        return f"The creeper fizzles. {victim} is unharmed."
    blocks = count(event.destroyed, "block")
    if event.stolen:
        told = f"BOOM! {attacker} steals {blocks} from {victim}."
    else:
        told = f"BOOM! {attacker} destroys {blocks} of {victim}'s."
    return told if event.left else f"{told} The house is flattened!"
