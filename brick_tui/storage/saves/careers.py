"""Each person's wins, streaks and bests, worked out from the record of finished games."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from brick_tui.core.players import BOT_LEVELS, CUSTOM_BOT
from brick_tui.core.text import fold
from brick_tui.storage.home import Home
from brick_tui.storage.players import Players
from brick_tui.storage.saves.results import Result, Results, Seat

_BOT_NAMES = {f"{level} bot" for level in (*BOT_LEVELS, CUSTOM_BOT)}


@dataclass
class Tally:
    played: int = 0
    wins: int = 0
    """Shared ones included."""
    losses: int = 0

    def add(self, won: bool, lost: bool) -> None:
        self.played += 1
        self.wins += won
        self.losses += lost


@dataclass
class Career:
    name: str
    total: Tally = field(default_factory=Tally)
    streak: int = 0
    """Wins in a row, up to the latest game."""
    best_streak: int = 0
    games: dict[str, Tally] = field(default_factory=dict)
    """By the game's key."""
    bests: dict[tuple[str, str], int] = field(default_factory=dict)
    """The highest score, by the game's key and the name of the rules."""
    rivals: dict[str, Tally] = field(default_factory=dict)
    """By the rival's slug. A win or a loss is a game that only one of the two won."""
    opponents: dict[str, Tally] = field(default_factory=dict)
    """The same for people and the other bots, by name."""
    partners: dict[str, Tally] = field(default_factory=dict)
    """Games on one side, by name."""

    def add(self, result: Result, seat: Seat) -> None:
        self.name = seat.name
        for tally in (self.total, self.games.setdefault(result.game, Tally())):
            tally.add(seat.won, not seat.won)
        self.streak = self.streak + 1 if seat.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        rules = result.game, result.rules
        self.bests[rules] = max(self.bests.get(rules, seat.score), seat.score)
        for other in result.seats:
            if seat.opposes(other):
                kept, name = (
                    (self.rivals, other.rival) if other.rival else (self.opponents, other.name)
                )
                _tally_of(name, kept).add(seat.won and not other.won, other.won and not seat.won)
            elif other is not seat:
                _tally_of(other.name, self.partners).add(seat.won, not seat.won)


def _tally_of(name: str, tallies: dict[str, Tally]) -> Tally:
    known = (other for other in tallies if fold(other) == fold(name))
    return tallies.setdefault(next(known, name), Tally())


def careers(results: Iterable[Result]) -> dict[str, Career]:
    """By folded name, with whoever played last first."""
    found: dict[str, Career] = {}
    for result in results:
        for seat in reversed(result.seats):
            if not _is_bot(seat):
                career = found.pop(fold(seat.name), None) or Career(seat.name)
                career.add(result, seat)
                found[fold(seat.name)] = career
    return dict(reversed(found.items()))


def forget(home: Home, name: str) -> None:
    """Drop a name's looks, stars and results so far. Raises `SaveError`."""
    results = Results(home).all()
    Players(home).forget(name, results[-1].id if results else "")


def remembered_results(home: Home) -> list[Result]:
    """The record, without the seats of names forgotten since. Raises `SaveError`."""
    forgotten, results = Players(home).forgotten(), Results(home).all()
    gone: set[str] = set()
    for index, result in reversed(list(enumerate(results))):
        gone.update(name for name, last_game in forgotten.items() if last_game == result.id)
        if gone:
            seats = tuple(seat for seat in result.seats if fold(seat.name) not in gone)
            results[index] = result.model_copy(update={"seats": seats})
    return results


def _is_bot(seat: Seat) -> bool:
    if seat.bot is None:
        return seat.name.lower().rstrip(" 0123456789") in _BOT_NAMES
    return seat.bot
