"""What each rank's look adds to a figure, so that the rank shows and the figure stays itself."""

from typing import NamedTuple

from brick_tui.ui.games.warriors.art.layers import NOTHING, Layer, at
from brick_tui.ui.games.warriors.art.parts import Part


class Kit(NamedTuple):
    letters: str
    """The three lowest rows without pixels, split by commas. ? is the figure's own body."""
    small: Layer
    """What it adds to a figure at the size of the bench."""
    metal: str = "m"
    behind: Layer = NOTHING
    over: Layer = NOTHING
    hat: Part | None = None
    weapon: Part | None = None
    aims: bool = False
    """Whether it strikes from afar, with its weapon held upright."""
    beast: bool = False
    """Whether `over` is the whole creature, which wears only the figure's hat."""
    cheeks: str = "()"
    asleep: Layer = NOTHING
    """A beast that has fainted."""
    hat_at: tuple[int, int] = (3, 0)
    """How far a beast's head is from a figure's."""


_BOW = at(12, 6, "..w.. .W.w. .W..w .W..w .W..w .W..w .W..w .W..w .W.w. ..w..")
_STAFF = at(12, 1, "..b.. .bWb. .bbb. ..y.. ..d.. ..d.. ..d.. ..d.. ..d.. ..d.. ..d.. ..d.. ..d..")
_DAGGER = at(12, 3, "..... ..... ..... ...W. ..mW. ..mW. ..m.. .kkk. ..k.. .....")
_WAND = at(12, 3, "..... ..g.. .ggg. ..g.. ..W.. ..W.. ..W.. ..W.. ..W.. ..W..")

YOUNG = {"dragon": "hatchling"}
"""Kits that no rank asks for by name, for the weakest of several ranks with one look."""

KITS = {
    "squire": Kit("  /|?|\\_,   |_|,   / \\", NOTHING, "w"),
    "knight": Kit(
        "[+]|?|\\_,\\_/|_|,  _/ \\_",
        at(0, 4, "mm mm m"),
        over=at(
            1,
            8,
            """
            mmmmm.....mm
            mcWcm.....mmm
            mWWWm
            mcWcm
            .mcm
            ..m..mm.mm
            .....mm.mm
            .....mm.mmm
        """,
        ),
    ),
    "champion": Kit(
        " *{|?|}_, //|_|,/__/ \\_",
        at(0, 4, "y...y T TT Ty.y"),
        "y",
        at(0, 9, "...TT ..TTT ..TTT .TTTTT .TTTTTTTT TTTTTTTTT tttttt"),
        at(
            3,
            8,
            """
            yyy.....yyy
            YYyy...yyYY
            .
            .
            ..yyyryyy
            .
            ...yy.yy
            ...yy.yyy
        """,
        ),
    ),
    "archer": Kit(
        " \\\\|?|\\_,  \\|_|,   / \\",
        at(0, 2, "W w w"),
        behind=at(1, 5, "W.W rWr .ww .dww .ddw ..dd ..dd"),
        over=at(5, 9, "w .w ..w . . .GG.GG .GG.GGG"),
        weapon=Part("Bow", _BOW, "|\\. |-> |/."),
        aims=True,
    ),
    "wizard": Kit(
        "  /|?|\\_,  /* *\\, /_____\\",
        at(0, 0, "..C .CCC CCCCC . . . .CCC CCCCC"),
        over=at(3, 12, "..CCCyCCC ..CyCCCCC .CCCCCCyCC .ttttttttt"),
        hat=Part("Pointed hat", at(3, 0, "...CCC ....CyC ...CCCCC ttttttttttt"), "_/^\\_"),
        weapon=Part("Staff", _STAFF, "(*) .|. .|."),
        aims=True,
    ),
    "dragon": Kit(
        "/\\/\\?|==<, \\(__),~~// \\\\",
        at(0, 1, "...cc. T..ckc TT.ccc TTcc.. .cctt. cCctt. ..C.C."),
        over=at(
            0,
            2,
            """
            T
            TT.......cccc
            TtT.....cccWecc.c
            TttT....cccWecccc
            TtttT...ccccccccc
            TtttT...CcccuWuW
            T.TttT..Ccccccc
            ...TtTCCccttt
            ....CCcccctttcc
            c..Cccccccttt.W
            cc.Cccccccttt
            .ccccCCcctttc
            ..cccCCC..ccc
            .....CCCW.cccW
        """,
        ),
        aims=True,
        beast=True,
        asleep=at(
            0,
            9,
            """
            ....TT
            ...TttT
            ..TttttT..ccc
            ..CCTTTcccckkc.c
            c.Cccccccccccccc
            ccCccctttCccWuWc
            .cCCCWtttCCcccc
        """,
        ),
        cheeks="(>",
    ),
    "hatchling": Kit(
        "  v\\?/v,  |/\\/|,  \\__/",
        at(0, 3, "..cc. ..ckc T.cc. WcWcW .WWW."),
        over=at(
            3,
            5,
            """
            ....cccc
            ...ccWecc
            ...ccWecccc
            T..ccccuuc
            TT..cccc
            .TTcctttc
            .WccWttWcW
            .WWWWWWWWW
            .WWmWWWWmW
            ..WWWWmWW
            ...WWWWW
        """,
        ),
        aims=True,
        beast=True,
        asleep=at(3, 11, ".WWW..ccc WWWcTcckkc WmWWcccccccc WWWcctccuc .WWWW"),
        cheeks="(>",
        hat_at=(1, 3),
    ),
    "rogue": Kit(
        " ~=|?|\\_,  /|_|,   / >",
        at(0, 3, ".kkk k k"),
        behind=at(1, 8, "rr.r ..rr ..kk .kkk .kkkk kkkkk k.k.k"),
        over=at(5, 5, "kkWkkWk . . rrrrrrr . . . . .kk.kk .kk.kk .kk.kkk"),
        weapon=Part("Dagger", _DAGGER, "... ./. -+."),
    ),
    "giant": Kit(
        "(((#?#))), (#####), _||_||_",
        at(0, 3, "c...c sc.cs sc.cs .cccc CC.CC"),
        "w",
        at(
            0,
            6,
            """
            ..ccc.......ccc
            .ccccc.....ccccc
            ssccccccccccccc
            sssccccccccccc
            sssccccccccccc
            ss.ccccccccccc
            sssddddddddddd
            sss.CCCC.CCCC
            ....CCCC.CCCC
            ...sssss.sssss
        """,
        ),
    ),
    "healer": Kit(
        "  /|?|\\_,  / + \\,  /___\\",
        at(1, 5, "WgW WWW WWW"),
        over=at(3, 9, ".WW.....WW WWWW...WW ..WW...WW ..WWWgWWW ..WWgggWW .WWWWgWWWW .ttttttttt"),
        weapon=Part("Wand", _WAND, ".+. .|. .|."),
        aims=True,
    ),
    "robot": Kit(
        "[=[[?]]=,   [_], (ooooo)",
        at(0, 2, ".mbm .mmm . . MMMMM kMkMk"),
        cheeks="[]",
        over=at(
            2,
            0,
            """
            ...........r
            ...........m
            ...........m
            ...........m
            ..Mmmmmmmmmm
            ..MmkbkkbkmM
            ...mmmmmmmm
            ...mmkWkWmm
            .....MMMM
            .MM.......MM
            MM.........M
            M
            MM.MMMMMMM
            ...mmmmmmm
            ..kkkkkkkkk
            ..kmkmkmkmk
        """,
        ),
    ),
}
