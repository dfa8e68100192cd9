"""A squad: its figures with their health, and what the side holds."""

from collections.abc import Callable
from functools import partial

from brick_tui.core.players import Player
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import Side
from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Rect, meter, panel, soft, width_of

_TIGHTEST = 6  # cells for a figure such as "12U 40"


def figure_colour(player: Player, seat: int, number: int) -> str:
    return player.look(number).colour or SEAT_COLOURS[seat]


def health_ink(health: int, full: int) -> str:
    return "green" if health * 2 > full else "yellow" if health * 4 > full else "red"


def _holdings(engine: WarriorsEngine, side: Side, width: int) -> list[list[tuple[str, str]]]:
    purse, rules = side.purse, engine.rules.rules
    items = [("Gold", purse.gold), ("Tokens", purse.tokens), ("Tribute", purse.tribute)]
    items += [("Reserve", purse.reserve)] if purse.reserve else []
    items += [("Battles", purse.battles_won), ("KO pts", purse.knockout_points)]
    texts = [(name, str(amount)) for name, amount in items]
    if rules.end == "winnings":
        texts.append(("Winnings", f"{purse.winnings}/{rules.winnings}"))
    rows: list[list[tuple[str, str]]] = []
    for text in texts:
        fits = rows and len(rows[-1]) == 1 and width_of(" ".join((*rows[-1][0], *text))) < width
        if fits:
            rows[-1].append(text)
        else:
            rows.append([text])
    return rows


class Roster:
    def __init__(self, engine: WarriorsEngine, seat: int) -> None:
        self.engine = engine
        self.seat = seat
        self.page = 0

    def draw(
        self,
        canvas: Canvas,
        area: Rect,
        player: Player,
        side: Side,
        acting: bool,
        cursor: int = 0,
        hover: Callable[[int], object] | None = None,
        click: Callable[[int], object] | None = None,
    ) -> None:
        title = f"{'› ' if acting else ''}{player.name}"
        inside = panel(canvas, area, title, SEAT_COLOURS[self.seat])
        holdings = _holdings(self.engine, side, inside.width)
        figures, purse = inside.split_y(-len(holdings))
        for row, texts in enumerate(holdings):
            for index, (name, amount) in enumerate(texts):
                x = purse.right - len(name + amount) - 1 if index else purse.x
                x = canvas.text(x, purse.y + row, f"{name} ", "dim")
                canvas.text(x, purse.y + row, amount, "accent_text", bold=True)
        for number, place in self._places(canvas, figures, len(side.ranks), cursor or side.active):
            if number == cursor:
                canvas.fill(place.row(0).inset(-1 if place.width == inside.width else 0), "accent")
            self._draw_figure(canvas, place, player, side, number, number == cursor)
            if click and hover:
                canvas.zone(place, partial(click, number), partial(hover, number))

    def _places(self, canvas: Canvas, area: Rect, size: int, focus: int) -> list[tuple[int, Rect]]:
        """Roomy rows for a small squad, then columns, and for a very large one, pages."""
        if 2 * size <= area.height:
            pitch = 3 if 3 * size <= area.height + 1 else 2
            return [(index + 1, area.row(pitch * index, 2)) for index in range(size)]
        columns = min(-(-size // area.height), (area.width + 1) // (_TIGHTEST + 1))
        numbers = range(1, size + 1)
        rows = -(-size // columns)
        if rows > area.height:
            rows = area.height - 1
            per_page = rows * columns
            pages = -(-size // per_page)
            self.page = (focus - 1) // per_page if focus else self.page % pages
            numbers = numbers[self.page * per_page :][:per_page]
            canvas.line(area.row(-1), f"page {self.page + 1} of {pages}", "dim", align="centre")
            canvas.zone(area, click=partial(self._turn, 1), scroll=self._turn)
        width = (area.width + 1) // columns
        return [
            (number, Rect(area.x + index // rows * width, area.y + index % rows, width - 1, 1))
            for index, number in enumerate(numbers)
        ]

    def _turn(self, by: int) -> None:
        self.page += by

    def _draw_figure(
        self, canvas: Canvas, area: Rect, player: Player, side: Side, number: int, chosen: bool
    ) -> None:
        rank, health = self.engine.ranks[side.ranks[number - 1]], side.health[number - 1]
        name, fighting = player.look(number).name, number == side.active
        plain = "black" if chosen else "text" if health else "dim"
        ink = soft(plain, f"{figure_colour(player, self.seat, number)}_text") if health else plain
        if chosen or fighting:
            canvas.text(area.x - 1, area.y, "›", plain, bold=True)
        digits = max(2, len(str(rank.health)))
        bar, amount = area.row(-1).split_x(-digits)
        if area.height == 2:
            title = f"{number} {name or rank.name.title()}"
            roomy = width_of(title) + len(rank.name) < area.width
            badge = rank.name if roomy else rank.name[0].upper()
            label, kind = area.row(0).split_x(-len(badge) if name else area.width, gap=1)
            canvas.line(label, title, ink, bold=True)
            canvas.line(kind, badge, soft(plain))
            plain = "text"
        else:
            wide = area.width >= 16
            label, bar = bar.split_x(bar.width * 3 // 5 if wide else len(str(max(number, 10))) + 1)
            text = (
                f"{number} {name or rank.name.title()}"
                if wide
                else f"{number:>2}{rank.name[0].upper()}"
            )
            canvas.line(label, text, ink, bold=fighting)
            bar = bar.split_x(1)[1] if wide else bar
        bar = bar.split_x(-1)[0]
        if health and bar.width >= 2 and not (chosen and area.height == 1):
            meter(canvas, bar, health, rank.health, health_ink(health, rank.health))
        elif not health and bar.width >= 7:
            canvas.line(bar, "fainted", "dim")
        canvas.line(
            amount, str(health) if health else "KO", plain if health else "dim", align="right"
        )
