"""The moves on offer in one position, and the cursor among them."""

from itertools import chain, repeat

from brick_tui.games.warriors.state import (
    BOOST,
    CAMP,
    DECIDE,
    DECLARE,
    DONE,
    GUARD,
    HEAL,
    KEEP,
    PICK,
    RECRUIT,
    REROLL,
    ROLL,
    STRIKE,
    SWAP,
    State,
)
from brick_tui.games.warriors.wording import amounts
from brick_tui.twists import twists_of
from brick_tui.ui.games.warriors.art.shop import Sale, ShopCard
from brick_tui.ui.games.warriors.shop_cards import cards_on_offer
from brick_tui.ui.games.warriors.squads import Squads
from brick_tui.ui.widgets.buttons import Button
from brick_tui.ui.widgets.form import stepped

FIGHT_ON, BACK = "fight on", "back"  # buttons that are not moves, as SWAP alone is not
PLAIN = {DECLARE: STRIKE, DECIDE: KEEP}
KEYS = {
    ROLL: "r",
    BOOST: "b",
    STRIKE: "s",
    GUARD: "d",
    HEAL: "a",
    SWAP: "w",
    KEEP: "s",
    REROLL: "a",
}


def _tokens(tokens: int) -> str:
    return "".join(amounts(tokens=tokens))


class Selection:
    def __init__(self, squads: Squads, state: State, real_dice: bool) -> None:
        self._squads = squads
        self._engine = squads.engine
        self.state = state
        self._side = state.sides[state.seat]
        self._legal = self._engine.choices(state)
        self._real_dice = real_dice
        self.cards = cards_on_offer(squads, state) if state.awaiting == CAMP else ()
        self._declarations = self._to_declare() if state.awaiting == DECLARE else []
        self.move = DONE if self.cards else PLAIN.get(state.awaiting, self._legal[0])
        """The one under the cursor, which starts where it gives nothing away."""

    def suggest(self, last_move: str) -> None:
        """Whoever has just hired a figure may well want another."""
        if last_move.startswith(RECRUIT) and last_move in self._legal:
            self.move = last_move
        elif self.cards:
            self.move = next(move for move in self.stops() if move in self._legal)
        elif BOOST in self._legal:
            self.move = BOOST

    @property
    def asking(self) -> str:
        """What the position awaits, or `SWAP` while the figure to swap in is chosen."""
        return SWAP if self.move.startswith(f"{SWAP} ") else self.state.awaiting

    @property
    def plain_move(self) -> str:
        """The one with which fighting on begins."""
        return PLAIN.get(self.asking, self.move)

    @property
    def sale(self) -> tuple[ShopCard, Sale] | None:
        sales = ((card, sale) for card in self.cards for sale in card.sales)
        return next((pair for pair in sales if pair[1].move == self.move), None)

    @property
    def figures(self) -> dict[int, str]:
        """The move for each figure that can be chosen now, by its number."""
        if self.asking in (PICK, SWAP):
            moves = (move for move in self._legal if move.startswith(self.asking))
            return {int(move.split()[1]): move for move in moves}
        card = self.sale[0] if self.sale else None
        sales = card.sales if card and card.asks_who else ()
        return {sale.figure.number: sale.move for sale in sales if sale.figure}

    @property
    def number(self) -> int:
        """That of the figure under the cursor, or 0."""
        return next((number for number, move in self.figures.items() if move == self.move), 0)

    def move_for(self, number: int) -> str:
        """Legal or not, so that a figure that cannot be chosen is refused with the reason."""
        if self.asking in (PICK, SWAP):
            return f"{self.asking} {number}"
        actions = (button.move for button in self._declarations if button.key == str(number))
        return self.figures.get(number) or next(actions, "")

    def stops(self) -> list[str]:
        """Where the arrows take the cursor."""
        if self.cards:
            open_sales = ([s for s in c.sales if not s.refusal] or [c.first] for c in self.cards)
            return [*(sale.move for sales in open_sales for sale in sales), DONE]
        return list(self.figures.values()) or [b.move for b in self.buttons] or self._legal

    def knows(self, move: str) -> bool:
        """Whether the cursor can rest on it. The mouse may point at one from a moment ago."""
        sales = (sale.move for card in self.cards for sale in card.sales)
        return move in (*self.stops(), *sales, *(button.move for button in self._declarations))

    def neighbour(self, by: int, across: bool) -> str:
        """In camp, going `across` passes over a card's other figures."""
        stops, here = self.stops(), self.move
        if self.cards and (across or self.move not in stops):
            stops = [*(card.first.move for card in self.cards), DONE]
            here = self.sale[0].first.move if self.sale else DONE
        return stepped(stops, here, by)

    def begin_swap(self) -> str:
        """Returns why not, or "" once the cursor is on a figure to swap in."""
        swap = next((a for a in self._engine.actions.offers(self._side) if SWAP in a.move), None)
        if swap is None or swap.refusal:
            return f"A swap {swap.refusal}." if swap else "Nobody else is standing."
        self.move = swap.move
        return ""

    @property
    def buttons(self) -> list[Button]:
        if self.asking in (PICK, SWAP):
            name = self._squads.squad(self.state.seat, self._side)[self.number - 1].name
            back = [Button(BACK, "Back")] * (self.asking == SWAP)
            return [Button(self.move, f"Send in {name}"), *back]
        if self.asking == DECLARE:
            return self._declarations
        if self.asking == DECIDE:
            assert self.state.throw
            keep, price = f"Keep {self.state.throw.hit}", _tokens(self._engine.reroll_tokens)
            again = "Throw the attack afresh. The new roll stands."
            return [
                Button(KEEP, keep, tip="Attack with this roll.", key=KEYS[KEEP]),
                Button(REROLL, "Roll again", price, again, key=KEYS[REROLL]),
            ]
        if self.asking == ROLL and not self._real_dice:
            tip = "Plain strikes, with no more asking, until a figure faints."
            return [Button(ROLL, "Roll"), Button(FIGHT_ON, "Fight on", tip=tip)]
        return []

    def _to_declare(self) -> list[Button]:
        actions = self._engine.rules.actions
        tips = {
            BOOST: "One more die multiplies this attack.",
            GUARD: f"Take {actions.guard.amount} less from this turn's hit, and still attack.",
            HEAL: f"Regain up to {actions.heal.amount} health now, and still attack.",
            SWAP: "Another figure takes this one's place, and attacks.",
            STRIKE: "A plain attack, which is free.",
        }
        twists, buttons = twists_of(self._engine), {}
        for move, tokens, _ in self._engine.actions.offers(self._side):
            verb, refused = move.split()[0], move not in self._legal
            tip = (refused and twists.ban_on(self.state, move)) or tips[verb]
            buttons[verb] = Button(verb, verb.title(), _tokens(tokens), tip, refused, KEYS[verb])
        *tricks, strike = buttons.values()
        keys = chain("123456789", repeat(""))
        own = (
            Button(o.move, o.title, o.price, o.refusal or o.sentence, bool(o.refusal), next(keys))
            for o in twists.offers(self.state)
        )
        return [*tricks, *own, strike]
