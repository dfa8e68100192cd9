"""One game between bots, which can be put down at any move and taken up in another process."""

from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from math import inf
from random import Random
from time import monotonic
from typing import Any

from brick_tui.core.dice import DiceStream
from brick_tui.core.engine import NOBODY, Engine, Outcome
from brick_tui.core.game import Strategy
from brick_tui.core.measures import Measures
from brick_tui.games import GAMES
from brick_tui.twists import twists_of

_MOVES_A_TURN = 1000  # on average, past which twists are taken to have stopped the turns coming


def measures_of(engine: Engine[Any]) -> Measures:
    return GAMES[engine.rules.game].measures


def derive_seed(*parts: object) -> int:
    return int.from_bytes(sha256(":".join(map(str, parts)).encode()).digest()[:16])


class Playout:
    def __init__(
        self,
        engine: Engine[Any],
        bots: Sequence[Strategy],
        seed: int,
        max_turns: int,
        weighs_choices: bool = False,
    ) -> None:
        self.engine = engine
        self.bots = bots
        self.max_turns = max_turns
        self.weighs_choices = weighs_choices
        self.dice = DiceStream(seed, range(engine.seats))
        self.random = Random(derive_seed(seed, "bots"))
        self.state = engine.start()
        self.turns: list[Any] = []
        """The state at the start of each turn."""
        self.choices: list[str] = []
        self.movers: set[int] = set()
        """The seats that have had a turn or a choice."""
        self.real_choices = 0
        """The prompts that had different outcomes, if `weighs_choices`."""
        self.rolls = 0
        self.dice_lost = 0
        self.bans = Counter[str]()
        """By twist, the times that it took a move away."""
        self._previous: Any = None
        self._is_done = False

    @property
    def moves(self) -> int:
        return self.rolls + len(self.choices)

    @property
    def verbs(self) -> Counter[str]:
        return Counter([move.partition(" ")[0] for move in self.choices])

    @property
    def outcome(self) -> Outcome | None:
        return self.engine.outcome(self.state)

    @property
    def winners(self) -> list[int]:
        """Empty for an unfinished game, too."""
        return outcome.winners if (outcome := self.outcome) else []

    def play(self, deadline: float = inf) -> bool:
        """Play to the end or the turn limit. False if `monotonic()` reaches the deadline first."""
        self._is_done = self._is_done or self._play_on(deadline)
        return self._is_done

    def _play_on(self, deadline: float) -> bool:
        engine, state, turns = self.engine, self.state, self.turns
        measures, is_timed = measures_of(engine), deadline < inf
        has_bans = bool(twists_of(engine).bans)
        while state.seat != NOBODY:
            if has_bans and not state.memory.waiting:
                self.bans.update(measures.bans_in_force(engine, state))
            if dice := engine.dice_due(state):
                if measures.starts_turn(state):
                    self._end_turn(measures)
                    if len(turns) == self.max_turns:
                        return True
                    turns.append(state)
                    self.movers.add(state.seat)
                self.rolls += 1
                after = engine.roll(state, self.dice.roll(state.seat, dice))
            else:
                if self.weighs_choices:
                    self.real_choices += measures.offers_choice(engine, state)
                move = self.bots[state.seat](engine, state, self.random)
                self.choices.append(move)
                self.movers.add(state.seat)
                after = engine.choose(state, move)
            self._previous, self.state, state = state, after, after
            if engine.twisted and self.moves > _MOVES_A_TURN * (len(turns) + 1):
                return True
            if is_timed and monotonic() > deadline:
                return False
        self._end_turn(measures)
        return True

    def _end_turn(self, measures: Measures) -> None:
        if self.turns and measures.loses_dice(self.engine):
            self.dice_lost += measures.dice_lost(self.engine, self._previous, self.state)
