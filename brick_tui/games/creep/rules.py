"""The settings of a Creep & Grief ruleset."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field, StrictInt, field_validator

from brick_tui.core.rules import Problem, Rules, Section, faces_field
from brick_tui.games.creep.board import Board

CREEPER_FACE = "C"
MAX_STEPS = 50
MAX_BLOCKS = 1000


class BoardSection(Section):
    map: str = Field(description="The board, one line a row.")

    @field_validator("map")
    @classmethod
    def _tidy(cls, drawing: str) -> str:
        return "".join(f"{row}\n" for row in drawing.split())


class DiceSection(Section):
    action_count: int = Field(ge=1, le=12, description="Action dice rolled each turn.")
    action_faces: tuple[Literal["C"] | Annotated[StrictInt, Field(ge=1, le=MAX_STEPS)], ...] = (
        faces_field('The faces of an action die: steps, or "C" for the creeper face.')
    )
    damage_faces: tuple[Annotated[StrictInt, Field(ge=0, le=MAX_BLOCKS)], ...] = faces_field(
        "The faces of the damage die: blocks destroyed."
    )


class SetupSection(Section):
    blocks: int = Field(ge=1, le=MAX_BLOCKS, description="Blocks in each house at the start.")
    creepers: int = Field(ge=1, le=200, description="Creepers in all, on the board and the pile.")


class PlaySection(Section):
    end: Literal["last-standing", "rounds"] = Field(description="How the game ends.")
    rounds: int = Field(ge=1, le=1000, description='Rounds to play, when end is "rounds".')
    movement: Literal["free", "no-u-turn", "straight"] = Field(description="How a path may turn.")
    must_use_all_steps: bool = Field(description="A walk takes exactly the die's steps.")
    blockless_keep_playing: bool = Field(description="Players without blocks go on as griefers.")
    leftover_steps_add_damage: bool = Field(description="An attack's spare steps add damage.")


class HeadStartSection(Section):
    seat: int = Field(
        default=1, ge=1, le=4, description="The player with a head start, counted from 1."
    )
    blocks: int = Field(default=0, ge=0, le=MAX_BLOCKS, description="That player's extra blocks.")


class CreepRules(Rules):
    game: Literal["creep"]
    board: BoardSection
    dice: DiceSection
    setup: SetupSection
    rules: PlaySection
    head_start: HeadStartSection = HeadStartSection()

    @property
    def seats(self) -> range:
        fewest = max(2, self.head_start.seat if self.head_start.blocks else 0)
        return range(fewest, len(Board(self.board.map).houses) + 1)

    def problems(self) -> Iterator[Problem]:
        if Board(self.board.map).starting.bit_count() > self.setup.creepers:
            yield Problem("setup.creepers", "The map starts with more creepers than this.")
