"""What a battle paid one side: its open chest or barrel, and what came out."""

from typing import NamedTuple

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.glyphs import width_of
from brick_tui.ui.art.panels import panel
from brick_tui.ui.games.warriors.art import props


class Spoils(NamedTuple):
    won: bool | None
    """`None` for a draw."""
    gains: tuple[str, ...] = ()


def draw_spoils(canvas: Canvas, spoils: Spoils, colour: str) -> None:
    title = {True: "Battle won!", False: "Battle lost", None: "Battle drawn"}[spoils.won]
    inside = panel(canvas, canvas.area, title, "accent" if spoils.won else colour)
    gains = [f"+{gain}" for gain in spoils.gains] or ["nothing"]
    words = max(map(width_of, gains))
    if inside.height < len(gains):
        canvas.paragraph(inside, " ".join(gains), "accent_text", True)
        return
    large, small = (
        (props.OPEN_CHEST, props.SMALL_CHEST)
        if spoils.won
        else (props.OPEN_BARREL, props.SMALL_BARREL)
    )
    prize, wide = (large, 14) if inside.height >= 7 and inside.width >= words + 14 else (small, 7)
    wide *= inside.height >= 3 and canvas.area.width >= words + wide
    picture, text = canvas.area.centred(wide + words, canvas.area.height).split_x(wide)
    if wide:
        floor = inside.y + min(inside.height, (inside.height + wide // 2 + 1) // 2)
        props.draw_prop(canvas, (picture.x + (wide - 1) // 2, 2 * floor), prize)
    for y, gain in enumerate(gains, inside.y + (inside.height - len(gains) + 1) // 2):
        canvas.text(text.x, y, gain, "accent_text", bold=True)
