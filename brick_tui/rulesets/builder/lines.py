"""The slots of a twist's conditions and effects."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from brick_tui.rulesets.builder.slots import (
    REMOVE,
    Choice,
    Data,
    Options,
    Put,
    Row,
    Slot,
    Typed,
    number_slot,
    replaced,
)
from brick_tui.twists import (
    CHANGES,
    COMPARISONS,
    MAX_LINES,
    SUMS,
    Amount,
    Change,
    Condition,
    Menu,
    Order,
    Test,
    read_condition,
    read_effect,
)
from brick_tui.twists.tables import MAX_NUMBER

Effect = Change | Order

_EVERY = "every"
_LONGER = "(make it a sum)"
_SUMS = SUMS | {"%": "left over, divided by"}
_ONE = Amount(1)


def _ordinal(number: int) -> str:
    endings = {} if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


class Lines:
    """`say` gives the English of a reading or a verb that the menus leave out."""

    def __init__(self, data: Data, menu: Menu, say: Callable[[str], str], counting: Choice) -> None:
        self._data, self._menu, self._say, self._counting = data, menu, say, counting
        # The simplest come first: "the round" before "the distance from the creeper to the edge".
        self._readings = sorted(
            menu.readings, key=lambda word: (word.text.count("."), len(word.english) > 14)
        )
        self._words = {word.text: word for word in (*menu.readings, *menu.verbs)}

    def _english(self, part: object) -> str:
        word = self._words.get(str(part))
        return (
            word.english if word else str(part) if isinstance(part, int) else self._say(str(part))
        )

    def _put(self, field: str, at: int, line: object) -> Data:
        lines = replaced(self._data.get(field, []), at, *filter(None, [str(line)]))
        return self._data | {field: lines}

    def _typed(self, field: str, at: int) -> Choice:
        line = "".join(self._data.get(field, [])[at : at + 1])
        typed = Typed("Write it as a file would.", line, partial(self._put, field, at))
        return Choice("(type it instead)", typed)

    def _with_adding(self, label: str, rows: list[Row], amount: int, slot: Slot) -> list[Row]:
        if not rows:
            return [Row(label, [slot._replace(is_button=False)])]
        adding = [slot._replace(english="+ and")] * (amount < MAX_LINES)
        return [*rows[:-1], Row(rows[-1].label, [*rows[-1].slots, *adding])]

    def conditions(self) -> list[Row]:
        lines, rows = self._data.get("if", []), []
        for at, line in enumerate(lines):
            tests = read_condition(line).tests
            for place, test in enumerate(tests):
                put = partial(self._put_tests, at, tests, place)
                label = "or" if place else "and" if at else "If"
                rows.append(Row(label, list(self._test(test, put, self._typed("if", at)))))

        def choices() -> Iterator[Choice]:
            yield from self._new_tests(partial(self._put, "if", len(lines)))
            yield self._typed("if", len(lines))

        return self._with_adding("If", rows, len(lines), Slot("always", "Only if", choices, True))

    def _put_tests(self, at: int, tests: Sequence[Test], place: int, *new: Test) -> Data:
        return self._put("if", at, Condition(tuple(replaced(tests, place, *new))))

    def _new_tests(self, put: Put[Test], like: Test | None = None) -> Iterator[Choice]:
        for word in self._readings:
            test = Test(Amount(word.text)) if word.flag else Test(Amount(word.text), ">=", _ONE)
            if like and like.right and not word.flag:
                test = like._replace(left=like.left._replace(first=word.text))
            yield Choice(word.english, put(test))

    def _test(self, test: Test, put: Callable[..., Data], typed: Choice) -> Iterator[Slot]:
        left, sign, right, negated = test

        def subjects() -> Iterator[Choice]:
            yield from (Choice(REMOVE, put()), Choice("(add an or)", put(test, test)))
            yield from self._new_tests(put, test)
            if right and not left.sign:
                yield Choice(_LONGER, put(test._replace(left=Amount(left.first, "+", 1))))
            yield typed

        yield Slot(self._english(left.first), "Only if", subjects)
        word = self._words.get(str(left))
        if word and word.flag and not right:
            truths = Options("Is it so?", {False: "is true", True: "is not true"})
            yield truths.slot(negated, lambda is_not: put(test._replace(negated=is_not)))
            return
        if not right:
            sign, right = "==" if negated else "!=", Amount(0)
        if (left.sign, sign, right) == ("%", "==", Amount(0)) and isinstance(
            step := left.second, int
        ):
            left, sign, right = Amount(left.first), _EVERY, Amount(step)

        def whole(left: Amount, sign: str, right: Amount) -> Data:
            if sign != _EVERY:
                return put(Test(left, sign, right))
            nth = right.first if isinstance(right.first, int) and right.first > 1 else 2
            return put(Test(Amount(left.first, "%", nth), "==", Amount(0)))

        yield from self._sum(left, lambda new: whole(new, sign, right))
        signs = Options("Compared how?", COMPARISONS | {_EVERY: "is every"})
        yield signs.slot(sign, lambda new: whole(left, new, right))
        if sign == _EVERY:
            yield number_slot(
                right.first, lambda n: whole(left, sign, Amount(n)), list, (2, MAX_NUMBER), _ordinal
            )
        else:
            yield from self._amount(right, partial(whole, left, sign))

    def _amount(self, amount: Amount, put: Put[Amount]) -> Iterator[Slot]:
        longer = [] if amount.sign else [Choice(_LONGER, put(Amount(amount.first, "+", 1)))]
        yield self._part(amount.first, lambda new: put(amount._replace(first=new)), *longer)
        yield from self._sum(amount, put)

    def _sum(self, amount: Amount, put: Put[Amount]) -> Iterator[Slot]:
        if amount.second is not None:
            shorter = Choice(REMOVE, put(Amount(amount.first)))
            signs = Options("Which sum?", _SUMS)
            yield signs.slot(amount.sign, lambda new: put(amount._replace(sign=new)), shorter)
            yield self._part(amount.second, lambda new: put(amount._replace(second=new)))

    def _part(self, part: int | str, put: Put[int | str], *more: Choice) -> Slot:
        def readings() -> Iterator[Choice]:
            yield from more
            yield from (Choice(w.english, put(w.text)) for w in self._readings if not w.flag)

        return number_slot(part, put, readings, english=self._english)

    def effects(self) -> list[Row]:
        lines = self._data.get("do", [])
        rows = [
            Row("and" if at else "Do", list(self._effect(at, read_effect(line))))
            for at, line in enumerate(lines)
        ]
        adding = Slot("nothing", "What happens?", partial(self._new_effects, len(lines)), True)
        return self._with_adding("Do", rows, len(lines), adding)

    def _new_effects(self, at: int, like: Effect | None = None) -> Iterator[Choice]:
        put = partial(self._put, "do", at)
        change = like if isinstance(like, Change) else Change("", "+=", _ONE)
        if like:
            yield Choice(REMOVE, put(""))
        for word in self._menu.targets:
            english = word.english if word.text == change.target else f"change {word.english}"
            yield Choice(english, put(change._replace(target=word.text)))
        yield from (Choice(word.english, put(word.text)) for word in self._menu.verbs)
        yield from [self._counting] * (like is None)
        yield self._typed("do", at)

    def _effect(self, at: int, effect: Effect) -> Iterator[Slot]:
        put, others = partial(self._put, "do", at), partial(self._new_effects, at, effect)
        if isinstance(effect, Order):
            yield Slot(self._english(effect), "What happens?", others)
            return
        yield Slot(self._english(effect.target), "What happens?", others)
        signs = Options("How does it change?", CHANGES)
        yield signs.slot(effect.sign, lambda new: put(effect._replace(sign=new)))
        yield from self._amount(effect.amount, lambda new: put(effect._replace(amount=new)))
