"""A whole twist, card or counter in words, made from the thing itself."""

from collections import Counter as Multiset
from collections.abc import Iterator

from brick_tui.core.rulebook import Chapter, Rule, faces_in_words
from brick_tui.core.text import capital, count, listing
from brick_tui.twists.english import YOU, Clauses, counted, fill
from brick_tui.twists.lexicon import Entry, Lexicon
from brick_tui.twists.memory import TABLE
from brick_tui.twists.syntax import Mistake, read_condition
from brick_tui.twists.tables import MAX_NUMBER, Card, Counter, Twist, title_of
from brick_tui.twists.words import GAME, PLAYER


def sentence(lexicon: Lexicon, entry: Entry) -> str:
    """Without its title, or "" if it has a mistake."""
    try:
        return _Sentence(lexicon, entry).whole()
    except Mistake:
        return ""


def price(lexicon: Lexicon, entry: Entry) -> str:
    """Such as "2 ore and 1 block", or ""."""
    place = lexicon.place(entry)
    paid = ((lexicon.price(name, place).reading, number) for name, number in entry.cost.items())
    return listing(counted(number, each.unit or (each.name,) * 2) for each, number in paid)


def _stop(text: str) -> str:
    return capital(text) + "." * (not text.endswith((".", "!", "?", '."', '!"', '?"')))


def _all_of(clauses: list[str]) -> str:
    is_long = any(" and " in each or "," in each for each in clauses[:-1])
    return ", and ".join(clauses) if is_long else listing(clauses)


class _Sentence:
    def __init__(self, lexicon: Lexicon, entry: Entry) -> None:
        self.lexicon, self.entry = lexicon, entry
        self.place = lexicon.place(entry)
        self.clauses = Clauses(lexicon, self.place)
        self.twist = entry if isinstance(entry, Twist) else Twist()
        self.moment = lexicon.moment(self.twist)
        if entry is self.twist and self.moment is None:
            raise Mistake
        self.how = lexicon.words.pick(entry.for_)[0] if self.place.kind else ""
        self.payer = self._name(entry.by)
        self.general: list[str] = []
        self.of_it: list[str] = []
        for line in entry.if_:
            readings = read_condition(line).readings
            is_of_it = self.how and any(each.startswith("it.") for each in readings)
            (self.of_it if is_of_it else self.general).append(self.clauses.condition(line))

    def _name(self, subject: str) -> str:
        named = (each for each in self.lexicon.words.subjects if each.name == subject)
        return self.clauses.who(next(each for each in named if each.sort == PLAYER))

    def whole(self) -> str:
        condition = f"if {_all_of(self.general)}" if self.general else ""
        if self.moment and self.moment.ban:
            banned = fill(self.moment.english, it=self.clauses.it.replace("that", "a", 1))
            return _stop(f"you may not {banned} {condition}".strip())
        once = f"once a {self.twist.once}" if self.twist.once else ""
        opening = [self.moment.english if self.moment else "", once, condition]
        steps, results = self._steps(), self._results()
        parts = [_stop(", ".join(filter(None, [*opening, steps or results or "nothing happens"])))]
        if steps and results:
            needs = listing(sorted({*self.entry.needs}), "or")
            parts.append(_stop(f"on a {needs}, {results}" if needs else f"then {results}"))
        return " ".join(parts)

    def _picked(self, article: str) -> str:
        """Such as "each creeper that has no fuse"."""
        assert self.place.kind
        it, noun = f"{self.clauses.it} ", self.place.kind.english
        article += "n" * (article == "a" and noun[0] in "aeiou")
        if all(each.startswith(it) for each in self.of_it):
            which = _all_of([each.removeprefix(it) for each in self.of_it])
            return f"{article} {noun}" + f" that {which}" * bool(which)
        return f"{article} {noun} (if {_all_of(self.of_it)})"

    def _steps(self) -> str:
        """What the payer does before the effects."""
        entry, steps = self.entry, []
        if spend := self.twist.spend:
            steps.append(f"spend{{s}} a die that shows {listing(dict.fromkeys(spend), 'or')}")
        steps += ["pay{s} {price}"] * bool(entry.cost)
        steps += ["choose{s} {picked}"] * (self.how == "chosen")
        if entry.die:
            target = " for {picked}" * (self.how in ("each", "random"))
            steps.append(f"roll{{s}} {_die(entry.die)}{target}")
        article = {"chosen": "a", "random": "a random"}.get(self.how, "each")
        slots = {"price": price(self.lexicon, entry), "picked": self.how and self._picked(article)}
        if entry.ask or (self.moment and self.moment.action):
            return f"{self.payer} may {fill(listing(steps) or 'use this', YOU, True, **slots)}"
        return fill(f"{{who}} {listing(steps)}", self.payer, True, **slots) if steps else ""

    def _results(self) -> str:
        entry, it = self.entry, self.clauses.it
        effects = list(map(self.clauses.effect, entry.do))
        if deck := self.twist.draw:
            effects.append(fill("{who} draw{s} a card from the {deck} deck", self.payer, deck=deck))
        if not effects and entry.say:
            names = {"me": self._name("me"), "them": self._name("them"), "it": it}
            said = entry.say
            for word, name in names.items():
                said = said.replace(f"{{{word}}}", name)
            effects.append(f'remember: "{capital(said)}"')
        text = _all_of(effects)
        if not text or self.how in ("", "chosen") or entry.die:
            return text
        picked = self._picked("each" if self.how == "each" else "a random")
        if text.startswith(f"{it} ") and len(self.of_it) < 2:
            return text.replace(it, picked, 1)
        return f"take {picked}: {text}"


