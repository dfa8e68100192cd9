"""Who has beaten whom, and who has won with whom, from the record of finished games."""

from textual.content import Content

from brick_tui.core.text import listing
from brick_tui.games import GAMES
from brick_tui.storage.saves.results import HeadToHead, Partnership
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.text import Fitted, literal

BAR_WIDTH = 20


class RecordList(Choices):
    DEFAULT_CSS = """
    RecordList, RecordList:focus { height: 1fr; max-height: 100%; padding: 1 0;
                                   background: $panel; }
    """

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "select"


class PairRow(Fitted):
    """Two players' wins in one game, as a tug of war."""

    def __init__(self, pair: HeadToHead) -> None:
        self._pair = pair

    def rows(self, width: int) -> list[Content]:
        pair, side = self._pair, (width - BAR_WIDTH) // 2 - 1
        leader, other = (
            fit(name, side - len(f"  {wins}"))
            for name, wins in zip(pair.names, pair.wins, strict=True)
        )
        left, right = f"{leader}  {pair.wins[0]} ", f" {pair.wins[1]}  {other}"
        ahead, behind = (wins * BAR_WIDTH // pair.played for wins in pair.wins)
        level = BAR_WIDTH - ahead - behind if pair.shared else 0
        score = (
            literal(" " * (side + 1 - width_of(left)) + left, bold=True)
            + literal("█" * (BAR_WIDTH - level - behind), "green")
            + literal("·" * level, "dim")
            + literal("▒" * behind, "purple")
            + literal(right, bold=True)
        )
        shared = f" · {pair.shared} shared" if pair.shared else ""
        return _captioned(score, pair.game, shared, width)


class PartnersRow(Fitted):
    def __init__(self, pair: Partnership) -> None:
        self._pair = pair

    def rows(self, width: int) -> list[Content]:
        pair = self._pair
        won = f": won {pair.wins} of {pair.played} together"
        score = literal(fit(listing(pair.names), width - len(won)) + won, bold=True)
        return _captioned(score.center(width), pair.game, "", width)


def _captioned(score: Content, game: str, note: str, width: int) -> list[Content]:
    title = GAMES[game].title if game in GAMES else game
    return [score, literal(fit(title + note, width), "dim").center(width), Content(" ")]
