"""Naming a figure, in a move and in the story."""

from collections.abc import Sequence
from functools import lru_cache

from brick_tui.core.errors import IllegalMove
from brick_tui.core.players import Player
from brick_tui.core.text import capital, quote
from brick_tui.games.warriors.attainable import buyable, means_of
from brick_tui.games.warriors.settings import STANDARD_RANKS, WarriorsRules
from brick_tui.games.warriors.state import Side


@lru_cache(64)
def _titles(rules: WarriorsRules, seat: int) -> dict[int, str]:
    """By number, the starting figures that have a rank of the author's own and stay in it."""
    start, means = rules.start(seat), means_of(rules, seat)
    if rules.rules.end == "battles" and rules.rules.battles == 1:
        means = means._replace(gold=start.gold)
    bought = (rules.ranks[name] for name in buyable(rules, seat, means))
    figures, changing = start.figures, {name for rank in bought for name in rank.promoted_from}
    return {
        number: capital(rules.ranks[name].name) + f" {number}" * (figures.count(name) > 1)
        for number, name in enumerate(figures, 1)
        if name not in changing and rules.ranks[name].name not in STANDARD_RANKS
    }


def figure_name(rules: WarriorsRules, players: Sequence[Player], seat: int, number: int) -> str:
    """Its own name, or "Dragon", "Archer 2" or "figure 3"."""
    return players[seat].look(number).name or _titles(rules, seat).get(number, f"figure {number}")


def owned_name(rules: WarriorsRules, players: Sequence[Player], seat: int, number: int) -> str:
    return f"{players[seat].name}'s {figure_name(rules, players, seat, number)}"


def standing(side: Side) -> list[int]:
    return [number for number, health in enumerate(side.health, 1) if health]


def read_figure(side: Side, word: str) -> int:
    size = len(side.ranks)
    if not (word.isascii() and word.isdigit() and word[0] != "0" and int(word) <= size):
        raise IllegalMove(f"There is no figure {quote(word)}: yours run from 1 to {size}.")
    return int(word)


def read_standing(side: Side, word: str) -> int:
    number = read_figure(side, word)
    if not side.health[number - 1]:
        raise IllegalMove(f"Figure {number} has fainted. Pick one that is standing.")
    return number
