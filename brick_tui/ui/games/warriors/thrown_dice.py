"""The dice that lie in front of each side."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from brick_tui.core.dice import Die
from brick_tui.core.engine import Rolled
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import (
    BattleEnded,
    Declared,
    Exploded,
    Picked,
    Rerolled,
    Rewarded,
    State,
    Swapped,
)
from brick_tui.games.warriors.wording import amounts
from brick_tui.match import Step
from brick_tui.twists import TWIST
from brick_tui.ui.art.dice import Shown, tumbling
from brick_tui.ui.games.warriors.art.spoils import Spoils
from brick_tui.ui.games.warriors.timing import so_far

MULTIPLIER, EXPLODED = "orange", "yellow"


class ThrownDice(NamedTuple):
    dice: tuple[Shown, ...] = ()
    rolling: bool = False
    spoils: Spoils | None = None
    """What the last battle paid, until the next has its two fighters."""

    @property
    def signs(self) -> str:
        return "".join("×" if die.colour == MULTIPLIER else "+" for die in self.dice[1:])

    @property
    def total(self) -> str:
        """What several dice come to, once they have landed."""
        faces = [die.face for die in self.dice if isinstance(die.face, int) and not die.spent]
        if len(faces) < max(2, len(self.dice)) or self.rolling:
            return ""
        times = faces.pop() if self.dice[-1].colour == MULTIPLIER else 1
        return f"= {sum(faces) * times}"

    def adding(self, extra: Sequence[Shown]) -> "ThrownDice":
        """With more attack dice, in the place of any that were waiting to be rolled."""
        dice = [*(die for die in self.dice if die.face is not None), *extra]
        return ThrownDice(tuple(sorted(dice, key=lambda die: die.colour == MULTIPLIER)))


def _colour(die: Die) -> str:
    return MULTIPLIER if die.kind == "multiplier" else "die"


def _waiting(engine: WarriorsEngine, state: State, seat: int) -> ThrownDice:
    side = state.sides[seat]
    if not side.active:
        return ThrownDice()
    rank = engine.fighter(side)
    dice = rank.boosted_dice if side.boosted else rank.strike_dice
    return ThrownDice(tuple(Shown(None, _colour(die)) for die in dice))


def _thrown(roll: Rolled, progress: float) -> tuple[Shown, ...]:
    dice = []
    for index, (die, result) in enumerate(zip(roll.dice, roll.faces, strict=True)):
        face, lift = tumbling(die.faces, result, index, progress)
        dice.append(Shown(face, _colour(die), lift=lift))
    return tuple(dice)


def dice_after(engine: WarriorsEngine, moves: Iterable[tuple[Step, float]]) -> list[ThrownDice]:
    """`moves` are the latest, each with how far it has come."""
    thrown = [ThrownDice(), ThrownDice()]
    for step, shown in moves:
        before: State = step.before
        for event, progress in so_far(step, shown):
            match event:
                case BattleEnded(_, winner) if not step.after.ending:
                    results = (None if winner is None else seat == winner for seat in (0, 1))
                    thrown = [ThrownDice(spoils=Spoils(won)) for won in results]
                case Rewarded(seat, gold, tokens, tribute) if spoils := thrown[seat].spoils:
                    gains = tuple(amounts(gold, tokens, tribute))
                    thrown[seat] = ThrownDice(spoils=spoils._replace(gains=gains))
                case Picked() if not thrown[0].spoils or all(s.active for s in step.after.sides):
                    thrown = [_waiting(engine, step.after, seat) for seat in (0, 1)]
                case Declared(seat, True) | Swapped(seat) | Rerolled(seat):
                    thrown[seat] = _waiting(engine, step.after, seat)
                case Rolled(_, dice) if dice[0].kind == TWIST:
                    pass  # it rolls on the twist's card
                case Rolled(seat) if before.throw and before.throw.extra:
                    more_dice = _thrown(event, progress)
                    thrown[seat] = thrown[seat].adding(more_dice)._replace(rolling=progress < 1)
                case Rolled(seat):
                    thrown[seat] = ThrownDice(_thrown(event, progress), progress < 1)
                    if seat == before.lead:  # the other side's dice are the last turn's
                        old = thrown[1 - seat].dice
                        spent = (die._replace(spent=die.face is not None) for die in old)
                        thrown[1 - seat] = ThrownDice(tuple(spent))
                case Exploded(seat, more):
                    faces = engine.fighter(before.sides[seat]).explodes_on
                    lit = tuple(
                        die._replace(colour=EXPLODED)
                        if die.face in faces and die.colour != MULTIPLIER
                        else die
                        for die in thrown[seat].dice
                    )
                    thrown[seat] = ThrownDice(lit).adding([Shown(None)] * more)
    return thrown
