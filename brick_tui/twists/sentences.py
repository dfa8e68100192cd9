"""A whole twist, card or counter in words, made from the thing itself."""

from collections.abc import Iterator

from brick_tui.core.rulebook import Chapter, Rule, faces_in_words
from brick_tui.core.text import capital, count, listing
from brick_tui.twists import story
from brick_tui.twists.decks import decks_of
from brick_tui.twists.english import YOU, Clauses, counted, fill, with_article
from brick_tui.twists.lexicon import Entry, Lexicon
from brick_tui.twists.memory import TABLE
from brick_tui.twists.syntax import Change, Mistake, read_condition, read_effect, spelt
from brick_tui.twists.tables import MAX_NUMBER, Card, Counter, Twist, title_of
from brick_tui.twists.words import GAME, PICKS, PLAYER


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


def gist(lexicon: Lexicon, entry: Entry) -> str:
    """What using it does, for a button that shows the price and is there at the right moment."""
    return _Sentence(lexicon, entry).gist()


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
        for line in dict.fromkeys(entry.if_):
            readings = read_condition(line).readings
            is_of_it = self.how and any(each.startswith("it.") for each in readings)
            (self.of_it if is_of_it else self.general).append(self.clauses.condition(line))

    def _name(self, subject: str) -> str:
        named = (each for each in self.lexicon.words.subjects if each.name == subject)
        return self.clauses.who(next(each for each in named if each.sort == PLAYER))

    def whole(self) -> str:
        condition = f"if {self.clauses.all_of(self.general)}" if self.general else ""
        if self.moment and self.moment.ban:
            thing = with_article(self.clauses.it.removeprefix("that "))
            banned = fill(self.moment.english, it=thing)
            return _stop(f"you may not {banned} {self._pronouns(condition)}".strip())
        first, *rest = self._parts(priced=True) or ["nothing happens"]
        opening = ", ".join(filter(None, [self.moment.english if self.moment else "", condition]))
        joint = ": " if first.startswith('"') else ", "
        once = [f"this works once a {self.twist.once}"] * bool(self.twist.once)
        return " ".join(map(_stop, [joint.join(filter(None, [opening, first])), *rest, *once]))

    def gist(self) -> str:
        effects = [each for each in map(read_effect, self.entry.do) if isinstance(each, Change)]
        terms = (self.lexicon.term(effect.target, self.place) for effect in effects)
        if self.entry.say and any(term.reading.hidden for term in terms):
            return _stop(self._said())  # a hidden counter means nothing to the player
        parts = self._parts(priced=False)
        return " ".join(map(_stop, parts + [self._said()] * bool(self.entry.say and self.entry.do)))

    def _parts(self, priced: bool) -> list[str]:
        """What the payer does, and what comes of it."""
        entry, how, it = self.entry, self.how, self.clauses.it
        results = self._results()
        is_simple = results.startswith(f"{it} " if self.of_it else it) and len(self.of_it) < 2
        is_simple &= "," not in self._picked()
        if how in ("each", "random") and is_simple and not entry.die:
            how, results = "", self._picked() + self._pronouns(results.removeprefix(it))
        steps = self._steps(how, priced)
        if not steps or steps.endswith(":"):
            return [f"{steps} {results}".strip(" :")] * bool(steps or results)
        needs = listing(sorted({*entry.needs}), "or")
        link = f"on a {needs}, " if needs else "then " * (not how or bool(entry.die))
        return [steps, *[link + self._pronouns(results)] * bool(results)]

    def _pronouns(self, text: str) -> str:
        it = self.clauses.it
        if self.place.kind and self.place.kind.sort == PLAYER:
            return text
        return text.replace(f"{it}'s", "its").replace(it, "it")

    def _picked(self) -> str:
        """Such as "each creeper that has no fuse"."""
        it = self.clauses.it
        noun = it.removeprefix("that ")
        picked = {"each": f"each {noun}", "random": f"a random {noun}"}.get(self.how)
        picked = picked or with_article(noun)
        if not self.of_it:
            return picked
        which = self.clauses.all_of(self.of_it)
        if all(each.startswith(f"{it} ") and " or " not in each for each in self.of_it):
            return f"{picked} that{self._pronouns(which.removeprefix(it))}"
        return f"{picked}, if {self._pronouns(which)}"

    def _steps(self, how: str, priced: bool) -> str:
        entry, steps = self.entry, []
        if priced and (spend := self.twist.spend):
            faces = listing(dict.fromkeys(spend), "or")
            steps.append(f"spend{{s}} a die that shows {faces}")
        steps += ["pay{s} {price}"] * (priced and bool(entry.cost))
        steps += ["choose{s} {picked}"] * (how == "chosen")
        if entry.die:
            steps.append(f"roll{{s}} {_die(entry.die)}" + " for {picked}" * (how in PICKS[:2]))
        elif how in PICKS[:2]:
            steps.append("look{s} at {picked}" if how == "each" else "pick{s} {picked}")
        slots = {"price": price(self.lexicon, entry), "picked": how and self._picked()}
        plainly = fill(listing(steps), YOU, True, **slots)
        if priced and (entry.ask or (self.moment and self.moment.action)):
            return f"{self.payer} may {plainly or 'choose this:'}"
        if self.payer == YOU or not steps or steps[0].startswith(("look", "pick")):
            return plainly
        return fill(f"{{who}} {listing(steps)}", self.payer, True, **slots)

    def _results(self) -> str:
        entry = self.entry
        effects = list(map(self.clauses.effect, entry.do))
        if deck := self.twist.draw:
            effects.append(fill("{who} draw{s} a card from the {deck} deck", self.payer, deck=deck))
        if effects or not entry.say:
            return self.clauses.all_of(effects)
        return f'"{self._said()}"' if self.moment else self._said()

    def _said(self) -> str:
        names = {"me": self._name("me"), "them": self._name("them"), "it": self.clauses.it}
        return capital(story.named(self.entry.say, names, agreeing=True))


