"""What the bots learn of a ruleset's twists, by a fixed amount of practice on fixed dice."""

from collections import defaultdict
from functools import lru_cache
from itertools import cycle
from random import Random
from statistics import fmean, variance
from typing import Any

from brick_tui.bots.search import TRIFLE, ImaginedDice, Lesson, Search, name_of
from brick_tui.core.engine import NOBODY, Engine, shared_engine
from brick_tui.twists import CHOOSE, PASS

GAME_STEPS = 3000  # to find where each use is on offer, and how games end
LESSON_STEPS = 12_000  # shared among the uses
MOST_GAMES = 20
LONGEST_GAME = 600  # steps
CURIOSITY = 0.3  # how often a practice game tries a use that is on offer
LONG_RUN = 4  # times as far as the search plays on
MOST_TRIALS = 40  # of one use

Sighting = tuple[Any, str]
"""A state, and a use that is on offer in it."""


def practised(engine: Engine[Any]) -> Search:
    """A new search, with all that practice teaches."""
    return Search(engine, *_taught(engine))


@lru_cache(64)
def _taught(engine: Engine[Any]) -> tuple[dict[str, Lesson], bool]:
    """The same whoever goes first, so one practice serves them all."""
    return _practise(shared_engine(type(engine), engine.rules, engine.seats, 0, True))


@lru_cache(32)
def _practise(engine: Engine[Any]) -> tuple[dict[str, Lesson], bool]:
    rules, lessons, random = engine.rules, dict[str, Lesson](), Random(0)
    search = Search(engine, lessons, together=False)
    asks = any(entry.ask for entry in (*rules.twists.values(), *rules.cards.values()))
    acts = any(
        moment.action and moment.name in search.twists.at for moment in search.twists.words.moments
    )
    if not (rules.cooperative or asks or acts):
        return lessons, False
    sightings, search.together = _play_games(search, random)
    if search.together:  # games that are played together go elsewhere
        sightings, _ = _play_games(search, random)
    # What is seldom on offer, such as a thing to buy, tends to rest on what is often used.
    for name in sorted(sightings, key=lambda name: -len(sightings[name])):
        random.shuffle(sightings[name])
        search.allow(LESSON_STEPS / len(sightings))
        _learn(search, lessons, name, sightings[name][:MOST_TRIALS])
    return lessons, search.together


def _play_games(search: Search, random: Random) -> tuple[dict[str, list[Sighting]], bool]:
    """Where each use was on offer, and whether most games had one result for everybody."""
    engine, sightings, shared = search.engine, defaultdict(list), []
    search.allow(GAME_STEPS)
    for _ in range(MOST_GAMES):
        state, dice = engine.start(), ImaginedDice(random.getrandbits(30))
        for _ in range(LONGEST_GAME):
            if state.seat == NOBODY or search.is_spent:
                break
            if due := engine.dice_due(state):
                state = search.after_roll(state, dice, due)
                continue
            uses = search.uses(state)
            for use in uses:
                sightings[name_of(use)].append((state, use))
            move = random.choice(uses) if uses and random.random() < CURIOSITY else ""
            move = move or search.quick_move(state, random, search.policy, [*map(name_of, uses)])
            state = search.after(state, move)
        if outcome := engine.outcome(state):
            shared.append(outcome.together or not outcome.winners)
        if search.is_spent:
            break
    return sightings, engine.rules.cooperative and 2 * sum(shared) >= len(shared)


def _learn(
    search: Search, lessons: dict[str, Lesson], name: str, sightings: list[Sighting]
) -> None:
    """Set a bot that keeps making this use against one that never does, on the same dice."""
    random, turns = Random(0), search.guide.turns
    glances = [search.gain_at_once(*each, random) for each in sightings if not search.is_spent]
    at_once = fmean(glances)
    is_steady = len(glances) == MOST_TRIALS and len(set(glances)) == 1
    lessons[name] = Lesson(abs(at_once) + TRIFLE, at_once, at_once, is_steady)
    gains, soon, times = [], [], []
    for seed, (state, use) in zip(range(MOST_TRIALS), cycle(sightings)):
        is_asked = state.awaiting == CHOOSE
        other = PASS if is_asked else search.ordinary_move(state, random, search.policy)
        keen, used = search.play_on(state, use, LONG_RUN * turns, seed)
        loath, _ = search.play_on(state, other, LONG_RUN * turns, seed, [name])
        once, never = (search.play_on(state, move, turns, seed, [name])[0] for move in (use, other))
        if search.is_spent:
            break
        gains.append(keen - loath)
        times.append(used)
        soon.append(once - never)
    if len(gains) < 2:
        lessons[name] = Lesson(at_once + TRIFLE, at_once, at_once)
        return
    # The more the trials scatter, the less they count against what a glance showed.
    surprise = sum(gains) / sum(times) - at_once
    noise = variance(gains) / len(gains) / fmean(times) ** 2
    trust = surprise**2 / (surprise**2 + noise) if surprise else 0.0
    lessons[name] = Lesson(at_once + trust * surprise, at_once, fmean(soon), is_steady)
