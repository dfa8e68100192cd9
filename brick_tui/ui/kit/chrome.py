"""The furniture that every page shares: bars, panels, buttons and meters."""

from collections.abc import Sequence

from brick_tui.ui.art.canvas import Action, Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import fit, width_of, wrap
from brick_tui.ui.kit.page import Key, Message, Page

_KEY_NAMES = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "delete": "Del"}
MESSAGE_ROWS = 4


def key_name(name: str) -> str:
    return _KEY_NAMES.get(name, name if len(name) == 1 else name.title())


def frame(canvas: Canvas, page: Page, title: str, note: str = "") -> Rect:
    """Draw the title and key bars. Returns the space between, less a row for `message_line`."""
    title_bar(canvas, title, note)
    key_bar(canvas, page)
    return Rect(1, 2, canvas.area.width - 2, canvas.area.height - 4)


def title_bar(canvas: Canvas, title: str, note: str = "") -> None:
    bar = canvas.area.row(0)
    canvas.fill(bar, "bar")
    note = fit(note, bar.width * 2 // 3)
    left, right = bar.inset(1).split_x(-width_of(note) - 1)
    canvas.line(left, title, "white", bold=True)
    canvas.line(right, note, "white", align="right")


def key_bar(canvas: Canvas, page: Page) -> None:
    """The page's keys, each one clickable. Those that do not fit are left to the help."""
    bar = canvas.area.row(-1)
    canvas.fill(bar, "ground")
    keys = [key for key in page.keys() if key.in_bar and key.label]
    closing = [key for key in keys if key.names.split()[0] == "escape"]
    keys = [key for key in keys if key not in closing]
    if not closing and page is not page.app.pages[0]:
        closing = [Key("escape", "back", page.close)]
    if not page.overlay:
        closing.append(Key("?", "help", lambda: page.app.open_page(page.help())))
    end = bar.right - sum(map(_key_width, closing)) + 1
    _draw_keys(canvas, Rect(1, bar.y, end - 1, 1), keys)
    _draw_keys(canvas, Rect(end, bar.y, bar.right - end + 1, 1), closing)


def _key_width(key: Key) -> int:
    return len(key_name(key.names.split()[0])) + width_of(key.label) + 3


def _draw_keys(canvas: Canvas, area: Rect, keys: Sequence[Key]) -> None:
    x = area.x
    for key in keys:
        width = _key_width(key)
        if x + width > area.right:
            continue
        after = canvas.text(x, area.y, key_name(key.names.split()[0]), "accent_text", bold=True)
        canvas.text(after + 1, area.y, key.label, "dim")
        canvas.zone(Rect(x, area.y, width - 2, 1), key.action)
        x += width


def message_line(canvas: Canvas, message: Message | None, row: int = -2) -> None:
    """Show a message on a row from the bottom. Draw it last: a long one grows upwards."""
    if message is None:
        return
    text = f"! {message.text}" if message.warning else message.text
    rows = min(MESSAGE_ROWS, len(wrap(text, canvas.area.width - 2)))
    area = canvas.area.row(row - rows + 1, rows)
    canvas.fill(area, "ground")
    canvas.paragraph(area.inset(1), text, "bad" if message.warning else "good", bold=True)


def box(canvas: Canvas, area: Rect, title: str) -> Rect:
    """An outlined panel that floats over a page. Returns the space inside it."""
    canvas.fill(area, "panel")
    across = "─" * (area.width - 2)
    canvas.text(area.x, area.y, f"╭{across}╮", "accent_text")
    canvas.text(area.x, area.bottom - 1, f"╰{across}╯", "accent_text")
    for y in range(area.y + 1, area.bottom - 1):
        canvas.text(area.x, y, "│", "accent_text")
        canvas.text(area.right - 1, y, "│", "accent_text")
    canvas.line(area.inset(2), f" {fit(title, area.width - 6)} ", "accent_text", bold=True)
    return area.inset(2, 1)


def button(
    canvas: Canvas,
    area: Rect,
    label: str,
    click: Action,
    selected: bool = False,
    hover: Action | None = None,
) -> None:
    canvas.fill(area, "accent" if selected else "raised")
    middle = area.row((area.height - 1) // 2)
    ink = "black" if selected else "text"
    if selected or canvas.skin.colours < 256:
        canvas.line(middle, "›" if selected else "[", ink, bold=selected)
        canvas.line(middle, "‹" if selected else "]", ink, bold=selected, align="right")
    canvas.line(middle.inset(1), label, ink, bold=selected, align="centre")
    canvas.zone(area, click, hover)


def scrollbar(canvas: Canvas, area: Rect, first: int, shown: int, total: int) -> None:
    """In the column just right of `area`, if there is more than it shows."""
    if total <= shown or not area.height:
        return
    size = max(1, area.height * shown // total)
    top = round((area.height - size) * first / (total - shown))
    for index in range(area.height):
        on_thumb = top <= index < top + size
        char = ("┃" if canvas.skin.unicode else "#") if on_thumb else "│"
        canvas.text(area.right, area.y + index, char, "accent_text" if on_thumb else "line")
