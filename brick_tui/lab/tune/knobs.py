"""The settings that a search may change, and the values that each may take.

All of it is read from the rules' own declarations, so a new option needs nothing here.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from math import gcd, log
from statistics import fmean
from typing import Any, NamedTuple

from brick_tui.core.errors import SetupError
from brick_tui.core.spelling import closest, did_you_mean
from brick_tui.core.text import quote
from brick_tui.lab.catalogue import PLAYERS, TEAMS, TURN_ORDER
from brick_tui.lab.trial import Trial
from brick_tui.lab.tune.goals import Goal
from brick_tui.rulesets.outline import Kind, Setting, tunable_settings
from brick_tui.rulesets.values import within
from brick_tui.twists import Amount, Change, read_effect

SEAT, HEAD_START = "seat", "head_start"
_NEW_RULE = 0.7  # the distance of a switch or a choice: as far as doubling a number
_NEW_DIE = 3.0  # added to a die's distance, since someone has to make it
_ORDINARY_DICE = [list(range(1, sides + 1)) for sides in (4, 6, 8)]
_SHORT_RANGE = 12
_GROWTH = 1.12


class Ray(NamedTuple):
    """Values for one setting, each further than the last from where it stands."""

    key: str
    values: list[Any]
    probe: int = 0
    """The index of a value that is far enough to show an effect."""


class Knob(NamedTuple):
    setting: Setting
    start: Any
    """Its value in the rules being tuned."""
    scale: int
    """What counts as a little of it: 1 block, say, but 50 gold."""
    bounds: tuple[int, int] | None = None
    """Of a number, or of the numbers in a list, if the user gave any."""
    die: Sequence[int] = ()
    """For the faces on which a twist works, that twist's die."""

    @property
    def key(self) -> str:
        return self.setting.key

    def rays(self, value: Any) -> list[Ray]:
        """The ways to go from a value."""
        match self.setting.kind:
            case Kind.NUMBER:
                rays = [self._number_ray(value, way) for way in (1, -1)]
            case Kind.SWITCH:
                rays = [Ray(self.key, [not value])]
            case Kind.CHOICE:
                rays = [Ray(self.key, [each]) for each in self.setting.choices if each != value]
            case _ if self.setting.name == "do":
                rays = [Ray(self.key, each) for each in _other_amounts(value)]
            case _ if self.die:
                spare = sorted({*self.die} - {*value}, reverse=True)
                more = [sorted([*value, *spare[: n + 1]]) for n in range(len(spare))]
                fewer = [value[n:] for n in range(1, len(value))]
                rays = [Ray(self.key, more), Ray(self.key, fewer)]
            case _ if self._is_die(value):
                rays = [self._die_ray(value, way) for way in (1, -1)]
            case Kind.LIST | Kind.FACES:
                rays = [Ray(self.key, [each]) for each in self._lists_near(value) if each != value]
            case _:
                rays = []
        return [ray for ray in rays if ray.values]

    def towards(self, value: Any) -> Ray:
        """The way from its start to this value."""
        is_number = self.setting.kind is Kind.NUMBER
        on_the_way = [
            each
            for ray in self.rays(self.start)
            if (
                (ray.values[0] > self.start) == (value > self.start)
                if is_number
                else value in ray.values
            )
            for each in ray.values
            if self.distance(each) < self.distance(value)
        ]
        return Ray(self.key, [*on_the_way, value])

    def distance(self, value: Any) -> float:
        if self.setting.kind is Kind.NUMBER:
            return abs(log((value + self.scale) / (self.start + self.scale)))
        if self._is_die(self.start) and self._is_die(value):
            now, before = (fmean(_numbers(faces)) + 1 for faces in (value, self.start))
            return _NEW_DIE + abs(log(now / before))
        return _NEW_RULE

    def needs_odd_die(self, value: Any) -> bool:
        """Whether players with real bricks would have to make a die for this value."""
        return self._is_die(value) and sorted(value, key=str) not in _ORDINARY_DICE

    def _is_die(self, value: Any) -> bool:
        """Rather than a list of the faces on which something happens."""
        is_faces = self.setting.kind is Kind.FACES and self.setting.name.endswith("_faces")
        return is_faces and bool(_numbers(value))

    def _number_ray(self, value: int, way: int) -> Ray:
        reach = max(3 * value, 24 * self.scale)
        least, most = self.setting.limits
        low, high = self.bounds or (max(least, value - reach), min(most, value + reach))
        near, far = (max(low, value + 1), high) if way > 0 else (min(high, value - 1), low)
        if not low <= near <= high:
            return Ray(self.key, [])
        unit = max(1, self.scale // 5) if high - low > _SHORT_RANGE else 1
        stepped = (value + way * unit * steps for steps in _steps(abs(far - value) // unit))
        ends = [end for end in (low, high) if self.bounds and (end - value) * way > 0]
        values = sorted({*(v for v in stepped if low <= v <= high), *ends}, reverse=way < 0)
        stride = max(0.6 * value, 2 * self.scale) if way > 0 else 0.45 * value
        gaps = [abs(abs(each - value) - stride) for each in values]
        return Ray(self.key, values, gaps.index(min(gaps)) if gaps else 0)

    def _die_ray(self, faces: Sequence[Any], way: int) -> Ray:
        """One pip at a time, on each face in turn."""
        low, high = self.bounds or number_limits(self.setting) or (0, 0)
        places = [place for place, face in enumerate(faces) if isinstance(face, int)]
        places.sort(key=lambda place: -way * faces[place])
        die, values = list(faces), []
        for place in places * 4:
            if low <= die[place] + way <= high:
                die[place] += way
                values.append(list(die))
        return Ray(self.key, values, min(len(places), len(values)) - 1)

    def _lists_near(self, items: list[Any]) -> Iterator[list[Any]]:
        """With one item more or less, or the last one changed. An empty list tries its example."""
        limits, example = self.bounds or number_limits(self.setting), self.setting.example
        known: Sequence[Any] = self.setting.item.choices
        if limits and limits[1] - limits[0] < _SHORT_RANGE:
            known = list(range(limits[0], limits[1] + 1))[: None if self.bounds else 4]
        elif limits:
            known = [n for n in dict.fromkeys(_numbers(example)) if limits[0] <= n <= limits[1]]
        if not known:
            return
        if not items and not self.bounds and len(example) > 1:
            yield list(example)
        if items or not self._is_die(example) or self.bounds:
            yield from ([*items, item] for item in known if limits or item not in items)
        if items:
            yield items[:-1]
            yield from ([*items[:-1], item] for item in known if limits or item not in items)


def _other_amounts(effects: str | list[str]) -> Iterator[list[list[str]]]:
    """For each effect with a plain number, the effects with ever more of it, and ever less."""
    lines = [effects] if isinstance(effects, str) else effects
    for place, effect in enumerate(map(read_effect, lines)):
        if isinstance(effect, Change) and (amount := str(effect.amount)).isdecimal():
            now, step = int(amount), max(1, int(amount) // 5)
            for amounts in (range(now + step, 3 * now + 1, step), range(now - step, 0, -step)):
                changed = (str(effect._replace(amount=Amount(each))) for each in amounts)
                yield [[*lines[:place], line, *lines[place + 1 :]] for line in changed]


def _steps(most: int) -> Iterator[int]:
    """Every number at first, and then ever fewer."""
    step = 1
    while step <= most:
        yield step
        step = max(step + 1, int(step * _GROWTH))


def _numbers(items: Sequence[Any]) -> list[int]:
    return [item for item in items if isinstance(item, int)]


def number_limits(setting: Setting) -> tuple[int, int] | None:
    """Of a number, or of the numbers in a list."""
    schema = setting.item.schema or setting.schema
    sides = (side for side in schema.get("anyOf", [schema]) if "maximum" in side)
    return next(((side["minimum"], side["maximum"]) for side in sides), None)


def all_knobs(trial: Trial) -> dict[str, Knob]:
    settings = tunable_settings(trial.rules)
    absent = [f"{SEAT}.{seat}" for seat in range(len(trial.players) + 1, trial.rules.seats.stop)]
    dice = {
        f"{key.removesuffix('.die')}.needs": faces
        for key, (setting, faces) in settings.items()
        if setting.name == "die"
    }
    knobs = (
        Knob(setting, value, _scale(setting, settings), die=dice.get(key, ()))
        for key, (setting, value) in settings.items()
        if not any(within(key, table) for table in absent)
    )
    return {knob.key: knob for knob in knobs if knob.rays(knob.start)}


def _scale(setting: Setting, settings: Mapping[str, tuple[Setting, Any]]) -> int:
    """Numbers with the same upper limit count the same thing, and show how finely it is counted."""
    kin = {
        value
        for other, value in settings.values()
        if other.kind is setting.kind is Kind.NUMBER and other.limits[1] == setting.limits[1]
    } - {0}
    return gcd(*kin) if len(kin) > 2 else 1


def usual_knobs(trial: Trial, goals: Sequence[Goal], fixed: Collection[str] = ()) -> list[Knob]:
    """Favouring a seat would make most goals easy, so it is only done for goals about a seat."""
    sections = {goal.gauge.section for goal in goals}
    may_favour = bool(sections & {PLAYERS, TEAMS}) or (
        trial.first is not None and TURN_ORDER in sections
    )

    def is_usual(knob: Knob) -> bool:
        if knob.key.startswith(("twists.", "cards.", "counters.")):  # its numbers, not its idea
            return knob.setting.kind is Kind.NUMBER or knob.setting.name in ("needs", "do")
        if within(knob.key, SEAT) or within(knob.key, HEAD_START):
            return may_favour
        return not knob.setting.follows

    return [knob for knob in all_knobs(trial).values() if knob.key not in fixed and is_usual(knob)]


def read_knobs(texts: Sequence[str], trial: Trial) -> list[Knob]:
    """Each is KEY, KEY=LOW..HIGH or a whole table. Raises `SetupError`."""
    knobs, chosen = all_knobs(trial), {}
    for text in texts:
        key, equals, span = (part.strip() for part in text.partition("="))
        if not (found := [knob for knob in knobs.values() if within(knob.key, key)]):
            raise SetupError(_why_not(key, knobs, trial))
        for knob in found:
            chosen[knob.key] = knob._replace(bounds=_bounds(knob, span)) if equals else knob
    return list(chosen.values())


def _why_not(key: str, knobs: Mapping[str, Knob], trial: Trial) -> str:
    if key in tunable_settings(trial.rules):
        return (
            f"{key} cannot be varied for these players. Vary numbers, switches, choices and "
            "dice, and try other changes with: brick-tui compare"
        )
    close = did_you_mean(closest(key, knobs))
    advice = close or " Leave out --vary to have settings chosen for you."
    return f"{trial.rules.name} has no setting {quote(key)} to vary.{advice}"


def _bounds(knob: Knob, span: str) -> tuple[int, int]:
    if not (limits := number_limits(knob.setting)):
        raise SetupError(f"{knob.key} is not a number, so it takes no range. Give the key alone.")
    least, most = limits
    ends = re.fullmatch(r"(\d{1,12})?\s*\.\.\s*(\d{1,12})?", span)
    low, high = (int(ends[1] or least), int(ends[2] or most)) if ends else (1, 0)
    if not least <= low <= high <= most:
        raise SetupError(
            f"{quote(span)} is no range for {knob.key}. Give whole numbers from {least} to {most}, "
            f"the lower first, like {knob.key}={least}..{min(most, least + 12)}."
        )
    return low, high
