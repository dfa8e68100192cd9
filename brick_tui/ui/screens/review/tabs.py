"""The rows of the review's luck, dice and grief tabs."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from math import sqrt

from brick_tui.core.dice import Face
from brick_tui.lab.review import Review
from brick_tui.lab.review.census import Faces, Grief
from brick_tui.lab.review.text import LUCK_AND_SKILL, caveats, grief_in_words, points, tally
from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Rect, meter, width_of
from brick_tui.ui.kit.rows import DrawRow, text_rows

_LONGEST_NAME = 14


def _name(canvas: Canvas, row: Rect, review: Review, seat: int) -> Rect:
    """Draw a name at the left of a row. Returns the rest of the row."""
    left, rest = row.split_x(_name_width(review), gap=2)
    canvas.line(left, review.names[seat], f"{SEAT_COLOURS[seat]}_text", bold=True)
    return rest


def _name_width(review: Review) -> int:
    return min(_LONGEST_NAME, max(map(width_of, review.names)))


def luck_rows(review: Review, width: int) -> list[DrawRow]:
    return [
        *(partial(_draw_luck, review, seat) for seat in range(len(review.names))),
        *text_rows(LUCK_AND_SKILL, width),
        *text_rows(" ".join(caveats(review)), width, "dim"),
    ]


def _draw_luck(review: Review, seat: int, canvas: Canvas, row: Rect) -> None:
    rest = _name(canvas, row, review, seat)
    most = max(0.25, *map(abs, review.luck), *map(abs, review.skill))
    halves = rest.split_x(rest.width // 2)
    for half, title, values in zip(
        halves, ("luck", "skill"), (review.luck, review.skill), strict=True
    ):
        value, ink = values[seat], "good" if values[seat] > 0 else "bad"
        x = canvas.text(
            canvas.text(half.x, half.y, title, "dim"), half.y, f"{points(value):>5}", bold=True
        )
        reach = (half.right - x - 4) // 2
        length, middle = round(abs(value) / most * reach), x + 1 + reach
        canvas.text(middle, half.y, "│", "line")
        canvas.text(middle + 1 if value > 0 else middle - length, half.y, "▇" * length, ink)


def dice_rows(review: Review, width: int) -> list[DrawRow]:
    if not review.faces:
        return text_rows("No dice have been rolled yet.", width, "dim")
    rows: list[DrawRow] = []
    for die, group in groupby(review.faces, lambda faces: faces.die):
        rolls = list(group)
        cell = 3 + max(len(tally(own, face)) for own in rolls for face in own.rolled)
        across = max(1, (width - _label_width(review) - 2) // cell)
        for start in range(0, len(die.distinct_faces), across):
            shown = die.distinct_faces[start : start + across]
            rows.append(partial(_draw_faces, review, die.kind, shown, cell))
            rows += [partial(_draw_rolled, review, own, shown, cell) for own in rolls]
    note = "Times rolled, and times expected. An arrow marks a face well off its share."
    return rows + text_rows(note, width, "dim")


def _label_width(review: Review) -> int:
    return max(_name_width(review), *(len(faces.die.kind) for faces in review.faces))


def _draw_faces(
    review: Review, kind: str, shown: Sequence[Face], cell: int, canvas: Canvas, row: Rect
) -> None:
    canvas.line(row, kind, "dim")
    for number, face in enumerate(shown):
        x = row.x + _label_width(review) + 2 + number * cell
        chip = f" {face} " if canvas.skin.colours else f"[{face}]"
        canvas.text(x, row.y, chip, "black", "die", bold=True)


def _draw_rolled(
    review: Review, faces: Faces, shown: Sequence[Face], cell: int, canvas: Canvas, row: Rect
) -> None:
    _name(canvas, row, review, faces.seat)
    for number, face in enumerate(shown):
        rolled, expected = faces.rolled[face], faces.expected(face)
        is_odd = abs(rolled - expected) > 0.5 + 2 * sqrt(expected * (1 - expected / faces.total))
        x = row.x + _label_width(review) + 2 + number * cell
        end = canvas.text(x, row.y, tally(faces, face), "dim")
        canvas.text(x, row.y, str(rolled), "accent_text" if is_odd else "text", bold=True)
        if is_odd:
            canvas.text(end, row.y, "↑" if rolled > expected else "↓", "accent_text", bold=True)


def grief_rows(review: Review, width: int) -> list[DrawRow]:
    worst_first = sorted(review.grief, key=lambda grief: -grief.amount)
    return [partial(_draw_grief, review, grief) for grief in worst_first]


def _draw_grief(review: Review, grief: Grief, canvas: Canvas, row: Rect) -> None:
    arrow, rest = _name(canvas, row, review, grief.attacker).split_x(1, gap=2)
    canvas.line(arrow, "→", "dim")
    rest = _name(canvas, rest, review, grief.victim)
    longest = max(len(grief_in_words(review, each)) for each in review.grief)
    bar, words = rest.split_x(max(0, min(30, rest.width - longest - 1)), gap=1)
    if bar.width > 3:
        most = max(each.amount for each in review.grief)
        meter(canvas, bar, grief.amount, most, SEAT_COLOURS[grief.attacker])
    canvas.line(words if bar.width > 3 else rest, grief_in_words(review, grief))
