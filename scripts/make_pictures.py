"""Redraw docs/pictures from the running app: `python -m scripts.make_pictures`."""

import asyncio
import tempfile
from contextlib import chdir
from html import escape
from itertools import groupby
from pathlib import Path

from brick_tui.adventure import Adventures, Journey
from brick_tui.storage.home import Home
from brick_tui.storage.players import Players
from brick_tui.ui.screens.navigation import Play
from tests.ui import positions
from tests.ui.helpers import User, make_app

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
WIDTH, HEIGHT = 10, 20  # of a cell
FONT = "font-size:16px;font-family:'DejaVu Sans Mono',Menlo,Consolas,monospace;"
# Fonts leave gaps between these, so they are drawn as shapes: the top and bottom of each.
BLOCKS = {"▀": (0, 10), "▄": (10, 20), "█": (0, 20), "▇": (3, 20), "▂": (15, 20)}


def creep():
    match = positions.new("creep", ["Red", "Blue", "Yellow", "Purple"], seed=12)
    return positions.played(match, lambda m: len(m.history) > 16 and positions.can_attack(m))


async def aim_far(user):
    attacks = (move for move in user.page.match.legal_moves() if move.startswith("attack"))
    user.page.view.point_at(max(attacks))
    user.page.update()


async def travel(user):
    journey = Journey(user.app.home, Adventures(user.app.home).load(), "Ann")
    for number, stage in enumerate(journey.adventure.stages[:10]):
        place = stage.adventure, stage.name
        Players(user.app.home).finish_stage(["Ann"], place, f"game{number}", 3 - number % 3)
        journey.refresh()
    await user.press("a")


async def open_ideas(user):
    await user.press("r", "n", "enter", "2", "3")


PICTURES = {
    "menu": (None, None),
    "creep": (creep, aim_far),
    "warriors": (positions.warriors, None),
    "adventure": (None, travel),
    "ideas": (None, open_ideas),
    "victory": (positions.finished, None),
}


def pen(style):
    ink, paper = (
        colour.get_truecolor().hex for colour in (style.color or style.bgcolor, style.bgcolor)
    )
    return (paper, ink, bool(style.bold)) if style.reverse else (ink, paper, bool(style.bold))


def as_svg(strips):
    shapes, words = [], []
    for y, strip in enumerate(strips):
        x, top = 0, y * HEIGHT
        row = [(char, segment.style) for segment in strip for char in segment.text]
        for (block, (ink, paper, bold)), run in groupby(
            row, lambda c: (BLOCKS.get(c[0]), pen(c[1]))
        ):
            text = "".join(char for char, _ in run)
            for colour, (start, end) in [(paper, BLOCKS["█"]), *([(ink, block)] if block else [])]:
                outline = f"M{x} {top + start}h{len(text) * WIDTH}v{end - start}H{x}z"
                shapes.append(f'<path fill="{colour}" d="{outline}"/>')
            if not block and text.strip():
                places = " ".join(str(x + n * WIDTH) for n, char in enumerate(text) if char != " ")
                look = f'fill="{ink}"' + ' font-weight="bold"' * bold
                letters = escape(text.replace(" ", ""))
                words.append(f'<text x="{places}" y="{top + 15}" {look}>{letters}</text>')
            x += len(text) * WIDTH
    size = f"{strips[0].cell_length * WIDTH} {len(strips) * HEIGHT}"
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" style="{FONT}">'
    crisp = '<g shape-rendering="crispEdges">'
    return "\n".join([head, crisp, *shapes, "</g>", *words, "</svg>\n"])


async def picture(name):
    match, script = PICTURES[name]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        app = make_app(match and Play(match()), home=Home(Path("brick-tui")))
        async with app.run_test(size=(80, 24)) as pilot:
            user = User(pilot)
            await user.settle()
            if script:
                await script(user)
            await user.settle()
            return as_svg(user.strips)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in PICTURES:
        (FOLDER / f"{name}.svg").write_text(asyncio.run(picture(name)), encoding="utf-8")