def _die(faces: tuple[int, ...]) -> str:
    if sorted(faces) == [1, 2, 3, 4, 5, 6]:
        return "a die"
    return f"a die with the faces {faces_in_words(faces)}"


def counter_sentence(counter: Counter) -> str:
    if counter.most == 1 and counter.on != TABLE:
        lasts = f" That is so again after each {counter.lasts}." * (counter.lasts != GAME)
        start = "with" if counter.start else "without"
        return f"This is a badge. Each {counter.on} starts {start} it.{lasts}"
    owner = "the whole table" if counter.on == TABLE else f"each {counter.on}"
    parts = [f"starts at {counter.start}"]
    parts += [f"stops at {counter.most}"] * (counter.most < MAX_NUMBER)
    parts += [f"starts again after each {counter.lasts}"] * (counter.lasts != GAME)
    return f"This is a number for {owner}. It {listing(parts)}."


def card_text(lexicon: Lexicon, key: str, in_play: bool = False) -> str:
    """What is printed on a card: what it does at once, and what lasts while it shows."""
    card, twists = lexicon.rules.cards[key], lexicon.rules.twists
    showing, lasting = f"showing.{spelt(key)}", []
    for twist in twists.values():
        others = tuple(line for line in twist.if_ if _packed(line) != showing)
        if others != twist.if_:
            lasting.append(sentence(lexicon, twist.model_copy(update={"if_": others})))
    at_once = [sentence(lexicon, card)] if card.do or card.say or card.die or not lasting else []
    how_long = ["Until the next card:"] if lasting and not in_play else []
    return " ".join(at_once + how_long + lasting)


def _packed(line: str) -> str:
    return "".join(line.lower().split())


def chapters(lexicon: Lexicon) -> list[Chapter]:
    rules = lexicon.rules
    counters = [
        _rule("counters", key, counter, counter_sentence(counter))
        for key, counter in rules.counters.items()
    ]
    on_cards = {f"showing.{spelt(key)}" for key in rules.cards}
    twists = [
        _rule("twists", key, twist, sentence(lexicon, twist))
        for key, twist in rules.twists.items()
        if on_cards.isdisjoint(map(_packed, twist.if_))  # the card's own text has the others
    ]
    found = [Chapter("Twists", twists), Chapter("Counters", counters), *_decks(lexicon)]
    return [chapter for chapter in found if chapter.rules]


def _decks(lexicon: Lexicon) -> Iterator[Chapter]:
    cards = lexicon.rules.cards
    for deck, whole in decks_of(cards).items():
        keys = [key for key, card in cards.items() if card.deck == deck]
        shuffled = (
            f"It has {count(len(whole.cards), 'card')}. When it is empty, shuffle them all back in."
        )
        each = (_card_rule(lexicon, key) for key in keys)
        yield Chapter(f"The {deck} deck", [Rule(shuffled), *each])


def _card_rule(lexicon: Lexicon, key: str) -> Rule:
    rule = _rule("cards", key, lexicon.rules.cards[key], card_text(lexicon, key))
    for name, twist in lexicon.rules.twists.items():
        if f"showing.{spelt(key)}" in map(_packed, twist.if_):
            rule = rule._replace(keys=rule.keys + _rule("twists", name, twist, "").keys)
    return rule


def _rule(table: str, key: str, entry: Entry | Counter, text: str) -> Rule:
    copies = f" ({entry.copies} cards)" if isinstance(entry, Card) and entry.copies > 1 else ""
    fields = (field.alias or name for name, field in type(entry).model_fields.items())
    keys = [f"{table}.{key}", *(f"{table}.{key}.{name}" for name in fields)]
    if not isinstance(entry, Counter):
        keys += [f"{table}.{key}.cost.{name}" for name in entry.cost]
    return Rule(f"{_stop(title_of(key, entry) + copies)} {text}", tuple(keys))
