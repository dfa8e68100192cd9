"""The order of play between one move and the next, with the moments at which twists act."""

from collections.abc import Callable
from typing import Any

from brick_tui.core.changing import changing
from brick_tui.core.engine import NOBODY, OVER, Engine, Events
from brick_tui.games.warriors import rewards, victory
from brick_tui.games.warriors.actions import Actions
from brick_tui.games.warriors.camp import Camp
from brick_tui.games.warriors.damage import Blows, Pair, wounded
from brick_tui.games.warriors.ranks import ranks_of
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.state import (
    BOOST,
    CAMP,
    DECLARE,
    NO_SWINGS,
    PICK,
    ROLL,
    BattleEnded,
    Purse,
    RecruitsLeft,
    Side,
    State,
    Swing,
    both_stand,
    dealing,
    figure_id,
)
from brick_tui.games.warriors.vocabulary import WORDS
from brick_tui.twists import NOTHING, Scene, Twists

_LEAD_FIRST = ((0, 1), (1, 0)), ((1, 0), (0, 1))
"""By the lead's seat: `me` and `them`, for each time that a twist runs."""

_in_round = changing(State, "sides", "round", "turn", "lead")
_in_turn = changing(State, "turn", "swings")
_fielding = changing(Side, "active")


class Course:
    """Each step goes on until somebody has to move."""

    def __init__(self, engine: Engine[State], rules: WarriorsRules) -> None:
        self.rules, self.twisted = rules, engine.twisted
        self.ranks = ranks_of(rules)
        self.actions = Actions(rules, self.ranks)
        self.blows = Blows(rules, self.ranks)
        self.camp = Camp(self.ranks, rules.limits.squad)
        self.opening_sides = (self._opening_side(0), self._opening_side(1))
        self.twists = Twists(engine, WORDS, self)
        self._heard = {twist.when for twist in rules.twists.values()}
        self._watches_blows = not self._heard.isdisjoint(("attack", "turn-end"))
        self._last_asked: tuple[State | None, list[str]] = None, []
        self._after: dict[str, Callable[[State, Events], State]] = {
            "start": self._open,
            "battle": lambda state, _: state.then(PICK, state.lead, state.sides),
            "round": self._begin_turn,
            "turn": lambda state, events: self.declare_after(state, NOBODY, events),
            "attack": self._land,
            "turn-end": self._end_turn,
            "knockout": self._after_knockout,
            "battle-end": self._after_battle,
        }

    def _opening_side(self, seat: int) -> Side:
        figures, *holdings = self.rules.start(seat)
        return self._rested(tuple(map(list(self.rules.ranks).index, figures)), Purse(*holdings))

    def _rested(self, ranks: tuple[int, ...], purse: Purse) -> Side:
        return Side(ranks, tuple([self.ranks[rank].health for rank in ranks]), purse)

    def reach(self, moment: str, state: State, events: Events, **facts: int) -> State:
        """Run a moment's twists, and go on from it."""
        if moment in self._heard:
            return self.twists.fire(moment, state, events, _LEAD_FIRST[state.lead], **facts)
        return self._after[moment](state, events)

    def after(self, scene: Scene[Any, State]) -> State:
        """Go on from a moment, or an action, whose twists are done."""
        if scene.event == DECLARE:
            return self.declare_after(scene.state, scene.me, scene.events)
        if scene.event == CAMP:
            return self.camp_from(scene.state, scene.me, scene.events)
        return self._after[scene.event](scene.state, scene.events)

    def won(self, state: State, ending: str) -> State:
        memory = state.memory.stopped()
        return state._replace(
            awaiting=OVER, seat=NOBODY, hit=0, throw=None, ending=ending, memory=memory
        )

    def open_scene(self, state: State) -> Scene[Any, State] | None:
        if state.awaiting not in (DECLARE, CAMP):
            return None
        return self.scene(state.awaiting, state, state.seat)

    def scene(self, moment: str, state: State, seat: int) -> Scene[Any, State]:
        return Scene(self, state, None, moment, ((seat, 1 - seat),), NOTHING, {})

    def options(self, state: State) -> list[str]:
        """What the side to move can declare or trade, besides a plain strike or leaving camp."""
        asked, moves = self._last_asked
        if asked is state:
            return moves
        return (self._trades if state.awaiting == CAMP else self._declarations)(state, state.seat)

    def _ask(self, state: State, moves: list[str]) -> State:
        self._last_asked = state, moves  # they are nearly always wanted next, and dear to find
        return state

    def _declarations(self, state: State, seat: int) -> list[str]:
        moves = self.actions.legal(state.sides[seat])
        is_bannable = BOOST in moves and BOOST in self.twists.bans
        if is_bannable and self.twists.is_banned(self.scene(BOOST, state, seat)):
            moves.remove(BOOST)
        if DECLARE in self._heard:
            moves += self.twists.usable(self.scene(DECLARE, state, seat))
        return moves

    def _trades(self, state: State, seat: int) -> list[str]:
        moves = self.camp.trades(state.sides[seat], state.round == 1)
        if CAMP in self._heard:
            moves += self.twists.usable(self.scene(CAMP, state, seat))
        return moves

    def _open(self, state: State, events: Events) -> State:
        if self.rules.rules.opening_camp:
            return self.camp_from(state, state.lead, events)
        return self.reach("battle", state, events)

    def begin_round(self, state: State, sides: tuple[Side, Side], events: Events) -> State:
        if not self.twisted:
            return self._declare_plainly(state, sides)
        return self.reach("round", state.then(PICK, state.seat, sides), events)

    def _begin_turn(self, state: State, events: Events) -> State:
        if not both_stand(state.sides):
            return self._end_round(state, events)
        state = _in_turn(state, state.turn + 1, NO_SWINGS)
        if "turn" in self._heard:
            return self.reach("turn", state, events)
        return self.declare_after(state, NOBODY, events)

    def _declare_plainly(self, state: State, sides: tuple[Side, Side]) -> State:
        """`declare_after` nobody, for rules without twists, whose every turn comes this way."""
        lead, legal = state.lead, self.actions.legal
        if moves := legal(sides[lead]):
            return self._ask(state.then(DECLARE, lead, sides), moves)
        if moves := legal(sides[1 - lead]):
            return self._ask(state.then(DECLARE, 1 - lead, sides), moves)
        return state.then(ROLL, lead, sides)

    def declare_after(self, state: State, declared: int, events: Events) -> State:
        """Ask the next side that has something to declare, after this seat or `NOBODY`."""
        if self.twisted and not both_stand(state.sides):
            return self._end_round(state, events)
        lead = state.lead
        for seat in (lead, 1 - lead) if declared == NOBODY else (1 - lead,) * (declared == lead):
            if moves := self._declarations(state, seat):
                return self._ask(state.then(DECLARE, seat, state.sides), moves)
        return state.then(ROLL, lead, state.sides)

    def attack(self, state: State, hit: int, events: Events) -> State:
        """Go on from a side's final roll."""
        seat, lead = state.seat, state.lead
        if seat == lead:
            return state.then(ROLL, 1 - seat, state.sides, hit)
        hits = (state.hit, hit) if seat else (hit, state.hit)
        if self.twisted:
            return self._aim(state, hits, events)
        one, two = state.sides
        if self.blows.as_rolled and events is None:
            one, two = sides = wounded(one, hits[1]), wounded(two, hits[0])
        else:
            one, two = sides = self.blows.land(state.sides, hits, lead, events)[0]
        if one.health[one.active - 1] and two.health[two.active - 1]:
            return self._declare_plainly(state, sides)
        return self._next_round(state, self._rewarded(sides, events), events)

    def _aim(self, state: State, hits: Pair, events: Events) -> State:
        (red, blue), (one, two) = state.sides, state.swings
        damage = self.blows.arriving(state.sides, hits)
        if not self._watches_blows:
            sides, _ = self._landed(state, hits, damage, events)
            return self._end_turn(state.then(ROLL, state.seat, sides), events)
        swings = (
            Swing(one.extra_dice, one.missed, one.faces, red.boosted, hits[0], damage[0]),
            Swing(two.extra_dice, two.missed, two.faces, blue.boosted, hits[1], damage[1]),
        )
        return self.reach(
            "attack", state.then(ROLL, state.seat, state.sides, swings=swings), events
        )

    def _landed(
        self, state: State, hits: Pair, damage: Pair, events: Events
    ) -> tuple[tuple[Side, Side], Pair]:
        one, two = state.swings
        aimed = 0 if one.missed else damage[0], 0 if two.missed else damage[1]
        return self.blows.land(state.sides, hits, state.lead, events, aimed)

    def _land(self, state: State, events: Events) -> State:
        one, two = state.swings
        sides, dealt = self._landed(state, (one.hit, two.hit), (one.damage, two.damage), events)
        swings = dealing(one, dealt[0]), dealing(two, dealt[1])
        return self.reach("turn-end", state.then(ROLL, state.seat, sides, swings=swings), events)

    def _end_turn(self, state: State, events: Events) -> State:
        return self._begin_turn(self.twists.renewed(state, "turn"), events)

    def _rewarded(self, fought: tuple[Side, Side], events: Events) -> tuple[Side, Side]:
        return rewards.after_round(self.rules, self.ranks, fought, events)

    def _end_round(self, state: State, events: Events) -> State:
        fought = state.sides
        victors = tuple(
            (me, them)
            for me, them in _LEAD_FIRST[state.lead]
            if not fought[them].health[fought[them].active - 1]
        )
        # The fighters stay in the arena for the knockout's twists.
        one, two = self._rewarded(fought, events)
        sides = _fielding(one, fought[0].active), _fielding(two, fought[1].active)
        state = self.twists.renewed(state.then(ROLL, state.seat, sides, swings=NO_SWINGS), "turn")
        return self.twists.fire("knockout", state, events, victors)

    def _after_knockout(self, state: State, events: Events) -> State:
        one, two = state.sides
        sides = _fielding(one, 0), _fielding(two, 0)
        return self._next_round(self.twists.renewed(state, "round"), sides, events)

    def _next_round(self, state: State, sides: tuple[Side, Side], events: Events) -> State:
        unbeaten, lead = (any(sides[0].health), any(sides[1].health)), 1 - state.lead
        if all(unbeaten):
            state = _in_round(state, sides, state.round + 1, 0, lead)
            return self.camp_from(state, lead, events)
        winner = unbeaten.index(True) if any(unbeaten) else None
        return self._end_battle(state.then(ROLL, state.seat, sides), winner, events)

    def _end_battle(self, state: State, winner: int | None, events: Events) -> State:
        """Each side is paid and healed, and its recruits leave."""
        if events is not None:
            events.append(BattleEnded(state.battle, winner))
        sides, memory = [], state.memory
        for seat, side in enumerate(state.sides):
            purse = rewards.after_battle(self.rules, seat, side.purse, winner == seat, events)
            ranks = side.ranks[: self.places_kept(seat)]
            if events is not None and ranks != side.ranks:
                events.append(RecruitsLeft(seat, len(side.ranks) - len(ranks)))
            for place in range(len(ranks), len(side.ranks)) if self.twisted else ():
                memory = memory.without("figure", figure_id(seat, place + 1))
            sides.append(self._rested(ranks, purse))
        state = state._replace(sides=(sides[0], sides[1]), memory=memory)
        return self.reach("battle-end", state, events, winner=NOBODY if winner is None else winner)

    def places_kept(self, seat: int) -> int:
        """The figures numbered up to this stay from one battle to the next."""
        if self.rules.rules.recruits_stay:
            return self.camp.squad_limit
        return len(self.opening_sides[seat].ranks)

    def _after_battle(self, state: State, events: Events) -> State:
        play, (one, two) = self.rules.rules, state.sides
        if victory.is_last_battle(play, state.battle, one.purse, two.purse):
            return self.won(state, play.end)
        if self.twisted:
            state = self.twists.renewed(state, "battle")
        state = state._replace(battle=state.battle + 1, round=1, turn=0, lead=1 - state.lead)
        return self.camp_from(state, state.lead, events)

    def camp_from(self, state: State, seat: int, events: Events) -> State:
        """Stay with this side while it can afford something, else move on."""
        if moves := self._trades(state, seat):
            return self._ask(state.then(CAMP, seat, state.sides), moves)
        return self.camp_after(state, seat, events)

    def camp_after(self, state: State, seat: int, events: Events) -> State:
        if seat == state.lead:
            return self.camp_from(state, 1 - seat, events)
        if state.round == 1:
            return self.reach("battle", state, events)
        return state.then(PICK, state.lead, state.sides)
