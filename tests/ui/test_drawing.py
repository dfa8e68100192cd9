import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from brick_tui.core.pictures import PICTURES
from brick_tui.core.players import Player
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import fit, width_of, wrap
from brick_tui.ui.art.icons import draw_icon
from brick_tui.ui.art.palette import HOUSE_COLOURS, Skin, palette, seat_colours
from brick_tui.ui.art.panels import meter
from brick_tui.ui.terminal.abilities import terminal_of

AWKWARD = st.text("ab 山田é\u0301\x1b\x9b\u202e\u200d\ufe0f[/]🎲\n", max_size=30)


@given(st.lists(st.tuples(st.integers(-5, 22), AWKWARD), max_size=6), st.booleans())
def test_a_row_stays_its_width_and_printable_whatever_is_written(writes, unicode):
    canvas = Canvas(20, 1, Skin(unicode=unicode))
    for x, text in writes:
        canvas.text(x, 0, text)
    sent = "".join(segment.text for segment in canvas.segments(0))
    assert cell_len(sent) == 20
    assert sent.isprintable()
    assert unicode or sent.isascii()


@given(AWKWARD, st.integers(2, 12))
def test_fitted_and_wrapped_text_keeps_within_its_width(text, width):
    assert width_of(fit(text, width)) <= width
    lines = wrap(text, width)
    assert all(width_of(line) <= width for line in lines)
    assert "".join(lines).count("山") == text.count("山")


def test_a_meter_is_empty_only_at_zero_and_full_only_at_its_most():
    def drawn(value):
        canvas = Canvas(4, 1, Skin(unicode=False))
        meter(canvas, Rect(0, 0, 4, 1), value, 100, "green")
        return str(canvas)

    assert [drawn(value) for value in (0, 1, 99, 100)] == ["....", "#...", "###.", "####"]


def test_text_stands_out_from_its_paper_in_every_theme():
    for theme in ("dark", "light", "colour-blind"):
        for colours in (256, 16):
            roles = palette(theme, colours)
            inks = [role for role in roles if role.endswith("text")] + ["dim", "good", "bad"]
            assert all(roles[ink] not in (roles["ground"], roles["panel"]) for ink in inks)


def test_the_number_of_colours_follows_the_terminal():
    def colours_of(variables):
        return terminal_of(variables, unicode=True).colours

    assert colours_of({"TERM": "screen.linux", "COLORTERM": "truecolor"}) == 16
    assert colours_of({"TERM": "tmux-256color"}) == 256
    assert colours_of({"TERM": "xterm", "COLORTERM": "truecolor"}) == 256
    assert colours_of({"TERM": "linux", "NO_COLOR": ""}) == 16
    assert colours_of({"TERM": "xterm-256color", "NO_COLOR": "1"}) == 0
    assert colours_of({"TERM": "vte-256color"}) == 256
    assert colours_of({"TERM": "vt220"}) == 0


@given(st.lists(st.sampled_from(["", "mauve", *HOUSE_COLOURS]), min_size=2, max_size=6))
def test_seats_differ_in_every_theme_whatever_people_choose(wishes):
    chosen = seat_colours([Player("", colour=wish) for wish in wishes])
    for seat, wish in enumerate(wishes):
        assert chosen[seat] == wish or wish not in HOUSE_COLOURS or wish in wishes[:seat]
    for theme in ("dark", "light", "colour-blind"):
        for colours in (256, 16):
            assert len({palette(theme, colours)[colour] for colour in chosen}) == len(wishes)


def test_a_person_keeps_their_colour_when_a_rival_in_an_earlier_seat_has_it_too():
    players = [Player("Grub", "normal", colour="green"), Player("Ann", colour="green")]
    assert seat_colours(players) == ("red", "green")


@pytest.mark.parametrize("skin", [Skin(), Skin(colours=16), Skin(colours=0, unicode=False)])
def test_every_small_picture_keeps_to_its_place_and_differs_from_the_rest(skin):
    for width, height in ((5, 2), (7, 3), (18, 8)):
        seen = set()
        for name in PICTURES:
            canvas = Canvas(width + 2, height + 2, skin)
            draw_icon(canvas, canvas.area.inset(1, 1), name)
            rows = [tuple(canvas.segments(y)) for y in range(height + 2)]
            assert len(rows[0]) == len(rows[-1]) == 1 and rows[0] == rows[-1], name
            assert all(row[0] == row[-1] == " " for row in canvas.chars), name
            seen.add(tuple(rows))
        assert len(seen) == len(PICTURES)
