"""What a word of a twist can mean, and where it is being used."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from brick_tui.twists.words import Kind, Moment, Name, Reading, Subject, Verb


class Term(NamedTuple):
    """A reading in full, such as `here.on.lava`."""

    subject: Subject
    reading: Reading
    name: Name | None

    @property
    def needs(self) -> set[str]:
        return {self.subject.needs, self.reading.needs} - {""}

    @property
    def change_needs(self) -> set[str]:
        return {self.subject.change_needs, self.reading.change_needs} - {""}

    @property
    def offered(self) -> bool:
        return not self.name or self.name.offered


class Call(NamedTuple):
    """A verb in full, such as `paint it lava`."""

    verb: Verb
    words: tuple[Subject | Name, ...]

    @property
    def needs(self) -> set[str]:
        subjects = (word for word in self.words if isinstance(word, Subject))
        return {self.verb.needs, *(subject.needs for subject in subjects)} - {""}

    @property
    def offered(self) -> bool:
        is_useful = all(word.offered for word in self.words if isinstance(word, Name))
        return is_useful and len({*map(id, self.words)}) == len(self.words)


class Place(NamedTuple):
    """Where a twist or a card runs, which settles what its words mean."""

    moments: tuple[Moment, ...]
    """A card has one for each twist that draws it."""
    kind: Kind | None
    tags: frozenset[str]


Meaning = TypeVar("Meaning", Term, Call)


def fitting(meanings: Mapping[str, list[Meaning]], place: Place) -> dict[str, Meaning]:
    """Those that mean something at a place, and are worth offering."""
    return {
        text: meaning
        for text, each in meanings.items()
        for meaning in each
        if meaning.offered and meaning.needs <= place.tags
    }
