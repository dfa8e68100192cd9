"""What the twist card shows: a moment for a twist that acts, or the question of one that waits."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from brick_tui.core.dice import Die
from brick_tui.core.engine import Event, Rolled
from brick_tui.core.notation import ROLL
from brick_tui.core.text import capital
from brick_tui.match import Match
from brick_tui.twists import PASS, Acted, Drew, Question, Tried, twists_of
from brick_tui.ui.art.dice import Shown, tumbling
from brick_tui.ui.art.sprites import phase
from brick_tui.ui.widgets.buttons import Button
from brick_tui.ui.widgets.twist_card import CardFace

MOST_MOMENTS = 4  # for one move; the story has the rest
_FRESH = 2  # showings of a twist, after which it is known and goes by faster
_LETTERS_A_SECOND, _LONGEST_READ, _GLANCE, _TURNING = 50, 2.0, 0.6, 0.6
ANY = "any"
"""The button that picks by chance, where no real die has the faces."""


class TwistMoment(NamedTuple):
    face: CardFace
    seconds: float
    deck: str = ""
    """That of a card, which first turns over."""
    die: Die | None = None
    """One that first tumbles."""

    def at(self, progress: float) -> CardFace:
        face, turned = self.face, phase(progress * self.seconds, 0, _TURNING)
        if turned == 1:
            return face
        if self.die and face.die and face.die.face is not None:
            shown, lift = tumbling(self.die.faces, face.die.face, 0, turned)
            return face._replace(text="", die=Shown(shown, lift=lift))
        if self.deck:
            side = CardFace("", deck=self.deck) if turned < 0.5 else face
            return side._replace(width=abs(1 - 2 * turned))
        return face


class Moments:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._seen = Counter[str]()

    def of(self, events: Iterable[Event]) -> list[TwistMoment]:
        moments: list[TwistMoment] = []
        for moment in self._each(events):
            if moments and (last := moments[-1]).face.title == moment.face.title:
                # What a card or a die then does goes on the same face.
                text = f"{last.face.text} {moment.face.text}" if not last.deck else last.face.text
                moments[-1] = last._replace(face=last.face._replace(text=text))
            else:
                moments.append(moment)
        return [self._timed(moment) for moment in moments[:MOST_MOMENTS]]

    def _timed(self, moment: TwistMoment) -> TwistMoment:
        self._seen[moment.face.title] += 1
        reading = min(_LONGEST_READ, _GLANCE + len(moment.face.text) / _LETTERS_A_SECOND)
        is_known = self._seen[moment.face.title] > _FRESH and not moment.deck
        turning = _TURNING * bool(moment.deck or moment.die)
        return moment._replace(seconds=turning + (_GLANCE if is_known else reading))

    def _each(self, events: Iterable[Event]) -> Iterator[TwistMoment]:
        match, die = self._match, None
        for event in events:
            match event:
                case Rolled(dice=dice):
                    die = dice[0]
                case Drew(_, deck, _, title, picture, sentence):
                    yield TwistMoment(CardFace(title, sentence, picture), 0, deck=capital(deck))
                case Tried(_, title, face, works):
                    text = "It works!" if works else "No luck."
                    yield TwistMoment(CardFace(title, text, die=Shown(face)), 0, die=die)
                case Acted() if text := twists_of(match.engine).told(event, match.players):
                    yield TwistMoment(CardFace(event.title, text, event.picture), 0)


def question_face(match: Match, question: Question) -> CardFace:
    die = Shown(None) if question.kind == "die" else None
    deck = capital(question.deck) if question.kind == "draw" else ""
    name = match.players[question.seat].name
    return CardFace(question.title, question.sentence, question.picture, name, die, deck)


def answers(match: Match, question: Question) -> tuple[Button, ...]:
    """With real dice and cards, there is one for each thing that they may show."""
    if question.kind == "ask":
        use = next(option.move for option in question.options if option.move != PASS)
        return Button(use, "Use it", question.price), Button(PASS, "Pass")
    if question.kind != "choose" and not match.manual_dice:
        return (Button(ROLL, "Draw a card" if question.kind == "draw" else "Roll"),)
    if question.kind == "die":
        return ()  # it is typed, as other dice are
    name = twists_of(match.engine).option_name
    each = (Button(one.move, name(question, one, match.players)) for one in question.options)
    return *[Button(ANY, "Pick for me")] * (question.kind != "choose"), *each
