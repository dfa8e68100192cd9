"""Who has beaten whom, from the record of finished games."""

from brick_tui.core.background import in_thread
from brick_tui.core.errors import SaveError
from brick_tui.core.text import count
from brick_tui.games import GAMES
from brick_tui.storage.home import Home
from brick_tui.storage.saves.results import HeadToHead, Results, head_to_head
from brick_tui.ui.kit import Canvas, ListView, Rect, soft

BAR_WIDTH = 20


class RecordView:
    def __init__(self, home: Home) -> None:
        self.pairs: list[HeadToHead] = []
        self.cursor = ListView()
        self.note = ""
        self._results = Results(home)
        self._instead = ""

    async def refresh(self) -> None:
        try:
            games, self.pairs = await in_thread(self._read)
        except SaveError as error:
            self.pairs, self._instead = [], str(error)
        else:
            self.note = count(games, "finished game")
            self._instead = "Finish a game, and this page will say who has beaten whom."
        self.cursor.resize(len(self.pairs))

    def _read(self) -> tuple[int, list[HeadToHead]]:
        results = self._results.all()
        return len(results), head_to_head(results)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        canvas.fill(area, "panel")
        if not self.pairs:
            canvas.paragraph(area.centred(60, 4), self._instead, "dim", align="centre")
            return
        self.cursor.draw(
            canvas,
            area.inset(1, 1),
            lambda place, index, ink: _draw_pair(canvas, place, self.pairs[index], ink),
            rows=2,
        )


def _draw_pair(canvas: Canvas, area: Rect, pair: HeadToHead, ink: str) -> None:
    bar = area.centred(BAR_WIDTH, area.height).row(0)
    left = Rect(area.x, area.y, bar.x - area.x - 1, 1)
    right = Rect(bar.right + 1, area.y, area.right - bar.right - 1, 1)
    leader, wins = left.split_x(-len(str(pair.wins[0])), gap=2)
    canvas.line(leader, pair.names[0], ink, bold=True, align="right")
    canvas.line(wins, str(pair.wins[0]), ink, bold=True)
    canvas.line(right, f"{pair.wins[1]}  {pair.names[1]}", ink, bold=True)
    ahead, behind = (wins * BAR_WIDTH // pair.played for wins in pair.wins)
    level = BAR_WIDTH - ahead - behind if pair.shared else 0
    x = canvas.text(bar.x, bar.y, "█" * (BAR_WIDTH - level - behind), "green", "panel")
    x = canvas.text(x, bar.y, "·" * level, "dim", "panel")
    canvas.text(x, bar.y, ("█" if canvas.skin.pixels else "▒") * behind, "purple", "panel")
    game = GAMES[pair.game].title if pair.game in GAMES else pair.game
    shared = f" · {pair.shared} shared" if pair.shared else ""
    canvas.line(area.row(1), f"{game}{shared}", soft(ink), align="centre")
