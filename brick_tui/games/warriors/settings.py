"""The settings of a Warriors of Brick ruleset."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from brick_tui.core.rules import Problem, Rules, Section, faces_field
from brick_tui.games.warriors import checks

MAX_SQUAD = 100
MAX_GOLD = 1_000_000
MAX_AMOUNT = 1000
MAX_DICE = 10


class DiceSection(Section):
    attack_faces: tuple[Annotated[StrictInt, Field(ge=0, le=MAX_AMOUNT)], ...] = faces_field(
        "The faces of an attack die: damage dealt. 0 is a miss."
    )
    multiplier_faces: tuple[Annotated[StrictInt, Field(ge=1, le=MAX_AMOUNT)], ...] = faces_field(
        "The faces of the die that multiplies a boosted attack."
    )


class SetupSection(Section):
    squad: int = Field(ge=1, le=MAX_SQUAD, description="Basic figures in each squad.")
    reserve: int = Field(
        ge=0, le=MAX_SQUAD, description="Upgraded figures, each worth the gold of one promotion."
    )
    tokens: int = Field(ge=0, le=MAX_AMOUNT, description="Tokens at the start.")
    tribute: int = Field(ge=0, le=MAX_AMOUNT, description="Tribute at the start.")
    gold: int = Field(ge=0, le=MAX_GOLD, description="Gold at the start.")


class BasicRank(Section):
    health: int = Field(
        ge=1, le=MAX_AMOUNT, description="The health of an unhurt figure of this rank."
    )
    attack_dice: int = Field(ge=1, le=MAX_DICE, description="Attack dice rolled and added.")
    points: int = Field(ge=0, le=MAX_AMOUNT, description="Knockout points for making one faint.")
    gold: int = Field(
        ge=0,
        le=MAX_GOLD,
        description="Gold to recruit a basic figure, or to promote to a higher rank.",
    )


class UpgradedRank(BasicRank):
    boost_tokens: int = Field(ge=0, le=MAX_AMOUNT, description="Tokens that a boost costs.")
    boost_extra_dice: int = Field(
        ge=0, le=MAX_DICE, description="Attack dice that a boost adds, besides the multiplier."
    )
    tribute: int = Field(
        ge=0, le=MAX_AMOUNT, description="Tribute to promote a figure to this rank."
    )


class SuperbRank(UpgradedRank):
    enabled: bool = Field(description="Figures can be promoted to superb.")


class RanksSection(Section):
    basic: BasicRank
    upgraded: UpgradedRank
    superb: SuperbRank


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
    victory: Literal["battles", "gold", "knockouts"] = Field(
        description="What wins: battles won, gold in the purse, or knockout points."
    )
    swap_between_rounds: bool = Field(description="A round's survivor may be swapped out.")
    recruits_stay: bool = Field(description="Recruits stay for good, instead of for one battle.")


class HeadStartSection(Section):
    seat: int = Field(
        default=1, ge=1, le=2, description="The player with a head start, counted from 1."
    )
    figures: int = Field(
        default=0, ge=0, le=MAX_SQUAD, description="That player's extra basic figures."
    )
    tokens: int = Field(default=0, ge=0, le=MAX_AMOUNT, description="That player's extra tokens.")
    gold: int = Field(default=0, ge=0, le=MAX_GOLD, description="That player's extra gold.")


class WarriorsRules(Rules):
    game: Literal["warriors"] = Field(description="The game that these rules are for.")
    dice: DiceSection
    setup: SetupSection
    ranks: RanksSection
    rewards: RewardsSection
    limits: LimitsSection
    rules: PlaySection
    head_start: HeadStartSection = HeadStartSection()

    @property
    def seats(self) -> range:
        return range(2, 3)

    def problems(self) -> Iterator[Problem]:
        return checks.problems(self)

    def warnings(self) -> Iterator[Problem]:
        return checks.warnings(self)
