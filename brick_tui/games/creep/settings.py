"""The settings of a Creep & Grief ruleset."""

from string import ascii_letters, digits, punctuation
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StrictInt, model_validator

from brick_tui.core.named import Named, is_letter
from brick_tui.core.rules import (
    Follower,
    Section,
    action_field,
    faces_field,
    follow,
    follows,
    list_field,
    named_field,
    optional_faces_field,
)
from brick_tui.core.text import count
from brick_tui.games.creep.board import (
    GROUND,
    HOUSE_LETTERS,
    MAX_SIDE,
    SPAWN,
    SPAWN_WITH_CREEPER,
    SPAWNER,
    WALL,
)
from brick_tui.twists.tables import Picture, TwistRules, picture_field

CREEPER_FACE = "C"
MAX_STEPS = 50
MAX_DICE = 12
MAX_SQUARE_NAME = 30
MAX_SEATS = len(HOUSE_LETTERS)
MAX_BLOCKS = 1000

SYMBOLS = {
    GROUND: "ground",
    WALL: "wall",
    SPAWNER: "spawner",
    SPAWN: "spawn square",
    SPAWN_WITH_CREEPER: "spawn square with a creeper",
    **{letter: f"house {letter}" for letter in HOUSE_LETTERS},
}
FREE_SYMBOLS = "".join(
    each
    for each in dict.fromkeys(f"~@!$^*%&+=?{punctuation}{digits}{ascii_letters}")
    if each not in SYMBOLS
)
LEGEND = ", ".join(
    [f"{symbol} {name}" for symbol, name in SYMBOLS.items() if symbol not in HOUSE_LETTERS]
    + [f"{HOUSE_LETTERS[0]} to {HOUSE_LETTERS[-1]} houses"]
)

Effect = Literal["sink", "portal", "charge", "treasure", "wall", "none"]
Colour = Literal[
    "red", "orange", "yellow", "gold", "lime", "green", "teal", "cyan", "blue", "purple",
    "violet", "magenta", "pink", "brown", "white", "silver", "grey", "gray", "black",
]  # fmt: skip
USUAL_COLOURS: dict[Effect, Colour] = {
    "sink": "orange",
    "portal": "purple",
    "charge": "cyan",
    "treasure": "gold",
    "wall": "grey",
    "none": "pink",
}

ActionFace = Annotated[
    Literal["C"] | Annotated[StrictInt, Field(ge=1, le=MAX_STEPS)],
    BeforeValidator(lambda face: CREEPER_FACE if face == CREEPER_FACE.lower() else face),
]
Blocks = Annotated[StrictInt, Field(ge=0, le=MAX_BLOCKS)]
DiceCount = Annotated[StrictInt, Field(ge=1, le=MAX_DICE)]
Seat = Annotated[StrictInt, Field(ge=1, le=MAX_SEATS)]
Team = Annotated[tuple[Seat, ...], Field(strict=False, min_length=1, max_length=MAX_SEATS)]
SeatName = Annotated[str, Field(pattern=f"^[1-{MAX_SEATS}]$")]


def _square_name(name: str) -> str:
    is_plain = name == name.strip() and all(is_letter(each) or each in " -_'’!?&" for each in name)
    if not is_plain or not 0 < len(name) <= MAX_SQUARE_NAME:
        raise ValueError
    return name


SquareName = Annotated[str, AfterValidator(_square_name)]


def _tidy_map(drawing: str) -> str:
    """The map without indents, trailing spaces or blank lines."""
    rows = [row for line in drawing.split("\n") if (row := line.strip().replace("\t", ""))]
    if not rows:
        raise ValueError(f"The map is empty. Draw one line for each row, with {LEGEND}.")
    if max(width := max(map(len, rows)), len(rows)) > MAX_SIDE:
        raise ValueError(
            f"The map is {count(width, 'square')} wide and {len(rows)} high. "
            f"The most is {MAX_SIDE} by {MAX_SIDE}."
        )
    return "".join(f"{row}\n" for row in rows)


class BoardSection(Section):
    map: Annotated[str, AfterValidator(_tidy_map)] = Field(
        description=f"The board, one line a row, up to {MAX_SIDE} by {MAX_SIDE}: {LEGEND}.",
        examples=["A.S.B\n"],
        json_schema_extra={"x-symbols": [[symbol, name] for symbol, name in SYMBOLS.items()]},
    )


class Square(Section):
    symbol: str = Field(
        pattern="^[{}]$".format("".join(f"\\x{ord(symbol):x}" for symbol in FREE_SYMBOLS)),
        description="What stands for this square on the map.",
        examples=list(FREE_SYMBOLS),
        json_schema_extra={
            "x-allowed": f"one ASCII character, but no space nor any of {''.join(SYMBOLS)}",
            "x-drawn-on": "board.map",
            "x-cosmetic": True,
        },
    )
    effect: Effect = Field(
        default="none",
        description="What it does to a creeper whose walk ends there: a sink takes it, a portal "
        "sends it to the other portal, a charge adds to its damage, and a treasure gives blocks. "
        "A wall blocks the way. With none, only twists give it a meaning.",
    )
    amount: int = Field(
        default=1, ge=1, le=MAX_BLOCKS, description="A charge's damage, or a treasure's blocks."
    )
    colour: Colour = Field(
        default="orange",
        description="Its colour in the picture. Left out, it goes by the effect.",
        json_schema_extra={"x-cosmetic": True},
    )
    picture: Picture = picture_field()

    @model_validator(mode="before")
    @classmethod
    def _coloured_by_effect(cls, stated: Any) -> Any:
        if isinstance(stated, dict) and (effect := stated.get("effect", "none")) in get_args(
            Effect
        ):
            return {"colour": USUAL_COLOURS[effect], **stated}
        return stated


