"""The moves on offer in one position, and the cursor among them."""

from brick_tui.games.warriors.ranks import Rank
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
from brick_tui.games.warriors.wording import amounts, traits
from brick_tui.ui.games.warriors.art.shop import Card, Sale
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


def _title(rank: Rank, hires: bool) -> str:
    if hires:
        return "Hire a fighter" if rank.title == "basic" else f"Hire {rank.a_noun}"
    return "Upgrade {}" if rank.title == "upgraded" else f"Make {{}} {rank.status}"


def _cards(squads: Squads, state: State) -> list[Card]:
    engine, by_card = squads.engine, dict[tuple[bool, int], list[Sale]]()
    squad = squads.squad(state.seat, state.sides[state.seat])
    for offer in engine.camp.offers(state.sides[state.seat], state.round == 1):
        figure = squads.figure(state.seat, offer.number, offer.rank)
        if not offer.recruits:
            figure = figure._replace(name=squad[offer.number - 1].name)
        sale = Sale(
            offer.move, figure, offer.gold, offer.tribute, offer.from_reserve, offer.refusal
        )
        by_card.setdefault((offer.recruits, offer.rank), []).append(sale)
    stay = "for good" if engine.rules.rules.recruits_stay else "for one battle"
    cards = []
    for (hires, index), sales in sorted(by_card.items()):
        rank = engine.ranks[index]
        question = (
            f"{sales[0].figure.name} joins your squad {stay}."
            if hires
            else f"Who becomes {rank.status}?"
        )
        facts = (f"{rank.health} health", *traits(engine, rank), *[f"stays {stay}"] * hires)
        cards.append(Card(hires, _title(rank, hires), question, facts, tuple(sales)))
    return sorted(cards, key=lambda card: bool(card.first.refusal))


class Selection:
    def __init__(self, squads: Squads, state: State, may_fight_on: bool) -> None:
        self._squads = squads
        self._engine = squads.engine
        self.state = state
        self._side = state.sides[state.seat]
        self._legal = self._engine.choices(state)
        self._may_fight_on = may_fight_on
        self.cards = _cards(squads, state) if state.awaiting == CAMP else []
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
    def sale(self) -> tuple[Card, Sale] | None:
        sales = ((card, sale) for card in self.cards for sale in card.sales)
        return next((pair for pair in sales if pair[1].move == self.move), None)

    @property
    def figures(self) -> dict[int, str]:
        """The move for each figure that can be chosen now, by its number."""
        if self.asking in (PICK, SWAP):
            moves = (move for move in self._legal if move.startswith(self.asking))
            return {int(move.split()[1]): move for move in moves}
        card = self.sale[0] if self.sale else None
        return {s.figure.number: s.move for s in card.sales} if card and not card.hires else {}

    @property
    def number(self) -> int:
        """That of the figure under the cursor, or 0."""
        return next((number for number, move in self.figures.items() if move == self.move), 0)

    def move_for(self, number: int) -> str:
        """Legal or not, so that a figure that cannot be chosen is refused with the reason."""
        if self.asking in (PICK, SWAP):
            return f"{self.asking} {number}"
        return self.figures.get(number, "")

    def stops(self) -> list[str]:
        """Where the arrows take the cursor."""
        if self.cards:
            open_sales = ([s for s in c.sales if not s.refusal] or [c.first] for c in self.cards)
            return [*(sale.move for sales in open_sales for sale in sales), DONE]
        return list(self.figures.values()) or [b.move for b in self.buttons] or self._legal

    def knows(self, move: str) -> bool:
        """Whether the cursor can rest on it. The mouse may point at one from a moment ago."""
        sales = (sale.move for card in self.cards for sale in card.sales)
        verbs = (
            (button.move for button in self._declarations())
            if self.state.awaiting == DECLARE
            else ()
        )
        return move in self.stops() or move in sales or move in verbs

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
            return self._declarations()
        if self.asking == DECIDE:
            assert self.state.throw
            keep, price = f"Keep {self.state.throw.hit}", _tokens(self._engine.reroll_tokens)
            again = "Throw the attack afresh. The new roll stands."
            return [
                Button(KEEP, keep, tip="Attack with this roll.", key=KEYS[KEEP]),
                Button(REROLL, "Roll again", price, again, key=KEYS[REROLL]),
            ]
        if self.asking == ROLL and self._may_fight_on:
            tip = "Plain strikes, with no more asking, until a figure faints."
            return [Button(ROLL, "Roll"), Button(FIGHT_ON, "Fight on", tip=tip)]
        return []

    def _declarations(self) -> list[Button]:
        actions = self._engine.rules.actions
        tips = {
            BOOST: "One more die multiplies this attack.",
            GUARD: f"Take {actions.guard.amount} less from this turn's hit, and still attack.",
            HEAL: f"Regain up to {actions.heal.amount} health now, and still attack.",
            SWAP: "Another figure takes this one's place, and attacks.",
            STRIKE: "A plain attack, which is free.",
        }
        offers = {a.move.split()[0]: a for a in self._engine.actions.offers(self._side)}
        return [
            Button(verb, verb.title(), _tokens(a.tokens), tips[verb], bool(a.refusal), KEYS[verb])
            for verb, a in offers.items()
        ]
