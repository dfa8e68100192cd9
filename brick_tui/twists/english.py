"""Conditions and effects as clauses that a child can read."""

import re
from itertools import groupby

from brick_tui.core.text import listing
from brick_tui.twists.lexicon import Lexicon
from brick_tui.twists.meanings import Call, Place, Term
from brick_tui.twists.memory import TABLE
from brick_tui.twists.syntax import (
    CHANGES,
    COMPARISONS,
    SUMS,
    Amount,
    Change,
    Order,
    Test,
    read_condition,
    read_effect,
)
from brick_tui.twists.words import English, Reading, Subject

YOU = "you"

_SLOT = re.compile(r"\{(\w+)\}|\[([^][|]*)\|([^][|]*)\]")
_QUANTITIES = {
    "==": "exactly {}",
    "!=": "more or less than {}",
    "<": "fewer than {}",
    "<=": "at most {}",
    ">": "more than {}",
    ">=": "at least {}",
}
_COMPARED = {
    "==": "as many {} as",
    "!=": "more or fewer {} than",
    "<": "fewer {} than",
    "<=": "no more {} than",
    ">": "more {} than",
    ">=": "at least as many {} as",
}
_SIMPLE_SUMS = {("*", 2): "twice {}", ("/", 2): "half of {}", ("/", 10): "a tenth of {}"}
_SIMPLE_CHANGES = {("*=", 2): "is doubled", ("*=", 3): "is tripled", ("/=", 2): "is halved"}


def fill(template: str, who: str = "", holds: bool = True, **more: str) -> str:
    """In one pass, so that a name is never read as a template."""
    forms = ("your", "are", "have", "") if who == YOU else (f"{who}'s", "is", "has", "s")
    slots = dict(zip(("whose", "is", "has", "s"), forms, strict=True), who=who, **more)
    return _SLOT.sub(lambda m: slots.get(m[1], m[0]) if m[1] else m[2 if holds else 3], template)


def _template(english: English, *parts: str) -> str:
    return english if isinstance(english, str) else english(*parts)


def with_article(noun: str) -> str:
    takes_an = re.match("(?!uni|us[aeiu]|eu|one)[aeiou]", noun, re.IGNORECASE)
    return f"{'an' if takes_an else 'a'} {noun}"


def counted(number: int, unit: tuple[str, str]) -> str:
    return f"{number} {unit[number != 1]}"


def changed(reading: Reading, before: int, after: int) -> str:
    """For the story, with "{it}" for the name of whatever has the reading."""
    if reading.switch:
        return fill(reading.switch, "{it}", after > before)
    if reading.unit and reading.holds == Reading.holds and reading.of != TABLE:
        verb = "gains" if after > before else "loses"
        return f"{{it}} {verb} {counted(abs(after - before), reading.unit)} (now {after})"
    return f"{fill(_template(reading.english, '{it}'), '{it}')} goes from {before} to {after}"


