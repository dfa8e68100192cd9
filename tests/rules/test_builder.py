import random

import pytest

from brick_tui import RulesetError, load_ruleset
from brick_tui.games import GAMES
from brick_tui.rulesets import entries, gallery
from brick_tui.rulesets.builder import Builder, Typed
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.values import in_twists

NIGHT = """
extends = "creep"
[twists.night]  # the first
when = "attack"
if = "round % 3 == 0"
do = "damage += 1"
[twists.toll]
when = "turn"
ask = true
cost = { blocks = 1 }
do = "dice += 1"
"""


def started(draft, table, title):
    builder = Builder(draft, entries.add(draft, table, title))
    builder.draw_if_undrawn()
    return builder


def slots_of(builder, label=None):
    return [slot for row in builder.rows() if label in (None, row.label) for slot in row.slots]


def choose(builder, label, place, english, text=""):
    choices = builder.choices(slots_of(builder, label)[place])
    found = [choice for choice in choices if english in choice.english]
    assert found, [choice.english for choice in choices]
    builder.take(min(found, key=lambda choice: len(choice.english)).result, text)


def test_night_is_built_from_menus(home):
    builder = started(Draft.new(home, "creep", "Mine"), "twists", "Night")
    choose(builder, "When", 0, "explodes")
    choose(builder, "If", 0, "round")
    choose(builder, "If", 1, "is every")
    choose(builder, "If", 2, "3rd")
    choose(builder, "Do", 0, "damage")
    assert builder.data == {
        "when": "attack",
        "if": ["round % 3 == 0"],
        "do": ["damage += 1"],
        "name": "Night",
    }
    assert "damage" in builder.sentence
    assert load_ruleset(builder.draft.save()) == builder.draft.rules


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 5))]
)
def test_nothing_that_a_menu_offers_is_refused(home, game, seed):
    chance, draft = random.Random(seed), Draft.new(home, game, "Mine")
    tables = ["counters", "cards", "twists", "twists"]
    builders = [started(draft, table, f"Thing {at}") for at, table in enumerate(tables)]
    for _ in range(60 if seed else 20):
        builder = chance.choice(builders)
        choices = builder.choices(chance.choice(slots_of(builder)))
        if results := [each.result for each in choices if not isinstance(each.result, Typed)]:
            builder.take(result := chance.choice(results))
            assert builder.data == result and builder.sentence and not draft.problems
        if chance.random() < 0.2:
            assert load_ruleset(draft.save()) == draft.rules


@pytest.mark.parametrize("game", GAMES)
def test_every_twist_of_the_gallery_opens_with_its_own_parts_on_offer(home, game):
    draft, opened = Draft.new(home, game, "Mine"), 0
    start = draft.stated
    for idea in gallery.ideas_of(game):
        if keys := list(filter(in_twists, gallery.entries_of(idea, game))):
            gallery.switch(draft, idea)
            opened += 1
            for builder in (Builder(draft, key) for key in keys):
                assert builder.sentence
                for slot in slots_of(builder):
                    assert not {*"._"} & {*slot.english} or slot.question.startswith(("Wh", "Ty"))
            draft.restore(start)
    assert opened >= 10


def test_another_event_keeps_what_still_means_something(home, write):
    write(NIGHT)
    builder = Builder(Draft.open(home, "mine"), "twists.night")
    builder.take(
        next(c.result for c in builder.choices(slots_of(builder)[0]) if "round" in c.english)
    )
    assert builder.data == {"when": "round", "if": ["round % 3 == 0"]}
    assert list(load_ruleset(builder.draft.save()).twists) == ["night", "toll"]


def test_what_is_typed_wrongly_is_explained_and_changes_nothing(home, write):
    write(NIGHT)
    builder = Builder(Draft.open(home, "mine"), "twists.night")
    for label, place, english, text, advice in [
        ("Do", 0, "type it", "damge += 1", 'Did you mean "damage"'),
        ("Do", 2, "another number", "²", "from 0 to 9999"),
        ("Say", 0, "", "Hello, {it}", "for = "),
    ]:
        with pytest.raises(RulesetError, match=advice):
            choose(builder, label, place, english, text)
    assert not builder.draft.edited


def test_a_parents_twist_can_lose_its_parts(home, write):
    write(NIGHT)
    draft = Draft.new(home, "mine", "More")
    choose(Builder(draft, "twists.night"), "If", 0, "take this out")
    choose(Builder(draft, "twists.toll"), "Costs", 1, "take this out")
    choose(Builder(draft, "twists.toll"), "Ask", 0, "take this out")
    night, toll = load_ruleset(draft.save()).twists.values()
    assert (night.if_, dict(toll)) == ((), {"when": "turn", "do": ("dice += 1",)})


@pytest.mark.parametrize(
    "twists",
    [
        'twists.a.when = "turn"\ntwists.a.say = "Hi"\n[setup]\nblocks = 3',
        'twists = { a = { when = "turn", say = "Hi" } }',
        '[twists]\na = { when = "turn", say = "Hi" }',
    ],
)
def test_a_twist_is_added_and_moved_in_a_file_of_any_layout(home, write, twists):
    write(f'extends = "creep"\n{twists}')
    draft = Draft.open(home, "mine")
    choose(started(draft, "twists", "b"), "Do", 0, "another turn")
    assert load_ruleset(draft.save()) == draft.rules
    entries.move(draft, "twists.b", -1)
    assert list(load_ruleset(draft.save()).twists) == ["b", "a"]


def test_twists_change_places_in_the_file_too(home, write):
    path = write(NIGHT)
    draft = Draft.open(home, "mine")
    entries.move(draft, "twists.toll", -1)
    assert list(load_ruleset(draft.save()).twists) == ["toll", "night"]
    assert "# the first" in path.read_text()
    with pytest.raises(RulesetError, match="come first"):
        entries.move(Draft.new(home, "mine", "More"), "twists.toll", 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_first_card_comes_with_a_twist_that_draws_it(home, game):
    draft = Draft.new(home, game, "Mine")
    choose(started(draft, "cards", "Calm"), "In", 0, "a new deck", "Good luck")
    assert [twist.draw for twist in draft.rules.twists.values()] == ["good-luck"]
    with pytest.raises(RulesetError, match="used by Draw events"):
        entries.remove_if_unused(draft, "cards.calm")
    assert "calm" in draft.rules.cards and not draft.warnings


def test_a_counter_may_be_called_anything_and_is_kept_though_empty(home):
    draft = Draft.new(home, "warriors", "Mine")
    assert [entries.add(draft, "counters", name) for name in ("gold", "stars")] == [
        "counters.my-gold",
        "counters.stars",
    ]
    draft.save()
    choose(started(draft, "twists", "Tally"), "Do", 0, "a new counter", "Cats")
    rules = load_ruleset(draft.save())
    assert [*rules.counters] == ["my-gold", "stars", "cats"]
    assert rules.twists["tally"].do == ("me.cats += 1",)
