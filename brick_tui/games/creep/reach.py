"""Where creepers could ever get to, with the best of luck and nothing in their way."""

from functools import lru_cache

from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.movement import MOVEMENTS, steps_of
from brick_tui.games.creep.settings import CREEPER_FACE, CreepRules
from brick_tui.games.creep.squares import Squares
from brick_tui.games.creep.state import Painted, State

_board_of = lru_cache(32)(Board)  # a table asks after every move


class Reach:
    def __init__(self, rules: CreepRules, state: State | None = None) -> None:
        """From a moment in a game, or else from its start."""
        self._rules, play = rules, rules.rules
        self.squares = Squares(_board_of(rules.board.map), rules.squares, Painted())
        self.board = board = _board_of(rules.board.map).walled(self.squares.walls)
        letters = board.seat_letters(len(state.blocks) if state else rules.seats.stop - 1)
        self.houses = [each for seat, each in enumerate(letters) if not state or state.blocks[seat]]
        """The letters of those that have blocks to lose."""
        self._movement = MOVEMENTS[play.movement](board, play)
        # Sooner or later a creeper face cannot summon, and counts as a 1.
        self._faces = set(map(steps_of, rules.dice.action_faces))
        self.bonus: dict[str, int] = {}
        """For each house that can be attacked, the most that could be added to the damage die."""
        self.landed = 0
        """The squares where a walk can end."""
        self.attackers = 0
        """How many of the creepers on the board could get to a house."""
        creepers = state.creepers if state else board.starting
        self._explore_regions(creepers)
        # An empty pile stays empty until a creeper has left the board.
        has_pile = rules.setup.creepers > creepers.bit_count()
        can_leave = self.bonus or self.landed & self.squares.sinks
        if CREEPER_FACE in rules.dice.action_faces and (has_pile or can_leave):
            self._explore(board.spawn)
        self._explore_charges(dict(state.charges) if state else {})

    def _explore_regions(self, left: int) -> None:
        # A walk can be walked back, so creepers that can get to one square share all their others.
        while left:
            region, can_attack = self._explore(left & -left)
            self.attackers += (region & left).bit_count() * can_attack
            left &= ~region

    def _explore_charges(self, carried: dict[int, int]) -> None:
        charging = squares_in(self.landed & self.squares.charging)
        charges = carried | {square: self.squares.amounts[square] for square in charging}
        seen = 0
        for square in sorted(charges, key=charges.__getitem__, reverse=True):
            seen = self._explore(1 << square, charges[square], seen)[0]

    def _explore(self, start: int, charge: int = 0, seen: int = 0) -> tuple[int, bool]:
        """Every square where these creepers could stand, and whether they could attack."""
        longest, newest, can_attack = max(self._faces), start & ~seen, False
        walks = self._faces if self._rules.rules.must_use_all_steps else range(1, longest + 1)
        while newest:
            seen |= newest
            fronts = self._movement.fronts(newest, self.board.ground, longest)
            can_attack |= self._note_attacks(fronts, charge)
            ends = 0
            for steps in walks:
                ends |= fronts[steps] & self.board.ground
            self.landed |= ends
            newest = self._standing(ends) & ~seen
        return seen, can_attack

    def _note_attacks(self, fronts: list[int], charge: int) -> bool:
        play, longest, found = self._rules.rules, len(fronts) - 1, False
        counts_spare = play.leftover_steps_add_damage and not play.exact_attack
        for steps in self._faces if play.exact_attack else range(1, longest + 1):
            for letter in self.houses:
                if fronts[steps] & self.board.houses[letter]:
                    bonus = charge + (longest - steps) * counts_spare
                    self.bonus[letter], found = max(bonus, self.bonus.get(letter, 0)), True
        return found

    def _standing(self, ends: int) -> int:
        """Where creepers are left after walks that end on these squares."""
        squares = self.squares
        exits = sum(1 << squares.exits[portal] for portal in squares_in(ends & squares.portals))
        # Only another creeper, on the far portal, can keep one on the near portal.
        unstable = squares.sinks | (squares.portals if self._rules.setup.creepers == 1 else 0)
        return ends & ~unstable | exits
