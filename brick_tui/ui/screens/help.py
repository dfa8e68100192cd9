"""The keys that work on a screen, as its help lists them."""

from typing import Any

from textual.screen import Screen

from brick_tui.core.text import capital
from brick_tui.ui.widgets.bars import commands
from brick_tui.ui.widgets.text import Line, heading

_EVERYWHERE = (
    ("Ctrl+P", "Find any command"),
    ("Ctrl+L", "Draw the screen again"),
    ("Ctrl+C", "Quit, or copy what the mouse has selected"),
)


def key_line(names: str, text: str) -> Line:
    return Line(capital(text), label=names.ljust(15))


def key_lines(screen: Screen[Any]) -> list[Line]:
    lines = [heading("Keys")]
    for keys in commands(screen):
        if not getattr(keys[0].node, "key_help", None):
            names = ", ".join(screen.app.get_key_display(key.binding) for key in keys[:2])
            lines.append(key_line(names, keys[0].tooltip or keys[0].binding.description))
    return lines + [key_line(*key) for key in _EVERYWHERE]
