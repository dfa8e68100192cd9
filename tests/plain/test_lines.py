import pytest

from brick_tui.core.notation import MAX_MOVE_LENGTH
from brick_tui.plain.console import to_ascii
from brick_tui.plain.lines import LineBuffer


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_lines_are_the_same_however_they_were_saved_or_arrive(encoding, ending):
    data = ending.join(["roll", "", "say Zoë"]).encode(encoding)
    buffer = LineBuffer()
    chunks = [data[:3], *(bytes([byte]) for byte in data[3:])]
    lines = [line for chunk in chunks for line in buffer.feed(chunk)]
    assert lines + buffer.finish() == ["roll", "", "say Zoë"]


def test_an_endless_line_is_not_kept():
    buffer = LineBuffer()
    assert [buffer.feed(b"x" * 100_000) for _ in range(3)] == [[], [], []]
    assert buffer.feed(b"\nroll\n") == ["x" * (MAX_MOVE_LENGTH + 1), "roll"]


def test_ascii_keeps_what_it_can():
    assert to_ascii("Zoë’s 龍") == "Zoe's ?"
