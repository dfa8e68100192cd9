"""Every colour, by the role it plays.

Colours are numbers in the 256-colour palette, so they look the same in tmux and over SSH.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from rich.color import Color
from rich.style import Style

from brick_tui.core.players import Player

SEAT_COLOURS = ("red", "blue", "yellow", "purple", "orange", "teal")
HOUSE_COLOURS = (*SEAT_COLOURS, "pink", "green")
"""What a player may choose. No two are alike in any theme."""

# role: (dark, light, dark in 16 colours, light in 16 colours)
_ROLES = {
    "ground": (233, 255, 0, 15),
    "panel": (235, 254, 0, 15),
    "raised": (238, 251, 8, 7),
    "line": (241, 247, 7, 8),
    "dim": (247, 241, 7, 8),
    "text": (254, 234, 15, 0),
    "bar": (24, 24, 4, 4),
    "accent": (220, 220, 11, 11),
    "accent_text": (220, 94, 11, 4),
    "good": (114, 22, 10, 2),
    "bad": (210, 124, 9, 1),
    "black": (232, 232, 0, 0),
    "white": (231, 231, 15, 15),
    "white_dark": (250, 247, 7, 7),
    "white_text": (255, 238, 15, 0),
    "die": (255, 231, 15, 7),
    "steel": (250, 243, 7, 8),
    "wood": (130, 130, 3, 3),
    "skin": (223, 216, 11, 3),
    "skin_2": (180, 180, 3, 3),
    "skin_3": (137, 137, 3, 3),
    "skin_4": (94, 94, 3, 3),
    "hair": (52, 52, 1, 1),
    "wood_dark": (94, 94, 1, 1),
    "gold": (220, 220, 11, 11),
    "gold_dark": (172, 172, 3, 3),
    "stone": (247, 247, 7, 7),
    "stone_dark": (242, 242, 8, 8),
    "coal": (236, 236, 8, 8),
    "coal_dark": (232, 232, 0, 0),
    "sand": (187, 187, 3, 3),
    "sand_dark": (144, 144, 3, 3),
    "sky": (117, 117, 6, 14),
    "cloud": (255, 231, 15, 15),
    "grass": (71, 71, 2, 2),
    "grass_alt": (77, 77, 2, 2),
    "grass_dark": (28, 28, 0, 0),
    "stud": (71, 71, 10, 10),
    "plot": (186, 186, 7, 7),
    "creeper": (22, 22, 0, 0),
    "creeper_dark": (234, 234, 0, 0),
    "spawn": (116, 116, 6, 6),
    "spawn_ring": (30, 30, 0, 0),
    "lit": (230, 230, 15, 15),
    "lit_alt": (229, 229, 15, 15),
    "trail": (216, 216, 14, 14),
}
# ground of a board: (its two shades, and the one that it has in 16 colours)
_GROUNDS = {
    "field": (114, 150, 2),
    "moss": (71, 107, 2),
    "shore": (180, 144, 3),
    "dune": (179, 143, 3),
    "slate": (103, 139, 5),
    "marsh": (108, 72, 2),
    "frost": (153, 189, 4),
    "ash": (138, 245, 1),
    "paving": (248, 250, 8),
}
# brick: (its face, its shade, as text on dark, as text on light, bright and dull in 16 colours)
_BRICKS = {
    "red": (196, 124, 203, 124, 9, 1),
    "blue": (33, 26, 75, 25, 12, 4),
    "yellow": (220, 178, 221, 94, 11, 3),
    "green": (76, 28, 113, 22, 10, 2),
    "purple": (135, 91, 177, 91, 5, 4),
    "orange": (208, 166, 215, 130, 3, 1),
    "pink": (212, 168, 218, 162, 13, 5),
    "teal": (44, 30, 80, 30, 14, 6),
    "brown": (130, 94, 179, 94, 3, 1),
}
# Hues that stay apart without red against green, after Okabe and Ito's palette.
_COLOUR_BLIND_BRICKS = {
    "red": (202, 130, 208, 130, 9, 1),
    "blue": (39, 25, 81, 25, 12, 4),
    "yellow": (227, 185, 227, 94, 11, 3),
    "green": (43, 30, 79, 23, 14, 6),
    "purple": (182, 139, 182, 96, 5, 4),
    "orange": (137, 94, 180, 94, 3, 1),
    "teal": (159, 109, 159, 66, 6, 6),
    "pink": (162, 89, 205, 89, 13, 5),
}
_COLOUR_BLIND_ROLES = {"good": (81, 25, 14, 4), "bad": (214, 130, 11, 1)}
_LEGIBLE_IN_16 = {"blue_text": (14, 4), "purple_text": (13, 5), "yellow_text": (11, 0)}
# The console has no bright backgrounds: grey is black there, and yellow is brown.
_ON_CONSOLE = {"raised": 4, "accent": 6, "spawn": 4, "trail": 5}

# Without colour, whatever lies on one of these is drawn in reverse instead.
EMPHATIC = frozenset({"accent", "bar"})

Pen = tuple[str, str, bool]
"""The ink's role, the paper's role, and whether it is bold."""


class Skin(NamedTuple):
    """A theme, as one terminal can show it."""

    theme: str = "dark"
    colours: int = 256
    unicode: bool = True
    console: bool = False
    """Whether it is the Linux console, most of whose fonts have no half blocks."""
    wide: bool = False
    """Whether characters of ambiguous width, as lines and half blocks are, take two cells."""

    @property
    def pixels(self) -> bool:
        """Whether pictures can be drawn in half blocks, which need colour and Unicode."""
        return self.unicode and self.colours > 0 and not (self.console or self.wide)


def seat_colours(players: Sequence[Player]) -> tuple[str, ...]:
    """Each seat's own colour if it is free, people first; else its usual or a spare one."""
    colours: dict[int, str] = {}
    seats = sorted(range(len(players)), key=lambda seat: players[seat].bot is not None)
    for wishes in ([player.colour for player in players], SEAT_COLOURS):
        for seat in seats:
            if (wish := wishes[seat]) in HOUSE_COLOURS and wish not in colours.values():
                colours.setdefault(seat, wish)
    spare = (colour for colour in HOUSE_COLOURS if colour not in colours.values())
    return tuple(colours.get(seat) or next(spare) for seat in range(len(players)))


