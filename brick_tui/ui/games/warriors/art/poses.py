"""Putting a figure together from its parts and its rank's kit, in pixels and in letters."""

from functools import lru_cache
from typing import Literal

from brick_tui.core.players import Look
from brick_tui.ui.art.sprites import Sprite
from brick_tui.ui.games.warriors.art.kits import KITS
from brick_tui.ui.games.warriors.art.layers import CLEAR, Layer, at, flattened, turned
from brick_tui.ui.games.warriors.art.parts import BODIES, HATS, HEADS, WEAPONS

Pose = Literal["stand", "strike", "hit", "fainted", "cheer"]

WIDTH, HEIGHT = 17, 16
SMALL_WIDTH, SMALL_HEIGHT = 6, 8
LETTERS_WIDTH, LETTERS_HEIGHT = 11, 5
REACH = 6  # pixels that a strike adds in front

_LEGS = at(6, 13, "CC.CC CC.CC dd.ddd")
_STRIDE = at(4, 13, "..CC.CCC .CC...CC dd....ddd")
_ARMS = {
    "stand": at(3, 9, ".C.......C CC.......CC s.........Cs"),
    "strike": at(2, 9, "..C.......CC sCC.......CCss"),
    "hit": at(2, 7, "s C .CC.......C ..........CC ...........Cs"),
    "fainted": at(4, 9, "C.......C C.......C s.......s"),
    "cheer": at(2, 6, "s C .C..........s .CC.......CC"),
}
_FACES = {"hit": ("W", "h"), "fainted": ("h", "s")}  # what the eyes and the mouth become
_EYES = {"hit": "><", "fainted": "xx", "cheer": "^^"}


def _weapon(layer: Layer, pose: Pose, aims: bool) -> Layer:
    if pose == "strike":
        return layer.moved(1, -1) if aims else Layer(13, 8, turned(layer.rows, True))
    return layer.moved(0, -min(3, layer.y)) if pose == "cheer" else layer


def _lying(rows: Sprite, height: int) -> Sprite:
    lying = [row for row in turned(rows, False) if row.strip(CLEAR)]
    return (CLEAR * len(rows),) * (height - len(lying)) + tuple(lying[-height:])


@lru_cache(maxsize=256)
def in_pixels(look: Look, rank_look: str, pose: Pose, armed: bool = True) -> Sprite:
    kit = KITS[rank_look]
    hat = (kit.hat or HATS[look.hat]).pixels
    if kit.beast and pose == "fainted":
        layers = [kit.asleep]
    elif kit.beast:
        brim = hat.moved(*kit.hat_at).moved(0, -bool(hat.y))
        layers = [kit.over, brim._replace(rows=hat.rows[: 4 - hat.y])]
    else:
        legs = _STRIDE if pose == "strike" and not kit.over.rows else _LEGS
        layers = [legs, BODIES[look.body].pixels, HEADS[look.head].pixels, hat]
        if pose == "fainted" or not armed:
            layers = [*layers, _ARMS["fainted"], kit.over]
        else:
            weapon = _weapon((kit.weapon or WEAPONS[look.weapon]).pixels, pose, kit.aims)
            layers = [kit.behind, *layers, weapon, _ARMS[pose], kit.over]
    eye, mouth = _FACES.get(pose, ("k", "h"))
    painted = str.maketrans({"x": kit.metal, "e": eye, "u": mouth})
    rows = tuple(row.translate(painted) for row in flattened(WIDTH + REACH, HEIGHT, layers))
    if pose == "fainted" and not kit.beast:
        rows = _lying(tuple(row[4:13] for row in rows), HEIGHT)
        return tuple(row.ljust(WIDTH + REACH, CLEAR) for row in rows)
    return rows


@lru_cache(maxsize=256)
def in_few_pixels(look: Look, rank_look: str, pose: Pose) -> Sprite:
    kit = KITS[rank_look]
    hat = "".join((kit.hat or HATS[look.hat]).pixels.rows).replace(CLEAR, "") or "s"
    hair = max(hat, key=hat.count)
    lying = "cc.t. cccTc" if kit.beast else f"{hair}s..C {hair}sccC"
    body = at(0, 1, f".{hair * 3} .{hair}ks .sss CcccC sctcs .ccc .C.C")
    if pose == "fainted":
        return flattened(SMALL_WIDTH, SMALL_HEIGHT, [at(0, 6, lying)])
    raised = -1 if pose == "cheer" else 0
    weapon = at(5, 2 + raised, f"{kit.metal} {kit.metal} d d")
    layers = [kit.small] if kit.beast else [body, weapon, kit.small]
    return flattened(SMALL_WIDTH, SMALL_HEIGHT, layers)


def _face_in_letters(look: Look, rank_look: str, pose: Pose) -> str:
    face, cheeks = HEADS[look.head].letters, KITS[rank_look].cheeks
    eyes = _EYES.get(pose, face[::2])
    return f"{cheeks[0]}{eyes[0]}{face[1]}{eyes[1]}{cheeks[1]}"


@lru_cache(maxsize=256)
def in_letters(look: Look, rank_look: str, pose: Pose) -> Sprite:
    kit, face = KITS[rank_look], _face_in_letters(look, rank_look, pose)
    body = BODIES[look.body].letters
    if pose == "fainted":
        return ("", "", "", " * . *", f"{face}[{body}]=<")
    rows = [f"  {(kit.hat or HATS[look.hat]).letters}", f"  {face}", *kit.letters.split(",")]
    rows[2] = rows[2].replace("?", body)
    if pose == "cheer":
        rows[1] = f" \\{rows[1][2:]}/"
    if not kit.beast:
        weapon = (kit.weapon or WEAPONS[look.weapon]).letters.split()
        if pose == "strike" and not kit.aims:
            rows[2] = rows[2][:7] + "-+--->"
        else:
            rows[:3] = [
                row.ljust(8)[:8] + part.replace(".", " ")
                for row, part in zip(rows, weapon, strict=False)
            ]
    return tuple(rows)


def in_few_letters(look: Look, rank_look: str, pose: Pose) -> Sprite:
    face = _face_in_letters(look, rank_look, pose)
    if pose == "fainted":
        return ("", "", face)
    mark = BODIES[look.body].letters if rank_look == "squire" else rank_look[0].upper()
    hat = (KITS[rank_look].hat or HATS[look.hat]).letters
    return (hat, face, f" \\{mark}/" if pose == "cheer" else f" /{mark}\\")
