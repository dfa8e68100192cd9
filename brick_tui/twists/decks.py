"""A deck of cards. What has been drawn from it is in a state's memory."""

from collections.abc import Mapping
from typing import NamedTuple

from brick_tui.twists.tables import Card


class Deck(NamedTuple):
    cards: list[str]
    """In order of name, once for each copy."""

    def left(self, drawn: tuple[str, ...]) -> list[str]:
        """What the next draw is among. An empty deck is first made whole."""
        left = list(self.cards)
        for key in drawn:
            left.remove(key)
        return left or self.cards

    def after(self, drawn: tuple[str, ...], key: str) -> tuple[str, ...]:
        return (key,) if len(drawn) == len(self.cards) else (*drawn, key)


def decks_of(cards: Mapping[str, Card]) -> dict[str, Deck]:
    decks = {card.deck: Deck([]) for card in cards.values()}
    for key, card in sorted(cards.items()):
        decks[card.deck].cards.extend([key] * card.copies)
    return decks
