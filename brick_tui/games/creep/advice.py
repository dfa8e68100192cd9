"""Hints, and exact odds in words."""

from random import Random

from brick_tui.core.game import Hint
from brick_tui.core.text import percent
from brick_tui.games.creep.bots.distances import atlas_of
from brick_tui.games.creep.bots.hard import Step, plan_turn, spell
from brick_tui.games.creep.bots.normal import normal
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.notation import ATTACK, SUMMON, WALK, Move
from brick_tui.games.creep.odds import margins, outcome
from brick_tui.games.creep.state import DEFENCE, State


def odds(engine: CreepEngine, state: State, move: str) -> str:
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
    plan = plan_turn(engine, state)
    move = spell(engine, plan[0]) if plan else normal(engine, state, random)
    if move.startswith(ATTACK):
        return Hint(move, f"It takes {odds(engine, state, move)}.")
    if (victim := _victim_of_first(plan)) is not None:
        return Hint(move, f"From there it can hit house {engine.letters[victim]} this turn.")
    if any(step.verb == ATTACK for step in plan):
        return Hint(move, "It leaves you the dice for an attack this turn.")
    return Hint(move, _why_quiet(engine, state, engine.read_move(move)))


def _victim_of_first(plan: tuple[Step, ...]) -> int | None:
    """Whom the creeper of the first step goes on to attack."""
    square = plan[0].goal if plan else -1
    for step in plan[1:]:
        if step.start == square and step.verb == ATTACK:
            return step.goal
        if step.start == square and step.verb == WALK:
            square = step.goal
    return None


def _why_quiet(engine: CreepEngine, state: State, move: Move) -> str:
    atlas, start, end = atlas_of(engine), move.start, move.goal.bit_length() - 1
    to_home = atlas.distances(engine.houses[state.seat])
    to_rivals = atlas.distances(sum(engine.houses[seat] for seat in engine.victims(state)))
    if move.verb == SUMMON:
        if to_rivals[end] < to_home[end]:
            return "It starts nearer a rival's house than yours."
        return "A creeper must appear, and there it does you least harm."
    if to_home[start] < min(to_home[end], to_rivals[start] + 1) and state.blocks[state.seat]:
        return "It takes a creeper away from your house."
    if to_rivals[end] < to_rivals[start]:
        return "It brings a creeper nearer a rival's house."
    return "The die must be used, and this does least harm."
