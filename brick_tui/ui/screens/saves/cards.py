"""Drawing one save: as a row of the list, and as a card beside it."""

from datetime import datetime

from brick_tui.storage.saves import Entry, Summary
from brick_tui.ui.games import preview
from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Rect, fit, panel, soft, width_of, wrap

ROW_HEIGHT = 3
WORD_ROWS = 5


def when(entry: Entry) -> str:
    if entry.sample:
        return "sample"
    played, now = entry.played, datetime.now()
    if played.date() == now.date():
        return f"{played:%H:%M}"
    return f"{played.day} {played:%b}" + ("" if played.year == now.year else f" {played.year}")


def draw_row(canvas: Canvas, area: Rect, entry: Entry, summary: Summary | None, ink: str) -> None:
    date = when(entry)
    title, right = area.split_x(-len(date), gap=1)
    canvas.line(right, date, soft(ink))
    if summary is None:
        canvas.line(title, "…", soft(ink))
        return
    canvas.line(title, summary.title, ink, bold=True)
    if (match := summary.match) is None:
        canvas.line(area.row(1), "! does not open", soft(ink, "bad"))
        return
    _draw_scores(canvas, area.row(1), summary.scores, ink)
    if summary.problem:
        canvas.line(area.row(2), "! damaged, but it has a backup", soft(ink, "bad"))
    else:
        stage = "finished" if match.outcome else match.engine.stage(match.state)
        canvas.line(area.row(2), f"{stage} · {summary.last_move or 'no moves yet'}", soft(ink))


def _draw_scores(canvas: Canvas, area: Rect, scores: list[tuple[str, int]], ink: str) -> None:
    """Names are cut short, the longest first, so that every score shows."""
    room = area.width - sum(len(f" {score}  ") for _, score in scores) + 2
    widest = area.width
    while widest > 1 and sum(min(widest, width_of(name)) for name, _ in scores) > room:
        widest -= 1
    x = area.x
    for colour, (name, score) in zip(SEAT_COLOURS, scores, strict=False):
        rest = Rect(x, area.y, area.right - x, 1)
        x = canvas.line(rest, f"{fit(name, widest)} {score}", soft(ink, f"{colour}_text")) + 2


def draw_card(canvas: Canvas, area: Rect, summary: Summary | None, story: list[str]) -> None:
    if summary is None:
        panel(canvas, area, "")
        return
    if (match := summary.match) is None:
        inside = panel(canvas, area, "This save does not open", "red").inset(0, 1)
        canvas.paragraph(inside, summary.problem)
        return
    inside = panel(canvas, area, match.rules.name)
    if summary.problem:
        text = f"! {summary.problem}"
        rows = min(len(wrap(text, inside.width)), inside.height - 2)
        inside, words = inside.split_y(-rows)
        canvas.paragraph(words, text, "bad")
        if inside.height > area.height // 2:
            preview(canvas, inside, match)
        else:
            canvas.paragraph(inside, summary.status, "accent_text", bold=True)
        return
    status_rows = min(3, len(wrap(summary.status, inside.width)))
    picture, words = inside.split_y(-WORD_ROWS, gap=1)
    preview(canvas, picture, match)
    told, status = words.split_y(-status_rows)
    for index, line in enumerate(_last_lines(story, told)):
        canvas.line(told.row(index), line, "dim")
    canvas.paragraph(status, summary.status, "accent_text", bold=True)


def _last_lines(story: list[str], area: Rect) -> list[str]:
    """As many whole sentences from the end as fit."""
    lines: list[str] = []
    for sentence in reversed(story):
        wrapped = wrap(sentence, area.width)
        if len(lines) + len(wrapped) > area.height:
            break
        lines[:0] = wrapped
    return lines
