"""An estimate of the chance to win the whole game, under the victory condition in force."""

from brick_tui.games.warriors import rewards
from brick_tui.games.warriors.bots.battle import (
    Force,
    boosted,
    chance_ahead,
    force_of,
    most_boosts,
    spoils,
)
from brick_tui.games.warriors.bots.future import future_force
from brick_tui.games.warriors.bots.rank_stats import almanac_of
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ranks import UPGRADED
from brick_tui.games.warriors.state import Side, State

MISJUDGED = 0.1  # of both squads' power: the error in an estimate of battles to come
STREAKS = 0.15  # a won battle pays for the next, so each one left widens the spread of scores


def some_of(most: int) -> list[int]:
    """The numbers from 0 to `most`, thinned out if there are many."""
    return sorted({round(most * step / 6) for step in range(7)})


class Campaign:
    """Made for one choice. Every answer is from the point of view of the seat that makes it."""

    def __init__(self, engine: WarriorsEngine, state: State) -> None:
        self.engine, self.seat, self.battle = engine, state.seat, state.battle
        self.almanac = almanac_of(engine)
        self.battles_left = self.almanac.battles_left(
            state.battle, *(side.purse for side in state.sides)
        )
        self.victory = engine.rules.rules.victory

    def chance(self, me: Side, enemy: Side, doubt: float = 0.0) -> float:
        """The chance from within a battle, if this side spends the best number of tokens on it.

        `doubt` is any variance in power that the figures' health does not show.
        """
        engine = self.engine
        mine = force_of(engine, zip(me.ranks, me.health, strict=True))
        theirs = force_of(engine, zip(enemy.ranks, enemy.health, strict=True))
        if not (mine.power and theirs.power):
            return self.after_battle(me, enemy, bool(mine.power), bool(theirs.power))
        their_boosts = most_boosts(engine, theirs, mine, enemy.purse.tokens)
        their_power, their_noise = boosted(engine, theirs, mine, their_boosts)
        enemy = self._paid(enemy, theirs, their_boosts)
        best = 0.0
        for boosts in some_of(most_boosts(engine, mine, theirs, me.purse.tokens)):
            power, noise = boosted(engine, mine, theirs, boosts)
            spread = noise + their_noise + doubt
            win = chance_ahead(power - their_power, spread)
            gained, ceded = (
                spoils(mine, theirs, power / their_power),
                spoils(theirs, mine, their_power / power),
            )
            paid = self._paid(me, mine, boosts)
            chance = win * self.after_battle(paid, enemy, True, False, gained)
            chance += (1 - win) * self.after_battle(paid, enemy, False, True, -ceded)
            best = max(best, chance)
        return best

    def _paid(self, side: Side, force: Force, boosts: int) -> Side:
        tokens = side.purse.tokens - boosts * self.engine.ranks[force.booster].boost_tokens
        return side._replace(purse=side.purse._replace(tokens=tokens))

    def after_battle(
        self, me: Side, enemy: Side, won: bool, lost: bool, points: float | None = None
    ) -> float:
        """The chance once this battle is over. `points` estimates a gain in knockout points."""
        engine, rules = self.engine, self.engine.rules
        me = self._rested(me, self.seat, won)
        enemy = self._rested(enemy, 1 - self.seat, lost)
        mine, theirs = me.purse, enemy.purse
        lead: float = mine.battles_won - theirs.battles_won
        doubt = 0.0
        if self.victory == "gold":
            lead = mine.gold - theirs.gold
        elif self.victory == "knockouts":
            lead = mine.knockout_points - theirs.knockout_points + (points or 0)
            doubt = 0.0 if points is None else engine.ranks[UPGRADED].points ** 2 / 2
        if engine.is_last_battle(self.battle, (me, enemy)):
            return chance_ahead(lead, doubt)

        left = self.almanac.battles_left(self.battle + 1, mine, theirs)
        force, their_force = (
            future_force(engine, side.ranks, side.purse[:4], round(left, 1)) for side in (me, enemy)
        )
        power, their_power = force.power, their_force.power
        noise = 2 * min(power, their_power) * force.noise * force.blow
        noise += (MISJUDGED * (power + their_power)) ** 2
        edge = 2 * chance_ahead(power - their_power, noise) - 1
        if self.victory == "gold":
            stake = float(rules.rewards.winner_gold - rules.rewards.loser_gold)
            gain = stake * edge
        elif self.victory == "knockouts":
            gained = spoils(force, their_force, power / their_power)
            ceded = spoils(their_force, force, their_power / power)
            gain = (gained * (1 + edge) - ceded * (1 - edge)) / 2
            stake = abs(gained + ceded) / 2 + force.prize / 2
        else:
            stake, gain = 1.0, edge
        return chance_ahead(lead + left * gain, doubt + stake**2 * left * (1 + STREAKS * left))

    def _rested(self, side: Side, seat: int, won: bool) -> Side:
        engine, ranks = self.engine, side.ranks
        if not engine.rules.rules.recruits_stay:
            ranks = ranks[: len(engine.opening_sides[seat].ranks)]
        return Side(ranks, (), rewards.after_battle(engine.rules, seat, side.purse, won, None))
