"""What the camp has on offer in one position, as cards."""

from brick_tui.games.warriors.camp import Offer
from brick_tui.games.warriors.ranks import Rank
from brick_tui.games.warriors.state import State
from brick_tui.games.warriors.wording import traits
from brick_tui.twists import twists_of
from brick_tui.ui.games.warriors.art.shop import Sale, ShopCard
from brick_tui.ui.games.warriors.squads import Squads


def _title(rank: Rank, hires: bool) -> str:
    if hires:
        return "Hire a fighter" if rank.title == "basic" else f"Hire {rank.a_noun}"
    return "Upgrade {}" if rank.title == "upgraded" else f"Make {{}} {rank.status}"


def _sale(squads: Squads, state: State, offer: Offer) -> Sale:
    figure = squads.figure(state.seat, offer.number, offer.rank)
    if not offer.recruits:
        squad = squads.squad(state.seat, state.sides[state.seat])
        figure = figure._replace(name=squad[offer.number - 1].name)
    parts = ["reserve"] if offer.from_reserve else [f"{offer.gold} gold"] * bool(offer.gold)
    price = ", ".join([*parts, *[f"{offer.tribute} tribute"] * bool(offer.tribute)]) or "free"
    return Sale(offer.move, price, offer.refusal, figure, offer.gold, offer.tribute)


def cards_on_offer(squads: Squads, state: State) -> tuple[ShopCard, ...]:
    """Those that can be bought come first."""
    engine, by_card = squads.engine, dict[tuple[bool, int], list[Sale]]()
    for offer in engine.camp.offers(state.sides[state.seat], state.round == 1):
        by_card.setdefault((offer.recruits, offer.rank), []).append(_sale(squads, state, offer))
    stay = "for good" if engine.rules.rules.recruits_stay else "for one battle"
    cards = []
    for (hires, index), sales in sorted(by_card.items()):
        rank = engine.ranks[index]
        sign = f"One more joins your squad, {stay}." if hires else f"Who becomes {rank.status}?"
        facts = (f"{rank.health} health", *traits(engine, rank), *[f"stays {stay}"] * hires)
        cards.append(ShopCard(_title(rank, hires), sign, facts, tuple(sales), asks_who=not hires))
    for ware in twists_of(engine).offers(state):
        sale, sign = Sale(ware.move, ware.price, ware.refusal), f"{ware.title}, for {ware.price}?"
        sign = sign if ware.price else f"{ware.title}?"
        cards.append(ShopCard(ware.title, sign, (ware.sentence,), (sale,), picture=ware.picture))
    return tuple(sorted(cards, key=lambda card: bool(card.first.refusal)))