def ink_on(paper: str) -> str:
    """Black or white, whichever reads on a brick's colour."""
    return (
        "white" if paper in ("red", "blue", "bar", "brown", "coal") or "_dark" in paper else "black"
    )


@cache
def palette(theme: str, colours: int, console: bool = False) -> dict[str, int]:
    roles, bricks = dict(_ROLES), _BRICKS
    if theme == "colour-blind":
        roles, bricks = roles | _COLOUR_BLIND_ROLES, bricks | _COLOUR_BLIND_BRICKS
    for name, (face, shade, on_dark, on_light, bright, dull) in bricks.items():
        roles[name] = (face, face, bright, bright)
        roles[f"{name}_dark"] = (shade, shade, dull, dull)
        roles[f"{name}_text"] = (on_dark, on_light, bright, dull)
    for name, (one, other, plain) in _GROUNDS.items():
        roles[name], roles[f"{name}_alt"] = (one, one, plain, plain), (other, other, plain, plain)
    for role, numbers in _LEGIBLE_IN_16.items():
        roles[role] = (*roles[role][:2], *numbers)
    column = (theme == "light") + 2 * (colours == 16)
    chosen = {role: numbers[column] for role, numbers in roles.items()}
    return chosen | _ON_CONSOLE if console and colours == 16 else chosen


@cache
def style_of(skin: Skin, pen: Pen) -> Style:
    ink, paper, bold = pen
    if not skin.colours:
        return Style(bold=bold, reverse=paper in EMPHATIC)
    if skin.colours == 16 and pen == ("black", "purple", True):
        ink = "white"  # it is the one brick that is darker among 16 colours
    numbers = palette(skin.theme, skin.colours, skin.console)
    return Style(
        color=Color.from_ansi(numbers[ink]), bgcolor=Color.from_ansi(numbers[paper]), bold=bold
    )
