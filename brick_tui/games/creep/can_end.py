"""Whether a game could end, with the best of luck and every player's help."""

from collections.abc import Iterable
from math import ceil, inf

from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.reach import Reach
from brick_tui.games.creep.settings import CREEPER_FACE, MAX_SEATS, CreepRules
from brick_tui.games.creep.state import State

Side = tuple[int, ...]

MOVING = (
    *("board.map", "dice.action_faces", "rules.movement", "rules.must_use_all_steps"),
    *("rules.diagonals", "rules.exact_attack", "setup.creepers", "squares"),
)
"""The keys that decide where creepers can get to."""
DAMAGE = ("dice.defence_faces", "dice.damage_faces", "rules.leftover_steps_add_damage")
BLOCKS = ("setup.blocks", "seat", "head_start", "rules.teams")


class Endings:
    def __init__(self, rules: CreepRules, state: State | None = None) -> None:
        """From a moment in a game of last standing, or else from any game's start."""
        self.rules, self.reach, dice = rules, Reach(rules, state), rules.dice
        self._held = state.blocks if state else [*map(rules.starting_blocks, range(MAX_SEATS))]
        self._can_repair = bool({*rules.actions.repair.faces} & {*dice.action_faces})
        best_roll = max(dice.damage_faces) - min(dice.defence_faces, default=0)
        bonuses, attackers = dict(self.reach.bonus), self.reach.attackers
        if state and state.blast:
            letter = self.reach.board.seat_letters(len(state.blocks))[state.blast.victim]
            bonuses[letter] = max(state.blast.bonus, bonuses.get(letter, 0))
            attackers += 1
        damages = {letter: best_roll + bonus for letter, bonus in bonuses.items()}
        self.damage = {letter: most for letter, most in damages.items() if most > 0}
        """For each house that can be harmed, the most that one attack could destroy."""
        self._attacks = inf if CREEPER_FACE in dice.action_faces else attackers
        chests = self.reach.landed & self.reach.squares.treasure & ~(state.taken if state else 0)
        self.treasure = sum(self.reach.squares.amounts[square] for square in squares_in(chests))

    def is_possible(self, seats: int) -> bool:
        can_flatten = len(self.safe_houses(seats)) < 2 and self.has_creepers_enough(seats)
        return can_flatten or self.can_reach_target(seats)

    def _standing(self, seats: Iterable[int]) -> Side:
        return tuple(seat for seat in seats if self._held[seat])

    def _most_blocks(self, seat: int) -> int:
        """Without stealing or treasure."""
        return max(self._held[seat], self.rules.starting_blocks(seat) * self._can_repair)

    def safe_houses(self, seats: int) -> list[str]:
        """A house that cannot be harmed, from each side that has one."""
        letters = self.reach.board.seat_letters(seats)
        sides = map(self._standing, self.rules.sides(seats))
        houses = ([letters[seat] for seat in side] for side in sides)
        safe = ([letter for letter in each if letter not in self.damage] for each in houses)
        return [each[0] for each in safe if each]

    def has_creepers_enough(self, seats: int) -> bool:
        """To flatten the houses of every side but one."""
        most = max(self.damage.values(), default=1)
        needed = [
            sum(ceil(self._held[seat] / most) for seat in side) for side in self.rules.sides(seats)
        ]
        return self._attacks >= sum(needed) - max(needed)

    def can_reach_target(self, seats: int) -> bool:
        target = self.rules.rules.target_blocks
        return any(
            0
            < target
            <= sum(map(self._most_blocks, side)) + self.treasure + self._loot(side, seats)
            for side in map(self._standing, self.rules.sides(seats))
            if side
        )

    def _loot(self, side: Side, seats: int) -> float:
        """The most that a side could steal."""
        rules, letters = self.rules, self.reach.board.seat_letters(seats)
        others = self._standing({*range(seats)} - {*side})
        victims = [seat for seat in others if letters[seat] in self.damage]
        if not (victims and rules.rules.steal):
            return 0
        attacks = self._attacks
        if rules.rules.end == "rounds":
            turns = rules.rules.rounds * len(side) * (2 if rules.dice.again_on_matching else 1)
            attacks = min(
                attacks, turns * max((rules.dice.action_count, *rules.dice.opening_counts))
            )
        in_reach = inf if self._can_repair else sum(self._held[seat] for seat in victims)
        return min(attacks * max(self.damage.values()), in_reach)
