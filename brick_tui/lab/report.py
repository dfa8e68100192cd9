"""What a trial's tally says, as estimates with their intervals."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from brick_tui.lab.lengths import Bar, histogram
from brick_tui.lab.statistics import Estimate
from brick_tui.lab.tally import Tally
from brick_tui.lab.trial import USUAL_BOT, WEAKER_BOT, Trial

PLACES = ("first", "second", "third", "fourth")


class Measure(NamedTuple):
    key: str
    title: str
    estimate: Estimate
    is_percentage: bool
    more: str
    less: str
    """What a rise and a fall mean, in words."""

    def show(self, value: float | None = None) -> str:
        value = self.estimate.value if value is None else value
        return f"{value:.1%}" if self.is_percentage else f"{value:,.1f}"

    @property
    def interval(self) -> str:
        return f"{self.show(self.estimate.low)} to {self.show(self.estimate.high)}"


@dataclass(frozen=True)
class Report:
    trial: Trial
    games: int
    moves: int
    unfinished: int
    lengths: Counter[int]
    players: list[Measure]
    turn_order: list[Measure]
    """Empty if no game finished."""
    others: dict[str, Measure]
    """By key, those that these games could measure."""

    @property
    def measures(self) -> list[Measure]:
        return [*self.players, *self.turn_order, *self.others.values()]

    @property
    def histogram(self) -> list[Bar]:
        return histogram(self.lengths)


def summarise(trial: Trial, tally: Tally) -> Report:
    sums, seats = tally.sums, range(len(trial.players))
    players = [
        _wins(f"player_{seat + 1}_wins", f"Player {seat + 1}", estimate)
        for seat in seats
        if (estimate := sums[f"player {seat}"].share())
    ]
    turn_order = [
        _wins(f"{PLACES[place]}_wins", f"Going {PLACES[place]}", estimate)
        for place in seats
        if (estimate := sums[f"place {place}"].share())
    ]
    others = []
    if turns := sums["turns"].mean():
        longer, shorter = "Games take more turns", "Games take fewer turns"
        others.append(Measure("turns", "Turns a game", turns, False, longer, shorter))
    for key, title in (
        ("ties", "Ties"),
        ("unfinished", "Unfinished games"),
        ("comebacks", "Comebacks"),
    ):
        if estimate := sums[key].share():
            more, less = f"{title} are more common", f"{title} are rarer"
            others.append(Measure(key, title, estimate, True, more, less))
    if lost := sums["lost dice"].mean():
        lost = lost._replace(high=min(1.0, lost.high))
        more, less = "More dice go unused", "Fewer dice go unused"
        others.append(Measure("lost_dice", "Lost dice", lost, True, more, less))
    if skill := sums["skill"].share():
        title = f"Skill: {USUAL_BOT} beats {WEAKER_BOT}"
        more, less = "The better player wins more often", "The better player wins less often"
        others.append(Measure("skill", title, skill, True, more, less))
    for noun, counted in tally.counts.items():
        if mean := counted.mean():
            more, less = f"A game has more {noun}", f"A game has fewer {noun}"
            others.append(Measure(noun, f"{noun.capitalize()} a game", mean, False, more, less))
    unfinished = sums["unfinished"].part
    by_key = {measure.key: measure for measure in others}
    return Report(
        trial, tally.games, tally.moves, unfinished, tally.lengths, players, turn_order, by_key
    )


def _wins(key: str, who: str, estimate: Estimate) -> Measure:
    more, less = f"{who} wins more often", f"{who} wins less often"
    return Measure(key, f"{who} wins", estimate, True, more, less)
