"""From documents, each of which changes the one before, to checked rules.

Every mistake is found in one pass. A value that is wrong is set aside and some allowed value
stands in for it, so that the checks between the other settings can still run.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from brick_tui.core.rules import FORMAT, Problem, Rules
from brick_tui.core.spelling import closest, did_you_mean
from brick_tui.core.text import listing, quote
from brick_tui.games import GAMES
from brick_tui.rulesets.document import MAX_MISTAKES, Document
from brick_tui.rulesets.outline import Kind, outline
from brick_tui.rulesets.validation import Fault, errors_of
from brick_tui.rulesets.values import EXTENDS, flatten, merged, overlap, show_value, within

Data = dict[str, Any]

_MAX_MENDS = 8  # a stand-in for a table lacks its settings, so each depth takes a pass


class Checked(NamedTuple):
    rules: Rules | None
    problems: list[Problem]
    """Each with its file and line, the last document's first."""
    nearest: Rules | None = None
    """The rules with a stand-in for each wrong value. They may not be playable."""


def check(documents: Sequence[Document]) -> Checked:
    if newer := list(_newer_formats(documents)):
        return Checked(None, newer)  # whatever else looks wrong may be right in that format
    nearest, found = _Checker(documents).run()
    problems = [problem for document in documents for problem in document.mistakes]
    problems = list(dict.fromkeys(problems + found))
    order = {document.label: index for index, document in enumerate(documents)}
    problems.sort(key=lambda problem: (-order[problem.file], not problem.line, problem.line))
    return Checked(None if problems else nearest, problems, nearest)


def blame(documents: Sequence[Document], problem: Problem) -> Problem:
    """Put a problem down to the last document that changed a setting with a part in it."""
    for document in reversed(documents):
        stated = flatten(document.data, keep_empty=True)
        if any(within(key, problem.key) for key in stated):
            return document.locate(problem)
        for related in problem.related:
            for key in stated:
                if within(key, related) or (stated[key] is False and within(related, key)):
                    others = (problem.key, *problem.related)
                    return document.locate(Problem(key, problem.message, others))
    return documents[-1].locate(problem)


class _Checker:
    def __init__(self, documents: Sequence[Document]) -> None:
        self.documents = documents
        self.game = _game_of(documents)
        self.model = GAMES[self.game].rules
        self.whole = all(document.whole for document in documents)
        self.data: Data = {}
        self.problems: list[Problem] = []
        self.doubtful = {key for document in documents for key in document.unread}
        """Keys that have a message already, so that nothing that follows from them needs one."""

    def run(self) -> tuple[Rules | None, list[Problem]]:
        for document in self.documents:
            self._add(document)
        if self.whole and "game" not in self.documents[0].data:
            self._ask_for_parent()
        is_flooded = len(self.problems) >= MAX_MISTAKES
        if is_flooded or not self.whole or "game" not in self.documents[0].data:
            return None, self.problems
        rules = self._with_stand_ins()
        for problem in _problems_between(rules) if rules else ():
            if not any(map(self._in_doubt, (problem.key, *problem.related))):
                self.problems.append(blame(self.documents, problem))
        return rules, self.problems

    def _in_doubt(self, key: str) -> bool:
        return any(overlap(key, other) for other in self.doubtful)

    def _add(self, document: Document) -> None:
        """Check one document's values by themselves, and lay them over the others."""
        layer = merged({}, document.data) | {"game": self.game}
        layer.pop(EXTENDS, None)
        if (stated := document.data.get("game", self.game)) != self.game:
            self.problems.append(document.locate(Problem("game", _not_the_game(stated))))
        self._remove_entries(document, layer)
        self.data = merged(self.data, layer)
        try:
            self.model.model_validate(layer)
        except ValidationError as failure:
            errors = (error for error in errors_of(failure) if error["type"] != "missing")
            for fault in islice(self._faults(errors), max(0, MAX_MISTAKES - len(self.problems))):
                problem = self._explain(fault)
                self.doubtful.update((problem.key, *problem.related))
                self.problems.append(document.locate(problem))

    def _explain(self, fault: Fault) -> Problem:
        problem = fault.problem(self.data)
        if fault.table.kind is Kind.ENTRIES and fault.error["input"] is False:
            *path, name = fault.path
            guess = did_you_mean(closest(name, {*_table_at(self.data, path)} - {name}))
            return Problem(fault.key, f"false removes what a parent has, but none has this.{guess}")
        if not fault.is_unknown:
            return problem
        if closest(fault.key, [EXTENDS]) or fault.path[-1] == EXTENDS:
            advice = f"Did you mean {EXTENDS}? It goes at the top, above every [heading]."
            return Problem(fault.key, f"There is no such setting. {advice}", (EXTENDS,))
        for game in GAMES.values():
            if not problem.related and outline(game.rules).find(fault.key):
                return problem._replace(message=f"{problem.message} This one is for {game.title}.")
        return problem

    def _remove_entries(self, document: Document, layer: Data) -> None:
        """`ranks.dragon = false` takes away an entry that a parent added."""
        for key in [key for key, value in flatten(layer).items() if value is False]:
            *path, name = key.split(".")
            inherited = _table_at(self.data, path)
            if isinstance(inherited.get(name, False), bool):
                continue
            table = outline(self.model).find(".".join(path))
            if table is None or table.kind is not Kind.ENTRIES:
                continue
            del _table_at(layer, path)[name]
            if name in table.schema.get("x-fixed", ()):
                message = "Every ruleset has this one. To keep it from play, set enabled = false."
                self.problems.append(document.locate(Problem(key, message)))
            else:
                del inherited[name]

    def _ask_for_parent(self) -> None:
        if not self.doubtful & {"game", EXTENDS}:
            names = listing((f"{EXTENDS} = {quote(key)}" for key in GAMES), "or")
            message = f"This is missing. Begin with the rules to build on, such as {names}."
            self.problems.append(self.documents[0].locate(Problem(EXTENDS, message)))

    def _with_stand_ins(self) -> Rules | None:
        data = deepcopy(self.data)
        for _ in range(_MAX_MENDS):
            try:
                return self.model.model_validate(data)
            except ValidationError as failure:
                faults = self._faults(errors_of(failure))
            for fault in faults:
                is_told_by_key = fault.is_missing and fault.setting.is_table
                has_room = len(self.problems) < MAX_MISTAKES
                if has_room and not is_told_by_key and not self._in_doubt(fault.key):
                    self._report_in_whole(fault)
                _stand_in(data, fault)
        return None

    def _faults(self, errors: Iterable[ErrorDetails]) -> Iterator[Fault]:
        """What is wrong within an entry is passed over while its very name is wrong."""
        misnamed: set[tuple[str | int, ...]] = set()
        for error in errors:
            fault = Fault(outline(self.model), error)
            path = tuple(fault.path)
            if not any(path[:length] in misnamed for length in range(len(path) + 1)):
                yield fault
            if fault.is_bad_name:
                misnamed.add(path)

    def _report_in_whole(self, fault: Fault) -> None:
        """What shows only with all the documents together, such as a missing value."""
        self.doubtful.add(fault.key)
        problem = fault.problem(self.data)
        if fault.is_missing and fault.path[2:]:
            *path, name, _ = fault.path
            guess = closest(name, {*islice(_table_at(self.data, path), MAX_MISTAKES)} - {name})
            if guess:
                self.doubtful.add(fault.table.key)
                advice = did_you_mean(".".join([*path, guess]))
                message = f"This is a new one, which needs its {fault.setting.name}.{advice}"
                problem = Problem(fault.table.key, message)
            stating = (each for each in self.documents[::-1] if name in _table_at(each.data, path))
            self.problems.append(next(stating, self.documents[0]).locate(problem))
        elif fault.is_missing:
            message = f"{problem.message[:-1]}, or use {EXTENDS}."
            self.problems.append(self.documents[0].locate(Problem(problem.key, message)))
        else:
            self.problems.append(blame(self.documents, problem))


