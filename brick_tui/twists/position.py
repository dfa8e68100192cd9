"""A `Memory` as plain JSON data, and back."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, NonNegativeInt

from brick_tui.core.engine import Position
from brick_tui.twists.memory import CHANCE, CHOOSE, TABLE, WON, Holder, Memory, Tally, Waiting, Win
from brick_tui.twists.runner import Runner
from brick_tui.twists.scene import NOTHING


class _Kept(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    unseen: list[tuple[str, int, dict[str, NonNegativeInt]]] = []
    """The counters of what has left the board but is still needed, such as an attacker."""
    used: list[tuple[str, int]] = []
    drawn: dict[str, tuple[str, ...]] = {}
    acted: dict[str, NonNegativeInt] = {}
    waiting: Waiting | None = None
    win: Win | None = None


def counters(runner: Runner[Any], state: Any) -> Iterator[tuple[str, Holder, str, int]]:
    """Each counter on each thing: its key, what has it, how a position names it, and its value."""
    counts = state.memory.counts
    for key, counter in runner.rules.counters.items():
        if counter.on == TABLE:
            labels = {0: key}
        else:
            sort = runner.words.sort(counter.on)
            things = sort.things(runner.host, state)
            labels = {thing: f"{key} {sort.label(runner.host, thing)}" for thing in things}
        for thing, label in labels.items():
            holder = counter.on, thing
            yield key, holder, label, counts.get(holder, {}).get(key, counter.start)


def write(runner: Runner[Any], state: Any) -> Position:
    memory, seen = state.memory, list(counters(runner, state))
    holders = {holder for _, holder, _, _ in seen}
    kept = _Kept.model_construct(
        unseen=[(*each, held) for each, held in memory.counts.items() if each not in holders],
        used=sorted(memory.used),
        drawn=memory.drawn,
        acted=memory.acted,
        waiting=memory.waiting,
        win=memory.win,
    )
    return {
        "counters": {label: value for _, _, label, value in seen if value},
        "twists": kept.model_dump(mode="json"),
    }


def read(runner: Runner[Any], state: Any, position: Mapping[str, Any]) -> Memory:
    """For a state that has all else in place. Raises `ValueError`."""
    kept, declared = _Kept.model_validate(position.get("twists", {})), runner.rules.counters
    values = position.get("counters", {})
    _require(isinstance(values, dict))
    counts = {(sort, thing): held for sort, thing, held in kept.unseen}
    seen = list(counters(runner, state))
    for key, holder, label, _ in seen:
        value = values.get(label, 0)
        _require(type(value) is int and 0 <= value <= declared[key].most)
        if value != declared[key].start:
            counts.setdefault(holder, {})[key] = value
    _require(values.keys() <= {label for _, _, label, _ in seen})
    _require(all(held.keys() <= declared.keys() for held in counts.values()))
    _require(all(key in runner.scripts for key, _ in kept.used))
    for deck, cards in kept.drawn.items():
        _require(
            deck in runner.decks and Counter() < Counter(cards) <= Counter(runner.decks[deck].cards)
        )
    _require((state.awaiting in (CHOOSE, CHANCE)) == (kept.waiting is not None))
    _require(kept.waiting is None or _can_wait(runner, state, kept.waiting))
    _require((state.ending == WON) == (kept.win is not None))
    _require(kept.win is None or {*kept.win.seats} <= {*range(runner.engine.seats)})
    return Memory(
        counts=Tally({holder: Tally(held) for holder, held in counts.items()}),
        used=frozenset(kept.used),
        drawn=Tally(kept.drawn),
        acted=Tally(kept.acted),
        waiting=kept.waiting,
        win=kept.win,
    )


def _can_wait(runner: Runner[Any], state: Any, waiting: Waiting) -> bool:
    twist, run = runner.scripts.get(waiting.twist.key), waiting.run
    script = runner.cards.get(run.key) if waiting.card else twist
    seats = {seat for pair in waiting.sides for seat in pair}
    if not (twist and script and waiting.sides and twist in runner.at.get(waiting.event, ())):
        return False
    possible = {
        "ask": script.entry.ask,
        "choose": script.how == "chosen",
        "random": script.how == "random",
        "die": script.dice,
        "draw": script.draw,
    }
    return (
        bool(possible[run.step] and (run.left or run.step == "draw"))
        and (state.awaiting == CHOOSE) == (run.step in ("ask", "choose"))
        and waiting.place >= 0
        and seats <= {NOTHING, *range(runner.engine.seats)}
    )


def _require(possible: bool) -> None:
    if not possible:
        raise ValueError("the twists of the position cannot occur under these rules")
