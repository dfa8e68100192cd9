"""What stands on the horizon in each scenery, in pixels and in letters."""

from typing import NamedTuple

from brick_tui.ui.art.sprites import Sprite, sprite


class Landmark(NamedTuple):
    pixels: Sprite
    """With a for the scenery's accent."""
    letters: str
    hills: str
    """The colour of what lies behind."""
    hanging: bool = False
    """Whether it also hangs from above."""


INKS = {
    "w": "wood", "d": "wood_dark", "g": "grass", "G": "grass_dark", "W": "cloud", "y": "yellow",
    "s": "stone", "S": "stone_dark", "k": "coal", "p": "plot", "r": "red",
}  # fmt: skip

_FIR = "...a... ..aaa.. .aaaaa. ..aaa.. .aaaaa. aaaaaaa .aaaaa. aaaaaaa ...d... ...d..."

LANDMARKS = {
    "village": Landmark(
        sprite("""......S.. ...aaaS.. ..aaaaa.. .aaaaaaa. aaaaaaaaa .ppppppp. .pkkpddp. .pkkpddp.
                  .ppppddp."""),
        "  _/\\_\n |[]_n|",
        "grass",
    ),
    "meadow": Landmark(
        sprite(".a..... aya..W. .a..WyW .G...W. GG...G. .G..GG. .G...G."),
        " @  *\n\\|/\\|/",
        "grass",
    ),
    "forest": Landmark(sprite(_FIR), "  /\\\n //\\\\\n  ||", "field"),
    "beach": Landmark(
        sprite(""".gg...gg. gggg.gggg g..ggg..g ..gdwdg.. ..g.w.g.. ....w.... ....w.... ...w.....
                  ...w..... ...w....."""),
        "-\\|/-\n  |\n~~|~~~~",
        "spawn",
    ),
    "desert": Landmark(
        sprite("...a... ...a..a a..a..a a..aaaa a..a... aaaa... ...a... ...a..."),
        "(_| _)\n  ||",
        "gold_dark",
    ),
    "cave": Landmark(
        sprite("...s... ...s... ..ssS.. ..ssS.a a.ssS.a assssSa"),
        "  /\\\n^/  \\^",
        "coal_dark",
        True,
    ),
    "swamp": Landmark(
        sprite(""".aaaaaaa. aaaaaaaaa a.aadaa.a a.a.d.a.a a...d...a ....d.... d...d..d. G..ddd.G.
                  G.d.d.dG."""),
        " .-Y-.\n ' | '\n!~~|~~!",
        "grass_dark",
    ),
    "snow": Landmark(
        sprite("...W... ..WWW.. .aaaaa. ..WWW.. .WaaaW. aaaaaaa .WWWWW. aaaaaaa ...d... ...d..."),
        "  (:)\n-(_:_)-",
        "white_dark",
    ),
    "volcano": Landmark(
        sprite("""....y...r.... ......a...... .....aya..... ....Saaas.... ....SaSas....
                  ...SSaSSss... ..SSaSSSSss.. .SSSaSSSSSss. SSSSSSSSSSSss"""),
        "   (*)\n  /~~~\\\n_/     \\_",
        "coal",
    ),
}
