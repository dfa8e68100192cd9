"""What the search is told of Creep & Grief. A house is worth the logarithm of its blocks."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import log
from random import Random

from brick_tui.core.guide import Guide
from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.bots import aims
from brick_tui.games.creep.bots.distances import FAR, distances_of, nearest
from brick_tui.games.creep.engine import CreepEngine, steps_of
from brick_tui.games.creep.legal import LegalMoves
from brick_tui.games.creep.notation import ATTACK, REPAIR, REROLL, SUMMON
from brick_tui.games.creep.odds import damage
from brick_tui.games.creep.settings import MAX_BLOCKS
from brick_tui.games.creep.squares import Squares
from brick_tui.games.creep.state import DAMAGE, DEFENCE, State
from brick_tui.twists import USE

FOOTING = 2  # blocks that even a flat house is counted as having
OUT = 0.7  # what it costs to be flat in last standing
THREAT = 0.4  # of an attack: a creeper on the doorstep
MOST_KINDS = 3  # of square, and of die, that are tried for one move


class _Threats:
    def __init__(self, engine: CreepEngine) -> None:
        distances = distances_of(engine)
        self.blast = damage(engine.rules.dice, 0, MAX_BLOCKS).expected or 1.0
        self.rings = [
            [
                (THREAT * self.blast / (1 + ((far - 1) / distances.longest) ** 2), ring)
                for far, ring in distances.rings(house)[:12]
                if far < FAR
            ]
            for house in engine.houses
        ]


_threats = lru_cache(16)(_Threats)


def worths(engine: CreepEngine, state: State) -> list[float]:
    threats, creepers, blocks = _threats(engine), state.creepers, list[float](state.blocks)
    if blast := state.blast:
        lost = min(threats.blast + blast.bonus, blocks[blast.victim])
        blocks[blast.victim] -= lost
        if engine.rules.rules.steal and engine.standing.can_gain(state, blast.attacker):
            blocks[blast.attacker] += lost
    found = []
    for held, rings in zip(blocks, threats.rings, strict=True):
        if held:
            threat = sum([weight * (creepers & ring).bit_count() for weight, ring in rings])
            found.append(log(held + FOOTING) - threat / (held + FOOTING + threat))
        else:
            found.append(log(FOOTING) - OUT * engine.last_standing)
    return found


def lingers(engine: CreepEngine, _: State, state: State) -> bool:
    at = engine.twists.at
    return state.awaiting in (DAMAGE, DEFENCE) and ("attack" in at or "hit" in at)


def allows(engine: CreepEngine, state: State, move: str) -> bool:
    is_plain = not engine.twists.bans and engine.terrain(state).movement is engine.movement
    return not move.startswith(USE) and (is_plain or not engine.refusal(state, move))


@lru_cache(256)
def _marked(squares: Squares) -> list[int]:
    """A bitboard for each kind of square that does nothing but what twists make it."""
    kinds = defaultdict[str, int](int)
    for square, kind in squares.names.items():
        kinds[kind] |= 1 << square & ~(squares.special | squares.walls)
    return [each for each in kinds.values() if each]


def _walks_to(legal: LegalMoves, squares: int, random: Random, most: int) -> list[str]:
    """With different creepers, which may differ in their counters."""
    found = {
        creeper: (die, creeper, ends)
        for die, creepers in legal.reached.items()
        for creeper, reached in creepers.items()
        if (ends := reached & squares)
    }
    ways = list(found.values())
    return [
        legal.spell(die, creeper, 1 << random.choice([*squares_in(ends)]))
        for die, creeper, ends in random.sample(ways, min(most, len(ways)))
    ]


def _retreats(engine: CreepEngine, state: State, legal: LegalMoves, houses: int) -> Iterator[str]:
    """Ways to keep creepers far from some houses."""
    distances = distances_of(engine)
    farthest_first, to_house = distances.landings(houses)[::-1], distances.by_square(houses)
    if legal.summons:
        square = nearest(farthest_first, legal.summons)[1].bit_length() - 1
        yield f"{SUMMON} {engine.board.names[square]}"
    for die in sorted(legal.reached, key=steps_of, reverse=True)[:MOST_KINDS]:
        creepers = legal.reached[die]
        creeper = min(creepers, key=lambda square: to_house.get(square, FAR))
        if ends := nearest(farthest_first, creepers[creeper])[1]:
            yield legal.spell(die, creeper, ends & -ends)
    yield from (f"{REPAIR} {die}" for die in legal.repairs[:1])


def detours(engine: CreepEngine, state: State, random: Random, together: bool) -> list[str]:
    marked = _marked(engine.terrain(state).squares)
    if not (marked or together):
        return []
    legal = engine.legal(state)
    kinds = marked if len(marked) <= MOST_KINDS else random.sample(marked, MOST_KINDS)
    most = 2 * MOST_KINDS // max(1, len(kinds)) if together else 1
    moves = [move for kind in kinds for move in _walks_to(legal, kind, random, most)]
    if together:
        usual = [*islice(_retreats(engine, state, legal, sum(engine.houses)), 1)]
        others = [move for move in legal.examples() if move.startswith((ATTACK, REPAIR))]
        return [*dict.fromkeys(usual + moves + others)]
    return moves and moves + _walks_to(legal, legal.board.ground & ~sum(marked), random, 1)


def candidates(engine: CreepEngine, state: State, random: Random, together: bool) -> list[str]:
    legal, targets = engine.legal(state), engine.targets(state)
    homes = aims.houses_of(engine, aims.guarded(engine, state) or [state.seat])
    moves = [*_retreats(engine, state, legal, sum(engine.houses) if together else homes)]
    for die, creepers in islice(legal.reached.items(), MOST_KINDS):
        for house in engine.houses:
            attackers = [creeper for creeper, reached in creepers.items() if reached & house]
            moves += [legal.spell(die, creeper, house) for creeper in attackers[:2]]
        if targets and not together:
            rings = distances_of(engine).landings(targets)
            (_, ends), creeper = min((nearest(rings, ends), at) for at, ends in creepers.items())
            moves += [legal.spell(die, creeper, ends & -ends)] if ends else []
    for kind in _marked(engine.terrain(state).squares):
        moves += _walks_to(legal, kind, random, MOST_KINDS)
    moves += _walks_to(legal, legal.board.ground, random, 2)
    moves += [move for move in legal.examples() if move.startswith((SUMMON, REROLL))]
    return list(dict.fromkeys(moves))


GUIDE = Guide(
    worths=worths,
    wiped=lambda *_: (),
    lingers=lingers,
    displaced=lambda *_: "",
    holdings=lambda _, state: state.blocks,
    unit=("block", "blocks"),
    allows=allows,
    detours=detours,
    candidates=candidates,
    turns=1,
    doubt=0.12,
    step_cost=3,
)
