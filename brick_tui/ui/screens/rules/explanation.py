"""The editor's words and picture for one row: what is wrong, its help, and what it does."""

from collections.abc import Iterator

from brick_tui.rulesets.builder import Builder
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.outline import Kind, Setting
from brick_tui.rulesets.rulebook import rulebook_of
from brick_tui.rulesets.values import in_twists, within
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.dice import Shown, draw_dice
from brick_tui.ui.art.icons import draw_icon
from brick_tui.ui.games.rules_art import RulesArt
from brick_tui.ui.screens.rules import controls
from brick_tui.ui.screens.rules.controls import Control
from brick_tui.ui.screens.rules.pages import Page
from brick_tui.ui.screens.rules.pictures import draw_opening
from brick_tui.ui.widgets.text import Line

_MAX_DRAWN_FACES = 12


def explain(draft: Draft, page: Page, control: Control) -> Iterator[Line]:
    key = control.id
    for ink, found in (("bad", draft.problems), ("accent_text", draft.warnings)):
        for problem in found:
            is_of_page = problem.key == page.key
            if is_of_page or within(problem.key, key) or key in problem.related:
                yield Line(problem.message, ink, True, "! ")
    setting = draft.settings.get(key)
    if setting and setting.kind is Kind.MAP:
        yield Line("The board. Press Enter, or click the picture, to paint it.")
        return
    yield Line(control.help)
    if in_twists(key):
        return
    if setting and page.key != key:
        yield from _of_the_value(draft, setting)
    chapters = rulebook_of(draft.rules).chapters if draft.rules else []
    rules = (rule for chapter in chapters for rule in chapter.rules)
    if told := [rule.text for rule in rules if any(within(each, key) for each in rule.keys)]:
        yield from (
            Line(),
            Line(f"The rulebook says: {' '.join(told[: 1 if setting else 2])}", "dim"),
        )


def _of_the_value(draft: Draft, setting: Setting) -> Iterator[Line]:
    if advice := controls.how_to_change(setting):
        yield Line(advice, "dim")
    key = setting.key
    if draft.parent and setting.table and draft.inherited.get(key) not in (None, draft.values[key]):
        was = controls.shown(setting, draft.inherited[key]) or "none"
        yield Line(f"In {draft.parent.name} it is {was}.", "good", label="* ")


def illustrate(draft: Draft, art: RulesArt, page: Page, control: Control, canvas: Canvas) -> None:
    setting, value = draft.settings.get(control.id), draft.values.get(control.id)
    entry = control.id if control.action == "open" else page.key * page.is_entry
    is_die = setting and setting.kind is Kind.FACES and draft.allows(control.id)
    if is_die and value and len(value) <= _MAX_DRAWN_FACES:
        _draw_faces(canvas, [Shown(face) for face in value])
    elif in_twists(control.id) and (picture := Builder(draft, control.id).picture):
        draw_icon(canvas, canvas.area, picture)
    elif entry and not in_twists(entry):
        art.draw_entry(canvas, draft.nearest, *entry.split(".", 1))
    else:
        draw_opening(draft.rules, canvas)


def _draw_faces(canvas: Canvas, dice: list[Shown]) -> None:
    across = max(1, (canvas.area.width + 1) // 8)
    rows = [dice[start : start + across] for start in range(0, len(dice), across)]
    if 4 * len(rows) > canvas.area.height:
        rows = [dice]
    height = min(canvas.area.height // len(rows), 5)
    area = canvas.area.centred(canvas.area.width, height * len(rows))
    for index, row in enumerate(rows):
        draw_dice(canvas, area.row(index * height, height), row)
