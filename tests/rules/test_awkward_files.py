"""Files as people really save them, and as nobody should."""

import codecs
import random
import re
import tomllib
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from brick_tui import Match, RulesetError, load_ruleset
from brick_tui.core.text import clean
from brick_tui.games import GAMES
from brick_tui.match.saverules import read_rules
from brick_tui.rulesets import Rulesets, gallery
from brick_tui.rulesets.differences import warnings_of
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.rulebook import rulebook_of
from brick_tui.rulesets.values import flatten, nest, values_of
from brick_tui.storage.home import BUNDLED_RULESETS

CLEAN = '''\
extends = "creep"
name = "Zoë’s “café” rules"  # “curly” quotes are fine in here
[board]
map = """
A..s..B
..XS#..
"""
[dice]
action_faces = ["C", 1, 2]
'''
SAVED_AS = {
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16-unmarked": CLEAN.encode("utf-16-le"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "crlf-twice": CLEAN.replace("\n", "\r\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "indented": CLEAN.replace("\n", "\n    ").encode(),
    "tabs": CLEAN.replace("\n", "\n\t").encode(),
    "trailing-spaces": CLEAN.replace("\n", "  \n").encode(),
    "double-spaced": CLEAN.replace("\n", "\n\n").encode(),
    "no-break-spaces": CLEAN.replace(" = ", "\xa0=\xa0").replace("\n", "\n\xa0").encode(),
    "lower-case-face": CLEAN.replace('"C"', '"c"').encode(),
    "no-last-newline": CLEAN.strip().encode(),
    "ctrl-z": f"{CLEAN}\x1a".encode(),
}
BASES = [(BUNDLED_RULESETS / f"{game}.toml").read_text() for game in ("creep", "warriors")]


@pytest.mark.parametrize("way", SAVED_AS)
def test_however_it_was_saved_the_rules_are_the_same(write, way):
    rules = load_ruleset(write(SAVED_AS[way], "saved.toml"))
    assert rules == load_ruleset(write(CLEAN))
    assert rules.name == "Zoë’s “café” rules"


@pytest.mark.parametrize("way", ["utf-16", "crlf", "cr", "indented"])
def test_lines_are_counted_as_an_editor_counts_them(refusal, way):
    encoding = "utf-16" if way == "utf-16" else "utf-8"
    broken = SAVED_AS[way].decode(encoding).replace("XS", "?S").encode(encoding)
    assert ", line 6: board.map" in refusal(broken)


def test_a_capital_ending_is_found_by_name_and_by_path(write, monkeypatch):
    monkeypatch.chdir(write(CLEAN, "Loud.TOML").parent)
    assert load_ruleset("Loud") == load_ruleset("loud") == load_ruleset("Loud.TOML")


def loaded_or_refused(path):
    """Rules that load must start a game and survive a save. Otherwise the file must be named."""
    try:
        rules = load_ruleset(path)
    except RulesetError as error:
        assert path.name in str(error)
        assert not re.search(r"[\0-\t\v-\x1f\x7f-\x9f]", str(error))
        return None
    assert read_rules(rules.model_dump(mode="json")) == rules
    assert Match.new(rules, list("ABCDEF")[: rules.seats.start]).legal_moves()
    return rules


def assert_read_as_written(rules, written):
    values = values_of(rules)
    for key, value in flatten(written).items():
        if key == "board.map":
            value = "".join(f"{row}\n" for row in value.split())
        elif key in ("name", "description"):
            value = clean(value)
        elif key == "dice.action_faces":
            value = ["C" if face == "c" else face for face in value]
        assert repr(values[key]) == repr(value), key  # by repr, since True == 1


SCRAPS = st.sampled_from([*"\"'[]{}=,.#\\\n\t\0 09-eCX“’é\x1b", '"""', "\n[setup]\n", "true", ""])


