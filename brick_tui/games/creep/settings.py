"""The settings of a Creep & Grief ruleset."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StrictInt, field_validator

from brick_tui.core.rules import Problem, Rules, Section, faces_field
from brick_tui.games.creep import checks
from brick_tui.games.creep.board import HOUSE_LETTERS, MAX_SIDE
from brick_tui.games.creep.map_checks import LEGEND, SYMBOLS, tidy_map

CREEPER_FACE = "C"
MAX_STEPS = 50
MAX_BLOCKS = checks.MAX_BLOCKS


class BoardSection(Section):
    map: Annotated[str, AfterValidator(tidy_map)] = Field(
        description=f"The board, one line a row, up to {MAX_SIDE} by {MAX_SIDE}: {LEGEND}.",
        examples=["A.S.B\n"],
        json_schema_extra={"x-symbols": {**SYMBOLS}},
    )


class DiceSection(Section):
    action_count: int = Field(ge=1, le=12, description="Action dice rolled each turn.")
    action_faces: tuple[Literal["C"] | Annotated[StrictInt, Field(ge=1, le=MAX_STEPS)], ...] = (
        faces_field(
            'The faces of an action die: steps, or "C" for the creeper face.', ("C", 1, 2, 3)
        )
    )
    damage_faces: tuple[Annotated[StrictInt, Field(ge=0, le=MAX_BLOCKS)], ...] = faces_field(
        "The faces of the damage die: blocks destroyed. 0 is a blank."
    )

    @field_validator("action_faces", mode="before")
    @classmethod
    def _capitalise(cls, faces: object) -> object:
        if not isinstance(faces, list | tuple):
            return faces
        return [CREEPER_FACE if face == CREEPER_FACE.lower() else face for face in faces]


class SetupSection(Section):
    blocks: int = Field(ge=1, le=MAX_BLOCKS, description="Blocks in each house at the start.")
    creepers: int = Field(ge=1, le=200, description="Creepers in all, on the board and the pile.")


class PlaySection(Section):
    end: Literal["last-standing", "rounds"] = Field(
        description="Play until one house is left, or count blocks after some rounds."
    )
    rounds: int = Field(ge=1, le=1000, description='Rounds to play, when end is "rounds".')
    movement: Literal["free", "no-u-turn", "straight"] = Field(
        description="A creeper may turn freely, never step straight back, or never turn."
    )
    must_use_all_steps: bool = Field(
        description="A walk takes exactly the die's steps. If false, it may stop early."
    )
    blockless_keep_playing: bool = Field(
        description='Players without blocks go on as griefers, when end is "last-standing".'
    )
    leftover_steps_add_damage: bool = Field(
        description="Steps left over after an attack add to its damage."
    )


class HeadStartSection(Section):
    seat: int = Field(
        default=1, ge=1, le=4, description="The player with a head start, counted from 1."
    )
    blocks: int = Field(default=0, ge=0, le=MAX_BLOCKS, description="That player's extra blocks.")


class CreepRules(Rules):
    game: Literal["creep"] = Field(description="The game that these rules are for.")
    board: BoardSection
    dice: DiceSection
    setup: SetupSection
    rules: PlaySection
    head_start: HeadStartSection = HeadStartSection()

    @property
    def seats(self) -> range:
        fewest = max(2, self.head_start.seat if self.head_start.blocks else 0)
        return range(fewest, sum(letter in self.board.map for letter in HOUSE_LETTERS) + 1)

    def problems(self) -> Iterator[Problem]:
        return checks.problems(self)

    def warnings(self) -> Iterator[Problem]:
        return checks.warnings(self)
