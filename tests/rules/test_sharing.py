"""A ruleset travels as one file, and plays the same wherever it arrives."""

import io
import sys
from dataclasses import replace

import pytest

from brick_tui import RulesetError, load_ruleset
from brick_tui.rulesets import own_files, sharing, stock, with_settings
from brick_tui.rulesets.document import read_document
from brick_tui.rulesets.library import Rulesets, bundled
from brick_tui.rulesets.lookup import SHIPPED

PARENT = """
extends = "creep-wild"
setup.blocks = 11
counters.stars = {}
twists.zoo = { when = "turn", do = "me.stars += 1" }
twists.gone = { when = "turn", say = "Bye" }
"""
CHILD = """
extends = "parent"
name = "Zoë's \\"best\\" [rules]"
twists.gone = false
twists.ant = { when = "turn", if = ["me.stars > 2"], say = "# \\\\ ```" }
"""


@pytest.fixture
def elsewhere(home, tmp_path):
    """A friend's home, with other rules under every name that ours use."""
    other = replace(home, root=tmp_path / "friend")
    other.rulesets.mkdir(parents=True)
    for name in ("creep", "creep-wild", "parent", "mine"):
        (other.rulesets / f"{name}.toml").write_text('extends = "warriors"')
    return other


def test_every_bundled_ruleset_comes_back_as_it_left(home):
    for rules in map(bundled, SHIPPED):
        document = read_document("", sharing.export_text(rules))
        assert Rulesets(home).embedded(document, None, foreign=True).rules() == rules


def test_a_friends_files_neither_capture_it_nor_are_changed(write, command, elsewhere, tmp_path):
    write(PARENT, "parent.toml")
    rules, sent = load_ruleset(write(CHILD)), tmp_path / "mine.toml"
    assert command("export", "mine", "-o", sent)[0] == 0
    before = {path: path.read_text() for path in elsewhere.rulesets.iterdir()}
    path = sharing.import_text(elsewhere, *(sent.read_text(encoding="utf-8"), ""), sent)
    assert path.name == "mine-2.toml" and Rulesets(elsewhere).load("mine-2") == rules
    assert list(rules.twists) == ["zoo", "ant"] and "stars" in rules.counters
    assert {path: path.read_text() for path in before} == before


def test_a_file_that_was_not_exported_builds_only_on_bundled_rules(elsewhere):
    path = sharing.import_text(elsewhere, 'Try this:\n```toml\nextends = "creep"\n```\nBye!')
    assert load_ruleset(path) == bundled("creep")
    with pytest.raises(RulesetError, match="did not come with them"):
        sharing.import_text(elsewhere, 'extends = "parent"')


def test_the_commands_go_through_a_pipe(command, monkeypatch):
    text = command("export", "creep", "--set", "setup.blocks=12")[1]

    def imported(*flags):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode("utf-16"))))
        return command("import", "-", *flags)

    assert "play big" in imported("--as", "big")[1] and load_ruleset("big").setup.blocks == 12
    assert "play big" in imported()[1]
    for name in ("big", "CREEP", "../up"):
        status, _, error = imported("--as", name)
        assert status and name.lower() in error.lower()


def test_a_visitor_pastes_within_the_limits(home, write, monkeypatch):
    monkeypatch.setattr(own_files, "MAX_VISITOR_RULESETS", 2)
    visitor, own = replace(home, confined=True), write('extends = "creep"\nsetup.blocks = 3')
    for text, reason in [
        (f'extends = "{own.as_posix()}"', "cannot be opened here"),
        (sharing.export_text(bundled("creep")).partition("[rules]")[0], "cut short"),
        ("#" * 300_000, "limit"),
        ('[[stage]]\nname = "A"', "an adventure"),
    ]:
        with pytest.raises(RulesetError, match=reason):
            sharing.import_text(visitor, text)
    sharing.import_text(visitor, 'extends = "creep-fair"')
    with pytest.raises(RulesetError, match="Delete one"):
        sharing.import_text(visitor, 'extends = "warriors"')


def test_changed_rules_do_not_pass_for_the_stock_game():
    creep = bundled("creep")
    changed = with_settings(creep, {"seat.1.blocks": 40})
    assert stock.is_stock(creep) and stock.what_differs(creep) == (creep, [])
    assert stock.title_of(changed) == "Creep & Grief (changed)"
    [sentence] = stock.what_differs(changed)[1]
    assert "40" in sentence and "seat." not in sentence
    twisted = with_settings(creep, {"twists.x": {"when": "round", "do": "me.blocks += 7"}})
    assert not stock.is_stock(twisted) and "7" in stock.what_differs(twisted)[1][0]
