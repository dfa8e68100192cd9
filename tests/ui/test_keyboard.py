import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from brick_tui.ui.terminal import keyboard
from brick_tui.ui.terminal.keyboard import Keyboard


def heard(*chunks):
    reader = Keyboard()
    messages = [message for chunk in chunks for message in reader.feed(chunk)] + reader.pause()
    return [
        message.key
        if isinstance(message, events.Key)
        else message.text
        if isinstance(message, events.Paste)
        else (type(message).__name__, message.x, message.y)
        for message in messages
    ]


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        (b"\x1b[A\x1bOB\x1b[Z\x1b[3~\r", ["up", "down", "shift+tab", "delete", "enter"]),
        (b"\x1b", ["escape"]),
        (b"\x1b\x1bq", ["escape", "escape", "q"]),
        ("こんにちは".encode(), list("こんにちは")),
        (b"\xff\xe9\r", ["enter"]),
        (b"\x1b\x7f", ["ctrl+w"]),
    ],
)
def test_keys_arrive_whole(sent, keys):
    assert heard(sent) == keys


@pytest.mark.parametrize(
    "report",
    [
        b"\x1b[1;1:1A",
        b"\x1b[48;24;80;0;0t",
        b"\x1b[57441;2u",
        b"\x1b[99999999999u",
        b"\x1b[?62;4c",
        b"\x1b[12;40R",
        b"\x1b[I\x1b[O",
        b"\x1b]11;rgb:0000/0000/0000\x1b\\",
        b"\x1bP>|tmux 3.3\x1b\\",
        b"\x1b[32;10;10M",
    ],
)
def test_a_report_is_not_a_key(report):
    assert heard(report, b"x") == heard(*(bytes([byte]) for byte in report + b"x")) == ["x"]


def test_an_old_mouse_report_is_a_click_even_past_column_95():
    assert heard(b"\x1b[M q!\x1b[M#q!") == [("MouseDown", 80, 0), ("MouseUp", 80, 0)]
    assert heard(b"\x1b[M \xc8!q") == [("MouseDown", 167, 0), "q"]


def test_a_paste_is_one_event_however_it_is_cut():
    assert heard(b"\x1b[20", b"0~q\x1b[A\x1b[2", b"01~q") == ["q\x1b[A", "q"]
    assert heard(b"\x1b[200~" + b"x" * 300_000, b"\x1b[201~") == ["x" * keyboard.MAX_PASTE]


def test_a_paste_that_never_ends_gives_way_to_ctrl_c_or_to_silence(monkeypatch):
    assert heard(b"\x1b[200~quit", b"\x03") == ["ctrl+c"]
    monkeypatch.setattr(keyboard, "PASTE_SECONDS", -1)
    assert heard(b"\x1b[200~quit", b"h") == ["h"]


@given(st.lists(st.lists(st.sampled_from([*b"\x1b\x1b[[M<;:0129~uO]\\\x07\xff", 0]), max_size=12)))
def test_ctrl_c_gets_through_after_any_bytes(chunks):
    reader = Keyboard()
    for chunk in chunks:
        reader.feed(bytes(chunk))
    assert getattr((reader.feed(b"\x03") + reader.pause())[-1], "key", "") == "ctrl+c"
