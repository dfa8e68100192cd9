"""All that a save holds: the log, who played, and the game's own notes."""

import secrets
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple, Self

from brick_tui.core.dice import MAX_SEED_DIGITS, DiceStream, new_seed
from brick_tui.core.engine import Engine, Resigned, shared_engine
from brick_tui.core.errors import SetupError
from brick_tui.core.game import Game
from brick_tui.core.notation import AGREE, RESIGN
from brick_tui.core.players import Player, seat_players
from brick_tui.core.rules import Rules
from brick_tui.core.text import listing
from brick_tui.games import GAMES
from brick_tui.match.log import Log, Note, Step


class AdventureStage(NamedTuple):
    """Which stage of which adventure a game is. Both are names to look up, never paths."""

    adventure: str
    stage: str
    seat: int = 0
    """Whose adventure it is."""


class LastPlayed(NamedTuple):
    time: str = ""
    order: int = 0
    """Higher in a game that was played later, whatever the clock said. 0 if it is not known."""
    moves: int = -1
    """How many had been made by then."""


class Record:
    def __init__(self, rules: Rules, players: tuple[Player, ...], log: Log) -> None:
        self.rules = rules
        self.players = players
        self.log = log
        self.engine: Engine[Any] = log.engine
        self.id = secrets.token_hex(8)
        self.title = ""
        self.started = datetime.now(UTC).isoformat(timespec="seconds")
        self.notes: list[Note] = []
        self.adventure: AdventureStage | None = None
        self.last_played = LastPlayed()

    @classmethod
    def begin(
        cls,
        rules: Rules,
        players: Iterable[str | Player],
        seed: int | None,
        first: int,
        clockwise: bool,
        manual_dice: bool,
        streams: Sequence[int] | None = None,
    ) -> Self:
        if not isinstance(rules, Rules):
            raise SetupError('Give rules from load_ruleset, such as load_ruleset("creep").')
        if isinstance(players, str):
            raise SetupError('Give the players as a list, such as ["Red", "Blue"].')
        seated = seat_players(players)
        seats = len(seated)
        if seats not in rules.seats:
            raise SetupError(
                f"{rules.name} is for {listing(rules.seats, 'or')} players, not {seats}."
            )
        if type(first) is not int or first not in range(seats):
            raise SetupError(f"The first player must be one of the {seats} at the table.")
        if seed is None:
            seed = new_seed()
        elif type(seed) is not int or abs(seed) >= 10**MAX_SEED_DIGITS:
            raise SetupError(f"A seed is a whole number of at most {MAX_SEED_DIGITS} digits.")
        engine = shared_engine(GAMES[rules.game].engine, rules, seats, first, bool(clockwise))
        dice = DiceStream(seed, range(seats) if streams is None else streams)
        return cls(rules, seated, Log(engine, dice, bool(manual_dice)))

    @property
    def game(self) -> Game:
        return GAMES[self.rules.game]

    @property
    def state(self) -> Any:
        return self.log.states[-1]

    @property
    def seed(self) -> int:
        return self.log.dice.seed

    @property
    def manual_dice(self) -> bool:
        return self.log.manual_dice

    def note(self, text: str) -> None:
        self.notes.append(Note(len(self.log.earlier) + len(self.log.moves), text))

    def tell(self, step: Step) -> list[str]:
        """What happened in a step, as sentences."""
        told = []
        if step.move == AGREE:  # which the table also plays when its last person resigns
            told = ["The players agree to stop here."]
            people = [seat for seat, player in enumerate(self.players, 1) if not player.bot]
            if people and all(f"{RESIGN} {seat}" in self.log.moves for seat in people):
                told = ["Nobody is left to play but bots, so the game stops here."]
        for event in step.events:
            if isinstance(event, Resigned):
                told.append(f"{self.players[event.seat].name} resigns.")
            elif sentence := self.game.narrate(self.engine, event, self.players):
                told.append(sentence)
        return told

    def verdict(self) -> str:
        """Who won and why, or "" while the game goes on."""
        outcome = self.engine.outcome(self.state)
        if outcome is None:
            return ""
        if not outcome.winners:
            return f"Nobody wins: {outcome.reason}."
        winners = listing(self.players[seat].name for seat in outcome.winners)
        are_partners = outcome.together or any(
            set(outcome.winners) <= set(team) for team in self.engine.teams
        )
        together = "win together" if are_partners else "share the win"
        verb = "wins" if len(outcome.winners) == 1 else together
        return f"{winners} {verb}: {outcome.reason}."

    def _again(self, seed: int | None, first: int, streams: Sequence[int] | None = None) -> Self:
        return self.begin(
            self.rules, self.players, seed, first, self.engine.clockwise, self.manual_dice, streams
        )

    def rematch(self) -> Self:
        """The same table with new dice, and the next player first."""
        return self._again(None, (self.engine.first + 1) % len(self.players))

    @property
    def can_swap_dice(self) -> bool:
        """Real dice cannot be, and nor can the rolls that a fork took from another seed."""
        return not (self.manual_dice or self.log.inherited)

    def swap_dice(self) -> Self:
        """The same game again, with each seat getting the next seat's rolls."""
        streams = self.log.dice.streams
        return self._again(self.seed, self.engine.first, (*streams[1:], streams[0]))

    def fork(self, moves: int) -> Self:
        """A new game, with new dice, that goes on from after the first `moves` of the log."""
        forked = self._again(None, self.engine.first)
        log = forked.log
        log.earlier, log.states = list(self.log.earlier), [self.log.states[0]]
        for move in self.log.moves[:moves]:
            log.append(move)
        log.inherited = len(log.moves)
        forked.note("Forked from another game, with new dice from here on.")
        return forked
