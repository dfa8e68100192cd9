"""The set-up screen's pictures: the games and rules to choose from, and who is at the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.message import Message
from textual.reactive import reactive

from brick_tui.core.players import Player
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import SEAT_COLOURS, ink_on, seat_colours
from brick_tui.ui.games import GAME_UIS, setup_of
from brick_tui.ui.games.pictures import GamePictures
from brick_tui.ui.screens.players.portraits import draw_label, draw_scene
from brick_tui.ui.screens.setup.rows import name_of
from brick_tui.ui.screens.setup.ruleset_list import short_name
from brick_tui.ui.widgets.picture import Picture

NARROWEST_CARD = 13


def _shares(start: int, length: int, parts: int, gap: int) -> list[tuple[int, int]]:
    """The start and length of equal parts that fill a length."""
    edges = [start + (length + gap) * part // parts for part in range(parts + 1)]
    return [(edges[part], edges[part + 1] - edges[part] - gap) for part in range(parts)]


def _columns(area: Rect, parts: int) -> list[Rect]:
    return [area._replace(x=x, width=width) for x, width in _shares(area.x, area.width, parts, 1)]


class GameCards(Picture):
    @dataclass
    class Chosen(Message):
        game: str

    game = reactive("")

    def draw(self, canvas: Canvas) -> None:
        games, room = list(GAME_UIS), (canvas.area.width + 1) // (NARROWEST_CARD + 1)
        start = max(0, games.index(self.game) + 1 - room) if self.game else 0
        shown = games[start : start + room]
        for game, area in zip(shown, _columns(canvas.area, len(shown)), strict=True):
            colour = SEAT_COLOURS[games.index(game) % len(SEAT_COLOURS)]
            chosen, blurb = game == self.game, setup_of(game).blurb
            card = Canvas(area.width, area.height, canvas.skin)
            picture = card.area.split_y(1)[1]
            card.fill(picture, "panel")
            draw_label(card, card.area.row(0), GAMES[game].title, chosen)
            if picture.height > 8:
                picture, words = picture.split_y(-2)
                card.paragraph(words.inset(1), blurb, "text" if chosen else "dim", align="centre")
            if picture.height:
                GAME_UIS[game].draw_emblem(card, picture, colour)
            canvas.paste(area.x, area.y, card)
            canvas.zone(area, partial(self.post_message, self.Chosen(game)), tip=blurb)


class Flavours(Picture):
    """The authors' game beside a livelier one."""

    @dataclass
    class Chosen(Message):
        index: int

    rules: reactive[Sequence[Rules]] = reactive(())
    chosen: reactive[int | None] = reactive(None)

    def draw(self, canvas: Canvas) -> None:
        labels = ["Authors' game", *(f"Livelier: {short_name(one)}" for one in self.rules[1:])]
        places = canvas.area.split_x(len(labels[0]) + 3, 1)
        for index, (rules, label, area) in enumerate(zip(self.rules, labels, places, strict=False)):
            draw_label(canvas, area, label, index == self.chosen)
            canvas.zone(area, partial(self.post_message, self.Chosen(index)), tip=rules.description)


class Seating(NamedTuple):
    art: GamePictures
    players: Sequence[Player]
    teams: Mapping[str, Sequence[int]]
    first: int
    helped: int | None
    pointed: int | None


class Lineup(Picture):
    """A card for each seat. Partners share a row or a column, where that fits."""

    @dataclass
    class Chosen(Message):
        seat: int
        on_name: bool
        """Whether the click was on the name, and not on the picture."""

    seating: reactive[Seating | None] = reactive(None)

    def draw(self, canvas: Canvas) -> None:
        if not (seating := self.seating):
            return
        rows, area = _rows_of_seats(seating), canvas.area
        colours = seat_colours(seating.players)
        heights = _shares(0, area.height, len(rows), 1)
        for seats, (y, height) in zip(rows, heights, strict=True):
            places = _columns(area.row(y, height), len(seats))
            for seat, place in zip(seats, places, strict=True):
                card = Canvas(place.width, place.height, canvas.skin)
                _draw_seat(card, seating, seat, colours[seat])
                canvas.paste(place.x, place.y, card)
                player = seating.players[seat]
                who = "Choose who sits here"
                looks = who if player.bot or not player.name else f"Change {player.name}'s looks"
                for zone, on_name, tip in ((place, False, looks), (place.row(-1), True, who)):
                    chosen = partial(self.post_message, self.Chosen(seat, on_name))
                    canvas.zone(zone, chosen, tip=tip)


def _rows_of_seats(seating: Seating) -> list[Sequence[int]]:
    teams = list(seating.teams.values())
    sizes = [len(team) for team in teams]
    if len(teams) == 2 and max(sizes) <= 3:
        return teams
    if sizes == [2, 2, 2]:
        return list(zip(*teams, strict=True))
    seats = [seat for team in teams for seat in team] or list(range(len(seating.players)))
    across = len(seats) if len(seats) <= 3 else (len(seats) + 1) // 2
    return [row for row in (seats[:across], seats[across:]) if row]


def _draw_seat(card: Canvas, seating: Seating, seat: int, colour: str) -> None:
    player = seating.players[seat]
    picture, plate = card.area.split_y(-1)
    draw_scene(card, picture, player, colour, seating.art)
    teams = [name for name, team in seating.teams.items() if seat in team]
    tags = teams or [player.bot or ""] * bool(player.rival)
    for row, tag in enumerate(tags + ["head start"] * (seat == seating.helped)):
        card.line(picture.row(row), tag, "text", "panel", bold=tag in teams, align="centre")
    if seat == seating.first:
        card.line(picture.row(-1), " starts ", "text", "panel", align="centre")
    pointed = seat == seating.pointed
    card.fill(plate, colour, " " if card.skin.colours else "─")
    label = "›" * pointed + name_of(player)
    card.line(plate, label, ink_on(colour), bold=True, align="centre")
