import random
import re
import tomllib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brick_tui import RulesetError, load_ruleset
from brick_tui.rulesets import entries, gallery, lookup, own_files, scanner, writing
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.values import TWIST_TABLES, flatten, values_of
from brick_tui.storage.home import BUNDLED_RULESETS

BY_HAND = """\
# Grandad's rules
extends = "creep"  # the usual game

[setup]  # bigger houses
blocks = 12  # he likes a long game
creepers = 9  # we lost three

[dice]
damage_faces = [
    1, 1,  # the worn sides
    6,
]  # the wooden die
# the end"""
LAYOUTS = [
    BY_HAND,
    (BUNDLED_RULESETS / "creep.toml").read_text(),
    writing.starter_text("mine", "creep", load_ruleset("creep")),
    'extends = "creep"\nsetup.blocks = 3 # a\nrules.rounds = 2 # b\nsetup.creepers = 5 # c\n',
    'extends = "creep"\nsetup = { blocks = 3, creepers = 4 } # inline\n[dice] # empty',
    'extends = "creep"\nsetup = { # open\n  blocks = 3, # a\n  # b\n  creepers = 4 # c\n} # 1.1',
    'extends = "creep"\n  [board] # indented\n  map = """ \n  A.s.B\n  """ # tiny\n',
]
CHOICES = {
    "name": ["Creep & Grief", 'A "name" # with marks'],
    "board.map": [load_ruleset("creep").board.map, "A.S.B\n.s#s.\n"],
    "dice.damage_faces": [[1, 1, 2, 3, 4, 5], [2]],
    "dice.action_faces": [["C", 3]],
    "setup.blocks": [8, 5],
    "setup.creepers": [12, 7],
    "rules.rounds": [10, 3],
    "head_start.blocks": [0, 2],
}
EDITS = st.fixed_dictionaries({}, optional={k: st.sampled_from(v) for k, v in CHOICES.items()})


def edit(draft, changes):
    for key, value in changes.items():
        draft.set(key, value)
    return draft


def test_a_new_house_rule_states_only_what_differs(home):
    draft = Draft.new(home, "creep-rounds", "Big/bangs!")
    edit(draft, {"setup.blocks": 9, "dice.damage_faces": [6]})
    path = edit(draft, {"setup.blocks": 8}).save()
    assert path == home.rulesets / "big-bangs.toml"
    assert flatten(tomllib.loads(path.read_text())).keys() == {
        "extends",
        "name",
        "description",
        "dice.damage_faces",
    }
    assert load_ruleset("big-bangs") == draft.rules and not draft.unsaved
    assert Draft.new(home, "creep", "Big bangs").save().name == "big-bangs-2.toml"


def test_an_edit_changes_only_its_own_lines(home, write):
    path = write(BY_HAND.replace("\n", "\r\n").encode())
    edit(Draft.open(home, "mine"), {"setup.blocks": 20, "setup.creepers": 12}).save()
    expected = BY_HAND.replace("= 12", "= 20").replace("creepers = 9  ", "") + "\n"
    assert path.read_bytes().decode() == expected.replace("\n", "\r\n")


@pytest.mark.slow
@given(layout=st.sampled_from(LAYOUTS), sessions=st.lists(EDITS, min_size=1, max_size=2))
def test_any_edit_is_saved_and_keeps_every_comment(home, write, layout, sessions):
    path = write(layout.encode())
    for changes in sessions:
        draft = edit(Draft.open(home, "mine"), changes)
        draft.save()
        assert load_ruleset(path) == draft.rules
        assert sorted(scanner.comments(path.read_text())) == sorted(scanner.comments(layout))


def test_a_rank_can_be_added_beside_another(home, write):
    path = write('extends = "warriors"\n[ranks.basic]\ngold = 1\n[setup]\ngold = 2\n[ranks.superb]')
    draft = edit(Draft.open(home, "mine"), {"ranks.upgraded.gold": 3, "ranks.basic.gold": 50})
    assert load_ruleset(draft.save()) == draft.rules
    assert "gold = 1" not in path.read_text()


