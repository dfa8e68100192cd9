"""The camp: a shop with a card for each thing on offer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from textual.app import ComposeResult
from textual.containers import HorizontalScroll
from textual.message import Message
from textual.widget import Widget

from brick_tui.games.warriors.state import DONE
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.games.warriors.art.shop import Card, Sale, draw_awning, draw_card, draw_way_out
from brick_tui.ui.widgets.picture import Drawing, Picture

_NARROWEST_CARD = 21


class Camp(Widget):
    """It takes the arena's place and size, so that nothing else moves when it opens."""

    DEFAULT_CSS = """
    Camp { height: 1fr; layout: grid; grid-size: 2; grid-rows: 1 1fr; grid-columns: 1fr 10; }
    Camp > #awning { column-span: 2; }
    Camp > HorizontalScroll { align-horizontal: center; scrollbar-color: $line; }
    """

    @dataclass
    class Pointed(Message):
        move: str

    @dataclass
    class Chosen(Message):
        move: str

    def __init__(self, most_cards: int) -> None:
        super().__init__()
        self._awning = Drawing(id="awning")
        self._stalls = [_Stall() for _ in range(most_cards)]
        self._row = HorizontalScroll(*self._stalls, can_focus=False)
        self._done = Drawing(id="done")
        self._given: object = None
        self._way_out = 0

    def compose(self) -> ComposeResult:
        yield from (self._awning, self._row, self._done)

    def show(self, colour: str, cards: Sequence[Card], cursor: str) -> None:
        if (colour, cards, cursor) == self._given:
            return
        self._given = colour, cards, cursor
        self._awning.show(partial(draw_awning, words="Back to the fight?", colour=colour))
        self._done.show(partial(self._draw_done, chosen=cursor == DONE))
        for index, stall in enumerate(self._stalls):
            stall.display = index < len(cards)
        scrolls = self.on_resize()
        for stall, card in zip(self._stalls, cards, strict=False):
            chosen = next((sale for sale in card.sales if sale.move == cursor), None)
            stall.show(card, chosen)
            if chosen:
                self._awning.show(partial(self._draw_who, colour=colour, card=card, chosen=chosen))
            if chosen and scrolls:
                self.call_after_refresh(stall.scroll_visible, animate=False)

    def on_resize(self) -> bool:
        """The cards share the width, down to that at which they scroll. Returns if they do."""
        shown, width = [stall for stall in self._stalls if stall.display], self.app.size.width
        way_out = max(10, width // 8)
        share = (width - way_out) // max(1, len(shown))
        if way_out != self._way_out:
            self._way_out, self.styles.grid_columns = way_out, f"1fr {way_out}"
        for stall in shown:
            stall.styles.width = max(_NARROWEST_CARD, min(share, 60))
        return share < _NARROWEST_CARD

    def on_mouse_scroll_down(self) -> None:
        self._row.scroll_relative(_NARROWEST_CARD, animate=False)

    def on_mouse_scroll_up(self) -> None:
        self._row.scroll_relative(-_NARROWEST_CARD, animate=False)

    def _draw_done(self, canvas: Canvas, chosen: bool) -> None:
        draw_way_out(canvas, chosen)
        _offer(
            self, canvas, canvas.area, DONE, chosen, "Keep what you have, and go back to the fight."
        )

    def _draw_who(self, canvas: Canvas, colour: str, card: Card, chosen: Sale) -> None:
        if card.hires:
            draw_awning(canvas, card.question, colour)
            return
        names = [fit(sale.figure.name, 14) for sale in card.sales]
        question, pitch = fit(card.question, canvas.area.width // 3), max(map(width_of, names)) + 3
        across = max(1, (canvas.area.width - width_of(question) - 18) // pitch)
        room = sum(width_of(name) + 3 for name in names)
        room = room if len(names) <= across else across * pitch + 7
        x, _, width, _ = draw_awning(canvas, question, colour, room)
        more = Rect(x + width - 7, 0, 6, 1)
        first = card.sales.index(chosen) // across * across
        for sale, name in list(zip(card.sales, names, strict=True))[first : first + across]:
            place, here = Rect(x, 0, width_of(name) + 2, 1), sale == chosen
            if here:
                canvas.text(x, 0, f"›{name}‹", "black", "accent", True)
            elif sale.refusal:
                canvas.text(x, 0, f"({name})", "dim")
            else:
                canvas.text(x, 0, f"[{name}]", "text", "panel")
            _offer(
                self, canvas, place, sale.move, here, f"{name} {sale.refusal}" * bool(sale.refusal)
            )
            x = place.right + 1
        if len(card.sales) > across:
            following = card.sales[first + across if first + across < len(card.sales) else 0]
            canvas.text(more.x, 0, "more »", "accent_text", bold=True)
            turn = partial(self.post_message, self.Pointed(following.move))
            canvas.zone(more, turn)


class _Stall(Picture):
    _given: tuple[Card, Sale | None] | None = None

    def show(self, card: Card, chosen: Sale | None) -> None:
        if (card, chosen) != self._given:
            self._given = card, chosen
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self._given:
            card, chosen = self._given
            sale = chosen or card.first
            draw_card(canvas, card, sale, bool(chosen))
            tip = f"{sale.figure.rank}: {', '.join(card.traits)}."
            _offer(self, canvas, canvas.area, sale.move, bool(chosen), tip)


def _offer(
    owner: Camp | _Stall, canvas: Canvas, area: Rect, move: str, chosen: bool, tip: str
) -> None:
    hover = None if chosen else partial(owner.post_message, Camp.Pointed(move))
    canvas.zone(area, partial(owner.post_message, Camp.Chosen(move)), hover, tip=tip)
