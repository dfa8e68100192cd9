"""A rule as rows of slots, each with a menu of what else could stand there."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from brick_tui.core.errors import RulesetError
from brick_tui.twists.tables import MAX_NUMBER

Data = dict[str, Any]
"""A twist, a card or a counter, as a file has it."""
T = TypeVar("T")
Put = Callable[[T], Data]
"""From a part, to the whole with that part in it."""

PICTURE = "Which picture?"
REMOVE = "(take this out)"
_NUMBERS = (*range(11), 12, 15, 20, 25, 30, 50, 100)


class Typed(NamedTuple):
    question: str
    value: str
    put: Put[str]
    """Raises `RulesetError`."""
    limit: int = 200


class Choice(NamedTuple):
    english: str
    result: Data | Typed


class Slot(NamedTuple):
    english: str
    question: str
    choices: Callable[[], Iterable[Choice]]
    is_button: bool = False
    """It adds something, and is no part of the rule."""
    typed: Typed | None = None
    """For a number, which can be typed straight in."""


class Row(NamedTuple):
    label: str
    slots: Sequence[Slot]


class Options(NamedTuple, Generic[T]):
    question: str
    english: Mapping[T, str]

    def slot(self, value: T, put: Put[T], *more: Choice) -> Slot:
        def choices() -> list[Choice]:
            return [*(Choice(words, put(each)) for each, words in self.english.items()), *more]

        return Slot(self.english.get(value, str(value)), self.question, choices)


def text_slot(english: str, typed: Typed) -> Slot:
    return Slot(english, typed.question, lambda: [Choice(english, typed)])


def typed_number(put: Put[int], least: int = 0, most: int = MAX_NUMBER) -> Typed:
    question = f"Type a number from {least} to {most}."

    def read(text: str) -> Data:
        if not re.fullmatch("[0-9]+", text) or not least <= int(text) <= most:
            raise RulesetError(question)
        return put(int(text))

    return Typed(question, "", read, len(str(most)))


def typed_faces(question: str, faces: str, data: Data, field: str) -> Typed:
    def read(text: str) -> Data:
        words = re.findall(r"[^\s,]+", text)
        faces = [int(word) if re.fullmatch("[0-9]+", word) else word for word in words]
        if field == "die":  # the faces that it works on may be gone
            needs = [face for face in data.get("needs", ()) if face in faces]
            return data | {"die": faces, "needs": needs}
        return data | {field: faces}

    return Typed(question, faces, read)


def number_slot(
    value: object,
    put: Put[int],
    more: Callable[[], Iterable[Choice]] = list,
    limits: tuple[int, int] = (0, MAX_NUMBER),
    english: Callable[[Any], str] = str,
) -> Slot:
    typed, (least, most) = typed_number(put, *limits), limits

    def choices() -> list[Choice]:
        usual = (Choice(english(n), put(n)) for n in _NUMBERS if least <= n <= most)
        return [*usual, Choice("another number", typed), *more()]

    return Slot(english(value), "How many?", choices, typed=typed)


def replaced(items: Sequence[T], at: int, *new: T) -> list[T]:
    return [*items[:at], *new, *items[at + 1 :]]
