"""The camp's awning, its cards, and the signpost back to the fight."""

from typing import NamedTuple

from brick_tui.core.text import capital
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import fit, width_of, wrap
from brick_tui.ui.art.icons import draw_icon
from brick_tui.ui.art.sprites import sprite
from brick_tui.ui.games.warriors.art.bench import draw_member
from brick_tui.ui.games.warriors.art.figures import HEIGHT, WIDTH
from brick_tui.ui.games.warriors.art.poses import Pose
from brick_tui.ui.games.warriors.art.props import COIN, GOLD_IN_A_COIN, TRIBUTE, Prop, draw_prop
from brick_tui.ui.games.warriors.art.stage import Figure

_SIGNPOST = Prop(
    sprite("....y.. yyyyyy. yyyyyyy yyyyyy. .d..y.. .d..... .d..... .d....."),
    ("|==>", "|", "|"),
    "yellow",
)


class Sale(NamedTuple):
    move: str
    price: str
    refusal: str = ""
    figure: Figure | None = None
    """As it would be afterwards. A twist's action has none."""
    gold: int = 0
    tribute: int = 0


class ShopCard(NamedTuple):
    """A twist's action, or one rank: to hire, or to promote any of several figures to."""

    title: str
    """In which {} stands for the figure's name, if it asks who."""
    sign: str
    """What the awning says of it."""
    traits: tuple[str, ...]
    sales: tuple[Sale, ...]
    asks_who: bool = False
    picture: str = ""

    @property
    def about(self) -> str:
        figure, traits = self.first.figure, ", ".join(self.traits)
        return f"{figure.rank}: {traits}." if figure else traits

    @property
    def first(self) -> Sale:
        """One that can be bought, or else one with a figure that is fit for it."""
        return min(self.sales, key=lambda sale: (bool(sale.refusal), "more" not in sale.refusal))


def draw_awning(canvas: Canvas, words: str, colour: str, room: int = 0) -> Rect:
    """With a sign. Returns the `room` that is left on it after the words."""
    area = canvas.area
    if canvas.skin.pixels:
        stripes = ["ccccWWWW" * area.width, ".cc..WW." * area.width]
        canvas.pixels(0, 0, [row[: area.width] for row in stripes], {"c": colour, "W": "white"})
    else:
        canvas.text(0, 0, "\\_/" * area.width, f"{colour}_text")
    words = fit(words, area.width - room - 10)
    sign = area.centred(width_of(words) + room + 9, 1)
    canvas.fill(sign, "raised")
    x = canvas.text(sign.x + 1, 0, "Camp: ", "accent_text", bold=True)
    return Rect(canvas.text(x, 0, words, bold=True) + 1, 0, room, 1)


def _draw_frame(canvas: Canvas, title: str, foot: str, chosen: bool, refused: bool) -> Rect:
    """Returns the space inside it."""
    area = canvas.area.split_x(-1)[0] if canvas.skin.pixels else canvas.area
    paper = "accent" if chosen else "raised"
    ink = "black" if chosen else "dim" if refused else "text"
    canvas.fill(area, paper if canvas.skin.pixels else "panel")
    marks = "› {} ‹" if width_of(title) + 4 <= area.width else "›{}‹"
    title = marks.format(fit(title, area.width - 2)) if chosen else title
    for row, words in ((area.row(0), title), (area.row(-1), foot)):
        canvas.fill(row, paper, " " if canvas.skin.colours or chosen else "─")
        canvas.line(row, words, ink, bold=True, align="centre")
    inside = area.inset(1, 1)
    canvas.fill(inside, "panel")
    if not canvas.skin.pixels:
        for x in (area.x, area.right - 1):
            canvas.fill(Rect(x, inside.y, 1, inside.height), "panel", "│", "line")
    return inside


