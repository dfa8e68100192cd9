"""The settings of a Warriors of Brick ruleset."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StrictInt

from brick_tui.core.named import Named
from brick_tui.core.rules import (
    Follower,
    OneLine,
    Section,
    action_field,
    faces_field,
    follow,
    follows,
    list_field,
    named_field,
    optional_faces_field,
)
from brick_tui.twists import TwistRules

MAX_SQUAD = 100
MAX_GOLD = 1_000_000
MAX_AMOUNT = 1000
MAX_DICE = 10
MAX_RANKS = 12
MAX_RANK_NAME = 30

Look = Literal[
    "squire", "knight", "champion", "archer", "wizard",
    "dragon", "rogue", "giant", "healer", "robot"
]  # fmt: skip
LOOKS: tuple[Look, ...] = get_args(Look)
Victory = Literal["battles", "gold", "knockouts"]

STANDARD_RANKS: dict[str, dict[str, Any]] = {
    "basic": {"look": "squire", "recruitable": True},
    "upgraded": {"look": "knight", "can_boost": True, "promoted_from": ["basic"]},
    "superb": {"look": "champion", "can_boost": True, "promoted_from": ["basic", "upgraded"]},
}
"""The ranks that every ruleset has, and how their defaults differ from a new rank's."""

Amount = Annotated[StrictInt, Field(ge=0, le=MAX_AMOUNT)]
Gold = Annotated[StrictInt, Field(ge=0, le=MAX_GOLD)]
Reserve = Annotated[StrictInt, Field(ge=0, le=MAX_SQUAD)]
SeatName = Annotated[str, Field(pattern="^[12]$")]
RankName = Annotated[
    str,
    Field(
        strict=True,
        pattern=f"^[a-z0-9-]{{1,{MAX_RANK_NAME}}}$",
        json_schema_extra={"x-allowed": "the name of a rank"},
    ),
]
_NAMES_RANKS: dict[str, Any] = {"x-names-of": "ranks"}
_SQUAD = _NAMES_RANKS | {"x-repeats": True}
_COSMETIC: dict[str, Any] = {"x-cosmetic": True}


class DiceSection(Section):
    attack_faces: tuple[Amount, ...] = faces_field(
        "The faces of an attack die: damage dealt. 0 is a miss."
    )
    multiplier_faces: tuple[Annotated[StrictInt, Field(ge=1, le=MAX_AMOUNT)], ...] = faces_field(
        "The faces of the die that multiplies a boosted attack."
    )
    explode_on: tuple[Amount, ...] = optional_faces_field(
        "Each attack die that shows one of these faces earns one more attack die.", (6,)
    )


class SetupSection(Section):
    squad: int = Field(ge=1, le=MAX_SQUAD, description="Basic figures in each squad.")
    figures: tuple[RankName, ...] = list_field(
        "The starting squad by rank, in place of setup.squad basic figures.",
        ("basic", "basic", "upgraded"),
        MAX_SQUAD,
        default=(),
        json_schema_extra=_SQUAD,
    )
    reserve: Reserve = Field(description="Upgraded figures, each worth the gold of one promotion.")
    tokens: Amount = Field(description="Tokens at the start.")
    tribute: Amount = Field(description="Tribute at the start.")
    gold: Gold = Field(description="Gold at the start.")


def _own(name: str, description: str) -> Any:
    return Field(default=0, description=description, json_schema_extra=follows(f"setup.{name}"))


class SeatSetup(Follower):
    figures: tuple[RankName, ...] = list_field(
        "This seat's starting squad, by rank.",
        ("basic", "upgraded"),
        MAX_SQUAD,
        default=(),
        min_length=1,
        json_schema_extra=follows("setup.figures") | _SQUAD,
    )
    reserve: Reserve = _own("reserve", "This seat's upgraded figures in reserve.")
    tokens: Amount = _own("tokens", "This seat's tokens at the start.")
    tribute: Amount = _own("tribute", "This seat's tribute at the start.")
    gold: Gold = _own("gold", "This seat's gold at the start.")


