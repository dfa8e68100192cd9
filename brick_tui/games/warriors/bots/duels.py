"""The duel at hand: the chance of each way that it can end, weighed by what follows."""

from typing import NamedTuple

from brick_tui.games.warriors import rewards
from brick_tui.games.warriors.bots.campaign import Campaign
from brick_tui.games.warriors.bots.matchup import against, against_ranks
from brick_tui.games.warriors.bots.shopping import Shopper
from brick_tui.games.warriors.bots.tokens import worth_boosting
from brick_tui.games.warriors.odds import Duel, Fighter, Survival, duel_of, fates, keeping
from brick_tui.games.warriors.state import DECIDE, Side, State, paying, with_health

EFFORT = 25_000  # for one figure's fate; a longer duel is played as the normal bot would
MOST_BOOSTS = 3  # planned within one duel
ALWAYS = 1000  # boosts, when they are free
UNLIKELY = 1e-9
PATIENCE = 0.85  # a token is counted on for a little less later than it surely gains now


class _Ending:
    """One of the three ways for a duel to end, summed over the turns on which it can."""

    def __init__(self) -> None:
        self.chance = self._health = self._squared = self._mine = self._theirs = 0.0

    def add(self, falls: float, survivor: Survival, boosts: int, their_boosts: int) -> None:
        chance = falls * survivor.stands
        self.chance += chance
        self._health += falls * survivor.health
        self._squared += falls * survivor.health_squared
        self._mine += chance * boosts
        self._theirs += chance * their_boosts

    @property
    def health(self) -> float:
        """The survivor's, on average."""
        return self._health / self.chance

    @property
    def variance(self) -> float:
        return max(0.0, self._squared / self.chance - self.health**2)

    @property
    def boosts(self) -> tuple[float, float]:
        """Those that each side has paid for, on average."""
        return self._mine / self.chance, self._theirs / self.chance


class _Plan(NamedTuple):
    """A side, and the boosts that it has yet to pay for in this duel."""

    side: Side
    boosts: int
    declared: bool
    """They cannot begin until the next turn."""

    def carried_out(self, fighter: Fighter) -> Fighter:
        if self.declared or not self.boosts:
            return Fighter(fighter.now, fighter.health, self.boosts)
        return Fighter(fighter.now._replace(boosted=True), fighter.health, self.boosts - 1)


