"""The walks and attacks that twists forbid."""

from collections.abc import Iterator, Sequence

from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.lister import Reached
from brick_tui.games.creep.movement import steps_of
from brick_tui.games.creep.notation import ATTACK, WALK, Move
from brick_tui.games.creep.state import State
from brick_tui.games.creep.vocabulary.moments import LAND, CreepScene
from brick_tui.twists import Banned, Twists

ON_WALKING = frozenset({WALK, LAND})


def ban_on(twists: Twists[State], houses: Sequence[int], state: State, move: Move) -> Banned | None:
    """For a move that is otherwise legal."""
    verb, die, start, goal = move
    me, steps = state.seat, steps_of(die)
    if verb == ATTACK:
        return twists.ban(twists.scene(ATTACK, state, me, houses.index(goal), start, steps=steps))
    if verb != WALK:
        return None
    walking = twists.ban(twists.scene(WALK, state, me, here=start, steps=steps))
    return walking or twists.ban(twists.scene(LAND, state, me, here=goal.bit_length() - 1))


def allowed(
    twists: Twists[State], houses: Sequence[int], state: State, reached: Reached
) -> Reached:
    built = sum(houses)
    landings = _banned_landings(twists, state, reached, built) if LAND in twists.bans else 0
    walk = twists.scene(WALK, state, state.seat) if WALK in twists.bans else None
    attack = twists.scene(ATTACK, state, state.seat) if ATTACK in twists.bans else None
    left: Reached = {}
    for die, creepers in reached.items():
        for creeper, goals in creepers.items():
            banned = landings
            if walk:
                walk.here, walk.facts["steps"] = creeper, steps_of(die)
                banned |= ~built if twists.is_banned(walk) else 0
            if attack and goals & built:
                attack.here, attack.facts["steps"] = creeper, steps_of(die)
                for attack.them, house in enumerate(houses):
                    banned |= house if goals & house and twists.is_banned(attack) else 0
            if goals & ~banned:
                left.setdefault(die, {})[creeper] = goals & ~banned
    return left


def bannable(
    twists: Twists[State], houses: Sequence[int], state: State, reached: Reached
) -> Iterator[CreepScene]:
    """A scene for each attack, walk and landing that could be made, were there no bans."""
    me, built, ends = state.seat, sum(houses), 0
    for die, creepers in reached.items():
        for creeper, goals in creepers.items():
            ends |= goals
            if WALK in twists.bans and goals & ~built:
                yield twists.scene(WALK, state, me, here=creeper, steps=steps_of(die))
            for them, house in enumerate(houses):
                if goals & house:
                    yield twists.scene(ATTACK, state, me, them, creeper, steps=steps_of(die))
    if LAND in twists.bans:
        yield from (twists.scene(LAND, state, me, here=end) for end in squares_in(ends & ~built))


def _banned_landings(twists: Twists[State], state: State, reached: Reached, built: int) -> int:
    ends = 0
    for creepers in reached.values():
        for goals in creepers.values():
            ends |= goals
    scene = twists.scene(LAND, state, state.seat)
    return sum(
        1 << scene.here for scene.here in squares_in(ends & ~built) if twists.is_banned(scene)
    )
