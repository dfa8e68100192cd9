"""One twist, card or counter of a draft, which its menus cannot make wrong."""

from functools import partial
from typing import Any, cast

from pydantic import ValidationError

from brick_tui.core.errors import RulesetError
from brick_tui.core.named import Named
from brick_tui.games import phrasebook
from brick_tui.rulesets import entries
from brick_tui.rulesets.builder.lines import Lines
from brick_tui.rulesets.builder.rows import counter_rows, deed_rows, label_row
from brick_tui.rulesets.builder.slots import Choice, Data, Row, Slot, Typed
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.values import data_of
from brick_tui.twists import Card, Counter, Phrasebook, Twist, picture_of, title_of
from brick_tui.twists.tables import MAX_NAME

_MODELS: dict[str, Any] = {"twists": Twist, "cards": Card, "counters": Counter}
_LINES = ("if", "do")
_WHOLE_CHECKS = 24  # a menu up to this long has each choice tried against all the other twists


class Builder:
    def __init__(self, draft: Draft, key: str) -> None:
        self.draft, self.key = draft, key
        self._table, _, self._name = key.partition(".")

    @property
    def book(self) -> Phrasebook:
        return phrasebook(self.draft.nearest)

    @property
    def entry(self) -> Any:
        return getattr(self.draft.nearest, self._table)[self._name]

    @property
    def data(self) -> Data:
        return cast(Data, data_of(self.entry))

    @property
    def title(self) -> str:
        return title_of(self._name, self.entry)

    @property
    def picture(self) -> str:
        return picture_of(self._name, self.entry)

    @property
    def sentence(self) -> str:
        if isinstance(self.entry, Counter):
            return self.book.counter_sentence(self._name)
        return self.book.sentence(self.entry)

    def rows(self) -> list[Row]:
        data, label = self.data, label_row(self.data, self.title, self.picture)
        if isinstance(self.entry, Counter):
            return [*counter_rows(data, self.book), label]
        menu = self.book.menu(self.entry)
        naming = Typed("What shall the counter be called?", "", self._count_up, MAX_NAME)
        lines = Lines(data, menu, self._say, Choice("(a new counter)", naming))
        return [*deed_rows(data, self.book, menu, lines), label]

    def _say(self, text: str) -> str:
        return self.book.say_effect(self.entry, text) if " " in text else text

    def _count_up(self, title: str) -> Data:
        data, name = self.data, entries.add(self.draft, "counters", title).partition(".")[2]
        return data | {"do": [*data.get("do", []), f"me.{name} += 1"]}

    def choices(self, slot: Slot) -> list[Choice]:
        """Only those that fit."""
        offered, now, fitting = list(slot.choices()), self.data, []
        known = len([*self.book.problems()]) if len(offered) <= _WHOLE_CHECKS else None
        for choice in offered:
            if isinstance(choice.result, Typed):
                fitting.append(choice)
            elif (mended := self._mended(choice.result)) is not None:
                is_in_vain = mended == now and choice.english != slot.english
                if not is_in_vain and (known is None or self._problems_with(mended) <= known):
                    fitting.append(choice._replace(result=mended))
        return fitting

    def _problems_with(self, data: Data) -> int:
        entry = _MODELS[self._table].model_validate(data)
        table = Named({**getattr(self.draft.nearest, self._table), self._name: entry})
        rules = self.draft.nearest.model_copy(update={self._table: table})
        return len([*Phrasebook(self.book.words, rules).problems()])

    def _mended(self, data: Data) -> Data | None:
        """Without what has lost its meaning, and with a limit if it is an action that needs one."""
        for _ in range(4):
            try:
                entry = _MODELS[self._table].model_validate(data)
            except ValidationError:
                return None
            data = dict(data_of(entry))
            if not (wrong := self._wrong_fields(data)):
                return data
            for field in wrong:
                if field in _LINES:
                    is_sound = partial(self._is_sound, data, field)
                    data[field] = list(filter(is_sound, data.get(field, [])))
                elif field in data and field not in ("when", "forbid", "deck"):
                    del data[field]
                else:
                    data["once"] = "turn"
        return None

    def _is_sound(self, data: Data, field: str, line: str) -> bool:
        return field not in self._wrong_fields(data | {field: [line]})

    def _wrong_fields(self, data: Data) -> list[str]:
        entry = _MODELS[self._table].model_validate(data)
        mistakes = [] if isinstance(entry, Counter) else self.book.mistakes(entry)
        return list(dict.fromkeys(field.partition(".")[0] for field, _ in mistakes))

    def take(self, result: Data | Typed, text: str = "") -> None:
        """Raises `RulesetError`, with the draft as it was, if what was typed does not fit."""
        before, known = self.draft.stated, {each[:2] for each in self.draft.problems}
        data = result.put(text) if isinstance(result, Typed) else result
        was, rules = self.data.get("deck"), self.draft.nearest
        entries.replace(self.draft, self.key, data)
        if was and all(card.deck != was for card in self.draft.nearest.cards.values()):
            drawers = (name for name, twist in rules.twists.items() if twist.draw == was)
            self.draft.change({f"twists.{name}.draw": data["deck"] for name in drawers})
        if new := [each for each in self.draft.problems if each[:2] not in known]:
            self.draft.restore(before)
            raise RulesetError(new[0].message)
        self.draw_if_undrawn()

    def draw_if_undrawn(self) -> None:
        """A new deck comes with a twist that draws from it, or its cards would do nothing."""
        deck = self.data.get("deck")
        if deck and all(twist.draw != deck for twist in self.draft.nearest.twists.values()):
            before, known = self.draft.stated, self.draft.problems
            name = entries.unused_name(self.draft, "twists", f"draw-{deck}"[: MAX_NAME - 3])
            once = {"if": ["me.leads"]} if "me.leads" in self.book.terms else {}
            self.draft.change({f"twists.{name}": {"when": "round", **once, "draw": deck}})
            if self.draft.problems != known:
                self.draft.restore(before)
