"""What pages are made of. Each draws itself on a canvas of cells, in the colours of a skin."""

from brick_tui.ui.art.canvas import Action, Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import fit, width_of, wrap
from brick_tui.ui.art.palette import SEAT_COLOURS, Skin, ink_on
from brick_tui.ui.art.panels import meter, panel
from brick_tui.ui.kit.chrome import (
    box,
    button,
    frame,
    key_bar,
    message_line,
    scrollbar,
    title_bar,
)
from brick_tui.ui.kit.dialogs import Ask, Choose, Confirm, Dialog, Option, Tell
from brick_tui.ui.kit.field import TextField
from brick_tui.ui.kit.form import Form, Row, stepped
from brick_tui.ui.kit.lists import ListView, soft
from brick_tui.ui.kit.page import Key, Message, Page
from brick_tui.ui.kit.reader import Line, Reader, TextView, heading

__all__ = [
    "SEAT_COLOURS", "Action", "Ask", "Canvas", "Choose", "Confirm", "Dialog", "Form", "Key", "Line",
    "ListView", "Message", "Option", "Page", "Reader", "Rect", "Row", "Skin", "Tell", "TextField",
    "TextView", "box", "button", "fit", "frame", "heading", "ink_on", "key_bar", "message_line",
    "meter", "panel", "scrollbar", "soft", "stepped", "title_bar", "width_of", "wrap",
]  # fmt: skip
