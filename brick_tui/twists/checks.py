"""Mistakes in twists, cards and counters, each with its fix, and what merely looks odd."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import partial

from brick_tui.core.rules import Problem
from brick_tui.core.spelling import closest
from brick_tui.core.text import listing, quote
from brick_tui.twists import common_words
from brick_tui.twists.decks import decks_of
from brick_tui.twists.lexicon import Entry, Lexicon
from brick_tui.twists.meanings import Place
from brick_tui.twists.misfits import suggest
from brick_tui.twists.scripts import Compiler
from brick_tui.twists.syntax import Mistake, read_condition, spelt
from brick_tui.twists.tables import Card, Counter, Twist
from brick_tui.twists.words import GAME, PICKS, Moment

MAX_WORK = 25_000
"""The most that all twists together may do for one move, in readings. It keeps a server quick."""
EFFECT_WORK = 6  # an effect takes about as long as this many readings

_TABLES = ("counters", "twists", "cards")
_LIMITS = ("cost", "spend", "once")
_OF_A_BAN = ("forbid", "if", "say", "name", "picture")


def problems(lexicon: Lexicon) -> Iterator[Problem]:
    """A problem's `row` is the place of a condition or an effect in its list."""
    rules, is_sound = lexicon.rules, True
    for key, counter in rules.counters.items():
        yield from _under(f"counters.{key}", _of_counter(lexicon, key, counter))
    for table in _TABLES:
        yield from _twins(table, getattr(rules, table))
    for table, entries in (("twists", rules.twists), ("cards", rules.cards)):
        for key, entry in entries.items():
            for problem in _under(f"{table}.{key}", mistakes(lexicon, entry)):
                is_sound = False
                yield problem
    if is_sound:
        yield from _too_much_work(lexicon)


def _under(table: str, found: Iterator[Problem]) -> Iterator[Problem]:
    for problem in found:
        related = (key if key in _TABLES else f"{table}.{key}" for key in problem.related)
        yield problem._replace(key=f"{table}.{problem.key}".rstrip("."), related=tuple(related))


def _twins(table: str, keys: Collection[str]) -> Iterator[Problem]:
    seen: dict[str, str] = {}
    for key in keys:
        if (first := seen.setdefault(spelt(key), key)) != key:
            message = f"This differs from {quote(first)} only by capitals. Give it another name."
            yield Problem(f"{table}.{key}", message)


def _one_of(key: str, word: str, known: Collection[str], noun: str) -> Iterator[Problem]:
    if word not in known:
        said = {*spelt(word).split("-")}
        spelt_out = [each for each in known if {*each.split("-")} <= said]
        guess = closest(word, known) or max(spelt_out, key=len, default="")
        advice = f"{suggest(guess)} Use {listing(map(quote, known), 'or')}."
        yield Problem(key, f"{quote(word)} is not {noun} in this game.{advice}")


def _of_counter(lexicon: Lexicon, key: str, counter: Counter) -> Iterator[Problem]:
    words = lexicon.words
    named = [each.name for each in (*words.readings, *common_words.READINGS)]
    named += [subject.name for subject in words.subjects]
    taken = {"not", "or", *(part for name in named for part in name.split("."))}
    if spelt(key) in taken or re.match("[0-9]+(-|$)", key):
        advice = f'Call it something else, such as "my-{spelt(key)}".'
        yield Problem("", f"{quote(key)} already means something in a twist. {advice}")
    yield from _one_of("on", counter.on, words.counter_places, "a place for a counter")
    yield from _one_of("lasts", counter.lasts, [*words.periods, GAME], "a length of time")
    if counter.start > counter.most:
        message = f"It starts at {counter.start}, but its most is {counter.most}. Change either."
        yield Problem("start", message, ("most",))


def mistakes(lexicon: Lexicon, entry: Entry) -> Iterator[Problem]:
    """Of one twist or card, by its own keys, such as "if"."""
    place = lexicon.place(entry)
    if isinstance(entry, Twist):
        yield from _of_twist(lexicon, entry)
        if not place.moments:
            return
        if entry.forbid:
            yield from _of_lines(lexicon, entry.model_copy(update={"do": ()}), place)
            return
    if entry.for_ and not place.kind:
        picks = [f"{how} {kind.name}" for kind in lexicon.words.kinds for how in PICKS]
        guess = closest(entry.for_, picks) or closest(f"each {entry.for_}", picks)
        kinds = listing((kind.name for kind in lexicon.words.kinds), "or")
        advice = f"{suggest(guess)} Write {listing(PICKS, 'or')}, then {kinds}."
        yield Problem("for", f"{quote(entry.for_)} picks nothing.{advice}")
        return
    if entry.needs and not entry.die:
        yield Problem("needs", "There is no die to roll. Add die = [1, 2, 3, 4, 5, 6].", ("die",))
    elif lacking := sorted({*entry.needs} - {*entry.die}):
        message = f"The die has no {listing(lacking, 'or')}. List only faces that it has."
        yield Problem("needs", message, ("die",))
    if entry.by == "them":
        yield from _tried("by", partial(lexicon.check_subject, "them", place))
    for name in entry.cost:
        yield from _tried("cost", partial(lexicon.price, name, place))
    yield from _of_lines(lexicon, entry, place)


def _tried(key: str, check: Callable[[], object], row: int | None = None) -> Iterator[Problem]:
    try:
        check()
    except Mistake as mistake:
        yield Problem(key, str(mistake), ("when", "forbid", "for", "deck", "counters"), row)


