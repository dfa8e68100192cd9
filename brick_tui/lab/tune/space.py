"""The candidates of one search: each is checked once, and keeps its games."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from brick_tui.core.errors import RulesetError
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES
from brick_tui.lab.study import Study
from brick_tui.lab.tune.candidates import Candidate, Changes
from brick_tui.lab.tune.knobs import Knob, Ray
from brick_tui.lab.work import each, part
from brick_tui.rulesets import with_settings

_MOST_TRIES = 16


class Space:
    def __init__(self, base: Candidate, knobs: Sequence[Knob], avoids_warnings: bool) -> None:
        self.base = base
        self.knobs = {knob.key: knob for knob in knobs}
        self.avoids_warnings = avoids_warnings
        self.set_aside: set[str] = set()
        """The settings that are no longer varied."""
        self._known: dict[str, Candidate | None] = {_name({}): base}

    @property
    def tried(self) -> list[Candidate]:
        return [candidate for candidate in self._known.values() if candidate and candidate.heats]

    def rays(self, anchor: Candidate) -> list[Ray]:
        return [
            ray
            for key, knob in self.knobs.items()
            if key not in self.set_aside
            for ray in knob.rays(anchor.changes.get(key, knob.start))
        ]

    def moved(self, anchor: Candidate, values: Changes) -> Changes:
        changes = anchor.changes | values
        return {key: value for key, value in changes.items() if value != self.knobs[key].start}

    def _candidate(self, changes: Changes, rules: Rules) -> Candidate:
        moves = [(self.knobs[key], value) for key, value in changes.items()]
        distance = sum(knob.distance(value) for knob, value in moves)
        odd_dice = sum(knob.needs_odd_die(value) for knob, value in moves)
        return Candidate(changes, replace(self.base.trial, rules=rules), distance, odd_dice)

    def is_checked(self, changes: Changes) -> bool:
        return _name(changes) in self._known

    def known(self, changes: Changes) -> Candidate | None:
        return self._known.get(_name(changes))

    def check(self, wanted: Sequence[Changes], done: float) -> Study[list[Candidate]]:
        """Those of these changes that can be played, each once."""
        trial = self.base.trial
        new = list({_name(c): c for c in wanted if not self.is_checked(c)}.values())
        attempt = partial(_playable, trial.rules, len(trial.players), self.avoids_warnings)
        results = yield from part(each(attempt, new, 50), done, done)
        for changes, rules in zip(new, results, strict=True):
            self._known[_name(changes)] = self._candidate(changes, rules) if rules else None
        return list(dict.fromkeys(filter(None, map(self.known, wanted))))

    def probe(
        self, anchor: Candidate, rays: Sequence[Ray], done: float
    ) -> Study[dict[Candidate, Ray]]:
        """On each ray, the playable value that is nearest to its probe."""
        found: dict[Candidate, Ray] = {}
        waiting = list(rays)
        for attempt in range(_MOST_TRIES):
            waiting = [ray for ray in waiting if attempt < len(ray.values)]
            wanted = [self.moved(anchor, {ray.key: _nth_nearest(ray, attempt)}) for ray in waiting]
            yield from self.check(wanted, done)
            pairs = list(zip(map(self.known, wanted), waiting, strict=True))
            found |= {candidate: ray for candidate, ray in pairs if candidate}
            waiting = [ray for candidate, ray in pairs if not candidate]
        return found


def _nth_nearest(ray: Ray, nth: int) -> object:
    return ray.values[sorted(range(len(ray.values)), key=lambda at: abs(at - ray.probe))[nth]]


def _name(changes: Changes) -> str:
    return repr(sorted(changes.items()))


@lru_cache(maxsize=8)
def _count_warnings(rules: Rules) -> int:
    return len([*GAMES[rules.game].warnings(rules)])


def _playable(base: Rules, seats: int, avoids_warnings: bool, changes: Changes) -> Rules | None:
    try:
        rules = with_settings(base, changes)
    except RulesetError:
        return None
    is_odd = avoids_warnings and _count_warnings(rules) > _count_warnings(base)
    return rules if seats in rules.seats and not is_odd else None