def _draw_showcase(canvas: Canvas, area: Rect, lit: bool) -> None:
    if canvas.skin.pixels:
        canvas.fill(area, "sky" if lit else "stone_dark")
        depth = max(1, area.height // 6)
        canvas.fill(area.row(-depth, depth), "grass" if lit else "stone")


def _draw_price(canvas: Canvas, area: Rect, sale: Sale) -> None:
    x, coins = area.x + 2, -(-sale.gold // GOLD_IN_A_COIN)
    bricks = min(sale.tribute, area.width // 12)
    for _ in range(min(coins, (area.width - 6 * bricks) // 5)):
        draw_prop(canvas, (x, 2 * area.bottom), COIN)
        x += 5
    for index in range(bricks):
        draw_prop(canvas, (x + bool(coins) + 6 * index, 2 * area.bottom), TRIBUTE)


def _picture_and_words(area: Rect) -> tuple[Rect, Rect]:
    """Side by side, or one above the other: whichever has the larger figure."""
    beside = min(max(1, (area.height + 1) // HEIGHT), (area.width - 13) // WIDTH)
    above = min((area.height - 4) // HEIGHT, area.width // WIDTH)
    if above >= max(1, beside):
        picture, words = area.split_y(-min(6, max(4, area.height - above * HEIGHT - 1)))
        return picture, words.inset(1)
    return (
        area.split_x(WIDTH * beside + beside // 2 * 2, gap=1)
        if beside > 0
        else (area, area.row(0, 0))
    )


def _draw_within(canvas: Canvas, area: Rect, figure: Figure, pose: Pose) -> None:
    """A figure a little too tall for the area loses the tip of its hat, and then its feet."""
    window = Canvas(area.width, area.height, canvas.skin)
    window.paste(-area.x, -area.y, canvas)
    lift = area.height > HEIGHT and area.height % HEIGHT in range(2, HEIGHT - 1)
    stand = Rect(0, -1, area.width, max(HEIGHT * canvas.skin.pixels, area.height + 1 - lift))
    draw_member(window, stand, figure, pose)
    canvas.paste(area.x, area.y, window)


def _draw_ware(canvas: Canvas, card: ShopCard, sale: Sale, chosen: bool) -> None:
    """Its sentence is left to the twist's own card, unless there is room for it here."""
    inside = _draw_frame(canvas, card.title, sale.price or "free", chosen, bool(sale.refusal))
    rows = len(wrap(card.about, inside.width - 2))
    is_roomy = inside.width >= 18 and rows <= inside.height - 4
    picture, words = inside.split_y(-rows if is_roomy else inside.height)
    _draw_showcase(canvas, picture, not sale.refusal)
    draw_icon(canvas, picture.inset(1), card.picture or "star")
    canvas.paragraph(words.inset(1), card.about, "dim" if sale.refusal else "text")
    if sale.refusal:
        canvas.line(picture.row(0), " not now ", "text", "raised", align="centre")


def draw_card(canvas: Canvas, card: ShopCard, sale: Sale, chosen: bool) -> None:
    figure, room = sale.figure, canvas.area.width - 5
    if figure is None:
        _draw_ware(canvas, card, sale, chosen)
        return
    title = card.title.replace("{}", figure.name, card.asks_who)
    crowded = width_of(title) > room
    title = fit(figure.rank, room) if crowded else title
    inside = _draw_frame(canvas, title, sale.price, chosen, bool(sale.refusal))
    picture, words = _picture_and_words(inside)
    _draw_showcase(canvas, picture, not sale.refusal)
    pose: Pose = "cheer" if chosen and not sale.refusal else "stand"
    _draw_within(canvas, picture, figure, pose)
    if crowded and card.asks_who:
        tag = f" for {fit(figure.name, picture.width - 6)} "
        canvas.line(picture.row(-1), tag, "text", "raised", align="centre")
    if words.height:
        refusal = capital(sale.refusal)
        between = "\n" if len(card.traits) < words.height - 2 * bool(refusal) else ", "
        traits, why = words.split_y(-(2 + (words.width < 20)) if refusal else words.height)
        used = canvas.paragraph(traits, between.join(card.traits), "dim" if refusal else "text")
        canvas.paragraph(why, refusal, "bad")
        if not refusal and canvas.skin.pixels and used <= words.height - 2:
            _draw_price(canvas, words, sale)
    elif sale.refusal:
        canvas.line(picture.row(0), " not now ", "text", "raised", align="centre")


def draw_way_out(canvas: Canvas, chosen: bool) -> None:
    inside = _draw_frame(canvas, "Done", "fight!", chosen, False)
    _draw_showcase(canvas, inside, True)
    scale = 2 if inside.width >= 16 and inside.height > 12 else 1
    draw_prop(canvas, (inside.x + inside.width // 2, 2 * inside.bottom - 1), _SIGNPOST, scale)
