"""What an adventure's file may say. It is data, and names no code."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from brick_tui.core.players import MAX_SEATS, BotLevel
from brick_tui.core.rules import Section
from brick_tui.core.text import clean

FORMAT = 1
MAX_STAGES = 100
MAX_GOALS = 2  # the first star is for winning
MAX_TIPS = 10

_ONE_LINE = BeforeValidator(lambda value: clean(value) if isinstance(value, str) else value)
Name = Annotated[str, Field(min_length=1, max_length=40), _ONE_LINE]
Tip = Annotated[str, Field(min_length=1, max_length=160), _ONE_LINE]
Story = Annotated[str, Field(max_length=400), _ONE_LINE]


class StageFile(Section):
    name: Name = Field(description="What the map calls it. Stars are kept under this name.")
    story: Story = Field("", description="A few lines to read before playing.")
    opponents: list[Name] = Field(
        min_length=1,
        max_length=MAX_SEATS - 1,
        description="Who takes the seats after the player's: rivals, or levels of bot.",
        examples=[["nib"]],
    )
    level: BotLevel | None = Field(None, description="How well they play, if not as usual.")
    first: int = Field(
        1, ge=1, le=MAX_SEATS, description="The seat that starts. The player's is 1."
    )
    goals: dict[str, Annotated[int, Field(ge=0, le=1000)]] = Field(
        default_factory=dict, description="What earns the second and third stars."
    )
    tips: list[Tip] = Field(
        default=[], max_length=MAX_TIPS, description="Advice at the table, one for each round."
    )
    rules: dict[str, Any] = Field(
        description="A house rule, with its own extends.", examples=[{"extends": "creep"}]
    )


class AdventureFile(Section):
    format: int = Field(FORMAT, ge=FORMAT, le=FORMAT, description="The version of this format.")
    name: Name = Field(description="The name shown above the map.", examples=["My quest"])
    description: Story = Field("", description="A line that says what it is about.")
    ending: Story = Field("", description="Told once the last stage is won.")
    stage: list[StageFile] = Field(
        min_length=1, max_length=MAX_STAGES, description="Each stage, in order."
    )
