from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from brick_tui.adventure import file_format
from brick_tui.core.players import Look, Player
from brick_tui.games.warriors.settings import LOOKS
from brick_tui.ui.art.backdrop import backdrop
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.palette import Skin
from brick_tui.ui.art.scenery import SCENERIES
from brick_tui.ui.games.warriors.art.figures import draw_face, draw_figure
from brick_tui.ui.games.warriors.art.kits import KITS, YOUNG
from brick_tui.ui.games.warriors.art.outfit import earned, look_of, surprise
from brick_tui.ui.games.warriors.art.parts import PARTS
from brick_tui.ui.games.warriors.art.poses import Pose

PIXELS, LETTERS = Skin(), Skin(colours=0, unicode=False)
PIP = look_of(Player("Ann"), 1, "red")


def picture(skin, look, *how, size=(20, 8), draw=draw_figure):
    canvas = Canvas(*size, skin)
    draw(canvas, canvas.area, look, *how)
    return tuple(tuple(canvas.segments(y)) for y in range(size[1]))


@pytest.mark.parametrize("skin", [PIXELS, LETTERS])
@pytest.mark.parametrize("size", [(6, 4), (20, 8), (40, 17)])
def test_every_look_that_a_rank_can_have_is_unlike_the_others(skin, size):
    assert set(KITS) == {*LOOKS, *YOUNG.values()}
    pictures = {picture(skin, PIP, name, size=size) for name in LOOKS}
    assert len(pictures) == len(LOOKS)


@pytest.mark.parametrize("skin", [PIXELS, LETTERS])
@pytest.mark.parametrize("field", PARTS)
def test_every_part_changes_the_picture(skin, field):
    pictures = {picture(skin, replace(PIP, **{field: slug})) for slug in PARTS[field]}
    assert len(pictures) == (1 if (field, skin) == ("skin", LETTERS) else len(PARTS[field]))


@pytest.mark.parametrize("skin", [PIXELS, LETTERS])
def test_each_pose_has_its_own_picture(skin):
    assert len({picture(skin, PIP, "squire", pose) for pose in get_args(Pose)}) == 5


@pytest.mark.parametrize("rank_look", LOOKS)
def test_figures_can_be_told_apart_in_every_rank(rank_look):
    squad = [look_of(Player("Grub"), number, "blue") for number in range(1, 9)]
    assert len({picture(PIXELS, look, rank_look) for look in squad}) > 6


def test_a_part_from_a_later_version_is_drawn_as_the_usual_one():
    odd = Player("Ann", None, (Look(hat="sombrero", trim="plaid"),))
    assert look_of(odd, 1, "red") == PIP


def test_most_parts_are_free_and_only_earned_ones_come_by_chance():
    chance = Random(1)
    for field, parts in PARTS.items():
        assert len(parts) / 2 < len(earned(parts, 0)) < len(parts)
        drawn = {getattr(surprise(PIP, 9, chance), field) for _ in range(200)}
        assert drawn == set(earned(parts, 9))


def test_a_face_in_letters_is_larger_where_there_is_room():
    small, large = (picture(LETTERS, PIP, size=size, draw=draw_face) for size in ((9, 5), (11, 5)))
    drawn = [sum(any(part.text.strip() for part in row) for row in rows) for rows in (small, large)]
    assert drawn == [3, 5]


@pytest.mark.parametrize("skin", [Skin(), Skin(colours=0, unicode=False)])
def test_each_scenery_that_a_stage_can_name_has_a_backdrop_of_its_own(skin):
    assert set(SCENERIES) == set(file_format.SCENERIES)
    drawn = [
        backdrop(skin, Canvas(80, 10, skin).area, 7, 1, ("red", "blue"), name) for name in SCENERIES
    ]
    assert len({(str(one), str(one.pens)) for one in drawn}) == len(SCENERIES)
