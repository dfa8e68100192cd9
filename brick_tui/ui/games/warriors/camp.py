"""The camp: everything on offer, with its price, or why it cannot be bought."""

from collections.abc import Callable
from functools import partial

from brick_tui.core.players import Player
from brick_tui.games.warriors.camp import Offer
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.narration import figure_name
from brick_tui.games.warriors.ranks import BASIC, RANK_NAMES
from brick_tui.games.warriors.state import DONE, State
from brick_tui.ui.art.figures import WIDTH, draw_figure
from brick_tui.ui.games.warriors.roster import figure_colour
from brick_tui.ui.kit import Canvas, ListView, Rect, fit, panel, soft

LIST_WIDTH = 34


def price(offer: Offer) -> str:
    parts = ["1 reserve"] if offer.from_reserve else [f"{offer.gold} gold"] * bool(offer.gold)
    return " ".join([*parts, *[f"{offer.tribute} tribute"] * bool(offer.tribute)]) or "free"


class CampList:
    def __init__(self, engine: WarriorsEngine, state: State, player: Player) -> None:
        self.engine = engine
        self.player = player
        self.seat = state.seat
        offers = engine.camp.offers(state.sides[state.seat], state.round == 1)
        affordable = [offer for offer in offers if not offer.refusal]
        self.entries: list[Offer | None] = [
            *affordable,
            None,  # done
            *(offer for offer in offers if offer.refusal),
        ]
        self.cursor = ListView(len(self.entries))

    @property
    def offer(self) -> Offer | None:
        return self.entries[self.cursor.index]

    @property
    def move(self) -> str:
        return self.offer.move if self.offer else DONE

    def point_at(self, move: str) -> None:
        self.cursor.select([offer.move if offer else DONE for offer in self.entries].index(move))

    def describe(self) -> str:
        offer = self.offer
        if offer is None:
            return "Keep what you have, and leave the camp."
        if offer.refusal:
            return f"Not now: {offer.refusal}."
        rank = self.engine.ranks[offer.rank]
        if offer.rank == BASIC:
            stay = (
                "for good" if self.engine.rules.rules.recruits_stay else "for the next battle only"
            )
            return f"One more figure with {rank.health} health, {stay}."
        name = fit(figure_name(self.player, offer.number), 30)
        name = name[0].upper() + name[1:]
        dice = f", rolls {len(rank.strike_dice)} dice" if len(rank.strike_dice) > 1 else ""
        return f"{name} gets {rank.health} health{dice}, and can boost."

    def draw(self, canvas: Canvas, area: Rect, play: Callable[[str], object]) -> None:
        inside = panel(canvas, area, "Camp", "orange").inset(-1)
        if inside.width >= LIST_WIDTH + WIDTH + 2:
            inside, stand = inside.split_x(max(LIST_WIDTH, inside.width * 2 // 5), gap=1)
            if offer := self.offer:
                colour = figure_colour(self.player, self.seat, offer.number)
                draw_figure(canvas, stand.inset(0, 1), RANK_NAMES[offer.rank], colour, True)
        draw_entry = partial(self._draw_entry, canvas)
        self.cursor.draw(canvas, inside, draw_entry, lambda: play(self.move), 2, one_click=True)

    def _draw_entry(self, canvas: Canvas, area: Rect, index: int, ink: str) -> None:
        offer = self.entries[index]
        if offer is None:
            canvas.line(area.row(0), "Done", ink, bold=True)
            canvas.line(area.row(1), "back to the fight", soft(ink))
            return
        recruiting = offer.rank == BASIC
        title = "Recruit" if recruiting else f"Promote {offer.number}"
        result = "a figure" if recruiting else f"to {RANK_NAMES[offer.rank]}"
        top, bottom = (
            area.row(y).split_x(len(text), gap=1)[1] for y, text in enumerate((title, result))
        )
        canvas.line(area.row(0), title, soft(ink) if offer.refusal else ink, bold=not offer.refusal)
        canvas.line(area.row(1), result, soft(ink))
        canvas.line(
            top, price(offer), soft(ink, "dim" if offer.refusal else "accent_text"), align="right"
        )
        reason = offer.refusal
        if len(reason) > bottom.width:  # the line under the table has it in full
            reason = "needs gold, tribute" if " and " in reason else reason.replace(" more", "")
        canvas.line(bottom, reason, soft(ink, "bad"), align="right")
