"""The pictures on a player's page: their home ground, and the rivals they have met."""

from dataclasses import dataclass
from functools import partial

from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive

from brick_tui.core.players import Player
from brick_tui.core.rivals import RIVALS
from brick_tui.core.text import count
from brick_tui.storage.saves.careers import Tally
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import ink_on, seat_colours
from brick_tui.ui.art.panels import panel
from brick_tui.ui.art.trophy import draw_trophy
from brick_tui.ui.games import GAME_UIS, draw_face, pictures_of
from brick_tui.ui.screens.players.opponents import about
from brick_tui.ui.screens.players.people import Person
from brick_tui.ui.screens.players.portraits import draw_clouds, draw_outdoors
from brick_tui.ui.widgets.picture import Picture

HOUSE_GAME = next(game for game in GAME_UIS if pictures_of(game).house_styles)
FIGURE_GAME = next(game for game in GAME_UIS if pictures_of(game).has_figures)
CUP_WIDTH = 14
RIVAL_SIZE = Size(14, 7)


def colour_of(player: Player) -> str:
    return seat_colours([player])[0]


class PersonPicture(Picture):
    person: reactive[Person | None] = reactive(None)


class HomeGround(PersonPicture):
    """Their house and figures, with a cup once they have won."""

    @dataclass
    class Chosen(Message):
        action: str

    def draw(self, canvas: Canvas) -> None:
        if self.person is None:
            return
        player, _, career = self.person
        colour, (scene, plate) = colour_of(player), canvas.area.split_y(-1)
        sky = draw_outdoors(canvas, scene)
        place, rest = sky.split_x(min(sky.width // 4, 2 * sky.height + 4))
        plot = place.split_y(place.height > 8)[1]
        pictures_of(HOUSE_GAME).draw_house(canvas, plot, colour, player.house)
        self._offer(canvas, place, "house", "Choose the colour and the house")
        if career.total.wins:
            rest, place = rest.split_x(-CUP_WIDTH * (1 + (rest.width > 100 and rest.height > 11)))
            draw_trophy(canvas, place, colour)
        pictures_of(FIGURE_GAME).draw_figures(canvas, rest, player, colour)
        self._offer(canvas, rest, "figures", "Build the figures")
        draw_clouds(canvas, sky)
        canvas.fill(plate, colour, " " if canvas.skin.colours else "─")
        canvas.line(plate, f" {player.name} ", ink_on(colour), bold=True, align="centre")

    def _offer(self, canvas: Canvas, area: Rect, action: str, tip: str) -> None:
        canvas.zone(area, partial(self.post_message, self.Chosen(action)), tip=tip)


class RivalGallery(PersonPicture):
    """Each rival's face, over the player's wins and losses against them."""

    DEFAULT_CSS = "RivalGallery { height: auto; }"

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 1 + RIVAL_SIZE.height * -(-len(RIVALS) // max(1, width // RIVAL_SIZE.width))

    def draw(self, canvas: Canvas) -> None:
        if self.person is None:
            return
        tallies = [self.person.career.rivals.get(slug, Tally()) for slug in RIVALS]
        beaten = f"{sum(tally.wins > 0 for tally in tallies)} of {len(RIVALS)} beaten"
        panel(canvas, canvas.area, "Rivals", note=beaten)
        across = min(len(RIVALS), max(1, canvas.area.width // RIVAL_SIZE.width))
        width = canvas.area.width // across
        for index, (rival, tally) in enumerate(zip(RIVALS.values(), tallies, strict=True)):
            row, column = divmod(index, across)
            place = Rect(column * width, 1 + row * RIVAL_SIZE.height, width, RIVAL_SIZE.height)
            draw_face(canvas, place.split_y(-2)[0], rival.face)
            canvas.line(place.row(-2), rival.name, bold=True, align="centre")
            score = f"won {tally.wins} of {tally.played}" if tally.played else "not met"
            canvas.line(place.row(-1), score, "good" if tally.wins else "dim", align="centre")
            met = f"{count(tally.wins, 'win')}, {count(tally.losses, 'loss', 'losses')}."
            canvas.zone(place, tip=f"{rival.name}: {about(rival.player)} {met}")
