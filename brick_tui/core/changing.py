"""A named tuple's `_replace`, in a quarter of the time, for the steps that every move takes."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any, TypeVar

T = TypeVar("T", bound=tuple[Any, ...])


def changing(kind: type[T], *names: str) -> Callable[..., T]:
    """A function from one of these tuples, and a value for each name, to a changed copy."""
    fields: tuple[str, ...] = kind._fields  # type: ignore[attr-defined]
    places = {name: place for place, name in enumerate(fields)}
    assert places.keys() >= {*names}
    places |= {name: place for place, name in enumerate(names, len(fields))}
    pick, new = itemgetter(*places.values()), tuple.__new__
    return lambda old, *values: new(kind, pick(old + values))
