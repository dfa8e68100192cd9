"""What the lab and the review measure in Warriors of Brick."""

from collections import Counter
from math import ceil, log, sqrt, tanh

from brick_tui.core.measures import Features, Measures
from brick_tui.games.warriors import decided
from brick_tui.games.warriors.bots.picks import kinds
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import (
    BOOST,
    PICK,
    PROMOTE,
    RECRUIT,
    REROLL,
    ROLL,
    BattleEnded,
    Fainted,
    State,
    figure_id,
)
from brick_tui.games.warriors.strength import strength_of

_NEVER_SURE = 0.001


class WarriorsMeasures(Measures):
    highlights = (Fainted, BattleEnded)
    weights = (0.7, 0.0, 0.4, 1.5, 0.5, 1.0)

    def starts_turn(self, state: State) -> bool:
        return state.awaiting == ROLL and state.seat == state.lead and not state.throw

    def counts(self, engine: WarriorsEngine, verbs: Counter[str], last: State) -> dict[str, int]:
        actions = [*engine.actions.prices, *[REROLL] * bool(engine.reroll_tokens)]
        return {
            "battles": last.battle,
            "boosts": verbs[BOOST],
            "promotions": verbs[PROMOTE],
            "recruits": verbs[RECRUIT],
            **{f"{verb}s": verbs[verb] for verb in actions},
        }

    def bans_in_force(self, engine: WarriorsEngine, state: State) -> set[str]:
        twists, seat, side = engine.twists, state.seat, state.sides[state.seat]
        if state.awaiting == PICK:
            banned = {*engine.pickable(side)} - {*engine.picks(state)}
            return twists.banning(
                twists.scene(PICK, state, seat, 1 - seat, it=figure_id(seat, number))
                for number in banned
            )
        # A side with nothing else to declare is not asked, so this is looked at as it rolls.
        if state.awaiting == ROLL and not (state.throw or side.boosted) and engine.can_boost(side):
            return twists.banning([twists.scene(BOOST, state, seat, 1 - seat)])
        return set()

    def offers_choice(self, engine: WarriorsEngine, state: State) -> bool:
        if state.awaiting == PICK:
            return len(kinds(state.sides[state.seat], engine.picks(state))) > 1
        return not state.memory.waiting or super().offers_choice(engine, state)

    def could_overtake(self, engine: WarriorsEngine, state: State, seat: int) -> bool:
        return decided.least_lead(engine.rules, engine.camp, state, 1 - seat) < 0

    def is_quiet(self, state: State) -> bool:
        return self.starts_turn(state)

    def features(self, engine: WarriorsEngine, state: State) -> list[Features | None]:
        """Three views of the score and this battle, then squads, savings and tribute at stake."""
        rules, strength = engine.rules, strength_of(engine)
        one, two = state.sides
        scores = engine.scores(state)
        lead = scores[0] - scores[1]
        if lead and rules.rules.victory == "battles" and engine.is_decided(state):
            sure = (0.0,) * len(self.weights)
            return [sure, None] if lead > 0 else [None, sure]
        fewest, most = _battles_to_come(engine, state)
        later = (fewest + most) / 2
        lead_in_battles = lead / strength.battle_score
        if rules.rules.victory == "knockouts":
            lead_in_battles += (
                strength.points_down(two) - strength.points_down(one)
            ) / strength.battle_score
        this_battle = _logistic(1.6 * strength.edge(one, two))
        level = 1.6 / sqrt(later + 0.1)
        closeness = 1 / sqrt(1 + lead_in_battles**2)
        # Squads and savings matter most if the score will be close after this battle.
        future = (
            this_battle / (1 + (lead_in_battles + 1) ** 2)
            + (1 - this_battle) / (1 + (lead_in_battles - 1) ** 2)
        ) * (min(1.0, later) / strength.battle_swing)
        this_duel = _logistic(1.6 * strength.duel_edge(one, two))
        at_stake = this_duel * strength.wants_tribute(one) - (
            1 - this_duel
        ) * strength.wants_tribute(two)
        signs = (
            _prospects(lead_in_battles, this_battle, level),
            _prospects(lead_in_battles, this_battle, level + 2),
            _prospects(tanh(lead_in_battles), this_battle, 1.0) * min(1.0, later),
            (strength.lasting(0, one) - strength.lasting(1, two)) * future,
            (strength.savings(one) - strength.savings(two)) * future,
            at_stake * closeness * 4 * this_battle * (1 - this_battle),
        )
        return [tuple([sign / 2 for sign in signs]), tuple([-sign / 2 for sign in signs])]

    def effort(self, engine: WarriorsEngine) -> float:
        squad = max(engine.places_kept(0), engine.places_kept(1))
        actions = len(engine.actions.prices) + bool(engine.reroll_tokens)
        return super().effort(engine) * max(1.0, sqrt(squad / 8)) * (1 + actions / 2)


def _logistic(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


def _prospects(lead: float, this_battle: float, worth: float) -> float:
    """Log odds of victory, if each battle of the lead after this one adds `worth` to them."""
    if_won, if_lost = _logistic((lead + 1) * worth), _logistic((lead - 1) * worth)
    chance = this_battle * if_won + (1 - this_battle) * if_lost
    return log((chance + _NEVER_SURE) / (1 - chance + _NEVER_SURE))


def _battles_to_come(engine: WarriorsEngine, state: State) -> tuple[int, int]:
    """The fewest and the most battles that can follow this one, draws aside."""
    play, rewards = engine.rules.rules, engine.rules.rewards
    if play.end == "battles":
        return play.battles - state.battle, play.battles - state.battle
    needs = [play.winnings - side.purse.winnings for side in state.sides]
    fewest = ceil(min(needs) / max(1, rewards.winner_gold, rewards.loser_gold))
    most = (sum(needs) - 2) // max(1, rewards.winner_gold + rewards.loser_gold) + 1
    if least := min(rewards.winner_gold, rewards.loser_gold):
        most = min(most, ceil(min(needs) / least))  # even losing brings the end nearer
    return fewest - 1, max(fewest, most) - 1
