from brick_tui.ui.kit import Canvas, Page, frame


class MenuScreen(Page):
    def draw(self, canvas: Canvas) -> None:
        frame(canvas, self, "Brick TUI")
