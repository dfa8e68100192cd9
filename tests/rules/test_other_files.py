"""Any TOML file with a pydantic model gets the same messages, and may hold house rules."""

from textwrap import dedent
from typing import Any, Literal

import pytest
from pydantic import Field

from brick_tui.core.rules import Section
from brick_tui.rulesets import Rulesets
from brick_tui.rulesets.document import read_document
from brick_tui.rulesets.validation import validate


class Stage(Section):
    title: str = Field(min_length=1, max_length=20)
    level: Literal["easy", "hard"] = "easy"
    stars: list[int] = Field(default=[], max_length=3)
    share: float | None = Field(default=None, ge=0, le=1)
    rules: dict[str, Any] = Field(default_factory=dict)


class Story(Section):
    name: str
    stage: list[Stage] = Field(min_length=1)


def document(text):
    return read_document("story.toml", dedent(text).lstrip("\n"))


def test_each_table_of_an_array_has_its_own_lines():
    story, problems = validate(
        Story,
        document("""
            name = "Quest"
            [[stage]]
            title = "One"
            stars = [1, "two"]
            [[stage]]
            titel = "Two"
            level = "hrad"
            [[stage]]
            share = 2
            [[stage]]
            title = Four
        """),
    )
    assert story is None
    assert [(each.line, each.key) for each in problems] == [
        (4, "stage.1.stars"),
        (6, "stage.2.titel"),
        (7, "stage.2.level"),
        (8, "stage.3.title"),
        (9, "stage.3.share"),
        (11, "stage.4.title"),
    ]
    words = ["cannot be in", "stage.2.title?", '"hard"?', "missing", "from 0 to 1", "needs quotes"]
    assert all(word in each.message for word, each in zip(words, problems, strict=True))


def test_a_single_heading_for_an_array_is_explained():
    [problem] = validate(Story, document('name = "Quest"\n[stage]\ntitle = "One"'))[1]
    assert problem.line == 2 and "[[stage]]" in problem.message


@pytest.mark.parametrize(
    "text",
    [
        """
        name = "Quest"
        [[stage]]
        title = "One"
        rules = { extends = "creep", setup.blocks = 3 }
        [[stage]]
        title = "Two"
        [stage.rules]
        extends = "warriors"
        [stage.rules.setup]
        tokens = 9
        """,
        """
        name = "Quest"
        stage = [
          { title = "One", rules = { extends = "creep", setup.blocks = 3 } },
          {
            title = "Two",
            rules = {
              extends = "warriors",
              setup = {
                # too many
                tokens = 9,
              },
            },
          },
        ]
        """,
    ],
)
def test_a_house_rule_within_a_file_is_checked_in_place(home, text):
    whole, path = document(text), home.root / "story.toml"
    assert validate(Story, whole)[0]
    first, second = (Rulesets(home).embedded(whole.part("stage", n, "rules"), path) for n in (0, 1))
    assert first.rules().setup.blocks == 3
    [problem] = second.check()[1]
    assert str(problem).startswith("story.toml, line 10: stage.2.rules.setup.tokens: ")
