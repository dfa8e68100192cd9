"""Creepers that walk, sink and explode: how long each move takes, and each of its frames."""

from collections.abc import Sequence
from typing import NamedTuple

from brick_tui.core.engine import Event
from brick_tui.games.creep import state as happened
from brick_tui.games.creep.state import Attacked, Blasted, State, Summoned, Walked
from brick_tui.match import Match, Step
from brick_tui.twists import NOTHING, PLAYER, TABLE, USE, Acted, Changed
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.effects import (
    draw_explosion,
    draw_flying_bricks,
    draw_sparkles,
    middle_of,
)
from brick_tui.ui.art.sprites import phase
from brick_tui.ui.games.creep.art.creepers import draw_creeper
from brick_tui.ui.games.creep.baseplate import Baseplate
from brick_tui.ui.games.view import Scene

DIE_LANDS, BLAST_ENDS = 0.3, 0.6
_PAUSE_FOR_OTHERS = 0.35  # to see where a bot is going, before it goes
_ON_ARRIVAL = 0.8  # seconds for a square to act
_FOR_CHANGES = 0.6  # seconds
_MOST_CHANGES = 24
_MOST_BEFORE_A_BLAST = 6  # moves since its attack: dice, and answers to twists
_SQUARE_EVENTS = (
    happened.Sank,
    happened.Teleported,
    happened.PortalBlocked,
    happened.Charged,
    happened.TreasureFound,
)


def _first(events: Sequence[Event], *kinds: type[Event]) -> Event | None:
    return next((event for event in events if isinstance(event, kinds)), None)


def _walking_seconds(path: Sequence[int]) -> float:
    return min(1.5, 0.13 * len(path))


def _changes(step: Step) -> tuple[Changed, ...]:
    """What twists did that the board can show."""
    changes = (one for event in step.events if isinstance(event, Acted) for one in event.changes)
    return tuple(one for one in changes if one.of != TABLE and one.thing != NOTHING)[:_MOST_CHANGES]


def duration(step: Step, by_bot: bool) -> float:
    return _own_seconds(step, by_bot) + _FOR_CHANGES * bool(_changes(step))


def _own_seconds(step: Step, by_bot: bool) -> float:
    pause = _PAUSE_FOR_OTHERS if by_bot else 0
    if step.before.memory.waiting or step.move.startswith(USE):
        return pause  # the table shows the twist's own card
    match _first(step.events, Walked, Attacked, Blasted, Summoned, happened.Repaired):
        case Walked(path=path) | Attacked(path=path):
            acts = _first(step.events, *_SQUARE_EVENTS) is not None
            return _walking_seconds(path) + pause + _ON_ARRIVAL * acts
        case Blasted():
            return 1.9
        case Summoned():
            return 0.3 + pause
        case happened.Repaired():
            return 0.9
    return 0.6 + pause


class Frame(NamedTuple):
    state: State
    """With only the creepers that stand still, and the blocks as they are at this instant."""
    path: Sequence[int] = ()
    walked: float = 0.0
    """Steps taken along the path."""
    mood: str = ""
    event: Event | None = None
    progress: float = 0.0
    """Of the event."""
    shielded: bool = False
    changes: Sequence[Changed] = ()

    @property
    def focus(self) -> int:
        if isinstance(self.event, Summoned):
            return self.event.square
        if squares := [change.thing for change in self.changes if change.of != PLAYER]:
            return squares[0]
        return self.path[round(self.walked)] if self.path else -1


def frame_of(match: Match, scene: Scene) -> Frame:
    if scene.step and (changes := _changes(scene.step)):
        seconds = duration(scene.step, bool(match.players[scene.step.seat].bot))
        begins = 1 - _FOR_CHANGES / seconds
        if scene.progress >= begins:
            shown = phase(scene.progress, begins, 1)
            return Frame(scene.step.after, progress=shown, changes=changes)
        scene = scene._replace(progress=scene.progress / begins)
    state, progress, events = scene.state, scene.progress, scene.step.events if scene.step else ()
    still = Frame(state, progress=progress)
    if state.blast:  # its creeper waits at the door until the dice are rolled
        steps = match.log.steps(max(0, scene.shown - _MOST_BEFORE_A_BLAST), scene.shown)
        earlier = [event for step in steps for event in step.events]
        if isinstance(attack := _first(earlier[::-1], Attacked), Attacked):
            still = still._replace(path=attack.path, walked=len(attack.path) - 2, mood="fizzing")
    match _first(events, Walked, Attacked, Blasted, Summoned, happened.Repaired):
        case Walked(path=path) | Attacked(path=path) as travel:
            return _travelling(state, path, isinstance(travel, Attacked), events, progress)
        case Blasted() as blast:
            blocks = list(state.blocks)
            blocks[blast.victim] -= round(blast.destroyed * phase(progress, 0.4, 0.7))
            blocks[blast.seat] += round(blast.stolen * phase(progress, 0.75, 1))
            defence = _first(events, happened.Defended)
            shielded = isinstance(defence, happened.Defended) and defence.saved > 0
            state = state._replace(blocks=tuple(blocks))
            return still._replace(state=state, event=blast, shielded=shielded)
        case event:
            return still._replace(event=event)


