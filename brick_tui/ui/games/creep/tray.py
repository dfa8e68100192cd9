"""What lies in the dice tray at any moment."""

from brick_tui.core.dice import Face
from brick_tui.core.engine import Rolled
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.state import DEFENCE, MOVE, REROLL, ROLL, State
from brick_tui.match import Match
from brick_tui.ui.art.dice import Shown, tumbling
from brick_tui.ui.art.sprites import phase
from brick_tui.ui.games.creep.motion import DIE_LANDS
from brick_tui.ui.games.view import Scene
from brick_tui.ui.widgets.dice_tray import Tray


def tray_of(match: Match, engine: CreepEngine, scene: Scene) -> Tray:
    state: State = scene.state
    title, note, caption, between = "Dice", f"pile {state.pile}", "", ""
    if blast := state.blast:
        defending = state.awaiting == DEFENCE
        title, between = "Defence die" if defending else "Damage die", "-"
        dice = (
            [Shown(blast.rolled, "red"), Shown(None, "blue")] if defending else [Shown(None, "red")]
        )
        caption = f"+{blast.bonus} extra damage" if blast.bonus else ""
    elif state.awaiting in (MOVE, REROLL):
        dice = _turn_dice(match, engine, scene)
    else:
        dice = [Shown(None)] * (len(engine.dice_due(state)) or engine.rules.dice.action_count)
    if not blast and (state.turn.is_extra or state.turn.earned_another):
        title = "Extra turn!" if state.turn.is_extra else "Matched: go again!"
    return Tray(tuple(_rolling(dice, scene)), title, note, between=between, caption=caption)


def _rolling(dice: list[Shown], scene: Scene) -> list[Shown]:
    """The dice that have no face yet tumble, while their roll is shown."""
    roll = scene.step.events[0] if scene.step and scene.step.events else None
    if not isinstance(roll, Rolled):
        return dice
    progress = phase(scene.progress, 0, DIE_LANDS if scene.state.blast else 0.7)
    due = [index for index, die in enumerate(dice) if die.face is None]
    for order, (index, die, result) in enumerate(zip(due, roll.dice, roll.faces, strict=False)):
        face, lift = tumbling(die.faces, result, order, progress)
        dice[index] = dice[index]._replace(face=face, lift=lift)
    return dice


def _turn_dice(match: Match, engine: CreepEngine, scene: Scene) -> list[Shown]:
    """Each of the turn's dice stays where it fell, spent or not."""
    states, moves = match.log.states, match.log.moves
    began = next((at for at in reversed(range(scene.shown)) if states[at].awaiting == ROLL), None)
    if began is None:  # the log begins within this turn
        return [Shown(face) for face in scene.state.dice] + [Shown(None)] * (
            scene.state.awaiting == REROLL
        )
    dice = [Shown(face) for face in _faces(moves[began])]
    for at in range(began + 1, scene.shown):
        before, after = states[at], states[at + 1]
        if before.awaiting == REROLL and Shown(None) in dice and after.awaiting != REROLL:
            dice[dice.index(Shown(None))] = Shown(*_faces(moves[at]))  # type: ignore[arg-type]
        elif before.awaiting == MOVE and len(after.dice) < len(before.dice):
            face = engine.read_move(moves[at]).die
            picked_up = after.awaiting == REROLL
            dice[dice.index(Shown(face))] = Shown(None) if picked_up else Shown(face, spent=True)
    return dice


def _faces(roll: str) -> list[Face]:
    return [int(word) if word.isdigit() else word for word in roll.split()[1:]]
