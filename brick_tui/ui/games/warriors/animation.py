"""From the latest moves to one frame of the arena."""

from collections.abc import Iterable
from dataclasses import replace

from brick_tui.core.engine import OVER, Event, Rolled
from brick_tui.core.text import count
from brick_tui.games.warriors import state as events
from brick_tui.games.warriors.state import State
from brick_tui.match import Step
from brick_tui.twists import TWIST, Acted
from brick_tui.ui.art.sprites import phase
from brick_tui.ui.games.warriors.art import props
from brick_tui.ui.games.warriors.art.stage import Corner, Flight, Stage, Tag
from brick_tui.ui.games.warriors.clash import show_clash
from brick_tui.ui.games.warriors.squads import Squads
from brick_tui.ui.games.warriors.timing import so_far

_SCORES = {"battles": "wins ", "gold": "gold ", "knockouts": "points "}
_PROPS = {"gold": props.COIN, "tokens": props.TOKEN, "tribute": props.TRIBUTE}


def _amount(resource: str, amount: int) -> str:
    return count(amount, "token") if resource == "tokens" else f"{amount} {resource}"


def _transfer(corner: Corner, progress: float, from_enemy: bool = False, **changes: int) -> None:
    """Coins and bricks leave the purse at once, and count once they have arrived."""
    for resource, change in changes.items():
        if change < 0 or progress == 1:
            corner.add(resource, change)
        if change and progress < 1:
            pieces = -(-abs(change) // (props.GOLD_IN_A_COIN // 2 if resource == "gold" else 1))
            corner.flights += (Flight(_PROPS[resource], pieces, progress, change > 0, from_enemy),)


def _gain(corner: Corner, progress: float, from_enemy: bool = False, **gains: int) -> None:
    _transfer(corner, progress, from_enemy, **gains)
    corner.tags += tuple(
        Tag(f"+{_amount(resource, amount)}", _PROPS[resource].colour)
        for resource, amount in gains.items()
        if amount
    )


def _glow(corner: Corner, prop: props.Prop, progress: float) -> None:
    corner.aura, corner.aura_progress = prop if progress < 1 else None, progress


class _Frame:
    """A stage on which events are played in turn, each as far as it has come."""

    def __init__(self, squads: Squads, state: State) -> None:
        self.squads = squads
        self.corners = [
            Corner(squads.colours[seat], (), state.sides[seat].purse) for seat in (0, 1)
        ]
        self.banner = ""
        self.last_blow: list[Corner] = []

    def settle(self, state: State) -> None:
        for seat, (corner, side) in enumerate(zip(self.corners, state.sides, strict=True)):
            corner.squad, corner.purse = self.squads.squad(seat, side), side.purse
            corner.fighting = side.active or (0 if corner.prize else corner.fighting)
            corner.guarded = side.guarded
            if side.boosted:
                corner.aura, corner.aura_progress = props.FLAME, 0

    def _clear(self, seat: int, fighting: int = 0) -> Corner:
        old, self.banner = self.corners[seat], ""
        self.corners[seat] = Corner(old.colour, old.squad, old.purse, fighting)
        return self.corners[seat]

    def play(self, event: Event, progress: float, step: Step) -> None:
        match event:
            case events.Picked(seat, number):
                if not step.before.sides[1 - seat].active:
                    self._clear(1 - seat)
                self._clear(seat, number).forward = progress - 1
            case events.Clashed():
                show_clash(self.corners, event, progress)
            case events.Promoted(seat, number) | events.Recruited(seat, number):
                self._clear(1 - seat)
                self._welcome(self._clear(seat, number), event, progress, step)
            case events.BattleEnded() | events.Rewarded() | events.Overflowed():
                self._pay_out(event, progress)
            case events.Fainted(seat, _, _, tribute, tokens):
                self.banner = "Double knockout!" if self.banner else "Knockout!"
                fallen, other = self.corners[seat], self.corners[1 - seat]
                fallen.pose = "fainted"
                other.pose = "fainted" if other.pose == "fainted" else "cheer"
                _gain(other, progress, True, tribute=tribute)
                _gain(fallen, progress, tokens=tokens)
            case Rolled(seat, dice) if seat == step.before.lead and dice[0].kind != TWIST:
                self.corners[0].twists = self.corners[1].twists = ()
            case Acted():
                self._twist(event)
            case _:
                self._act(event, progress)

    def _twist(self, event: Acted) -> None:
        """Its card comes after the move. Here it leaves its name, and what it did to a fighter."""
        hurts = [one for one in event.changes if (one.of, one.key) == ("figure", "health")]
        before, tags = {one.thing: one.before for one in reversed(hurts)}, {}
        for thing, health in {one.thing: one.after for one in hurts}.items():
            seat, number = events.seat_and_number(thing)
            self.corners[seat].set_health(health, number)
            if number == self.corners[seat].fighting:
                tags[seat] = f"{event.title} {health - before[thing]:+}"
        for seat, text in (tags or ({} if event.is_card else {event.seat: event.title})).items():
            self.corners[seat].twists += (Tag(text, "purple"),)

    def _act(self, event: Event, progress: float) -> None:
        """What one side does by itself, in the middle of a round."""
        corner = self.corners[getattr(event, "seat", 0)]
        match event:
            case events.Declared(_, True):
                corner.tags = (Tag("BOOST", "orange"),)
                _glow(corner, props.FLAME, progress)
            case events.Guarded(amount=amount):
                corner.tags, corner.guarded = (Tag(f"GUARD {amount}", "teal"),), progress > 0.5
            case events.Healed(_, _, amount, health) | events.Recovered(_, _, amount, health):
                kept = corner.tags if isinstance(event, events.Recovered) else ()
                corner.tags = (Tag(f"+{amount}", "green"), Tag("heals", "green"), *kept[1:])
                corner.set_health(health - round(amount * (1 - progress)))
                _glow(corner, props.HEART, progress)
            case events.Swapped(_, number, _, replaced):
                corner.fighting = replaced if progress < 0.5 else number
                corner.forward, corner.tags = abs(2 * progress - 1) - 1, (Tag("SWAP", "pink"),)
            case events.Exploded(_, dice):
                corner.tags = (Tag(f"{count(dice, 'more die', 'more dice')}!", "yellow"),)
                _glow(corner, props.SPARK, progress)
            case events.Totalled(hit=hit):
                corner.tags = (Tag(f"{hit} in all", "yellow"),)
            case events.Kept(_, hit):
                corner.tags = (Tag(f"keeps {hit}", "white"),)
            case events.Rerolled():
                corner.tags = (Tag("RE-ROLL", "orange"),)
        _transfer(corner, progress, tokens=-getattr(event, "tokens", 0))

    def _welcome(
        self, corner: Corner, event: events.Promoted | events.Recruited, progress: float, step: Step
    ) -> None:
        hired = isinstance(event, events.Recruited)
        if hired or progress > 0.4:
            corner.squad = self.squads.squad(event.seat, step.after.sides[event.seat])
            corner.pose = "cheer"
            corner.tags = (
                Tag("joins!" if hired else f"{corner.squad[event.number - 1].rank}!", "yellow"),
            )
        corner.forward = phase(progress, 0, 0.5) - 1 if hired else 0
        _glow(corner, props.SPARK, progress)
        _transfer(corner, progress, gold=-event.gold, tribute=-event.tribute)

    def _pay_out(self, event: Event, progress: float) -> None:
        match event:
            case events.BattleEnded(battle, winner):
                self.last_blow = [replace(corner) for corner in self.corners]
                for seat in (0, 1):
                    corner = self._clear(seat)
                    corner.cheering = seat == winner
                    corner.prize = props.CHEST if corner.cheering else props.BARREL
                    corner.prize_drop = 1 - phase(progress, 0, 0.5) ** 2
                self.banner = (
                    f"Battle {battle} is drawn"
                    if winner is None
                    else f"Battle {battle} to {self.squads.players[winner].name}!"
                )
            case events.Rewarded(seat, gold, tokens, tribute):
                corner = self.corners[seat]
                corner.prize = props.OPEN_CHEST if corner.cheering else props.OPEN_BARREL
                _gain(corner, progress, gold=gold, tokens=tokens, tribute=tribute)
            case events.Overflowed(seat, resource, lost) if progress == 1:
                self.corners[seat].add(resource, -lost)
                self.corners[seat].tags += (Tag(f"{resource} full", "white"),)

    def finish(self, state: State) -> None:
        """The final blow comes back, though the squads have been healed since."""
        outcome = self.squads.engine.outcome(state)
        assert outcome
        self.corners = self.last_blow or self.corners
        for seat, corner in enumerate(self.corners):
            corner.purse = state.sides[seat].purse
            corner.cheering = seat in outcome.winners
            if corner.pose != "fainted":
                corner.pose = "cheer" if corner.cheering else "stand"
        if len(outcome.winners) == 1:
            self.banner = f"{self.squads.players[outcome.winners[0]].name} wins!"
        elif outcome.together:
            self.banner = "You win together!"
        else:
            self.banner = "It is a tie!" if outcome.winners else "Nobody wins."


def stage_after(squads: Squads, moves: Iterable[tuple[Step, float]], state: State) -> Stage:
    """`moves` are the latest, each with how far it has come. `state` is the last one reached."""
    frame, progress, scored = _Frame(squads, state), 1.0, state
    for step, progress in moves:
        frame.settle(step.before)
        frame.last_blow = []
        for event, part in so_far(step, progress):
            frame.play(event, part, step)
            scored = (
                step.after if isinstance(event, events.BattleEnded) and progress < 1 else scored
            )
    if progress == 1:
        frame.settle(state)
        if state.awaiting == OVER:
            frame.finish(state)
    scores = squads.engine.scores(scored)
    unit = _SCORES[squads.engine.rules.rules.victory]
    return Stage(tuple(frame.corners), f"{unit}{scores[0]}:{scores[1]}", frame.banner)
