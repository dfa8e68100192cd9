"""The legal moves, held as sets of squares. Heavy rules have a million, so few are spelt out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from brick_tui.core.dice import Face
from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.lister import Reached
from brick_tui.games.creep.notation import goals_in, spell_actions, spell_summons, spell_travel
from brick_tui.games.creep.settings import CREEPER_FACE


@dataclass(frozen=True)
class LegalMoves:
    board: Board
    summons: int
    """The squares where a creeper face that is held can summon."""
    reached: Reached
    repairs: list[Face]
    rerolls: list[Face]
    uses: Sequence[str]
    """The actions that twists offer."""
    unbanned: Reached
    """What `reached` would be, were there no bans."""

    @property
    def dice(self) -> list[Face]:
        """The different dice that can summon, walk or attack."""
        return [CREEPER_FACE, *self.reached] if self.summons else [*self.reached]

    def creepers(self, die: Face) -> list[int]:
        """The squares of the creepers that can walk or attack with a die."""
        return [*self.reached.get(die, ())]

    def goals(self, die: Face, creeper: int) -> list[int]:
        """A bitboard for each square that the creeper can walk to, then each house to attack."""
        return goals_in(self.board, self.reached[die][creeper])

    def spell(self, die: Face, creeper: int, goal: int) -> str:
        return spell_travel(self.board, die, creeper, goal)

    def _actions(self) -> list[str]:
        return [*spell_actions(self.repairs, self.rerolls), *self.uses]

    def __bool__(self) -> bool:
        """Whether a die can be used, other than by a twist."""
        return bool(self.summons or self.reached or self.repairs or self.rerolls)

    def __iter__(self) -> Iterator[str]:
        """In the order of `CreepEngine.choices`."""
        yield from spell_summons(self.board, self.summons)
        for die, creepers in self.reached.items():
            for creeper in creepers:
                yield from (self.spell(die, creeper, goal) for goal in self.goals(die, creeper))
        yield from self._actions()

    def at_random(self, random: Random) -> str:
        """What `random.choice(list(self))` gives."""
        ground, built, houses = self.board.ground, self.board.built, self.board.houses.values()
        groups = []
        travels = 0
        for die, creepers in self.reached.items():
            for creeper, reached in creepers.items():
                size = (reached & ground).bit_count()
                if reached & built:
                    size += sum([reached & house > 0 for house in houses])
                groups.append((size, die, creeper))
                travels += size
        summons, actions = self.summons.bit_count(), self._actions()
        index = random.choice(range(summons + travels + len(actions)))
        if index < summons:
            return spell_summons(self.board, 1 << [*squares_in(self.summons)][index])[0]
        index -= summons
        for size, die, creeper in groups:
            if index < size:
                return self.spell(die, creeper, self.goals(die, creeper)[index])
            index -= size
        return actions[index]

    def examples(self) -> list[str]:
        """The first move of each kind."""
        moves = [*spell_summons(self.board, self.summons & -self.summons), *self._actions()]
        for kind in (self.board.ground, self.board.built):
            found = (
                self.spell(die, creeper, goals_in(self.board, reached & kind)[0])
                for die, creepers in self.reached.items()
                for creeper, reached in creepers.items()
                if reached & kind
            )
            moves += filter(None, [next(found, "")])
        return sorted({move.partition(" ")[0]: move for move in reversed(moves)}.values())
