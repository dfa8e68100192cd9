"""The dice tray and the list of houses."""

from collections.abc import Callable, Sequence
from functools import partial

from brick_tui.core.dice import Face
from brick_tui.core.engine import Rolled
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.state import MOVE, ROLL, State
from brick_tui.match import Match
from brick_tui.ui.art.dice import Shown, draw_dice, tumbling
from brick_tui.ui.art.sprites import phase
from brick_tui.ui.games.base import Scene
from brick_tui.ui.games.creep.motion import DIE_LANDS
from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Rect, meter, panel


def dice_on_tray(match: Match, engine: CreepEngine, scene: Scene) -> list[Shown]:
    state: State = scene.state
    roll = scene.step.events[0] if scene.step and scene.step.events else None
    if isinstance(roll, Rolled):
        progress = phase(scene.progress, 0, DIE_LANDS if state.blast else 0.7)
        rolling = [
            tumbling(die.faces, face, index, progress)
            for index, (die, face) in enumerate(zip(roll.dice, roll.faces, strict=True))
        ]
        return [Shown(face, "red" if state.blast else "die", lift=lift) for face, lift in rolling]
    if state.blast:
        return [Shown(None, "red")]
    if state.awaiting != MOVE:
        return [Shown(None)] * engine.rules.dice.action_count
    unspent = list(state.dice)
    shown = []
    for face in reversed(_turn_roll(match, scene)):
        shown.append(Shown(face, spent=face not in unspent))
        if face in unspent:
            unspent.remove(face)
    return shown[::-1]


def _turn_roll(match: Match, scene: Scene) -> Sequence[Face]:
    for index in reversed(range(scene.shown)):
        if match.log.states[index].awaiting == ROLL:
            return [int(w) if w.isdigit() else w for w in match.log.moves[index].split()[1:]]
    return tuple(scene.state.dice)


def draw_tray(
    canvas: Canvas,
    area: Rect,
    state: State,
    dice: list[Shown],
    chosen: Face | None,
    choosing: bool,
    click: Callable[[Face], object] | None,
) -> None:
    inside = panel(canvas, area, "Damage die" if state.blast else "Dice", note=f"pile {state.pile}")
    marked = next((i for i, die in enumerate(dice) if die.face == chosen and not die.spent), None)
    if chosen is not None and marked is not None:
        dice = [*dice[:marked], dice[marked]._replace(colour="yellow"), *dice[marked + 1 :]]
    places = draw_dice(canvas, inside.split_y(-1)[0], dice)
    for index, (die, place) in enumerate(zip(dice, places, strict=True)):
        below = Rect(place.x, place.bottom, place.width, 1)
        if index == marked and chosen is not None:
            if place.height == 1:
                canvas.line(place, f"{die.face:^{place.width}}", "black", "accent", True)
            elif choosing:
                canvas.line(below, "↑".center(place.width), "black", "accent", True)
            else:
                canvas.line(below, "↑", "accent_text", bold=True, align="centre")
        elif die.spent and place.height > 1:
            canvas.line(below, "used", "dim", align="centre")
        if click and die.face is not None and not die.spent:
            canvas.zone(place, partial(click, die.face))


def draw_houses(
    canvas: Canvas,
    area: Rect,
    match: Match,
    engine: CreepEngine,
    state: State,
    blocks: Sequence[int],
) -> None:
    inside = panel(canvas, area, "Houses", note="blocks")
    most = max(*blocks, 2 * engine.rules.setup.blocks)
    digits = len(str(most))
    for seat, player in enumerate(match.players):
        name, rest = inside.row(seat).split_x(max(16, inside.width // 2), gap=1)
        bar, number = rest.split_x(-digits, gap=1)
        colour, acting = SEAT_COLOURS[seat], seat == state.seat
        label = f"{'›' if acting else ' '} {engine.letters[seat]} {player.name}"
        canvas.line(name, label, f"{colour}_text", bold=acting)
        if seat in state.resigned:
            canvas.line(bar, "resigned", "dim")
        elif not blocks[seat] and engine.last_standing:
            canvas.line(bar, "griefer" if engine.takes_turns(state, seat) else "out", "dim")
        else:
            meter(canvas, bar, blocks[seat], most, colour)
        canvas.line(number, str(blocks[seat]), bold=True, align="right")
