"""Art on a canvas, shown through the Line API."""

from collections.abc import Callable
from contextlib import suppress
from typing import Self

from textual import events, getters
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from brick_tui.ui.art.canvas import Canvas, Zone
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.widgets.text import literal


class Picture(Widget):
    """Override `draw`, which is called again when a reactive changes, or after `redraw`.

    The mouse acts on the canvas's zones, whose actions should only post messages.
    """

    DEFAULT_CSS = "Picture { width: 1fr; height: 1fr; }"
    ALLOW_SELECT = False
    paper = "ground"
    app = getters.app(BaseApp)

    _canvas: Canvas | None = None
    _stale = False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        self._stale = True
        self.check_idle()

    def refresh(
        self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False
    ) -> Self:
        """Asked to repaint, as a reactive does, it repaints only the cells that then differ."""
        if repaint and not regions:
            self.redraw()
            if self._fits(self._canvas) and not (layout or recompose):
                return self
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)

    def _fits(self, canvas: Canvas | None) -> bool:
        return canvas is not None and (canvas.area.size, canvas.skin) == (self.size, self.app.skin)

    @property
    def canvas(self) -> Canvas:
        """What it shows now."""
        old = self._canvas if self._fits(self._canvas) else None
        if old is not None and not self._stale:
            return old
        width, height = self.size
        self._canvas, self._stale = (new := Canvas(width, height, self.app.skin, self.paper)), False
        if width and height and not self.app.too_small:
            self.draw(new)
        if old is not None and (changes := new.changes_from(old)):
            self.refresh(*changes)
        return new

    def on_idle(self) -> None:
        if self._stale and self._canvas is not None:
            if self._fits(self._canvas):
                _ = self.canvas
            else:  # it is hidden or resized, and is drawn whole when it next shows
                self._canvas = None
                self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._shown = self.canvas
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        with suppress(IndexError):
            return Strip(self._shown.segments(y), self._shown.area.width)
        return Strip.blank(self.size.width)

    def _zones(self, event: events.MouseEvent) -> list[Zone]:
        place = event.get_content_offset(self)
        return self.canvas.zones_at(*place) if place is not None else []

    def _act(self, event: events.MouseEvent, kind: str, *arguments: int) -> None:
        if action := next(filter(None, (getattr(z, kind) for z in self._zones(event))), None):
            event.stop()
            action(*arguments)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1:
            self._act(event, "click")

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if any(zone.tip for zone in self.canvas.zones):
            tip = next((zone.tip for zone in self._zones(event) if zone.tip), "")
            self.tooltip = literal(tip) if tip else None
        self._act(event, "drag" if event.button == 1 else "hover")

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._act(event, "scroll", -1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._act(event, "scroll", 1)


class Drawing(Picture):
    """A picture that one function draws."""

    def __init__(
        self,
        paint: Callable[[Canvas], object] = lambda _: None,
        paper: str = "ground",
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self._paint = paint
        self.paper = paper

    def show(self, paint: Callable[[Canvas], object]) -> None:
        self._paint = paint
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        self._paint(canvas)
