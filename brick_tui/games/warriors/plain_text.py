"""The table as lines of text, for plain mode."""

from collections.abc import Iterable, Iterator, Sequence

from brick_tui.core.engine import OVER, Event
from brick_tui.core.players import Player
from brick_tui.core.text import count, listing
from brick_tui.games.warriors.camp import Offer
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ledger import Ledger
from brick_tui.games.warriors.state import (
    CAMP,
    DECIDE,
    DECLARE,
    DONE,
    GUARD,
    HEAL,
    KEEP,
    PICK,
    REROLL,
    STRIKE,
    Side,
    State,
)
from brick_tui.games.warriors.wording import amounts, traits

MOST_EXAMPLES = 4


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
    return lines + _ranks(engine, state)


def _ranks(engine: WarriorsEngine, state: State) -> list[str]:
    """Those on the table or on offer, where one is more than its health and a boost."""
    shown = {rank for side in state.sides for rank in side.ranks}
    if state.awaiting == CAMP:
        shown |= {rank.index for rank in (*engine.camp.promotions, *engine.camp.recruits)}
    lines = []
    for rank in engine.ranks:
        if rank.index in shown and len(found := traits(engine, rank)) > bool(rank.boost_dice):
            lines.append(f"Rank {rank.title}: health {rank.health}, {', '.join(found)}.")
    return lines


def _side(engine: WarriorsEngine, player: Player, side: Side) -> Iterator[str]:
    purse, play = side.purse, engine.rules.rules
    target = f" of {play.winnings}" if play.end == "winnings" else ""
    yield (
        f"{player.name}: {count(purse.battles_won, 'battle')} won, "
        f"{count(purse.knockout_points, 'knockout point')}, winnings {purse.winnings}{target}."
    )
    held = [f"{purse.gold} gold", count(purse.tokens, "token"), f"{purse.tribute} tribute"]
    spare = [f"{count(purse.reserve, 'figure')} in reserve"] if purse.reserve else []
    yield f"  Holds {listing(held + spare)}."
    for number, (rank, health) in enumerate(zip(side.ranks, side.health, strict=True), 1):
        name = player.look(number).name
        facts = [
            engine.ranks[rank].title,
            f"health {health} of {engine.ranks[rank].health}" if health else "fainted",
        ]
        if number == side.active:
            how = " with a boost" if side.boosted else " behind a guard" if side.guarded else ""
            facts.append(f"fighting{how}")
        yield f"  Figure {number}{f' ({name})' if name else ''}: {', '.join(facts)}."


def _price(offer: Offer) -> str:
    spare = ["a figure from the reserve"] if offer.from_reserve else []
    return listing(amounts(offer.gold, 0, offer.tribute) + spare) or "nothing"


def prompt(engine: WarriorsEngine, state: State) -> str:
    side = state.sides[state.seat]
    if state.awaiting == PICK:
        numbers = engine.picks(state)
        figures = (
            f"{n} ({engine.ranks[side.ranks[n - 1]].title}, health {side.health[n - 1]})"
            for n in numbers
        )
        return f'pick figure {listing(figures, "or")}, like "{PICK} {numbers[0]}".'
    if state.awaiting == DECLARE:
        return _declare_prompt(engine, state)
    if state.awaiting == CAMP:
        return _camp_prompt(engine, side, state.round == 1)
    if state.awaiting == DECIDE:
        assert state.throw
        price = f"{count(engine.reroll_tokens, 'token')} (you hold {side.purse.tokens})"
        against = "" if state.seat == state.lead else f" against their {state.hit}"
        return f'"{KEEP}" your {state.throw.hit}{against}, or "{REROLL}" for {price}.'
    if state.throw and state.throw.extra:
        return f"roll {count(state.throw.extra, 'more attack die', 'more attack dice')}."
    kinds = [die.kind for die in engine.dice_due(state)]
    attack = count(kinds.count("attack"), "attack die", "attack dice")
    return f"roll {attack}{', then the multiplier' if side.boosted else ''}."


def _declare_prompt(engine: WarriorsEngine, state: State) -> str:
    actions, side = engine.actions, state.sides[state.seat]
    effects = {GUARD: f" against {actions.guard} damage", HEAL: f" up to {actions.heal}"}
    examples: dict[str, str] = {}
    allowed = engine.declarations(state)
    for move in filter(allowed.__contains__, actions.legal(side)):
        price = count(actions.price(side, move), "token")
        examples.setdefault(move.split()[0], f'"{move}"{effects.get(move, "")} for {price}')
    if not examples:
        return f'say "{STRIKE}".'
    return f'{", ".join(examples.values())} (you hold {side.purse.tokens}), or "{STRIKE}".'


def _camp_prompt(engine: WarriorsEngine, side: Side, between_battles: bool) -> str:
    affordable = [offer for offer in engine.camp.offers(side, between_battles) if not offer.refusal]
    one_of_each_kind: dict[tuple[bool, int], Offer] = {}
    for offer in affordable:
        one_of_each_kind.setdefault((offer.recruits, offer.rank), offer)
    examples = [f'"{offer.move}" for {_price(offer)}' for offer in one_of_each_kind.values()]
    like = f", like {'; '.join(examples[:MOST_EXAMPLES])}" * bool(examples)
    purse = f"{side.purse.gold} gold and {side.purse.tribute} tribute"
    return f'trade in camp with {purse}{like}; or say "{DONE}".'


def describe_ledger(
    opening: State, happenings: Iterable[tuple[State, Sequence[Event]]], players: Sequence[Player]
) -> list[str]:
    """The gold ledger, from the state before each move and its events."""
    ledger = Ledger(opening)
    for before, events in happenings:
        ledger.record(before.battle, events)
    return [
        f"Battle {battle}, {players[seat].name}: {what}, {change:+} gold, leaving {purse}."
        for battle, seat, what, change, purse, *_ in ledger.entries
    ] or ["No gold has changed hands yet."]
