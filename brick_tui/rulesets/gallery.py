"""Switching the ready-made ideas of `rulesets/gallery` on and off in a draft."""

from collections.abc import Mapping
from functools import cache
from math import prod
from typing import Any

import tomli

from brick_tui.core.errors import RulesetError
from brick_tui.core.ideas import Idea
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES
from brick_tui.rulesets import entries
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.edits import Edit
from brick_tui.rulesets.library import bundled
from brick_tui.rulesets.values import entry_of, flatten, values_of, within
from brick_tui.storage.home import BUNDLED_RULESETS

_OWN_TABLES = ("twists", "cards", "squares", "ranks", "counters")  # each may need those after it


@cache
def ideas_of(game: str) -> tuple[Idea, ...]:
    ideas = []
    for path in sorted((BUNDLED_RULESETS / "gallery" / game).glob("[!.]*.toml")):
        data = tomli.loads(path.read_text(encoding="utf-8-sig"))
        title, blurb, table = data.pop("name"), data.pop("description"), data.pop("idea")
        ideas.append(Idea(title, blurb, flatten(data, keep_empty=True), **table))
    return tuple(sorted(ideas, key=lambda idea: idea.order))


def ideas_for(draft: Draft) -> dict[Idea, bool]:
    """Each idea of the draft's game, and whether it is on."""
    return {idea: _is_on(idea, draft.nearest, draft.values) for idea in ideas_of(draft.game)}


@cache
def entries_of(idea: Idea, game: str) -> list[str]:
    """The keys of the twists, squares and so on that it brings."""
    found = dict.fromkeys(map(entry_of, idea.values))
    own = (key for table in _OWN_TABLES for key in found if within(key, table))
    return [key for key in own if not any(within(usual, key) for usual in _usual(game))]


def sign_of(idea: Idea, game: str) -> str:
    """The key of the entry or setting by which an idea shows, or "" if it is only on the map."""
    return next(iter([*entries_of(idea, game), *idea.values]), "")


@cache
def _usual(game: str) -> dict[str, Any]:
    return values_of(bundled(game))


def _is_on(idea: Idea, rules: Rules, values: Mapping[str, Any]) -> bool:
    sign, usual = sign_of(idea, rules.game), _usual(rules.game)
    if isinstance(usual.get(sign), str):
        return bool(values[sign] == idea.values[sign])
    if sign in usual:
        return bool(values[sign] != usual[sign])
    if leaders := flatten(idea.scale).get(sign):  # a seat's own value, which is on if it is more
        return bool(values.get(sign, 0) > values[leaders[0]])
    if sign:
        return any(within(key, sign) for key in values)
    return len(getattr(rules, "houses", "")) >= idea.houses


def switch(draft: Draft, idea: Idea) -> None:
    """Switching back restores what was there, and keeps whatever else has been done since.

    Raises `RulesetError`, with the draft as it was, if the rules could not then be played.
    """
    rules, before, was_on = draft.playable(), draft.stated, ideas_for(draft)
    if was_on[idea]:
        _take_off(draft, idea, draft.switched_on.get(idea.title))
        entries.refuse_if_needed(draft, before, [])
    elif not _put_back(draft, idea):
        _put_on(draft, idea)
    fit(draft, rules)
    for other, is_on in ideas_for(draft).items():
        if was_on[other] and not is_on and other is not idea:
            _put_on(draft, other)  # it had come to rely on this one, as for its houses
    if draft.problems or ideas_for(draft)[idea] == was_on[idea]:
        reason = draft.problems[0].message if draft.problems else "They leave no room for it."
        draft.restore(before)
        raise RulesetError(f"That does not go with these rules. {reason}")
    record = draft.switched_off if was_on[idea] else draft.switched_on
    record[idea.title] = Edit.between(before, draft.stated, draft.inherited)


def _put_back(draft: Draft, idea: Idea) -> bool:
    """Switch it on as it last was, with any changes that had been made to it."""
    before = draft.stated
    if last := draft.switched_off.get(idea.title):
        stated, clashes = last.undoing.made_on(before, draft.inherited)
        draft.restore(stated)
        if not (clashes or draft.problems) and ideas_for(draft)[idea]:
            return True
        draft.restore(before)
    return False


def fit(draft: Draft, before: Rules | None = None) -> None:
    """Change what else must change, such as the houses on the map once there are teams."""
    for _ in range(2):  # one change may call for another: larger teams, then a higher target
        if changes := GAMES[draft.game].gallery.fit(before or draft.nearest, draft.nearest):
            before = None
            draft.change(changes)


def _put_on(draft: Draft, idea: Idea) -> None:
    there = [key for key in entries_of(idea, draft.game) if key in draft.parts]
    values = {k: v for k, v in idea.values.items() if not within(k, *there)}
    for key, leaders in flatten(idea.scale).items():
        values[key] = _scaled(draft, key, idea.values[key], leaders)
    taken: set[object] = {*entries.symbols(draft)}
    for key in values:
        if (setting := draft.outline.find(key)) and "x-drawn-on" in setting.schema:
            symbols = (values[key], *setting.schema["examples"])
            values[key] = next(each for each in symbols if each not in taken)
            taken.add(values[key])
    before = draft.stated
    draft.change(values)
    # An extra that does not suit these rules is left out, such as three alike with two dice.
    unsuited = {problem.key for problem in (*draft.problems, *draft.warnings)}
    if extras := unsuited & values.keys() & _usual(draft.game).keys() - {sign_of(idea, draft.game)}:
        draft.change({key: before.get(key) for key in extras})
    _paint(draft, idea, True)


def _scaled(draft: Draft, key: str, value: Any, leaders: list[str]) -> Any:
    def size(each: Any) -> int:
        return int(max(each) if isinstance(each, list) else each)

    ratio = prod(size(draft.values[each]) / size(_usual(draft.game)[each]) for each in leaders)
    setting = draft.outline.find(key)
    assert setting
    low, high = (setting.item if isinstance(value, list) else setting).limits
    amount = max(low, 1, min(round(size(value) * ratio), high))
    return [amount] if isinstance(value, list) else amount


def _take_off(draft: Draft, idea: Idea, last: Edit | None) -> None:
    """`last` is how it was switched on, if that is known."""
    own, usual = entries_of(idea, draft.game), _usual(draft.game)
    plain = [key for key in idea.values if not within(key, *own)]
    if last:
        own = [entry for entry in own if any(within(key, entry) for key in last.new)]
        values = {key: last.old[key] for key in plain if key in last.old}
        side_effects = last.without([*own, *plain])
        draft.restore(side_effects.undoing.made_on(draft.stated, draft.inherited)[0])
    else:
        is_inherited = draft.parent is None or _is_on(idea, draft.parent, draft.inherited)
        values = {key: usual.get(key) if is_inherited else None for key in plain}
    for key in own:
        before, was_sound = draft.stated, not draft.problems
        if key in draft.parts:
            entries.remove(draft, key)
        if was_sound and draft.problems and key != own[0] and not within(key, "twists"):
            draft.restore(before)  # something else has come to need it
    draft.change(values)
    if _is_on(idea, draft.nearest, draft.values):
        _paint(draft, idea, False)
        if (sign := sign_of(idea, draft.game)) in draft.settings and sign not in usual:
            entries.remove(draft, draft.settings[sign].table)


def _paint(draft: Draft, idea: Idea, on: bool) -> None:
    if changes := GAMES[draft.game].gallery.paint(draft.nearest, idea, on):
        draft.change(changes)
