"""A house rule while it is being edited: checked after every change, and saved on request."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self, cast

from brick_tui.core.errors import RulesetError
from brick_tui.core.rules import Problem, Rules
from brick_tui.rulesets import own_files, writing
from brick_tui.rulesets.chain import Chain
from brick_tui.rulesets.checking import check
from brick_tui.rulesets.differences import warnings_of
from brick_tui.rulesets.document import Document
from brick_tui.rulesets.edits import Edit
from brick_tui.rulesets.library import Rulesets
from brick_tui.rulesets.outline import Kind, Setting, outline
from brick_tui.rulesets.values import (
    FIXED_KEYS,
    LABEL_KEYS,
    TWIST_TABLES,
    data_of,
    flatten,
    in_twists,
    nest,
    overlap,
    stated_values,
    twists_in,
    within,
)
from brick_tui.storage.home import Home
from brick_tui.twists import TwistRules


class Draft:
    """`entries` adds and removes its ranks, squares and seats, and `gallery` switches ideas."""

    def __init__(self, home: Home, chain: Chain, path: Path | None) -> None:
        self.home = home
        self.path = path
        """None until a new house rule is first saved."""
        self.nearest = cast(TwistRules, chain.rules())
        """The rules with a stand-in for any wrong value. They may not be playable."""
        self.rules: Rules | None = None
        """None while there are problems."""
        self.problems: list[Problem] = []
        self.outline = outline(type(self.nearest))
        self.game = self.nearest.game
        self._build_on(chain.documents[:-1])
        self.stated = flatten(chain.documents[-1].data, keep_empty=True)
        """What its own file says, or will say."""
        self.parts: dict[str, Setting] = {}
        """Its tables and settings, in order. What is in a twist, card or counter is not listed."""
        self.settings: dict[str, Setting] = {}
        self.collections: dict[str, Setting] = {}
        """The tables that take entries of one's own, such as "ranks"."""
        self.drawn: dict[str, str] = {}
        """The symbol that is on the map for each setting that gives one."""
        self._saved = self._last_playable = self.stated
        self.switched_on = own_files.kept_switches(path) if path else {}
        """By title, what switching each idea on changed. It is kept with the file."""
        self.switched_off: dict[str, Edit] = {}
        self._check()

    def _build_on(self, parents: Sequence[Document]) -> None:
        self._parents = parents
        self.parent = check(self._parents).rules if self._parents else None
        self.inherited = flatten(data_of(self.parent), keep_empty=True) if self.parent else {}
        self.parent_states = stated_values(self.parent) if self.parent else {}

    @classmethod
    def new(cls, home: Home, parent_name: str, title: str) -> Self:
        """Raises `RulesetError` if the parent is broken, or the title is no name."""
        chain = Rulesets(home).chain(parent_name)
        labels = {
            "extends": own_files.extends_for(home, parent_name),
            "name": title,
            "description": f"A house rule for {chain.rules().name}.",
        }
        return cls(home, Chain((*chain.documents, Document("", labels))), None)

    @classmethod
    def open(cls, home: Home, name: str) -> Self:
        chain = Rulesets(home).chain(name)
        return cls(home, chain, chain.paths[-1])

    @property
    def unsaved(self) -> bool:
        return self.path is None or self.edited

    @property
    def edited(self) -> bool:
        return self.stated != self._saved or twists_in(self.stated) != twists_in(self._saved)

    @property
    def warnings(self) -> list[Problem]:
        return warnings_of(self.rules, self.parent) if self.rules else []

    def allows(self, key: str) -> bool:
        """Whether the setting's value is right by itself, whatever the others are."""
        if key not in self.stated:
            return True
        alone = nest({"game": self.game, key: self.stated[key]})
        return not check([Document("", alone, whole=False)]).problems

    def set(self, key: str, value: object) -> None:
        """Any value is taken, since a fix may need two settings to change."""
        changes, marks = {key: value}, self.settings[key].schema
        if key in self.drawn and value in marks["examples"] and value not in self.drawn.values():
            drawing = self.values[marks["x-drawn-on"]]
            changes[marks["x-drawn-on"]] = drawing.replace(self.drawn[key], value)
        self.change(changes)

    def can_reset(self, key: str) -> bool:
        is_own = key in self.stated and key in self.settings and key not in LABEL_KEYS
        return is_own and (key in self.inherited or not self.settings[key].required)

    def reset(self, key: str) -> None:
        """Put a setting back to its parent's value, or to its default."""
        if key in self.inherited and key in self.drawn:
            self.set(key, self.inherited[key])
        elif self.can_reset(key):
            self.change({key: None})

    def change(self, changes: Mapping[str, object | None]) -> None:
        """State several keys at once. None takes back a key, or all that is in a table."""
        stated = dict(self.stated)
        for key, value in changes.items():
            for other in list(stated):
                if within(other, key) if value is None else other != key and overlap(other, key):
                    del stated[other]
            if value is not None:
                stated |= flatten(nest({key: value}), keep_empty=True)
        self.stated = stated
        self._check(list(changes))

    def restore(self, stated: dict[str, Any]) -> None:
        """Go back to an earlier `stated`, which no later change alters."""
        self.stated = stated
        self._check()

    def _check(self, latest: Sequence[str] = ()) -> None:
        # With the latest change on top, a problem between settings is put down to it.
        top = {key: self.stated[key] for key in latest[:1] if key in self.stated}
        is_removal = any(key.rpartition(".")[0] in self.collections for key in top)
        own = [Document("", nest(self.stated)), Document("", {} if is_removal else nest(top))]
        self.rules, problems, nearest = check([*self._parents, *own])
        self.problems = list({problem[:2]: problem for problem in problems}.values())
        self.nearest = cast(TwistRules, nearest or self.nearest)
        data = data_of(self.nearest)
        walked = self.outline.walk(data | {table: {} for table in TWIST_TABLES})
        found = {each.key: each for each in walked if each.key not in FIXED_KEYS}
        whole = (f"{table}.{name}" for table in TWIST_TABLES for name in data[table])
        self.parts = found | {key: Setting(key, {"properties": {}}) for key in whole}
        self.settings = {key: each for key, each in found.items() if not each.is_table}
        self.collections = {key: each for key, each in found.items() if each.kind is Kind.ENTRIES}
        self.values: dict[str, Any] = flatten(data)
        blamed = {problem.key for problem in self.problems} & self.settings.keys()
        wrong = {key: self.stated[key] for key in blamed if not self.allows(key)}
        self.values |= wrong
        for key in latest:
            if key in self.stated and key in self.settings and key not in wrong:
                self._tidy(key)
        if self.rules:
            self._last_playable = self.stated
        symbols = {k: self.values[k] for k, each in found.items() if "x-drawn-on" in each.schema}
        # A symbol that is half typed, or another square's, has not been drawn.
        self.drawn = {k: self.drawn.get(k, v) if k in blamed else v for k, v in symbols.items()}

    def _tidy(self, key: str) -> None:
        """State a value as the rules spell it, and only if the parent does not say the same."""
        if self.parent_states.get(key) == self.values[key]:
            del self.stated[key]
        else:
            self.stated[key] = self.values[key]

    def playable(self) -> Rules:
        if self.rules is None:
            key, message, *_ = self.problems[0]
            name = key.split(".")[1 if in_twists(key) else -1].replace("_", " ")
            raise RulesetError(f"Fix {name} first. {message}")
        return self.rules

    def save(self) -> Path:
        """Write only what differs from the parent. Raises `RulesetError`.

        Changes made to the file meanwhile are kept. If they clash, it goes to a new `path`.
        """
        rules = self.playable()
        if self.path is None or (self.edited and not self._write_into(self.path)):
            self.path = self._write_new(self.stated, rules.name)
        self._saved = self.stated
        own_files.keep_switches(self.path, self.switched_on)
        return self.path

    def _write_into(self, path: Path) -> bool:
        try:
            *parents, own = Rulesets(self.home).read(path).documents
        except RulesetError:
            return False
        found = flatten(own.data, keep_empty=True)
        edit = Edit.between(self._saved, self.stated, self.inherited)
        stated, clashes = edit.made_on(found, self.inherited)
        stated = self.stated if found == self._saved else stated
        if clashes or own.mistakes or check([*parents, Document("", nest(stated))]).problems:
            return False
        own_files.change(self.home, path, stated)
        self.switched_on = own_files.kept_switches(path) | self.switched_on
        self._build_on(parents)
        self.restore(stated)
        return True

    def rescue(self) -> Path | None:
        """Keep the last playable changes, if unsaved, as another house rule.

        Gives its path. Raises `RulesetError` if it cannot be written.
        """
        if self._last_playable == self._saved:
            return None
        name = f"{str(self._last_playable.get('name', self.nearest.name))[:80]} (unsaved)"
        return self._write_new(self._last_playable | {"name": name}, name)

    def _write_new(self, stated: Mapping[str, object], title: str) -> Path:
        name = own_files.free_name(self.home, title)
        return own_files.create(self.home, name, writing.new_text(stated))