def _not_one(dice: int) -> int:
    if dice == 1:
        raise ValueError("One die always matches itself. Use 2 or more, or 0 for no extra turns.")
    return dice


class DiceSection(Section):
    action_count: DiceCount = Field(description="Action dice rolled each turn.")
    action_faces: tuple[ActionFace, ...] = faces_field(
        'The faces of an action die: steps, or "C" for the creeper face.', ("C", 1, 2, 3)
    )
    damage_faces: tuple[Blocks, ...] = faces_field(
        "The faces of the damage die: blocks destroyed. 0 is a blank."
    )
    defence_faces: tuple[Blocks, ...] = optional_faces_field(
        "The faces of a die that the victim rolls, and takes off the damage.", (0, 0, 1, 2)
    )
    opening_counts: tuple[DiceCount, ...] = list_field(
        "Action dice in round 1, for each place in the turn order.", (2, 3), MAX_SEATS, default=()
    )
    again_on_matching: Annotated[int, AfterValidator(_not_one)] = Field(
        default=0,
        ge=0,
        le=MAX_DICE,
        description="So many equal action dice, from 2 up, earn another turn. 0 is off.",
        examples=[3],
        json_schema_extra={"not": {"const": 1}},
    )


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
    diagonals: bool = Field(default=False, description="A step may go in any of eight directions.")
    jump: bool = Field(default=False, description="Creepers do not block a path.")
    exact_attack: bool = Field(
        default=False, description="The step into a house must be the die's last."
    )
    steal: bool = Field(
        default=True,
        description="An attacker takes the blocks destroyed. If false, they leave the game.",
    )
    target_blocks: int = Field(
        default=0,
        ge=0,
        le=100 * MAX_BLOCKS,
        description="A player or team wins at once with this many blocks. 0 is off.",
    )
    teams: tuple[Team, ...] = list_field(
        "Players who win together, by seat. Every seat is named once.",
        ([1, 3], [2, 4]),
        MAX_SEATS,
        default=(),
        json_schema_extra={
            "x-allowed": f"a list of teams, each a list of seats from 1 to {MAX_SEATS}"
        },
    )


class RerollAction(Section):
    per_turn: int = Field(
        default=0, ge=0, le=20, description="Times a turn that one unspent die may be thrown again."
    )


class RepairAction(Section):
    faces: tuple[ActionFace, ...] = optional_faces_field(
        "The action faces that can be spent on repairing one's own house.", (1,)
    )
    blocks: int = Field(default=1, ge=1, le=MAX_BLOCKS, description="Blocks that a repair adds.")


class ActionsSection(Section):
    reroll: RerollAction = action_field(RerollAction, "Throw an unspent die again.", per_turn=1)
    repair: RepairAction = action_field(
        RepairAction, "Spend a die to mend your own house.", faces=[1]
    )


class SeatSetup(Follower):
    blocks: int = Field(
        default=1,
        ge=1,
        le=MAX_BLOCKS,
        description="Blocks in this seat's house at the start.",
        json_schema_extra=follows("setup.blocks"),
    )


class HeadStartSection(Section):
    seat: Seat = Field(default=1, description="The player with a head start, counted from 1.")
    blocks: Blocks = Field(default=0, description="That player's extra blocks.")


class CreepRules(TwistRules):
    game: Literal["creep"] = Field(description="The game that these rules are for.")
    board: BoardSection
    squares: Named[SquareName, Square] = named_field(
        "Squares of one's own.",
        len(FREE_SYMBOLS),
        {
            "x-names": f"up to {MAX_SQUARE_NAME} letters, digits, spaces and hyphens",
            "x-noun": "a square",
            "x-new": {"lava": {"symbol": "~", "effect": "sink"}},
        },
    )
    dice: DiceSection
    setup: SetupSection
    seat: Annotated[Named[SeatName, SeatSetup], AfterValidator(follow)] = named_field(
        "One seat's own set-up.",
        MAX_SEATS,
        {
            "x-names": f"a seat from 1 to {MAX_SEATS}",
            "x-placeholder": "N",
            "x-noun": "a seat's own set-up",
            "x-new": {"2": {"blocks": 10}},
        },
    )
    rules: PlaySection
    actions: ActionsSection = ActionsSection()
    head_start: HeadStartSection = HeadStartSection()

    @property
    def houses(self) -> str:
        """The letters of the houses on the map."""
        return "".join(letter for letter in HOUSE_LETTERS if letter in self.board.map)

    @property
    def seats(self) -> range:
        if players := sum(map(len, self.rules.teams)):
            return range(players, players + 1)
        fewest = max(2, self.head_start.seat if self.head_start.blocks else 0)
        return range(fewest, len(self.houses) + 1)

    def starting_blocks(self, seat: int) -> int:
        """The blocks of a seat, counted from 0, with any head start."""
        extra = self.head_start.blocks if self.head_start.seat == seat + 1 else 0
        return self.seat.get(str(seat + 1), self.setup).blocks + extra

    @property
    def largest_start(self) -> int:
        """The most blocks that a player, or a team, can start with."""
        sides = self.sides(len(self.houses))
        return max((sum(map(self.starting_blocks, side)) for side in sides), default=0)

    def sides(self, seats: int) -> tuple[tuple[int, ...], ...]:
        teams = tuple(tuple(seat - 1 for seat in team) for team in self.rules.teams)
        return teams or super().sides(seats)
