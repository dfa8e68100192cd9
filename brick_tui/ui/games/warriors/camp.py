"""The camp: a shop with a card for each thing on offer."""

from textual.app import ComposeResult
from textual.containers import HorizontalScroll
from textual.reactive import reactive, var
from textual.widget import Widget

from brick_tui.games.warriors.state import DONE
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.games.warriors.art.shop import (
    Sale,
    ShopCard,
    draw_awning,
    draw_card,
    draw_way_out,
)
from brick_tui.ui.widgets.buttons import Button, ButtonRow, draw_buttons, offer
from brick_tui.ui.widgets.picture import Picture

_NARROWEST_CARD, _WIDEST_CARD = 21, 60


class _Stall(Picture):
    card = reactive[ShopCard | None](None)
    chosen = reactive[Sale | None](None)

    def draw(self, canvas: Canvas) -> None:
        if card := self.card:
            sale, chosen = self.chosen or card.first, bool(self.chosen)
            draw_card(canvas, card, sale, chosen)
            offer(canvas, canvas.area, sale.move, chosen, self.post_message, card.about)
            if not chosen and sum(not one.refusal for one in card.sales) > 1:
                # A finger cannot hover, so its first tap only brings up the names to choose from.
                canvas.zone(canvas.area, lambda: self.post_message(ButtonRow.Pointed(sale.move)))


class _Awning(_Stall):
    """Its sign asks who the chosen card is for."""

    colour = reactive("red")

    def draw(self, canvas: Canvas) -> None:
        card, chosen = self.card, self.chosen
        if not (card and chosen) or not card.asks_who:
            draw_awning(canvas, card.sign if card else "Back to the fight?", self.colour)
            return
        buttons = [
            Button(sale.move, sale.figure.name, tip=sale.refusal, refused=bool(sale.refusal))
            for sale in card.sales
            if sale.figure
        ]
        question = fit(card.sign, canvas.area.width // 3)
        wanted = sum(width_of(button.label) + 3 for button in buttons)
        room = min(wanted, canvas.area.width - width_of(question) - 10)
        sign = draw_awning(canvas, question, self.colour, room)
        draw_buttons(canvas, sign, buttons, chosen.move, self.post_message)


class _WayOut(Picture):
    chosen = reactive(False)

    def draw(self, canvas: Canvas) -> None:
        draw_way_out(canvas, self.chosen)
        offer(canvas, canvas.area, DONE, self.chosen, self.post_message)


class Camp(Widget):
    """It takes the arena's place and size, so that nothing else moves when it opens."""

    DEFAULT_CSS = f"""
    Camp {{ height: 1fr; layout: grid; grid-size: 2; grid-rows: 1 1fr; grid-columns: 7fr 1fr; }}
    Camp > _Awning {{ column-span: 2; }}
    Camp > HorizontalScroll {{ align-horizontal: center; scrollbar-color: $line; }}
    Camp > HorizontalScroll > _Stall {{ min-width: {_NARROWEST_CARD}; max-width: {_WIDEST_CARD}; }}
    Camp > HorizontalScroll > .-ware {{ min-width: 13; }}
    Camp.-upright > HorizontalScroll {{ layout: grid; grid-size: 3; grid-rows: 15;
                                       overflow: hidden auto; }}
    """
    colour = var("red", init=False)
    cards = var[tuple[ShopCard, ...]]((), init=False)
    cursor = var("", init=False)

    def __init__(self, most_cards: int) -> None:
        super().__init__()
        self._awning, self._way_out = _Awning(), _WayOut()
        self._stalls = [_Stall() for _ in range(most_cards)]
        self._row = HorizontalScroll(*self._stalls, can_focus=False)

    def compose(self) -> ComposeResult:
        yield from (self._awning, self._row, self._way_out)

    def watch_colour(self, colour: str) -> None:
        self._awning.colour = colour

    def on_resize(self) -> None:
        if self.has_class("-upright") != self._is_upright:
            self.watch_cards(self.cards)

    @property
    def _is_upright(self) -> bool:
        return self.app.size.height * 9 > self.app.size.width * 4 and self.app.size.height >= 50

    def watch_cards(self, cards: tuple[ShopCard, ...]) -> None:
        self.set_class(upright := self._is_upright, "-upright")
        for index, stall in enumerate(self._stalls):
            stall.display = index < len(cards)
            stall.card = cards[index] if stall.display else None
            stall.set_class(is_ware := bool(stall.card and not stall.card.first.figure), "-ware")
            stall.styles.width = (
                f"{100 if upright else (70 if is_ware else 100) // max(1, len(cards))}%"
            )
        self.watch_cursor(self.cursor)

    def watch_cursor(self, cursor: str) -> None:
        self._way_out.chosen, self._awning.card = cursor == DONE, None
        for stall, card in zip(self._stalls, self.cards, strict=False):
            stall.chosen = next((sale for sale in card.sales if sale.move == cursor), None)
            if stall.chosen:
                self._awning.card, self._awning.chosen = card, stall.chosen
                self.call_after_refresh(stall.scroll_visible, animate=False)

    def on_mouse_scroll_down(self) -> None:
        self._row.scroll_relative(_NARROWEST_CARD, animate=False)

    def on_mouse_scroll_up(self) -> None:
        self._row.scroll_relative(-_NARROWEST_CARD, animate=False)
