"""A few quick games between bots, since reading twists cannot tell what they will do."""

from collections import Counter
from random import Random
from time import thread_time
from typing import NamedTuple

from brick_tui.bots import levels
from brick_tui.core.engine import NOBODY, shared_engine
from brick_tui.core.rules import Rules
from brick_tui.core.text import count
from brick_tui.games import GAMES
from brick_tui.twists import twists_of

MAX_MOVES = 10_000
_BOT = "easy"
_WHIMS = 0.2  # the share of moves made at random, so that every action gets used


class Tryout(NamedTuple):
    games: int
    unfinished: int
    moves: int
    """The most that an unfinished game had."""
    acts: Counter[str]
    """By key, such as "twists.night"."""

    @property
    def warning(self) -> str:
        if not self.unfinished:
            return ""
        return (
            f"Bots tried {count(self.games, 'game')}, and {self.unfinished} had not ended after "
            f"{self.moves:,} moves. These rules may go on for ever."
        )

    def about(self, key: str) -> str:
        often = self.acts[key] / self.games
        if self.unfinished:
            told = f"{self.unfinished} did not end"
        elif key not in self.acts:
            told = "they all ended"
        elif often >= 1:
            told = f"it acts {'once' if round(often) == 1 else f'{round(often)} times'} a game"
        else:
            told = f"it acted {count(self.acts[key], 'time')} in all" if often else "it never acted"
        return f"tried in {count(self.games, 'game')}: {told}"


def try_out(rules: Rules, games: int, seconds: float) -> Tryout:
    """No game begins after so many seconds of processor time, or lasts longer than that."""
    began, random, bot = thread_time(), Random(0), levels(rules.game)[_BOT]
    seats, acts, stuck, played = rules.seats[0], Counter[str](), [], 0
    while played < games and (not played or thread_time() < began + seconds):
        engine = shared_engine(GAMES[rules.game].engine, rules, seats, played % seats, True)
        state, moves, deadline = engine.start(), 0, thread_time() + seconds
        twists, bans = twists_of(engine), Counter[str]()
        while state.seat != NOBODY and moves < MAX_MOVES and thread_time() < deadline:
            if twists.bans and not state.memory.waiting:
                bans.update(GAMES[rules.game].measures.bans_in_force(engine, state))
            if dice := engine.dice_due(state):
                state = engine.roll(state, [random.choice(die.faces) for die in dice])
            elif random.random() < _WHIMS:
                state = engine.choose(state, engine.random_choice(state, random))
            else:
                state = engine.choose(state, bot(engine, state, random))
            moves += 1
        played += 1
        stuck += [moves] * (state.seat != NOBODY)
        for each in twists.acted(state, bans):
            acts[f"{'cards' if each.is_card else 'twists'}.{each.key}"] += each.times
    return Tryout(played, len(stuck), max(stuck, default=0), acts)
