"""The record of finished games, which outlives their saves, and who has beaten whom."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import combinations
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from brick_tui.core import files
from brick_tui.core.errors import SaveError
from brick_tui.core.players import MAX_SEATS, slug
from brick_tui.core.text import clean, fold
from brick_tui.match import Match
from brick_tui.storage.home import Home
from brick_tui.storage.locks import writing_alone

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
    """The same for partners, and None in a game without teams."""

    def opposes(self, other: "Seat") -> bool:
        return self is not other and (self.team is None or self.team != other.team)


class Result(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    format: Literal[1]
    id: str
    game: Words
    rules: Words
    seats: tuple[Seat, ...] = Field(max_length=MAX_SEATS)


class HeadToHead(NamedTuple):
    """Two players' results in one of the games. The one with more wins is first."""

    game: str
    names: tuple[str, str]
    wins: tuple[int, int]
    shared: int

    @property
    def played(self) -> int:
        return sum(self.wins) + self.shared


def result_of(match: Match) -> Result | None:
    """None while the game goes on, and for a fork in which nobody has moved."""
    outcome = match.outcome
    if outcome is None or len(match.log.moves) == match.log.inherited:
        return None
    scores = match.engine.scores(match.state)
    teams = {seat: min(team) for team in match.engine.teams if len(team) > 1 for seat in team}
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
    def __init__(self, home: Home) -> None:
        self.home = home
        self.path = home.record

    def add(self, result: Result) -> None:
        """Raises `SaveError`. Lines that this version cannot read are kept as they are."""
        finished = datetime.now(UTC).isoformat(timespec="seconds")
        line = json.dumps(
            result.model_dump(exclude_defaults=True) | {"finished": finished}, ensure_ascii=False
        )
        try:
            with writing_alone(self.home.locks / "record.lock"):
                files.write_text(self.path, f"{self._text().rstrip()}\n{line}\n".lstrip())
        except (OSError, ValueError) as error:
            raise SaveError(
                f"The result could not be added to {self.home.show(self.path)}: {files.why(error)}."
            ) from None

    def all(self) -> list[Result]:
        """One result a game: the last, if it was finished again. Raises `SaveError`."""
        try:
            text = self._text()
        except (OSError, ValueError) as error:
            shown = self.home.show(self.path)
            raise SaveError(f"{shown} cannot be read: {files.why(error)}.") from None
        return list({result.id: result for result in _read_lines(text)}.values())

    def _text(self) -> str:
        try:
            return files.read_text(self.path, MAX_BYTES)
        except FileNotFoundError:
            return ""


def _read_lines(text: str) -> Iterator[Result]:
    for line in filter(None, text.split("\n")):
        with suppress(ValidationError):  # a damaged or newer line costs only its own game
            yield Result.model_validate_json(line)


def head_to_head(results: Iterable[Result]) -> list[HeadToHead]:
    """Each pair who have met, the most played first. A third player's win counts for neither."""
    spelling: dict[str, str] = {}
    tallies: dict[tuple[str, str, str], Counter[tuple[bool, bool]]] = {}
    for result in results:
        spelling.update({fold(seat.name): seat.name for seat in result.seats})
        seats = sorted(result.seats, key=lambda seat: fold(seat.name))
        for first, second in combinations(seats, 2):
            if (first.won or second.won) and first.opposes(second):
                pair = result.game, fold(first.name), fold(second.name)
                tallies.setdefault(pair, Counter())[first.won, second.won] += 1
    pairs = []
    for (game, one, other), tally in tallies.items():
        names, wins = (spelling[one], spelling[other]), (tally[True, False], tally[False, True])
        if wins[1] > wins[0]:
            names, wins = names[::-1], wins[::-1]
        pairs.append(HeadToHead(game, names, wins, tally[True, True]))
    return sorted(pairs, key=lambda pair: (-pair.played, pair.names, pair.game))
