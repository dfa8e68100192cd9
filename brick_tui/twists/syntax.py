"""Conditions and effects, from text to small values and back. No word is looked up here."""

import re
from functools import lru_cache
from typing import NamedTuple

from brick_tui.core.named import is_letter
from brick_tui.core.text import clean, fold, quote

SUMS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by", "%": "left over from"}
COMPARISONS = {
    "==": "is",
    "!=": "is not",
    "<": "is less than",
    "<=": "is at most",
    ">": "is more than",
    ">=": "is at least",
}
CHANGES = {
    "+=": "goes up by",
    "-=": "goes down by",
    "=": "becomes",
    "*=": "is multiplied by",
    "/=": "is divided by",
}

# A word is whatever is no sign, since the letters of some scripts are not all `\w`.
_LETTERS = r"[^\s.+\-*/%=!<>]+"
_NAME = rf"{_LETTERS}(?:-{_LETTERS})*"
_TOKEN = re.compile(rf"[0-9]+(?=-)|{_NAME}(?:\s*\.\s*{_NAME})*|[-+*/=!<>]\s*=|\S")
_LOOKALIKES = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}
)

_EXAMPLES = 'such as "round > 3"', 'such as "damage += 1" or "win me"'
ADVICE = {
    "and": 'For "and", write a list, with each part in its own quotes: ["this", "that"].',
    "then": 'Put the condition under "if", and what happens under "do".',
    "if": 'Put the condition under "if", and what happens under "do".',
    "is": 'For "is", write ==.',
    "x": "To multiply, write *.",
    **dict.fromkeys(("true", "false", "yes", "no"), "Write 1 for yes, and 0 for no."),
    **dict.fromkeys(("even", "odd"), 'For even, write "round % 2 == 0". For odd, end it in 1.'),
}


class Mistake(ValueError):
    """What is wrong with a condition or an effect, and how to put it right."""


class Amount(NamedTuple):
    first: int | str
    sign: str = ""
    second: int | str | None = None

    def __str__(self) -> str:
        return f"{self.first} {self.sign} {self.second}" if self.sign else str(self.first)

    @property
    def readings(self) -> list[str]:
        return [part for part in (self.first, self.second) if isinstance(part, str)]


class Test(NamedTuple):
    left: Amount
    sign: str = ""
    right: Amount | None = None
    negated: bool = False

    def __str__(self) -> str:
        compared = f" {self.sign} {self.right}" if self.right else ""
        return f"{'not ' * self.negated}{self.left}{compared}"


class Condition(NamedTuple):
    tests: tuple[Test, ...]
    """It holds if any of them does."""

    def __str__(self) -> str:
        return " or ".join(map(str, self.tests))

    @property
    def readings(self) -> list[str]:
        amounts = (amount for test in self.tests for amount in (test.left, test.right) if amount)
        return [reading for amount in amounts for reading in amount.readings]


class Change(NamedTuple):
    target: str
    sign: str
    amount: Amount

    def __str__(self) -> str:
        return f"{self.target} {self.sign} {self.amount}"


class Order(NamedTuple):
    verb: str
    words: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *self.words))


def spelt(name: str) -> str:
    """How a twist writes the name of a square, rank, counter or card: "Hot lava" is hot-lava."""
    letters = (each if is_letter(each) or each == "_" else " " for each in fold(name))
    return "-".join("".join(letters).split())


@lru_cache(maxsize=4096)  # the editor checks and words every line again at each change
def read_condition(text: str) -> Condition:
    groups: list[list[str]] = [[]]
    for token in _tokens(text, f"a condition, {_EXAMPLES[0]}"):
        if token == "or":
            groups.append([])
        else:
            groups[-1].append(token)
    if not all(groups):
        raise Mistake('"or" needs a whole condition on each side: "round == 1 or round == 5".')
    return Condition(tuple(map(_test, groups)))


@lru_cache(maxsize=4096)
def read_effect(text: str) -> Change | Order:
    first, *rest = tokens = _tokens(text, f"an effect, {_EXAMPLES[1]}")
    if rest and rest[0] in CHANGES and _is_reading(first):
        return Change(first, rest[0], _amount(rest[1:]))
    if all(map(_is_word, tokens)):
        _refuse_english(rest)
        return Order(first, tuple(rest))
    advice = "Write what changes, then =, +=, -=, *= or /=, then an amount."
    if rest in (["+", "+"], ["-", "-"]):
        rest[1] = "1"
    if len(rest) > 1 and _is_reading(first) and (meant := f"{rest[0][0]}=") in (*CHANGES, "=="):
        advice = f'Did you mean "{first} {meant.replace("==", "=")} {" ".join(rest[1:])}"?'
    raise Mistake(f"{quote(text)} changes nothing. {advice}")


def _tokens(text: str, wanted: str) -> list[str]:
    line = fold(clean(text)).translate(_LOOKALIKES)
    tokens = ["".join(token.split()) for token in _TOKEN.findall(line)]
    if not tokens:
        raise Mistake(f"This is empty. Write {wanted}.")
    if {*"()"} & {*line}:
        raise Mistake("Brackets cannot be used. For a longer sum, add it up in a counter first.")
    if odd := [each for each in line if not is_letter(each) and each not in " ._+-*/%=!<>"]:
        advice = ADVICE["and"] if odd[0] in ",;&" else f"Write {wanted}."
        raise Mistake(f"{quote(odd[0])} has no meaning here. {advice}")
    return tokens


def _is_word(token: str) -> bool:
    return is_letter(token[0]) or token[0] == "_"


def _is_reading(token: str) -> bool:
    return _is_word(token) and not re.fullmatch("[0-9.]+|not|or", token)


def _refuse_english(tokens: list[str]) -> None:
    if advice := next((ADVICE[token] for token in tokens if token in ADVICE), ""):
        raise Mistake(advice)


def _test(tokens: list[str]) -> Test:
    if tokens[0] == "not":
        if len(tokens) != 2 or not _is_reading(tokens[1]):
            _refuse_english(tokens)
            raise Mistake('"not" takes one reading, like "not me.blocks". To compare, use != or <.')
        return Test(Amount(tokens[1]), negated=True)
    signs = [place for place, token in enumerate(tokens) if token in (*COMPARISONS, "=")]
    if not signs:
        return Test(_amount(tokens))
    if len(signs) > 1:
        _refuse_english(tokens)
        raise Mistake(
            f"{quote(' '.join(tokens))} compares twice. Use one of {', '.join(COMPARISONS)}. "
            f"{ADVICE['and']}"
        )
    [at] = signs
    sign = "==" if tokens[at] == "=" else tokens[at]
    return Test(_amount(tokens[:at]), sign, _amount(tokens[at + 1 :]))


def _amount(tokens: list[str]) -> Amount:
    match tokens:
        case []:
            raise Mistake("A number or a reading is missing beside the sign.")
        case [only]:
            return Amount(_part(only))
        case [first, sign, second] if sign in SUMS:
            return Amount(_part(first), sign, _part(second))
        case ["-", number]:
            raise Mistake(f'Numbers start at 0. Use -= to take away, or write "0 - {number}".')
    _refuse_english(tokens)
    raise Mistake(
        f"{quote(' '.join(tokens))} is not an amount. Write a number or a reading, or two of "
        "them joined by +, -, *, / or %. For a longer sum, use two effects or a counter."
    )


def _part(token: str) -> int | str:
    if _is_reading(token):
        return token
    if not token.isdecimal():
        raise Mistake(f"{quote(token)} is not a whole number or a reading.")
    return int(token)
