"""What the bots learn of a ruleset's twists, by a fixed amount of practice on fixed dice."""

from collections import defaultdict
from functools import lru_cache
from itertools import cycle
from math import copysign, sqrt
from random import Random
from statistics import fmean, median, stdev
from typing import Any

from brick_tui.bots.goals import goal_prices
from brick_tui.bots.lines import Knowledge, Lesson, Line
from brick_tui.bots.search import Search, name_of
from brick_tui.core.engine import NOBODY, Engine, shared_engine
from brick_tui.twists import CHOOSE, PASS, twists_of
from brick_tui.twists.syntax import spelt

GAME_STEPS = 2000  # to find where each use is on offer, and how games end
COUNTER_STEPS = 3000  # shared among the counters
LESSON_STEPS = 8000  # shared among the uses
MOST_GAMES = 20
LONGEST_GAME = 500  # steps
CURIOSITY = 0.3  # how often a practice game tries a use that is on offer
LONG_RUN = 5  # times as far as the search plays on
MOST_TRIALS = 24  # of one use
RESERVE = 0.65  # of what a use usually gains: the worth of keeping what it would use up
OFTEN = 4  # a use that is on offer this many times less than the commonest counts as seldom
TRIFLE = 1e-4

Sighting = tuple[Any, str]
"""A state, and a use that is on offer in it."""


def practised(engine: Engine[Any]) -> Search:
    """A new search, with all that practice teaches."""
    return Search(engine, _known(engine))


@lru_cache(64)
def _known(engine: Engine[Any]) -> Knowledge:
    """The same whoever goes first, so one practice serves them all."""
    return _practise(shared_engine(type(engine), engine.rules, engine.seats, 0, True))


@lru_cache(32)
def _practise(engine: Engine[Any]) -> Knowledge:
    twists, random = twists_of(engine), Random(0)
    rules, known = twists.rules, Knowledge({}, goal_prices(twists.rules))
    asks = any(entry.ask for entry in (*rules.twists.values(), *rules.cards.values()))
    acts = any(moment.action and moment.name in twists.at for moment in twists.words.moments)
    if not (rules.cooperative or asks or acts or rules.counters):
        return known
    states, together = _play_games(Search(engine, known), random)
    search = Search(engine, known := known._replace(together=together))
    if together:  # such games go elsewhere
        states, _ = _play_games(search, random)
    random.shuffle(states)
    _price_counters(search, states)
    sightings = defaultdict[str, list[Sighting]](list)
    for state, uses in states:
        for use in uses:
            sightings[name_of(use)].append((state, use))
    # What spends a counter comes first, since that sets the counter's price.
    for name in sorted(sightings, key=lambda name: not _costs(search, *sightings[name][0])):
        often = min(1.0, OFTEN * len(sightings[name]) / max(map(len, sightings.values())))
        _learn(search, sightings[name][:MOST_TRIALS], LESSON_STEPS / len(sightings), often)
    return known


def _price_counters(search: Search, states: list[tuple[Any, list[str]]]) -> None:
    """Those that act by being held, such as poison or a sword."""
    rules, held = search.twists.rules, defaultdict[str, list[Any]](list)
    entries = (*rules.twists.values(), *rules.cards.values())
    spent = {spelt(name) for entry in entries for name in entry.cost}
    for state, _ in states:
        for holder, counts in state.memory.counts.items():
            for key in counts if search.owners(*holder) else ():
                is_fleeting = rules.counters[key].lasts == "turn"
                if not (is_fleeting or spelt(key) in spent or key in search.known.prices):
                    held[key].append(state)
    prices = {}
    for key in held:
        search.allow(COUNTER_STEPS / len(held))
        prices[key] = _price(search, key, held[key])
    search.known.prices.update({key: price for key, price in prices.items() if price})


def _play_games(search: Search, random: Random) -> tuple[list[tuple[Any, list[str]]], bool]:
    """Each state met, with the uses on offer, and whether most games had one result for all."""
    engine, states, shared = search.engine, [], []
    search.allow(GAME_STEPS)
    for _ in range(MOST_GAMES):
        line = Line(search, engine.start(), random.getrandbits(30))
        for _ in range(LONGEST_GAME):
            if (state := line.state).seat == NOBODY or search.is_spent:
                break
            due = engine.dice_due(state)
            states.append((state, uses := [] if due else search.uses(state)))
            if due:
                line.roll(due)
            elif uses and random.random() < CURIOSITY:
                line.play(random.choice(uses))
            else:
                line.play(search.quick_move(state, random, search.policy, [*map(name_of, uses)]))
        if outcome := engine.outcome(line.state):
            shared.append(outcome.together or not outcome.winners)
        if search.is_spent:
            break
    return states, search.twists.rules.cooperative and 2 * sum(shared) >= len(shared)


