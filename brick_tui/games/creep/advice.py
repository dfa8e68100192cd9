"""Hints, and exact odds in words."""

from random import Random

from brick_tui.core.engine import Event
from brick_tui.core.game import Hint
from brick_tui.core.text import count, percent
from brick_tui.games.creep.bots import aims
from brick_tui.games.creep.bots.distances import distances_of
from brick_tui.games.creep.bots.hard import plan_turn
from brick_tui.games.creep.bots.normal import normal
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.notation import ATTACK, REROLL, SUMMON, Move, spell_move
from brick_tui.games.creep.odds import can_hurt, margins, outcome
from brick_tui.games.creep.state import DEFENCE, Charged, Repaired, Sank, State, TreasureFound

_GOOD_RIDDANCE = "That gets rid of a creeper, so nobody can use it against you."


def odds(engine: CreepEngine, state: State, move: str) -> str:
    twists = engine.rules.twists.values()
    if any(t.when in ("attack", "hit") and (t.do or t.draw or t.cost) for t in twists):
        return ""  # no count of the dice would be exact
    blast = engine.choose(state, move).blast if move.startswith(ATTACK) else state.blast
    if blast is None:
        return ""
    dice = engine.rules.dice
    faces = (blast.rolled,) if state.awaiting == DEFENCE else dice.damage_faces
    ways = margins(faces, dice.defence_faces)
    expected, flatten = outcome(ways, blast.bonus, state.blocks[blast.victim])
    told = f"{expected:.1f} blocks on average"
    return f"{told}, {percent(flatten)} to flatten it" if flatten else told


def hint(engine: CreepEngine, state: State, random: Random) -> Hint:
    plan = plan_turn(engine, state) or (engine.read_move(normal(engine, state, random)),)
    move = spell_move(engine.board, plan[0])
    events: list[Event] = []
    after = engine.spend(state, plan[0], events)
    if after.blast:
        if not can_hurt(engine.rules.dice, after.blast.bonus):
            return Hint(move, _GOOD_RIDDANCE)
        told = not engine.refusal(state, move) and odds(engine, state, move)
        return Hint(move, f"It takes {told}." if told else "It is the best attack for these dice.")
    if plan[0].verb == REROLL:
        if not engine.legal(state).dice:
            return Hint(move, "No creeper can use these dice, so try for a better face.")
        return Hint(move, "These dice make no good attack, and a new face might.")
    why = _why_gain(events[-1]) or (not engine.twists.bans and _why_later(engine, state, plan))
    return Hint(move, why or _why_quiet(engine, state, plan[0], after))


def _why_gain(event: Event) -> str:
    match event:
        case Repaired(gained=gained):
            return f"It puts {count(gained, 'block')} back on your house."
        case TreasureFound(gained=gained) if gained:
            return f"The treasure there adds {count(gained, 'block')} to your house."
        case Charged(amount=amount):
            return f"It charges the creeper, for {amount} more damage."
        case Sank():
            return _GOOD_RIDDANCE
    return ""


def _arrival(before: State, move: Move, after: State) -> int:
    """The square where a summons or a walk leaves its creeper."""
    return (after.creepers & ~before.creepers or 1 << move.start).bit_length() - 1


def _why_later(engine: CreepEngine, state: State, plan: tuple[Move, ...]) -> str:
    """What the rest of the turn makes of the first move, following its creeper."""
    square = plan[0].start
    gains = False
    for move in plan:
        after = engine.spend(state, move)
        gains |= after.blocks != state.blocks
        if move.goal and move.start == square:
            if move.verb == ATTACK and after.blast:
                return (
                    f"From there it can hit house {engine.letters[after.blast.victim]} this turn."
                )
            square = _arrival(state, move, after)
        state = after
    if any(move.verb == ATTACK for move in plan):
        return "It leaves you the dice for an attack this turn."
    return "It leaves you a way to gain blocks this turn." if gains else ""


def _why_quiet(engine: CreepEngine, state: State, move: Move, after: State) -> str:
    distances, start, end = distances_of(engine), move.start, _arrival(state, move, after)
    guarded = aims.guarded(engine, state)
    to_home = distances.by_square(aims.houses_of(engine, guarded or [state.seat]))
    to_rivals = distances.by_square(engine.targets(state))
    if move.verb == SUMMON:
        if to_rivals[end] < to_home[end]:
            return "It starts nearer a rival's house than yours."
        return "A creeper must appear, and there it does you least harm."
    if guarded and to_home[start] < min(to_home[end], to_rivals[start] + 1):
        saved = min(guarded, key=lambda seat: distances.by_square(engine.houses[seat])[start])
        whose = "your" if saved == state.seat else "your partner's"
        return f"It takes a creeper away from {whose} house."
    if to_rivals[end] < to_rivals[start]:
        return "It brings a creeper nearer a rival's house."
    return "The die must be used, and this does least harm."
