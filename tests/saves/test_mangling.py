"""Whatever happens to a save, it is the same game or a clear refusal."""

import json
import re
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from brick_tui import Match
from brick_tui.core import files
from brick_tui.match import savefile
from brick_tui.match.saveformat import Unreadable
from tests.saves.games import game, play, play_state, won

LETTERS = "aC1 .#\n\0é積\x9b"
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 12)
    | st.sampled_from([10**30, 1.5, "C", "e4", "roll 3", "pick 1", "over", "\ud800", "\x1b[2J"])
    | st.text(LETTERS, max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(LETTERS, max_size=3), inner)
    ),
    max_leaves=4,
)


@cache
def originals():
    undone = game("warriors-quick", 70)
    undone.log.undo()
    matches = [game(moves=0), game(manual_dice=True), undone, play(game().fork(9), 9), won()]
    return [(savefile.encode(match).decode(), play_state(match)) for match in matches]


def opened(contents):
    """What each way of reading makes of it. Only `Unreadable` may be raised."""
    for read in (savefile.decode, savefile.glance):
        try:
            yield read, read(Match, contents)
        except (Unreadable, files.PastLimit) as error:
            assert not re.search("[\0-\x1f\x7f-\x9f]", savefile.explain("game.json", error))


def assert_same_or_refused(contents, original):
    for read, match in opened(contents):
        assert (match.position(), match.history) == original[1][:2]
        if read is savefile.decode:
            assert play_state(match) == original


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def mangle_a_value(draw, data):
    places = list(places_in(data))
    holder, key = places[draw(st.randoms(use_true_random=True)).randrange(len(places))]
    how = draw(st.sampled_from(["remove", "replace", "nudge"]))
    if how == "remove":
        del holder[key]
    elif how == "nudge" and type(holder[key]) is int:
        holder[key] += draw(st.sampled_from([-1, 1]))
    else:
        holder[key] = draw(VALUES)


@settings(max_examples=150)
@given(st.randoms(use_true_random=True), st.sampled_from([0, 1, 1, 7, 9999]), st.binary(max_size=2))
def test_changed_bytes(random, removed, inserted):
    text, original = random.choice(originals())
    contents = text.encode()
    at = random.randrange(len(contents))
    assert_same_or_refused(contents[:at] + inserted + contents[at + removed :], original)


def test_every_digit_changed():
    for text, original in originals()[:2]:
        for at, char in enumerate(text):
            if char.isdigit():
                changed = f"{text[:at]}{(int(char) + 1) % 10}{text[at + 1 :]}"
                assert_same_or_refused(changed.encode(), original)


@settings(max_examples=150)
@given(st.data())
def test_changed_values(data):
    text, original = data.draw(st.sampled_from(originals()))
    document = json.loads(text)
    mangle_a_value(data.draw, document)
    assert_same_or_refused(json.dumps(document).encode(), original)


@settings(max_examples=150)
@given(st.data(), st.integers(0, 1))
def test_whatever_opens_without_a_checksum_plays_on_and_saves_again(data, revision):
    text, _ = data.draw(st.sampled_from(originals()))
    document = json.loads(text) | {"checksum": None, "engine_revision": revision}
    mangle_a_value(data.draw, document)
    for _, match in opened(json.dumps(document).encode()):
        again = savefile.decode(Match, savefile.encode(play(match, 15)))
        assert play_state(again) == play_state(match)
