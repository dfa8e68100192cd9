"""All that is taken from textual-serve: its terminal. Look here before allowing a newer release."""

import re
from importlib.resources import files

_STATIC = files("textual_serve") / "static"
_WHERE_IT_STARTS = re.compile(rb"window\.onload=(?=.{0,400}?new (\w+)\(\w+,\{ping:)")


def terminal_styles() -> bytes:
    return (_STATIC / "css" / "xterm.css").read_bytes()


def terminal_script() -> bytes:
    """The script keeps its class to itself, but the page must resize and reconnect it."""
    script = (_STATIC / "js" / "textual.js").read_bytes()
    return _WHERE_IT_STARTS.sub(rb"window.TextualTerminal=\1,window.onload=", script)