def _travelling(
    state: State, path: Sequence[int], attacks: bool, events: Sequence[Event], progress: float
) -> Frame:
    acts, seconds = _first(events, *_SQUARE_EVENTS), _walking_seconds(path)
    arrives = seconds / (seconds + _ON_ARRIVAL) if acts else 0.85
    walked = (len(path) - 1 - attacks) * phase(progress, 0.15 * arrives, arrives)
    mood = "charged" if state.charge_on(path[0]) else ""
    others = state._replace(creepers=state.creepers ^ 1 << path[0])
    return Frame(others, path, walked, mood, acts, phase(progress, arrives, 1))


def draw_motion(canvas: Canvas, plate: Baseplate, frame: Frame) -> None:
    grid, event, progress = plate.grid, frame.event, frame.progress

    def house_of(seat: int) -> tuple[int, int]:
        return middle_of(grid.house_cells(plate.engine.letters[seat]))

    def sparkle(square: int, colour: str, start: float = 0, end: float = 1) -> None:
        place = middle_of(grid.square_cells(square))
        draw_sparkles(canvas, place, grid.cell[0], colour, phase(progress, start, end))

    if frame.path and not (isinstance(event, Blasted) and progress > DIE_LANDS):
        _draw_walker(canvas, plate, frame)
    for change in frame.changes:
        if change.of != PLAYER:
            sparkle(change.thing, "white")
        elif change.key == "blocks" and change.after < change.before:
            draw_explosion(canvas, house_of(change.thing), grid.cell[0], progress)
        else:
            draw_sparkles(canvas, house_of(change.thing), grid.cell[0], "yellow", progress)
    match event:
        case Summoned(square=square):
            place = grid.square_cells(square)
            fall = round(2 * place.height * (1 - phase(progress, 0, 0.5)))
            draw_creeper(canvas, place, drop=-fall)
        case happened.Sank(square=square):
            sparkle(square, "white", 0.3)
        case happened.Teleported(square=square, to=to):
            sparkle(square, "purple", 0, 0.6)
            sparkle(to, "purple", 0.4)
        case happened.PortalBlocked(to=to):
            sparkle(to, "red")
        case happened.Charged(square=square):
            sparkle(square, "blue")
        case happened.TreasureFound(seat=seat, square=square, gained=gained):
            sparkle(square, "yellow", 0, 0.6)
            start = middle_of(grid.square_cells(square))
            draw_flying_bricks(canvas, start, house_of(seat), gained, plate.colours[seat], progress)
        case happened.Repaired(seat=seat, gained=gained):
            (x, y), colour = house_of(seat), plate.colours[seat]
            centre = middle_of(canvas.area)
            draw_flying_bricks(canvas, centre, (x, y), gained, colour, phase(progress, 0, 0.7))
            draw_sparkles(canvas, (x, y), grid.cell[0], "white", phase(progress, 0.5, 1))
        case Blasted(seat=seat, victim=victim, destroyed=destroyed, stolen=stolen):
            target, radius = house_of(victim), grid.cell[0] + 2 if destroyed else 2
            draw_explosion(canvas, target, radius, phase(progress, DIE_LANDS, BLAST_ENDS))
            if frame.shielded:
                draw_sparkles(canvas, target, radius + 3, "blue", phase(progress, DIE_LANDS, 0.8))
            home, colour = house_of(seat) if stolen else None, plate.colours[victim]
            draw_flying_bricks(canvas, target, home, destroyed, colour, phase(progress, 0.45, 1))


def _draw_walker(canvas: Canvas, plate: Baseplate, frame: Frame) -> None:
    taken, part = divmod(frame.walked, 1)
    here = plate.grid.square_cells(frame.path[int(taken)])
    there = plate.grid.square_cells(frame.path[min(int(taken) + 1, len(frame.path) - 1)])
    mood, sunk = frame.mood, 0.0
    match frame.event:
        case happened.Sank():
            sunk = frame.progress
        case happened.Teleported(to=to):
            sunk = 1 - abs(1 - 2 * frame.progress)
            if frame.progress > 0.5:
                here = there = plate.grid.square_cells(to)
        case happened.Charged() if frame.progress > 0.3:
            mood = "charged"
    place = here._replace(x=here.x + round((there.x - here.x) * part))
    draw_creeper(canvas, place, mood, round(2 * (there.y - here.y) * part), sunk)
