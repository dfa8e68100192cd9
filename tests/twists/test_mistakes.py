"""A mistake in a twist gets its file, its line and its fix, and no text can do worse."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from brick_tui import RulesetError, load_ruleset
from brick_tui.games import GAMES, phrasebook
from brick_tui.twists import MAX_WORK, Mistake, Twist, read_condition, read_effect
from tests.twists.helpers import ruleset
from tests.twists.random_twists import with_random_twists

MISTAKES = {
    'when = "end of turn"': 'Did you mean "turn-end"?',
    'when = "attack"\ndo = "me.damage += 1"': 'Write it without "me."',
    'when = "turn"\nif = "me.last == true"': "Write 1 for yes",
    'when = "walk"\nif = "here.lava"': '"here.on.lava"? For a new one, add a [squares.lava]',
    'when = "walk"\ndo = "me.blocks += die"': 'Did you mean "me.die"?',
    'when = "walk"\ndo = "me.blocks++"': 'Did you mean "me.blocks += 1"?',
    'when = "attack"\ndo = "damage x 2"': "To multiply",
    'when = ["turn", "round"]': "one word in quotes",
    'when = "atack"': 'Did you mean "attack"?',
    'when = "turn"\nif = "me.blokcs > 3"': 'Did you mean "me.blocks"?',
    'when = "turn"\nif = "blocks > 3"': 'Did you mean "me.blocks"?',
    'when = "turn"\nif = "them.blocks"': 'nothing at "turn". It does at "attack" and "hit"',
    'when = "turn"\nby = "them"': 'nothing at "turn"',
    'when = "turn"\nsay = "Boo, {them}!"': 'nothing at "turn"',
    'when = "turn"\nif = "it.blocks"': 'Write for = "each player" or "each rival"',
    'when = "turn"\nfor = "each creeper"\ndo = "win it"': "is not for a creeper",
    'when = "turn"\nfor = "creepers"': 'Did you mean "each creeper"?',
    'when = "turn"\ndo = "round += 1"': "can be read, but not changed. You can change",
    'when = "hit"\ndo = "damage += 1"': 'cannot be changed at "hit". It can at "attack"',
    'when = "attack"\ndo = "here.charge = 1"': 'cannot be changed at "attack"',
    'when = "turn-end"\ndo = "add 3"': 'means nothing at "turn-end"',
    'when = "walk"\ndo = "delete here"': 'There is no verb "delete"',
    'when = "walk"\ndo = "paint here lava"': "[squares.lava]",
    'when = "walk"\nif = "here.on.lava"': "[squares.lava]",
    'when = "walk"\ndo = "me.stars += 1"': "[counters.stars]",
    'when = "walk"\ndo = "me.blocks + 1"': 'Did you mean "me.blocks += 1"?',
    'when = "walk"\ndo = "me.blocks == 1"': 'Did you mean "me.blocks = 1"?',
    'when = "walk"\ndo = "me.blocks = -1"': "Numbers start at 0",
    'when = "walk"\nif = "round-1"': 'Did you mean "round - 1"?',
    'when = "walk"\nif = "round > 1 and me.last"': "write a list",
    'when = "walk"\nif = "round is 3"': "write ==",
    'when = "walk"\nif = "(round + 1) % 2"': "Brackets cannot be used",
    'when = "walk"\nif = "round + 1 + 2"': "is not an amount",
    'when = "walk"\nif = "round > 1.5"': "not a whole number",
    'when = "walk"\nif = "__import__"': "There is no reading",
    'when = "walk"\ndraw = "events"': 'The deck "events" has no cards',
    'when = "walk"\nonce = "battle"': 'Use "turn", "round" or "game"',
    'when = "walk"\ncost = { gold = 1 }': 'cannot pay in "gold"',
    'when = "walk"\nneeds = [6]': "There is no die to roll",
    'when = "walk"\ndie = [1, 2]\nneeds = [6]': "The die has no 6",
    'when = "walk"\ndie = []': "A die cannot have 0 faces",
    'when = "walk"\nspend = [1]': 'Write when = "action"',
    'do = "me.blocks += 1"\nwhen = "action"': "could be used for ever",
    'when = "action"\nonce = "turn"\nask = true': "Leave ask out",
    'when = "action"\nonce = "turn"\nif = "steps"': "in an action that has spend",
    'forbid = "summon"': 'Use "attack", "walk" or "land"',
    'forbid = "walk"\ndo = "stop"': "A ban takes only if, say and name",
}


@pytest.mark.parametrize(("text", "advice"), MISTAKES.items())
def test_a_mistake_has_its_line_and_its_fix(text, advice, tmp_path):
    with pytest.raises(RulesetError) as refusal:
        ruleset(tmp_path, f"[twists.mine]\n{text}")
    assert f"mine.toml, line {4 + text.count(chr(10))}: twists.mine." in str(refusal.value)
    assert advice in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("[counters.blocks]", "already means something"),
        ("[counters.edge]", "already means something"),
        ('[counters.fuse]\non = "figure"', 'Use "player", "creeper" or "table"'),
        ("[counters.fuse]\nstart = 5\nmost = 2", "its most is 2"),
        ("[counters.fuse]\n[counters.Fuse]", "only by capitals"),
        ('[twists.mine]\ndo = "stop"', "does not say when"),
        ('[twists."my rule"]\nwhen = "turn"', "with no spaces"),
        ('[twists.a]\nwhen = "turn"\ndraw = "d"\n[cards.b]\ndeck = "d"\ndo = "stop"', 'at "turn"'),
        ('[twists.a]\nwhen = "turn"\nif = [\n"round",\n"rund",\n]', "line 7"),
    ],
)
def test_a_mistake_beside_the_twists(text, advice, tmp_path):
    with pytest.raises(RulesetError) as refusal:
        ruleset(tmp_path, text)
    assert advice in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('for = "each player"\ndo = "me.blocks += 1"', 'Nothing here speaks of "it"'),
        ('say = "{player} sings"', "{player} is printed as it stands"),
        ('if = "faces.6"\ndo = "again"', "No action die shows 6"),
        ("", "does nothing"),
        ('do = "again"\n[cards.fog]\ndeck = "weather"', "Nothing draws from this deck"),
    ],
)
def test_what_loads_but_looks_unmeant_gets_a_warning(text, warning, tmp_path):
    [found] = GAMES["creep"].warnings(ruleset(tmp_path, f'[twists.a]\nwhen = "rolled"\n{text}'))
    assert warning in found.message


def test_too_much_work_is_refused_with_the_limit(tmp_path):
    twist = '[twists.t{}]\nwhen = "turn"\nfor = "each square"\ndo = ' + str(["remove it"] * 8)
    assert len(ruleset(tmp_path, "\n".join(map(twist.format, range(7)))).twists) == 7
    with pytest.raises(RulesetError, match=f"the limit is {MAX_WORK:,}"):
        ruleset(tmp_path, "\n".join(map(twist.format, range(8))))


def test_twists_that_could_end_a_game_spare_it_the_refusal(tmp_path):
    never_ends = "[dice]\ndefence_faces = [9]\n[twists.a]\nwhen = 'round'\n"
    with pytest.raises(RulesetError, match="could never end"):
        ruleset(tmp_path, never_ends + "say = 'Hello'")
    assert not [*GAMES["creep"].warnings(ruleset(tmp_path, never_ends + "do = 'win me'"))]


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("ROUND%3=0", "round % 3 == 0"),
        ("  me . blocks> = 3-1 OR not\tme.last", "me.blocks >= 3 - 1 or not me.last"),
        ("me.hit-points -1≥2×3", "me.hit-points - 1 >= 2 * 3"),
        ("me.सोना", "me.सोना"),
    ],
)
def test_case_and_spacing_do_not_matter(typed, tidy):
    assert str(read_condition(typed)) == tidy
    assert str(read_effect("Me.Blocks-=round -1")) == "me.blocks -= round - 1"


PIECES = [
    *" .-+*/%=!<>()'{}0²٣é\0\u200b",
    " or ",
    "not ",
    "12",
    "me",
    "it",
    "round",
    "win ",
    "blocks",
]


@seed(1)
@settings(max_examples=300, database=None, deadline=None)
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_any_text_is_read_or_is_a_mistake(text):
    for read in (read_condition, read_effect):
        with suppress(Mistake):
            assert read(str(read(text))) == read(text)


@pytest.mark.parametrize("name", ["creep-wild", "warriors"])
def test_a_damaged_twist_has_a_sentence_or_a_mistake(name):
    random = Random(name)
    book = phrasebook(with_random_twists(random, load_ruleset(name), most=30))
    for _ in range(300):
        twist = dict(random.choice([*book.rules.twists.values()]))
        key = random.choice(["if", "do"])
        line = random.choice(twist.get(key, ["round"]))
        at = random.randrange(len(line))
        twist[key] = [line[:at] + random.choice(PIECES) + line[at + random.randint(0, 3) :]]
        entry = Twist.model_validate(twist | {"cost": dict(twist.get("cost", {}))})
        assert bool(book.mistakes(entry)) != bool(book.sentence(entry)) or entry.forbid, twist
