"""The tables that a ruleset's twists, counters and cards are written in."""

from collections.abc import Generator
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    StrictInt,
    StrictStr,
    model_serializer,
)

from brick_tui.core.named import Named, is_letter
from brick_tui.core.pictures import PICTURES
from brick_tui.core.rules import OneLine, Rules, Section, faces_field, list_field, named_field
from brick_tui.core.text import capital
from brick_tui.twists.syntax import spelt

MAX_TWISTS, MAX_CARDS, MAX_COUNTERS = 60, 120, 16
MAX_LINES = 8
MAX_NUMBER = 9999
MAX_NAME = 40
MAX_COPIES = 100


def _key(name: str) -> str:
    is_plain = all(is_letter(each) or each in "-_" for each in name)
    if not is_plain or not all(name.split("-")) or len(name) > MAX_NAME:
        raise ValueError
    return name


def _listed(lines: object) -> object:
    return (lines,) if isinstance(lines, str) else lines


def _lower(word: object) -> object:
    return " ".join(word.lower().split()) if isinstance(word, str) else word


Key = Annotated[str, AfterValidator(_key)]
Word = Annotated[str, Field(max_length=MAX_NAME), BeforeValidator(_lower)]
Title = Annotated[str, Field(max_length=MAX_NAME), OneLine]
Line = Annotated[StrictStr, Field(max_length=200)]
Lines = Annotated[tuple[Line, ...], BeforeValidator(_listed)]
Number = Annotated[StrictInt, Field(ge=0, le=MAX_NUMBER)]
Price = Annotated[StrictInt, Field(ge=1, le=MAX_NUMBER)]
Spent = Annotated[Literal["C"] | Price, BeforeValidator(lambda face: "C" if face == "c" else face)]
Picture = Annotated[Literal[("", *PICTURES)], BeforeValidator(_lower)]  # type: ignore[valid-type]

_COSMETIC: dict[str, Any] = {"x-cosmetic": True}


def picture_field() -> Any:
    return Field("", description="Its picture.", examples=["cat"], json_schema_extra=_COSMETIC)


def _word_field(description: str, example: str, default: str = "") -> Any:
    marks: dict[str, Any] = {"x-allowed": f'one word in quotes, such as "{example}"'}
    return Field(default, description=description, examples=[example], json_schema_extra=marks)


def _title_field() -> Any:
    return Field("", description="What it is called, if not its key.", json_schema_extra=_COSMETIC)


def _lines_field(description: str, example: str, **more: Any) -> Any:
    allowed = f"text in quotes, or a list of up to {MAX_LINES} such texts"
    marks = {"x-allowed": allowed, "x-one-or-more": True}
    return list_field(
        description, [example], MAX_LINES, default=(), json_schema_extra=marks, **more
    )


class _Entry(Section):
    """As data it has the keys of a file, such as `if`, and only those that say something."""

    model_config = ConfigDict(serialize_by_alias=True)

    def __iter__(self) -> Generator[tuple[str, Any], None, None]:
        for name, field in type(self).model_fields.items():
            if (value := getattr(self, name)) != field.get_default(call_default_factory=True):
                yield field.alias or name, value

    @model_serializer(mode="wrap")
    def _without_defaults(self, serialise: SerializerFunctionWrapHandler) -> Any:
        stated = dict(self)
        return {name: value for name, value in serialise(self).items() if name in stated}


class _Trigger(Section):
    when: Word = _word_field("The event at which it happens.", "turn")
    forbid: Word = _word_field("In place of when: the move that it bans.", "attack")


class _Deck(Section):
    deck: Annotated[Word, Field(min_length=1)] = Field(
        description="The deck that it is in.", examples=["events"]
    )
    copies: int = Field(default=1, ge=1, le=MAX_COPIES, description="How many of it the deck has.")


