"""Parsing each piece of CSS once for all visitors, where Textual would for each app."""

from typing import Any

from textual.cache import LRUCache
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet

_parsed: LRUCache[object, list[RuleSet]] = LRUCache(4096)


class SharedStylesheet(Stylesheet):
    def __init__(self, variables: dict[str, str]) -> None:
        super().__init__()
        self.set_variables(variables)

    def set_variables(self, variables: dict[str, str]) -> None:
        super().set_variables(variables)
        self._theme = repr(variables)  # parsed rules hold its colours

    def _parse_rules(self, *source: Any, **options: Any) -> list[RuleSet]:
        key = self._theme, source, *options.items()
        if (rules := _parsed.get(key)) is None:
            rules = _parsed[key] = super()._parse_rules(*source, **options)
        return rules
