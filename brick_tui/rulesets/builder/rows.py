"""The rows of a twist, a card and a counter."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from brick_tui.core.text import capital, count
from brick_tui.rulesets.builder.lines import Lines
from brick_tui.rulesets.builder.slots import (
    PICTURE,
    REMOVE,
    Choice,
    Data,
    Options,
    Put,
    Row,
    Slot,
    Typed,
    number_slot,
    text_slot,
    typed_faces,
)
from brick_tui.twists import Menu, Phrasebook
from brick_tui.twists.syntax import spelt
from brick_tui.twists.tables import MAX_COPIES, MAX_NAME, MAX_NUMBER

_USUAL_DIE = [1, 2, 3, 4, 5, 6]
_PICKERS = Options("Who is asked, pays and rolls?", {"me": "you", "them": "the other player"})
_JUDGES = Options("May bots use it?", {True: "may use it", False: "never use it"})
_SHOWN = Options("Is it shown?", {True: "as a badge", False: "not at all"})


def _setting(data: Data, field: str) -> Put[Any]:
    return lambda value: data | {field: value}


def _without(data: Data, *fields: str) -> Choice:
    return Choice(REMOVE, {name: value for name, value in data.items() if name not in fields})


def label_row(data: Data, title: str, picture: str) -> Row:
    naming = Typed("What is it called?", title, _setting(data, "name"), MAX_NAME)
    return Row("Name", [text_slot(title, naming), Slot(picture or "no picture", PICTURE, list)])


def counter_rows(data: Data, book: Phrasebook) -> Iterator[Row]:
    put, most = partial(_setting, data), data.get("most", MAX_NUMBER)
    places = {
        on: "the table" if on == "table" else f"each {on}" for on in book.words.counter_places
    }
    periods = {each: f"one {each}" for each in book.words.periods} | {"game": "the whole game"}
    yield Row("For", [Options("Who has one?", places).slot(data.get("on", "player"), put("on"))])
    yield Row("Starts", [number_slot(data.get("start", 0), put("start"), limits=(0, most))])
    limits = max(1, data.get("start", 0)), MAX_NUMBER
    unlimited = [Choice("no limit", data | {"most": MAX_NUMBER})]
    slot = number_slot(most, put("most"), unlimited.copy, limits)
    yield Row("Most", [slot if "most" in data else slot._replace(english="no limit")])
    lasts = Options("How long until it starts again?", periods)
    yield Row("Lasts", [lasts.slot(data.get("lasts", "game"), put("lasts"))])
    marking = Typed("Type a short mark for its badge.", data.get("symbol", ""), put("symbol"), 8)
    mark = text_slot(data.get("symbol", "with no mark"), marking)
    yield Row("Shown", [_SHOWN.slot(data.get("show", True), put("show")), mark])


def deed_rows(data: Data, book: Phrasebook, menu: Menu, lines: Lines) -> Iterator[Row]:
    """For a twist or a card. What few rules need has a row only once it is used."""
    put = partial(_setting, data)
    yield _deck_row(data, book) if "deck" in data else _when_row(data, book)
    if "for" in data:
        picks = Options("For what?", {word.text: word.english for word in menu.picks})
        yield Row("For", [picks.slot(data["for"], put("for"), _without(data, "for"))])
    yield from lines.conditions()
    yield from _terms(data, book, menu)
    if "forbid" not in data:
        yield from lines.effects()
    if "draw" in data:
        yield Row("Draw", [_decks(book).slot(data["draw"], put("draw"), _without(data, "draw"))])
    advice = "What shall the story say? Write {me} for the player's name."
    saying = Typed("Why not?" if "forbid" in data else advice, data.get("say", ""), put("say"), 300)
    yield Row("Say", [text_slot(data.get("say", "nothing"), saying)])
    if "forbid" not in data:
        extras = partial(_extras, data, book, menu)
        yield Row("", [Slot("+ a price, a die, a choice or more", "Add", extras, True)])


def _when_row(data: Data, book: Phrasebook) -> Row:
    def english(moment: Any) -> str:
        words = moment.english.format(it="a figure")
        if moment.ban or moment.action:
            return (
                f"a ban: you may not {words}" if moment.ban else f"an action: you choose it {words}"
            )
        return str(words.removeprefix("when "))

    def put(moment: tuple[str, bool]) -> Data:
        name, is_ban = moment
        return data | {"when": name * (not is_ban), "forbid": name * is_ban}

    moments = {(each.name, each.ban): english(each) for each in book.words.moments}
    now = data.get("forbid") or data.get("when", ""), "forbid" in data
    return Row("When", [Options("When does it happen?", moments).slot(now, put)])


def _decks(book: Phrasebook) -> Options[str]:
    decks = {card.deck: f"the {card.deck} deck" for card in book.rules.cards.values()}
    return Options("Which deck?", decks)


def _deck_row(data: Data, book: Phrasebook) -> Row:
    put = partial(_setting, data)
    naming = Typed("What is the deck called?", "", lambda name: put("deck")(spelt(name)), MAX_NAME)
    copies = partial(count, noun="copy", plural="copies")
    return Row(
        "In",
        [
            _decks(book).slot(data["deck"], put("deck"), Choice("a new deck", naming)),
            number_slot(data.get("copies", 1), put("copies"), list, (1, MAX_COPIES), copies),
        ],
    )


def _periods(book: Phrasebook) -> Options[str]:
    return Options("How often?", {each: f"once a {each}" for each in (*book.words.periods, "game")})


def _terms(data: Data, book: Phrasebook, menu: Menu) -> Iterator[Row]:
    put, cost = partial(_setting, data), data.get("cost", {})
    if "ask" in data:
        asking = Options("Is the player asked?", {True: "the player may say no"})
        yield Row("Ask", [asking.slot(True, put("ask"), _without(data, "ask"))])
    for name in cost:
        yield _price_row(data, name, menu)
    if "spend" in data:
        yield Row("Uses", [_faces_slot(data, "spend", "a die showing", "Which dice can it use?")])
    if "once" in data:
        yield Row("Only", [_periods(book).slot(data["once"], put("once"), _without(data, "once"))])
    if "die" in data:
        die = _faces_slot(data, "die", "a die of", "What is on the die?")
        needs = _faces_slot(data, "needs", "it works on", "On which faces does it work?")
        yield Row("Roll", [die, needs])
    if "by" in data:
        yield Row("By", [_PICKERS.slot(data["by"], put("by"))])
    if "bots" in data:
        yield Row("Bots", [_JUDGES.slot(False, put("bots"))])


def _price_row(data: Data, name: str, menu: Menu) -> Row:
    cost, amount = data["cost"], data["cost"][name]
    others = {each: price for each, price in cost.items() if each != name}
    paid_in = Options(
        "Paid in what?", {w.text: w.english for w in menu.costs if w.text not in others}
    )
    free = Choice(REMOVE, data | {"cost": others})
    return Row(
        "Costs",
        [
            number_slot(amount, lambda n: data | {"cost": cost | {name: n}}, list, (1, MAX_NUMBER)),
            paid_in.slot(name, lambda new: data | {"cost": others | {new: amount}}, free),
        ],
    )


def _faces_slot(data: Data, field: str, english: str, question: str) -> Slot:
    faces = " ".join(map(str, data.get(field, ())))
    typed = typed_faces(f"{question} Put spaces between, or leave it empty.", faces, data, field)
    return text_slot(f"{english} {faces or 'any face'}", typed)


def _extras(data: Data, book: Phrasebook, menu: Menu) -> Iterator[Choice]:
    """Any that do not fit this twist are dropped later, with all other such choices."""
    cost, hand = data.get("cost", {}), book.words.hand
    offers: list[tuple[str, Data]] = [
        *((capital(f"for {word.english}"), {"for": word.text}) for word in menu.picks),
        ("The player may say no", {"ask": True}),
        *((f"It costs {w.english}", {"cost": {w.text: 1} | cost}) for w in menu.costs),
        *((f"Only {words}", {"once": each}) for each, words in _periods(book).english.items()),
        ("Roll a die to see if it works", {"die": _USUAL_DIE, "needs": _USUAL_DIE[-2:]}),
        *((f"Draw from {words}", {"draw": deck}) for deck, words in _decks(book).english.items()),
        ("The other player is asked, pays and rolls", {"by": "them"}),
    ]
    if hand:
        faces = [name.value for name in hand.names(book.rules).values() if name.offered]
        offers.append(("It uses up one of the dice", {"spend": faces}))
    offers.append(("Bots never use it", {"bots": False}))
    for english, more in offers:
        if more.keys() - data.keys() or more.get("cost", cost) != cost:
            yield Choice(english, data | more)
