"""A plan as rows to change, and what Left and Right do to those that need no disk."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from brick_tui.core.players import Player
from brick_tui.core.text import listing
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.games.setup import Setting
from brick_tui.ui.screens.players.opponents import about
from brick_tui.ui.screens.setup.plan import Plan
from brick_tui.ui.screens.setup.seats import OPEN_SEAT, is_person
from brick_tui.ui.widgets.form import Row, stepped


class Control(NamedTuple):
    row: Row
    step: Callable[[int], object] | None = None
    enter: Callable[[], object] | None = None
    seat: int | None = None
    """Whom it is about."""


def control(
    label: str,
    value: str,
    help: str,
    step: Callable[[int], object] | None = None,
    enter: Callable[[], object] | None = None,
    seat: int | None = None,
) -> Control:
    return Control(Row(label, label, value, help, bool(step), bool(enter)), step, enter, seat)


def name_of(player: Player) -> str:
    return "A friend" if player == OPEN_SEAT else player.name


def teams_of(plan: Plan) -> dict[str, Sequence[int]]:
    """Each team's seats by its name, or nothing if each plays alone."""
    if plan.rules.cooperative:
        return {"Together": range(plan.seats.size)}
    sides = plan.rules.sides(plan.seats.size)
    if len(sides) == plan.seats.size:
        return {}
    return {f"Team {number}": seats for number, seats in enumerate(sides, 1)}


def _seat_help(plan: Plan, player: Player, partners: Sequence[str]) -> str:
    naming = "" if plan.seats.hosting else " Enter types a name."
    if partners:  # their names leave no room for more
        level = f" Level: {player.bot}." if player.bot else naming
        return f"Plays with {listing(partners)}.{level}"
    return about(player) if player.bot else f"Left and Right change who sits here.{naming}"


def seat_controls(plan: Plan, choose: Callable[[int], object]) -> list[Control]:
    players, sizes, teams = plan.players, plan.adjusted.sizes, teams_of(plan)
    alone = (
        ". On your own, take a bot as partner" if plan.rules.cooperative else " with these rules"
    )
    controls = []
    if len(sizes) > 1:
        controls.append(
            control(
                "Players",
                str(len(players)),
                f"How many play, bots included: {sizes[0]} to {sizes[-1]}{alone}.",
                lambda by: plan.resize(stepped(sizes, len(players), by)),
            )
        )
    for seat, (player, colour) in enumerate(zip(players, seat_colours(players), strict=True)):
        team = next((team for team in teams.values() if seat in team), ())
        partners = [name_of(players[other]) for other in team if other != seat]
        help = _seat_help(plan, player, partners)
        step, enter = partial(plan.seats.step, seat), partial(choose, seat)
        row = control(f"Player {seat + 1}", name_of(player), help, step, enter, seat).row
        controls.append(Control(row._replace(colour=colour), step, enter, seat))
    return controls


def order_controls(plan: Plan) -> list[Control]:
    def step_first(by: int) -> None:
        plan.first = (plan.first + by) % plan.seats.size

    def turn(_: int) -> None:
        plan.clockwise = not plan.clockwise

    starter, way = name_of(plan.players[plan.first]), "clockwise"
    way = way if plan.clockwise else f"counter-{way}"
    return [
        control("Who starts", starter, "Who has the first move.", step_first, seat=plan.first),
        control("Direction", way, "Which way the turn goes round.", turn),
    ][: 1 + plan.adjusted.setup.has_direction]


def _setting_control(plan: Plan, setting: Setting, seat: int | None = None) -> Control:
    value, names = plan.adjusted.values[setting.key], setting.values
    shown = names.get(value, str(value)) if isinstance(names, Mapping) else str(value)
    step = partial(plan.adjusted.step, setting)
    return control(setting.label, shown, setting.help, step, seat=seat)


def rule_controls(plan: Plan) -> list[Control]:
    adjusted, helped = plan.adjusted, plan.adjusted.helped

    def step_head_start(by: int) -> None:
        adjusted.give_head_start(stepped([None, *range(plan.seats.size)], helped, by))

    controls = [_setting_control(plan, setting) for setting in adjusted.settings]
    if adjusted.setup.head_starts:
        who = "nobody" if helped is None else name_of(plan.players[helped])
        help = "Give one player extra, to even out a game between a parent and a child."
        controls.append(control("Head start", who, help, step_head_start, seat=helped))
    if helped is not None:
        controls += [_setting_control(plan, item, helped) for item in adjusted.setup.head_starts]
    return controls


def dice_control(plan: Plan) -> Control:
    def flip(_: int) -> None:
        plan.manual_dice = not plan.manual_dice

    help = "Roll your own dice and type the faces; the program keeps the rules and score."
    return control("Dice", "your real dice" if plan.manual_dice else "rolled for you", help, flip)


def look_controls(
    plan: Plan, choose_house: Callable[[int], object], build: Callable[[int], object]
) -> list[Control]:
    players, art = plan.players, plan.adjusted.art
    if not (people := [seat for seat, player in enumerate(players) if is_person(player)]):
        return []
    seat = plan.seats.dressing if plan.seats.dressing in people else people[0]

    def next_person(by: int) -> None:
        plan.seats.dressing = stepped(people, seat, by)

    def offer(label: str, verb: str, help: str, enter: Callable[[int], object]) -> Control:
        step = next_person if people[1:] else None
        help += " Left and Right choose whose." * bool(step)
        return control(
            label, f"{verb} {players[seat].name}'s", help, step, partial(enter, seat), seat
        )

    if art.house_styles:
        house = offer("House", "build", "Enter chooses its colour and roof.", choose_house)
    else:
        house = offer("Colour", "choose", "Enter chooses a colour.", choose_house)
    figures = offer("Figures", "build", "Enter names and dresses them.", build)
    return [house, figures] if art.has_figures else [house]