def _of_lines(lexicon: Lexicon, entry: Entry, place: Place) -> Iterator[Problem]:
    compiler = Compiler(lexicon, place)
    for row, line in enumerate(entry.if_):
        yield from _tried("if", partial(compiler.conditions, [line]), row)
    for row, line in enumerate(entry.do):
        yield from _tried("do", partial(compiler.effect, line), row)
    for name in ("them", "it"):
        if f"{{{name}}}" in entry.say.lower():
            yield from _tried("say", partial(lexicon.check_subject, name, place))


def _of_twist(lexicon: Lexicon, twist: Twist) -> Iterator[Problem]:
    words, moment = lexicon.words, lexicon.moment(twist)
    events = [each.name for each in words.moments if not each.ban]
    if twist.forbid:
        bans = [each.name for each in words.moments if each.ban]
        yield from _one_of("forbid", twist.forbid, bans, "a move that can be banned")
        for key in (key for key in dict(twist) if key not in _OF_A_BAN):
            yield Problem(key, f"A ban takes only if, say and name. Leave {key} out.", ("forbid",))
        return
    if not twist.when:
        advice = f"Add when = {listing(map(quote, events), 'or')}. For a ban, add forbid."
        yield Problem("", f"This does not say when it happens. {advice}")
        return
    yield from _one_of("when", twist.when, events, "an event")
    if twist.once:
        yield from _one_of("once", twist.once, [*words.periods, GAME], "a length of time")
    decks = decks_of(lexicon.rules.cards)
    if twist.draw and twist.draw not in decks:
        guess = closest(twist.draw, decks)
        advice = f"{suggest(guess)} Add a [cards.NAME] with deck = "
        message = f"The deck {quote(twist.draw)} has no cards.{advice}{quote(twist.draw)}."
        yield Problem("draw", message, ("cards",))
    if moment:
        yield from _of_action(lexicon, twist, moment)


def _of_action(lexicon: Lexicon, twist: Twist, moment: Moment) -> Iterator[Problem]:
    hand = lexicon.words.hand
    if twist.spend and not (moment.action and hand):
        advice = 'Write when = "action", or leave spend out.' if hand else "Use cost instead."
        yield Problem("spend", f"No die can be spent at {quote(moment.name)}. {advice}", ("when",))
    elif hand and (odd := [f for f in twist.spend if str(f) not in hand.names(lexicon.rules)]):
        yield Problem("spend", f"No action die can show {listing(odd, 'or')}. Use another face.")
    if not moment.action:
        return
    if twist.ask:
        message = "A player chooses an action anyway, so it cannot ask. Leave ask out."
        yield Problem("ask", message, ("when",))
    if twist.by != "me":
        yield Problem("by", "An action is always by whoever uses it. Leave by out.", ("when",))
    if not (moment.free or twist.cost or twist.spend or twist.once):
        limits = "a cost, a spend or a once" if hand else "a cost or a once"
        advice = f"Give it {limits}, such as once = {quote(lexicon.words.periods[0])}."
        yield Problem("when", f"This action could be used for ever. {advice}", _LIMITS)


def work(lexicon: Lexicon, entry: Entry) -> int:
    """The most that it could do for one move, in readings."""
    place, rules = lexicon.place(entry), lexicon.rules
    things = place.kind.most(rules) if place.kind else 1
    tests = sum(max(len(c.readings), len(c.tests)) for c in map(read_condition, entry.if_))
    goes_on = entry.for_.startswith("each") and not (entry.die or dict(entry).get("draw"))
    effects = EFFECT_WORK * (len(entry.do) + bool(entry.say)) * (things if goes_on else 1)
    times = 1
    if not isinstance(entry, Card):
        times = place.moments[0].times(rules) * max(1, len({*entry.spend}))
    return times * (things * max(tests, 1) + effects)


def _too_much_work(lexicon: Lexicon) -> Iterator[Problem]:
    rules = lexicon.rules
    works = {f"twists.{key}": work(lexicon, twist) for key, twist in rules.twists.items()}
    cards = {f"cards.{key}": work(lexicon, card) for key, card in rules.cards.items()}
    if (total := sum(works.values()) + max(cards.values(), default=0)) > MAX_WORK:
        heaviest, most = max((works | cards).items(), key=lambda each: each[1])
        yield Problem(
            heaviest,
            f"Together, the twists could take {total:,} steps for one move, and the limit is "
            f"{MAX_WORK:,}. This one takes the most, {most:,}. Use fewer twists that look at "
            "every square or creeper, or give them fewer conditions and effects.",
            ("twists", "board.map", "setup.creepers"),
        )


def warnings(lexicon: Lexicon) -> Iterator[Problem]:
    rules = lexicon.rules
    for name, deck in decks_of(rules.cards).items():
        if not lexicon.drawers(name):
            advice = f"Add a twist with draw = {quote(name)}."
            yield Problem(f"cards.{deck.cards[0]}.deck", f"Nothing draws from this deck. {advice}")
    for key, twist in rules.twists.items():
        if not {"do", "say", "draw", "die", "cost", "spend", "forbid"} & dict(twist).keys():
            yield Problem(f"twists.{key}", "This twist does nothing. Give it a do or a say.")
    for table, entries in (("twists", rules.twists), ("cards", rules.cards)):
        for key, entry in entries.items():
            yield from _under(f"{table}.{key}", _oddities(lexicon, entry))


def _oddities(lexicon: Lexicon, entry: Entry) -> Iterator[Problem]:
    if (
        entry.for_
        and entry.do
        and not re.search(r"\bit\b", str((entry.if_, entry.do, entry.say)), re.I)
    ):
        message = 'Nothing here speaks of "it", the one that is picked. "me" stays the same player.'
        yield Problem("for", message)
    for word in re.findall(r"\{(?!(?:me|them|it)\})\w+\}", entry.say.lower()):
        yield Problem(
            "say", f"{word} is printed as it stands. The names are {{me}}, {{them}} and {{it}}."
        )
