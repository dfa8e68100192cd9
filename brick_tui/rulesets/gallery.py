"""Switching a game's ready-made ideas on and off in a draft."""

from collections.abc import Mapping

from brick_tui.core.errors import RulesetError
from brick_tui.core.ideas import Changes, Idea
from brick_tui.games import GAMES
from brick_tui.rulesets import entries
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.values import flatten, nest


def ideas_for(draft: Draft) -> dict[Idea, bool]:
    """Each idea of the draft's game, and whether it is on."""
    ideas = GAMES[draft.nearest.game].gallery.ideas
    return {idea: bool(idea.is_on(draft.nearest)) for idea in ideas}


def switch(draft: Draft, idea: Idea) -> None:
    """Raises `RulesetError`, with the draft as it was, if the rules could not then be played."""
    rules, before = draft.nearest, draft.stated
    if not idea.is_on(rules):
        _apply(draft, idea.on(rules))
    elif idea.off:
        _apply(draft, idea.off(rules, draft.parent or rules))
    else:
        _apply(draft, _undone(draft, idea))
    fit(draft)
    if draft.problems or bool(idea.is_on(draft.nearest)) == bool(idea.is_on(rules)):
        reason = draft.problems[0].message if draft.problems else "They leave no room for it."
        draft.restore(before)
        draft.playable()  # the idea is not to blame for what was wrong already
        raise RulesetError(f"That does not go with these rules. {reason}")


def fit(draft: Draft) -> None:
    """Change what else must change, such as the houses on the map once there are teams."""
    _apply(draft, GAMES[draft.nearest.game].gallery.fit(draft.nearest))


def _undone(draft: Draft, idea: Idea) -> Changes:
    """Back to the parent's values, or to the defaults if the parent has the idea too."""
    is_inherited = draft.parent is not None and idea.is_on(draft.parent)
    changes: dict[str, object] = {}
    for key, value in idea.on(draft.nearest).items():
        if isinstance(value, Mapping):
            changes[key] = False
        elif key in draft.inherited and not is_inherited:
            changes[key] = None
        elif key in draft.settings and draft.settings[key].default is not None:
            changes[key] = draft.settings[key].default
    return changes


def _apply(draft: Draft, changes: Changes) -> None:
    values: dict[str, object] = {}
    for key, value in changes.items():
        collection, _, name = key.rpartition(".")
        if collection not in draft.collections or value is not False:
            values |= flatten(nest({key: value}))
        elif name in entries.names_in(draft, collection):
            entries.remove(draft, key)
    if values:
        draft.change(values)
