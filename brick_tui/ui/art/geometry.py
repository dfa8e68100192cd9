"""Rectangles of cells."""

from textual.geometry import Region

Point = tuple[int, int]
"""A column, and a row of pixels."""


class Rect(Region):
    """Textual's `Region`, with the ways in which pictures share out their room."""

    __slots__ = ()

    def inset(self, x: int, y: int = 0) -> "Rect":
        return Rect(self.x + x, self.y + y, max(0, self.width - 2 * x), max(0, self.height - 2 * y))

    def row(self, index: int, height: int = 1) -> "Rect":
        """A row from the top, or from the bottom if `index` is negative."""
        return Rect(self.x, (self.y if index >= 0 else self.bottom) + index, self.width, height)

    def centred(self, width: int, height: int) -> "Rect":
        width, height = min(width, self.width), min(height, self.height)
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Rect(x, y, width, height)

    def split_x(self, width: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        """The left and right parts. A negative `width` is that of the right one."""
        left = max(0, width if width >= 0 else self.width + width - gap)
        rest = Rect(self.x + left + gap, self.y, max(0, self.width - left - gap), self.height)
        return self._replace(width=left), rest

    def split_y(self, height: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        """The top and bottom parts. A negative `height` is that of the bottom one."""
        top = max(0, height if height >= 0 else self.height + height - gap)
        rest = Rect(self.x, self.y + top + gap, self.width, max(0, self.height - top - gap))
        return self._replace(height=top), rest


def window(size: int, current: int, most: int) -> range:
    """Up to `most` of `size` places, with the current one as near the middle as it can be."""
    first = max(0, min(current - most // 2, size - most))
    return range(first, min(size, first + most))
