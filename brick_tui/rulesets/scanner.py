"""Splitting TOML into statements, for what a parser does not give: lines, comments and limits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

MAX_NESTING = 10
MAX_VALUES = 10_000
CURLY_QUOTES = "“”„‟‘’‚‛"

# A string that is never closed runs to the end of its line or file, so nothing is scanned twice.
_TOKEN = re.compile(
    r"""
      (?P<comment> \#[^\n]* )
    | (?P<string> "{3} (?:[^"\\]++|\\.?|"(?!""))*+ (?:"{3,5})?
                | '{3} (?:[^']++|'(?!''))*+ (?:'{3,5})?
                | " (?:[^"\\\n]++|\\[^\n])*+ "
                | ' [^'\n]*+ ' )
    | (?P<unclosed> ["'][^\n]* )
    | (?P<newline> \n\s* )
    | (?P<mark> [\[\]{},=.] )
    | (?P<word> [^\#"'\n\[\]{},=.]+ )
    """,
    re.VERBOSE | re.DOTALL,
)
_STRAIGHTENED = str.maketrans(CURLY_QUOTES, "\"\"\"\"''''")
_ODD_SPACE = re.compile(r"[^\S \t\n]")
_ODD_BREAK = "[\v\f\x85\u2028\u2029]"
# Old Macs end a line with CR. Word processors' breaks may also stand within a line of text.
_LINE_END = re.compile(rf"\r{{1,3}}\n|\r|{_ODD_BREAK}(?=[ \t]*+(?:[\[#]|[\w.-]++[ \t]*+=))")
# A joiner is part of the spelling in some scripts, but joins nothing between ASCII characters.
_INVISIBLE = re.compile(
    r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
    r"|(?<![^\0-\x7f])[\u200c\u200d]++(?![^\0-\x7f])"
)
_FENCE = re.compile(r"[ \t]*```\w*\s*")


class PastLimit(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Statement:
    """A `[heading]` or a `key = value`, with any comment after it."""

    line: int
    start: int
    end: int = 0
    equals: int = 0
    """Where its first `=` is, or 0."""


def straighten(text: str) -> tuple[str, list[int]]:
    """Undo what editors and chats do to TOML. Also gives the lines with curly quotes."""
    # DOS tools may end a file with Ctrl+Z.
    text = _unfenced(_LINE_END.sub("\n", _INVISIBLE.sub("", text)).rstrip("\x1a\0"))
    if text.isascii():
        return text, []
    pieces: list[str] = []
    lines: list[int] = []
    line = 1
    for token in _TOKEN.finditer(text):
        piece, is_bare = token.group(), token.lastgroup in ("word", "unclosed", "newline")
        if is_bare or piece.startswith(('"""', "'''")):
            piece = re.sub(_ODD_BREAK, "\n", piece)
        if is_bare:
            straight = piece.translate(_STRAIGHTENED)
            if straight != piece and line not in lines[-1:]:
                lines.append(line)
            piece = _ODD_SPACE.sub(" ", straight)
        pieces.append(piece)
        line += piece.count("\n")
    return "".join(pieces), lines


def _unfenced(text: str) -> str:
    """If the TOML is within a Markdown fence, all that is around it becomes comments."""
    before, fence, _ = text.partition("```")
    if not fence or '"""' in before or "'''" in before:
        return text
    lines = text.split("\n")
    fences = [at for at, line in enumerate(lines) if _FENCE.fullmatch(line)]
    if not fences or len(fences) > 2:
        return text  # of several blocks, there is no telling which is meant
    if len(fences) == 1:  # only one end of the fence was copied
        fences = [-1, *fences] if "=" in before else [*fences, len(lines)]
    inside = range(fences[0] + 1, fences[1])
    return "\n".join(
        line if at in inside else line and f"# {line}" for at, line in enumerate(lines)
    )


def comments(text: str) -> list[str]:
    return [token.group().strip() for token in _TOKEN.finditer(text) if token["comment"]]


def statements(text: str) -> list[Statement]:
    """Raises `PastLimit` for text that would be slow to parse."""
    found: list[Statement] = []
    current: Statement | None = None
    line, depth, dots, values = 1, 0, 0, 0
    previous = ""
    for token in _TOKEN.finditer(text):
        kind, piece = token.lastgroup, token.group()
        if kind == "newline":
            current, dots = current if depth else None, 0
        elif current or not (kind == "comment" or piece.isspace()):
            if current is None:
                found.append(current := Statement(line, token.start()))
                values += 1
            current.end = token.end()
            if kind == "mark":
                depth = max(0, depth + (piece in "[{") - (piece in "]}"))
                # A run of dots is no key, but perhaps a map that has lost its quotes.
                dots = dots + 1 if piece == "." != previous else 0
                values += piece in ",[{"
                if piece == "=" and not current.equals:
                    current.equals = token.start()
            if max(depth, dots) > MAX_NESTING:
                raise PastLimit(line, f"This is nested more than the limit of {MAX_NESTING} deep.")
            if values > MAX_VALUES:
                raise PastLimit(line, f"The file has more than the limit of {MAX_VALUES:,} values.")
        line, previous = line + piece.count("\n"), piece
    return found


def inner_statements(text: str, outer: Statement) -> Iterator[tuple[list[str | int], Statement]]:
    """Each `key = value` within the `{ }` of a valid value, and the way there.

    The way is the keys as they are written, and the index in each array.
    """
    steps: list[str | int] = []
    opened: list[Statement | None] = []
    line = outer.line
    for token in _TOKEN.finditer(text, outer.equals + 1, outer.end):
        piece, current = token.group(), opened[-1] if opened else None
        is_in_table = bool(steps) and isinstance(steps[-1], str)
        if current and piece in (",", "}"):
            current.end = token.start()
            yield list(steps), current
            opened[-1] = None
        if piece in ("{", "["):
            steps.append("" if piece == "{" else 0)
            opened.append(None)
        elif piece in ("}", "]"):
            del steps[-1], opened[-1]
        elif piece == "," and isinstance(steps[-1], int):
            steps[-1] += 1
        elif current and piece == "=":
            current.equals = token.start()
            steps[-1] = text[current.start : current.equals]
        elif (
            is_in_table and not current and token.lastgroup in ("word", "string") and piece.strip()
        ):
            opened[-1] = Statement(line, token.start())
        line += piece.count("\n")


def lines_before_item(array: str, index: int) -> int:
    """How many lines down a list of strings one of them begins."""
    starts = [token.start() for token in _TOKEN.finditer(array) if token["string"]]
    return array.count("\n", 0, starts[index]) if index < len(starts) else 0


def value_end(source: str) -> int:
    """Where a statement ends, without the comments after it."""
    tokens = (token for token in _TOKEN.finditer(source) if not token["comment"])
    return max(token.start() + len(token[0].rstrip()) for token in tokens if token[0].strip())
