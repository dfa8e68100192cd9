"""Counters as badges, for either game's panels."""

from collections.abc import Iterable, Sequence

from brick_tui.core.pictures import PICTURES
from brick_tui.twists import Badge
from brick_tui.ui.art.canvas import Align, Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import width_of
from brick_tui.ui.art.palette import ink_on

_PLAIN_COLOURS = ("purple", "teal", "pink", "orange")


def badges_on(badges: Iterable[Badge], sort: str, thing: int) -> tuple[Badge, ...]:
    """Those that are not 0."""
    return tuple(b for b in badges if (b.on, b.thing) == (sort, thing) and b.value)


def badge_colour(badge: Badge) -> str:
    if badge.picture:
        return PICTURES[badge.picture].colour
    return _PLAIN_COLOURS[sum(badge.key.encode()) % len(_PLAIN_COLOURS)]


def badge_value(badge: Badge) -> str:
    return ("off", "on")[badge.value] if badge.most == 1 else str(badge.value)


def badge_words(badge: Badge) -> str:
    """One that is on, and can only be on or off, needs no number."""
    return f"{badge.title} {badge_value(badge)}".removesuffix(" on")


def _brief(badge: Badge, letters: int) -> str:
    return (badge.symbol or badge.title[:letters]) + str(badge.value) * (badge.most > 1)


def badge_texts(badges: Sequence[Badge], width: int) -> list[str]:
    """In the fullest form in which all fit a row: by name, by symbol, or by number alone."""
    forms = (
        [f" {badge_words(badge)} " for badge in badges],
        [badge_words(badge) for badge in badges],
        *([_brief(badge, letters) for badge in badges] for letters in (4, 1)),
    )
    fitting = (texts for texts in forms if width_of(" ".join(texts)) <= width)
    return next(fitting, [str(badge.value) for badge in badges])


def draw_badges(canvas: Canvas, area: Rect, badges: Sequence[Badge], align: Align = "left") -> None:
    texts = badge_texts(badges, area.width)
    spare = max(0, area.width - width_of(" ".join(texts)))
    x = area.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
    for badge, text in zip(badges, texts, strict=True):
        place, colour = Rect(x, area.y, width_of(text), 1), badge_colour(badge)
        if place.right <= area.right:
            paper = colour if canvas.skin.colours else "accent"
            canvas.line(place, text, ink_on(colour), paper, bold=True)
            canvas.zone(place, tip=badge_words(badge))
        x = place.right + 1
