"""What the rules screens draw besides lists: rulebooks, a die's faces and a small map."""

from collections.abc import Sequence

from brick_tui.core.rulebook import CHANGED_MARK
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES
from brick_tui.storage.rulesets.booklet import Booklet
from brick_tui.ui.art.squares import draw_symbol
from brick_tui.ui.kit import Canvas, Line, Rect, heading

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


def draw_faces(canvas: Canvas, area: Rect, faces: Sequence[object]) -> None:
    """One tile for each face, as many as fit."""
    x = area.x
    for face in faces:
        label = f" {face} " if canvas.skin.colours else f"[{face}]"
        if x + len(label) + 2 > area.right:
            canvas.text(x, area.y, "…", "dim")
            return
        paper = "green" if isinstance(face, str) else "die"
        x = canvas.text(x, area.y, label, "black", paper, bold=True) + 1


def draw_map(canvas: Canvas, area: Rect, rows: Sequence[str]) -> None:
    """As much of a map as fits, from its top left corner."""
    for y, row in enumerate(rows[: area.height]):
        for x, symbol in enumerate(row[: area.width // 2]):
            draw_symbol(canvas, Rect(area.x + 2 * x, area.y + y, 2, 1), symbol)
