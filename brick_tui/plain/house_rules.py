"""Bringing a house rule in by pasting it, and keeping a table's rules as one's own."""

from functools import partial

from brick_tui.core.background import in_thread
from brick_tui.core.errors import RulesetError
from brick_tui.core.notation import MAX_MOVE_LENGTH
from brick_tui.core.rules import Rules
from brick_tui.core.text import clean
from brick_tui.plain.console import Console
from brick_tui.rulesets import sharing
from brick_tui.rulesets.chain import MAX_BYTES
from brick_tui.rulesets.lookup import name_of
from brick_tui.storage.home import Home

LAST_LINE = "end"


async def paste_rules(home: Home, console: Console, name: str = "") -> str:
    """The name that it is kept under. All of a bad one is read, lest it be taken for commands."""
    console.write_line(f'Paste the house rule, and then type "{LAST_LINE}" on a line of its own.')
    lines, size = [], 0
    while (line := await console.read_line()) is not None and line.strip().lower() != LAST_LINE:
        if size <= MAX_BYTES:  # what is past the limit is only counted
            lines.append(line)
        size += len(line) + 1
    text = "".join(f"{line}\n" for line in lines)
    sharing.check_length(text)
    if not text.strip():
        raise RulesetError("Nothing was pasted.")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_MOVE_LENGTH:
            raise RulesetError(f"Line {number} is longer than {MAX_MOVE_LENGTH:,} characters.")
    return clean(name_of(await in_thread(partial(sharing.import_text, home, text, name))))


async def keep_rules(home: Home, rules: Rules, name: str = "") -> str:
    path = await in_thread(partial(sharing.keep, home, rules, name))
    return f'These rules are now your house rule "{clean(name_of(path))}".'
