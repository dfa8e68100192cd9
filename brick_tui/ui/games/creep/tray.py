"""What lies in the dice tray at any moment."""

from collections import Counter

from brick_tui.core.dice import Face
from brick_tui.core.engine import Rolled
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.state import DEFENCE, REROLL, ROLL, State
from brick_tui.match import Match
from brick_tui.twists import TWIST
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
    elif state.dice or state.awaiting == REROLL:
        dice = _turn_dice(match, scene)
    else:
        due = len(engine.dice_due(state)) if state.awaiting == ROLL else 0
        dice = [Shown(None)] * (due or engine.rules.dice.action_count)
    if not blast and (state.turn.is_extra or state.turn.earned_another):
        title = "Extra turn!" if state.turn.is_extra else "Matched: go again!"
    return Tray(tuple(_rolling(dice, scene)), title, note, between=between, caption=caption)


def _rolling(dice: list[Shown], scene: Scene) -> list[Shown]:
    """The dice that have no face yet tumble, while their roll is shown."""
    roll = scene.step.events[0] if scene.step and scene.step.events else None
    if not isinstance(roll, Rolled) or roll.dice[0].kind == TWIST:
        return dice
    progress = phase(scene.progress, 0, DIE_LANDS if scene.state.blast else 0.7)
    due = [index for index, die in enumerate(dice) if die.face is None]
    for order, (index, die, result) in enumerate(zip(due, roll.dice, roll.faces, strict=False)):
        face, lift = tumbling(die.faces, result, order, progress)
        dice[index] = dice[index]._replace(face=face, lift=lift)
    return dice


def _turn_dice(match: Match, scene: Scene) -> list[Shown]:
    """Each of the turn's dice stays where it fell, spent or not. A twist may add to them."""
    states, moves = match.log.states, match.log.moves
    began = next((at for at in reversed(range(scene.shown)) if states[at].awaiting == ROLL), -1)
    dice = [Shown(face) for face in _faces(moves[began])] if began >= 0 else []
    for state in states[began + 1 : scene.shown + 1]:
        held = Counter(die.face for die in dice if die.face is not None and not die.spent)
        for face in (held - Counter(state.dice)).elements():
            picked_up = state.awaiting == REROLL
            dice[dice.index(Shown(face))] = Shown(None) if picked_up else Shown(face, spent=True)
        for face in (Counter(state.dice) - held).elements():
            gap = dice.index(Shown(None)) if Shown(None) in dice else len(dice)
            dice[gap : gap + 1] = [Shown(face)]
    return dice


def _faces(roll: str) -> list[Face]:
    return [int(word) if word.isdigit() else word for word in roll.split()[1:]]
