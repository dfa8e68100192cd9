import codecs
import os
import stat
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from brick_tui.core import files
from brick_tui.core.text import clean, fold
from brick_tui.storage.home import find_home

SCOTLAND = "🏴" + "".join(chr(0xE0000 + ord(tag)) for tag in "gbsct\x7f")
TEXT = 'name = "Zoë’s €5 game"\r\nblocks = 8\r\n'


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_is_read_however_it_was_saved(path, encoding):
    path.write_bytes(TEXT.encode(encoding))
    assert files.read_text(path, 1000) == TEXT


def test_marks_are_dropped_even_when_doubled_or_big_endian():
    assert files.decode(codecs.BOM_UTF8 * 2 + TEXT.encode()) == TEXT
    assert files.decode(codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be")) == TEXT


def test_unmarked_utf16_is_known_when_most_of_it_is_not_ascii():
    text = 'name = "' + "積み木の一戦" * 8 + '"\n'
    assert files.decode(text.encode("utf-16-le")) == text


@pytest.mark.parametrize("name", ["é", "Zoë", "Größe £3", "“Ça va” – naïve", "™©", "creep\u200b"])
def test_short_files_are_not_guessed_wrongly(name):
    for text in (f'name="{name}"', f'extends = "creep"\nname = "{name}"\n'):
        for encoding in ("utf-8", "utf-16", "cp1252"):
            data = text.encode(encoding, "replace")
            assert files.decode(data) == data.decode(encoding)


def test_a_bad_byte_in_the_programs_own_file_is_damage():
    with pytest.raises(ValueError, match="line 2 is not UTF-8"):
        files.parse_json('["Zoë",\n"'.encode() + b'\xff"]')


@pytest.mark.posix
def test_a_folder_is_synced_after_the_rename(path, monkeypatch):
    synced = []
    monkeypatch.setattr(
        os, "fsync", lambda fd: synced.append((stat.S_ISDIR(os.fstat(fd).st_mode), path.exists()))
    )
    files.write_text(path, "secret", mode=0o600)
    assert synced == [(False, False), (True, True)]
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    "name",
    [
        "👨‍👩‍👧",
        "ශ්‍රී",
        "می‌خواهم",
        "❤️‍🔥",
        SCOTLAND,
    ],
)
def test_names_keep_their_joiners_and_lose_stray_ones(name):
    assert clean(f"\u200d{name} \u200dcr\u200ce\u200bep\U000e0061\u202e") == f"{name} creep"
    assert fold(name) == fold(name.replace("\u200d", ""))  # as an earlier release stored it


def test_an_upgrade_on_a_mac_keeps_the_home(tmp_path, monkeypatch):
    monkeypatch.delenv("BRICK_TUI_HOME")
    monkeypatch.setattr("brick_tui.storage.home._IN_CHECKOUT", False)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "xdg")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert find_home().root == tmp_path / "xdg"
    (earlier := tmp_path / "Library/Application Support/brick-tui").mkdir(parents=True)
    assert find_home().root == earlier


def test_the_size_limit_is_exact(path):
    path.write_bytes(b"x" * 10)
    assert files.read_text(path, 10) == "x" * 10
    with pytest.raises(ValueError, match="limit of 9 bytes"):
        files.read_text(path, 9)


@pytest.mark.posix
def test_pipes_and_folders_are_neither_read_nor_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    for special in (pipe, tmp_path):
        with pytest.raises(ValueError, match="not a file"):
            files.read_text(special, 10)
        with pytest.raises(OSError, match="not a file"):
            files.write_text(special, "x")
    assert pipe.is_fifo()


def test_a_device_is_not_read():
    with pytest.raises(ValueError, match="device"):
        files.read_text(Path(os.devnull), 10)


@pytest.mark.posix
def test_a_new_file_gets_ordinary_permissions_and_an_old_one_keeps_its_own(tmp_path, path):
    ordinary = tmp_path / "ordinary"
    ordinary.touch()
    files.write_text(path, "one")
    assert path.stat().st_mode == ordinary.stat().st_mode
    path.chmod(0o640)
    files.write_text(path, "two")
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


def test_a_read_only_file_is_not_replaced(path, monkeypatch):
    path.write_text("old")
    path.chmod(0o444)
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # who may write anything
        monkeypatch.setattr(os, "access", lambda name, _: Path(name).stat().st_mode & 0o200)
    with pytest.raises(OSError, match="read-only"):
        files.write_text(path, "new")
    assert path.read_text() == "old"


@pytest.mark.posix
def test_a_link_is_written_through(tmp_path, path):
    link = tmp_path / "link.json"
    link.symlink_to(path)
    files.write_text(link, "text")
    assert link.is_symlink()
    assert path.read_text() == "text"


def test_a_file_that_a_reader_holds_for_a_moment_is_replaced(path):
    path.write_text("old")
    with path.open() as held:  # which on Windows forbids it
        threading.Timer(0.1, held.close).start()
        files.write_text(path, "new")
    assert path.read_text() == "new"


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, path, full_disk):
    files.write_text(path, "old")
    with full_disk(), pytest.raises(OSError) as raised:
        files.write_text(path, "x" * 1000)
    assert files.why(raised.value) == "file too large"
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.posix
def test_only_dead_writers_lose_their_temporary_files(tmp_path, path):
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as ended:
        pass
    dead, live = (tmp_path / f".brick-tui-{pid}-ab.tmp" for pid in (ended.pid, os.getpid()))
    other = tmp_path / ".notes.tmp"
    for left in (dead, live, other):
        left.touch()
    files.write_text(path, "text")
    assert set(tmp_path.iterdir()) == {live, other, path}
