"""Whether a game could end, with the best of luck and every player's help."""

from math import ceil, inf

from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.reach import Reach
from brick_tui.games.creep.settings import CREEPER_FACE, CreepRules

Side = tuple[int, ...]

MOVING = (
    *("board.map", "dice.action_faces", "rules.movement", "rules.must_use_all_steps"),
    *("rules.diagonals", "rules.exact_attack", "setup.creepers", "squares"),
)
"""The keys that decide where creepers can get to."""
DAMAGE = ("dice.defence_faces", "dice.damage_faces", "rules.leftover_steps_add_damage")
BLOCKS = ("setup.blocks", "seat", "head_start", "rules.teams")


class Endings:
    def __init__(self, rules: CreepRules) -> None:
        self.rules, self.reach, dice = rules, Reach(rules), rules.dice
        best_roll = max(dice.damage_faces) - min(dice.defence_faces, default=0)
        damages = {letter: best_roll + bonus for letter, bonus in self.reach.bonus.items()}
        self.damage = {letter: most for letter, most in damages.items() if most > 0}
        """For each house that can be harmed, the most that one attack could destroy."""
        has_supply = CREEPER_FACE in dice.action_faces
        self._attacks = inf if has_supply else self.reach.starting_attackers
        chests = squares_in(self.reach.landed & self.reach.squares.treasure)
        self.treasure = sum(self.reach.squares.amounts[square] for square in chests)

    def blocks(self, side: Side) -> int:
        return sum(map(self.rules.starting_blocks, side))

    def safe_houses(self, seats: int) -> list[str]:
        """A house that cannot be harmed, from each side that has one."""
        letters = self.reach.board.seat_letters(seats)
        houses = ([letters[seat] for seat in side] for side in self.rules.sides(seats))
        safe = ([letter for letter in each if letter not in self.damage] for each in houses)
        return [each[0] for each in safe if each]

    def has_creepers_enough(self, seats: int) -> bool:
        """To flatten the houses of every side but one."""
        most = max(self.damage.values(), default=1)
        needed = [
            sum(ceil(self.rules.starting_blocks(seat) / most) for seat in side)
            for side in self.rules.sides(seats)
        ]
        return self._attacks >= sum(needed) - max(needed)

    def can_reach_target(self, seats: int) -> bool:
        target = self.rules.rules.target_blocks
        return any(
            0 < target <= self.blocks(side) + self.treasure + self._loot(side, seats)
            for side in self.rules.sides(seats)
        )

    def _loot(self, side: Side, seats: int) -> float:
        """The most that a side could steal."""
        rules, letters = self.rules, self.reach.board.seat_letters(seats)
        victims = tuple(s for s in range(seats) if s not in side and letters[s] in self.damage)
        if not (victims and rules.rules.steal):
            return 0
        attacks = self._attacks
        if rules.rules.end == "rounds":
            turns = rules.rules.rounds * len(side) * (2 if rules.dice.again_on_matching else 1)
            attacks = min(
                attacks, turns * max((rules.dice.action_count, *rules.dice.opening_counts))
            )
        can_rebuild = {*rules.actions.repair.faces} & {*rules.dice.action_faces}
        others = tuple(seat for seat in range(seats) if seat not in side)
        return min(attacks * max(self.damage.values()), inf if can_rebuild else self.blocks(others))