class _Deed(_Entry):
    """What twists and cards have in common."""

    for_: Word = Field(
        default="",
        alias="for",
        description='"each", "random" or "chosen", and a kind of thing, which is then "it".',
    )
    if_: Lines = _lines_field("A condition, or a list that must all hold.", "round > 1", alias="if")
    ask: bool = Field(default=False, description="The player may decline it.")
    cost: Named[str, Price] = named_field(
        "What the player pays, such as { blocks = 2 } or { gold = 50 }.",
        MAX_COUNTERS,
        {"x-noun": "a price"},
    )
    die: tuple[Number, ...] = faces_field("The faces of a die to roll.", default=())
    needs: tuple[Number, ...] = faces_field("The faces on which it works.", (6,), default=())
    by: Annotated[Literal["me", "them"], BeforeValidator(_lower)] = Field(
        default="me", description="Who is asked, pays, chooses, rolls and draws."
    )
    do: Lines = _lines_field("An effect, or a list, done in order.", "win me")
    say: Annotated[str, Field(max_length=300), OneLine] = Field(
        default="",
        description="A line for the story, where {me}, {them} and {it} are names.",
        json_schema_extra=_COSMETIC,
    )
    name: Title = _title_field()
    picture: Picture = picture_field()
    bots: bool = Field(default=True, description="If false, bots never use it.")


class Twist(_Deed, _Trigger):
    once: Word = _word_field(
        "At most once in each turn, round, battle or game, for each payer.", "game"
    )
    spend: tuple[Spent, ...] = faces_field(
        "For an action: the dice that can be spent on it.", (1, "C"), default=()
    )
    draw: Word = _word_field("A deck to draw a card from.", "events")


class Card(_Deed, _Deck):
    pass


class Counter(_Entry):
    on: Word = _word_field("What has one of it.", "table", "player")
    start: Number = Field(default=0, description="What it starts at.")
    most: Price = Field(default=MAX_NUMBER, description="The most that it can be.")
    lasts: Word = _word_field("It goes back to its start as each of these ends.", "round", "game")
    name: Title = _title_field()
    symbol: Annotated[str, Field(max_length=8), OneLine] = Field(
        default="", description="A short mark for its badge.", json_schema_extra=_COSMETIC
    )
    picture: Picture = picture_field()
    show: bool = Field(
        default=True, description="If false, it is not shown.", json_schema_extra=_COSMETIC
    )


def _table(description: str, most: int, noun: str, new: dict[str, Any]) -> Any:
    names = f"up to {MAX_NAME} letters, digits and hyphens, with no spaces"
    return named_field(description, most, {"x-names": names, "x-noun": noun, "x-new": new})


class TwistRules(Rules):
    counters: Named[Key, Counter] = _table(
        "Numbers that twists can read and change.", MAX_COUNTERS, "a counter", {"stars": {}}
    )
    twists: Named[Key, Twist] = _table(
        "Rules of one's own: when, if and do.",
        MAX_TWISTS,
        "a twist",
        {"cheer": {"when": "round", "say": "Everybody cheers!"}},
    )
    cards: Named[Key, Card] = _table(
        "Cards for twists to draw.", MAX_CARDS, "a card", {"calm": {"deck": "events"}}
    )

    @property
    def twisted(self) -> bool:
        return bool(self.twists or self.counters or self.cards)

    @property
    def open_ended(self) -> bool:
        """Whether it is past telling, by reading them, if a game could end."""
        return any(twist.do or twist.draw or twist.forbid for twist in self.twists.values())

    @property
    def effects(self) -> list[str]:
        """Every effect of every twist and card, with single spaces and in lower case."""
        entries = (*self.twists.values(), *self.cards.values())
        return [" ".join(line.lower().split()) for entry in entries for line in entry.do]

    @property
    def cooperative(self) -> bool:
        return "win everyone" in self.effects

    @property
    def one_team(self) -> bool:
        """Whether twists have everyone win or lose together, so that giving up wins for nobody."""
        wins = {effect for effect in self.effects if effect.startswith("win ")}
        return wins == {"win everyone", "win nobody"}


def title_of(key: str, entry: Twist | Card | Counter) -> str:
    return entry.name or capital(key.replace("-", " ").replace("_", " "))


def picture_of(key: str, entry: Any) -> str:
    """The picture that a square, twist, card or counter states, or else that its key names."""
    words = spelt(key).split("-")
    named = (each for word in words for each in (word, word.removesuffix("s")) if each in PICTURES)
    return str(entry.picture or next(named, ""))
