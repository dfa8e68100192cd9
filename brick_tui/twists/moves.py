"""The moves that twists add to a game, and those that they take away."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from brick_tui.core.dice import Face
from brick_tui.core.engine import Events
from brick_tui.core.errors import IllegalMove
from brick_tui.core.text import listing, quote
from brick_tui.twists import story
from brick_tui.twists.english import Clauses
from brick_tui.twists.runner import USE, Runner, StateT
from brick_tui.twists.scene import Saying, Scene
from brick_tui.twists.scripts import Script
from brick_tui.twists.words import SPENT, AnyScene


class Banned(IllegalMove):
    """Its text names the twist and gives the reason."""


class Moves(Runner[StateT]):
    def actions(self, scene: AnyScene) -> Iterator[tuple[str, Script, Face | None]]:
        """Each action at a scene, legal or not: its move, and the die in hand that it spends.

        The scene has that die's steps until the next one is asked for.
        """
        hand = self.words.hand
        for script in self.at.get(scene.event, ()):
            if hand and (faces := [face for face in script.spend if face in hand.faces(scene)]):
                for face in faces:
                    scene.facts[SPENT] = hand.steps(face)
                    yield f"{script.use} {face}", script, face
            else:
                yield script.use, script, None

    def _found(self, script: Script, scene: AnyScene, face: Face | None) -> Sequence[int]:
        return () if script.spend and face is None else script.candidates(scene)

    def usable(self, scene: AnyScene) -> list[str]:
        if not self.words.hand:  # the same, and quicker
            return [one.use for one in self.at.get(scene.event, ()) if one.candidates(scene)]
        return [move for move, each, face in self.actions(scene) if self._found(each, scene, face)]

    def can_spend(self, scene: AnyScene) -> bool:
        """Whether some action can use a die."""
        return any(face and each.candidates(scene) for _, each, face in self.actions(scene))

    def refusal(self, script: Script, scene: AnyScene, face: Face | None) -> str:
        """Why one of `actions` is not legal, or "" if it is."""
        if self._found(script, scene, face):
            return ""
        entry = script.entry
        if script.is_used_up(scene):
            return f"{script.title} can be used only once a {script.once}."
        if not script.can_pay(scene):
            return f"{script.title} costs {script.price}."
        if script.spend and face is None:
            return f"{script.title} needs a die that shows {listing(script.spend, 'or')}."
        if not entry.if_:
            return f"{script.title} has nothing to work on now."
        conditions = listing(map(Clauses(self.book, self.book.place(entry)).condition, entry.if_))
        return f"{script.title} can be used only if {conditions}."

    def use(self, scene: Scene[Any, StateT], move: str, events: Events) -> StateT:
        """Play a `use` move, or raise `IllegalMove`."""
        for each, script, face in self.actions(scene):
            if each == move:
                found, scene.events = self._found(script, scene, face), events
                if not found:
                    raise IllegalMove(self.refusal(script, scene, face))
                if face is not None and self.words.hand:
                    self.words.hand.spend(scene, face)
                return self.act(script, scene, found)
        legal = listing(map(quote, self.usable(scene)), "or")
        advice = f"You can {legal}." if legal else f"There is nothing to {USE} now."
        raise IllegalMove(f"{quote(move)} is not a move now. {advice}")

    def is_banned(self, scene: AnyScene) -> bool:
        for script in self.bans.get(scene.event, ()):  # noqa: SIM110 - listing moves waits on this
            if script.holds(scene):
                return True
        return False

    def banning(self, scenes: Iterable[AnyScene]) -> set[str]:
        """The keys of the bans on any of the moves that these scenes describe."""
        return {
            script.key
            for scene in scenes
            for script in self.bans.get(scene.event, ())
            if script.holds(scene)
        }

    def ban(self, scene: AnyScene) -> Banned | None:
        """The first ban on the move that a scene describes."""
        script = next((each for each in self.bans.get(scene.event, ()) if each.holds(scene)), None)
        if script is None:
            return None
        saying = Saying(script.entry.say, scene.me, scene.them, "", scene.it)
        reason = story.nameless(saying) or self.book.sentence(script.entry)
        return Banned(f"{script.title}: {reason}")
