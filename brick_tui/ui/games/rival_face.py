"""The face of the rival across the table."""

from collections.abc import Sequence

from brick_tui.core.players import Player
from brick_tui.core.rivals import RIVALS
from brick_tui.match import Match
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.glyphs import wrap
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.art.panels import panel
from brick_tui.ui.games import draw_face
from brick_tui.ui.widgets.picture import Picture


class RivalFace(Picture):
    DEFAULT_CSS = "RivalFace { width: 15; height: 6; }"

    def __init__(self, players: Sequence[Player], seat: int) -> None:
        super().__init__()
        self._player = players[seat]
        self._colour = seat_colours(players)[seat]

    @classmethod
    def at(cls, match: Match) -> "RivalFace | None":
        """That of an opponent of the first seat if one is a rival, else that of a partner."""
        rivals = [seat for seat, player in enumerate(match.players) if player.rival in RIVALS]
        side = match.engine.side_of
        rivals.sort(key=lambda seat: side(seat) == side(0))
        return cls(match.players, rivals[0]) if rivals else None

    def draw(self, canvas: Canvas) -> None:
        rival = RIVALS[self._player.rival]
        face, words = (
            panel(canvas, canvas.area, self._player.name, self._colour).inset(-1).split_y(5)
        )
        if canvas.skin.pixels:
            canvas.fill(face, "sky")
        draw_face(canvas, face, rival.face)
        if len(wrap(rival.about, words.width - 2)) <= words.height:
            canvas.paragraph(words.inset(1), rival.about, "dim", align="centre")
        canvas.zone(canvas.area, lambda: self.app.say(f"{rival.name}: {rival.about}"))
