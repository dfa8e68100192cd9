"""The parts that figures are built of, facing right, on a grid of 17 by 16 pixels.

Beside the letters of `layers.COLOURS`: c and C are the figure's colour and its shade, t and T its
trim, s its skin, e an eye, u the mouth, and x the metal of its rank.
"""

from typing import NamedTuple

from brick_tui.ui.games.warriors.art.layers import NOTHING, Layer, at


class Part(NamedTuple):
    name: str
    pixels: Layer
    letters: str
    """How it is drawn without pixels. A weapon's rows are split by spaces."""
    stars: int = 0
    """The stars that earn it."""


def _head(name: str, drawing: str, letters: str, stars: int = 0) -> Part:
    return Part(name, at(5, 3, f".sssss. {drawing}"), letters, stars)


HEADS = {
    "smile": _head("Smile", "sssssss ssesses sssssss ssussus .ssuus.", "o_o"),
    "grin": _head("Grin", "sssssss ssesses sssssss ssuWWus .sssss.", "^o^"),
    "rosy": _head("Rosy cheeks", "sssssss ssesses spssssp sssuuss .sssss.", "o.o"),
    "stern": _head("Stern", "shhsshh ssesses sssssss ssuuuus .sssss.", ">_<"),
    "beard": _head("Beard", "sssssss ssesses hssssss hhsuush .hhhhh.", "owo"),
    "moustache": _head("Moustache", "sssssss ssesses sssssss shhhhhh .sssss.", "o~o"),
    "glasses": _head("Glasses", "sssssss kWekWek sWWsWWs sssuuss .sssss.", "O-O"),
    "elder": _head("White beard", "sWWssWW ssesses WsssssW WWWuuWW .WWWWW.", "oWo"),
    "patch": _head("Eye patch", "kksssss skkkses sskksss ssssuus .sssss.", "#_o", 3),
    "shades": _head("Sunglasses", "sssssss kkkkkkk skkkskk ssssuus .sssss.", "B-B", 12),
    "cat": _head("Whiskers", "sssssss ssesses WWsppsW ssusuus .sssss.", "=w=", 21),
    "skull": _head("Skull", "WWWWWWW WkkWkkW WkeWkeW WWWkWWW .WkWkW.", "8=8", 36),
}


def _hat(name: str, top: int, drawing: str, letters: str, stars: int = 0) -> Part:
    return Part(name, at(3, top, drawing), letters, stars)


HATS = {
    "short": _hat("Short hair", 2, "...hhhhh. ..hhhhhhh ..hh..... ..h......", " ,,, "),
    "long": _hat("Long hair", 2, "...yyyyy.. ..yyyyyyy. .yyy....y. .yy .yy .Yy .YY", "/```\\"),
    "curls": _hat("Curls", 1, "..k.kkk.k. .kkkkkkkkk .kkkkkkkkk .kk......k .kk", "@@@@@"),
    "ponytail": _hat("Ponytail", 1, ".oo ootooooo. o.ooooooo o.oo..... ..o", "~,-. "),
    "spikes": _hat("Spikes", 1, "..t..t..t ..ttttttt ..ttttttt ..t", "\\|||/"),
    "cap": _hat("Cap", 2, "...cctcc ..ccccccCCC ..h", " .-._"),
    "bandana": _hat("Headband", 2, "...hhhhh t.ttttttt .th t.h", ">===="),
    "helmet": _hat("Helmet", 0, "..ttt ....tt ...mmmmm ..mmmmmmm ..mm ..m ..m", " _A_ "),
    "straw": _hat("Straw hat", 1, "...yyyyy ...ttttt yyyyyyyyyyy ..h", "_/-\\_"),
    "bald": Part("Bald", NOTHING, " ___ "),
    "horns": _hat("Horns", 0, "W.........W W.........W WW.mmmmm.WW .WmmmtmmmW ..h", "\\_-_/", 6),
    "pirate": _hat("Pirate hat", 1, "...kkkkk k.kkkWkkk.k kkkkkkkkkkk ..t", "<_x_>", 9),
    "ears": _hat("Bunny ears", 0, "...Wp.Wp ...Wp.Wp ...WW.WW ..WWWWWWW ..W", "(\\ /)", 15),
    "top-hat": _hat("Top hat", 0, "...kkkkk ...kkkkk ...ttttt .kkkkkkkkk", "_|#|_", 27),
    "crown": _hat("Crown", 1, "..y.y.y.y ..yyyyyyy ..YrYbYrY ..h", "\\VVV/", 45),
}


