"""The duel: two figures, their health, their dice, and the hits as they land."""

from typing import NamedTuple

from brick_tui.core.engine import Rolled
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import (
    DECLARE,
    ROLL,
    BattleEnded,
    Clashed,
    Fainted,
    Picked,
    State,
)
from brick_tui.match import Match, Step
from brick_tui.ui.art.dice import Shown, draw_dice, tumbling
from brick_tui.ui.art.effects import draw_explosion, middle_of
from brick_tui.ui.art.figures import draw_figure
from brick_tui.ui.art.sprites import phase
from brick_tui.ui.games.base import Scene
from brick_tui.ui.games.warriors.roster import figure_colour, health_ink
from brick_tui.ui.kit import Canvas, Rect, meter, panel

_DICE_LAND, _HIT_LANDS, _HIT_ENDS = 0.45, 0.65, 1.0  # seconds into a clash


def duration(step: Step, by_bot: bool) -> float:
    kinds = {type(event) for event in step.events}
    if Clashed in kinds:
        return _HIT_ENDS + 0.1 + 0.8 * (Fainted in kinds) + 1.2 * (BattleEnded in kinds)
    if Rolled in kinds:
        return _DICE_LAND
    if Picked in kinds:
        return 0.4
    return (0.7 if by_bot else 0.3) if kinds else 0.0


class Fighter(NamedTuple):
    """One side of one frame."""

    number: int = 0
    health: int = 0
    dice: tuple[Shown, ...] = ()
    signs: str = ""
    taken: int | None = None
    """The damage of the last hit."""
    boosted: bool = False
    forward: float = 0.0
    """Towards the enemy, as a share of the way."""
    struck: float = 0.0
    """How far the flash of a hit has come."""


class Duel(NamedTuple):
    fighters: list[Fighter]
    banner: str = ""


def _with_roll(fighter: Fighter, roll: Rolled, progress: float) -> Fighter:
    dice = []
    for index, (die, result) in enumerate(zip(roll.dice, roll.faces, strict=True)):
        face, lift = tumbling(die.faces, result, index, progress)
        dice.append(Shown(face, "orange" if die.kind == "multiplier" else "die", lift=lift))
    signs = "".join("×" if die.kind == "multiplier" else "+" for die in roll.dice[1:])
    return fighter._replace(dice=tuple(dice), signs=signs)


def _recent_rolls(match: Match, scene: Scene) -> list[Step]:
    """The rolls that still lie on the table: this turn's, or else the last turn's."""
    states = match.log.states
    if scene.state.awaiting not in (ROLL, DECLARE):
        return []
    steps: list[Step] = []
    for index in reversed(range(scene.shown)):
        if states[index].awaiting == ROLL:
            steps.insert(0, match.log.step(index))
            if states[index].seat == states[index].lead:
                break
        elif states[index].awaiting != DECLARE:
            break
    return steps


def duel_of(match: Match, scene: Scene) -> Duel:
    state: State = scene.state
    fighters = [
        Fighter(side.active, side.health[side.active - 1], boosted=side.boosted)
        for side in state.sides
    ]
    step, banner = scene.step, ""
    new_turn = step and state.awaiting == ROLL and state.seat == state.lead
    for past in () if new_turn else _recent_rolls(match, scene):
        for event in past.events:
            if isinstance(event, Rolled):
                fighters[event.seat] = _with_roll(fighters[event.seat], event, 1)
            elif isinstance(event, Clashed):
                fighters = [f._replace(taken=event.dealt[1 - s]) for s, f in enumerate(fighters)]
    seconds = scene.progress * duration(step, False) if step else 0
    for event in step.events if step else ():
        if isinstance(event, Picked):
            health = state.sides[event.seat].health[event.number - 1]
            fighters[event.seat] = Fighter(event.number, health, forward=scene.progress - 1)
        elif isinstance(event, Rolled):
            fighters[event.seat] = _with_roll(fighters[event.seat], event, seconds / _DICE_LAND)
        elif isinstance(event, Clashed):
            fighters = [_clashing(fighters[seat], event, seat, seconds) for seat in (0, 1)]
        elif isinstance(event, Fainted) and seconds > _HIT_ENDS:
            banner = "Double knockout!" if banner else "Knockout!"
        elif isinstance(event, BattleEnded) and seconds > _HIT_ENDS + 0.8:
            winner = "Nobody" if event.winner is None else match.players[event.winner].name
            banner = f"Battle {event.battle} to {winner}!"
    return Duel(fighters, banner)


def _clashing(fighter: Fighter, clash: Clashed, seat: int, seconds: float) -> Fighter:
    landed = phase(seconds, _HIT_LANDS, _HIT_ENDS)
    return fighter._replace(
        forward=phase(seconds, _DICE_LAND, _HIT_LANDS) - landed,
        health=round(fighter.health + (clash.health[seat] - fighter.health) * landed),
        taken=clash.dealt[1 - seat] if landed else None,
        struck=landed if clash.dealt[1 - seat] else 0,
    )


def draw_arena(
    canvas: Canvas, area: Rect, match: Match, engine: WarriorsEngine, state: State, duel: Duel
) -> Rect:
    """Returns the space where the dice lie."""
    inside = panel(canvas, area, "Arena", note=f"round {state.round}")
    stage, tray = inside.split_y(-(8 if inside.height >= 32 and inside.width >= 70 else 4))
    halves = stage.split_x(stage.width // 2 - 1, gap=2)
    picture = Canvas(area.width, stage.height - 1, canvas.skin, "panel")
    for seat, (fighter, half) in enumerate(zip(duel.fighters, halves, strict=True)):
        floor = Rect(half.x - area.x, 0, half.width, picture.area.height)
        if not fighter.number:
            picture.line(floor.row(floor.height // 2), "?", "dim", bold=True, align="centre")
            continue
        rank = engine.ranks[state.sides[seat].ranks[fighter.number - 1]]
        bar, amount = half.row(0).split_x(-len(str(rank.health)), gap=1)
        meter(canvas, bar, fighter.health, rank.health, health_ink(fighter.health, rank.health))
        canvas.line(amount, str(fighter.health), bold=True, align="right")
        reach = half.width // 6 if fighter.forward > 0 else half.width
        shift = round(fighter.forward * reach) * (-1 if seat else 1)
        colour = figure_colour(match.players[seat], seat, fighter.number)
        kind = rank.name if fighter.health else "fainted"
        draw_figure(picture, floor, kind, colour, bool(seat), shift)
        draw_explosion(
            picture, middle_of(floor), 2 + min(6, (fighter.taken or 0) // 3), fighter.struck
        )
        if fighter.boosted:
            picture.line(
                floor.row(0), " BOOST ", "black", "orange", True, "right" if seat else "left"
            )
        elif fighter.taken is not None:
            hit = f" -{fighter.taken} " if fighter.taken else " miss "
            picture.line(floor.row(0), hit, "white", "red_dark", True, "right" if seat else "left")
    canvas.paste(area.x, stage.y + 1, picture)
    for fighter, half in zip(duel.fighters, halves, strict=True):
        if fighter.dice:
            place = Rect(half.x - (half.x == stage.x), tray.y, half.width + 1, tray.height)
            draw_dice(canvas, place, fighter.dice, fighter.signs)
    if duel.banner:
        canvas.fill(stage.row(2), "accent")
        canvas.line(stage.row(2), duel.banner, "black", bold=True, align="centre")
    return tray
