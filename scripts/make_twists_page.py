"""Write the tables of docs/reference/twists.md, and the sentences of the cookbook."""

import re
import tomllib
from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from brick_tui import load_ruleset, twists
from brick_tui.core.pictures import PICTURES
from brick_tui.core.rules import Rules
from brick_tui.core.text import capital, listing
from brick_tui.games import GAMES, phrasebook
from brick_tui.twists import TABLE, Card, Counter, Twist, Vocabulary, common_words
from brick_tui.twists.english import fill
from brick_tui.twists.words import English
from scripts.doc_tables import DOCS, as_table, with_table

COOKBOOK, REFERENCE = DOCS / "twists.md", DOCS / "reference" / "twists.md"
EXAMPLE = re.compile(r"```toml\n(.*?)```\n(?:>[^\n]*\n)+", re.DOTALL)
LIMITS = {
    "Twists": twists.MAX_TWISTS,
    "Cards": twists.MAX_CARDS,
    "Counters": twists.MAX_COUNTERS,
    "Conditions in a twist, and effects": twists.MAX_LINES,
    "Steps that all twists together could take for one move": twists.MAX_WORK,
}


def _table(headings: list[str], rows: Iterable[list[str]]) -> str:
    return as_table([headings, ["---"] * len(headings), *rows])


def _code(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _keys(model: type[BaseModel], but: Iterable[str] = ()) -> str:
    fields = (each for each in model.model_fields.items() if each[0] not in but)
    rows = ([f"`{field.alias or name}`", field.description or ""] for name, field in fields)
    return _table(["Key", "Holds"], rows)


def _where(words: Vocabulary, tag: str) -> str:
    moments = (each for each in words.moments if tag in each.has)
    return ", ".join(f"`{each.name}`" + " ban" * each.ban for each in moments) if tag else "all"


def _english(english: English, *parts: str) -> str:
    template = english if isinstance(english, str) else english(*parts)
    slots = {str(place): part for place, part in enumerate(parts)}
    return fill(template, parts[0] if parts else "", True, name="that kind", **slots)


def _words(words: Vocabulary) -> Iterator[str]:
    for heading, is_ban in (("`when`", False), ("`forbid`", True)):
        moments = (each for each in words.moments if each.ban == is_ban)
        rows = (
            [f"`{each.name}`", _code(n for n in ("them", "here") if n in each.has), each.help]
            for each in moments
        )
        yield _table([heading, "Has", "Is"], rows)
    rows = (
        [
            f"`{each.name}`",
            "" if each.of == TABLE else f"a {each.of}",
            _where(words, each.needs),
            _where(words, each.change_needs or each.needs) if each.set else "",
            each.help or capital(_english(each.english, f"the {each.of}")) + ".",
        ]
        for each in sorted((*words.readings, *common_words.READINGS), key=lambda each: each.of)
    )
    yield _table(["Reading", "Of", "At", "Can be changed at", "Is"], rows)
    verbs = (*words.verbs, *common_words.win_verbs(words))
    rows = ([f"`{each.name}`", _where(words, each.needs), each.help] for each in verbs)
    yield _table(["Verb", "At", "Does, where it can"], rows)


def reference() -> str:
    tables = {
        "twist": _keys(Twist),
        "counter": _keys(Counter),
        "card": _keys(Card, but=Twist.model_fields),
        "pictures": f"`picture` can be {listing((f'`{name}`' for name in PICTURES), 'or')}.\n",
        "limits": _table(["Limit", "Most"], ([k, f"{v:,}"] for k, v in LIMITS.items())),
        **{key: "\n".join(_words(game.words)) for key, game in GAMES.items()},
    }
    text = REFERENCE.read_text(encoding="utf-8")
    for mark, table in tables.items():
        text = with_table(text, mark, table)
    return text


def example_rules(example: re.Match[str]) -> Rules:
    is_warriors = "## Recipes for Warriors" in example.string[: example.start()]
    base = load_ruleset("warriors-quick" if is_warriors else "creep")
    return type(base).model_validate(base.model_dump(mode="json") | tomllib.loads(example[1]))


def cookbook() -> str:
    def with_sentences(example: re.Match[str]) -> str:
        chapters = phrasebook(example_rules(example)).chapters()
        said = (
            rule.text
            for title, rules in chapters
            for rule in rules
            if rule.keys and title != "Counters"
        )
        return f"```toml\n{example[1]}```\n" + ">\n".join(f"> {text}\n" for text in said)

    return EXAMPLE.sub(with_sentences, COOKBOOK.read_text(encoding="utf-8"))


if __name__ == "__main__":
    COOKBOOK.write_text(cookbook(), encoding="utf-8", newline="\n")
    REFERENCE.write_text(reference(), encoding="utf-8", newline="\n")