def _body(name: str, drawing: str, letters: str, stars: int = 0) -> Part:
    return Part(name, at(5, 9, drawing), letters, stars)


BODIES = {
    "tunic": _body("Tunic", "cctttcc ccctccc ccccccc dddyddd", "_"),
    "stripes": _body("Stripes", "ccccccc ttttttt ccccccc ttttttt", "="),
    "sash": _body("Sash", "ttccccc ccttccc ccccttc dddddtt", "\\"),
    "dungarees": _body("Dungarees", "tctttct tccccct tccycct ccccccc", "H"),
    "checks": _body("Checks", "ccctttt ccctttt tttcccc tttcccc", "%"),
    "jacket": _body("Jacket", "cctWtcc cccWccc cccWccc CCCyCCC", ":"),
    "heart": _body("Heart", "cttcttc ctttttc cctttcc CCCtCCC", "v", 5),
    "mail": _body("Chain mail", "cmMmMmc cMmMmMc cmMmMmc tttyttt", "#", 18),
    "bolt": _body("Lightning", "ccccyyc cyyyycc cccyccc ttytttt", "Z", 30),
}


def _weapon(name: str, drawing: str, letters: str, stars: int = 0) -> Part:
    """Five pixels wide and ten high, and held in the middle of its ninth row."""
    return Part(name, at(12, 3, drawing), letters, stars)


WEAPONS = {
    "sword": _weapon(
        "Sword", "..x.. ..x.. ..x.. ..x.. ..x.. ..x.. ..x.. .YYY. ..d.. ..Y..", ".|. .|. -+-"
    ),
    "axe": _weapon(
        "Axe", "..d.x ..xxx ..xxx ..d.x ..d.. ..d.. ..d.. ..d.. ..d.. ..d..", ".|) .|. .|."
    ),
    "spear": _weapon(
        "Spear", "..x.. .xxx. .xxx. ..t.. ..d.. ..d.. ..d.. ..d.. ..d.. ..d..", ".A. .|. .|."
    ),
    "hammer": _weapon(
        "Hammer", "..... .xxxx .xxxx .xxxx ..d.. ..d.. ..d.. ..d.. ..d.. ..d..", "[=] .|. .|."
    ),
    "club": _weapon(
        "Club", "..... ..xx. .xxxx .xxxx ..xx. ..xx. ..d.. ..d.. ..d.. ..d..", ".O. .|. .|."
    ),
    "flag": _weapon(
        "Banner", "..x.. ..dtt ..dcc ..dtt ..d.. ..d.. ..d.. ..d.. ..d.. ..d..", ".|> .|. .|."
    ),
    "pan": _weapon(
        "Frying pan",
        ".kkk. kkWkk kWyWk kkWkk .kkk. ..x.. ..x.. ..x.. ..x.. ..x..",
        "(o) .|. .|.",
        1,
    ),
    "trident": _weapon(
        "Trident", "x.x.x x.x.x xxxxx ..x.. ..d.. ..d.. ..d.. ..d.. ..d.. ..d..", "\\|/ .|. .|.", 8
    ),
    "lolly": _weapon(
        "Lollipop", ".ppp. pWWWp pWpWp pWppp .pWW. ..W.. ..W.. ..W.. ..W.. ..W..", "(@) .|. .|.", 24
    ),
    "flame": _weapon(
        "Fire blade",
        "...r. ..ro. ..oy. .roy. ..yo. .oyr. ..y.. .xxx. ..d.. ..x..",
        ".). .(. -+-",
        54,
    ),
}

# A skin is only a colour: its slug, and its name and role.
SKIN_ROLES = {
    "peach": "skin",
    "tan": "skin_2",
    "brown": "skin_3",
    "deep": "skin_4",
    "green": "green",
    "blue": "teal",
    "gold": "gold",
}
_SKIN_STARS = {"green": 10, "blue": 33, "gold": 60}
SKINS = {slug: Part(slug.title(), NOTHING, "", _SKIN_STARS.get(slug, 0)) for slug in SKIN_ROLES}

PARTS = {"head": HEADS, "hat": HATS, "skin": SKINS, "body": BODIES, "weapon": WEAPONS}
"""By the field of `Look` that names one."""