ENTRY_LAYOUTS = [
    """extends = "parent"
    [ranks.ogre]  # big
    health = 50  # very
    recruitable = true
    [setup]
    figures = ["ogre", "imp"]
    [ranks.ogre.bonus_against]
    imp = 2  # squash
    [seat.2]
    # nothing yet
    """,
    """extends = "parent"
    ranks.ogre.health = 50  # big
    setup.gold = 1
    ranks.ogre.recruitable = true
    ranks.imp.bonus_against = { ogre = 1 }  # quick
    seat.1 = { gold = 3 }
    """,
    """extends = "parent"
    ranks = {
      ogre = {  # big
        health = 50,
        recruitable = true,  # cheap
      },
      imp = false,  # gone
      basic.health = 9
    }
    """,
    """extends = "parent"
    [ranks]
    imp = false  # gone
    ogre = { health = 50, recruitable = true }
    [actions.guard]
    tokens = 1  # cheap
    amount = 2
    """,
]


def change_at_random(draft, chance):
    collection = chance.choice([key for key in draft.collections if key not in TWIST_TABLES][:4])
    names, offered = entries.names_in(draft, collection), entries.offered_names(draft, collection)
    keys = [f"{collection}.{name}" for name in names]
    match chance.randrange(5):
        case 0 if offered != []:
            name = entries.unused_name(draft, collection, "imp")
            entries.add(draft, collection, chance.choice(offered or [name]))
        case 1 | 2 if keys := [key for key in keys if entries.can_remove(draft, key)]:
            entries.remove(draft, chance.choice(keys))
            gallery.fit(draft)
        case 3:
            gallery.switch(draft, chance.choice(list(gallery.ideas_for(draft))))
        case _:
            entries.switch(draft, "actions.guard")


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 12))]
)
def test_entries_come_and_go_in_a_file_of_any_layout(home, write, seed):
    write('extends = "warriors"\nranks.imp = { health = 5, recruitable = true }', "parent.toml")
    layout, chance = ENTRY_LAYOUTS[seed % len(ENTRY_LAYOUTS)], random.Random(seed)
    path = write(layout)
    for _ in range(3):
        draft = Draft.open(home, "mine")
        for _ in range(3):
            change_at_random(draft, chance)
        draft.save()
        assert values_of(load_ruleset(path)) == values_of(draft.rules)
        assert sorted(scanner.comments(path.read_text())) == sorted(scanner.comments(layout))


def test_a_parents_square_is_removed_from_the_map_too_and_can_come_back(home, write):
    write(
        'extends = "creep"\nboard.map = "A~S.B"\nsquares.lava = { symbol = "~", effect = "sink" }'
    )
    draft = Draft.new(home, "mine", "Cooler")
    entries.remove(draft, "squares.lava")
    assert "lava = false" in draft.save().read_text() and draft.rules.board.map == "A.S.B\n"
    entries.add(draft, "squares", "Lava")
    assert load_ruleset(draft.save()).squares == draft.parent.squares


@pytest.mark.parametrize(
    ("title", "name"), [("Ice Dragon!", "ice-dragon"), ("Zoë's", "zoes"), ("Дракон", "new")]
)
def test_a_rank_may_have_any_title(home, title, name):
    draft = Draft.new(home, "warriors", "Mine")
    assert entries.add(draft, "ranks", title) == f"ranks.{name}"
    assert load_ruleset(draft.save()).ranks[name].name == title


