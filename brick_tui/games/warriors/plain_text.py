"""The table as lines of text, for plain mode."""

from collections.abc import Iterable, Iterator, Sequence

from brick_tui.core.engine import OVER, Event
from brick_tui.core.players import Player
from brick_tui.core.text import count, listing
from brick_tui.games.warriors.camp import Offer
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ledger import Ledger
from brick_tui.games.warriors.state import CAMP, DECLARE, DONE, PICK, Side, State


def describe(engine: WarriorsEngine, state: State, players: Sequence[Player]) -> list[str]:
    leads = "" if state.awaiting == OVER else f" {players[state.lead].name} leads."
    lines = [f"{engine.stage(state).capitalize()}.{leads}"]
    for player, side in zip(players, state.sides, strict=True):
        lines += _side(engine, player, side)
    if state.awaiting == CAMP:
        lines.append(f"On offer to {players[state.seat].name}:")
        for offer in engine.camp.offers(state.sides[state.seat], state.round == 1):
            refusal = f" ({offer.refusal})" if offer.refusal else ""
            lines.append(f"  {offer.move}: {_price(offer)}{refusal}.")
    return lines


def _side(engine: WarriorsEngine, player: Player, side: Side) -> Iterator[str]:
    purse, play = side.purse, engine.rules.rules
    target = f" of {play.winnings}" if play.end == "winnings" else ""
    yield (
        f"{player.name}: {count(purse.battles_won, 'battle')} won, "
        f"{count(purse.knockout_points, 'knockout point')}, winnings {purse.winnings}{target}."
    )
    yield (
        f"  Holds {purse.gold} gold, {count(purse.tokens, 'token')}, {purse.tribute} tribute "
        f"and {count(purse.reserve, 'upgraded figure')} in reserve."
    )
    for number, (rank, health) in enumerate(zip(side.ranks, side.health, strict=True), 1):
        name = player.look(number).name
        facts = [
            engine.ranks[rank].name,
            f"health {health} of {engine.ranks[rank].health}" if health else "fainted",
        ]
        if number == side.active:
            facts.append("fighting with a boost" if side.boosted else "fighting")
        yield f"  Figure {number}{f' ({name})' if name else ''}: {', '.join(facts)}."


def _price(offer: Offer) -> str:
    parts = [
        f"{offer.gold} gold" if offer.gold else "",
        f"{offer.tribute} tribute" if offer.tribute else "",
        "a figure from the reserve" if offer.from_reserve else "",
    ]
    return listing(part for part in parts if part) or "nothing"


def prompt(engine: WarriorsEngine, state: State) -> str:
    side = state.sides[state.seat]
    if state.awaiting == PICK:
        numbers = engine.pickable(side)
        figures = (
            f"{n} ({engine.ranks[side.ranks[n - 1]].name}, health {side.health[n - 1]})"
            for n in numbers
        )
        return f'pick figure {listing(figures, "or")}, like "{PICK} {numbers[0]}".'
    if state.awaiting == DECLARE:
        price = engine.fighter(side).boost_tokens
        return f'"boost" for {count(price, "token")} (you hold {side.purse.tokens}), or "strike".'
    if state.awaiting == CAMP:
        return _camp_prompt(engine, side, state.round == 1)
    kinds = [die.kind for die in engine.dice_due(state)]
    attack = count(kinds.count("attack"), "attack die", "attack dice")
    return f"roll {attack}{', then the multiplier' if side.boosted else ''}."


def _camp_prompt(engine: WarriorsEngine, side: Side, between_battles: bool) -> str:
    affordable = [offer for offer in engine.camp.offers(side, between_battles) if not offer.refusal]
    one_of_each_rank = {offer.rank: offer for offer in reversed(affordable)}
    examples = [f'"{offer.move}" for {_price(offer)}' for offer in one_of_each_rank.values()]
    return (
        f"trade in camp with {side.purse.gold} gold and {side.purse.tribute} tribute, "
        f'like {"; ".join(examples)}; or say "{DONE}".'
    )


def describe_ledger(
    opening: State, happenings: Iterable[tuple[int, Sequence[Event]]], players: Sequence[Player]
) -> list[str]:
    """The gold ledger, from each move's battle and events."""
    ledger = Ledger(opening)
    for battle, events in happenings:
        ledger.record(battle, events)
    return [
        f"Battle {battle}, {players[seat].name}: {what}, {change:+} gold, leaving {purse}."
        for battle, seat, what, change, purse in ledger.entries
    ] or ["No gold has changed hands yet."]
