"""Twists, cards and counters in files: along `extends`, after `--set`, and when they are wrong."""

import json
import re

import jsonschema
import pytest

from brick_tui import load_ruleset
from brick_tui.rulesets import tryout
from brick_tui.rulesets.document import read_document
from brick_tui.rulesets.outline import tunable_settings

PARENT = """
extends = "creep"
[counters.stars]
[twists.night]
when = "attack"
if = "round % 3 == 0"
do = "damage += 1"
[twists.events]
when = "round"
draw = "luck"
[cards.gift]
deck = "luck"
do = "me.stars += 1"
"""


def test_a_parents_come_first_and_can_be_changed_or_removed(write):
    write(PARENT, "parent.toml")
    write('extends = "parent"\ntwists.a = {when = "turn", say = "Hi"}\ntwists.night.if = []')
    assert [(key, each.if_) for key, each in load_ruleset("mine").twists.items()] == [
        ("night", ()),
        ("events", ()),
        ("a", ()),
    ]
    lines = "twists.events = false\ncards.gift = false\ncounters.stars = false"
    rules = load_ruleset(write(f'extends = "mine"\n{lines}', "less.toml"))
    assert (list(rules.twists), rules.cards, rules.counters) == (["night", "a"], {}, {})


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ('[twists.a]\nwhen = "atack"', 'line 3: twists.a.when: .* Did you mean "attack"'),
        ('[twists.a]\nwhen = "turn"\niff = "round"', "line 4: twists.a.iff: .* twists.a.if"),
        (
            '[twists.a]\nwhen = "turn"\ndo = [\n  "dice += 1",  # "fine"\n  "them.blocks = 1",\n]',
            'line 6: twists.a.do: "them.blocks" means nothing at "turn". It does at "attack"',
        ),
        ('[twists.a]\nwhen = "turn"\ndo = """\nround += 1"""', "twists.a.do: .* not changed"),
        ('twists.a = { when = "turn", draw = "luk" }', 'line 2: twists.a.draw: .* mean "luck"'),
        ("\ncards.gift = false", 'mine.toml, line 3: cards.gift: The deck "luck" has no cards'),
        ("\ncounters.stars = false", "mine.toml, line 3: counters.stars: .*me.stars"),
        ('\ntwists.night.when = "turn"', "mine.toml, line 3: twists.night.when: .*damage"),
        ('[twists.a]\nwhen = "turn"\nthen = "again"', "line 4: .* Did you mean twists.a.do"),
        ('[twists.a]\nwhen = "turn"\ndraw = true', 'line 4: .* something like "events"'),
        ('[cards.a]\ndeck = "luck"\nwhen = "turn"', r"line 4: .*setting. \[cards.a\] takes deck"),
        ("twists.nigth = false", "line 2: twists.nigth: .* Did you mean night"),
        ('[twists."My rule"]\nwhen = "turn"', "line 2: .* no spaces"),
        ('[[twists]]\nwhen = "turn"', r"line 2: twists: .*\[twists.NAME\]"),
        ('[twists]\nwhen = "turn"', r"line 3: twists.when: .*\[twists."),
        ('[twists.a]\nwhen = "turn"\nif = 3', "line 4: twists.a.if: .* text in quotes"),
        ('[twists.a]\nwhen = "turn"\ndo = me.blocks += 1', "line 4: twists.a.do: .* quotes"),
        ('[twists.a]\nwhen = "turn"\ndo = "stop"\ndo = "again"', r"line 5: .* list"),
        ('[cards.a]\ndo = "me.blocks += 1"', "line 2: cards.a.deck: This is missing"),
    ],
)
def test_a_mistake_gets_its_line_and_its_fix(write, refusal, lines, said):
    write(PARENT, "parent.toml")
    assert re.search(said, message := refusal(f'extends = "parent"\n{lines}')), message


def test_set_takes_twists_as_a_shell_leaves_them(write, command):
    flags = ["twists.a.when=turn", "twists.a.if=round > 2", "twists.a.do=dice += 1, me.x = 2"]
    flags += ["counters.x={}", "twists.night=false"]
    arguments = [part for flag in flags for part in ("--set", flag)]
    data = read_document("", command("export", write(PARENT), *arguments)[1]).data
    assert data["twists"] == {
        "events": {"when": "round", "draw": "luck"},
        "a": {"when": "turn", "if": ["round > 2"], "do": ["dice += 1", "me.x = 2"]},
    }


def test_the_rulebook_says_each_in_words_and_marks_it(write, command):
    write(PARENT, "parent.toml")
    book = command("show", write('extends = "parent"'))[1]
    assert all(f"* {title}" in book for title in ("Night", "Events", "Gift", "Stars"))
    assert not re.search(r"\w\.\w+ ?[+=]|twists\.|%", book)


def test_the_schema_knows_each_games_words(command):
    data = read_document("", PARENT).data
    creep, warriors = (json.loads(command("schema", game)[1]) for game in ("creep", "warriors"))
    jsonschema.validate(data, creep)
    with pytest.raises(jsonschema.ValidationError, match="walk"):
        jsonschema.validate({"twists": {"a": {"when": "walk"}}}, warriors)


def test_a_starter_of_twisted_rules_loads_and_their_numbers_can_be_tuned(write, command):
    rules = load_ruleset(write(PARENT))
    assert command("new", "more", "--from", "mine")[0] == 0
    assert load_ruleset("more").twists == rules.twists
    assert {"counters.stars.start", "cards.gift.copies"} <= tunable_settings(rules).keys()


def test_check_warns_of_games_that_do_not_finish(write, command, monkeypatch):
    monkeypatch.setattr(tryout, "MAX_MOVES", 600)
    assert "Warning" not in command("check", write(PARENT), "--set", "setup.blocks=2")[1]
    status, out, _ = command("check", write('extends = "creep"\ntwists.peace.forbid = "attack"'))
    assert status == 0 and "5 had not ended after 600 moves" in out


def test_a_tryout_says_how_often_a_twist_acts(write):
    text = """
    extends = "creep-rounds"
    rules.rounds = 3
    twists.often = { when = "round", say = "Hi" }
    twists.never = { when = "round", if = "round > 3", say = "Hi" }
    """
    tried = tryout.try_out(load_ruleset(write(text)), 4, 60)
    assert tried.about("twists.often") == "tried in 4 games: it acts 3 times a game"
    assert tried.about("twists.never") == "tried in 4 games: it never acted"
