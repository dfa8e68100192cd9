"""The shape of a rulebook, which each game writes from a ruleset's own values, and its text."""

import textwrap
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

CHANGED_MARK = "*"


class Rule(NamedTuple):
    text: str
    keys: tuple[str, ...] = ()
    """The dotted keys that the text depends on."""
    verbatim: bool = False
    """Keep the line breaks, as in a map."""

    def depends_on(self, keys: Collection[str]) -> bool:
        return any(key in keys for key in self.keys)


class Chapter(NamedTuple):
    title: str
    rules: list[Rule]


def faces_in_words(faces: Iterable[object]) -> str:
    return ", ".join(map(str, faces))


def as_text(chapters: Sequence[Chapter], width: int = 78, changed: Collection[str] = ()) -> str:
    """Wrapped lines, with a mark on each rule that depends on a `changed` key."""
    blocks = []
    for chapter in chapters:
        lines = [chapter.title.upper()]
        for rule in chapter.rules:
            mark = CHANGED_MARK if rule.depends_on(changed) else " " if rule.verbatim else "-"
            if rule.verbatim:
                lines += [f"{mark}   {line}" for line in rule.text.splitlines()]
            else:
                lines += textwrap.wrap(
                    rule.text,
                    width,
                    initial_indent=f"{mark} ",
                    subsequent_indent="  ",
                    break_on_hyphens=False,
                )
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)
