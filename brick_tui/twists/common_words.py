"""The words that every game has: a twist's die, counters, the card showing, and `win`."""

import re
from collections.abc import Iterator
from functools import partial

from brick_tui.twists.memory import TABLE, Tally
from brick_tui.twists.syntax import spelt
from brick_tui.twists.tables import Counter, TwistRules, title_of
from brick_tui.twists.words import PLAYER, AnyScene, Name, Reading, Sort, Verb, Vocabulary

_NONE: Tally[str, int] = Tally()


def _cards(rules: TwistRules) -> dict[str, Name]:
    cards = rules.cards.items()
    return {spelt(key): Name((card.deck, key), title_of(key, card)) for key, card in cards}


def _is_showing(scene: AnyScene, _: int, card: tuple[str, str]) -> int:
    drawn = scene.state.memory.drawn.get(card[0])
    return bool(drawn) and drawn[-1] == card[1]


READINGS = (
    Reading(
        "die",
        "the number {who} just rolled",
        lambda scene, seat: scene.rolled.get(seat, 0),
        PLAYER,
        help="The face last rolled for a twist at this event, or else 0.",
    ),
    Reading(
        "showing.CARD",
        "the {name} card is [|not ]showing",
        _is_showing,
        flag=True,
        names=_cards,
        help="1 from when that card is drawn until the next draw from its deck.",
    ),
)


def counter_reading(key: str, counter: Counter) -> Reading:
    on, start, most = counter.on, counter.start, counter.most

    def get(scene: AnyScene, thing: int) -> int:
        value: int = scene.state.memory.counts.get((on, thing), _NONE).get(key, start)
        return value

    def put(scene: AnyScene, thing: int, value: int, sign: str) -> None:
        memory, value = scene.state.memory, min(value, most)
        held = memory.counts.get((on, thing), _NONE)
        if value != held.get(key, start):
            held = held.but(key, None if value == start else value)
            counts = memory.counts.but((on, thing), held or None)
            scene.state = scene.state.with_memory(memory.counting(counts))

    many = title_of(key, counter)
    many = many if many[:2].isupper() else many.lower()
    many = many.translate(str.maketrans("{}[]", "()()"))  # so that it is no template
    one = _singular(many)
    reading = Reading(spelt(key), f"{{whose}} {many}", get, on, hidden=not counter.show, set=put)
    if on == TABLE:
        reading.english = f"the {many}" if one == many else f"the number of {many}"
    else:
        reading.unit = one, many
    if most == 1 and on != TABLE:  # "has the tired badge" reads well, whatever the name is
        reading.flag, reading.english = True, f"{{who}} {{has}} [the|no] {one} badge"
        reading.switch = f"{{who}} [get|lose]{{s}} the {one} badge"
    return reading


def _singular(name: str) -> str:
    """A fair guess: the first word that looks like a plural loses its ending."""
    plural = r"(?<=ch|sh|ss)es\b|(?<=x)es\b|(?<=[a-z][a-z][lnprt])(ies)\b|(?<=\w[^su\W])s\b"
    return re.sub(plural, lambda found: "y" if found[1] else "", name, count=1)


def _win(sort: Sort, scene: AnyScene, thing: int) -> None:
    scene.won = (sort.side(thing) if sort.side else thing,)


def _end(scene: AnyScene, seats: tuple[int, ...]) -> None:
    scene.won = seats


EVERYONE = (-1,)
_ENDS = {"everyone": Name(EVERYONE, "everyone wins together"), "nobody": Name((), "everyone loses")}


def win_verbs(words: Vocabulary) -> Iterator[Verb]:
    """Of two that are written alike, the later one counts, so `win me` is the player's."""
    for sort in (each for each in words.sorts if each.side):
        english, told = "the side of {0} wins the game", f"A win for that {sort.key}'s side."
        yield Verb("win it", english, partial(_win, sort), [sort.key], help=told)
    told = "Ends the game at once. A player's team wins with them."
    win = partial(_win, words.sort(PLAYER))
    yield Verb("win WHO", "{0} win{s} the game", win, [PLAYER], help=told)
    told = "Ends the game at once, with a win for `everyone` or for `nobody`."
    yield Verb("win everyone", "{0}", _end, [lambda rules: _ENDS], help=told)
