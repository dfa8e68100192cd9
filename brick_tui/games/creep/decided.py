"""Whether a game's result is settled, or it can never end. When in doubt, it is not."""

from brick_tui.core.engine import OVER
from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.can_end import Endings
from brick_tui.games.creep.movement import steps_of
from brick_tui.games.creep.settings import CREEPER_FACE, CreepRules
from brick_tui.games.creep.squares import Squares
from brick_tui.games.creep.standing import Standing
from brick_tui.games.creep.state import MOVE, ROLL, State
from brick_tui.games.creep.turns import Turns


def is_decided(
    rules: CreepRules, standing: Standing, turns: Turns, squares: Squares, state: State
) -> bool:
    if state.awaiting == OVER or rules.twisted:
        return False
    if not turns.last_round:
        return not Endings(rules, state).is_possible(len(state.blocks))
    has_creepers = state.creepers or state.blast or CREEPER_FACE in rules.dice.action_faces
    if not has_creepers and not rules.actions.repair.faces:
        return True
    totals = standing.totals(state)
    second, best = sorted(totals)[-2:]
    leaders = standing.teams[totals.index(best)]
    rivals = [seat for seat in standing.rivals[leaders[0]] if seat not in state.resigned]
    dice = sum(_most_dice(rules, turns, state, seat) for seat in rivals)
    return best - second > dice * _most_swing(rules, squares, state)


def _most_dice(rules: CreepRules, turns: Turns, state: State, seat: int) -> int:
    """The most dice that a seat could yet spend, counting one that is in the air."""
    hand = max([rules.dice.action_count, *rules.dice.opening_counts])
    extra = rules.dice.action_count if rules.dice.again_on_matching else 0
    rounds = rules.rules.rounds - state.round + (turns.places[seat] > turns.places[state.mover])
    dice = rounds * (hand + extra)
    if seat != state.mover:
        return dice
    if state.awaiting == ROLL:
        return dice + hand + extra
    return dice + len(state.dice) + (state.awaiting != MOVE) + extra * state.turn.earned_another


def _most_swing(rules: CreepRules, squares: Squares, state: State) -> int:
    """The most that one die could take off a lead."""

    def most(kind: int) -> int:
        return max((squares.amounts[square] for square in squares_in(kind)), default=0)

    dice, repair = rules.dice, rules.actions.repair
    hit = max(dice.damage_faces) + most(squares.charging) - min(dice.defence_faces, default=0)
    if rules.rules.leftover_steps_add_damage:
        hit += max(map(steps_of, dice.action_faces)) - 1
    return max(
        hit * (2 if rules.rules.steal else 1),
        repair.blocks if repair.faces else 0,
        most(squares.treasure & ~state.taken),
    )
