"""A ruleset as one file that plays the same anywhere, and taking such a file in.

It states every value and extends nothing, so no file at the other end can change its meaning.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from brick_tui.core import files
from brick_tui.core.errors import RulesetError
from brick_tui.core.rules import Rules
from brick_tui.core.text import clean
from brick_tui.rulesets import own_files
from brick_tui.rulesets.chain import MAX_BYTES
from brick_tui.rulesets.document import read_document
from brick_tui.rulesets.library import Rulesets
from brick_tui.rulesets.lookup import name_of
from brick_tui.rulesets.writing import toml_text as toml_text
from brick_tui.storage.home import Home

_HEADING = """\
# Rules for Brick TUI. In its menu choose Rules, then Import, and paste
# all of this. Or save it as a file, and run: brick-tui rules import FILE

"""
_ENDING = "# The end of these rules."


def portable(rules: Rules) -> dict[str, Any]:
    """All that makes these rules, as a file would state it."""
    lean = rules.model_dump(mode="json", exclude_defaults=True)
    lean = {name: value for name, value in lean.items() if value != {}}
    with suppress(ValidationError):
        if type(rules).model_validate(lean) == rules:  # some defaults go by an entry's name
            return lean
    return rules.model_dump(mode="json", exclude_none=True)


def export_text(rules: Rules) -> str:
    return f"{_HEADING}{_text_of(rules)}\n{_ENDING}\n"


def _text_of(rules: Rules) -> str:
    check_length(text := toml_text(portable(rules)))  # or it could not be read again
    return text


def keep(home: Home, rules: Rules, name: str = "", like: str = "") -> Path:
    """Write the rules as a new house rule, unless the very same are one already.

    Without a `name`, it gets a free one that is `like` that, or like the rules' own.
    """
    if not name:
        for entry in Rulesets(home).listed():
            if entry.rules == rules and not entry.bundled:
                return entry.path
        name = own_files.free_name(home, like or rules.name)
    return own_files.create(home, name, _text_of(rules))


def import_text(home: Home, text: str, name: str = "", path: Path | None = None) -> Path:
    """Keep the ruleset in some text, which came from the file at `path` or was pasted."""
    check_length(text)
    if _HEADING.partition("\n")[0] in text and _ENDING not in text:
        raise RulesetError(f'These rules are cut short. Their last line should be "{_ENDING}"')
    document = read_document(clean(str(path)) if path else "The text", text)
    if "stage" in document.data:
        raise RulesetError(
            'This is an adventure. Import it under Adventure, or with "brick-tui adventure import".'
        )
    rules = Rulesets(home).embedded(document, path, foreign=True).rules()
    return keep(home, rules, name, name_of(path) if path else "")


def check_length(text: str) -> None:
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise RulesetError(f"This is longer than the limit of {MAX_BYTES:,} bytes.")


def read_incoming(source: str) -> tuple[str, Path | None]:
    """The text of a file, and its path. "-" is standard input."""
    path = None if source == "-" else Path(os.path.expanduser(source))  # noqa: PTH111 (never raises)
    try:
        if path:
            return files.read_text(path, MAX_BYTES), path
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        if len(data) > MAX_BYTES:
            raise ValueError(f"it is larger than the limit of {MAX_BYTES:,} bytes")
        return files.decode(data), None
    except (OSError, ValueError) as error:
        what = clean(source) if path else "The input"
        raise RulesetError(f"{what} cannot be read: {files.why(error)}.") from None


def deliver(text: str, target: str | None) -> str:
    """Write to a file and say so, or to standard output as UTF-8 whatever the console's code."""
    if target in (None, "-"):
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode(errors="replace"))
        return ""
    path = Path(os.path.expanduser(str(target)))  # noqa: PTH111 (never raises)
    try:
        files.write_text(path, text)
    except (OSError, ValueError) as error:
        raise RulesetError(f"{clean(str(path))} cannot be written: {files.why(error)}.") from None
    return f"Wrote {clean(str(path.absolute()))}"
