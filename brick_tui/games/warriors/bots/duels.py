"""The duel at hand: the exact chance of each way that it can end, weighed by what follows."""

from brick_tui.games.warriors import rewards
from brick_tui.games.warriors.bots.campaign import Campaign
from brick_tui.games.warriors.bots.normal import worth_boosting
from brick_tui.games.warriors.bots.shopping import shopped
from brick_tui.games.warriors.odds import Turn, fates, fighter_of
from brick_tui.games.warriors.state import Side

EFFORT = 25_000  # for one figure's fate; a longer duel is played as the normal bot would
MOST_BOOSTS = 3  # planned within one duel


class _Ending:
    """One of the three ways for a duel to end, summed over the turns on which it can."""

    def __init__(self) -> None:
        self.chance = self._health = self._squared = 0.0
        self._boosts = [0.0, 0.0]

    def add(self, falls: float, survivor: Turn, boosts: tuple[int, int]) -> None:
        chance = falls * survivor.stands
        self.chance += chance
        self._health += falls * survivor.health
        self._squared += falls * survivor.health_squared
        self._boosts[0] += chance * boosts[0]
        self._boosts[1] += chance * boosts[1]

    @property
    def health(self) -> float:
        """The survivor's, on average."""
        return self._health / self.chance

    @property
    def variance(self) -> float:
        return max(0.0, self._squared / self.chance - self.health**2)

    @property
    def boosts(self) -> list[float]:
        """Those that each side has paid for, on average."""
        return [boosts / self.chance for boosts in self._boosts]


class Duels:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.engine = campaign.engine

    def chances(self, me: Side, enemy: Side) -> list[float]:
        """The chance to win the game, by the number of turns from now on which to boost."""
        theirs = self._enemy_boosts(me, enemy)
        plans = range(min(self._affordable(me), MOST_BOOSTS) + 1)
        return [self._chance(me, enemy, boosts, theirs) for boosts in plans]

    def _affordable(self, side: Side) -> int:
        if not self.engine.can_boost(side):
            return 0
        price = self.engine.fighter(side).boost_tokens
        return side.purse.tokens // price if price else side.health[side.active - 1]

    def _enemy_boosts(self, me: Side, enemy: Side) -> int:
        """The boosts to expect in this duel, beyond one that has been declared."""
        boost = self.campaign.almanac.boosts[enemy.ranks[enemy.active - 1]].mean
        health, boosts = list(me.health), 0
        health[me.active - 1] -= round(boost) * enemy.boosted
        while boosts < self._affordable(enemy) and health[me.active - 1] > 0:
            if not worth_boosting(self.engine, enemy, me._replace(health=tuple(health))):
                break
            health[me.active - 1] -= max(1, round(boost))
            boosts += 1
        return boosts

    def _chance(self, me: Side, enemy: Side, boosts: int, their_boosts: int) -> float:
        one, two = fighter_of(self.engine, me, boosts), fighter_of(self.engine, enemy, their_boosts)
        won, lost, both = _Ending(), _Ending(), _Ending()
        for turns, (mine, theirs) in enumerate(zip(*fates(one, two, EFFORT), strict=False), 1):
            used = min(turns, boosts), min(turns - enemy.boosted, their_boosts)
            won.add(theirs.falls, mine, used)
            lost.add(mine.falls, theirs, used)
            both.add(mine.falls, Turn(0, theirs.falls, 0, 0), used)
        return sum(
            ending.chance * self._after(ending, me, enemy, ending is won, ending is lost)
            for ending in (won, lost, both)
            if ending.chance > 1e-9
        )

    def _after(self, ending: _Ending, me: Side, enemy: Side, won: bool, lost: bool) -> float:
        """The chance to win the game, from the average of one ending."""
        health, (boosts, their_boosts) = max(1, round(ending.health)), ending.boosts
        mine = self._settled(me, health * won, boosts, None if lost else enemy)
        theirs = self._settled(enemy, health * lost, their_boosts, None if won else me)
        if any(mine.health) and any(theirs.health):
            left = self.campaign.battles_left
            mine, theirs = (shopped(self.engine, side, False, left) for side in (mine, theirs))
        survivor = me if won else enemy
        strike = self.campaign.almanac.strikes[survivor.ranks[survivor.active - 1]]
        return self.campaign.chance(mine, theirs, ending.variance * strike.mean**2)

    def _settled(self, side: Side, health: int, boosts: float, beaten: Side | None) -> Side:
        engine, purse = self.engine, side.purse
        paid = round(boosts * engine.fighter(side).boost_tokens)
        purse = purse._replace(tokens=purse.tokens - paid)
        if beaten is not None:
            points = engine.fighter(beaten).points
            purse = rewards.after_knockout(engine.rules, 0, purse, points, None)
        index = side.active - 1
        return Side(side.ranks, (*side.health[:index], health, *side.health[index + 1 :]), purse)
