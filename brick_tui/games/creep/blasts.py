"""What an attack does once the creeper is inside: damage, defence and stealing."""

from brick_tui.core.engine import Events
from brick_tui.games.creep.settings import CreepRules
from brick_tui.games.creep.standing import Standing
from brick_tui.games.creep.state import DAMAGE, MOVE, Blast, Blasted, Defended, State


def damage(state: State, blast: Blast, face: int, events: Events) -> tuple[int, int]:
    """From the face of an attack's last die, to the damage die and the whole damage."""
    if state.awaiting == DAMAGE:
        return face, face + blast.bonus
    whole, held = blast.rolled + blast.bonus, state.blocks[blast.victim]
    left = max(0, whole - face)
    if events is not None:
        events.append(Defended(blast.victim, min(whole, held) - min(left, held)))
    return blast.rolled, left


def land(
    rules: CreepRules, standing: Standing, state: State, victim: int, damage: int, events: Events
) -> State:
    attacker, blocks = state.mover, list(state.blocks)
    can_gain, destroyed = standing.can_gain(state, attacker), min(damage, blocks[victim])
    stolen = destroyed if rules.rules.steal and can_gain else 0
    blocks[victim] -= destroyed
    blocks[attacker] += stolen
    if events is not None:
        events.append(Blasted(attacker, victim, destroyed, stolen, blocks[victim], not can_gain))
    return state._replace(awaiting=MOVE, seat=attacker, blocks=tuple(blocks), blast=None)
