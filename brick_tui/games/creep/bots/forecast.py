"""How many attacks a handful of dice can make, judged by the creepers' distances alone."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from random import Random

from brick_tui.core.dice import Face
from brick_tui.games.creep.engine import steps_of
from brick_tui.games.creep.odds import Damage, margins
from brick_tui.games.creep.settings import CREEPER_FACE, DiceSection

Hand = tuple[Face, ...]

ROLLS_LISTED = 130  # where the dice can fall in more ways than this, a fixed sample stands in
ROLLS_SAMPLED = 32
HITS_LISTED = 16
MOST_ATTACKS = 3  # more in one turn are counted as this many


def hand_of(dice: Sequence[Face]) -> Hand:
    """Dice in a standard order: creeper faces, then the numbers from the smallest."""
    return tuple(sorted(dice, key=lambda die: 0 if die == CREEPER_FACE else steps_of(die)))


@lru_cache(1 << 15)
def attacks(hand: Hand, distances: tuple[int, ...], spawns: tuple[int, ...]) -> int:
    """The attacks that a hand can make. `spawns` are the distances of the free spawn squares."""
    summons = min(len(spawns), hand.count(CREEPER_FACE))
    strides = [steps_of(die) for die in hand[summons:]]
    made = 0
    for distance in sorted(distances + spawns[:summons]):
        if distance > sum(strides):
            break
        while distance > 0:
            stride = next((stride for stride in strides if stride >= distance), 0)
            stride = stride or _best_opening(strides, distance)
            strides.remove(stride)
            distance -= stride
        made += 1
    return made


def _best_opening(strides: list[int], distance: int) -> int:
    """The first die of the tightest pair that covers the distance, or else the largest."""
    pairs = [
        (one + two, two)
        for index, one in enumerate(strides)
        for two in strides[index + 1 :]
        if one + two >= distance
    ]
    return min(pairs)[1] if pairs else strides[-1]


class Forecast:
    def __init__(self, dice: DiceSection) -> None:
        self.rolls = _rolls(dice.action_faces, dice.action_count)
        self.hits = _hits(dice)
        self.chances = lru_cache(1 << 13)(self._chances)

    def _chances(self, distances: tuple[int, ...], spawns: tuple[int, ...]) -> list[float]:
        """For dice that are not yet rolled, the chance of each number of attacks."""
        chances = [0.0] * (MOST_ATTACKS + 1)
        for hand, chance in self.rolls:
            chances[min(MOST_ATTACKS, attacks(hand, distances, spawns))] += chance
        return chances


@lru_cache(256)
def siege(faces: tuple[int, ...], blocks: int) -> tuple[Damage, ...]:
    """What each number of attacks, from none, does to a house, if each does one of `faces`."""
    lost = {0: 1.0}
    results = [Damage(0.0, 0.0)]
    for _ in range(MOST_ATTACKS):
        after = defaultdict[int, float](float)
        for before, chance in lost.items():
            for face in faces:
                after[min(before + face, blocks)] += chance / len(faces)
        lost = after
        results.append(Damage(sum(map(prod, lost.items())), lost.get(blocks, 0.0)))
    return tuple(results)


def _hits(dice: DiceSection) -> tuple[int, ...]:
    """Equally likely amounts that a plain attack does: all of them, or an even spread."""
    hits = [max(0, margin) for margin in margins(dice.damage_faces, dice.defence_faces).elements()]
    if len(hits) <= HITS_LISTED:
        return tuple(hits)
    hits.sort()
    return tuple(hits[(2 * n + 1) * len(hits) // (2 * HITS_LISTED)] for n in range(HITS_LISTED))


def _rolls(faces: Hand, count: int) -> list[tuple[Hand, float]]:
    copies = Counter(hand_of(faces))
    if comb(len(copies) + count - 1, count) > ROLLS_LISTED:
        sampler = Random(0)
        hands = [hand_of(sampler.choices(faces, k=count)) for _ in range(ROLLS_SAMPLED)]
        return [(hand, 1 / ROLLS_SAMPLED) for hand in hands]
    rolls = []
    for hand in combinations_with_replacement(copies, count):
        orders = factorial(count) // prod(map(factorial, Counter(hand).values()))
        rolls.append((hand, orders * prod(copies[face] / len(faces) for face in hand)))
    return rolls


forecast_of = lru_cache(8)(Forecast)
