"""The editor's words about one setting: its help, what is wrong, and what it does to the game."""

from collections.abc import Iterator

from brick_tui.core.text import count, listing
from brick_tui.games import GAMES
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.outline import Kind, Setting
from brick_tui.ui.kit import Canvas, Line, Rect, TextView, panel
from brick_tui.ui.screens.rules import pictures, typing_in

DICE_ROWS = 4
MAX_DRAWN_FACES = 10
ROOMY_ROWS = 26


class Explanation:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._text = TextView()

    def draw(self, canvas: Canvas, area: Rect, setting: Setting) -> None:
        inside = panel(canvas, area, "What it does", note=setting.key)
        value = self.draft.values[setting.key]
        if setting.kind is not Kind.MAP and inside.height >= ROOMY_ROWS:
            inside, table = inside.split_y(ROOMY_ROWS // 2, gap=1)
            if self.draft.rules:
                pictures.draw_opening(canvas, table, self.draft.rules)
        if setting.kind is Kind.MAP:
            rows = value.split()
            width = min(2 * len(rows[0]), inside.width // 2)
            picture, inside = inside.inset(0, 1).split_x(width, gap=2)
            pictures.draw_map(canvas, picture, rows)
        elif setting.kind is Kind.FACES and len(value) <= MAX_DRAWN_FACES:
            inside, picture = inside.split_y(-DICE_ROWS - 1)
            if self.draft.allows(setting.key):
                pictures.draw_faces(canvas, picture.row(1, DICE_ROWS), value)
        if (lines := list(_lines(self.draft, setting))) != self._text.lines:
            self._text = TextView(lines)
        self._text.draw(canvas, inside)


def _lines(draft: Draft, setting: Setting) -> Iterator[Line]:
    key = setting.key
    for ink, found in (("bad", draft.problems), ("accent_text", draft.warnings)):
        for problem in found:
            if key == problem.key or key in problem.related:
                yield Line(problem.message, ink, True, "! ")
    is_map = setting.kind is Kind.MAP
    yield Line("The board. Press Enter, or click here, to paint it." if is_map else setting.help)
    if advice := typing_in.allowed(setting):
        yield Line(advice, "dim")
    if draft.parent and setting.table and draft.differs(key) and key in draft.inherited:
        was = "different" if is_map else typing_in.shown(setting, draft.inherited[key])
        yield Line(f"In {draft.parent.name} it is {was}.", "good", label="* ")
    if draft.rules and not is_map:
        for chapter in GAMES[draft.rules.game].rulebook(draft.rules):
            for rule in chapter.rules:
                if key in rule.keys:
                    yield from (Line(), Line(f"The rulebook says: {rule.text}", "dim"))
                    return


def draw_verdict(canvas: Canvas, area: Rect, draft: Draft) -> None:
    """One line on the ruleset as a whole."""
    if draft.rules is None:
        keys = dict.fromkeys(problem.key for problem in draft.problems)
        canvas.line(area, f"! Not playable yet: see {listing(keys)}.", "bad", bold=True)
        return
    text = f"Ready for {listing(draft.rules.seats, 'or')} players"
    if draft.parent:
        changes = sum(draft.differs(key) for key, each in draft.settings.items() if each.table)
        text += f", with {count(changes, 'change')}"
    if draft.warnings:
        text += f". There is a warning at {draft.warnings[0].key}"
    canvas.line(area, f"{text}.", "accent_text" if draft.warnings else "good")
