"""Only what has changed is sent, and no faster than the client takes it."""

import pyte
from hypothesis import given
from hypothesis import strategies as st

from brick_tui.server.visit import pacing
from brick_tui.server.visit.mirror import Mirror
from brick_tui.server.visit.pacing import LEAST_WINDOW, WINDOW_SECONDS, Pacing

SIZE = WIDTH, HEIGHT = 24, 3
STYLES = ["", "1", "7", "1;4;31", "38;5;1;48;5;7", "1;38;5;48;48;5;38", "2;97;100", "48;5;7"]

runs = st.tuples(st.sampled_from(STYLES), st.text("ab  ▀", min_size=1, max_size=4))
strips = st.tuples(st.integers(1, HEIGHT), st.integers(1, 8), st.lists(runs, max_size=4))


def as_textual_writes(row, column, runs):
    styled = (f"\x1b[{style}m{text}\x1b[0m" if style else text for style, text in runs)
    return f"\x1b[{row};{column}H{''.join(styled)}"


def looks(output):
    pyte.Stream(screen := pyte.Screen(*SIZE)).feed(output)
    cells = [screen.buffer[y][x] for y in range(HEIGHT) for x in range(WIDTH)]
    shows_ink = [cell.data != " " or cell.reverse or cell.underscore for cell in cells]
    return [cell if ink else cell.bg for cell, ink in zip(cells, shows_ink, strict=True)]


@given(st.lists(st.tuples(st.lists(strips, max_size=4), st.booleans()), max_size=6))
def test_the_terminal_ends_as_the_app_drew_it_whichever_frames_are_missed(frames):
    mirror, drawn, sent = Mirror(SIZE), "", ""
    for frame, taken in frames:
        drawn += (output := "".join(as_textual_writes(*strip) for strip in frame))
        sent += mirror.draw(output) + (mirror.changes() if taken else "")
    assert looks(sent + mirror.changes()) == looks(drawn)


def test_a_repaint_costs_only_what_differs_until_the_screen_is_forgotten():
    mirror = Mirror(SIZE)
    for text in ("a" * 20, "a" * 19 + "b"):
        mirror.draw(as_textual_writes(1, 1, [("31", text)]))
        changes = mirror.changes()
    assert "a" not in changes and "b" in changes and mirror.changes() == ""
    mirror.forget()
    assert text in mirror.changes()


def test_titles_bells_and_copies_are_never_missed():
    signals = "\x1b]2;Your move\x07\x07\x1b]52;c;YQ==\x07"
    assert Mirror(SIZE).draw(f"\x1b[1;1Ha{signals}\x1b[2;1Hb") == signals


def test_half_a_wide_character_moves_nothing_along():
    mirror = Mirror(SIZE)
    mirror.draw("\x1b[1;1H漢字漢字|\x1b[1;2Hab")
    assert " ab 漢字|" in mirror.changes()


def test_what_follows_joined_emoji_is_in_its_place_however_wide_they_are_drawn():
    mirror = Mirror(SIZE)
    mirror.draw("\x1b[1;1H👨\u200d👩\u200d👧|")
    assert "👧\x1b[1;3H|" in mirror.changes()


def test_as_much_may_be_on_its_way_as_has_lately_arrived(monkeypatch):
    now, link = 0.0, Pacing()
    monkeypatch.setattr(pacing.time, "monotonic", lambda: now)
    assert not link.send(10)
    assert link.send(5 * LEAST_WINDOW) and link.behind
    link.confirm(link.sent + 1)
    assert link.behind
    link.confirm(link.sent)
    assert link.send(4 * LEAST_WINDOW) and not link.behind
    now += 2 * WINDOW_SECONDS
    assert link.behind
