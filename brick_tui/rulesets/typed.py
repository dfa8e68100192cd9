"""Values as people type them after `--set` or in the editor, where quotes are a nuisance."""

import re
from collections.abc import Iterable

from brick_tui.core.errors import RulesetError
from brick_tui.core.rule_settings import LABEL_KEYS
from brick_tui.core.text import quote
from brick_tui.rulesets.document import read_document


def read_settings(texts: Iterable[str]) -> dict[str, object]:
    """The values of `--set KEY=VALUE` flags. Raises `RulesetError`."""
    settings = {}
    for text in texts:
        key, equals, typed = (part.strip() for part in text.partition("="))
        if not (key and equals):
            raise RulesetError(f"{quote(text)} is not KEY=VALUE. Write it like setup.blocks=12.")
        value = read_faces(typed) if key.endswith("_faces") else read_value(typed)
        settings[key] = typed if key in LABEL_KEYS and not isinstance(value, str) else value
    return settings


def read_value(typed: str) -> object:
    """A TOML value, or failing that the text itself."""
    if typed.lower() in ("true", "false"):
        return typed.lower() == "true"
    document = read_document("", f"value = {typed}")
    is_one_value = not document.mistakes and list(document.data) == ["value"]
    return document.data["value"] if is_one_value else typed


def read_faces(typed: str) -> list[object]:
    """Faces with or without brackets, commas and quotes, which a shell would strip."""
    words = re.findall(r"[^\s,]+", typed.strip().removeprefix("[").removesuffix("]"))
    return [int(word) if re.fullmatch(r"-?\d{1,20}", word) else word.strip("\"'") for word in words]
