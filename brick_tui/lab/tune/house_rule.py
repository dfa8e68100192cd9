"""A tuning's answer as a house rule, with comments that say what it was found for."""

from collections.abc import Mapping
from pathlib import Path

from brick_tui.core.errors import RulesetError
from brick_tui.core.text import listing
from brick_tui.lab.text import method
from brick_tui.lab.tune.text import costs, figure
from brick_tui.lab.tune.tuning import Tuned
from brick_tui.rulesets import Rulesets, own_files
from brick_tui.rulesets.differences import differences
from brick_tui.rulesets.outline import outline
from brick_tui.rulesets.values import EXTENDS, show_value
from brick_tui.rulesets.writing import new_text
from brick_tui.storage.home import Home


def house_rule_text(tuned: Tuned, name: str, extends: str, given: Mapping[str, object]) -> str:
    """`given` is how the rules that were tuned differ from those that it extends."""
    rules, aims = tuned.base.rules, listing(f"{v.goal.key} {v.goal}" for v in tuned.verdicts)
    how = "tuned for" if tuned.met else "as near as the lab came to"
    labels = {"name": name, "description": f"{rules.name}, {how} {aims}"[:999] + "."}
    heading = [
        f"Found by the lab. It {'meets' if tuned.met else 'does not meet all of'} these goals:",
        *(
            f"* {each.goal.key}: wanted {each.goal}, was {figure(each, each.before)}, "
            f"now {figure(each, each.after)}{'' if each.met else ' (missed)'}"
            for each in tuned.verdicts
        ),
        *(f"Side effect: {cost}" for cost in costs(tuned)),
        f"Measured in {method(tuned.report)}",
    ]
    notes = {
        change.key: f"{setting.help} It was {show_value(change.was)}."
        for change in tuned.changes
        if (setting := outline(type(rules)).find(change.key))
    }
    values = {EXTENDS: extends, **labels, **given, **tuned.settings}
    return new_text(values, "\n".join(heading), notes)


def save_under_a_title(home: Home, tuned: Tuned, title: str, extends: str) -> Path:
    """It builds on the named ruleset, or else on the game's base. Raises `RulesetError`."""
    if not title:
        raise RulesetError("Type a name for these rules.")
    rules = tuned.base.rules
    changed = differences(rules, Rulesets(home).load(extends or rules.game))
    if extends and any(each.value is None for each in changed):  # a file cannot take a rank away
        return save_under_a_title(home, tuned, title, "")
    given = {each.key: each.value for each in changed if each.value is not None}
    text = house_rule_text(tuned, title, own_files.extends_for(home, extends or rules.game), given)
    return own_files.create(home, own_files.free_name(home, title), text)
