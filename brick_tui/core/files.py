"""Reading text however an editor saved it, and writing it so that a crash cannot cut it short."""

import codecs
import os
import tempfile
from pathlib import Path


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes. Raises `OSError` or `ValueError`."""
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise ValueError(f"it is larger than the limit of {limit:,} bytes")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step. Raises `OSError`, leaving the old file as it was."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".tmp")
    temporary = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except BaseException:
        temporary.unlink(missing_ok=True)
        raise