def _die(faces: tuple[int, ...]) -> str:
    if sorted(faces) == [1, 2, 3, 4, 5, 6]:
        return "a die"
    return f"a die with the faces {faces_in_words(faces)}"


def counter_sentence(counter: Counter) -> str:
    owner = "There is one for the whole table" if counter.on == TABLE else ""
    parts = [f"starts at {counter.start}"]
    parts += [f"stops at {counter.most}"] * (counter.most < MAX_NUMBER)
    parts += [f"starts again after each {counter.lasts}"] * (counter.lasts != GAME)
    return f"{owner or f'Each {counter.on} keeps count of this'}. It {listing(parts)}."


def card_text(lexicon: Lexicon, key: str) -> str:
    """What is printed on a card: what it does at once, and what lasts while it shows."""
    card, twists = lexicon.rules.cards[key], lexicon.rules.twists
    [showing] = [
        text
        for text, (term, *_) in lexicon.terms.items()
        if term.name and term.name.value == (card.deck, key)
    ] or [""]
    lasting = []
    for twist in twists.values():
        others = tuple(line for line in twist.if_ if "".join(line.lower().split()) != showing)
        if others != twist.if_ and (
            said := sentence(lexicon, twist.model_copy(update={"if_": others}))
        ):
            lasting.append(said)
    at_once = [sentence(lexicon, card)] if card.do or card.say or card.die or not lasting else []
    return " ".join(at_once + ["While this card shows:", *lasting] * bool(lasting))


def chapters(lexicon: Lexicon) -> list[Chapter]:
    rules = lexicon.rules
    counters = [
        _rule("counters", key, counter, counter_sentence(counter))
        for key, counter in rules.counters.items()
    ]
    twists = [_rule("twists", key, t, sentence(lexicon, t)) for key, t in rules.twists.items()]
    found = [Chapter("Twists", twists), Chapter("Counters", counters), *_decks(lexicon)]
    return [chapter for chapter in found if chapter.rules]


def _decks(lexicon: Lexicon) -> Iterator[Chapter]:
    cards = lexicon.rules.cards
    sizes = Multiset[str]()
    for card in cards.values():
        sizes[card.deck] += card.copies
    for deck, size in sizes.items():
        keys = [key for key, card in cards.items() if card.deck == deck]
        shuffled = f"It has {count(size, 'card')}. When it is empty, shuffle them all back in."
        each = (_rule("cards", key, cards[key], card_text(lexicon, key)) for key in keys)
        yield Chapter(f"The {deck} deck", [Rule(shuffled), *each])


def _rule(table: str, key: str, entry: Entry | Counter, text: str) -> Rule:
    copies = f" ({entry.copies} cards)" if isinstance(entry, Card) and entry.copies > 1 else ""
    fields = (field.alias or name for name, field in type(entry).model_fields.items())
    keys = [f"{table}.{key}", *(f"{table}.{key}.{name}" for name in fields)]
    if not isinstance(entry, Counter):
        keys += [f"{table}.{key}.cost.{name}" for name in entry.cost]
    return Rule(f"{_stop(title_of(key, entry) + copies)} {text}", tuple(keys))
