"""Reading files within limits, and writing them so that a crash cannot cut them short."""

import errno
import filecmp
import json
import os
import re
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from itertools import count
from math import inf
from pathlib import Path
from typing import Any, TypeVar

from brick_tui.core.text import quote

MAX_DIGITS = 100

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SPARE_COMMA = re.compile(r",\s*[]}]")
_TEMPORARY = re.compile(r"\.brick-tui-(\d{1,9})-[0-9a-f]+\.tmp")
_ABANDONED_AFTER_SECONDS = 3600
_BUSY_WAITS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8) if os.name == "nt" else ()  # seconds

T = TypeVar("T")


class PastLimit(ValueError):
    """A file may be sound, but holds more than is read. The message is a clause."""


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses to replace or move a file while another program has it open, so retry."""
    for wait in _BUSY_WAITS:
        with suppress(PermissionError):
            return action()
        time.sleep(wait)
    return action()


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # `resolve` would raise on a loop of links


def read_text(path: Path, limit: int) -> str:
    """A file that people edit, of at most `limit` bytes. Raises `OSError` or `ValueError`."""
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
    from charset_normalizer import from_bytes  # the menu reads no such file

    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    # Its ranking puts Windows-1252 first for short UTF-8 with a rare sign, such as "™".
    utf_8 = (match for match in found if match.encoding == "utf_8" and b"\0" not in data)
    if (text := next(utf_8, found.best())) is None:
        raise ValueError("its text is cut short or damaged, so save it again as UTF-8")
    return str(text).lstrip("\ufeff")


def read_json(path: Path, limit: int) -> Any:
    """One of the program's own files. Raises `OSError` or `ValueError`: see `why`."""
    return parse_json(read_bytes(path, limit))


def parse_json(data: bytes) -> Any:
    """Raises `ValueError`, with a clause that says what is wrong."""
    try:
        return json.loads(data, object_pairs_hook=_table, parse_int=_number, parse_float=_number)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ValueError(f"line {line} is not {error.encoding.upper()} text") from None
    except json.JSONDecodeError as error:
        raise ValueError(_syntax_problem(error)) from None
    except RecursionError:
        raise PastLimit("it is nested too deeply, in brackets without end") from None


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:  # json would quietly keep the last
            raise ValueError(f"the key {quote(key)} is given twice")
        table[key] = value
    return table


def _number(word: str) -> float:
    if len(word) > MAX_DIGITS:
        raise PastLimit(f"it holds a number longer than the limit of {MAX_DIGITS} digits")
    digits = word.removesuffix(".0")  # some tools write 8 as 8.0
    return int(digits) if digits.lstrip("-").isdigit() else float(word)


def _syntax_problem(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "it is empty"
    rest = error.doc[error.pos :].strip()
    line = error.doc[error.pos - error.colno + 1 :][:1000].partition("\n")[0]
    if any(mark in line for mark in "“”‘’"):
        return f"line {error.lineno} has curly quotes, where JSON needs straight ones"
    if rest.startswith(("//", "/*", "#")):
        return f"line {error.lineno} has a comment, which JSON does not allow"
    if _SPARE_COMMA.search(error.doc, max(0, error.pos - 100), error.pos + 100):
        return f"a comma near line {error.lineno} has nothing after it"
    if not rest or (error.msg.startswith("Unterminated") and "\n" not in rest):
        return f"it is cut short at line {error.lineno}"
    return f"it is not JSON at line {error.lineno}, from {quote(rest, 20)}"


def conflict_copies(path: Path) -> list[Path]:
    """What sync tools leave beside a file that two computers changed, such as "NAME (1).json"."""
    copy = re.compile(
        rf"{re.escape(path.stem)}[ ._(-].*{re.escape(path.suffix)}"
        rf"|{re.escape(path.name)}\.+conflict\d*",
        re.IGNORECASE,
    )
    with suppress(OSError):
        return sorted(other for other in path.parent.iterdir() if copy.fullmatch(other.name))
    return []


def why(error: OSError | ValueError) -> str:
    """The cause of a failed read or write, as a clause that names no path."""
    if not isinstance(error, OSError):
        return str(error)
    cause = error.strerror or "the system refused"
    return cause[0].lower() + cause[1:]


def write_text(path: Path, text: str, *, mode: int | None = None) -> None:
    """Replace the file in one step. Raises `OSError`, leaving the old file as it was."""
    write_bytes(path, text.encode(errors="replace"), mode=mode)


def write_bytes(path: Path, data: bytes, *, sync: bool = True, mode: int | None = None) -> None:
    """As `write_text`. Without `sync` it is safe from a kill, but not from a power cut.

    Without a `mode`, an old file's permissions are kept.
    """
    target = real(path)  # a link stays a link, to the new contents
    old = _replaceable(target)
    _sweep(target.parent)
    temporary = target.with_name(f".brick-tui-{os.getpid()}-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb", opener=partial(os.open, mode=mode or 0o666)) as file:
            if old is not None and mode is None:
                _copy_access(old, temporary)
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        move(temporary, target, sync=sync)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def move(source: Path, target: Path, *, sync: bool = True) -> None:
    """Rename a file. A power cut can undo that until its folder has been synced."""
    patiently(lambda: source.replace(target))
    for folder in {source.parent, target.parent} if sync else ():
        with suppress(OSError):  # Windows and some network drives cannot
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)


def keep_copy(path: Path) -> None:
    """Copy a damaged file to NAME.old before it is replaced, sparing any earlier such copy."""
    for number in count(1):
        copy = path.with_name(f"{path.name}.old{number if number > 1 else ''}")
        if not copy.exists():
            break
        if filecmp.cmp(path, copy, shallow=False):
            return
    write_bytes(copy, path.read_bytes())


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