class Rank(Follower):
    name: Annotated[str, Field(min_length=1, max_length=MAX_RANK_NAME), OneLine] = Field(
        default="",
        description="What this rank is called, if not its NAME.",
        examples=["Ice dragon"],
        json_schema_extra=_COSMETIC,
    )
    look: Look = Field(
        default="knight",
        description="How it is drawn. A new rank is a knight, or the look that its NAME has in it.",
        json_schema_extra=_COSMETIC,
    )
    enabled: bool = Field(
        default=True, description="This rank can be bought. A side may start with it either way."
    )
    health: int = Field(
        ge=1, le=MAX_AMOUNT, description="The health of an unhurt figure of this rank."
    )
    attack_dice: int = Field(
        default=1, ge=1, le=MAX_DICE, description="Attack dice rolled and added."
    )
    attack_faces: tuple[Amount, ...] = faces_field(
        "The faces of this rank's own attack die.",
        default=(),
        marks=follows("dice.attack_faces"),
    )
    armour: Amount = Field(default=0, description="This comes off every hit that it takes.")
    bonus_against: Named[RankName, Amount] = named_field(
        "This is added to its hits on that rank.",
        MAX_RANKS,
        {
            "x-names": "the name of a rank",
            "x-placeholder": "RANK",
            "x-noun": "a bonus against a rank",
            "x-new": {"basic": 2},
        }
        | _NAMES_RANKS,
    )
    strikes_first: bool = Field(
        default=False, description="Its blow lands first, so a figure that it fells deals nothing."
    )
    can_boost: bool = Field(default=False, description="It can pay tokens for the multiplier die.")
    boost_tokens: Amount = Field(default=1, description="Tokens that a boost costs.")
    boost_extra_dice: int = Field(
        default=0,
        ge=0,
        le=MAX_DICE,
        description="Attack dice that a boost adds, besides the multiplier.",
    )
    points: Amount = Field(default=1, description="Knockout points for making one faint.")
    gold: Gold = Field(default=0, description="Gold to recruit one, or to promote a figure to it.")
    tribute: Amount = Field(
        default=0, description="Tribute to recruit one, or to promote a figure to it."
    )
    recruitable: bool = Field(default=False, description="It can be hired between battles.")
    promoted_from: tuple[RankName, ...] = list_field(
        "The ranks that can be promoted to it.",
        ("basic",),
        MAX_RANKS,
        default=(),
        json_schema_extra=_NAMES_RANKS,
    )


def _with_defaults(stated: Any) -> Any:
    """Fill in what depends on a rank's name, and put the standard ranks first."""
    if not isinstance(stated, Mapping):
        return stated
    ranks: dict[str, Any] = {name: {} for name in STANDARD_RANKS} | dict(stated)
    for name, rank in ranks.items():
        if isinstance(rank, dict):
            looks = next(({"look": look} for look in LOOKS if look in name), {})
            title = name[:MAX_RANK_NAME].strip() if name.isascii() and name.isprintable() else ""
            ranks[name] = {"name": title or "?", **STANDARD_RANKS.get(name, looks), **rank}
    return ranks


class RewardsSection(Section):
    winner_gold: int = Field(ge=0, le=MAX_GOLD, description="Gold for winning a battle.")
    loser_gold: int = Field(ge=0, le=MAX_GOLD, description="Gold for losing or drawing one.")
    winner_tokens: int = Field(
        ge=0, le=MAX_AMOUNT, description="Extra tokens for winning a battle."
    )
    battle_tokens: int = Field(
        ge=0, le=MAX_AMOUNT, description="Tokens for each side after a battle."
    )
    knockout_tribute: int = Field(ge=0, le=MAX_AMOUNT, description="Tribute for a knockout.")
    loser_tokens: Amount = Field(
        default=0, description="Extra tokens for losing or drawing a battle."
    )
    loser_tribute: Amount = Field(default=0, description="Tribute for losing or drawing a battle.")
    faint_tokens: Amount = Field(default=0, description="Tokens for a side whose figure faints.")
    survivor_heal: Amount = Field(default=0, description="Health that a round's survivor regains.")


class LimitsSection(Section):
    gold: int = Field(ge=0, le=MAX_GOLD, description="The most gold that a side can hold.")
    tokens: int = Field(ge=0, le=MAX_AMOUNT, description="The most tokens that a side can hold.")
    tribute: int = Field(ge=0, le=MAX_AMOUNT, description="The most tribute that a side can hold.")
    squad: int = Field(ge=1, le=MAX_SQUAD, description="The most figures in a squad.")


