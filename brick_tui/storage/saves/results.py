"""The record of finished games, which outlives their saves, and who has beaten whom."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import combinations
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from brick_tui.core import files
from brick_tui.core.errors import SaveError
from brick_tui.core.players import MAX_SEATS, slug
from brick_tui.core.text import clean, fold
from brick_tui.match import Match
from brick_tui.storage.home import Home
from brick_tui.storage.locks import writing_alone
from brick_tui.storage.saves.paths import files_in

MAX_BYTES = 32_000_000

Words = Annotated[str, Field(max_length=200), AfterValidator(clean)]


class Seat(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    name: Words
    score: int
    won: bool
    bot: bool | None = None
    """None in the lines of the first release, which did not say."""
    rival: Words = ""
    team: int | None = None
    """The same for partners, as all are who win or lose together. Otherwise None."""

    def opposes(self, other: "Seat") -> bool:
        return self is not other and (self.team is None or self.team != other.team)


class Result(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    format: Literal[1]
    id: str
    game: Words
    rules: Words
    seats: tuple[Seat, ...] = Field(max_length=MAX_SEATS, strict=False)


class HeadToHead(NamedTuple):
    """Two players' results in one of the games. The one with more wins is first."""

    game: str
    names: tuple[str, str]
    wins: tuple[int, int]
    shared: int

    @property
    def played(self) -> int:
        return sum(self.wins) + self.shared


class Partnership(NamedTuple):
    """Two players' results on one side, in one of the games."""

    game: str
    names: tuple[str, str]
    wins: int
    played: int


def result_of(match: Match) -> Result | None:
    """None while the game goes on, and for a fork in which nobody has moved."""
    outcome = match.outcome
    if outcome is None or len(match.log.moves) == match.log.inherited:
        return None
    scores = match.engine.scores(match.state)
    teams = {seat: min(team) for team in match.engine.teams if len(team) > 1 for seat in team}
    if outcome.together or (match.rules.cooperative and not outcome.winners):
        teams = dict.fromkeys(range(len(match.players)), 0)
    seats = tuple(
        Seat(
            name=player.name,
            score=scores[seat],
            won=seat in outcome.winners,
            bot=player.bot is not None,
            rival=slug(player.rival),
            team=teams.get(seat),
        )
        for seat, player in enumerate(match.players)
    )
    return Result(format=1, id=match.id, game=match.game.key, rules=match.rules.name, seats=seats)


class Results:
    """A result that the record cannot take waits among the saves, and is added when it can be."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.path = home.record
        self._waiting_room = home.saves / "unrecorded"

    def add(self, result: Result) -> None:
        """Raises `SaveError`. Lines that this version cannot read are kept as they are."""
        finished = {"finished": datetime.now(UTC).isoformat(timespec="seconds")}
        data = result.model_dump(exclude_defaults=True) | finished
        line = json.dumps(data, ensure_ascii=False).encode()
        try:
            self._append([line])
        except (OSError, ValueError) as error:
            with suppress(OSError):
                self._waiting_room.mkdir(parents=True, exist_ok=True)
                files.write_bytes(self._waiting_room / f"{result.id}{self.path.suffix}", line)
            raise SaveError(
                f"The result could not be added to {self.home.show(self.path)}: {files.why(error)}."
            ) from None

    def catch_up(self) -> None:
        """Add the results that are waiting, if the record can take them now."""
        if self._waiting():
            with suppress(OSError, ValueError):
                self._append([])

    def all(self) -> list[Result]:
        """One result a game: the last, if it was finished again. Raises `SaveError`."""
        self.catch_up()
        try:
            recorded = _lines_in(self.path)
        except (OSError, ValueError) as error:
            shown = self.home.show(self.path)
            raise SaveError(f"{shown} cannot be read: {files.why(error)}.") from None
        copied = _lines_in_all(files.conflict_copies(self.path))
        lines = [*copied, *recorded, *_lines_in_all(self._waiting())]
        return list({result.id: result for result in _results(lines)}.values())

    def _waiting(self) -> list[Path]:
        found = files_in(self._waiting_room, self.path.suffix)
        with suppress(OSError):  # another window has just recorded one
            found.sort(key=lambda item: item.stat().st_mtime)
        return [Path(item.path) for item in found]

    def _append(self, new: list[bytes]) -> None:
        with writing_alone(self.home.locks / "record.lock"):
            lines, waiting = _lines_in(self.path), self._waiting()
            for line in [*(line for path in waiting for line in _lines_in(path)), *new]:
                for result in _results([line]):
                    same_game = (old for old in lines if result.id.encode() in old)
                    if result not in list(_results(same_game))[-1:]:
                        lines.append(line)
            files.write_bytes(self.path, b"".join(line + b"\n" for line in lines))
            for path in waiting:
                path.unlink(missing_ok=True)


def _lines_in(path: Path) -> list[bytes]:
    try:
        return [line for line in files.read_bytes(path, MAX_BYTES).split(b"\n") if line]
    except FileNotFoundError:
        return []


def _lines_in_all(paths: Iterable[Path]) -> Iterator[bytes]:
    for path in paths:
        with suppress(OSError, ValueError):
            yield from _lines_in(path)


def _results(lines: Iterable[bytes]) -> Iterator[Result]:
    for line in lines:
        with suppress(ValueError):  # a damaged or newer line costs only its own game
            yield Result.model_validate(files.parse_json(line))


def head_to_head(results: Iterable[Result]) -> list[HeadToHead]:
    """Each pair who have met, the most played first. A third player's win counts for neither."""
    pairs = []
    for game, names, tally in _pairs(results, as_opponents=True):
        wins = tally[True, False], tally[False, True]
        if wins[1] > wins[0]:
            names, wins = names[::-1], wins[::-1]
        pairs.append(HeadToHead(game, names, wins, tally[True, True]))
    pairs = [pair for pair in pairs if pair.played]
    return sorted(pairs, key=lambda pair: (-pair.played, pair.names, pair.game))


def partnerships(results: Iterable[Result]) -> list[Partnership]:
    """Each pair who have been on one side, the most played first."""
    pairs = (
        Partnership(game, names, tally[True, True], tally.total())
        for game, names, tally in _pairs(results, as_opponents=False)
    )
    return sorted(pairs, key=lambda pair: (-pair.played, pair.names, pair.game))


def _pairs(
    results: Iterable[Result], as_opponents: bool
) -> Iterator[tuple[str, tuple[str, str], Counter[tuple[bool, bool]]]]:
    """For each game and pair of names, how often each of the two won and lost."""
    spelling: dict[str, str] = {}
    tallies: defaultdict[tuple[str, str, str], Counter[tuple[bool, bool]]] = defaultdict(Counter)
    for result in results:
        spelling.update({fold(seat.name): seat.name for seat in result.seats})
        seats = sorted(result.seats, key=lambda seat: fold(seat.name))
        for first, second in combinations(seats, 2):
            if first.opposes(second) == as_opponents:
                tallies[result.game, fold(first.name), fold(second.name)][
                    first.won, second.won
                ] += 1
    for (game, one, other), tally in tallies.items():
        yield game, (spelling[one], spelling[other]), tally
