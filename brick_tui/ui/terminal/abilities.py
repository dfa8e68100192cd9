"""What a terminal can show."""

import codecs
import locale
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

_RICH_TERMINALS = ("256", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm")


@dataclass(frozen=True)
class Terminal:
    colours: int = 256
    """256, 16 or 0."""
    unicode: bool = True
    console: bool = False
    """Whether it is the Linux console, with its few characters and eight backgrounds."""


def terminal_of(variables: Mapping[str, str], unicode: bool) -> Terminal:
    """Judging by its environment variables."""
    term = variables.get("TERM", "")
    console = re.search(r"^linux|\.linux", term) is not None
    if variables.get("NO_COLOR") or re.match(r"vt\d", term):
        return Terminal(0, unicode, console)
    is_rich = variables.get("COLORTERM") in ("truecolor", "24bit") or "WT_SESSION" in variables
    is_rich = is_rich or any(name in term for name in _RICH_TERMINALS)
    return Terminal(256 if is_rich and not console else 16, unicode, console)


def takes_utf8() -> bool:
    """Whether this process's own terminal does."""
    if codecs.lookup(sys.stdout.encoding).name != "utf-8":
        return False
    # Python may write UTF-8 whatever the locale, so the variables themselves are read.
    variables = {**os.environ, "LC_CTYPE": _ctype_as_given()}
    named = next(filter(None, map(variables.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    if named in ("C", "POSIX"):
        return False
    return "." not in named or "utf" in (named + locale.getencoding()).lower()


def _ctype_as_given() -> str:
    """Started in the C locale, Python sets LC_CTYPE to a UTF-8 one."""
    now = os.environ.get("LC_CTYPE", "")
    if now not in ("C.UTF-8", "C.utf8"):
        return now
    try:
        given = re.search(rb"(?:^|\0)LC_CTYPE=([^\0]*)", Path("/proc/self/environ").read_bytes())
    except OSError:
        return ""
    return os.fsdecode(given[1]) if given else ""
