"""What an adventure's file may say. It is data, and names no code."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from brick_tui.core.players import MAX_SEATS, BotLevel
from brick_tui.core.rules import Section
from brick_tui.core.text import clean

FORMAT = 1
MAX_STAGES = 100
MAX_GOALS = 2  # the first star is for winning
MAX_TIPS = 10
MAX_PEOPLE = 2

Scenery = Literal[
    "village", "meadow", "forest", "beach", "desert", "cave", "swamp", "snow", "volcano", "castle"
]
SCENERIES = get_args(Scenery)

_ONE_LINE = BeforeValidator(lambda value: clean(value) if isinstance(value, str) else value)
Name = Annotated[str, Field(min_length=1, max_length=40), _ONE_LINE]
Tip = Annotated[str, Field(min_length=1, max_length=160), _ONE_LINE]
Story = Annotated[str, Field(max_length=400), _ONE_LINE]
Number = Annotated[int, Field(ge=0, le=1000)]


def _goal(written: object) -> object:
    return written if isinstance(written, dict) else {"number": written}


def _rules(written: object) -> object:
    return {"extends": written} if isinstance(written, str) else written


class GoalFile(Section):
    number: Number = Field(description="How many it takes.", examples=[3])
    at_most: bool | None = Field(None, description="Whether that is the most, not the least.")
    say: Name | None = Field(None, description="The goal in your own words.")


class HeadStartFile(Section):
    say: Name = Field(description="The help in words.", examples=["an extra pie"])
    set: dict[str, Any] = Field(description="The settings that it changes.")


class BossFile(Section):
    counter: Name = Field(description="The counter on the table that holds its health.")
    look: Name = Field(description="How it is drawn, as for a rank.", examples=["giant"])


class StageFile(Section):
    name: Name = Field(description="What the map calls it. Stars are kept under this name.")
    story: Story = Field("", description="A few lines to read before playing.")
    scenery: Scenery | None = Field(None, description="Where it is, if not where the last was.")
    opponents: list[Name] = Field(
        default=[],
        max_length=MAX_SEATS - 1,
        description="Who takes the seats after the people's: rivals, or levels of bot.",
        examples=[["nib"]],
    )
    level: BotLevel | None = Field(None, description="How well they play, if not as usual.")
    first: int = Field(
        1, ge=1, le=MAX_SEATS, description="The seat that starts. The player's is 1."
    )
    goals: dict[str, Annotated[GoalFile, BeforeValidator(_goal)]] = Field(
        default_factory=dict, description="What earns the second and third stars."
    )
    tips: list[Tip] = Field(
        default=[], max_length=MAX_TIPS, description="Advice at the table, one for each round."
    )
    head_start: HeadStartFile | None = Field(None, description="Help after three losses.")
    boss: BossFile | None = Field(None, description="A foe whom everyone fights together.")
    rules: Annotated[dict[str, Any], BeforeValidator(_rules)] = Field(
        description="A ruleset's name, or a house rule with its own extends.",
        examples=[{"extends": "creep"}],
    )


class AdventureFile(Section):
    format: int = Field(FORMAT, ge=FORMAT, le=FORMAT, description="The version of this format.")
    name: Name = Field(description="The name shown above the map.", examples=["My quest"])
    description: Story = Field("", description="A line that says what it is about.")
    ending: Story = Field("", description="Told once the last stage is won.")
    people: int = Field(1, ge=1, le=MAX_PEOPLE, description="How many play it together.")
    stage: list[StageFile] = Field(
        min_length=1, max_length=MAX_STAGES, description="Each stage, in order."
    )
