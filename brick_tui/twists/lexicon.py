"""Every reading and verb that one ruleset can write, and which of them fit a given twist."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import product
from typing import NamedTuple, TypeVar

from brick_tui.core.spelling import closest, did_you_mean
from brick_tui.core.text import listing, quote
from brick_tui.twists import common_words
from brick_tui.twists.memory import TABLE
from brick_tui.twists.syntax import ADVICE, Mistake, Order, spelt
from brick_tui.twists.tables import Card, Twist, TwistRules
from brick_tui.twists.words import (
    PLAYER,
    SPENT,
    Kind,
    Moment,
    Name,
    Names,
    Reading,
    Subject,
    Verb,
    Vocabulary,
)

Entry = Twist | Card

_THE_TABLE = Subject("", TABLE, "", lambda scene: 0)


class Term(NamedTuple):
    """A reading in full, such as `here.on.lava`."""

    subject: Subject
    reading: Reading
    name: Name | None

    @property
    def needs(self) -> set[str]:
        return {self.subject.needs, self.reading.needs} - {""}

    @property
    def change_needs(self) -> set[str]:
        return {self.subject.change_needs, self.reading.change_needs} - {""}

    @property
    def offered(self) -> bool:
        return not self.name or self.name.offered


class Call(NamedTuple):
    """A verb in full, such as `paint it lava`."""

    verb: Verb
    words: tuple[Subject | Name, ...]

    @property
    def needs(self) -> set[str]:
        subjects = (word for word in self.words if isinstance(word, Subject))
        return {self.verb.needs, *(subject.needs for subject in subjects)} - {""}

    @property
    def offered(self) -> bool:
        is_useful = all(word.offered for word in self.words if isinstance(word, Name))
        return is_useful and len({*map(id, self.words)}) == len(self.words)


class Place(NamedTuple):
    """Where a twist or a card runs, which settles what its words mean."""

    moments: tuple[Moment, ...]
    """A card has one for each twist that draws it."""
    kind: Kind | None
    tags: frozenset[str]


Meaning = TypeVar("Meaning", Term, Call)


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
            raise Mistake(self._no_reading(text, place))
        return self._meaning(text, self.terms[text], place)

    def subject(self, name: str, place: Place) -> Subject:
        meanings = [
            Term(each, common_words.READINGS[0], None)
            for each in self.words.subjects
            if each.name == name
        ]
        return self._meaning(name, meanings, place).subject

    def target(self, text: str, place: Place) -> Term:
        """A reading that is to be changed."""
        term = self.term(text, place)
        if not term.reading.set:
            others = listing(self.targets(place), "or")
            raise Mistake(f"{quote(text)} can be read, but not changed. You can change {others}.")
        if not term.change_needs <= place.tags:
            where = self._where(term.needs | term.change_needs)
            raise Mistake(
                f"{quote(text)} cannot be changed {self._at(place, term.change_needs)}. "
                f"It can {where}."
            )
        return term

    def price(self, name: str, place: Place) -> Term:
        """What a cost is paid in."""
        if spelt(name) not in (prices := self.prices(place)):
            guess = closest(name, prices)
            raise Mistake(
                f"A player cannot pay in {quote(name)}.{did_you_mean(guess and quote(guess))} "
                f"Use {listing(prices, 'or')}, or add a counter that is on each player."
            )
        return prices[spelt(name)]

    def call(self, order: Order, place: Place) -> Call:
        if (text := str(order)) not in self.calls:
            raise Mistake(self._no_verb(order, place))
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
        kinds = [f'"each {kind.name}"' for kind in self.words.kinds if kind.tag in needs]
        if kinds and not any(kind.tag in needs & place.tags for kind in self.words.kinds):
            if place.moments and place.moments[0].ban:
                raise Mistake(f'{quote(text)} means nothing in this ban, which has no such "it".')
            problem = f"is not for a {place.kind.name}" if place.kind else 'has no "it" to speak of'
            raise Mistake(f"{quote(text)} {problem}. Write for = {listing(kinds, 'or')}.")
        picked = ' The one that for picks is "it".' * bool(place.kind)
        where = self._at(place, needs), self._where(needs)
        raise Mistake(f"{quote(text)} means nothing {where[0]}. It does {where[1]}.{picked}")

    def _at(self, place: Place, needs: set[str]) -> str:
        """The moment that lacks something."""
        wanted = self._of_moments(needs)
        moment = next((each for each in place.moments if not wanted <= {*each.has}), None)
        if moment is None:
            return "here"
        return f'in a ban on "{moment.name}"' if moment.ban else f'at "{moment.name}"'

    def _of_moments(self, needs: set[str]) -> set[str]:
        return needs - {kind.tag for kind in self.words.kinds}

    def _where(self, needs: set[str]) -> str:
        wanted = self._of_moments(needs)
        moments = [each for each in self.words.moments if wanted <= {*each.has}]
        events = listing(quote(each.name) for each in moments if not each.ban)
        bans = listing((quote(each.name) for each in moments if each.ban), "or")
        places = [f"at {events}"] * bool(events) + [f"in a ban on {bans}"] * bool(bans)
        places += ["in an action that has spend"] * (wanted == {SPENT})
        return ", and ".join(places) or "nowhere"

    def _no_reading(self, text: str, place: Place) -> str:
        usable = fitting(self.terms, place)
        stem, _, last = text.rpartition(".")
        before, _, after = text.rpartition("-")
        if before in self.terms and (after.isdecimal() or after in self.terms):
            return f'A minus needs a space before it. Did you mean "{before} - {after}"?'
        if text in ADVICE:
            return f"There is no reading {quote(text)}. {ADVICE[text]}"
        siblings = list(_after(f"{stem}." if stem else "", usable))
        owned = [each for each in usable if each.endswith(f".{last}")]
        if stem and last in self.terms:
            return (
                f"{quote(last)} belongs to nobody. Write it without {quote(f'{stem}.')} in front."
            )
        mine = f"me.{text}" if f"me.{text}" in usable else ""
        guess = mine or closest(text, usable) or next(iter(owned), "")
        guess = guess or closest(text, _offered(self.terms))
        message = f"There is no reading {quote(text)}.{did_you_mean(guess and quote(guess))}"
        if guess:
            return message
        if own := list(_after(f"{text}.", usable)):
            return f'{quote(text)} needs more after it, such as "{text}.{own[0]}".'
        if siblings and stem:
            message += f" After {quote(stem)} can come {listing(siblings, 'or')}."
        elif siblings:
            message += f" A reading here begins with {listing(siblings, 'or')}."
        named = (term.reading for each, term in usable.items() if term.name and _stem(each) == stem)
        if reading := next(named, None):
            return message + self._how_to_make(reading.name, last)
        for each, term in usable.items():
            is_below = stem and term.name and _stem(_stem(each)) == stem
            if (
                is_below
                and term.reading.of != PLAYER
                and (made := self._how_to_make(term.reading.name, last))
            ):
                message += f' Did you mean "{_stem(each)}.{last}"?{made}'
                break
        return f"{message} A number of your own needs a [counters.{last}]."

    def _how_to_make(self, word: str, name: str) -> str:
        tables = {"CARD": "cards", **self.words.made_by}
        table = next((table for slot, table in tables.items() if word.endswith(slot)), "")
        return f" For a new one, add a [{table}.{name}]." if table else ""

    def _no_verb(self, order: Order, place: Place) -> str:
        usable, text = fitting(self.calls, place), str(order)
        if order.verb in self.terms:
            return f'{quote(text)} changes nothing. Write something like "{order.verb} += 1".'
        verbs = dict.fromkeys(each.split()[0] for each in self.calls)
        guess = closest(text, usable) or closest(text, _offered(self.calls))
        if order.verb in verbs:
            forms = [each for each in self.calls if each.split()[0] == order.verb]
            forms = [each for each in forms if each in usable] or forms
            examples = listing(map(quote, forms[:6]), "or")
            advice = did_you_mean(quote(guess)) if guess else f" Write something like {examples}."
            if not guess and len(order.words) == forms[0].count(" "):
                advice += self._how_to_make(self.calls[forms[0]][0].verb.name, text.split()[-1])
            return f"{quote(text)} cannot be done.{advice}"
        guess = guess or closest(order.verb, verbs)
        return (
            f"There is no verb {quote(order.verb)}.{did_you_mean(guess and quote(guess))} "
            f"Use {listing(verbs, 'or')}, or change a number with =, += or -=."
        )


def fitting(meanings: Mapping[str, list[Meaning]], place: Place) -> dict[str, Meaning]:
    """Those that mean something at a place, and are worth offering."""
    return {
        text: meaning
        for text, each in meanings.items()
        for meaning in each
        if meaning.offered and meaning.needs <= place.tags
    }


def _offered(meanings: Mapping[str, list[Meaning]]) -> list[str]:
    return [text for text, each in meanings.items() if each[0].offered]


def _stem(text: str) -> str:
    return text.rpartition(".")[0]


def _after(start: str, texts: Iterable[str]) -> Iterator[str]:
    """The different words that come next."""
    rests = (text.removeprefix(start) for text in texts if text.startswith(start))
    return iter(dict.fromkeys(rest.partition(".")[0] for rest in rests))
