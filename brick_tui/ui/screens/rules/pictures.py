"""What the rules screens draw besides lists: rulebooks, dice, a map and a game's opening."""

from collections.abc import Sequence
from functools import lru_cache

from brick_tui.core.dice import Face
from brick_tui.core.rulebook import CHANGED_MARK
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES
from brick_tui.match import Match
from brick_tui.rulesets.booklet import Booklet
from brick_tui.ui.art.dice import Shown, draw_dice
from brick_tui.ui.games import preview
from brick_tui.ui.games.creep.art.squares import draw_symbol
from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Line, Rect, heading

_GAME_COLOURS = ("green", "orange", "purple", "pink")


def game_colour(rules: Rules) -> str:
    return _GAME_COLOURS[list(GAMES).index(rules.game) % len(_GAME_COLOURS)]


def booklet_lines(booklet: Booklet, width: int) -> list[Line]:
    lines, changed = [Line(booklet.rules.description, bold=True)], booklet.changed
    for chapter in booklet.chapters():
        lines += [Line(), heading(chapter.title)]
        for rule in chapter.rules:
            if rule.verbatim and max(map(len, rule.text.splitlines())) + 2 > width:
                lines.append(Line("The map is too wide for here: press r.", "dim", label="  "))
            elif rule.depends_on(changed):
                lines.append(Line(rule.text, "good", label=f"{CHANGED_MARK} "))
            else:
                lines.append(Line(rule.text, label="  " if rule.verbatim else "· "))
    return [*lines, Line(), Line(booklet.credit, "dim")]


def draw_faces(canvas: Canvas, area: Rect, faces: Sequence[Face]) -> None:
    draw_dice(canvas, area, [Shown(face) for face in faces])


def draw_opening(canvas: Canvas, area: Rect, rules: Rules) -> None:
    """The table at the start of a game, with every seat taken."""
    preview(canvas, area, _opening(rules))


@lru_cache(maxsize=8)
def _opening(rules: Rules) -> Match:
    return Match.new(rules, [name.title() for name in SEAT_COLOURS[: rules.seats[-1]]], seed=0)


def draw_map(canvas: Canvas, area: Rect, rows: Sequence[str]) -> None:
    """As much of a map as fits, from its top left corner."""
    for y, row in enumerate(rows[: area.height]):
        for x, symbol in enumerate(row[: area.width // 2]):
            draw_symbol(canvas, Rect(area.x + 2 * x, area.y + y, 2, 1), symbol)
