"""A house rule while it is being edited: checked after every change, and saved on request."""

from pathlib import Path
from typing import Any, Self

from brick_tui.core.errors import RulesetError
from brick_tui.core.rule_settings import EXTENDS, FIXED_KEYS, nest, settings_of, values_of
from brick_tui.core.rules import Problem, Rules
from brick_tui.games import validation
from brick_tui.rulesets import own_files, writing
from brick_tui.rulesets.booklet import Booklet
from brick_tui.rulesets.library import Rulesets
from brick_tui.storage.home import Home


class Draft:
    def __init__(
        self, home: Home, rules: Rules, parent: Rules | None, extends: str, path: Path | None
    ) -> None:
        self.home = home
        self.parent = parent
        self.path = path
        """None until a new house rule is first saved."""
        self.settings = {k: s for k, s in settings_of(type(rules)).items() if k not in FIXED_KEYS}
        self.inherited = values_of(parent) if parent else {}
        self.values = values_of(rules)
        self.rules: Rules | None = rules
        """None while there are problems."""
        self.problems: list[Problem] = []
        self.warnings = Booklet(rules, parent).warnings()
        self._extends = extends
        self._saved = dict(self.values)
        self._last_playable: Rules | None = None
        """The latest unsaved rules that had no problem."""

    @classmethod
    def new(cls, home: Home, parent_name: str, title: str) -> Self:
        """Raises `RulesetError` if the parent is broken, or the title is no name."""
        parent = Rulesets(home).load(parent_name)
        labels = {"name": title, "description": f"A house rule for {parent.name}."}
        rules = validation.parse_rules(parent.model_dump(mode="json") | labels)
        return cls(home, rules, parent, parent_name, None)

    @classmethod
    def open(cls, home: Home, name: str) -> Self:
        chain = Rulesets(home).chain(name)
        extends = chain.documents[-1].data.get(EXTENDS, "")
        return cls(home, chain.rules(), chain.inherited(), extends, chain.paths[-1])

    @property
    def unsaved(self) -> bool:
        return self.path is None or bool(self.problems or self._edits())

    def differs(self, key: str) -> bool:
        """Whether the setting is not as in the parent."""
        return key in self.inherited and self.values[key] != self.inherited[key]

    def allows(self, key: str) -> bool:
        """Whether the setting's value is right by itself, whatever the others are."""
        layer = nest({"game": self.values["game"], key: self.values[key]})
        return not validation.check([layer], whole=False).findings

    def set(self, key: str, value: object) -> None:
        """Any value is taken, since a fix may need two settings to change."""
        self.values[key] = value
        # With this change on top, a problem between settings is put down to this one.
        others = self.values | {key: self._saved[key]}
        self.rules, findings = validation.check([nest(others), nest({key: value})])
        self.problems = [finding.problem for finding in findings]
        self.warnings = Booklet(self.rules, self.parent).warnings() if self.rules else []
        if self.rules:
            self.values = values_of(self.rules)
            self._last_playable = self.rules if self._edits() else None

    def playable(self) -> Rules:
        if self.rules is None:
            key, message, *_ = self.problems[0]
            raise RulesetError(f"Fix {key} first. {message}")
        return self.rules

    def save(self) -> Path:
        """Write only what differs from the parent. Raises `RulesetError`."""
        rules = self.playable()
        if self.path is None:
            self.path = self._write_new(rules)
        elif edits := self._edits():
            inherited = [key for key in edits if key in self.inherited and not self.differs(key)]
            own_files.change(self.home, self.path, edits | dict.fromkeys(inherited))
        self._saved, self._last_playable = dict(self.values), None
        return self.path

    def rescue(self) -> None:
        """Keep unsaved changes as another house rule, which leaves this one as it was."""
        if rules := self._last_playable:
            self._write_new(rules.model_copy(update={"name": f"{rules.name[:80]} (unsaved)"}))

    def _write_new(self, rules: Rules) -> Path:
        stated = {k: v for k, v in values_of(rules).items() if v != self.inherited.get(k)}
        text = writing.new_text({EXTENDS: self._extends, **stated} if self.parent else stated)
        return own_files.create(self.home, own_files.free_name(self.home, rules.name), text)

    def _edits(self) -> dict[str, Any]:
        return {key: value for key, value in self.values.items() if value != self._saved[key]}
