"""Running an event's twists as far as the next choice or roll, and going on from there."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import Any, Generic, Protocol, Self, TypeVar

from brick_tui.core.dice import Die, Face
from brick_tui.core.engine import Engine, Events, Outcome
from brick_tui.core.errors import IllegalMove
from brick_tui.core.notation import ROLL
from brick_tui.core.text import listing
from brick_tui.twists.common_words import EVERYONE
from brick_tui.twists.decks import decks_of
from brick_tui.twists.memory import CHANCE, CHOOSE, WON, Memory, Run, Step, Waiting, Win
from brick_tui.twists.phrasebook import phrasebook_of
from brick_tui.twists.scene import NOTHING, TWIST, Acted, Drew, Passed, Saying, Scene, Tried
from brick_tui.twists.scripts import Script, compile_script, pay
from brick_tui.twists.tables import TwistRules
from brick_tui.twists.words import AnyScene, Vocabulary

USE, PASS = "use", "pass"

_PICKING: dict[str, Step] = {"chosen": "choose", "random": "random"}

Sides = tuple[tuple[int, int], ...]


class TwistState(Protocol):
    @property
    def awaiting(self) -> str: ...
    @property
    def seat(self) -> int: ...
    @property
    def resigned(self) -> tuple[int, ...]: ...
    @property
    def memory(self) -> Memory: ...
    @property
    def _replace(self) -> Callable[..., Any]: ...
    def with_memory(self, memory: Memory, /) -> Self: ...


StateT = TypeVar("StateT", bound=TwistState)


class Host(Protocol[StateT]):
    """What the runner asks of a game."""

    def after(self, scene: Scene[Any, StateT], /) -> StateT:
        """Go on from an event whose twists are all done."""

    def won(self, state: StateT, ending: str, /) -> StateT:
        """The state of a game that a twist has ended."""

    def open_scene(self, state: StateT, /) -> Scene[Any, StateT] | None:
        """Where actions can be used now, if they can."""


class Runner(Generic[StateT]):
    def __init__(self, engine: Engine[StateT], words: Vocabulary, host: Host[StateT]) -> None:
        assert isinstance(engine.rules, TwistRules)
        self.engine, self.words, self.host, self.rules = engine, words, host, engine.rules
        self.book = phrasebook_of(words, self.rules)
        self.scripts, self.cards = (
            {
                key: compile_script(self.book, key, entry, engine.spell(f"{USE} {key}"))
                for key, entry in table.items()
            }
            for table in (self.rules.twists, self.rules.cards)
        )
        self.at: dict[str, list[Script]] = {}
        """By event, its twists in order."""
        self.bans: dict[str, list[Script]] = {}
        for key, twist in self.rules.twists.items():
            table = self.bans if twist.forbid else self.at
            table.setdefault(twist.forbid or twist.when, []).append(self.scripts[key])
        self.decks = decks_of(self.rules.cards)
        self._actions = {moment.name for moment in words.moments if moment.action}
        self._runs = cache(self._list_runs)
        self._ending = cache(self._list_ending)

    def scene(
        self,
        event: str,
        state: StateT,
        me: int,
        them: int = NOTHING,
        here: int = NOTHING,
        it: int = NOTHING,
        **facts: int,
    ) -> Scene[Any, StateT]:
        """For asking about actions and bans."""
        scene = Scene(self.host, state, None, event, ((me, them),), here, facts)
        scene.it = it
        return scene

    def fire(
        self,
        event: str,
        state: StateT,
        events: Events,
        sides: Sides,
        here: int = NOTHING,
        **facts: int,
    ) -> StateT:
        """Run an event's twists, each with every `me` and `them` in `sides`, and go on."""
        return self._run_from(Scene(self.host, state, events, event, sides, here, facts), 0)

    def _run_from(self, scene: Scene[Any, StateT], first: int) -> StateT:
        runs = self._runs(scene.event, scene.sides)
        for place, script, scene.me, scene.them in runs[first:]:
            if script.kind is None and not script.holds(scene):
                continue  # the usual case, and so the one to get through quickly
            if (run := self._begin(script, scene)) or scene.won is not None:
                return self._settle(scene, place, script, run)
            scene.here = scene.origin
        return self.host.after(scene)

    def _list_runs(self, event: str, sides: Sides) -> list[tuple[int, Script, int, int]]:
        """Each of an event's twists with each `me` and `them`, numbered in order."""
        scripts = () if event in self._actions else self.at.get(event, ())
        return [(n, one, *pair) for n, (one, pair) in enumerate(product(scripts, sides))]

    def _settle(
        self,
        scene: Scene[Any, StateT],
        place: int,
        script: Script,
        run: Run | None,
        card: Run | None = None,
    ) -> StateT:
        """Once a twist has gone as far as it can: end the game, wait, or run the next twist."""
        state = scene.state
        if scene.won is not None:
            teams = (t for t in self.engine.teams if {*t} & {*scene.won} or scene.won == EVERYONE)
            seats = sorted(seat for team in teams for seat in team if seat not in state.resigned)
            win = Win(script.title, tuple(seats), scene.won == EVERYONE)
            return self.host.won(self._remember(state, win=win), WON)
        if run is None:
            scene.here = scene.origin
            return self._run_from(scene, place + 1)
        facts, rolled = tuple(sorted(scene.facts.items())), tuple(sorted(scene.rolled.items()))
        event = scene.event, scene.sides, scene.origin, facts, rolled
        waiting = Waiting(*event, place, run, card, state.awaiting, state.seat)
        after: StateT = state._replace(
            awaiting=CHOOSE if waiting.run.step in ("ask", "choose") else CHANCE,
            seat=self.waiter(waiting).payer(scene),
            memory=state.memory._replace(waiting=waiting),
        )
        return after

    def _remember(self, state: StateT, **changes: Any) -> StateT:
        return state.with_memory(state.memory._replace(**changes))

    def _begin(self, script: Script, scene: AnyScene) -> Run | None:
        found = script.candidates(scene)
        if not found or script.payer(scene) in scene.state.resigned:
            return None
        if script.entry.ask:
            return Run(script.key, "ask", tuple(found), scene.here)
        return self._pay(script, scene, found)

    def _pay(self, script: Script, scene: AnyScene, found: Sequence[int]) -> Run | None:
        payer = script.payer(scene)
        for term, price in script.cost:
            pay(scene, term, payer, price)
        memory = scene.state.memory
        used = memory.used | {(script.key, payer)} if script.once else memory.used
        scene.state = scene.state.with_memory(memory.having_acted(script.tally, used))
        if step := _PICKING.get(script.how):
            return self._pause(script, scene, step, found)
        return self._take(script, scene, found)

    def _take(
        self, script: Script, scene: AnyScene, left: Sequence[int], works: bool | None = None
    ) -> Run | None:
        """Deal with each thing in turn. `works` is said of a die just rolled for the first."""
        for place, scene.it in enumerate(left):
            if script.dice and (place or works is None):
                return self._pause(script, scene, "die", left[place:])
            if works is False:
                continue
            for effect in script.effects:
                effect(scene)
                if scene.won is not None:
                    break
            if scene.events is not None and script.entry.say:
                of = script.kind.sort if script.kind else ""
                scene.said.append(Saying(script.entry.say, scene.me, scene.them, of, scene.it))
            if scene.won is not None:
                break
            if script.draw:
                return self._pause(script, scene, "draw", left[place + 1 :])
        self._tell(script, scene)
        return None

    def _pause(self, script: Script, scene: AnyScene, step: Step, left: Sequence[int]) -> Run:
        self._tell(script, scene)
        return Run(script.key, step, tuple(left), scene.here)

    def _tell(self, script: Script, scene: AnyScene) -> None:
        if scene.events is not None and (scene.said or scene.changes):
            what = script.key, script.title, script.picture, script.is_card
            told = tuple(scene.said), tuple(scene.changes)
            scene.events.append(Acted(script.payer(scene), *what, *told))
            scene.said, scene.changes = [], []

    def act(self, script: Script, scene: Scene[Any, StateT], found: Sequence[int]) -> StateT:
        """Use an action that has these candidates."""
        return self._settle(scene, 0, script, self._pay(script, scene, found))

    def waiter(self, waiting: Waiting) -> Script:
        return (self.cards if waiting.card else self.scripts)[waiting.run.key]

    def cards_left(self, state: StateT, deck: str) -> list[str]:
        return self.decks[deck].left(state.memory.drawn.get(deck, ()))

    def labels(self, script: Script, things: Sequence[int]) -> list[str]:
        """As moves write them."""
        assert script.kind
        return [script.kind.label(self.host, thing) for thing in things]

    def dice_due(self, state: StateT) -> tuple[Die, ...]:
        waiting = state.memory.waiting
        assert waiting
        script, run = self.waiter(waiting), waiting.run
        if run.step == "random":
            return (Die(TWIST, tuple(self.labels(script, run.left))),)
        if run.step == "draw":
            return (Die(TWIST, tuple(map(self.engine.spell, self.cards_left(state, script.draw)))),)
        return script.dice if run.step == "die" else ()

    def choices(self, state: StateT) -> list[str]:
        waiting = state.memory.waiting
        assert waiting
        script, run = self.waiter(waiting), waiting.run
        if run.step == "choose":
            return [f"{CHOOSE} {label}" for label in self.labels(script, run.left)]
        return [script.use, PASS] if run.step == "ask" else [ROLL]

    def answer(self, state: StateT, move: str, events: Events) -> StateT:
        """Play `use`, `pass` or `choose` for the twist that waits."""
        scene, waiting, script = self._resume(state, events)
        left, choices = waiting.run.left, self.choices(state)
        if move not in choices or move == ROLL:
            some = [f'"{each}"' for each in choices[:6]] + ["the like"] * (len(choices) > 6)
            raise IllegalMove(f"{script.title} comes first. Say {listing(some, 'or')}.")
        if move == PASS:
            if events is not None:
                events.append(Passed(state.seat, script.title))
            return self._carry_on(scene, waiting, None)
        if move == script.use:
            return self._carry_on(scene, waiting, self._pay(script, scene, left))
        chosen = left[choices.index(move)]
        return self._carry_on(scene, waiting, self._take(script, scene, [chosen]))

    def roll(self, state: StateT, faces: Sequence[Face], events: Events) -> StateT:
        scene, waiting, script = self._resume(state, events)
        run, [face] = waiting.run, faces
        if run.step == "draw":
            card = self._draw(scene, state.seat, script.draw, str(face))
            return self._after_card(scene, waiting, card, self._begin(card, scene))
        if run.step == "random":
            thing = run.left[self.labels(script, run.left).index(str(face))]
            return self._carry_on(scene, waiting, self._take(script, scene, [thing]))
        scene.rolled[state.seat] = int(face)
        works = face in (script.entry.needs or script.entry.die)
        if events is not None:
            events.append(Tried(state.seat, script.title, int(face), works))
        return self._carry_on(scene, waiting, self._take(script, scene, run.left, works))

    def skip(self, state: StateT, events: Events) -> StateT:
        """Go on without the twist that waits, as when its player has resigned."""
        scene, waiting, script = self._resume(state, events)
        return self._settle(scene, waiting.place, script, None)

    def _resume(self, state: StateT, events: Events) -> tuple[Scene[Any, StateT], Waiting, Script]:
        waiting = state.memory.waiting
        assert waiting
        memory = state.memory.stopped()
        state = state._replace(awaiting=waiting.awaiting, seat=waiting.seat, memory=memory)
        event = waiting.event, waiting.sides, waiting.here, dict(waiting.facts)
        scene = Scene(self.host, state, events, *event)
        scene.me, scene.them = waiting.sides[waiting.place % len(waiting.sides)]
        scene.here, scene.rolled = waiting.run.here, dict(waiting.rolled)
        return scene, waiting, self.waiter(waiting)

    def _draw(self, scene: Scene[Any, StateT], seat: int, deck: str, face: str) -> Script:
        key = next(key for key in self.decks[deck].cards if self.engine.spell(key) == face)
        drawn, card = scene.state.memory.drawn, self.cards[key]
        drawn = drawn.but(deck, self.decks[deck].after(drawn.get(deck, ()), key))
        scene.state = self._remember(scene.state, drawn=drawn)
        if scene.events is not None:
            sentence = self.book.card_text(key)
            scene.events.append(Drew(seat, deck, key, card.title, card.picture, sentence))
        return card

    def _carry_on(self, scene: Scene[Any, StateT], waiting: Waiting, run: Run | None) -> StateT:
        if waiting.card:
            return self._after_card(scene, waiting, self.waiter(waiting), run)
        return self._settle(scene, waiting.place, self.waiter(waiting), run)

    def _after_card(
        self, scene: Scene[Any, StateT], waiting: Waiting, card: Script, run: Run | None
    ) -> StateT:
        """Once a card has gone as far as it can. If it is done, the twist that drew it goes on."""
        twist = waiting.twist
        if run or scene.won is not None:
            return self._settle(scene, waiting.place, card, twist, run)
        script, scene.here = self.scripts[twist.key], twist.here
        return self._settle(scene, waiting.place, script, self._take(script, scene, twist.left))

    def _list_ending(self, periods: tuple[str, ...]) -> tuple[set[str], set[str]]:
        """The counters, and the twists with a `once`, that these periods renew."""
        counters = {key for key, each in self.rules.counters.items() if each.lasts in periods}
        return counters, {key for key, script in self.scripts.items() if script.once in periods}

    def renewed(self, state: StateT, *periods: str) -> StateT:
        """As these periods end: their counters go back to the start, and `once` is renewed."""
        memory = state.memory.renewed(*self._ending(periods))
        return state if memory is state.memory else state.with_memory(memory)

    def outcome(self, state: StateT) -> Outcome:
        win = state.memory.win
        assert win
        return Outcome(list(win.seats), f'the twist "{win.title}"', win.together)
