"""The review's luck, dice and grief tabs."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from math import ceil, sqrt

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from brick_tui.core.dice import Face
from brick_tui.lab.review import Review
from brick_tui.lab.review.census import Faces
from brick_tui.lab.review.text import (
    LUCK_AND_SKILL,
    caveats,
    expected_times,
    grief_in_words,
    points,
)
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.reading import Reading
from brick_tui.ui.widgets.sheet import Sheet
from brick_tui.ui.widgets.text import Line, literal

_LONGEST_NAME = 12
_FACES_A_ROW = 6
_GRIEF_BAR = 10


def _ink(review: Review, seat: int) -> str:
    return f"{seat_colours(review.match.players)[seat]}_text"


def _name(review: Review, seat: int) -> Content:
    return literal(fit(review.names[seat], _LONGEST_NAME), _ink(review, seat), bold=True)


def luck_tab(review: Review) -> ComposeResult:
    bars = Drawing(partial(_draw_luck, review), "panel")
    bars.styles.height = len(review.names) + 1
    yield bars
    yield Reading([Line(LUCK_AND_SKILL), Line(" ".join(caveats(review)), "dim")])


def _draw_luck(review: Review, canvas: Canvas) -> None:
    most = max(0.25, *map(abs, review.luck), *map(abs, review.skill))
    name_width = min(_LONGEST_NAME, max(map(width_of, review.names)))
    for seat, name in enumerate(review.names):
        left, rest = canvas.area.row(seat).split_x(name_width, gap=2)
        canvas.line(left, name, _ink(review, seat), bold=True)
        values = {"luck": review.luck[seat], "skill": review.skill[seat]}
        for half, (title, value) in zip(rest.split_x(rest.width // 2), values.items(), strict=True):
            x = canvas.text(half.x, half.y, title, "dim")
            x = canvas.text(x, half.y, f"{points(value):>5}", bold=True)
            reach = (half.right - x - 4) // 2
            length, middle = round(abs(value) / most * reach), x + 1 + reach
            canvas.text(middle, half.y, "│", "line")
            start, ink = (middle + 1, "good") if value > 0 else (middle - length, "bad")
            canvas.text(start, half.y, "▇" * length, ink)


def dice_tab(review: Review) -> ComposeResult:
    if not review.faces:
        yield Reading([Line("No dice have been rolled yet.", "dim")])
        return
    yield Sheet(list(_dice_rows(review)))
    note = "Times rolled, and times expected. An arrow marks a face well off its share."
    yield Static(literal(note, "dim"))


def _dice_rows(review: Review) -> Iterator[list[Content]]:
    for die, group in groupby(review.faces, lambda faces: faces.die):
        rolls = list(group)
        for start in range(0, len(die.distinct_faces), _FACES_A_ROW):
            shown = die.distinct_faces[start : start + _FACES_A_ROW]
            chips = (literal(f"[{face}]", "black", "die", bold=True) for face in shown)
            yield [literal(die.kind, "dim"), *chips]
            for own in rolls:
                yield [_name(review, own.seat), *(_rolled(own, face) for face in shown)]


def _rolled(faces: Faces, face: Face) -> Content:
    rolled, expected = faces.rolled[face], faces.expected(face)
    is_odd = abs(rolled - expected) > 0.5 + 2 * sqrt(expected * (1 - expected / faces.total))
    arrow = ("↑" if rolled > expected else "↓") if is_odd else ""
    return (
        literal(str(rolled), "accent_text" if is_odd else "", bold=True)
        + literal(f"/{expected_times(faces, face)}", "dim")
        + literal(arrow, "accent_text", bold=True)
    )


def grief_tab(review: Review) -> ComposeResult:
    most = max(1, *(grief.amount for grief in review.grief))
    yield Sheet(
        [
            [
                _name(review, grief.attacker) + literal(" → ", "dim") + _name(review, grief.victim),
                literal("▇" * ceil(_GRIEF_BAR * grief.amount / most), _ink(review, grief.attacker)),
                literal(grief_in_words(review, grief)),
            ]
            for grief in sorted(review.grief, key=lambda grief: -grief.amount)
        ]
    )