class PlaySection(Section):
    end: Literal["winnings", "battles"] = Field(
        description="Play until a side has won enough gold, or for some battles."
    )
    winnings: int = Field(
        ge=1, le=MAX_GOLD, description='Winnings that end the game, when end is "winnings".'
    )
    battles: int = Field(
        ge=1, le=MAX_AMOUNT, description='Battles to fight, when end is "battles".'
    )
    victory: Victory = Field(
        description="What wins: battles won, gold in the purse, or knockout points."
    )
    swap_between_rounds: bool = Field(description="A round's survivor may be swapped out.")
    recruits_stay: bool = Field(description="Recruits stay for good, instead of for one battle.")
    tie_break: tuple[Victory, ...] = list_field(
        "What decides, in order, while the sides are level.", ("knockouts", "gold"), 3, default=()
    )
    stop_when_decided: bool = Field(
        default=False,
        description='End once a side cannot be caught, when end and victory are both "battles".',
    )
    opening_camp: bool = Field(
        default=False, description="The game opens with a camp, so setup.gold can draft an army."
    )
    blows: Literal["together", "higher", "lead-first"] = Field(
        default="together",
        description="Both hits land together, only the higher lands, or the lead's lands first.",
    )


def _price(action: str) -> Any:
    return Field(default=0, description=f"Tokens to {action}. 0 is off.")


class GuardAction(Section):
    tokens: Amount = _price("guard against this turn's hit")
    amount: Amount = Field(default=0, description="How much a guard takes off the hit.")


class HealAction(Section):
    tokens: Amount = _price("heal a wounded figure in a round")
    amount: Amount = Field(default=0, description="The health that healing gives back.")


class SwapAction(Section):
    tokens: Amount = _price("swap in another figure in the middle of a round")


class RerollAction(Section):
    tokens: Amount = _price("throw an attack afresh")


class ActionsSection(Section):
    guard: GuardAction = action_field(
        GuardAction, "Pay tokens to take less damage.", tokens=1, amount=5
    )
    heal: HealAction = action_field(HealAction, "Pay tokens to regain health.", tokens=1, amount=8)
    swap: SwapAction = action_field(
        SwapAction, "Pay tokens to change figures in a round.", tokens=1
    )
    reroll: RerollAction = action_field(
        RerollAction, "Pay tokens to roll an attack again.", tokens=1
    )


class HeadStartSection(Section):
    seat: int = Field(
        default=1, ge=1, le=2, description="The player with a head start, counted from 1."
    )
    figures: int = Field(
        default=0, ge=0, le=MAX_SQUAD, description="That player's extra basic figures."
    )
    tokens: int = Field(default=0, ge=0, le=MAX_AMOUNT, description="That player's extra tokens.")
    gold: int = Field(default=0, ge=0, le=MAX_GOLD, description="That player's extra gold.")


class Start(NamedTuple):
    """What one side begins with."""

    figures: tuple[str, ...]
    reserve: int
    tokens: int
    tribute: int
    gold: int


class WarriorsRules(TwistRules):
    game: Literal["warriors"] = Field(description="The game that these rules are for.")
    dice: DiceSection
    setup: SetupSection
    seat: Annotated[Named[SeatName, SeatSetup], AfterValidator(follow)] = named_field(
        "One seat's own set-up.",
        2,
        {
            "x-names": "seat 1 or 2",
            "x-placeholder": "N",
            "x-noun": "a seat's own set-up",
            "x-new": {"2": {"tokens": 3}},
        },
    )
    ranks: Annotated[
        Named[RankName, Rank], BeforeValidator(_with_defaults), AfterValidator(follow)
    ] = named_field(
        "The kinds of figure.",
        MAX_RANKS,
        {
            "x-names": f"up to {MAX_RANK_NAME} lower-case letters, digits and hyphens",
            "x-fixed": list(STANDARD_RANKS),
            "x-noun": "a rank",
            "x-new": {"giant": {"health": 30, "gold": 80, "recruitable": True}},
        },
        validate_default=True,
    )
    rewards: RewardsSection
    limits: LimitsSection
    rules: PlaySection
    actions: ActionsSection = ActionsSection()
    head_start: HeadStartSection = HeadStartSection()

    @property
    def seats(self) -> range:
        return range(2, 3)

    def start(self, seat: int) -> Start:
        """What a seat, counted from 0, begins with, and any head start."""
        own = self.seat.get(str(seat + 1), self.setup)
        extra = self.head_start if self.head_start.seat == seat + 1 else HeadStartSection()
        figures = (own.figures or ("basic",) * self.setup.squad) + ("basic",) * extra.figures
        return Start(
            figures, own.reserve, own.tokens + extra.tokens, own.tribute, own.gold + extra.gold
        )
