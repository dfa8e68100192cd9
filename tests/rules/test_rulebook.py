import pytest
from brick_tui.core.rule_settings import Kind, settings_of, values_of
from brick_tui.rulesets.booklet import Booklet
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from brick_tui import load_ruleset
from brick_tui.core.text import clean
from brick_tui.games import GAMES
from brick_tui.rulesets import with_settings

# Between them, these bring every setting into play.
IN_PLAY = {
    "creep": [{"head_start.blocks": 1}, {"rules.end": "rounds"}],
    "warriors": [{"ranks.superb.enabled": True, "head_start.gold": 1}, {"rules.end": "battles"}],
}
SETTINGS = [
    pytest.param(game, setting, id=f"{game}-{key}")
    for game in GAMES
    for key, setting in settings_of(GAMES[game].rules).items()
    if setting.table
]


def another(setting, value):
    match setting.kind:
        case Kind.SWITCH:
            return not value
        case Kind.CHOICE:
            return next(choice for choice in setting.choices if choice != value)
        case Kind.FACES:
            return [*value, 9]
        case Kind.MAP:
            return value.replace(".", "X", 1)
    return value + 1


def sentences(rules):
    return [rule for chapter in GAMES[rules.game].rulebook(rules) for rule in chapter.rules]


@pytest.mark.parametrize(("game", "setting"), SETTINGS)
def test_changing_a_setting_rewrites_a_rule_that_is_marked(game, setting):
    rewritten = []
    for settings in IN_PLAY[game]:
        parent = with_settings(load_ruleset(game), settings)
        value = another(setting, values_of(parent)[setting.key])
        rules = with_settings(parent, {setting.key: value})
        assert Booklet(rules, parent).changed == {setting.key}
        rewritten += [rule for rule in sentences(rules) if rule not in sentences(parent)]
    assert any(setting.key in rule.keys for rule in rewritten)


def test_text_marks_only_what_changed():
    parent = load_ruleset("warriors")
    text = Booklet(with_settings(parent, {"rewards.winner_gold": 75}), parent).text(200)
    assert [line for line in text.splitlines() if line.startswith("*")] == [
        "* The winner gains 75 gold and 2 tokens.",
        "* rewards.winner_gold = 75 (was 100)",
    ]


PIECES = [*"\\`*_[]()<>#|~&!-+=:.1 a", "<b>", "&amp;", "http://a.io", "www.a.io", "a@b.io", "```"]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip))
def test_users_text_never_becomes_markdown(text):
    parent = with_settings(load_ruleset("creep"), {"name": text, "description": text})
    markdown = Booklet(with_settings(parent, {"setup.blocks": 3}), parent).markdown()
    tokens = MarkdownIt("gfm-like").parse(markdown)
    last_heading = max(at for at, token in enumerate(tokens) if token.type == "heading_open")
    tokens = tokens[:6] + tokens[last_heading : last_heading + 3]
    assert [token.tag for token in tokens[::3]] == ["h1", "p", "h2"]
    shown = [[(part.type, part.content) for part in token.children] for token in tokens[1::3]]
    words = clean(text)
    assert shown == [[("text", words)], [("text", words)], [("text", f"Changed from {words}")]]
