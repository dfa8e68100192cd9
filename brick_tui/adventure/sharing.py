"""An adventure as one file that plays the same anywhere, and taking such a file in."""

from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

from brick_tui.adventure.file_format import AdventureFile
from brick_tui.adventure.library import BUNDLED, Adventures
from brick_tui.adventure.reading import read_adventure
from brick_tui.adventure.stages import Adventure
from brick_tui.core.errors import RulesetError
from brick_tui.core.text import clean, fold, quote
from brick_tui.rulesets import own_files
from brick_tui.rulesets.chain import MAX_BYTES, read_file
from brick_tui.rulesets.document import Document, read_document
from brick_tui.rulesets.lookup import SUFFIX, Folders, name_of, rulesets_in
from brick_tui.rulesets.sharing import portable, toml_text
from brick_tui.storage.home import Home

MAX_VISITOR_ADVENTURES = 10

_HEADING = """\
# An adventure for Brick TUI. To play it, choose Adventure in the menu, then Import, and paste
# all of this. Or save it as a file, and run: brick-tui adventure import FILE

"""


def export_text(home: Home, name: str) -> str:
    """The adventure of this name or path. Raises `RulesetError`."""
    adventures = Adventures(home)
    return _whole(read_file(Folders(home), adventures.find(name)), adventures.load(name))


def import_text(home: Home, text: str, name: str = "", path: Path | None = None) -> Path:
    """Keep an adventure that came from the file at `path`, or was pasted. Raises `RulesetError`.

    Without a `name` it gets a free one, unless the very same adventure is here already.
    """
    _check_size(text)
    document = read_document(clean(str(path)) if path else "The text", text)
    adventure = read_adventure(home, document, path, "", foreign=True)
    adventures = Adventures(home)
    if not name:
        for listed in adventures.listed():
            if listed.adventure and _unfiled(listed.adventure) == adventure:
                return listed.path
        like = name_of(path) if path else adventure.name
        name = own_files.name_like(like, adventures.files(), "adventure")
    own_files.check_plain_name(name)
    if fold(name) in adventures.files():
        raise RulesetError(f"The adventure {quote(name)} already exists. Choose another name.")
    if home.confined and len(rulesets_in(home.adventures)) >= MAX_VISITOR_ADVENTURES:
        raise RulesetError(
            f"You can keep {MAX_VISITOR_ADVENTURES} adventures here. Delete one to make room."
        )
    target = home.adventures / f"{normalize('NFC', name)}{SUFFIX}"
    own_files.write_new(home, target, _whole(document, adventure))
    return target


def is_own(home: Home, path: Path) -> bool:
    return path.parent == home.adventures and name_of(path) not in BUNDLED


def _whole(document: Document, adventure: Adventure) -> str:
    """The file, with each stage's rules spelt out so that they extend nothing."""
    data = AdventureFile.model_validate(document.data).model_dump(exclude_defaults=True)
    for written, stage in zip(data["stage"], adventure.stages, strict=True):
        written["rules"] = portable(stage.rules)
    text = _HEADING + toml_text(data)
    _check_size(text, "With its rules spelt out, this adventure")
    return text


def _check_size(text: str, subject: str = "This") -> None:
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise RulesetError(
            f"{subject} is longer than the limit of {MAX_BYTES:,} bytes. Split it in two."
        )


def _unfiled(adventure: Adventure) -> Adventure:
    stages = tuple(replace(stage, adventure="") for stage in adventure.stages)
    return replace(adventure, key="", stages=stages)
