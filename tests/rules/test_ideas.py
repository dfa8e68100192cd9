"""The gallery's ideas go on and off in any ruleset, and mix freely."""

import random

import pytest

from brick_tui import Match, RulesetError, load_ruleset
from brick_tui.games import GAMES
from brick_tui.rulesets import gallery
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.lookup import SHIPPED


def ideas_of(draft):
    return {idea.title: idea for idea in gallery.ideas_for(draft)}


def switched(draft, *titles):
    for title in titles:
        gallery.switch(draft, ideas_of(draft)[title])
    return draft.rules


EVERY_RULESET = [
    pytest.param(name, marks=() if name == "creep-wild" else pytest.mark.slow) for name in SHIPPED
]


@pytest.mark.parametrize("name", EVERY_RULESET)
def test_each_idea_switches_both_ways_in_each_bundled_ruleset(home, name):
    draft = Draft.new(home, name, "Mine")
    before, start = gallery.ideas_for(draft), draft.stated
    for idea, was_on in before.items():
        if (name, idea.title) == ("warriors-arena", "Archers"):
            with pytest.raises(RulesetError, match="This is used by"):
                gallery.switch(draft, idea)
            continue
        gallery.switch(draft, idea)
        assert gallery.ideas_for(draft) == before | {idea: not was_on}
        gallery.switch(draft, idea)
        assert gallery.ideas_for(draft) == before
        assert draft.stated == start, idea.title


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_idea_alone_draws_a_warning(home, game):
    for idea in gallery.ideas_of(game):
        draft = Draft.new(home, game, "Mine")
        gallery.switch(draft, idea)
        assert not draft.warnings, idea.title


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_pair_of_ideas_loads(home, game):
    draft = Draft.new(home, game, "Mine")
    start = draft.stated
    ideas = gallery.ideas_of(game)
    for at, first in enumerate(ideas):
        draft.restore(start)
        gallery.switch(draft, first)
        with_first = draft.stated
        for second in ideas[at + 1 :]:
            draft.restore(with_first)
            gallery.switch(draft, second)
            assert {idea for idea, on in gallery.ideas_for(draft).items() if on} == {first, second}


@pytest.mark.slow
@pytest.mark.parametrize("name", EVERY_RULESET)
def test_any_mix_is_saved_as_it_is_and_plays(home, name):
    chance, draft = random.Random(name), Draft.new(home, name, "Mine")
    for _ in range(3):
        for idea in chance.sample(list(gallery.ideas_for(draft)), 7):
            gallery.switch(draft, idea)
        assert load_ruleset(draft.save()) == draft.rules
    match = Match.new(draft.rules, list("ABCDEF")[: draft.rules.seats[-1]], seed=1)
    for _ in range(60):
        if match.outcome is None:
            match.play(chance.choice(match.legal_moves()))


def test_squares_and_houses_are_painted_evenly(home):
    draft = Draft.new(home, "creep", "Mine")
    rules = switched(draft, "Lava", "Portals", "Treasure", "Party of six", "Teams")
    rows = rules.board.map.translate(str.maketrans("ABCDEF", "HHHHHH")).split()
    assert rows == [row[::-1] for row in reversed(rows)]
    assert [rules.board.map.count(symbol) for symbol in "~@$EF"] == [4, 2, 4, 1, 1]
    assert rules.rules.teams == ((1, 3, 5), (2, 4, 6)) and not draft.warnings


def test_a_map_with_no_room_grows(home, write):
    write('extends = "creep"\nboard.map = "ASsB"')
    rules = switched(Draft.new(home, "mine", "More"), "Teams", "Lava", "Portals")
    assert rules.houses == "ABCD" and "ASsB" in rules.board.map
    assert [rules.board.map.count(symbol) for symbol in "~@"] == [4, 2]


def test_an_idea_that_cannot_work_says_why_and_changes_nothing(home, write):
    write('extends = "warriors-quick"\ndice.attack_faces = [3]')
    draft = Draft.new(home, "mine", "More")
    before = draft.rules
    with pytest.raises(RulesetError, match="never hurt each other"):
        switched(draft, "Best blow")
    assert draft.rules == before


def test_a_full_map_says_that_it_has_no_room(home, write):
    write(f'extends = "creep"\nboard.map = "{"AsB".ljust(26, "X")}"')
    with pytest.raises(RulesetError, match="no room"):
        switched(Draft.new(home, "mine", "More"), "Party of six")


PAINTED = 'extends = "creep-duel"\nboard.map = """\nA...B\n.sSs.\nE...C\n..D..\n"""\n'
OWN_SEAT = 'extends = "warriors"\n[seat.2]\nfigures = ["upgraded"]\ngold = 70\n'


@pytest.mark.parametrize("reopened", [False, True])
@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (PAINTED, ["Teams"]),
        (PAINTED, ["Party of six", "Lava", "Teams"]),
        ('extends = "creep"\nboard.map = "ASsB"', ["Teams"]),
        (
            'extends = "creep"\ndice.again_on_matching = 2\nseat.1.blocks = 3',
            ["Re-rolls", "Big castle"],
        ),
        (OWN_SEAT, ["Giant slayers"]),
        ('extends = "warriors"\nsetup.gold = 5', ["Draft an army", "Add a dragon"]),
    ],
)
def test_switching_off_restores_what_was_there(home, write, text, titles, reopened):
    path = write(text)
    before, draft = load_ruleset(path), Draft.open(home, "mine")
    switched(draft, *titles)
    assert load_ruleset(draft.save()) != before
    draft = Draft.open(home, "mine") if reopened else draft
    switched(draft, *titles)
    assert load_ruleset(draft.save()) == before


def test_switching_off_keeps_what_was_done_since(home, write):
    write(OWN_SEAT)
    draft = Draft.open(home, "mine")
    switched(draft, "Giant slayers")
    draft.change({"ranks.boss.health": 99, "seat.2.tokens": 4})
    seat = switched(draft, "Giant slayers").seat["2"]
    assert (seat.figures, seat.gold, seat.tokens) == (("upgraded",), 70, 4)
    assert "boss" not in draft.rules.ranks
    assert switched(draft, "Giant slayers").ranks["boss"].health == 99


def test_an_idea_written_by_hand_goes_off_alone(home, write):
    write(PAINTED + "rules.teams = [[1, 2], [3, 4, 5]]")
    assert switched(Draft.open(home, "mine"), "Teams").houses == "ABCDE"
    write(OWN_SEAT.replace("upgraded", "boss") + "[ranks.boss]\nhealth = 9")
    assert switched(Draft.open(home, "mine"), "Giant slayers").start(1).gold == 70


def test_ideas_grow_with_the_rules(home, write):
    write('extends = "warriors"\nranks.basic.health = 8\ndice.attack_faces = [1, 2, 9]')
    rules = switched(Draft.open(home, "mine"), "Add a dragon", "Critical hits")
    assert (rules.ranks["dragon"].health, rules.dice.explode_on) == (20, (9,))


def test_two_editors_on_one_file_both_get_their_ideas(home, write):
    path = write('extends = "creep"')
    one, other = Draft.open(home, "mine"), Draft.open(home, "mine")
    switched(one, "Portals")
    switched(other, "Lava")
    assert one.save() == other.save() == path
    assert [load_ruleset(path).board.map.count(symbol) for symbol in "@~"] == [2, 4]
    assert other.rules == load_ruleset(path)
    assert switched(other, "Portals", "Lava") == load_ruleset("creep")
