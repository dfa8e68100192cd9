"""A link as a picture that a tablet's camera can read."""

import segno
from textual.reactive import reactive

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.widgets.picture import Picture

MARGIN = 4  # modules of white round it, as the standard asks. Cameras make do with fewer.
_COLOURS = {"0": "white", "1": "black"}


class QrCode(Picture):
    link = reactive("")

    def draw(self, canvas: Canvas) -> None:
        area, skin = canvas.area, canvas.skin
        code = segno.make_qr(self.link, error="L")
        modules = len(code.matrix)
        # Without half blocks, a square module is two cells wide.
        room = (
            min(area.width, 2 * area.height) if skin.pixels else min(area.width // 2, area.height)
        )
        margin = min(MARGIN, (room - modules) // 2)
        if margin < 1 or not skin.colours:
            needs = "a larger window" if skin.colours else "colours"
            words = f"The QR code needs {needs}. Send the link below instead."
            canvas.paragraph(area.centred(26, 3), words, "dim", align="centre")
            return
        rows = tuple("".join(map(str, row)) for row in code.matrix_iter(border=margin))
        if skin.pixels:
            left, top = (area.width - len(rows)) // 2, area.height - len(rows) // 2
            canvas.pixels(left, max(0, top - 1), rows, _COLOURS)
            return
        place = area.centred(2 * len(rows), len(rows))
        for y, row in enumerate(rows):
            for x, module in enumerate(row):
                canvas.fill(Rect(place.x + 2 * x, place.y + y, 2, 1), _COLOURS[module])
