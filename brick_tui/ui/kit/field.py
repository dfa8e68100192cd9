"""One line of text that is being typed."""

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import width_of


class TextField:
    def __init__(self, text: str = "", limit: int = 100, replace: bool = False) -> None:
        self.text = text
        self.limit = limit
        self.caret = len(text)
        self._replace = replace
        """Whether the first letter typed replaces the text, as if it were all selected."""

    def typed(self, key: str) -> bool:
        """Returns whether the key was one for editing."""
        before, after = self.text[: self.caret], self.text[self.caret :]
        if len(key) == 1:
            if self._replace:
                before = after = ""
            if key.isprintable() and len(before + after) < self.limit:
                before += key
        elif key == "backspace":
            before = before[:-1]
        elif key == "delete":
            after = after[1:]
        elif key == "ctrl+u":
            before = after = ""
        elif key in ("left", "right", "home", "end"):
            goal = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": self.limit}
            caret = max(0, goal[key])
            before, after = self.text[:caret], self.text[caret:]
        else:
            return False
        self.text, self.caret, self._replace = before + after, len(before), False
        return True

    def draw(self, canvas: Canvas, area: Rect, placeholder: str = "") -> None:
        canvas.fill(area.row(0), "raised")
        before, after = self.text[: self.caret], self.text[self.caret :]
        while before and width_of(before) > area.width - 2:
            before = before[1:]
        x = canvas.text(area.x, area.y, before, bold=True)
        x = canvas.text(x, area.y, after[:1] or " ", "black", "accent")
        rest = Rect(x, area.y, area.right - x, 1)
        canvas.line(rest, after[1:] if self.text else placeholder, "text" if self.text else "dim")
