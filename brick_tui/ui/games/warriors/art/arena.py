"""Drawing one frame of the arena."""

import re

from brick_tui.ui.art.backdrop import backdrop
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.effects import draw_confetti, draw_explosion
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.art.palette import ink_on
from brick_tui.ui.art.scenery import SCENERIES
from brick_tui.ui.games.warriors.art import props
from brick_tui.ui.games.warriors.art.bench import draw_member, draw_squad_on_bench
from brick_tui.ui.games.warriors.art.figures import HEIGHT, WIDTH
from brick_tui.ui.games.warriors.art.props import draw_flight, draw_number, draw_prop, draw_rising
from brick_tui.ui.games.warriors.art.stage import Corner, Figure, Plan, Stage
from brick_tui.ui.widgets.badges import draw_badges

_TITLE_WIDTH = 12
_MOST_TWISTS = 2
_PURSES_FROM = 130  # columns; in fewer they would lie under the buttons


def health_colour(figure: Figure) -> str:
    health, full = figure.health, figure.full
    return "green" if health * 2 > full else "yellow" if health * 4 > full else "red"


def health_cells(figure: Figure, width: int) -> int:
    """How much of a bar is filled: some while it stands, and all only when it is unhurt."""
    return min(-(-figure.health * width // figure.full), width - (figure.health < figure.full))


def plan_of(canvas: Canvas, stage: Stage) -> Plan:
    return Plan(canvas.area, canvas.skin.pixels, bool(stage.boss))


def draw_arena(canvas: Canvas, stage: Stage, clear: int = 0) -> dict[tuple[int, int], Rect]:
    """Keeps `clear` columns for buttons. Returns where each figure sits, by seat and number."""
    area, plan = canvas.area, plan_of(canvas, stage)
    colours = tuple(corner.colour for corner in stage.corners)
    behind = backdrop(canvas.skin, area, plan.horizon, plan.scale, colours, stage.scenery)
    canvas.paste(0, 0, behind)
    places: dict[tuple[int, int], Rect] = {}
    for seat, corner in enumerate(stage.corners):
        seated = draw_squad_on_bench(canvas, plan, seat, corner)
        places |= {(seat, number): place for number, place in seated.items()}
        if plan.foreground and area.width >= _PURSES_FROM:
            _draw_purse(canvas, plan, seat, corner, (area.width - clear) // 2)
    if boss := stage.boss:
        draw_member(canvas, plan.middle, boss, "stand" if boss.health else "fainted", True)
    for seat, corner in sorted(enumerate(stage.corners), key=lambda item: item[1].forward):
        _draw_fighter(canvas, plan, seat, corner, SCENERIES[stage.scenery or "castle"].ground_dark)
    for seat, corner in enumerate(stage.corners):
        _draw_effects(canvas, plan, seat, corner)
    if any(corner.cheering for corner in stage.corners) and canvas.skin.pixels:
        draw_confetti(canvas, area.row(1, plan.fighter(0).y), 0)
    _draw_words(canvas, plan, stage)
    return places


def _draw_purse(canvas: Canvas, plan: Plan, seat: int, corner: Corner, width: int) -> None:
    x, coins = 3, -(-corner.purse.gold // props.GOLD_IN_A_COIN)
    room = max(1, (width - 12) // 17)
    heaps = (
        (props.COIN, coins, 5),
        (props.TOKEN, corner.purse.tokens, 6),
        (props.TRIBUTE, corner.purse.tribute, 6),
    )
    for prop, amount, pitch in heaps:
        for index in range(min(amount, 2 * room)):
            column, layer = index % room, index // room
            across = x + pitch * column + layer * (pitch // 2)
            at = plan.area.width - 1 - across if seat else across
            draw_prop(canvas, (at, 2 * plan.area.height - 1 - 2 * layer), prop)
        x += pitch * min(amount, room) + 4 * bool(amount)


def _draw_fighter(canvas: Canvas, plan: Plan, seat: int, corner: Corner, shade: str) -> None:
    x, floor = plan.foot(seat)
    if corner.prize:
        draw_prop(canvas, (x, round(floor * (1 - corner.prize_drop))), corner.prize, plan.scale)
    elif figure := corner.fighter:
        place = plan.fighter(seat, corner.forward)
        if canvas.skin.pixels:
            shadow = place.inset(3 * plan.scale)
            canvas.pixels(shadow.x, floor - 1, ["#" * shadow.width] * 2, {"#": shade})
        draw_member(canvas, place, figure, corner.pose, bool(seat))
        if corner.guarded:
            draw_prop(canvas, (x + 9 * plan.scale * (-1) ** seat, floor), props.SHIELD, plan.scale)
        if corner.pose == "fainted" and canvas.skin.pixels:
            for across, up in ((-7, 10), (-3, 13), (1, 11)):
                at = x + across * plan.scale * (-1) ** seat, floor - up * plan.scale
                draw_prop(canvas, at, props.SPARK)


def _draw_effects(canvas: Canvas, plan: Plan, seat: int, corner: Corner) -> None:
    scale, facing, (x, y) = plan.scale, (-1) ** seat, plan.heart(seat)
    if corner.aura:
        size = WIDTH * scale, 2 * HEIGHT * scale
        draw_rising(canvas, plan.foot(seat), *size, corner.aura, corner.aura_progress)
    if corner.shot and corner.fighter:
        hand, target = x + 7 * scale * facing, plan.heart(1 - seat)[0]
        at = round(hand + (target - hand) * corner.shot), y + scale
        draw_prop(canvas, at, props.SHOTS[corner.fighter.rank_look], scale, bool(seat))
    if corner.clang:
        for across, up in ((9, 5), (11, 0), (8, -4)):
            draw_prop(canvas, (x + across * scale * facing, y - up * scale), props.SPARK, scale)
    damage, flash = corner.blast
    draw_explosion(canvas, (x, y), (2 + min(5, damage // 3)) * scale, flash)
    for flight in corner.flights:
        ends = plan.purse(seat), plan.heart(seat ^ flight.from_enemy)
        start, end = ends[::-1] if flight.arriving else ends
        draw_flight(
            canvas,
            start,
            end,
            flight.prop,
            min(flight.amount, 5 * scale),
            flight.progress,
            7 * scale,
        )


def _draw_words(canvas: Canvas, plan: Plan, stage: Stage) -> None:
    top = plan.area.row(0)
    canvas.fill(top, "raised")
    middle = top.centred(top.width // 3 + 2 if stage.boss else _TITLE_WIDTH, 1)
    if stage.boss:
        canvas.fill(middle, "red_dark")
        _draw_health(canvas, middle.inset(1), stage.boss, 0)
    else:
        canvas.line(top, stage.title, "accent_text", bold=True, align="centre")
    inner, width = middle.x, min(middle.x - 1, 56)
    for seat, corner in enumerate(stage.corners):
        place = Rect(top.width - inner if seat else inner - width, 0, width, 1)
        if corner.fighter and not corner.prize:
            _draw_health(canvas, place, corner.fighter, seat)
            below = (
                place.row(1).split_x(place.width - 6)[0] if not seat else place.row(1).split_x(6)[1]
            )
            draw_badges(canvas, below, corner.fighter.badges, "right" if seat else "left")
        _draw_tags(canvas, plan, seat, corner)
    if stage.banner:
        text = fit(stage.banner, top.width - 8)
        ribbon = plan.area.centred(width_of(text) + 8, 1)._replace(y=1)
        if plan.fighter(0).y > 4:
            ribbon = ribbon._replace(y=2, height=3)
        canvas.fill(ribbon, "accent")
        canvas.line(ribbon.row(ribbon.height // 2), text, "black", bold=True, align="centre")


def _draw_tags(canvas: Canvas, plan: Plan, seat: int, corner: Corner) -> None:
    """Above the bench, from the fighter outwards."""
    wing, tags = plan.wing(seat), [*corner.tags, *corner.twists[-_MOST_TWISTS:]]
    y = max(
        1 + bool(corner.fighter and corner.fighter.badges),
        (plan.fighter(seat).y - 3) * (not plan.upright),
    )
    edge = wing.width + 3 - 18 * plan.upright
    if plan.scale > 1 and tags and re.fullmatch(r"[-+]\d+", tags[0].text):
        text, colour = tags.pop(0)
        width = 8 * len(text)
        left = canvas.area.width - edge if seat else edge - width
        draw_number(canvas, (left, 2 * y), text, colour.removesuffix("_dark"))
        y += 6
    used = 0
    for text, colour in tags:
        text = fit(f" {text} " if canvas.skin.colours else f"[{text}]", edge)
        if used and used + width_of(text) > edge:
            used, y = 0, y + 1
        x = canvas.area.width - edge + used if seat else edge - used - width_of(text)
        canvas.text(max(0, x), y, text, ink_on(colour), colour, True)
        used += width_of(text)


def _draw_health(canvas: Canvas, area: Rect, figure: Figure, seat: int) -> None:
    """The name on the outside, and a bar that drains towards it."""
    name = fit(figure.name, area.width - 12)
    if figure.rank not in name and width_of(f"{name}, {figure.rank}") <= area.width // 2 - 3:
        name += f", {figure.rank}"
    amount = str(figure.health).center(len(str(figure.full)) + 2)
    width = area.width - max(width_of(name), 8) - len(amount) - 1
    filled = health_cells(figure, width)
    full, empty = ("█", "█") if canvas.skin.pixels else ("#", ".")
    pieces = [
        (name + " " * (8 - width_of(name)) if seat else " " * (8 - width_of(name)) + name, "text"),
        (" ", "text"),
        (full * filled, health_colour(figure) if canvas.skin.pixels else "good"),
        (empty * (width - filled), "ground" if canvas.skin.pixels else "dim"),
        (amount, "text"),
    ]
    x = area.x
    for text, ink in reversed(pieces) if seat else pieces:
        x = canvas.text(x, area.y, text, ink, bold=True)
