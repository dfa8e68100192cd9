"""Every reading and verb that one ruleset can write, and which of them fit a given twist."""

from collections import defaultdict
from functools import cached_property
from itertools import product

from brick_tui.core.spelling import closest
from brick_tui.core.text import listing, quote
from brick_tui.twists import common_words, misfits
from brick_tui.twists.meanings import Call, Meaning, Place, Term, fitting
from brick_tui.twists.memory import TABLE
from brick_tui.twists.syntax import Mistake, Order, spelt
from brick_tui.twists.tables import Card, Twist, TwistRules
from brick_tui.twists.words import (
    PLAYER,
    SPENT,
    Moment,
    Name,
    Names,
    Subject,
    Vocabulary,
)

Entry = Twist | Card

_THE_TABLE = Subject("", TABLE, "", lambda scene: 0)


class Lexicon:
    def __init__(self, words: Vocabulary, rules: TwistRules) -> None:
        self.words, self.rules = words, rules

    @cached_property
    def terms(self) -> dict[str, list[Term]]:
        """By text. One text may have a meaning for each sort of thing that `it` can be."""
        counters = (common_words.counter_reading(*each) for each in self.rules.counters.items())
        readings = [*self.words.readings, *common_words.READINGS, *counters]
        terms = defaultdict(list)
        for subject, reading in product((_THE_TABLE, *self.words.subjects), readings):
            if subject.sort == reading.of:
                text = f"{subject.name}.{reading.name}".removeprefix(".")
                for word, name in self._names(reading.names):
                    whole = f"{text.rpartition('.')[0]}.{word}" if name else text
                    terms[whole].append(Term(subject, reading, name))
        return dict(terms)

    @cached_property
    def calls(self) -> dict[str, list[Call]]:
        calls = defaultdict(list)
        for verb in (*self.words.verbs, *common_words.win_verbs(self.words)):
            for taken in product(*map(self._fillers, verb.takes)):
                text = " ".join([verb.name.split()[0], *(word for word, _ in taken)])
                calls[text].append(Call(verb, tuple(filler for _, filler in taken)))
        return dict(calls)

    def _names(self, names: Names | None) -> list[tuple[str, Name | None]]:
        if names is None:
            return [("", None)]
        return [(spelt(word), name) for word, name in names(self.rules).items()]

    def _fillers(self, slot: str | Names) -> list[tuple[str, Subject | Name]]:
        if isinstance(slot, str):
            return [(each.name, each) for each in self.words.subjects if each.sort == slot]
        return [(word, name) for word, name in self._names(slot) if name]

    def place(self, entry: Entry) -> Place:
        """Where an event is unknown, as for a card that nothing draws, any word is let through."""
        twists = [entry] if isinstance(entry, Twist) else self.drawers(entry.deck)
        found = [(self.moment(twist), twist) for twist in twists]
        moments = tuple(moment for moment, _ in found if moment)
        each = [{*moment.has, *[SPENT] * bool(twist.spend)} for moment, twist in found if moment]
        events = (moment for moment in self.words.moments if not moment.ban)
        tags = set.intersection(*each) if each else {tag for one in events for tag in one.has}
        kind = self.words.pick(entry.for_)[1]
        return Place(moments, kind, frozenset(tags | {kind.tag} if kind else tags))

    def moment(self, twist: Twist) -> Moment | None:
        return self.words.moment(twist.forbid or twist.when, bool(twist.forbid))

    def drawers(self, deck: str) -> list[Twist]:
        return [twist for twist in self.rules.twists.values() if twist.draw == deck]

    def term(self, text: str, place: Place) -> Term:
        if text not in self.terms:
            raise Mistake(misfits.no_reading(self.words, self.terms, text, place))
        return self._meaning(text, self.terms[text], place)

    def check_subject(self, name: str, place: Place) -> None:
        needs = [{each.needs} - {""} for each in self.words.subjects if each.name == name]
        if not any(each <= place.tags for each in needs):
            raise Mistake(misfits.out_of_place(self.words, name, needs[0], place))

    def target(self, text: str, place: Place) -> Term:
        """A reading that is to be changed."""
        term = self.term(text, place)
        if not term.reading.set:
            others = listing(self.targets(place), "or")
            raise Mistake(f"{quote(text)} can be read, but not changed. You can change {others}.")
        if not term.change_needs <= place.tags:
            here, elsewhere = misfits.where(self.words, term.needs | term.change_needs, place)
            raise Mistake(f"{quote(text)} cannot be changed {here}. It can {elsewhere}.")
        return term

    def price(self, name: str, place: Place) -> Term:
        """What a cost is paid in."""
        if spelt(name) not in (prices := self.prices(place)):
            guess = closest(name, prices)
            raise Mistake(
                f"A player cannot pay in {quote(name)}.{misfits.suggest(guess)} "
                f"Use {listing(prices, 'or')}, or add a counter that is on each player."
            )
        return prices[spelt(name)]

    def call(self, order: Order, place: Place) -> Call:
        if (text := str(order)) not in self.calls:
            raise Mistake(misfits.no_verb(self.words, self.calls, self.terms, order, place))
        return self._meaning(text, self.calls[text], place)

    def targets(self, place: Place) -> dict[str, Term]:
        terms = fitting(self.terms, place).items()
        return {text: t for text, t in terms if t.reading.set and t.change_needs <= place.tags}

    def prices(self, place: Place) -> dict[str, Term]:
        mine = (each for each in self.targets(place).values() if each.subject.name == "me")
        return {term.reading.name: term for term in mine if term.reading.of == PLAYER}

    def _meaning(self, text: str, meanings: list[Meaning], place: Place) -> Meaning:
        for meaning in meanings[::-1]:
            if meaning.needs <= place.tags:
                return meaning
        needs = min((each.needs for each in meanings), key=lambda tags: len(tags - place.tags))
        raise Mistake(misfits.out_of_place(self.words, text, needs, place))
