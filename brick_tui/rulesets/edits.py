"""A change to what a file states, which can be undone or repeated after other changes."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from brick_tui.rulesets.values import MAP, overlap, within

Stated = dict[str, Any]
"""Values by dotted key."""

_GROUND = "."


class Edit(NamedTuple):
    old: Stated
    new: Stated
    """Both have the same keys. None is a key that is not stated."""

    @classmethod
    def between(cls, before: Stated, after: Stated, inherited: Stated) -> Self:
        keys = [key for key in before | after if not _same(before.get(key), after.get(key))]
        maps = {MAP: inherited.get(MAP)}  # an unstated map is still there to paint on
        old, new = ({key: (maps | each).get(key) for key in keys} for each in (before, after))
        return cls(old, new)

    @property
    def undoing(self) -> "Edit":
        return Edit(self.new, self.old)

    def without(self, tables: Sequence[str]) -> "Edit":
        keys = [key for key in self.new if not within(key, *tables)]
        return Edit(*({key: side.get(key) for key in keys} for side in self))

    def made_on(self, stated: Stated, inherited: Stated) -> tuple[Stated, list[str]]:
        """The result, and the keys that it leaves alone because they have changed since."""
        result, clashes = dict(stated), []
        for key, new in self.new.items():
            old, now = self.old.get(key), stated.get(key)
            if key == MAP and old and new:
                drawn = _repainted(now or inherited.get(MAP, ""), old, new)
                new, now = (drawn, old) if drawn else (new, now or "")
            if not (_same(now, old) or _same(now, new)):
                clashes.append(key)
            elif new is None or (key == MAP and new == inherited.get(MAP)):
                result.pop(key, None)
            else:
                result[key] = new
        # Such as a rank that one removes, and the other changes.
        others = [key for key in stated if key not in self.new and stated[key] != {}]
        added = (key for key, new in self.new.items() if new not in (None, {}))
        return result, clashes + [key for key in added if any(overlap(key, k) for k in others)]


def _same(one: object, other: object) -> bool:
    return one == other and type(one) is type(other)  # false removes, where 0 is a number


def _repainted(drawing: str, old: str, new: str) -> str:
    """The drawing with what changed from `old` to `new`, or "" if they cannot be combined."""
    now, before, after = (_squares(each) for each in (drawing, old, new))
    if now in (before, after):
        return new
    if not now.keys() == before.keys() == after.keys():
        return ""
    changed = [at for at in after if after[at] not in (before[at], now[at])]
    displaced = [at for at in changed if now[at] != before[at] and after[at] != _GROUND]
    now |= {at: after[at] for at in changed if now[at] == before[at]}
    for x, y in displaced:  # both painted there, so one goes beside the other
        free = [at for at in now if now[at] == _GROUND]
        if before[x, y] != _GROUND or not free:
            return ""
        _, nearest = min((abs(a - x) + abs(b - y), (a, b)) for a, b in free)
        now[nearest] = after[x, y]
    rows = enumerate(drawing.split())
    return "".join("".join(now[x, y] for x in range(len(row))) + "\n" for y, row in rows)


def _squares(drawing: object) -> dict[tuple[int, int], str]:
    rows = str(drawing).split()
    return {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