def _table_at(data: Data, path: Sequence[str]) -> Data:
    """The table there, or an empty one that belongs to nothing."""
    for name in path:
        inner = data.get(name)
        data = inner if isinstance(inner, dict) else {}
    return data


def _stand_in(data: Data, fault: Fault) -> None:
    if not fault.path:
        return
    *path, name = fault.path
    table, setting = data, fault.setting
    for step in path:
        if not isinstance(table.get(step), dict):
            table[step] = {}
        table = table[step]
    if setting.kind is Kind.ENTRIES and fault.error["type"] == "too_long":
        fixed = setting.schema.get("x-fixed", ())
        table[name] = {kept: entry for kept, entry in table[name].items() if kept in fixed}
    elif setting.required and not (fault.is_unknown or fault.is_bad_name):
        table[name] = setting.example
    else:
        table.pop(name, None)


@lru_cache(maxsize=64)
def _problems_between(rules: Rules) -> tuple[Problem, ...]:
    return tuple(islice(GAMES[rules.game].problems(rules), MAX_MISTAKES))


def _newer_formats(documents: Sequence[Document]) -> Iterator[Problem]:
    for document in documents:
        stated = document.data.get("format")
        if isinstance(stated, int) and stated > FORMAT:
            message = (
                f"Format {show_value(stated)} is from a newer Brick TUI: this one reads format "
                f"{FORMAT}. Update Brick TUI to play these rules."
            )
            yield document.locate(Problem("format", message))


def _game_of(documents: Sequence[Document]) -> str:
    """The game that the documents name, or else the one that their keys suggest."""
    for document in documents:
        if isinstance(game := document.data.get("game"), str) and game in GAMES:
            return game
    keys = sorted({key for each in documents for key in flatten(each.data)})[:MAX_MISTAKES]

    def likeness(game: str) -> float:
        root = outline(GAMES[game].rules)
        known = [setting.key for setting in root.walk()]
        return sum(bool(root.find(key)) + bool(closest(key, known)) / 2 for key in keys)

    return max(GAMES, key=likeness)


def _not_the_game(stated: object) -> str:
    if isinstance(stated, str) and stated in GAMES:
        return "These rules build on another game. Leave this setting out."
    guess = closest(stated, GAMES) if isinstance(stated, str) else ""
    games = listing(map(quote, GAMES), "or")
    return f"{show_value(stated)} is not a game. Use {games}.{did_you_mean(guess and quote(guess))}"
