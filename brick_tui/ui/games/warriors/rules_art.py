"""Warriors of Brick in the rules editor: a small scene for each idea, and the ranks."""

from collections.abc import Sequence

from brick_tui.core.players import Look
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.dice import Shown
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import SEAT_COLOURS
from brick_tui.ui.games.rules_art import RulesArt, Sketch, dice_sketch, pictures_sketch
from brick_tui.ui.games.warriors.art import props
from brick_tui.ui.games.warriors.art.figures import draw_figure, draw_squad
from brick_tui.ui.games.warriors.art.poses import Pose
from brick_tui.ui.games.warriors.art.props import Prop

Figure = tuple[int, str, Pose]
"""A seat, a rank's look and a pose."""


def _scene(*things: Figure | Prop) -> Sketch:
    def sketch(canvas: Canvas, area: Rect) -> None:
        scene = Canvas(
            area.width, area.height, canvas.skin, "sky" if canvas.skin.pixels else "panel"
        )
        width = area.width // len(things)
        for index, thing in enumerate(things):
            place = Rect(area.width % len(things) // 2 + index * width, 0, width, area.height)
            if isinstance(thing, Prop):
                middle = place.x + width // 2, 2 * area.height - canvas.skin.pixels
                props.draw_prop(scene, middle, thing, 1 + (area.height >= 8))
            else:
                seat, look, pose = thing
                draw_figure(scene, place, Look(colour=SEAT_COLOURS[seat]), look, pose, bool(seat))
        canvas.paste(area.x, area.y, scene)

    return sketch


def _beside_a_knight(names: Sequence[str]) -> Sketch:
    knight = {"knight": _scene((0, "knight", "stand"))}
    return lambda canvas, area: pictures_sketch(
        ["knight", *names][-2:], knight, "sky" if canvas.skin.pixels else "panel"
    )(canvas, area)


def _draw_entry(canvas: Canvas, area: Rect, rules: WarriorsRules, key: str) -> None:
    table, _, name = key.partition(".")
    seat = 0 if table == "ranks" else int(name) - 1
    ranks = [name] if table == "ranks" else rules.start(seat).figures
    look = Look(colour=SEAT_COLOURS[seat])
    draw_squad(
        canvas, area, [(look, rules.ranks[rank].look) for rank in ranks if rank in rules.ranks]
    )


ART = RulesArt(
    {
        "Critical hits": dice_sketch(Shown(6, "yellow"), Shown(4), between="+"),
        "Add a dragon": _scene((0, "dragon", "stand"), props.FLAME),
        "Archers": _scene((0, "archer", "stand"), (1, "knight", "hit")),
        "Draft an army": _scene(props.COIN, (0, "squire", "cheer")),
        "Re-rolls": dice_sketch(Shown(1, spent=True), Shown(5), between=">"),
        "Shields": _scene((0, "knight", "stand"), props.SHIELD),
        "Potions": _scene((0, "healer", "stand"), props.HEART),
        "Tag team": _scene((0, "squire", "hit"), (0, "rogue", "cheer")),
        "Best blow": dice_sketch(Shown(5, "red"), Shown(3, spent=True), between=">"),
        "Second wind": _scene((0, "squire", "fainted"), props.TOKEN),
        "A captain": _scene((0, "squire", "stand"), (0, "knight", "cheer")),
        "Giant slayers": _scene((0, "squire", "stand"), (1, "giant", "stand")),
        "No ties": _scene((0, "champion", "cheer"), (1, "squire", "fainted")),
    },
    _beside_a_knight,
    _draw_entry,
)
