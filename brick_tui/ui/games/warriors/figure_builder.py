"""Building a squad's figures, part by part. It answers with their looks, for its opener to keep."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from brick_tui.core.background import in_thread
from brick_tui.core.errors import BrickError
from brick_tui.core.players import FIGURE_COLOURS, MAX_NAME, Look, Player
from brick_tui.core.text import capital, count
from brick_tui.games.warriors.ranks import ranks_of
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.storage.players import Players
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.games.warriors.art import workshop
from brick_tui.ui.games.warriors.art.outfit import completed, surprise
from brick_tui.ui.games.warriors.art.parts import PARTS
from brick_tui.ui.games.warriors.art.workshop import Sample
from brick_tui.ui.games.warriors.squads import kit_of
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.dialogs import Ask
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.form import Form, Row, stepped
from brick_tui.ui.widgets.picture import Drawing

_LABELS = {
    "head": "Head",
    "hat": "Hair, hat",
    "skin": "Skin",
    "body": "Body",
    "weapon": "Weapon",
    "colour": "Colour",
    "trim": "Trim",
}
_USUAL_RANKS = (("Basic", "squire"), ("Upgraded", "knight"), ("Superb", "champion"))


def _stars_for(field: str, slug: str) -> int:
    return PARTS[field][slug].stars if field in PARTS else 0


def _name_of(field: str, slug: str) -> str:
    return PARTS[field][slug].name if field in PARTS else slug.title()


class FigureBuilder(BrickScreen[tuple[Look, ...]]):
    DEFAULT_CSS = """
    FigureBuilder #model { width: 1fr; }
    FigureBuilder #controls { width: 36%; min-width: 42; background: $panel; }
    FigureBuilder Form { height: 12; }
    FigureBuilder #squad { height: 1fr; }
    FigureBuilder #shelf { height: 28%; min-height: 6; max-height: 12; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "surprise", "surprise me", tooltip="Choose every part by chance"),
        Binding("tab", "turn(1)", "next figure"),
        Binding("shift+tab", "turn(-1)", show=False),
        Binding("escape", "back", "done"),
    ]
    AUTO_FOCUS = "Form"

    def __init__(
        self,
        player: Player,
        colour: str,
        size: int = 3,
        stars: int = 0,
        ranks: Sequence[tuple[str, str]] = _USUAL_RANKS,
        wearing: tuple[str, str] | None = None,
    ) -> None:
        """`ranks` are the names and looks to try a figure in. It opens `wearing` a field's part."""
        super().__init__()
        self._player, self._colour, self._stars, self._ranks = player, colour, stars, ranks
        self._squad_size = size
        self._looks = [*player.figures, *[Look()] * (size - len(player.figures))]
        self._untouched = list(self._looks)
        self._wearing = wearing
        self._index = self._rank = 0
        self._trying: dict[str, str] = {}
        """A part that is on show, but not earned yet."""
        self._form = Form(self._rows(), label_width=11)
        self._model, self._shelf = Drawing(id="model"), Drawing(id="shelf")
        self._squad = Drawing(paper="panel", id="squad")

    @classmethod
    def for_rules(
        cls, rules: WarriorsRules, player: Player, seat: int, colour: str, stars: int
    ) -> "FigureBuilder":
        """With one figure more than the squad starts with, for its first recruit."""
        start, every = rules.start(seat).figures, ranks_of(rules)
        ranks = [
            (capital(rank.title), kit_of(rank, every)[0])
            for rank in every
            if rank.enabled or rank.name in start
        ]
        return cls(player, colour, min(len(start) + 1, rules.limits.squad), stars, ranks)

    def compose(self) -> ComposeResult:
        yield TitleBar(f"Build {self._player.name}'s figures", count(self._stars, "star"))
        yield Horizontal(self._model, Vertical(self._form, self._squad, id="controls"))
        yield self._shelf
        yield KeyBar()

    def on_mount(self) -> None:
        self._update()
        if self._wearing:
            self._wear(*self._wearing)
            self._form.highlighted = [row.id for row in self._rows()].index(self._wearing[0])

    async def on_unmount(self) -> None:
        """Ctrl+C, a dropped link or a table that closes beneath it loses nothing."""
        if self._looks != self._untouched:
            remember = Players(self.app.home).remember
            try:
                await in_thread(partial(remember, self._player.name, figures=self._built))
            except BrickError as error:
                self.app.lost.append(str(error))

    def _dressed(self, index: int) -> Look:
        return completed(self._looks[index], self._colour, self._player.name, index + 1)

    @property
    def _look(self) -> Look:
        return replace(self._dressed(self._index), **self._trying)

    def _rows(self) -> list[Row]:
        look = self._look
        parts = [
            Row(
                field,
                label,
                _name_of(field, getattr(look, field)) + " (locked)" * (field in self._trying),
            )
            for field, label in _LABELS.items()
        ]
        return [
            Row("figure", "Figure", f"{self._index + 1} of {self._squad_size}"),
            Row("name", "Name", look.name or "(no name yet)", steps=False),
            *parts,
            Row("rank", "Try as", self._ranks[self._rank][0]),
            Row("surprise", "Surprise me!", steps=False),
            Row("done", "Done", steps=False),
        ]

    def _update(self) -> None:
        look, note = self._look, ""
        for field, slug in self._trying.items():
            note = f"Earn {count(_stars_for(field, slug), 'star')} in the adventure"
        title = look.name or f"Figure {self._index + 1}"
        self._form.show_rows(self._rows())
        model = Sample(look, self._ranks[self._rank][1], title)
        self._model.show(partial(workshop.draw_model, sample=model, note=note))
        self._squad.show(self._draw_squad)
        self._shelf.show(self._draw_shelf)

    def _draw_squad(self, canvas: Canvas) -> None:
        looks = [self._dressed(index) for index in range(self._squad_size)]
        for index, place in workshop.draw_line_up(canvas, looks, self._index).items():
            tip = looks[index].name or f"Figure {index + 1}"
            canvas.zone(place, partial(self.action_turn, index - self._index), tip=tip)

    def _draw_shelf(self, canvas: Canvas) -> None:
        field, look = self._form.row.id if self._form.row else "", self._look
        if field in _LABELS:
            slugs = list(PARTS.get(field, FIGURE_COLOURS))
            samples = [
                Sample(replace(look, **{field: slug}), "squire", _name_of(field, slug), needed)
                for slug in slugs
                for needed in [_stars_for(field, slug) * (_stars_for(field, slug) > self._stars)]
            ]
            worn = getattr(look, field)  # it may be a house's colour that is not on the shelf
            at = slugs.index(worn) if worn in slugs else -1
            current, choose = at, lambda i: self._wear(field, slugs[i])
        else:
            samples = [Sample(look, rank_look, name) for name, rank_look in self._ranks]
            current, choose = self._rank, self._try_rank
        for index, place in workshop.draw_shelf(canvas, samples, current, field).items():
            canvas.zone(place, partial(choose, index), tip=samples[index].name)

    def _try_rank(self, index: int) -> None:
        self._rank = index % len(self._ranks)
        self._update()

    def _wear(self, field: str, slug: str) -> None:
        self._trying = {field: slug} if _stars_for(field, slug) > self._stars else {}
        self._change(**({} if self._trying else {field: slug}))

    def _change(self, **parts: str) -> None:
        self._looks[self._index] = replace(self._looks[self._index], **parts).cleaned()
        self._update()

    def on_form_pointed(self, message: Form.Pointed) -> None:
        if self._trying and message.row.id not in self._trying:
            self._trying = {}
            self._update()
        self._shelf.redraw()

    def on_form_stepped(self, message: Form.Stepped) -> None:
        field, by = message.id, message.by
        if field == "figure":
            self.action_turn(by)
        elif field == "rank":
            self._try_rank(self._rank + by)
        else:
            slugs = list(PARTS.get(field, FIGURE_COLOURS))
            self._wear(field, stepped(slugs, getattr(self._look, field), by))

    def on_form_entered(self, message: Form.Entered) -> None:
        if message.id == "name":
            question = Ask(f"Name figure {self._index + 1}", value=self._look.name, limit=MAX_NAME)
            self.ask(question, lambda name: self._change(name=name))
        elif message.id == "surprise":
            self.action_surprise()
        else:
            self.action_back()

    def action_turn(self, by: int) -> None:
        self._index, self._trying = (self._index + by) % self._squad_size, {}
        self._update()

    def action_surprise(self) -> None:
        self._trying = {}
        self._change(**vars(surprise(self._looks[self._index], self._stars, Random())))

    @property
    def _built(self) -> tuple[Look, ...]:
        looks = list(self._looks)
        while looks and looks[-1] == Look():
            looks.pop()
        return tuple(looks)

    def action_back(self) -> None:
        self._untouched = self._looks
        self.close(self._built)
