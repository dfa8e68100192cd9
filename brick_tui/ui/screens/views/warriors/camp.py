"""The camp: everything on offer, with its price, or why it cannot be bought."""

from collections.abc import Callable
from functools import partial

from brick_tui.core.players import Player
from brick_tui.games.warriors.camp import Offer
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.narration import figure_name
from brick_tui.games.warriors.ranks import BASIC, RANK_NAMES
from brick_tui.games.warriors.state import DONE, State
from brick_tui.ui.kit import Canvas, ListView, Rect, fit, panel, soft


def price(offer: Offer) -> str:
    parts = ["the reserve"] if offer.from_reserve else [f"{offer.gold} gold"] * bool(offer.gold)
    return " + ".join([*parts, *[f"{offer.tribute} tribute"] * bool(offer.tribute)]) or "free"


class CampList:
    def __init__(self, engine: WarriorsEngine, state: State, player: Player) -> None:
        self.engine = engine
        self.player = player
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
        rank = self.engine.ranks[offer.rank]
        if offer.rank == BASIC:
            stay = (
                "for good" if self.engine.rules.rules.recruits_stay else "for the next battle only"
            )
            return f"One more figure with {rank.health} health, {stay}."
        dice = f", rolls {len(rank.strike_dice)} dice" if len(rank.strike_dice) > 1 else ""
        return f"It gets {rank.health} health{dice}, and can spend tokens to boost its attack."

    def draw(self, canvas: Canvas, area: Rect, play: Callable[[str], object]) -> None:
        inside = panel(canvas, area, "Camp", "orange").inset(-1).split_x(-1)[0]
        draw_entry = partial(self._draw_entry, canvas)
        self.cursor.draw(canvas, inside, draw_entry, lambda: play(self.move), 3, one_click=True)

    def _draw_entry(self, canvas: Canvas, area: Rect, index: int, ink: str) -> None:
        offer = self.entries[index]
        if offer is None:
            canvas.line(area.row(0), "Done", ink, bold=True)
            canvas.line(area.row(1), "back to the fight", soft(ink))
            return
        if offer.rank == BASIC:
            title = "Recruit a figure"
        else:
            name = fit(figure_name(self.player, offer.number), area.width - 20)
            title = f"Promote {name} to {RANK_NAMES[offer.rank]}"
        canvas.line(area.row(0), title, soft(ink) if offer.refusal else ink, bold=not offer.refusal)
        canvas.line(area.row(1), price(offer), soft(ink, "dim" if offer.refusal else "accent_text"))
        reason = offer.refusal.replace(" and ", ", ")
        if len(reason) > area.width:
            reason = reason.replace(" more", "")
        canvas.line(area.row(2), reason, soft(ink, "bad"))
