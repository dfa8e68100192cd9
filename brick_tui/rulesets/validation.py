"""From pydantic's errors to problems in plain words, for any model of a TOML file."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from brick_tui.core.rules import Problem
from brick_tui.rulesets import mistakes
from brick_tui.rulesets.document import MAX_MISTAKES, Document
from brick_tui.rulesets.outline import Kind, Setting, outline
from brick_tui.rulesets.values import dotted, within

Model = TypeVar("Model", bound=BaseModel)


@dataclass
class Fault:
    """One of pydantic's errors, followed through the model to the setting that it is about."""

    root: Setting
    error: ErrorDetails

    def __post_init__(self) -> None:
        self.path: list[Any] = []
        self.table = self.setting = self.item = self.root
        self.is_unknown = self.error["type"] == "extra_forbidden"
        self.is_bad_name = self.error["loc"][-1:] == ("[key]",) and not self.is_unknown
        self.is_missing = self.error["type"] == "missing"
        for part in self.error["loc"][: -1 if self.is_bad_name or self.is_unknown else None]:
            inner = self.item.inner(part)
            if inner is None:
                break  # the rest names a side of a union
            self.item = inner
            if inner.key != self.setting.key:
                self.table, self.setting = self.setting, inner
                self.path.append(part)
        if self.is_unknown:
            self.table = self.setting
            self.path.append(self.error["loc"][-1])

    @property
    def key(self) -> str:
        return dotted(self.path)

    def problem(self, data: Mapping[str, Any]) -> Problem:
        """Its `related` is the key that may have been meant."""
        if self.is_unknown:
            known = [setting.key for setting in self.root.walk(data)]
            meant = mistakes.meant_key(self.table, str(self.path[-1]), known)
            return Problem(
                self.key, mistakes.unknown_key(self.table, meant), (meant,) * bool(meant)
            )
        return Problem(self.key, self._message())

    def _message(self) -> str:
        setting, kind, value = self.setting, self.error["type"], self.error["input"]
        if self.is_bad_name:
            return mistakes.bad_name(self.table, str(self.path[-1]))
        if self.is_missing:
            return mistakes.missing(setting)
        if kind == "value_error":
            return str(self.error["ctx"]["error"])
        if kind == "too_long" and setting.kind is Kind.ENTRIES:
            return mistakes.too_many(setting, self.error["ctx"]["actual_length"])
        if self.item is not setting:
            return mistakes.bad_item(setting, self.item, value)
        return mistakes.bad_value(setting, value)


def errors_of(failure: ValidationError) -> list[ErrorDetails]:
    # A list is too short only if it was written so, not for having lost its wrong items.
    return [
        error
        for error in failure.errors(include_url=False)
        if error["type"] != "too_short" or len(error["input"]) < error["ctx"]["min_length"]
    ]


def validate(model: type[Model], document: Document) -> tuple[Model | None, list[Problem]]:
    """What a file holds, or else all that is wrong with it, each with its line."""
    try:
        valid = model.model_validate(document.data)
    except ValidationError as failure:
        faults = [Fault(outline(model), error) for error in errors_of(failure)[:MAX_MISTAKES]]
    else:
        return None if document.mistakes else valid, list(document.mistakes)
    found = [(fault, fault.problem(document.data)) for fault in faults]
    excused = {*document.unread, *(key for _, problem in found for key in problem.related)}
    problems = [
        document.locate(problem)
        for fault, problem in found
        if not fault.is_missing
        or (document.whole and not any(within(key, problem.key) for key in excused))
    ]
    return None, sorted(dict.fromkeys(document.mistakes + problems), key=lambda each: each.line)
