"""Running totals of many games, whose size does not grow with their number."""

from collections import Counter, defaultdict
from math import factorial

from brick_tui.lab.playout import Playout, measures_of
from brick_tui.lab.statistics import Sums


class Tally:
    def __init__(self) -> None:
        self.games = 0
        self.moves = 0
        self.lengths: Counter[int] = Counter()
        """How many finished games took each number of turns."""
        self.sums: defaultdict[str, Sums] = defaultdict(Sums)
        self.counts: defaultdict[str, Sums] = defaultdict(Sums)
        """What only this game has, from `Measures.counts`."""

    def add(self, game: Playout) -> None:
        engine, winners, turns = game.engine, game.winners, len(game.turns)
        measures, sums = measures_of(engine), self.sums
        self.games += 1
        self.moves += game.moves
        sums["unfinished"].add(not winners)
        for seat in range(engine.seats):
            sums[f"player {seat}"].add(*_share(game, winners, seat))
        if measures.loses_dice and turns:
            sums["lost dice"].add(game.dice_lost, turns * len(engine.dice_due(game.turns[0])))
        if not winners:
            return
        self.lengths[turns] += 1
        sums["turns"].add(turns)
        sums["ties"].add(len(winners) > 1)
        halfway = engine.scores(game.turns[turns // 2])
        sums["comebacks"].add(len(winners) == 1 and halfway[winners[0]] < max(halfway))
        for place in range(engine.seats):
            sums[f"place {place}"].add(
                *_share(game, winners, (engine.first + place) % engine.seats)
            )
        for noun, number in measures.counts(game.verbs, game.state).items():
            self.counts[noun].add(number)

    def add_skill_game(self, game: Playout, better_seat: int) -> None:
        if winners := game.winners:
            self.sums["skill"].add(*_share(game, winners, better_seat))

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.moves += other.moves
        self.lengths.update(other.lengths)
        for mine, theirs in ((self.sums, other.sums), (self.counts, other.counts)):
            for name, sums in theirs.items():
                mine[name].merge(sums)


def _share(game: Playout, winners: list[int], seat: int) -> tuple[int, int]:
    """A seat's part of one win, in units that any number of winners can split."""
    whole = factorial(game.engine.seats)
    return whole // len(winners) if seat in winners else 0, whole
