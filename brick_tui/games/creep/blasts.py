"""What an attack does once the creeper is inside: damage, defence and stealing."""

from brick_tui.core.engine import Events
from brick_tui.games.creep.settings import CreepRules
from brick_tui.games.creep.state import DAMAGE, DEFENCE, MOVE, Blast, Blasted, Defended, State


def roll(
    rules: CreepRules, state: State, blast: Blast, face: int, can_gain: bool, events: Events
) -> State:
    """Apply the damage die or the defence die. `can_gain` is said of the attacker."""
    attacker, victim, bonus, rolled = blast
    blocks = list(state.blocks)
    if state.awaiting == DAMAGE:
        if rules.dice.defence_faces and victim not in state.resigned:
            return state._replace(awaiting=DEFENCE, seat=victim, blast=blast._replace(rolled=face))
        destroyed = min(face + bonus, blocks[victim])
    else:
        destroyed = min(max(0, rolled + bonus - face), blocks[victim])
        if events is not None:
            events.append(Defended(victim, min(rolled + bonus, blocks[victim]) - destroyed))
    stolen = destroyed if rules.rules.steal and can_gain else 0
    blocks[victim] -= destroyed
    blocks[attacker] += stolen
    if events is not None:
        events.append(Blasted(attacker, victim, destroyed, stolen, blocks[victim], not can_gain))
    return state._replace(awaiting=MOVE, seat=attacker, blocks=tuple(blocks), blast=None)