@pytest.mark.parametrize("symbol", ['"', "\\", "'", "0"])
def test_any_symbol_and_name_of_a_square_can_be_written(home, symbol):
    draft = Draft.new(home, "creep", "Mine")
    key = entries.add(draft, "squares", "लावा नदी")
    draft.set("board.map", "~A.S.B~\n")
    draft.save()
    draft.set(f"{key}.symbol", symbol)
    assert load_ruleset(draft.save()).board.map == f"{symbol}A.S.B{symbol}\n"
    starter = own_files.start(home, "child", "mine")
    starter.write_text(
        re.sub(r"(?m)^# (?!A house|what you|type a)", "", starter.read_text("utf-8")), "utf-8"
    )
    assert load_ruleset("child").squares == draft.rules.squares


def test_changes_made_meanwhile_in_a_text_editor_are_kept(home, write):
    write(BY_HAND)
    draft = edit(Draft.open(home, "mine"), {"setup.blocks": 20})
    path = write(BY_HAND.replace("creepers = 9", "creepers = 10"))
    draft.save()
    assert (load_ruleset(path).setup.blocks, load_ruleset(path).setup.creepers) == (20, 10)
    write("[half typed")
    assert load_ruleset(edit(draft, {"setup.blocks": 21}).save()).setup.blocks == 21
    assert path.read_text() == "[half typed"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"setup.tokens": 1}, {"setup.tokens": 3}),
        ({"setup.tokens": 5}, {"limits.tokens": 4}),
        ({"ranks.imp": False}, {"ranks.imp.health": 6}),
        ({"ranks.imp": False}, {"setup.figures": ["imp"]}),
    ],
)
def test_changes_that_clash_with_another_editors_go_to_a_new_file(home, write, first, second):
    write('extends = "warriors"\nranks.imp = { health = 5, recruitable = true }', "parent.toml")
    path = write('extends = "parent"')
    drafts = Draft.open(home, "mine"), Draft.open(home, "mine")
    for draft, changes in zip(drafts, (first, second), strict=True):
        draft.change(changes)
        draft.save()
    assert drafts[0].path == path != drafts[1].path
    assert [load_ruleset(each.path) for each in drafts] == [each.rules for each in drafts]


def test_a_problem_between_settings_blocks_saving_until_either_is_fixed(home):
    draft = edit(Draft.new(home, "warriors", "Rich"), {"setup.tokens": 9})
    assert draft.allows("setup.tokens")
    with pytest.raises(RulesetError, match=r"limits\.tokens"):
        draft.save()
    assert load_ruleset(edit(draft, {"limits.tokens": 9}).save()).setup.tokens == 9


def test_a_bundled_file_is_never_changed_even_in_a_checkout(home, write, monkeypatch):
    path = write(LAYOUTS[1].encode(), "creep.toml")
    monkeypatch.setattr(lookup, "BUNDLED_RULESETS", home.rulesets)
    with pytest.raises(RulesetError, match="not yours"):
        edit(Draft.open(home, "creep"), {"setup.blocks": 1}).save()
    with pytest.raises(RulesetError, match="not yours"):
        own_files.delete(home, path)
    assert path.read_text() == LAYOUTS[1]


def test_a_visitor_keeps_a_limited_number(home, write):
    paths = [write('extends = "creep"', f"{n}.toml") for n in range(own_files.MAX_VISITOR_RULESETS)]
    visitor = replace(home, confined=True)
    with pytest.raises(RulesetError, match="Delete one"):
        Draft.new(visitor, "creep", "More").save()
    own_files.delete(visitor, paths[0])
    Draft.new(visitor, "creep", "More").save()
    assert len(list(home.rulesets.iterdir())) == own_files.MAX_VISITOR_RULESETS


def test_deleting_keeps_a_copy_and_spares_a_parent(home, write):
    parent, child = write(BY_HAND), write('extends = "mine"', "child.toml")
    with pytest.raises(RulesetError, match="child"):
        own_files.delete(home, parent)
    own_files.delete(home, child)
    first, second = own_files.delete(home, parent), own_files.delete(home, write("other"))
    assert (first.read_text(), second.read_text()) == (BY_HAND, "other")