class Clauses:
    """For one twist or card. Raises `Mistake` for text that has one."""

    def __init__(self, lexicon: Lexicon, place: Place) -> None:
        self._lexicon, self._place = lexicon, place
        self._calls = place.moments[0].calls if place.moments else {}
        kind = place.kind or next((k for k in lexicon.words.kinds if k.tag in place.tags), None)
        self.it = f"that {kind.english}" if kind else "it"

    def all_of(self, clauses: list[str]) -> str:
        """Joined by "and", without naming the same one twice running."""
        names = sorted({*map(self.who, self._lexicon.words.subjects)}, key=len, reverse=True)
        parts, last = [], ""
        for clause, same in groupby(clauses):
            name = next((f"{name} " for name in names if clause.startswith(f"{name} ")), "")
            times = len([*same])
            clause += " twice" if times == 2 else f" {times} times" * (times > 2)
            name *= " or " not in clause  # which may go on to speak of another
            parts.append(clause.removeprefix(name) if name == last else clause)
            last = name
        is_long = any(" and " in each or " or " in each for each in parts[:-1])
        return ", and ".join(parts) if is_long else listing(parts)

    def who(self, subject: Subject) -> str:
        return fill(self._calls.get(subject.english, subject.english) or "{it}", it=self.it)

    def _fill(self, term: Term, template: English, holds: bool = True, **more: str) -> str:
        who, name = self.who(term.subject), term.name.english if term.name else ""
        return fill(_template(template, who), who, holds, name=name, **more)

    def reading(self, term: Term) -> str:
        return self._fill(term, term.reading.english)

    def _unit(self, term: Term) -> tuple[str, str] | None:
        unit = term.reading.unit
        if not term.subject.name and term.reading.holds == Reading.holds:
            return None  # there is nobody to have them
        return unit and (self._fill(term, unit[0]), self._fill(term, unit[1]))

    def _part(self, part: int | str) -> str:
        if isinstance(part, int):
            return str(part)
        term = self._lexicon.term(part, self._place)
        return f"(1 if {self.reading(term)})" if term.reading.flag else self.reading(term)

    def amount(self, amount: Amount) -> str:
        first = self._part(amount.first)
        if amount.second is None:
            return first
        if simple := _SIMPLE_SUMS.get((amount.sign, amount.second)):  # type: ignore[arg-type]
            return simple.format(first)
        if amount.sign == "%":
            return f"the remainder of {first} divided by {self._part(amount.second)}"
        return f"{first} {SUMS[amount.sign]} {self._part(amount.second)}"

    def _idiom(self, text: str, first: int | str) -> str:
        if (
            isinstance(first, int)
            or not (subject := self._lexicon.term(first, self._place)[0]).name
        ):
            return ""
        idiom = self._lexicon.words.idioms.get(text.replace(f"{subject.name}.", "X."), "")
        return fill(idiom, self.who(subject))

    def _lone_term(self, amount: Amount) -> Term | None:
        if amount.sign or isinstance(amount.first, int):
            return None
        return self._lexicon.term(amount.first, self._place)

    def condition(self, text: str) -> str:
        return " or ".join(map(self._test, read_condition(text).tests))

    def _test(self, test: Test) -> str:
        left, sign, right, negated = test
        if idiom := self._idiom(str(test), left.first):
            return idiom
        if right is None:
            sign, right = "==" if negated else "!=" if left.sign == "-" else ">", Amount(0)
        number = right.first if isinstance(right.first, int) and not right.sign else None
        if (term := self._lone_term(left)) and (said := self._of_term(term, sign, right, number)):
            return said
        step = left.second
        if left.sign == "%" and isinstance(step, int) and number is not None and number < step:
            start = number or step
            series = f"{start}, {start + step}, {start + 2 * step} and so on"
            if sign in ("==", "!="):
                return f"{self._part(left.first)} {COMPARISONS[sign]} {series}"
        same = " the same as" * (number is None and sign in ("==", "!="))
        return f"{self.amount(left)} {COMPARISONS[sign]}{same} {self.amount(right)}"

    def _of_term(self, term: Term, sign: str, right: Amount, number: int | None) -> str:
        """A test of one reading in its own words, or "" if it has none."""
        reading, unit = term.reading, self._unit(term)
        is_none = (sign, number) in (("==", 0), ("<=", 0), ("<", 1))
        is_some = (sign, number) in (("!=", 0), (">", 0), (">=", 1))
        if reading.flag:
            holds = is_some or (sign, number) == ("==", 1)
            return self._fill(term, reading.english, holds) if holds or is_none else ""
        if reading.some and (is_none or is_some):
            return self._fill(term, reading.some, is_some)
        if unit is None:
            return ""
        if (is_none or is_some) and "{is}" not in reading.holds:
            quantity = f"{'no' if is_none else 'any'} {unit[1]}"
        elif number is not None:
            quantity = _by_mass(_QUANTITIES[sign], unit).format(counted(number, unit))
        elif sign == "==" and str(right) in reading.equals:
            quantity = reading.equals[str(right)]
        elif reading.holds == Reading.holds:
            other = self._lone_term(right)
            is_alike = other and other[1:] == term[1:]
            than = self.who(other.subject) if other and is_alike else self.amount(right)
            quantity = f"{_by_mass(_COMPARED[sign], unit).format(unit[1])} {than}"
        else:
            return ""
        return self._fill(term, reading.holds, n=quantity)

    def effect(self, text: str) -> str:
        effect = read_effect(text)
        if isinstance(effect, Order):
            return self.call(self._lexicon.call(effect, self._place))
        return self._change(effect)

    def call(self, call: Call) -> str:
        parts = [self.who(w) if isinstance(w, Subject) else w.english for w in call.words]
        slots = {str(place): part for place, part in enumerate(parts)}
        return fill(_template(call.verb.english, *parts), parts[0] if parts else "", True, **slots)

    def _change(self, change: Change) -> str:
        target, sign, amount = change
        if idiom := self._idiom(str(change), target):
            return idiom
        term = self._lexicon.target(target, self._place)
        number = amount.first if isinstance(amount.first, int) and not amount.sign else None
        is_plain = (number and sign in ("+=", "-=")) or (number is not None and sign == "=")
        if term.reading.switch and is_plain:
            return self._fill(term, term.reading.switch, bool(number) and sign != "-=")
        unit = self._unit(term) if term.reading.holds == Reading.holds else None
        verb = {"+=": "gain{s}", "-=": "lose{s}"}.get(sign)
        if unit and verb:
            quantity = f"{unit[1]} equal to {self.amount(amount)}"
            if number is not None:
                quantity = counted(number, unit)
            return self._fill(term, f"{{who}} {verb} {{n}}", n=quantity)
        how = _SIMPLE_CHANGES.get((sign, number or 0), f"{CHANGES[sign]} {self.amount(amount)}")
        if unit and unit[0] != unit[1]:
            how = re.sub("^is", "are", how).replace("becomes", "become", 1)
        noun = self._fill(term, "{whose} {n}", n=unit[1]) if unit and term.reading.flag else ""
        return f"{noun or self.reading(term)} {how}"


def _by_mass(words: str, unit: tuple[str, str]) -> str:
    """ "Fewer blocks", but "less gold"."""
    return words.replace("fewer", "less").replace("many", "much") if unit[0] == unit[1] else words
