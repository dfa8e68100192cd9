"""Events in words, shared by the table and plain mode."""

from collections.abc import Sequence

from brick_tui.core.engine import Event, Rolled
from brick_tui.core.players import Player
from brick_tui.core.text import count
from brick_tui.games.warriors.engine import WarriorsEngine, damage_of
from brick_tui.games.warriors.ranks import BASIC, RANK_NAMES
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.state import (
    BattleEnded,
    Clashed,
    Declared,
    Fainted,
    Overflowed,
    Picked,
    Promoted,
    Recruited,
    RecruitsLeft,
    Rewarded,
)

_SCORE_NAMES = {"battles": "battle", "gold": "gold coin", "knockouts": "knockout point"}


def goal(rules: WarriorsRules) -> str:
    return f"most {rules.rules.victory} wins"


def score_name(rules: WarriorsRules) -> str:
    return _SCORE_NAMES[rules.rules.victory]


def figure_name(player: Player, number: int) -> str:
    return player.look(number).name or f"figure {number}"


def roll_sum(roll: Rolled) -> str:
    """ "5", "5 + 3 = 8" or "(5 + 3) x 4 = 32"."""
    boosted = roll.dice[-1].kind == "multiplier"
    attack = roll.faces[:-1] if boosted else roll.faces
    working = " + ".join(map(str, attack))
    if boosted:
        working = f"{f'({working})' if len(attack) > 1 else working} x {roll.faces[-1]}"
    return working if len(roll.faces) == 1 else f"{working} = {damage_of(roll.faces, boosted)}"


def narrate(engine: WarriorsEngine, event: Event, players: Sequence[Player]) -> str:
    names = [player.name for player in players]
    match event:
        case Picked(seat, number, rank):
            standing = "" if rank == BASIC else f" ({RANK_NAMES[rank]})"
            return f"{names[seat]} sends in {figure_name(players[seat], number)}{standing}."
        case Declared(seat, True, tokens):
            return f"{names[seat]} boosts for {count(tokens, 'token')}!"
        case Declared(seat, False):
            return f"{names[seat]} strikes without a boost."
        case Rolled(seat):
            return f"{names[seat]} rolls {roll_sum(event)}."
        case Clashed(_, _, health):
            return f"Health: {names[0]} {health[0]}, {names[1]} {health[1]}."
        case Fainted(seat, number, _, tribute):
            gain = f" {names[1 - seat]} gains {tribute} tribute." if tribute else ""
            return f"{names[seat]}'s {figure_name(players[seat], number)} faints!{gain}"
        case BattleEnded(battle, winner):
            if winner is None:
                return f"Battle {battle} is drawn."
            return f"{names[winner]} wins battle {battle}!"
        case Rewarded(seat, gold, tokens):
            return f"{names[seat]} gains {gold} gold and {count(tokens, 'token')}."
        case Overflowed(seat, resource, lost):
            amount = count(lost, "token") if resource == "tokens" else f"{lost} {resource}"
            return f"{names[seat]} loses {amount} to the limit."
        case RecruitsLeft(seat, leaving):
            return f"{names[seat]} waves off {count(leaving, 'recruit')}."
        case Promoted(seat, number, rank):
            figure = figure_name(players[seat], number)
            return f"{names[seat]} promotes {figure} to {RANK_NAMES[rank]}."
        case Recruited(seat, number):
            return f"{names[seat]} recruits {figure_name(players[seat], number)}."
    return ""