def _costs(search: Search, state: Any, use: str) -> dict[str, int]:
    """Of the counters that can be kept for later."""
    cost = {spelt(name): price for name, price in search.entry(state, use).cost.items()}
    return {
        key: cost[spelt(key)]
        for key, counter in search.twists.rules.counters.items()
        if spelt(key) in cost and counter.lasts not in ("turn", "round")
    }


def _learn(search: Search, sightings: list[Sighting], steps: float, often: float) -> None:
    """Find what a glance at one use misses, and price what it spends by how often it can."""
    lessons, prices, _ = search.known
    name, random, turns = name_of(sightings[0][1]), Random(0), search.guide.turns
    search.allow(steps / 2)
    if search.steps_left < MOST_TRIALS:
        return  # the twists are so heavy, or so many, that a glance will have to do
    glances = [
        next(search.gains_at_once(s, [use], random)) for s, use in sightings if not search.is_spent
    ]
    trials = _trials(search, sightings, turns, is_keen=False)
    missed = [gain - seen for gain, seen in zip(trials, cycle(glances))]
    soon = _sure(missed, 1.5)
    if soon and max(glances) > TRIFLE:
        soon = median([0.0, soon, median(missed)])  # rare moments are for a glance to tell
    costs = _costs(search, *sightings[0])
    paid = sum(prices.get(key, 0.0) * amount for key, amount in costs.items())
    usual = median([gain for seen in glances if (gain := seen + soon + paid) > TRIFLE] or [0.0])
    later = 0.0
    if not usual:  # it may yet pay in the long run, or if it is kept up
        search.allow(steps / 2)
        lessons[name] = Lesson(soon=TRIFLE - median(glances))
        longer = _trials(search, sightings, LONG_RUN * turns, is_keen=True)
        later = TRIFLE * (sum(trials + longer) > 0)  # enough for what costs nothing
        if (gain := _sure(longer, 1.0)) > 0:
            later = gain - median(glances) - soon
    for key, amount in costs.items():
        prices[key] = max(prices.get(key, 0.0), RESERVE * often * usual / amount / len(costs))
    if not costs and getattr(search.entry(*sightings[0]), "once", "") in ("battle", "game"):
        later -= RESERVE * usual
    lessons[name] = Lesson(soon, later, usual)


def _trials(search: Search, sightings: list[Sighting], turns: int, is_keen: bool) -> list[float]:
    """What a use gains over never making it, on the same dice. If `is_keen`, it is kept up."""
    random, gains = Random(0), []
    for seed, (state, use) in zip(range(MOST_TRIALS), cycle(sightings)):
        other = (
            PASS
            if state.awaiting == CHOOSE
            else search.guide.displaced(search.engine, state, random)
        )
        other = other or search.ordinary_move(state, random, search.policy)
        name = name_of(use)
        with_it, without = (Line(search, state, seed).play(move) for move in (use, other))
        chosen = search.play_on(with_it, turns, () if is_keen else [name])
        search.play_on(without, turns, [name])
        if search.is_spent:
            break
        times = 1 + sum(move.split()[:2] == use.split()[:2] for move in chosen)
        gains.append((with_it.value - without.value) / times)
    return gains


def _price(search: Search, key: str, states: list[Any]) -> float:
    """What one of a counter does for its owner in the next few turns."""
    start, gains = search.twists.rules.counters[key].start, []
    for seed, state in zip(range(MOST_TRIALS), cycle(states)):
        counts = state.memory.counts
        holder = Random(seed).choice([each for each, held in counts.items() if key in held])
        others = counts.but(holder, counts[holder].but(key, None) or None)
        bare = state.with_memory(state.memory.counting(others))
        if not search.engine.some_choices(bare, 1):
            continue  # without the counter, that turn would have been over
        values = []
        for each in (state, bare):
            line = Line(search, each, seed)
            line.seat = search.owners(*holder)[0]
            search.play_on(line, search.guide.turns + 1)
            values.append(line.value)
        if search.is_spent:
            break
        gains.append((values[0] - values[1]) / (counts[holder][key] - start))
    return _sure(gains, 1.5)


def _sure(trials: list[float], errors: float) -> float:
    """As much of the mean as lies beyond so many standard errors."""
    if len(trials) < 3:
        return 0.0
    mean = fmean(trials)
    return copysign(max(0.0, abs(mean) - errors * stdev(trials) / sqrt(len(trials))), mean)
