"""What the checker, the rulebook and the editor ask about one ruleset's twists."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from brick_tui.core.rulebook import Chapter
from brick_tui.core.rules import Problem
from brick_tui.twists import checks, sentences
from brick_tui.twists.english import Clauses
from brick_tui.twists.lexicon import Entry, Lexicon
from brick_tui.twists.meanings import Term, fitting
from brick_tui.twists.words import PICKS


class Word(NamedTuple):
    text: str
    english: str
    flag: bool = False
    """It is 1 or 0, and its English is a clause."""


class Menu(NamedTuple):
    """All that fits a twist or a card, as its event, `for` and `spend` stand."""

    readings: list[Word]
    targets: list[Word]
    verbs: list[Word]
    costs: list[Word]
    picks: list[Word]


class Phrasebook(Lexicon):
    """It works on rules that have mistakes in their twists, too."""

    def menu(self, entry: Entry) -> Menu:
        place = self.place(entry)
        if not place.moments:  # it has to fit wherever it is drawn
            everywhere = [{*each.has} for each in self.words.moments if not each.ban]
            tags = set.intersection(*everywhere) | ({place.kind.tag} if place.kind else set())
            place = place._replace(tags=frozenset(tags))
        clauses = Clauses(self, place)

        def listed(terms: dict[str, Term]) -> list[Word]:
            useful = (each for each in terms.items() if each[1].reading.useful in {"", *place.tags})
            return [Word(text, clauses.reading(term), term.reading.flag) for text, term in useful]

        prices = self.prices(place).items()
        articles = dict(zip(PICKS, ("each", "a random", "a chosen"), strict=True))
        return Menu(
            readings=listed(fitting(self.terms, place)),
            targets=listed(self.targets(place)),
            verbs=[Word(text, clauses.call(c)) for text, c in fitting(self.calls, place).items()],
            costs=[Word(name, (term.reading.unit or [name])[-1]) for name, term in prices],
            picks=[
                Word(f"{how} {kind.name}", f"{article} {kind.english}")
                for kind in self.words.kinds
                for how, article in articles.items()
            ],
        )

    def sentence(self, entry: Entry) -> str:
        return sentences.sentence(self, entry)

    def card_text(self, key: str, in_play: bool = False) -> str:
        return sentences.card_text(self, key, in_play)

    def counter_sentence(self, key: str) -> str:
        return sentences.counter_sentence(self.rules.counters[key])

    def say_effect(self, entry: Entry, text: str) -> str:
        return Clauses(self, self.place(entry)).effect(text)

    def chapters(self) -> list[Chapter]:
        return sentences.chapters(self)

    def mistakes(self, entry: Entry) -> list[tuple[str, str]]:
        """Each key of one twist or card that is wrong, and why."""
        return [(problem.key, problem.message) for problem in checks.mistakes(self, entry)]

    def problems(self) -> Iterator[Problem]:
        return checks.problems(self)

    def warnings(self) -> Iterator[Problem]:
        return checks.warnings(self)


phrasebook_of = lru_cache(maxsize=32)(Phrasebook)
