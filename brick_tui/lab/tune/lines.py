"""Guessing, from the values of a setting that have been played, which value to play next."""

from brick_tui.lab.tune.candidates import ONE_SETTING, Candidate, Changes, Judge, Reading, Readings
from brick_tui.lab.tune.knobs import Ray
from brick_tui.lab.tune.space import Space

_MOST_GUESSES = 24


class Line:
    """A ray from an anchor, with straight lines between what has been measured on it."""

    def __init__(self, space: Space, judge: Judge, anchor: Candidate, ray: Ray) -> None:
        self.space = space
        self.judge = judge
        self.anchor = anchor
        self.changes = [space.moved(anchor, {ray.key: value}) for value in ray.values]

    def _points(self) -> list[tuple[int, Candidate]]:
        played = enumerate(map(self.space.known, self.changes))
        return [(-1, self.anchor), *((at, each) for at, each in played if each and each.heats)]

    @property
    def candidates(self) -> list[Candidate]:
        return [candidate for _, candidate in self._points()[1:]]

    def promise(self, doubt: float) -> float:
        """The best score up to the furthest value played, so that overshooting is no fault."""
        points = self._points()
        last = points[-1][0]
        places = range(last, -1, -(last // _MOST_GUESSES + 1))
        return min(self._guess(points, at, doubt) for at in places)

    def next_changes(self) -> list[Changes]:
        """The value that looks best or, once that is played, those on each side of it."""
        points, space = self._points(), self.space
        if len(points) < 2:
            return []
        furthest = min(len(self.changes), 2 * points[-1][0] + 2)
        playable = [
            at
            for at, changes in enumerate(self.changes[:furthest])
            if space.known(changes) or not space.is_checked(changes)
        ]
        best = min(playable, key=lambda at: self._guess(points, at, 0))
        played = dict(points)
        places = [best - 1, best + 1] if best in played else [best]
        return [self.changes[at] for at in places if at in playable and at not in played]

    def _guess(self, points: list[tuple[int, Candidate]], at: int, doubt: float) -> float:
        after = next((n for n, (place, _) in enumerate(points) if place >= at), len(points) - 1)
        (start, one), (end, two) = points[after - 1], points[after]
        if at == end:
            return self.judge.score(two, doubt)
        way = (at - start) / (end - start)
        near, far = self.judge.size(one), self.judge.size(two)
        near += ONE_SETTING * (len(two.changes) - len(one.changes))  # however little it is changed
        readings = _between(one.readings, two.readings, way)
        return self.judge.weigh(readings, near + way * (far - near), doubt)


def _between(one: Readings, two: Readings, way: float) -> Readings:
    return [
        Reading(max(0.0, a.value + way * (b.value - a.value)), max(a.error, b.error), b.margin)
        if a and b
        else b
        for a, b in zip(one, two, strict=True)
    ]
