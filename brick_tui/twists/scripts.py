"""A twist or a card, compiled to closures so that its text is read only once."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

from brick_tui.core.dice import Die, Face
from brick_tui.twists import english, sentences
from brick_tui.twists.lexicon import Entry, Lexicon
from brick_tui.twists.meanings import Place, Term
from brick_tui.twists.scene import MOST_TOLD, NOTHING, TWIST, Changed
from brick_tui.twists.syntax import Amount, Change, Order, Test, read_condition, read_effect
from brick_tui.twists.tables import Card, Twist, picture_of, title_of
from brick_tui.twists.words import AnyScene, Kind, Subject

Number = Callable[[AnyScene], int]
Effect = Callable[[AnyScene], None]

_SIGNS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda one, other: other and one // other,
    "%": lambda one, other: other and one % other,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "": lambda old, new: new,
}


@dataclass(frozen=True, slots=True)
class Script:
    key: str
    entry: Entry
    is_card: bool
    title: str
    picture: str
    price: str
    gist: str
    """What using it does, in words."""
    tally: str
    """Its key in `Memory.acted`."""
    use: str
    """The move that uses it."""
    once: str
    draw: str
    spend: tuple[Face, ...]
    how: str
    kind: Kind | None
    holds: Number
    cost: tuple[tuple[Term, int], ...]
    dice: tuple[Die, ...]
    effects: tuple[Effect, ...]

    def payer(self, scene: AnyScene) -> int:
        return scene.me if self.entry.by == "me" else scene.them

    def is_used_up(self, scene: AnyScene) -> bool:
        return (self.key, self.payer(scene)) in scene.state.memory.used

    def can_pay(self, scene: AnyScene) -> bool:
        payer = self.payer(scene)
        for term, price in self.cost:  # noqa: SIM110 - listing moves waits on this
            if term.reading.get(scene, payer) < price:
                return False
        return True

    def candidates(self, scene: AnyScene) -> Sequence[int]:
        """None if it cannot happen. Without `for` there is one, which is no thing."""
        if (self.once and self.is_used_up(scene)) or (self.cost and not self.can_pay(scene)):
            return ()
        if self.kind is None:
            return (NOTHING,) if self.holds(scene) else ()
        return [scene.it for scene.it in self.kind.things(scene) if self.holds(scene)]


def compile_script(lexicon: Lexicon, key: str, entry: Entry, use: str) -> Script:
    """Raises `Mistake`, unless the ruleset has been checked."""
    place = lexicon.place(entry)
    compiler = Compiler(lexicon, place)
    is_card = isinstance(entry, Card)
    twist = Twist() if isinstance(entry, Card) else entry
    return Script(
        key=key,
        entry=entry,
        is_card=is_card,
        title=title_of(key, entry),
        picture=picture_of(key, entry),
        price=sentences.price(lexicon, entry),
        gist=sentences.gist(lexicon, entry),
        tally=f"{'cards' if is_card else 'twists'}.{key}",
        use=use,
        once=twist.once,
        draw=twist.draw,
        spend=tuple(dict.fromkeys(twist.spend)),
        how=lexicon.words.pick(entry.for_)[0],
        kind=place.kind,
        holds=compiler.conditions(entry.if_),
        cost=tuple((lexicon.price(name, place), price) for name, price in entry.cost.items()),
        dice=(Die(TWIST, entry.die),) if entry.die else (),
        effects=tuple(map(compiler.effect, entry.do)),
    )


def change(scene: AnyScene, term: Term, thing: int, sign: str, amount: int) -> None:
    reading = term.reading
    assert reading.set
    before = reading.get(scene, thing)
    value = _SIGNS[sign[:-1]](before, amount)
    reading.set(scene, thing, max(0, min(value, reading.most)), sign)
    if scene.events is None or reading.hidden:
        return
    if (after := reading.get(scene, thing)) != before:
        text = english.changed(reading, before, after) if len(scene.changes) < MOST_TOLD else ""
        scene.changes.append(Changed(text, reading.of, thing, reading.name, before, after))


def pay(scene: AnyScene, term: Term, seat: int, price: int) -> None:
    told = len(scene.changes)
    change(scene, term, seat, "-=", price)
    if scene.changes[told:] and (unit := term.reading.unit):
        text = f"{{it}} pays {english.counted(price, unit)}"
        scene.changes[told] = scene.changes[told]._replace(text=text)


def _both(one: Number, other: Number) -> Number:
    return lambda scene: one(scene) and other(scene)


def _either(one: Number, other: Number) -> Number:
    return lambda scene: one(scene) or other(scene)


class Compiler:
    """Raises `Mistake` for a line that has one, which is how lines are checked."""

    def __init__(self, lexicon: Lexicon, place: Place) -> None:
        self._lexicon, self._place = lexicon, place

    def conditions(self, lines: Sequence[str]) -> Number:
        each = [reduce(_either, map(self._test, read_condition(line).tests)) for line in lines]
        return reduce(_both, each) if each else lambda scene: 1

    def _test(self, test: Test) -> Number:
        left = self._amount(test.left)
        if test.right and isinstance(number := test.right.first, int) and not test.right.sign:
            compare = _SIGNS[test.sign]
            return lambda scene: compare(left(scene), number)
        if test.right:
            return _joined(left, test.sign, self._amount(test.right))
        return (lambda scene: not left(scene)) if test.negated else left

    def _amount(self, amount: Amount) -> Number:
        first = self._part(amount.first)
        if amount.second is None:
            return first
        return _joined(first, amount.sign, self._part(amount.second))

    def _part(self, part: int | str) -> Number:
        if isinstance(part, int):
            return lambda scene: part
        subject, reading, name = self._lexicon.term(part, self._place)
        find, get = subject.find, reading.get
        if name is None:
            return lambda scene: 0 if (thing := find(scene)) is None else get(scene, thing)
        value = name.value
        return lambda scene: 0 if (thing := find(scene)) is None else get(scene, thing, value)

    def effect(self, line: str) -> Effect:
        effect = read_effect(line)
        return self._change(effect) if isinstance(effect, Change) else self._order(effect)

    def _change(self, effect: Change) -> Effect:
        term, amount = self._lexicon.target(effect.target, self._place), self._amount(effect.amount)
        find, sign = term.subject.find, effect.sign

        def do(scene: AnyScene) -> None:
            if (thing := find(scene)) is not None:
                change(scene, term, thing, sign, int(amount(scene)))

        return do

    def _order(self, order: Order) -> Effect:
        verb, words = self._lexicon.call(order, self._place)

        def do(scene: AnyScene) -> None:
            taken = [w.find(scene) if isinstance(w, Subject) else w.value for w in words]
            if None not in taken and (moved := verb.do(scene, *taken)) is not None:
                setattr(scene, order.words[0], moved)

        return do


def _joined(left: Number, sign: str, right: Number) -> Number:
    join = _SIGNS[sign]
    return lambda scene: join(left(scene), right(scene))
