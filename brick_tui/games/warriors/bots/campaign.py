"""An estimate of the chance to win the whole game, under the victory condition in force."""

from functools import lru_cache

from brick_tui.games.warriors import rewards, victory
from brick_tui.games.warriors.bots.battle import chance_ahead, force_of, spoils
from brick_tui.games.warriors.bots.growth import future_force, token_power
from brick_tui.games.warriors.bots.matchup import against, against_ranks
from brick_tui.games.warriors.bots.rank_stats import stats_of
from brick_tui.games.warriors.bots.token_budgets import Army, budgets_of
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import Purse, Side, State, paying

MISJUDGED = 0.1  # of both squads' power: the error in an estimate of battles to come
STREAKS = 0.15  # a won battle pays for the next, so each one left widens the spread of scores

Squads = tuple[tuple[int, ...], tuple[int, ...]]
"""The ranks that each side will keep after this battle."""


@lru_cache(256)
def some_of(most: int) -> list[int]:
    """The numbers from 0 to `most`, thinned out if there are many."""
    return sorted({round(most * step / 6) for step in range(7)})


class Campaign:
    """Made for one choice. Every answer is from the point of view of the seat that makes it."""

    def __init__(self, engine: WarriorsEngine, state: State) -> None:
        self.engine, self.seat, self.battle = engine, state.seat, state.battle
        self.stats = stats_of(engine)
        self.battles_left = self.stats.battles_left(
            state.battle, *(side.purse for side in state.sides)
        )
        self.victory = engine.rules.rules.victory
        self._conditions = victory.conditions(engine.rules.rules)
        self._kept = engine.places_kept(self.seat), engine.places_kept(1 - self.seat)
        self._points_doubt = self.stats.usual_prize**2 / 2
        self._outlooks: dict[tuple[object, ...], tuple[list[float], float]] = {}

    def chance(self, me: Side, enemy: Side, doubt: float = 0.0) -> float:
        """The chance from within a battle, if this side spends the best number of tokens on it.

        `doubt` is any variance in power that the figures' health does not show.
        """
        army, their_army = self._army(me, enemy), self._army(enemy, me)
        mine, theirs = army.force, their_army.force
        squads = me.ranks[: self._kept[0]], enemy.ranks[: self._kept[1]]
        if not (mine.power and theirs.power):
            won, lost = bool(mine.power), bool(theirs.power)
            return self._after_battle(squads, me.purse, enemy.purse, won, lost, None)
        their_tokens, their_power, their_noise = budgets_of(their_army, army)[-1]
        their_purse = paying(enemy, their_tokens).purse
        best, budgets = 0.0, budgets_of(army, their_army)
        for uses in some_of(len(budgets) - 1):
            tokens, power, noise = budgets[uses]
            win = chance_ahead(power - their_power, noise + their_noise + doubt)
            gained = spoils(mine, theirs, power / their_power)
            ceded = spoils(theirs, mine, their_power / power)
            purse = paying(me, tokens).purse
            chance = win * self._after_battle(squads, purse, their_purse, True, False, gained)
            chance += (1 - win) * self._after_battle(
                squads, purse, their_purse, False, True, -ceded
            )
            best = max(best, chance)
        return best

    def _army(self, side: Side, enemy: Side) -> Army:
        matchup = against(self.stats, enemy)
        return Army(side, matchup, force_of(matchup, zip(side.ranks, side.health, strict=True)))

    def _after_battle(
        self,
        squads: Squads,
        mine: Purse,
        theirs: Purse,
        won: bool,
        lost: bool,
        points: float | None,
    ) -> float:
        """The chance once this battle is over. `points` estimates a gain in knockout points."""
        key = squads, mine, theirs, won, lost
        if key not in self._outlooks:
            self._outlooks[key] = self._outlook(*key)
        leads, spread = self._outlooks[key]
        for condition, lead in zip(self._conditions, leads, strict=False):
            if condition == "knockouts" and points is not None:
                return chance_ahead(lead + points, spread + self._points_doubt)
            if lead:
                return chance_ahead(lead, spread)
        return 0.5

    def _outlook(
        self, squads: Squads, mine: Purse, theirs: Purse, won: bool, lost: bool
    ) -> tuple[list[float], float]:
        """The final lead to expect, and its variance. After the last battle, each tie-break too."""
        rules, stats = self.engine.rules, self.stats
        mine = rewards.after_battle(rules, 0, mine, won, None)
        theirs = rewards.after_battle(rules, 0, theirs, lost, None)
        leads: list[float] = [
            victory.score(mine, condition) - victory.score(theirs, condition)
            for condition in self._conditions
        ]
        if victory.is_last_battle(rules.rules, self.battle, mine, theirs):
            return leads, 0.0

        left = stats.battles_left(self.battle + 1, mine, theirs)
        rough = round(left, 1)
        matchups = against_ranks(stats, squads[1]), against_ranks(stats, squads[0])
        force = future_force(matchups[0], squads[0], mine.reserve, mine.gold, rough)
        their_force = future_force(matchups[1], squads[1], theirs.reserve, theirs.gold, rough)
        power = force.power + token_power(force, mine.tokens) / rough
        their_power = their_force.power + token_power(their_force, theirs.tokens) / rough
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
        return [leads[0] + left * gain], stake**2 * left * (1 + STREAKS * left)
