"""Events and moves in words, shared by the table and plain mode."""

from collections.abc import Sequence

from brick_tui.core.engine import Event, Rolled
from brick_tui.core.notation import is_roll
from brick_tui.core.players import Player
from brick_tui.core.text import count, listing
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.notation import ATTACK, REPAIR, SUMMON, WALK
from brick_tui.games.creep.refusals import DICE_DUE
from brick_tui.games.creep.settings import CREEPER_FACE, CreepRules
from brick_tui.games.creep.state import (
    Attacked,
    Blasted,
    Charged,
    Defended,
    DiceLost,
    ExtraTurnBegan,
    ExtraTurnEarned,
    PortalBlocked,
    Repaired,
    Rerolled,
    RoundBegan,
    Sank,
    State,
    Summoned,
    Teleported,
    TreasureFound,
    Walked,
)

_PURPOSES = {"damage": " for damage", "defence": " to defend"}


def goal(rules: CreepRules) -> str:
    play = rules.rules
    if rules.one_team:
        return "win or lose together"
    if play.end == "rounds":
        words = "the team with most blocks wins" if play.teams else "most blocks wins"
    else:
        words = f"last {'team' if play.teams else 'house'} standing"
    return f"{words}, or first to {play.target_blocks}" if play.target_blocks else words


def score_name(rules: CreepRules) -> str:
    return "block"


def narrate(engine: CreepEngine, event: Event, players: Sequence[Player]) -> str:
    if (told := engine.twists.narrate(event, players)) is not None:
        return told
    squares = engine.board.names
    match event:
        case Rolled(seat, dice, faces):
            purpose = _PURPOSES.get(dice[0].kind, "")
            return f"{players[seat].name} rolls {' '.join(map(str, faces))}{purpose}."
        case Summoned(seat, square):
            return f"{players[seat].name} summons on {squares[square]}."
        case Walked(seat, path):
            return f"{players[seat].name} walks {squares[path[0]]} to {squares[path[-1]]}."
        case Sank(_, square, kind):
            return f"Gulp! The {kind} on {squares[square]} swallows the creeper."
        case Teleported(_, _, to, kind):
            return f"Whoosh! The {kind} sends the creeper on to {squares[to]}."
        case PortalBlocked(_, _, to, kind):
            return f"The {kind} is blocked by the creeper on {squares[to]}."
        case Charged(_, _, amount, kind):
            return f"Zap! The {kind} charges the creeper: {amount} extra damage."
        case TreasureFound(seat, _, gained, kind):
            found = f"{players[seat].name} reaches the {kind}"
            if not gained:
                return f"{found}, but has no house to build on."
            return f"{found} and gains {count(gained, 'block')}!"
        case Attacked(seat, path, victim, bonus):
            extra = f", with {bonus} extra damage" if bonus else ""
            return (
                f"{players[seat].name} attacks {players[victim].name} "
                f"from {squares[path[0]]}{extra}!"
            )
        case Defended(seat, saved) if saved:
            return f"{players[seat].name}'s defence saves {count(saved, 'block')}."
        case Blasted():
            return _blast(event, players[event.seat].name, players[event.victim].name)
        case Rerolled(seat, die):
            return f"{players[seat].name} picks up the {_die(die)} to throw it again."
        case Repaired(seat, _, gained):
            return f"{players[seat].name} repairs {count(gained, 'block')}."
        case DiceLost(seat, dice_lost):
            return f"{players[seat].name} has no use for {listing(dice_lost)}."
        case ExtraTurnEarned(seat, _, matching):
            return f"{matching} of a kind! {players[seat].name} earns another turn."
        case ExtraTurnBegan(seat):
            return f"{players[seat].name} goes again."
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


def _die(die: object) -> str:
    return "creeper face" if die == CREEPER_FACE else str(die)


def say_move(engine: CreepEngine, state: State, move: str, players: Sequence[Player]) -> str:
    if said := engine.twists.say_move(state, move, players):
        return said
    if is_roll(move):
        return f"Roll {DICE_DUE[state.awaiting]}"
    verb, die, start, goal = engine.read_move(move)
    squares, end = engine.board.names, goal.bit_length() - 1
    if verb == SUMMON:
        return f"Summon a creeper on {squares[start]}"
    if verb == ATTACK:
        victim = players[engine.houses.index(goal)].name
        return f"Send the creeper on {squares[start]} into {victim}'s house with the {_die(die)}"
    if verb == WALK:
        kind = engine.terrain(state).squares.names.get(end)
        place = f"the {kind} on " if kind and not goal & state.taken else ""
        return f"Walk the creeper on {squares[start]} to {place}{squares[end]} with the {_die(die)}"
    if verb == REPAIR:
        return f"Repair your house with the {_die(die)}"
    return f"Throw the {_die(die)} again"