class Duels:
    def __init__(self, campaign: Campaign, state: State) -> None:
        self.campaign, self.state = campaign, state
        self.engine, self.stats = campaign.engine, campaign.stats

    def chances(
        self, me: Side, enemy: Side, declared: bool = False, hit: int | None = None
    ) -> list[float]:
        """The chance to win the game without another boost in this duel, and then with some.

        `hit` is a roll that the side has made and keeps.
        """
        duel = duel_of(self.engine, self.state, me, enemy)
        if hit is not None:
            duel = keeping(duel, hit)
        they_declared = enemy.boosted or enemy.guarded or self.state.awaiting == DECIDE
        theirs = _Plan(enemy, self._enemy_boosts(me, enemy), they_declared)
        most = self._affordable(me)
        plans = [0, ALWAYS] if most == ALWAYS else list(range(min(most, MOST_BOOSTS) + 1))
        if declared and most == ALWAYS:
            plans = [ALWAYS]
        chances = [self._chance(duel, _Plan(me, n, declared), theirs) for n in plans]
        if spent := self._otherwise_spent(duel, me):
            chances[0] = max(chances[0], self._chance(spent[0], _Plan(spent[1], 0, True), theirs))
        return chances

    def _otherwise_spent(self, duel: Duel, me: Side) -> tuple[Duel, Side] | None:
        """As if later turns of this duel had their guards, healing or re-rolls all at once."""
        one, two = duel.one, duel.two
        value = against_ranks(self.stats, (two.now.rank.index,)).values[one.now.rank.index]
        use = value.other
        if not use.price:
            return None
        turns = min(one.health / value.taken, two.health / value.strike.mean) - 1
        uses = min(me.purse.tokens // use.price, round(turns / use.turns))
        if uses < 1:
            return None
        one = one._replace(health=one.health + int(uses * use.health * PATIENCE))
        two = two._replace(health=max(1, two.health - int(uses * use.damage * PATIENCE)))
        return duel._replace(one=one, two=two), paying(me, uses * use.price)

    def _affordable(self, side: Side) -> int:
        if not self.engine.can_boost(side):
            return 0
        price = self.engine.fighter(side).boost_tokens
        return min(side.purse.tokens // price, ALWAYS - 1) if price else ALWAYS

    def _enemy_boosts(self, me: Side, enemy: Side) -> int:
        """The boosts to expect in this duel, beyond one that has been declared."""
        most = self._affordable(enemy)
        if most in (0, ALWAYS):
            return most
        pairing = self.stats.pairing(enemy.ranks[enemy.active - 1], me.ranks[me.active - 1])
        boost, boosts = max(1, round(pairing.boost.mean)), 0
        health = me.health[me.active - 1] - boost * enemy.boosted
        while boosts < min(most, 4 * MOST_BOOSTS) and health > 0:
            if not worth_boosting(self.engine, enemy, me._replace(health=with_health(me, health))):
                break
            health -= boost
            boosts += 1
        return boosts

    def _chance(self, duel: Duel, mine: _Plan, theirs: _Plan) -> float:
        one, two = mine.carried_out(duel.one), theirs.carried_out(duel.two)
        won, lost, both = _Ending(), _Ending(), _Ending()
        # Where only the higher hit lands the two fates are not quite apart, and cannot both end.
        first = 0.5 if duel.only_higher else None if duel.first is None else 1 - duel.first
        me, enemy = (Survival(0, 1, each.health, each.health**2) for each in (one, two))
        turns = zip(*fates(Duel(one, two, duel.only_higher, duel.first), EFFORT), strict=False)
        for turn, (me_after, enemy_after) in enumerate(turns, 1):
            used = (
                min(turn - mine.declared, mine.boosts),
                min(turn - theirs.declared, theirs.boosts),
            )
            if first is None:
                won.add(enemy_after.falls, me_after, *used)
                lost.add(me_after.falls, enemy_after, *used)
                both.add(me_after.falls, Survival(0, enemy_after.falls, 0, 0), *used)
            else:
                won.add(enemy_after.falls * first, me, *used)
                lost.add(me_after.falls * first, enemy_after, *used)
                won.add(enemy_after.falls * (1 - first), me_after, *used)
                lost.add(me_after.falls * (1 - first), enemy, *used)
            me, enemy = me_after, enemy_after
            if me.stands * enemy.stands < UNLIKELY**1.5:
                break
        return sum(
            ending.chance
            * self._after(ending, mine.side, theirs.side, ending is won, ending is lost)
            for ending in (won, lost, both)
            if ending.chance > UNLIKELY
        )

    def _after(self, ending: _Ending, me: Side, enemy: Side, won: bool, lost: bool) -> float:
        """The chance to win the game, from the average of one ending."""
        engine, campaign = self.engine, self.campaign
        health, (boosts, their_boosts) = max(1, round(ending.health)), ending.boosts
        fought = (
            self._fought(me, health * won, boosts),
            self._fought(enemy, health * lost, their_boosts),
        )
        mine, theirs = rewards.after_round(engine.rules, engine.ranks, fought, None)
        if any(mine.health) and any(theirs.health):
            seat = campaign.seat
            mine, theirs = self._shopped(seat, mine, theirs), self._shopped(1 - seat, theirs, mine)
        survivor, beaten = (me, theirs) if won else (enemy, mine)
        value = against(self.stats, beaten).values[survivor.ranks[survivor.active - 1]]
        return campaign.chance(mine, theirs, ending.variance * value.strike.mean**2)

    def _shopped(self, seat: int, side: Side, enemy: Side) -> Side:
        if not self.engine.camp.trades(side, False):
            return side
        return Shopper(self.engine, seat, enemy, False, self.campaign.battles_left).shopped(side)

    def _fought(self, side: Side, health: int, boosts: float) -> Side:
        rank = self.engine.fighter(side)
        if paid := round(boosts * rank.boost_tokens):
            side = paying(side, paid)
        return Side(
            side.ranks, with_health(side, min(health, rank.health)), side.purse, side.active
        )
