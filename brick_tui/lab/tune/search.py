"""The search: one setting at a time towards the goals, and then back as far as they allow."""

from collections.abc import Sequence
from itertools import chain, combinations

from brick_tui.lab.study import Study
from brick_tui.lab.tune.candidates import Candidate, Judge
from brick_tui.lab.tune.knobs import Ray
from brick_tui.lab.tune.lines import Line
from brick_tui.lab.tune.race import FIRST_HEAT, Track
from brick_tui.lab.tune.space import Space

_LEADS = 5  # rays that are followed up after each screening
_REFINEMENTS = 4
_MOST_CLIMBS, _MOST_STEPS, _MOST_STALLS = 3, 12, 2
_STEP_SHARE = 0.65  # of the work that is left
_FEW_RAYS = 16
_PAIRED = 8  # changes that are tried two at a time


class Search:
    def __init__(self, space: Space, track: Track) -> None:
        self.space = space
        self.track = track
        self.judge: Judge = track.judge

    def run(self) -> Study[Candidate]:
        """The cleanest and smallest change that meets the goals, or else the nearest."""
        found = [(yield from self._climb())]
        while self.judge.meets(found[-1]) and self.judge.best(found).blemishes:
            if len(found) == _MOST_CLIMBS or self._is_spent():
                break
            self.space.set_aside.update(found[-1].changes)
            found.append((yield from self._climb()))
        self.space.set_aside.clear()
        return self.judge.best(found)

    def _climb(self) -> Study[Candidate]:
        anchor, stalls = self.judge.base, 0
        for steps in range(_MOST_STEPS):
            # However little work is allowed, every setting is tried once.
            if self.judge.meets(anchor) or stalls > _MOST_STALLS or (steps and self._is_spent()):
                break
            best = yield from self._step(anchor, stalls)
            if self.judge.meets(best) or self._is_nearer(best, anchor):
                anchor, stalls = best, 0
            else:
                stalls += 1
        if self.judge.meets(anchor):
            anchor = yield from self._shrink(anchor)
        return anchor

    def _is_spent(self) -> bool:
        """Whether the work left would not even cover a first heat on every ray."""
        base = self.judge.base
        return self.track.left < FIRST_HEAT * base.cost * len(self.space.rays(base))

    def _is_nearer(self, candidate: Candidate, anchor: Candidate) -> bool:
        """By enough to be worth a change, and not by luck."""
        gap, before = self.judge.gap(candidate.readings, 1), self.judge.gap(anchor.readings)
        return gap < before - min(0.05, 0.1 * before)

    def _step(self, anchor: Candidate, stalls: int) -> Study[Candidate]:
        """Screen every ray from the anchor, and follow up the most promising."""
        space, track = self.space, self.track
        track.anchor, allowance = anchor, track.left * _STEP_SHARE
        rays = space.rays(anchor)
        probes = yield from space.probe(anchor, _further(rays, stalls), track.done)
        lines = {each: Line(space, self.judge, anchor, ray) for each, ray in probes.items()}
        pairs = yield from self._pairs(anchor, rays if stalls else [])

        def promise(candidate: Candidate, doubt: float) -> float:
            if candidate in lines:
                return lines[candidate].promise(doubt)
            return self.judge.score(candidate, doubt)

        field = [each for each in dict.fromkeys([*probes, *pairs]) if each is not anchor]
        leads = yield from track.race(
            field, _LEADS, 0.6 * allowance, promise, lambda each: self._is_idle(each, anchor)
        )
        followed = {id(probes[lead].values): lines[lead] for lead in leads if lead in lines}
        reserves = [anchor, *(each for each in field if not self._is_idle(each, anchor))]
        return (yield from self._refine(leads, [*followed.values()], 0.4 * allowance, reserves))

    def _pairs(self, anchor: Candidate, rays: Sequence[Ray]) -> Study[list[Candidate]]:
        """Two settings at once: one may repair what the other spoils, or do nothing without it."""
        played = [
            (move, each)
            for ray in rays
            for move in ({ray.key: value} for value in ray.values)
            if (each := self.space.known(self.space.moved(anchor, move))) and each.heats
        ]
        by_goal = zip(*(self.judge.misses(each.readings, 1) for _, each in played), strict=True)
        rankings = [sorted(range(len(played)), key=misses.__getitem__) for misses in by_goal]
        best_for_each_goal = dict.fromkeys(chain.from_iterable(zip(*rankings, strict=True)))
        moves = [played[index][0] for index in best_for_each_goal][:_PAIRED]
        if len(rays) <= _PAIRED:
            moves += [{ray.key: ray.values[ray.probe]} for ray in rays]
        wanted = [
            self.space.moved(anchor, one | two)
            for one, two in combinations(moves, 2)
            if one.keys() != two.keys()
        ]
        return (yield from self.space.check(wanted, self.track.done))

    def _is_idle(self, candidate: Candidate, anchor: Candidate) -> bool:
        """Whether it changed nothing at all, in games where the anchor missed the goals."""
        heat = min(candidate.heats, anchor.heats) - 1
        _, values = seen = anchor.history[heat]
        pairs = zip(self.judge.goals, values, strict=True)
        has_missed = any(value is None or not goal.holds(value) for goal, value in pairs)
        return has_missed and candidate.history[heat] == seen

    def _refine(
        self,
        field: Sequence[Candidate],
        lines: Sequence[Line],
        allowance: float,
        reserves: Sequence[Candidate] = (),
    ) -> Study[Candidate]:
        """Close in on the best value along each line, racing the new values against the old."""
        track, stop = self.track, self.track.spent + allowance
        for left in range(_REFINEMENTS, 0, -1):
            wanted = [changes for line in lines for changes in line.next_changes()]
            new = yield from self.space.check(wanted, track.done)
            played = [each for line in lines for each in line.candidates]
            field = list(dict.fromkeys([*field, *played, *new]))
            yield from track.settle(field, (stop - track.spent) / (left if wanted else 1), reserves)
            if not wanted:
                break
        return self.judge.best([*field, *reserves])

    def _shrink(self, best: Candidate) -> Study[Candidate]:
        """Undo each change in turn, wholly or in part, and keep what still meets the goals."""
        space, track = self.space, self.track
        keys = list(best.changes)
        for number, key in enumerate(keys):
            if key not in best.changes or track.left <= 0:
                continue
            knob, value = space.knobs[key], best.changes[key]
            rest = yield from space.check([space.moved(best, {key: knob.start})], track.done)
            yield from track.run_heat([each for each in rest if not each.heats])
            lines = [Line(space, self.judge, without, knob.towards(value)) for without in rest]
            allowance = track.left / (len(keys) - number + 1)
            best = yield from self._refine([best, *rest], lines, allowance)
        return best


def _further(rays: Sequence[Ray], stalls: int) -> list[Ray]:
    """After a stall, bolder probes. With few rays there is room to look all along each."""
    parts = _FEW_RAYS // max(1, len(rays)) if stalls else 0
    return [
        ray._replace(probe=min(probe, len(ray.values) - 1))
        for ray in rays
        for probe in (
            ray.probe + stalls * min(6, ray.probe + 2),
            *(len(ray.values) * part // parts for part in range(parts + 1) if parts),
        )
    ]
