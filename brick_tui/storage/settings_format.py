"""What settings.json may hold. A wrong value is named and left out, and the others count."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self

from pydantic import AfterValidator as After
from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from brick_tui.core import players
from brick_tui.core.players import BOT_PREFIX, MAX_SEATS, BotLevel, Look, Player
from brick_tui.core.text import clean, listing, quote

Word = Annotated[str, BeforeValidator(lambda value: str(value).strip().lower())]

_WANTED = {
    "name": f'must be a person\'s name in quotes, which cannot start with "{BOT_PREFIX}"',
    "ruleset": "must be text in quotes",
    "table": "is not as set-up wrote it, so set-up starts afresh",
    "squads": "must list each figure's name and colour",
}


class _Seat(BaseModel):
    name: Annotated[str, After(players.person_name)]
    bot: BotLevel | None = None
    rival: Annotated[str, After(players.slug)] = ""


class _Table(BaseModel, extra="forbid"):
    players: tuple[Annotated[_Seat, After(lambda seat: Player(**dict(seat)))], ...] = Field(
        (), max_length=MAX_SEATS
    )
    first: int = Field(0, ge=0)
    clockwise: bool = True
    manual_dice: bool = False
    changes: dict[str, Any] = {}

    @model_validator(mode="after")
    def _first_is_seated(self) -> Self:
        if self.first >= max(len(self.players), 1):
            raise ValueError
        return self


class _Stored(BaseModel, extra="forbid"):
    """The defaults are in `Settings`: only what the file states is taken from here."""

    format: Any = None
    theme: Word = ""
    speed: Word = ""
    characters: Word = ""
    colours: Word = ""
    bell: bool = False
    remarks: bool = False
    helping_cursor: bool = False
    name: Annotated[str, Field(max_length=players.MAX_NAME), After(clean)] = ""
    ruleset: Annotated[str, Field(max_length=255), After(clean)] = ""
    table: Annotated[_Table, After(dict)] | None = None
    squads: dict[str, tuple[Annotated[Look, After(Look.cleaned)], ...]] = {}

    @field_validator("*")
    @classmethod
    def _is_allowed(cls, value: Any, info: ValidationInfo) -> Any:
        choices = (info.context or {}).get(info.field_name, [value])
        if value is None or value not in choices:
            raise ValueError
        if info.field_name == "name" and players.names_a_bot(value):
            raise ValueError
        return value


def checked(
    stored: dict[str, Any], choices: Mapping[str, Sequence[str]]
) -> tuple[dict[str, Any], str]:
    """The values that can be used, and what is wrong with the first that cannot."""
    try:
        valid = _Stored.model_validate(stored, context=choices)
    except ValidationError as error:
        wrong = dict.fromkeys(str(each["loc"][0]) for each in error.errors() if each["loc"])
        rest = {
            key: stored[key] for key in _Stored.model_fields if key in stored and key not in wrong
        }
        return checked(rest, choices)[0], _mistake(next(iter(wrong), ""), choices)
    return {key: getattr(valid, key) for key in valid.model_fields_set - {"format"}}, ""


def _mistake(key: str, choices: Mapping[str, Sequence[str]]) -> str:
    if key not in _Stored.model_fields:
        return f"there is no setting {quote(key, 20)}"
    if key in choices:
        return f"{key} must be {listing(choices[key], 'or')}"
    return f"{key} {_WANTED.get(key, 'must be true or false')}"
