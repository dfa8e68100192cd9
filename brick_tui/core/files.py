"""Reading text however an editor saved it, and writing it so that a crash cannot cut it short."""

import codecs
import errno
import filecmp
import json
import os
import re
import shutil
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

# UTF-32 comes first, as its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Python's codec refuses the five bytes that Windows reads as control characters.
_WINDOWS_1252 = "".join(
    bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)
)
_TEMPORARY = re.compile(r"\.brick-tui-(\d{1,9})-[0-9a-f]+\.tmp")
_ABANDONED_AFTER_SECONDS = 3600
_BUSY_WAITS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8) if os.name == "nt" else ()  # seconds

T = TypeVar("T")


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses to replace or move a file while another program has it open, so retry."""
    for wait in _BUSY_WAITS:
        with suppress(PermissionError):
            return action()
        time.sleep(wait)
    return action()


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes. Raises `OSError` or `ValueError`: see `why`."""
    return decode(read_bytes(path, limit))


def read_bytes(path: Path, limit: int) -> bytes:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):  # opening a pipe or a device could wait for ever
        kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a pipe or a device"
        raise ValueError(f"it is {kind}, not a file")
    if status.st_size <= limit:
        with patiently(lambda: path.open("rb")) as file:
            data = file.read(status.st_size + 1)
            if len(data) > status.st_size:  # it has grown since
                data += file.read(limit + 1 - len(data))
        if len(data) <= limit:
            return data
    raise ValueError(f"it is larger than the limit of {limit:,} bytes")


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252. Line ends are left as they are."""
    encoding = _evident_encoding(data)
    try:
        return data.decode(encoding or "utf-8").lstrip("\ufeff")
    except UnicodeDecodeError:
        if encoding:
            raise ValueError(f"its {encoding.upper()} text is cut short or damaged") from None
    return codecs.charmap_decode(data, "strict", _WINDOWS_1252)[0]


def _evident_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # TOML and JSON begin with an ASCII character, which UTF-16 pairs with a zero.
    if len(data) > 1 and data[:2].count(0) == 1:
        return "utf-16le" if data[0] else "utf-16be"
    return ""


def read_json(path: Path, limit: int) -> Any:
    """What a small JSON file holds, or None if it is blank. Raises as `read_text` does."""
    text = read_text(path, limit)
    try:
        return json.loads(text, parse_float=_number) if text.strip() else None
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON at line {error.lineno}, column {error.colno}") from None
    except (ValueError, RecursionError):
        raise ValueError("it has a huge number, or brackets without end") from None


def _number(word: str) -> float:
    number = float(word)
    return int(number) if number.is_integer() else number  # some tools write 8 as 8.0


def why(error: OSError | ValueError) -> str:
    """The cause of a failed read or write, as a clause that names no path."""
    if not isinstance(error, OSError):
        return str(error)
    cause = error.strerror or "the system refused"
    return cause[0].lower() + cause[1:]


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step. Raises `OSError`, leaving the old file as it was."""
    write_bytes(path, text.encode(errors="replace"))


def write_bytes(path: Path, data: bytes, *, sync: bool = True) -> None:
    """As `write_text`. Without `sync` it is safe from a kill, but not from a power cut."""
    target = Path(os.path.realpath(path))  # a link stays a link, to the new contents
    old = _replaceable(target)
    _sweep(target.parent)
    temporary = target.with_name(f".brick-tui-{os.getpid()}-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if old is not None:
                _copy_access(old, temporary)
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        patiently(lambda: temporary.replace(target))
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def keep_copy(path: Path) -> None:
    """Copy a damaged file to NAME.old before it is replaced, sparing any earlier such copy."""
    for number in count(1):
        copy = path.with_name(f"{path.name}.old{number if number > 1 else ''}")
        if not copy.exists():
            break
        if filecmp.cmp(path, copy, shallow=False):
            return
    try:
        shutil.copyfile(path, copy)
    except OSError:
        copy.unlink(missing_ok=True)
        raise


def _replaceable(target: Path) -> os.stat_result | None:
    """The status of the file to replace. A rename alone would replace anything, even a device."""
    try:
        status = target.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "It is a folder, a pipe or a device, not a file")
    if not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")
    return status


def _copy_access(old: os.stat_result, new: Path) -> None:
    # Some file systems have no owners or permissions, and only root may give a file away.
    with suppress(OSError):
        new.chmod(stat.S_IMODE(old.st_mode))
        if os.name == "posix":
            os.chown(new, old.st_uid, old.st_gid)


@lru_cache(maxsize=256)
def _sweep(folder: Path) -> None:
    """Remove what killed writers left in a folder. Once is enough for a process."""
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208 (a Path for each of many saves is slow)
            if found := _TEMPORARY.fullmatch(name):
                with suppress(OSError):
                    if _is_abandoned(folder / name, int(found[1])):
                        (folder / name).unlink()


def _is_abandoned(temporary: Path, writer: int) -> bool:
    if time.time() - temporary.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
        return True
    if os.name == "posix":  # elsewhere, signal 0 is not a harmless question
        try:
            os.kill(writer, 0)
        except ProcessLookupError:
            return True
    return False
