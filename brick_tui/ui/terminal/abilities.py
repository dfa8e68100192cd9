"""What a terminal can show."""

import codecs
import locale
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass

_RICH_TERMINALS = ("256", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm")


@dataclass(frozen=True)
class Terminal:
    colours: int = 256
    """256, 16 or 0."""
    unicode: bool = True


def colours_of(variables: Mapping[str, str]) -> int:
    """How many colours to use, judging by a terminal's environment variables."""
    term = variables.get("TERM", "")
    if variables.get("NO_COLOR") or re.match(r"vt\d", term):
        return 0
    is_rich = variables.get("COLORTERM") in ("truecolor", "24bit") or "WT_SESSION" in variables
    return 256 if is_rich or any(name in term for name in _RICH_TERMINALS) else 16


def takes_utf8() -> bool:
    """Whether this process's own terminal does."""
    if codecs.lookup(sys.stdout.encoding).name != "utf-8":
        return False
    # In the C locale Python writes UTF-8 regardless, so the variables themselves are read.
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    coerced = sys.flags.utf8_mode and os.environ.get("LANG") in ("C", "POSIX")
    if named in ("C", "POSIX") or coerced:
        return False
    return "." not in named or "utf" in (named + locale.getencoding()).lower()
