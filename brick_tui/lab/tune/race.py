"""Racing candidates on shared dice, so that games go to those that could still be the answer."""

from collections.abc import Callable, Sequence
from math import inf, log2

from brick_tui.lab.study import Order, Stage, Study
from brick_tui.lab.tune.candidates import ENOUGH, SURE, Candidate, Judge, Readings

Score = Callable[[Candidate, float], float]
"""From a candidate and a doubt, as `Judge.score`."""

FIRST_HEAT = 12  # games. Each later heat doubles a candidate's games.
_DOUBT = 2.0
_SHARED = 0.7  # of the luck in a game, about so much is the same under a small change
_RARE = 0.1  # but a rarer thing seldom happens in the same games


class Track:
    """Work is counted in moves, not seconds, so a search goes the same way on any machine."""

    def __init__(self, judge: Judge, share: float) -> None:
        self.judge = judge
        self.share = share
        """Of the whole study's progress."""
        self.anchor = judge.base
        """What the candidates are changes of."""
        self.budget = inf
        self.spent = 0.0
        self.games = 0
        self.most_heats = 1 + max(1, round(log2(3 * judge.games / FIRST_HEAT)))

    @property
    def left(self) -> float:
        return self.budget - self.spent

    @property
    def done(self) -> float:
        return self.share * min(1.0, self.spent / self.budget)

    def run_heat(self, candidates: Sequence[Candidate]) -> Study[None]:
        """The next heat of each."""
        if not candidates:
            return
        orders = [Order(each.trial, _next_games(each)) for each in candidates]
        expected = self.spent + sum(map(self._next_cost, candidates))
        end = self.share * min(1.0, expected / self.budget)
        tallies = yield Stage(orders, self.done, end)
        for candidate, tally in zip(candidates, tallies, strict=True):
            self.spent += tally.moves + tally.side_moves
            self.games += tally.games
            candidate.tally.merge(tally)
            self.judge.assess(candidate)
            values = [reading.value if reading else None for reading in candidate.readings]
            candidate.history.append((candidate.tally.moves, values))
            candidate.readings = self._without_shared_luck(candidate)

    def _without_shared_luck(self, candidate: Candidate) -> Readings:
        """The anchor has played these dice and more, which shows how much they flatter a share."""
        anchor, heat = self.anchor, candidate.heats - 1
        if anchor.heats <= candidate.heats:
            return candidate.readings
        readings = list(candidate.readings)
        for index, (goal, reading) in enumerate(zip(self.judge.goals, readings, strict=True)):
            then, truth = anchor.history[heat][1][index], anchor.history[-1][1][index]
            if reading and goal.gauge.is_percentage and then is not None and truth is not None:
                luck = _SHARED * (then - truth) * (_RARE < truth < 1 - _RARE)
                readings[index] = reading._replace(value=min(1.0, max(0.0, reading.value - luck)))
        return readings

    def _next_cost(self, candidate: Candidate) -> float:
        return len(_next_games(candidate)) * (candidate.cost or self.judge.base.cost)

    def race(
        self,
        field: Sequence[Candidate],
        keep: int,
        allowance: float,
        score: Score,
        is_idle: Callable[[Candidate], bool] = lambda candidate: False,
    ) -> Study[list[Candidate]]:
        """The best few, by successive halving. Those that are clearly beaten leave at once."""
        stop, running = self.spent + allowance, list(field)
        for heats in range(1, self.most_heats + 1):
            yield from self.run_heat([each for each in running if each.heats < heats])
            running = sorted((c for c in running if not is_idle(c)), key=lambda c: score(c, 0))
            if len(running) <= keep:
                break
            bar = sorted(score(each, _DOUBT) for each in running)[keep - 1]
            running = [each for each in running if score(each, -_DOUBT) <= bar]
            affordable = self._affordable(running, heats, keep, stop - self.spent)
            if len(affordable) <= keep:
                break
            running = affordable
        return running[:keep]

    def _affordable(
        self, ranked: Sequence[Candidate], heats: int, keep: int, allowance: float
    ) -> list[Candidate]:
        """As many as can run the next heat, and leave as much for each halving still to come."""
        chosen: list[Candidate] = []
        cost = 0.0
        for candidate in ranked:
            more = self._next_cost(candidate) if candidate.heats == heats else 0
            if (cost + more) * max(1.0, log2((len(chosen) + 1) / keep)) <= allowance:
                chosen.append(candidate)
                cost += more
            elif len(chosen) < keep:
                break
        return chosen

    def settle(
        self, field: Sequence[Candidate], allowance: float, reserves: Sequence[Candidate] = ()
    ) -> Study[None]:
        """Race, and then play whichever leads until there is no doubt left that games can lift.

        Reserves left an earlier race, perhaps by bad luck. They play on only if they lead.
        """
        judge, stop = self.judge, self.spent + allowance
        yield from self.race(field, 2, allowance / 2, judge.score)
        scores = {each: judge.score(each) for each in (*field, *reserves)}
        while True:
            leader = min(scores, key=scores.__getitem__)
            # One that seems to meet the goals is worth whatever work is left.
            spare = self.left if judge.is_inside(leader.readings) else stop - self.spent
            if self._is_known(leader) or self._next_cost(leader) > spare:
                return
            yield from self.run_heat([leader])
            scores[leader] = judge.score(leader)

    def _is_known(self, candidate: Candidate) -> bool:
        judge = self.judge
        is_out = not judge.is_inside(candidate.readings, -SURE)
        has_games = candidate.tally.games >= judge.games / 3
        has_run_all = candidate.heats >= self.most_heats
        return judge.is_sure(candidate) or (is_out and has_games) or has_run_all

    def measure(self, candidate: Candidate) -> Study[None]:
        """Play it about as much as the final check will, and on while it is in doubt."""
        while candidate.tally.games < ENOUGH * self.judge.games or not self._is_known(candidate):
            yield from self.run_heat([candidate])


def _next_games(candidate: Candidate) -> range:
    heats = candidate.heats
    return range(FIRST_HEAT << heats - 1 if heats else 0, FIRST_HEAT << heats)
