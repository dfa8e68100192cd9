import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from brick_tui import RulesetError, load_ruleset
from brick_tui.core.text import clean
from brick_tui.games import GAMES
from brick_tui.rulesets import gallery, with_settings
from brick_tui.rulesets.differences import differences, warnings_of
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.outline import Kind, outline
from brick_tui.rulesets.rulebook import as_markdown, as_text, rulebook_of
from brick_tui.rulesets.values import in_twists, values_of

# With every idea of the gallery on, and each of these in turn, every setting is in force.
IN_FORCE = {
    "creep": [{"head_start.blocks": 1}, {"rules.end": "rounds", "rules.exact_attack": False}],
    "warriors": [
        {"ranks.superb.enabled": True, "head_start.gold": 1},
        {"rules.end": "battles", "setup.figures": [], "rules.opening_camp": False},
        {"ranks.boss.enabled": True, "ranks.boss.recruitable": True},
    ],
}
DRAWN = ("ranks.NAME.look", "squares.NAME.picture")


def others(setting, value):
    """Values that the setting could have instead."""
    match setting.kind:
        case Kind.SWITCH:
            return [not value]
        case Kind.CHOICE:
            return [choice for choice in setting.choices if choice != value]
        case Kind.FACES:
            return [[*value, 9]]
        case Kind.LIST:
            return [each for each in (setting.example, value[1:]) if each != value]
        case Kind.MAP:
            return [value.replace(".", "X", 1)]
        case Kind.TEXT:
            return ["?"]
    return [value + 1, value - 1]


def sentences(rules):
    return {rule for chapter in rulebook_of(rules).chapters for rule in chapter.rules}


def kind_of(key):
    """The key, whichever rank, square or seat it is for."""
    key = re.sub(r"^(ranks|squares)\.[^.]+", r"\1.NAME", re.sub(r"^seat\.\d", "seat.N", key))
    return re.sub(r"bonus_against\..*", "bonus_against.RANK", key)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_setting_in_force_is_in_the_rulebook(home, game):
    draft = Draft.new(home, game, "Everything")
    for idea in gallery.ideas_for(draft):
        gallery.switch(draft, idea)
    untold = {each.key for each in outline(GAMES[game].rules).walk() if not each.is_table}
    untold -= {"format", "game", "name", "description", *DRAWN}
    untold -= set(filter(in_twists, untold))  # their sentences are tested with their words
    for changes in IN_FORCE[game]:
        parent = with_settings(draft.rules, changes)
        values, before = values_of(parent), {rule.text for rule in sentences(parent)}
        for key in values:
            setting = outline(type(parent)).find(key)
            for value in others(setting, values[key]) if kind_of(key) in untold else ():
                drawn_on = setting.schema.get("x-drawn-on")
                redrawn = drawn_on and {drawn_on: values[drawn_on].replace(values[key], value)}
                with suppress(RulesetError):
                    rewritten = sentences(with_settings(parent, {key: value, **(redrawn or {})}))
                    if any(key in rule.keys and rule.text not in before for rule in rewritten):
                        untold.discard(kind_of(key))
    assert not untold


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_ideas_cover_every_option(home, game):
    draft = Draft.new(home, "warriors-quick" if game == "warriors" else game, "Everything")
    for idea in gallery.ideas_for(draft):
        gallery.switch(draft, idea)
    used = {kind_of(change.key) for change in differences(draft.rules, draft.parent)}
    options = {
        each.key
        for each in outline(GAMES[game].rules).walk()
        if each.table and not (each.is_table or each.required or each.table == "head_start")
    }
    amounts = {"setup.figures", "actions.repair.blocks", "ranks.NAME.boost_extra_dice"}
    amounts |= {f"seat.N.{name}" for name in ("reserve", "tokens", "tribute", "gold")}
    assert {key for key in options - used if not in_twists(key)} <= {*amounts, *DRAWN}


@pytest.mark.parametrize(
    ("game", "changes", "idle"),
    [
        ("warriors", {"actions.guard.amount": 3}, "actions.guard.amount"),
        ("warriors", {"rules.stop_when_decided": True}, "rules.stop_when_decided"),
        ("warriors", {"ranks.basic.boost_tokens": 2}, "ranks.basic.boost_tokens"),
        ("warriors", {"ranks.superb.armour": 2}, "ranks.superb.armour"),
        ("creep", {"actions.repair.blocks": 2}, "actions.repair.blocks"),
    ],
)
def test_a_change_that_no_rule_depends_on_is_warned_of(game, changes, idle):
    parent = load_ruleset(game)
    [warning] = warnings_of(with_settings(parent, changes), parent)
    assert warning.key == idle and "no effect" in warning.message


def test_text_marks_only_what_changed():
    parent = load_ruleset("warriors")
    text = as_text(rulebook_of(with_settings(parent, {"rewards.winner_gold": 75})), 200)
    assert [line for line in text.splitlines() if line.startswith("*")] == [
        "* The winner gains 75 gold and 2 tokens.",
    ]


PIECES = [*"\\`*_[]()<>#|~&!-+=:.1 a", "<b>", "&amp;", "http://a.io", "www.a.io", "a@b.io", "```"]


@pytest.mark.slow
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip))
def test_users_text_never_becomes_markdown(text):
    parent = with_settings(load_ruleset("creep"), {"name": text, "description": text})
    markdown = as_markdown(rulebook_of(parent))
    tokens = MarkdownIt("gfm-like").parse(markdown)
    tokens = tokens[:6]
    assert [token.tag for token in tokens[::3]] == ["h1", "p"]
    shown = [[(part.type, part.content) for part in token.children] for token in tokens[1::3]]
    words = clean(text)
    assert shown == [[("text", words)], [("text", words)]]