@pytest.mark.slow
@settings(max_examples=150)
@given(
    base=st.sampled_from(BASES),
    cuts=st.lists(
        st.tuples(st.integers(0, 10**6), st.integers(0, 6), SCRAPS), min_size=1, max_size=3
    ),
)
def test_mangled_text_is_refused_or_read_as_written(write, base, cuts):
    text = tomli_w.dumps(tomllib.loads(base), multiline_strings=True)
    for place, length, scrap in cuts:
        start = place * 7919 % len(text)
        text = text[:start] + scrap + text[start + length :]
    if rules := loaded_or_refused(write(text.encode())):
        assert_read_as_written(rules, tomllib.loads(text.rstrip("\0")))


SCALARS = (
    st.integers(-2, 30)
    | st.integers()
    | st.booleans()
    | st.floats()
    | st.dates()
    | st.text(max_size=9)
) | st.sampled_from(["c", "C", "rounds", "gold", "A.s.B", "creep", "1"])
VALUES = SCALARS | st.recursive(
    SCALARS,
    lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


@pytest.mark.slow
@settings(max_examples=150)
@given(base=st.sampled_from(BASES), data=st.data())
def test_mangled_settings_are_refused_or_read_as_written(write, base, data):
    values = flatten(tomllib.loads(base))
    written = nest(values)
    for key in data.draw(st.lists(st.sampled_from(sorted(values)), min_size=1, max_size=2)):
        *tables, name = key.split(".")[: data.draw(st.sampled_from([3, 3, 3, 1]))]
        table = written
        for step in tables:
            table = table[step] if isinstance(table.get(step), dict) else {}
        table[name + data.draw(st.sampled_from(["", "", "", "s"]))] = data.draw(VALUES)
    if rules := loaded_or_refused(write(tomli_w.dumps(written).encode())):
        assert_read_as_written(rules, written)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_mangled_options_are_refused_or_playable(home, write, game):
    draft, chance = Draft.new(home, game, "Everything"), random.Random(game)
    for idea in gallery.ideas_for(draft):
        gallery.switch(draft, idea)
    scraps = [False, True, 0, 1, 7, -1, 1.5, "", "x", "basic", "~", [], [[]], [1], [[1], [2]], {}]
    scraps += [["dragon"], [{}], {"x": 1}, {"x": {}}, {"basic": False}, {"a.b": {"": 1}}]
    for _ in range(100):
        values = dict(draft.stated)
        for key in chance.sample(sorted(values), 2):
            values[".".join(key.split(".")[: chance.randint(1, 4)])] = chance.choice(scraps)
        if rules := loaded_or_refused(write(tomli_w.dumps(nest(values)).encode())):
            assert rulebook_of(rules).chapters
            warnings_of(rules, draft.parent)


@pytest.mark.slow
@given(st.binary(max_size=60))
def test_any_bytes_are_refused(write, data):
    assert loaded_or_refused(write(data)) is None


INPUTS = Path(__file__).with_name("inputs")


@pytest.mark.parametrize("name", ["notepad.toml.txt", "u2028.toml", "zwsp.toml"])
def test_a_file_from_another_program_loads_by_name(write, name):
    write((INPUTS / name).read_bytes(), name)
    assert load_ruleset(name.partition(".")[0]).setup.blocks == 12


def test_a_map_from_a_spreadsheet_loads():
    assert load_ruleset(INPUTS / "tab-map.toml").board.map == "AA.....BB\nAA.sSs.BB\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ((INPUTS / "rtf.toml").read_bytes(), "rich text"),
        ((INPUTS / "misnamed-square.toml").read_bytes(), "line 4: .* cannot be the name"),
        ('extends = "warriors"\n[ranks."Big One"]\nlook = 3', "cannot be the name"),
        ('extends = "creep"\n[seat.one]\nblocks = 0', "cannot be the name"),
        ('extends = "creep"\n[cards."a b"]\ncopies = 0', "cannot be the name"),
        ('extends = "mine2"', 'no ruleset "mine2". Add its file'),
    ],
    ids=range(6),
)
def test_a_bad_file_is_told_its_fault_and_spares_the_others(write, refusal, home, text, said):
    assert re.search(said, refusal(text))
    assert [entry.name for entry in Rulesets(home).listed() if not entry.rules] == ["mine"]
